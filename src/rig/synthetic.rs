//! Synthetic strokes, in the pixels of the rig's window.

use std::f64::consts::TAU;

use kurbo::Point;

/// A path in the window's pixels.
pub type Line = Vec<(f64, f64)>;

/// The width of a cell of the rig's board, in pixels. The faint board's are about the same.
pub const CELL: f64 = 180.0;

/// The middle of a cell, on the rig's board and on the faint one.
pub fn middle(cell: usize) -> (f64, f64) {
    (640.0 + CELL * ((cell % 3) as f64 - 1.0), 450.0 + CELL * ((cell / 3) as f64 - 1.0))
}

/// Straight lines through some corners, a sample every few pixels.
pub fn through(corners: &[(f64, f64)]) -> Line {
    let leg = |pair: &[(f64, f64)]| {
        let (from, to) = (Point::from(pair[0]), Point::from(pair[1]));
        let steps = (from.distance(to) / 6.0).ceil() as u32;
        (1..=steps).map(move |step| from.lerp(to, f64::from(step) / f64::from(steps)).into())
    };
    corners.iter().copied().take(1).chain(corners.windows(2).flat_map(leg)).collect()
}

/// So many turns of a circle, from its top.
pub fn arc((x, y): (f64, f64), radius: f64, turns: f64) -> Line {
    let angles = (0..=(60.0 * turns) as u32).map(|step| TAU * f64::from(step) / 60.0);
    angles.map(|angle| (x - radius * angle.sin(), y - radius * angle.cos())).collect()
}

/// A board in the middle of the paper.
pub fn board() -> Vec<Line> {
    grid(middle(4), 3, 3, CELL)
}

/// The lines of a board of square cells: the upright ones, then those across.
pub fn grid((x, y): (f64, f64), rows: u32, columns: u32, cell: f64) -> Vec<Line> {
    let (half_width, half_height) = (cell * f64::from(columns) / 2.0, cell * f64::from(rows) / 2.0);
    let upright = |column| x - half_width + cell * f64::from(column);
    let level = |row| y - half_height + cell * f64::from(row);
    let uprights = (1..columns).map(upright).map(|x| through(&[(x, y - half_height), (x, y + half_height)]));
    uprights
        .chain((1..rows).map(level).map(|y| through(&[(x - half_width, y), (x + half_width, y)])))
        .collect()
}

/// An O in a cell.
pub fn o(cell: usize) -> Vec<Line> {
    ring(middle(cell), 50.0)
}

/// An X in a cell.
pub fn x(cell: usize) -> Vec<Line> {
    cross(middle(cell), 50.0)
}

/// An O anywhere.
pub fn ring(centre: (f64, f64), radius: f64) -> Vec<Line> {
    vec![arc(centre, radius, 1.05)]
}

/// An O that is too open to be read, though it was plainly meant for one.
pub fn open_ring(centre: (f64, f64), radius: f64) -> Vec<Line> {
    vec![arc(centre, radius, 0.65)]
}

/// Some of the letters "OXoalit|", side by side from a point on their baseline. A capital is `height` high.
pub fn word(letters: &str, (mut x, y): (f64, f64), height: f64) -> Vec<Line> {
    let (half, small) = (height / 2.0, 0.3 * height);
    let upright = |x: f64, height: f64| through(&[(x, y - height), (x, y)]);
    let letter = |letter: char| {
        let (strokes, width) = match letter {
            'O' => (ring((x + half, y - half), half), height),
            'X' => (cross((x + half, y - half), half), height),
            'o' => (ring((x + small, y - small), small), 2.0 * small),
            'a' => (
                vec![arc((x + small, y - small), small, 0.8), upright(x + 2.0 * small, 2.0 * small)],
                2.0 * small,
            ),
            'l' => (vec![through(&[(x, y - height), (x, y), (x + small, y)])], small),
            'i' => (vec![upright(x, 2.0 * small), vec![(x, y - 0.85 * height)]], 0.0),
            't' => (
                vec![
                    upright(x + small, height),
                    through(&[(x, y - 0.7 * height), (x + 2.0 * small, y - 0.7 * height)]),
                ],
                2.0 * small,
            ),
            _ => (vec![upright(x, height)], 0.0),
        };
        x += width + 0.22 * height;
        strokes
    };
    letters.chars().flat_map(letter).collect()
}

/// An X anywhere, whose height is twice its radius.
pub fn cross((x, y): (f64, f64), radius: f64) -> Vec<Line> {
    [-0.9 * radius, 0.9 * radius]
        .map(|side| through(&[(x + side, y - radius), (x - side, y + radius)]))
        .into()
}

/// One stroke of so many passes to and fro, a little wider than a mark of this radius.
pub fn zigzag((x, y): (f64, f64), radius: f64, passes: u32) -> Vec<Line> {
    let corner = |index: u32| {
        let side = if index.is_multiple_of(2) { -1.1 } else { 1.1 };
        (x + side * radius, y + radius * (1.6 * f64::from(index) / f64::from(passes) - 0.8))
    };
    vec![through(&(0..=passes).map(corner).collect::<Vec<_>>())]
}

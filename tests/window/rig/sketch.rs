//! What the tests draw, in logical pixels of the window as it opens.

use std::f64::consts::TAU;

use kurbo::{Point, Vec2};

/// The middle of the paper, which is also the middle of the hinted board.
const MIDDLE: Point = Point::new(500.0, 430.0);
/// Close to the hinted board's, so that a cell's centre is in that cell on either board.
const CELL: f64 = 160.0;
const MARK_RADIUS: f64 = 48.0;
const STEPS: u32 = 24;

/// A point of bare paper, left of the board.
pub const MARGIN: Point = Point::new(60.0, 430.0);

/// The centre of a cell. They are numbered from 0, row by row.
pub fn centre(cell: u32) -> Point {
    MIDDLE + CELL * Vec2::new(f64::from(cell % 3) - 1.0, f64::from(cell / 3) - 1.0)
}

pub fn line(from: Point, to: Point) -> Vec<Point> {
    (0..=STEPS).map(|step| from.lerp(to, f64::from(step) / f64::from(STEPS))).collect()
}

/// Two lines across, then two down.
pub fn board() -> [Vec<Point>; 4] {
    [(1.5, 0.0, 0.0, -0.5), (1.5, 0.0, 0.0, 0.5), (0.0, 1.5, -0.5, 0.0), (0.0, 1.5, 0.5, 0.0)].map(
        |(reach_x, reach_y, x, y)| {
            let (middle, reach) = (MIDDLE + CELL * Vec2::new(x, y), CELL * Vec2::new(reach_x, reach_y));
            line(middle - reach, middle + reach)
        },
    )
}

pub fn o(cell: u32) -> Vec<Point> {
    let angles = (0..=STEPS).map(|step| TAU * f64::from(step) / f64::from(STEPS));
    angles.map(|angle| (centre(cell) + MARK_RADIUS * Vec2::from_angle(angle)).round()).collect()
}

/// A point on the O in `cell` that is clear of its ends, and of a line through a row or a diagonal.
pub fn on_o(cell: u32) -> Point {
    o(cell)[STEPS as usize / 4]
}

pub fn x(cell: u32) -> [Vec<Point>; 2] {
    [1.0, -1.0].map(|side| {
        let reach = MARK_RADIUS * Vec2::new(side, 1.0);
        line(centre(cell) - reach, centre(cell) + reach)
    })
}

/// A line right across the mark in `cell`, as an eraser would rub.
pub fn across(cell: u32) -> Vec<Point> {
    let reach = Vec2::new(1.3 * MARK_RADIUS, 0.0);
    line(centre(cell) - reach, centre(cell) + reach)
}

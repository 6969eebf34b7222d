//! Synthetic ink. Marks are about 100 units across, and a board's cells 100.

use ink_recognizer::{Due, Gauge, Grid, Mark, Point, Reading, Stroke, explain, read_grid, read_move};
use kurbo::{Affine, Vec2};

pub type Ink = Vec<Point>;

/// Straight segments through `corners`, with a point every 2 units.
pub fn through(corners: &[(f64, f64)]) -> Ink {
    let mut ink = vec![Point::from(corners[0])];
    for pair in corners.windows(2) {
        let (from, to) = (Point::from(pair[0]), Point::from(pair[1]));
        let steps = (from.distance(to) / 2.0).ceil();
        ink.extend((1..=steps as u32).map(|step| from.lerp(to, f64::from(step) / steps)));
    }
    ink
}

pub fn line(x0: f64, y0: f64, x1: f64, y1: f64) -> Ink {
    through(&[(x0, y0), (x1, y1)])
}

/// The points of a curve, for a parameter from 0 to 1.
pub fn curve(at: impl Fn(f64) -> (f64, f64)) -> Ink {
    (0..=300).map(|step| at(f64::from(step) / 300.0).into()).collect()
}

/// A curve about (50, 50) between two angles in degrees, clockwise from the right.
pub fn polar(from: f64, to: f64, radius: impl Fn(f64) -> f64) -> Ink {
    curve(|t| {
        let degrees = from + (to - from) * t;
        (Point::new(50.0, 50.0) + Vec2::from_angle(degrees.to_radians()) * radius(degrees)).into()
    })
}

pub fn arc(from: f64, to: f64) -> Ink {
    polar(from, to, |_| 50.0)
}

pub fn falling() -> Ink {
    line(0.0, 0.0, 100.0, 100.0)
}

pub fn rising() -> Ink {
    line(0.0, 100.0, 100.0, 0.0)
}

pub fn unlifted_x() -> Ink {
    through(&[(0.0, 0.0), (100.0, 100.0), (100.0, 0.0), (0.0, 100.0)])
}

pub fn zigzag(passes: u32) -> Ink {
    let corner = |pass: u32| (f64::from(pass % 2) * 100.0, f64::from(pass) * 100.0 / f64::from(passes));
    through(&(0..=passes).map(corner).collect::<Vec<_>>())
}

/// The lines of a board from (0, 0) to (300, 300): left, right, top and bottom.
pub fn grid() -> Vec<Ink> {
    vec![upright(100.0), upright(200.0), level(100.0), level(200.0)]
}

pub fn upright(x: f64) -> Ink {
    line(x, 0.0, x, 300.0)
}

pub fn level(y: f64) -> Ink {
    line(0.0, y, 300.0, y)
}

pub const BOX: [(f64, f64); 5] = [(0.0, 0.0), (300.0, 0.0), (300.0, 300.0), (0.0, 300.0), (0.0, 0.0)];

pub fn moved(ink: &[Point], by: Affine) -> Ink {
    ink.iter().map(|&point| by * point).collect()
}

pub fn all_moved(inks: &[Ink], by: Affine) -> Vec<Ink> {
    inks.iter().map(|ink| moved(ink, by)).collect()
}

pub fn stroke(ink: &[Point]) -> Stroke {
    Stroke::new(ink.iter().copied())
}

pub fn with_strokes<T>(inks: &[Ink], read: impl FnOnce(&[&Stroke]) -> T) -> T {
    let strokes: Vec<Stroke> = inks.iter().map(|ink| stroke(ink)).collect();
    read(&strokes.iter().collect::<Vec<_>>())
}

/// The reading of `inks` as a mark, without the mark's place.
pub fn verdict(inks: &[Ink], due: Due) -> Reading<Mark> {
    match with_strokes(inks, |strokes| read_move(strokes, due)) {
        Reading::Whole { shape, strokes } => Reading::Whole { shape: shape.mark, strokes },
        Reading::Partial(reason) => Reading::Partial(reason),
        Reading::Refused(reason) => Reading::Refused(reason),
    }
}

/// The measures behind the verdict on `inks` where no mark is due.
pub fn gauges(inks: &[Ink]) -> Vec<Gauge> {
    with_strokes(inks, |strokes| explain(strokes, Due::Neither)).map_or_else(Vec::new, |it| it.gauges)
}

/// The reading of a mark that is made of the first `count` strokes.
pub fn whole(shape: Mark, count: usize) -> Reading<Mark> {
    Reading::Whole { shape, strokes: (0..count).collect() }
}

pub fn board_reading(inks: &[Ink]) -> Reading<Grid> {
    with_strokes(inks, read_grid)
}

/// The board that the last of `inks` completes, and its strokes. Each earlier one must have waited.
#[track_caller]
pub fn drawn_board(inks: &[Ink]) -> (Grid, Vec<usize>) {
    for count in 1..inks.len() {
        let early = board_reading(&inks[..count]);
        assert!(matches!(early, Reading::Partial(_)), "after {count} strokes: {early:?}");
    }
    match board_reading(inks) {
        Reading::Whole { shape, strokes } => (shape, strokes),
        other => panic!("no board: {other:?}"),
    }
}

#[track_caller]
pub fn assert_near(point: Point, expected: impl Into<Point>, within: f64) {
    let expected = expected.into();
    assert!(point.distance(expected) <= within, "{point} is not {expected}");
}

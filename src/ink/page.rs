//! Page coordinates, in which all ink is kept.
//!
//! The origin is the middle of the paper, the y axis points down, and the paper's shorter side is
//! [`PAGE_SIDE`] units long.

use kurbo::{Point, Rect};

/// The length of the paper's shorter side, in page units.
pub const PAGE_SIDE: f64 = 1000.0;

/// How far from the origin ink may lie. Points beyond are clipped, so that the 32-bit numbers that it
/// is painted with stay finer than a pixel.
pub const FARTHEST: f64 = 20.0 * PAGE_SIDE;

/// How finely a position is kept: so many steps to a page unit.
pub(super) const STEPS_TO_A_UNIT: f64 = 100.0;

/// Clips and rounds a point as a recording stores it, so that a replay sees exactly what the live
/// game saw.
pub fn as_stored(point: Point) -> Point {
    let tidy = |value: f64| match value.is_nan() {
        true => 0.0,
        // Adding 0 takes the sign off a negative 0.
        false => (value.clamp(-FARTHEST, FARTHEST) * STEPS_TO_A_UNIT).round() / STEPS_TO_A_UNIT + 0.0,
    };
    Point::new(tidy(point.x), tidy(point.y))
}

/// The smallest rectangle around some points, or `None` around none.
pub fn bounds_of(points: impl IntoIterator<Item = Point>) -> Option<Rect> {
    points.into_iter().map(|point| Rect::from_points(point, point)).reduce(|all, one| all.union(one))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_far_off_the_page_is_clipped() {
        assert_eq!(as_stored(Point::new(f64::NAN, -7e8)), Point::new(0.0, -FARTHEST));
    }
}

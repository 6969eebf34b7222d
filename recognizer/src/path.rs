//! Geometry of a run of points joined by straight segments.

use kurbo::{Line, ParamCurveNearest, Point, Rect, Vec2};

/// How many points stand for a stroke. Fewer round off an X's corners; more cost time by their square.
pub(crate) const POINTS: usize = 40;

/// A stroke as evenly spaced points, so that no measure depends on the pen's speed or sampling rate.
pub(crate) type Path = [Point; POINTS];

pub(crate) fn segments(points: &[Point]) -> impl Iterator<Item = Line> + Clone {
    points.windows(2).map(|pair| Line::new(pair[0], pair[1]))
}

pub(crate) fn length(points: &[Point]) -> f64 {
    segments(points).map(|segment| segment.length()).sum()
}

/// The smallest upright rectangle around the points; an empty one at the origin if there are none.
pub(crate) fn bounds(points: &[Point]) -> Rect {
    let first = points.first().copied().unwrap_or_default();
    points.iter().fold(Rect::from_points(first, first), |bounds, &point| bounds.union_pt(point))
}

pub(crate) fn diagonal(bounds: Rect) -> f64 {
    bounds.size().to_vec2().length()
}

/// The mean of at least one point.
pub(crate) fn mean(points: &[Point]) -> Point {
    points[0] + points.iter().map(|&point| point - points[0]).sum::<Vec2>() / points.len() as f64
}

/// Spaces points evenly from the first of `points` to the last. No points give the origin.
pub(crate) fn resample<const N: usize>(points: &[Point]) -> [Point; N] {
    let mut path = [points.last().copied().unwrap_or_default(); N];
    let step = length(points) / (N - 1) as f64;
    let (mut next, mut walked) = (0, 0.0);
    for segment in segments(points) {
        let length = segment.length();
        while next < N - 1 && next as f64 * step < walked + length {
            path[next] = segment.p0.lerp(segment.p1, (next as f64 * step - walked) / length);
            next += 1;
        }
        walked += length;
    }
    path
}

/// The index of the greatest value; 0 if there is none.
pub(crate) fn index_of_max(values: impl Iterator<Item = f64>) -> usize {
    let keep_greater = |best: (usize, f64), next: (usize, f64)| if next.1 > best.1 { next } else { best };
    values.enumerate().fold((0, f64::NEG_INFINITY), keep_greater).0
}

/// The index of the least value; 0 if there is none.
pub(crate) fn index_of_min(values: impl Iterator<Item = f64>) -> usize {
    index_of_max(values.map(|value| -value))
}

/// The index of the point nearest to `to`.
pub(crate) fn nearest(points: &[Point], to: Point) -> usize {
    index_of_min(points.iter().map(|point| point.distance_squared(to)))
}

/// Where two runs of points come nearest to each other, and how far apart they are there.
pub(crate) fn meeting(a: &[Point], b: &[Point]) -> (Point, f64) {
    let on_a = a[index_of_min(a.iter().map(|&p| least(b.iter().map(|q| q.distance_squared(p)))))];
    let on_b = b[nearest(b, on_a)];
    (on_a.midpoint(on_b), distance_to(b, on_a).min(distance_to(a, on_b)))
}

/// The index of the point farthest from `from`.
pub(crate) fn farthest(points: &[Point], from: Point) -> usize {
    index_of_max(points.iter().map(|point| point.distance_squared(from)))
}

pub(crate) fn root_mean_square(values: impl Iterator<Item = f64>) -> f64 {
    let (count, sum) = values.fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value * value));
    f64::sqrt(sum / count)
}

/// The greatest of some distances or sizes; 0 if there is none.
pub(crate) fn greatest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(0.0, |best, value| if value > best { value } else { best })
}

/// The least value; infinity if there is none.
pub(crate) fn least(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::INFINITY, |best, value| if value < best { value } else { best })
}

/// How far `point` is from the nearest segment.
pub(crate) fn distance_to(points: &[Point], point: Point) -> f64 {
    least(segments(points).map(|segment| segment.nearest(point, 0.0).distance_sq)).sqrt()
}

/// Twice the area of a triangle: positive if its corners run clockwise on screen, where y points down.
pub(crate) fn clockwise(a: Point, b: Point, c: Point) -> f64 {
    (b - a).cross(c - a)
}

/// The area swept by a ray from `centre` that follows the points; positive clockwise.
pub(crate) fn swept_area(points: &[Point], centre: Point) -> f64 {
    segments(points).map(|side| clockwise(centre, side.p0, side.p1)).sum::<f64>() / 2.0
}

/// The step into each inner point, and the step out of it.
pub(crate) fn corners(points: &[Point]) -> impl Iterator<Item = (Vec2, Vec2)> {
    points.windows(3).map(|corner| (corner[1] - corner[0], corner[2] - corner[1]))
}

/// The turn from one direction to another, in radians; positive clockwise.
pub(crate) fn turn(from: Vec2, to: Vec2) -> f64 {
    from.cross(to).atan2(from.dot(to))
}

/// The angle between two directions, from 0 to 180.
pub(crate) fn degrees_between(a: Vec2, b: Vec2) -> f64 {
    turn(a, b).abs().to_degrees()
}

/// A stretch of points that keeps to one direction, as the indices of its first and last.
pub(crate) struct Run {
    pub start: usize,
    pub end: usize,
}

impl Run {
    /// A step lengthens a run if it gains this share of its length: if it is within 73° of the run's way.
    const LEAST_GAIN: f64 = 0.3;

    /// The stretch that gains most ground in either of two ways. It is the first point if none gains any.
    pub fn longest(points: &[Point], ways: [Vec2; 2]) -> Self {
        let (mut longest, mut most) = (Self { start: 0, end: 0 }, 0.0);
        for way in ways.map(Vec2::normalize) {
            let (mut start, mut gain) = (0, 0.0);
            for (end, step) in (1..).zip(segments(points)) {
                gain += way.dot(step.p1 - step.p0) - Self::LEAST_GAIN * step.length();
                if gain <= 0.0 {
                    (start, gain) = (end, 0.0);
                } else if gain > most {
                    (longest, most) = (Self { start, end }, gain);
                }
            }
        }
        longest
    }
}

/// The direction in which some points are most spread out, and their standard deviations along and across it.
pub(crate) struct Spread {
    pub centre: Point,
    pub axis: Vec2,
    pub along: f64,
    pub across: f64,
}

impl Spread {
    /// The spread of at least one point.
    pub fn of(points: &[Point]) -> Self {
        let centre = mean(points);
        // Squaring an offset as a complex number doubles its angle, so that opposite offsets add up.
        let (mut doubled, mut total) = (Vec2::ZERO, 0.0);
        for offset in points.iter().map(|&point| point - centre) {
            doubled += Vec2::new(offset.x * offset.x - offset.y * offset.y, 2.0 * offset.x * offset.y);
            total += offset.length_squared();
        }
        let excess = doubled.x.hypot(doubled.y);
        let deviation = |sum: f64| (sum.max(0.0) / (2 * points.len()) as f64).sqrt();
        Self {
            centre,
            axis: Vec2::from_angle(doubled.angle() / 2.0),
            along: deviation(total + excess),
            across: deviation(total - excess),
        }
    }
}

//! A box that is drawn before the lines inside it.

use kurbo::{Affine, Line, Point, Vec2};

use super::drawn::finest_cell;
use crate::path::{self, least};
use crate::stroke::Stroke;

/// How well a box's ink keeps to two directions at right angles.
/// A ruled box has 1, and a circle or a triangle 0. Higher, and boxes with round corners are refused.
const MIN_SQUARENESS: f64 = 0.4;

/// How far a box's ink may be inside its bounds, as a share of their shorter side.
/// A ruled box has 0, and a staircase 0.5. Lower, and lopsided boxes are refused.
const MAX_INSET: f64 = 0.22;

/// How far apart two lines' ends may be at a corner of a box, in cells. A box has 0, and the nearest ends of a
/// board 1.4. Higher, and a large board with short lines is a box.
const MAX_CORNER_GAP: f64 = 0.36;

/// Whether one stroke draws two, three or four sides of a box, at any angle.
pub(super) fn is_box(stroke: &Stroke) -> bool {
    // Four times a direction's angle is the same for all four sides of a box.
    let headings = path::segments(&stroke.path).map(|part| doubled(doubled(part.p1 - part.p0)));
    let heading = headings.sum::<Vec2>() / (path::POINTS - 1) as f64;
    let turn = Affine::rotate(-heading.angle() / 4.0);
    let upright = stroke.path.map(|point| turn * point);
    let bounds = path::bounds(&upright);
    let inset = |p: Point| least([p.x - bounds.x0, bounds.x1 - p.x, p.y - bounds.y0, bounds.y1 - p.y]);
    heading.length() > MIN_SQUARENESS
        && path::greatest(upright.map(inset)) < MAX_INSET * bounds.size().min_side()
}

/// The unit vector at twice the angle of `way`, which is its square as a complex number. No way has angle 0.
fn doubled(way: Vec2) -> Vec2 {
    let square = Vec2::new(way.x * way.x - way.y * way.y, 2.0 * way.x * way.y) / way.hypot2();
    if square.is_finite() { square } else { Vec2::new(1.0, 0.0) }
}

/// Whether `line` is a side of a box: at each of its ends, another of `lines` ends and leads off across it.
pub(super) fn is_side(line: Line, lines: &[Line]) -> bool {
    let cell = finest_cell(line, lines);
    let is_corner = |end: Point, other: Line| {
        let (a, b) = (line.p1 - line.p0, other.p1 - other.p0);
        let gap = end.distance_squared(other.p0).min(end.distance_squared(other.p1)).sqrt();
        a.cross(b).abs() > a.dot(b).abs()
            && gap < MAX_CORNER_GAP * cell
            && gap < MAX_CORNER_GAP * finest_cell(other, lines)
    };
    [line.p0, line.p1].into_iter().all(|end| lines.iter().any(|&other| is_corner(end, other)))
}

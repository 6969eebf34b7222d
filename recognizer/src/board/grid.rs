//! Whether four lines make a board.

use kurbo::{Line, Point, Vec2};

use super::Board;
use crate::Reason;
use crate::path::{greatest, least};

/// The sine of the least angle between the two pairs. A square board has 1; this is 35 degrees.
/// Higher, and slanted boards are refused.
const MIN_CROSSING: f64 = 0.57;

/// The sine of the widest angle within a pair. Parallel lines have 0; this is 30 degrees.
/// Higher, and a stray stroke can stand in for a line.
const MAX_SPLAY: f64 = 0.5;

/// The middle cell's shortest side over its longest. A square has 1. Lower, and a line drawn twice is a pair.
const MIN_PROPORTION: f64 = 0.25;

/// How far a line may stop short of a crossing, in cells. Higher, and half a line is taken for all of it.
const MAX_SHORTFALL: f64 = 0.3;

/// How far at least one line must stick out on each side, in cells. An even board has 1, and a box 0.
const MIN_OVERHANG: f64 = 0.15;

/// The same, on average over all eight ends. Lower, and a box with untidy corners is a board.
const MIN_MEAN_OVERHANG: f64 = 0.3;

/// The board that two pairs of lines make, with how far it is from nine equal squares; or what is wrong.
pub(super) fn fit(first: [Line; 2], second: [Line; 2]) -> Result<(Board, f64), Reason> {
    let (first, second) = (Pair::new(first), Pair::new(second));
    if first.way.cross(second.way).abs() < MIN_CROSSING {
        return Err(Reason::TooNearlyParallel);
    }
    let splay = first.splay.max(second.splay);
    if splay > MAX_SPLAY {
        return Err(Reason::LinesNotPaired);
    }
    let board = lay_out(first, second).ok_or(Reason::LinesTooClose)?;
    let sides = [0, 1, 2, 3].map(|side| board.side(side).length());
    let proportion = least(sides) / greatest(sides);
    if proportion < MIN_PROPORTION {
        return Err(Reason::LinesTooClose);
    }
    let overhangs = [0, 1, 2, 3].map(|side| board.overhangs(side).map(|length| length / board.depth(side)));
    let each = overhangs.as_flattened().iter().copied();
    if least(each.clone()) < -MAX_SHORTFALL
        || least(overhangs.map(greatest)) < MIN_OVERHANG
        || each.clone().sum::<f64>() / 8.0 < MIN_MEAN_OVERHANG
    {
        return Err(Reason::LinesTooShort);
    }
    let unevenness = each.map(|overhang| (overhang - 1.0).abs()).sum::<f64>() / 8.0;
    Ok((board, unevenness + splay + (1.0 - proportion)))
}

/// Whether two lines run nearly enough the same way to be a pair.
pub(super) fn can_pair(lines: [Line; 2]) -> bool {
    Pair::new(lines).splay <= MAX_SPLAY
}

/// Two lines, pointing the same way.
struct Pair {
    lines: [Line; 2],
    /// Their mean direction, of unit length.
    way: Vec2,
    /// The sine of the angle between them.
    splay: f64,
}

impl Pair {
    fn new([a, b]: [Line; 2]) -> Self {
        let b = if (a.p1 - a.p0).dot(b.p1 - b.p0) < 0.0 { b.reversed() } else { b };
        let [u, v] = [a, b].map(|line| (line.p1 - line.p0).normalize());
        Self { lines: [a, b], way: (u + v).normalize(), splay: u.cross(v).abs() }
    }

    /// The same lines, pointing with `forward` rather than against it.
    fn pointing(self, forward: Vec2) -> [Line; 2] {
        if self.way.dot(forward) < 0.0 { self.lines.map(|line| line.reversed()) } else { self.lines }
    }
}

/// Names the lines as they are seen on screen, where the more level pair parts the rows.
fn lay_out(first: Pair, second: Pair) -> Option<Board> {
    let (level, upright) =
        if first.way.x.abs() >= second.way.x.abs() { (first, second) } else { (second, first) };
    let rightward = level.way * level.way.x.signum();
    let [mut top, mut bottom] = level.pointing(rightward);
    let [mut left, mut right] = upright.pointing(rightward.turn_90());
    let order = |along: Line, a: Line, b: Line| -> Option<f64> {
        Some((along.p1 - along.p0).dot(along.crossing_point(b)? - along.crossing_point(a)?))
    };
    if order(left, top, bottom)? < 0.0 {
        (top, bottom) = (bottom, top);
    }
    if order(top, left, right)? < 0.0 {
        (left, right) = (right, left);
    }
    let corners: [Point; 4] = [
        top.crossing_point(left)?,
        top.crossing_point(right)?,
        bottom.crossing_point(right)?,
        bottom.crossing_point(left)?,
    ];
    Board::new(corners, [left.p0, right.p0, top.p1, bottom.p1, right.p1, left.p1, bottom.p0, top.p0])
}

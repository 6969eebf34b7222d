//! Whether four lines make a board.

use kurbo::{Line, Point, Vec2};

use super::{Board, SIDES};
use crate::path::{greatest, least};
use crate::{Reason, line};

/// The sine of the least angle between the two pairs. A square board has 1; this is 30 degrees.
/// Higher, and slanted boards are refused.
const MIN_CROSSING: f64 = 0.5;

/// The sine of the widest angle within a pair. Parallel lines have 0; this is 28 degrees.
/// Higher, and a stray stroke can stand in for a line.
const MAX_SPLAY: f64 = 0.47;

/// The middle cell's shortest side over its longest. A square has 1. Lower, and a line drawn twice is a pair.
const MIN_PROPORTION: f64 = 0.25;

/// How far a line may stop short of a crossing, in cells. Higher, and half a line is taken for all of it.
const MAX_SHORTFALL: f64 = 0.35;

/// How far at least one line must stick out on each side, in cells. An even board has 1, and a box 0.
const MIN_OVERHANG: f64 = 0.15;

/// The same, on average over all eight ends. Lower, and a box with untidy corners is a board.
const MIN_MEAN_OVERHANG: f64 = 0.3;

/// The overhang on one side over that on the opposite side. An even board has 1.
/// Lower, and the side of a box is taken for one of the lines inside it.
const MIN_BALANCE: f64 = 0.18;

/// The shorter line of a pair over the longer. An even board has 1, and 0.6 with a line that ends at a
/// crossing. Lower, and a stray stroke can stand in for a line.
const MIN_MATCH: f64 = 0.4;

/// Two lines that run side by side, pointing the same way.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    lines: [Line; 2],
    /// Their mean direction, of unit length.
    way: Vec2,
    /// The sine of the angle between them.
    splay: f64,
}

impl Pair {
    /// `None` if the lines are too far from parallel.
    pub fn new(a: Line, b: Line) -> Option<Self> {
        let lines = [a, line::pointing(b, a.p1 - a.p0)];
        let [u, v] = lines.map(|line| (line.p1 - line.p0).normalize());
        let splay = u.cross(v).abs();
        (splay <= MAX_SPLAY).then(|| Self { lines, way: (u + v).normalize(), splay })
    }

    fn is_matched(&self) -> bool {
        let lengths = self.lines.map(|line| line.length());
        least(lengths) >= MIN_MATCH * greatest(lengths)
    }
}

/// The board that two pairs of lines make, with how far it is from nine equal squares; or what is wrong.
pub(super) fn fit(first: &Pair, second: &Pair) -> Result<(Board, f64), Reason> {
    if first.way.cross(second.way).abs() < MIN_CROSSING {
        return Err(Reason::TooNearlyParallel);
    }
    let board = lay_out(first, second).ok_or(Reason::LinesTooClose)?;
    let sides = SIDES.map(|side| board.side(side).length());
    let proportion = least(sides) / greatest(sides);
    if proportion < MIN_PROPORTION {
        return Err(Reason::LinesTooClose);
    }
    let overhangs = SIDES.map(|side| board.overhangs(side).map(|length| length / board.depth(side)));
    if !(sticks_out(overhangs) && first.is_matched() && second.is_matched()) {
        return Err(Reason::LinesTooShort);
    }
    let uneven_ends =
        overhangs.as_flattened().iter().map(|overhang| (overhang - 1.0).abs()).sum::<f64>() / 8.0;
    Ok((board, uneven_ends + first.splay.max(second.splay) + (1.0 - proportion)))
}

/// Whether lines with these overhangs, in cells, leave room for outer cells on every side.
fn sticks_out(overhangs: [[f64; 2]; 4]) -> bool {
    let (each, longer) = (overhangs.as_flattened(), overhangs.map(greatest));
    each.iter().all(|&overhang| overhang >= -MAX_SHORTFALL)
        && each.iter().sum::<f64>() / 8.0 >= MIN_MEAN_OVERHANG
        && (0..4).all(|side| longer[side] >= MIN_OVERHANG.max(MIN_BALANCE * longer[(side + 2) % 4]))
}

/// Names the lines as they are seen on screen, where the more level pair parts the rows.
fn lay_out(first: &Pair, second: &Pair) -> Option<Board> {
    let (level, upright) =
        if first.way.x.abs() >= second.way.x.abs() { (first, second) } else { (second, first) };
    let rightward = level.way * level.way.x.signum();
    let [mut top, mut bottom] = level.lines.map(|line| line::pointing(line, rightward));
    let [mut left, mut right] = upright.lines.map(|line| line::pointing(line, rightward.turn_90()));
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

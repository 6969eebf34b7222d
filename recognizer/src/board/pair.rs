//! Two of a board's lines in one stroke, where the pen stayed down between them: a U, an N or a Z.

use kurbo::{Line, Point, Vec2};

use super::family::{Family, MAX_SPLAY};
use crate::line;
use crate::path::{self, POINTS, Path, index_of_max};

/// The points from either end that are surely on a leg, past any hook. An N's leg is a third of its ink.
const ON_LEG: [usize; 2] = [POINTS / 20, POINTS / 4];

/// How many points from its end a leg may have. A narrow U's has nearly half of them.
const MOST_ON_LEG: usize = POINTS * 3 / 5;

/// The distance between the legs, as a share of the shorter one. A board of nine cells has 0.33 and one of 36
/// has 0.17. Below, a line was gone over again; above, it is a letter or three sides of a box.
const WIDTH: std::ops::Range<f64> = 0.1..0.6;

/// How much of the longer leg has the shorter beside it. An even pair has 1, and two steps of a stair 0.
const MIN_OVERLAP: f64 = 0.55;

/// The ink between the legs, over the straight way from one to the other. A half circle has 1.57.
/// Higher, and a scribble's first and last passes are a pair.
const MAX_DETOUR: f64 = 1.7;

/// The two lines that `path` draws, if it is two straight legs side by side and the pen's way between them.
pub(super) fn legs(path: &Path) -> Option<[Line; 2]> {
    let from_start = |index: usize| path[index];
    let from_end = |index: usize| path[POINTS - 1 - index];
    let ways = [heading(from_start), heading(from_end)];
    if ways[0].cross(ways[1]).abs() > MAX_SPLAY {
        return None;
    }
    let (first_turn, last_turn) = (turn(from_start, ways[0]), POINTS - 1 - turn(from_end, ways[1]));
    let link = path.get(first_turn..=last_turn).filter(|link| link.len() > 1)?;
    if path::length(link) > MAX_DETOUR * path[first_turn].distance(path[last_turn]) {
        return None;
    }
    let legs = [line::fit(&path[..=first_turn])?, line::fit(&path[last_turn..])?];
    are_side_by_side(&Family::new(&legs)?).then_some(legs)
}

/// The direction in which a leg sets out from the stroke's end, of unit length.
fn heading(point: impl Fn(usize) -> Point) -> Vec2 {
    (point(ON_LEG[1]) - point(ON_LEG[0])).normalize()
}

/// Where a leg that sets out along `way` turns: from there on the pen goes sideways or back more than forward.
fn turn(point: impl Fn(usize) -> Point, way: Vec2) -> usize {
    let advance = |index| {
        let offset = point(index) - point(ON_LEG[0]);
        way.dot(offset) - way.cross(offset).abs()
    };
    index_of_max((0..MOST_ON_LEG).map(advance))
}

fn are_side_by_side(legs: &Family) -> bool {
    let [a, b] = [legs.lines()[0], legs.lines()[1]];
    let width = legs.way.cross(b.midpoint() - a.midpoint()).abs() / a.length().min(b.length());
    let overlap = legs.way.dot(a.p1 - b.p0).min(legs.way.dot(b.p1 - a.p0)).min(a.length()).min(b.length());
    WIDTH.contains(&width) && overlap > MIN_OVERLAP * a.length().max(b.length())
}

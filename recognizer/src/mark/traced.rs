//! The X drawn without lifting the pen, or in three or more pieces.
//!
//! Its strokes say little about its arms, so its four outermost points are taken as the tips, and the ink
//! must trace the two diagonals between them.

use std::ops::Range;

use kurbo::{Affine, Line, Point, Vec2};

use super::arms::Arms;
use crate::measure::{Fit, Ideal, Measure};
use crate::path::{self, greatest, index_of_max, index_of_min, least};
use crate::reading::Reason;
use crate::stroke::Stroke;

/// The longest arm over the shortest. An even X has 1. This is stricter than for two strokes, since any bent
/// line has four outermost points. A higher limit takes a wobbly V or an arrow.
const IMBALANCE: Measure =
    Measure { name: "imbalance", fine: 1.8, strict: Some(4.6), due: 4.8, reason: Reason::StrokesDontCross };

/// The farthest that ink is from a diagonal, in half diagonals. A ruled X has 0, and a circle 0.7.
/// A lower limit refuses X's with bowed diagonals; a higher one takes an 8 or an ampersand.
const STRAY: Measure =
    Measure { name: "stray ink", fine: 0.18, strict: Some(0.52), due: 0.55, reason: Reason::StrokesTooBent };

/// The root mean square distance from the arms to the ink, in half diagonals. A ruled X has about 0.05.
/// A lower limit refuses an X drawn as one flowing loop; a higher one takes a looped l.
const BARE: Measure = Measure {
    name: "bare arms",
    fine: 0.12,
    strict: Some(0.26),
    due: 0.26,
    reason: Reason::StrokesDontCross,
};

/// The length of the ink that doesn't run along a diagonal, in half diagonals. An X has 0, however often its
/// arms are gone over, and 1.4 with a link. A higher limit takes a row of loops.
const DETOUR: Measure =
    Measure { name: "detour", fine: 1.8, strict: Some(3.3), due: 3.4, reason: Reason::TooManyBends };

/// How far from a diagonal ink may be and still go over it, in half diagonals. Higher, and an 8 does.
const BESIDE_AN_ARM: f64 = 0.25;

/// How far a lone stroke's two ends are from the nearest tips, in half diagonals together. An X has 0, and 1 if it
/// begins at its hub. A higher limit takes a tangle.
const LOOSE_ENDS: Measure =
    Measure { name: "loose ends", fine: 0.1, strict: Some(1.15), due: 1.15, reason: Reason::TooManyBends };

/// Where along each arm ink is looked for, as shares of its length.
const STATIONS: [f64; 3] = [0.15, 0.4, 0.65];

/// Measures at least one stroke as an X; `None` if the ink has no two diagonals.
pub(super) fn fit(ink: &[&Stroke]) -> Option<Fit> {
    let mut points: Vec<Point> = ink.iter().flat_map(|stroke| stroke.path).collect();
    let outermost = outermost(&points);
    let tips @ [a, b, c, d] = outermost.map(|index| points[index]);
    let hub = Line::new(a, c).crossing_point(Line::new(b, d))?;

    // From here on the diagonals are the axes, so that a thin X is judged as a square one would be.
    let (u, v) = ((a - c) / 2.0, (b - d) / 2.0);
    let to_square = Affine::new([u.x, u.y, v.x, v.y, hub.x, hub.y]).inverse();
    points.iter_mut().for_each(|point| *point = to_square * *point);
    let detour = points.chunks(path::POINTS).flat_map(path::segments).map(sideways).sum();
    let mut loose_ends = None;
    if ink.len() == 1 {
        let to_tip = |end: usize| least(outermost.map(|tip| points[tip].distance(points[end])));
        loose_ends = Some((&LOOSE_ENDS, to_tip(0) + to_tip(path::POINTS - 1)));
        points.drain(link(outermost)?);
    }

    let stations = tips.into_iter().flat_map(|tip| STATIONS.map(|share| to_square * hub.lerp(tip, share)));
    let to_ink = |station: Point| least(points.iter().map(|point| point.distance_squared(station))).sqrt();
    let arms = Arms::new(hub, tips);
    Some(Fit::new(
        Ideal::Arms { hub, tips },
        arms.measures().into_iter().chain(loose_ends).chain([
            (&IMBALANCE, greatest(arms.lengths()) / least(arms.lengths())),
            (&STRAY, greatest(points.iter().map(|point| point.x.abs().min(point.y.abs())))),
            (&BARE, path::root_mean_square(stations.map(to_ink))),
            (&DETOUR, detour),
        ]),
    ))
}

/// How much of a step doesn't run along an axis: all of it, if it is far from both.
fn sideways(step: Line) -> f64 {
    let (at, way) = (step.midpoint(), step.p1 - step.p0);
    if at.x.abs().min(at.y.abs()) > BESIDE_AN_ARM { way.length() } else { way.x.abs().min(way.y.abs()) }
}

/// The indices of the four points that span the largest area, in order round it.
fn outermost(points: &[Point]) -> [usize; 4] {
    // Given one diagonal, the best other one joins the points farthest out on either side of it.
    let across = |way: Vec2| {
        let offsets = points.iter().map(|point| way.cross(point.to_vec2()));
        [index_of_max(offsets.clone()), index_of_min(offsets)]
    };
    let way = |[from, to]: [usize; 2]| points[to] - points[from];
    let settle = |start: Vec2| {
        let first = across(way(across(start)));
        [first, across(way(first))]
    };
    let starts = [(1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (-1.0, 1.0)];
    let settled = starts.map(|start| settle(start.into()));
    let [[a, c], [b, d]] = settled[index_of_max(settled.iter().map(|&[p, q]| way(p).cross(way(q)).abs()))];
    [a, b, c, d]
}

/// The points between the first diagonal and the second, where a lifted pen would leave no ink.
/// `None` if the pen doesn't go from its first tip to the opposite one.
fn link([a, b, c, d]: [usize; 4]) -> Option<Range<usize>> {
    let (end_of_first, start_of_second) = (a.max(c).min(b.max(d)), a.min(c).max(b.min(d)));
    (end_of_first < start_of_second).then_some(end_of_first + 1..start_of_second)
}

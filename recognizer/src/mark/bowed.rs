//! The x of joined-up writing: two bows set back to back, like `)(`.
//!
//! The pen may stay down between them, and then runs from the foot of one bow to the head of the other.

use kurbo::{Point, Vec2};

use crate::measure::{Fit, Ideal, Measure};
use crate::path::{self, POINTS, Run, greatest, least};
use crate::reading::Reason;
use crate::stroke::Stroke;

/// The area that the thinner bow holds, over its length squared. A half circle has 0.16, and a line or
/// a zigzag's fold nearly 0. A lower limit takes a K or a scribble.
const FULLNESS: Measure =
    Measure { name: "fullness", fine: 0.095, strict: None, due: 0.054, reason: Reason::StrokesDontCross };

/// How far either bow's back is turned from the other bow, in degrees. `)(` has 0, and `()` 180.
/// A lower limit refuses an x with a long lead-in; a higher one takes two looped l's.
const FACING: Measure =
    Measure { name: "facing", fine: 55.0, strict: None, due: 97.0, reason: Reason::StrokesDontCross };

/// How far the bows are from opening in opposite ways, in degrees. `)(` has 0, at any slant.
/// A higher limit takes the two arches of an m.
const SPLAY: Measure =
    Measure { name: "splay", fine: 35.0, strict: None, due: 92.0, reason: Reason::StrokesTooBent };

/// The distance between the bows' backs, over their height. Bows that touch or cross have 0.
/// A higher limit takes two brackets, or a u with a lead-in and a tail.
const WAIST: Measure =
    Measure { name: "waist", fine: 0.05, strict: None, due: 0.65, reason: Reason::StrokesDontCross };

/// The degrees through which the bows turn against their own curve, away from their ends. `)(` has 0.
/// A lower limit refuses a shaky x; a higher one takes an n or a w.
const WAVER: Measure =
    Measure { name: "waver", fine: 5.0, strict: None, due: 45.0, reason: Reason::TooManyBends };

/// How far apart the bows' centres are from side to side, over their height. Half circles that touch have 0.36.
/// A lower limit takes an O that was drawn over other ink.
const SPREAD: Measure =
    Measure { name: "spread", fine: 0.36, strict: None, due: 0.2, reason: Reason::StrokesTooBent };

/// How much higher one bow sits than the other, over their height. `)(` has 0. A higher limit takes an S.
const STEP: Measure =
    Measure { name: "step", fine: 0.35, strict: None, due: 0.7, reason: Reason::StrokesUneven };

/// The taller bow's height over the shorter's. `)(` has 1. A higher limit takes an h or a k.
const MISMATCH: Measure =
    Measure { name: "mismatch", fine: 1.3, strict: None, due: 2.3, reason: Reason::StrokesUneven };

/// Beyond this many degrees of [`FACING`], ink is too far from an x to be worth measuring.
const TURNED_AWAY: f64 = 120.0;

/// A bow's shape is that of this many straight steps. More, and a shaky hand makes it waver.
const STEPS: usize = 12;

/// The fewest of a lone stroke's steps in each of its bows: about a sixth of it.
const SHORTEST_BOW: usize = POINTS / 6 + 1;

/// The link between two bows is sought along a line that goes this far onward for each unit of its rise.
const LINK_SLANT: f64 = 0.4;

type Bow = [Point; STEPS + 1];

/// Measures two strokes as the bows of an x; `None` if either is turned away from the other.
pub(super) fn fit(first: &Stroke, second: &Stroke) -> Option<Fit> {
    fit_bows(&first.path, &second.path)
}

/// Measures one stroke as two bows and the link between them; `None` if either is turned away.
pub(super) fn fit_joined(stroke: &Stroke) -> Option<Fit> {
    let path = &stroke.path;
    let (first_half, second_half) = path.split_at(POINTS / 2);
    let onward = (path::mean(second_half).x - path::mean(first_half).x).signum();
    let ways = [-1.0, 1.0].map(|rise| Vec2::new(LINK_SLANT * onward, rise));
    let link = Run::longest(&path[SHORTEST_BOW..POINTS - SHORTEST_BOW], ways);
    fit_bows(&path[..=SHORTEST_BOW + link.start], &path[SHORTEST_BOW + link.end..])
}

fn fit_bows(first: &[Point], second: &[Point]) -> Option<Fit> {
    let bows @ [a, b]: [Bow; 2] = [first, second].map(path::resample);
    let apart = path::mean(&b) - path::mean(&a);
    let (bulge_a, bulge_b) = (bulge(&a), bulge(&b));
    let facing = path::degrees_between(bulge_a, apart).max(path::degrees_between(bulge_b, -apart));
    if facing > TURNED_AWAY {
        return None;
    }
    let heights = bows.map(|bow| path::bounds(&bow).height());
    let height = heights[0].midpoint(heights[1]);
    let (back_a, back_b) = (&a[2..STEPS - 1], &b[2..STEPS - 1]);
    let (hub, waist) = path::meeting(back_a, back_b);
    Some(Fit::new(
        Ideal::Arms { hub, tips: [a[0], a[STEPS], b[0], b[STEPS]] },
        [
            (
                &FULLNESS,
                least(bows.map(|bow| path::swept_area(&bow, bow[0]).abs() / path::length(&bow).powi(2))),
            ),
            (&FACING, facing),
            (&SPLAY, path::degrees_between(bulge_a, -bulge_b)),
            (&WAIST, waist / height),
            (&WAVER, waver(&a[1..STEPS]) + waver(&b[1..STEPS])),
            (&SPREAD, apart.x.abs() / height),
            (&STEP, apart.y.abs() / height),
            (&MISMATCH, greatest(heights) / least(heights)),
        ],
    ))
}

/// From the middle of a bow's chord to its centre of mass.
fn bulge(bow: &Bow) -> Vec2 {
    path::mean(bow) - bow[0].midpoint(bow[STEPS])
}

/// The degrees through which some ink turns against its own curve.
fn waver(points: &[Point]) -> f64 {
    let curve = path::swept_area(points, points[0]).signum();
    path::corners(points)
        .filter(|&(before, after)| curve * before.cross(after) < 0.0)
        .map(|(before, after)| path::degrees_between(before, after))
        .sum()
}

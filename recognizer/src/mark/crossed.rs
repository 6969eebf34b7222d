//! The X of two strokes. Each stroke gives two arms, which may curl as handwriting does.

use kurbo::Point;

use super::arms::Arms;
use crate::measure::{Fit, Measure, Outline};
use crate::path::{self, greatest, index_of_min, least};
use crate::{Reason, Stroke};

/// How far apart the strokes are at their nearest, over the mean arm. Strokes that cross or touch have 0.
/// A higher limit takes two brackets set back to back.
const MISS: Measure = Measure { name: "miss", fine: 0.04, limit: 0.28, reason: Reason::StrokesDontCross };

/// The mean arm over the shortest. An even X has 1, and a T or a V has no bound.
/// A lower limit refuses X's that cross near one end.
const IMBALANCE: Measure =
    Measure { name: "imbalance", fine: 1.2, limit: 5.5, reason: Reason::StrokesDontCross };

/// The longer stroke's span over the shorter's. An even X has 1. A higher limit takes an f or a dagger.
const MISMATCH: Measure = Measure { name: "mismatch", fine: 1.1, limit: 2.7, reason: Reason::StrokesUneven };

/// The length of the ink from tip to tip, over that of straight arms. A ruled X has 1.
/// A lower limit refuses a curly x; a higher one takes a barred Z or a dollar sign.
const CURL: Measure = Measure { name: "curl", fine: 1.04, limit: 1.42, reason: Reason::StrokesTooBent };

/// The root of the area between the arms and any ink beyond their tips, over the mean arm. A clean X has 0,
/// even with a diagonal gone back over. A lower limit refuses X's where the pen dragged as it lifted.
const HOOK: Measure = Measure { name: "hook", fine: 0.2, limit: 1.25, reason: Reason::StrokesTooBent };

/// Measures two strokes as an X.
pub(super) fn fit(first: &Stroke, second: &Stroke) -> Fit {
    let (a, b) = (Diagonal::of(first), Diagonal::of(second));
    let i = index_of_min(a.core.iter().map(|&p| least(b.core.iter().map(|q| q.distance_squared(p)))));
    let j = path::nearest(b.core, a.core[i]);
    let hub = a.core[i].midpoint(b.core[j]);
    let miss = path::distance_to(b.core, a.core[i]).min(path::distance_to(a.core, b.core[j]));

    let tips = [a.core[0], a.core[a.core.len() - 1], b.core[0], b.core[b.core.len() - 1]];
    let spans = [tips[0].distance(tips[1]), tips[2].distance(tips[3])];
    let off_arms = |point: Point| least(tips.map(|tip| path::distance_to(&[hub, tip], point)));
    let hooks = a.hooks.into_iter().chain(b.hooks).flat_map(path::segments);
    let hook = hooks.fold(0.0, |area, part| area + off_arms(part.midpoint()) * part.length()).sqrt();

    let arms = Arms::new(hub, tips);
    let reach = arms.reach();
    Fit::new(
        Outline::Arms { hub, tips },
        arms.measures().into_iter().chain([
            (&MISS, miss / reach),
            (&IMBALANCE, reach / least(arms.lengths())),
            (&MISMATCH, greatest(spans) / least(spans)),
            (&CURL, (path::length(a.core) + path::length(b.core)) / (4.0 * reach)),
            (&HOOK, hook / reach),
        ]),
    )
}

/// A stroke, cut at the two points that are farthest apart.
struct Diagonal<'a> {
    core: &'a [Point],
    hooks: [&'a [Point]; 2],
}

impl<'a> Diagonal<'a> {
    fn of(stroke: &'a Stroke) -> Self {
        let path = &stroke.path;
        let one_tip = path::farthest(path, stroke.centre_of_mass());
        let other_tip = path::farthest(path, path[one_tip]);
        let (start, end) = (one_tip.min(other_tip), one_tip.max(other_tip));
        Self { core: &path[start..=end], hooks: [&path[..=start], &path[end..]] }
    }
}

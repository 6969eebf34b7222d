//! The X of two strokes. Each stroke gives two arms, which may curl as handwriting does.

use kurbo::{Point, Vec2};

use super::arms::Arms;
use crate::measure::{Fit, Ideal, Measure};
use crate::path::{self, POINTS, greatest, least};
use crate::reading::Reason;
use crate::stroke::Stroke;

/// How far apart the strokes are at their nearest, over the mean arm. Strokes that cross or touch have 0.
/// A higher limit takes two brackets set back to back.
const MISS: Measure =
    Measure { name: "miss", fine: 0.04, strict: Some(0.28), due: 0.33, reason: Reason::StrokesDontCross };

/// The mean arm over the shortest. An even X has 1, and a T or a V has no bound.
/// A lower limit refuses X's that cross near one end.
const IMBALANCE: Measure =
    Measure { name: "imbalance", fine: 1.2, strict: Some(5.5), due: 7.0, reason: Reason::StrokesDontCross };

/// The longer stroke's span over the shorter's. An even X has 1. A higher limit takes an f or a dagger.
const MISMATCH: Measure =
    Measure { name: "mismatch", fine: 1.1, strict: Some(2.7), due: 3.0, reason: Reason::StrokesUneven };

/// The length of the ink from tip to tip, over that of straight arms. A ruled X has 1.
/// A lower limit refuses a curly x; a higher one takes a barred Z or a dollar sign.
const CURL: Measure =
    Measure { name: "curl", fine: 1.04, strict: Some(1.42), due: 1.45, reason: Reason::StrokesTooBent };

/// The root of the area between the arms and any ink beyond their tips, over the mean arm. A clean X has 0,
/// even with a diagonal gone back over. A lower limit refuses X's where the pen dragged as it lifted.
const HOOK: Measure =
    Measure { name: "hook", fine: 0.2, strict: Some(1.25), due: 1.3, reason: Reason::StrokesTooBent };

/// How crooked one stroke is, as far as the other is a level bar across it. An X has 0, and so has a neat +.
/// A higher limit takes a barred 7, an f or a 4.
const BAR: Measure =
    Measure { name: "bar", fine: 0.0, strict: None, due: 0.15, reason: Reason::StrokesTooBent };

/// A stroke is wholly a bar when it is level, and not at all once it slopes by this many degrees.
const STEEPEST_BAR: f64 = 25.0;

/// How crooked one stroke is, as far as the other is a straight, upright post. An X has 0, and so has a neat +.
/// A higher limit takes a K, a 4 or a dollar sign.
const POST: Measure =
    Measure { name: "post", fine: 0.0, strict: None, due: 0.8, reason: Reason::StrokesTooBent };

/// A line is wholly a post when it is upright, and not at all once it leans by this many degrees.
const MOST_LEAN: f64 = 20.0;

/// A pass from tip to tip spans this share of a stroke that goes over its diagonal again.
const FULL_PASS: f64 = 0.8;

/// How far such a stroke's other passes are from that one at most, as a share of its span.
/// Higher, and a zigzag is a diagonal.
const BESIDE_A_PASS: f64 = 0.13;

/// Measures two strokes as an X.
pub(super) fn fit(first: &Stroke, second: &Stroke) -> Fit {
    let (a, b) = (Diagonal::of(first), Diagonal::of(second));
    let (hub, miss) = path::meeting(a.core, b.core);

    let tips = [a.core[0], a.core[a.core.len() - 1], b.core[0], b.core[b.core.len() - 1]];
    let spans = [tips[0].distance(tips[1]), tips[2].distance(tips[3])];
    let off_arms = |point: Point| least(tips.map(|tip| path::distance_to(&[hub, tip], point)));
    let hooks = a.hooks.into_iter().chain(b.hooks).flat_map(path::segments);
    let hook = hooks.fold(0.0, |area, part| area + off_arms(part.midpoint()) * part.length()).sqrt();

    let arms = Arms::new(hub, tips);
    let reach = arms.reach();
    Fit::new(
        Ideal::Arms { hub, tips },
        arms.measures().into_iter().chain([
            (&MISS, miss / reach),
            (&IMBALANCE, reach / least(arms.lengths())),
            (&MISMATCH, greatest(spans) / least(spans)),
            (&CURL, (path::length(a.core) + path::length(b.core)) / (4.0 * reach)),
            (&HOOK, hook / reach),
            (&BAR, (a.levelness() * b.crookedness()).max(b.levelness() * a.crookedness())),
            (&POST, (uprightness(first) * b.crookedness()).max(uprightness(second) * a.crookedness())),
        ]),
    )
}

/// 1 for an upright line, and 0 for a curve or from a lean of [`MOST_LEAN`].
fn uprightness(stroke: &Stroke) -> f64 {
    let lean = |way: Vec2| way.x.abs().atan2(way.y.abs()).to_degrees();
    stroke.as_line().map_or(0.0, |line| (1.0 - lean(line.p1 - line.p0) / MOST_LEAN).max(0.0))
}

/// A stroke, cut at the two points that are farthest apart. One that only goes to and fro is a single pass.
struct Diagonal<'a> {
    core: &'a [Point],
    hooks: [&'a [Point]; 2],
}

impl<'a> Diagonal<'a> {
    fn of(stroke: &'a Stroke) -> Self {
        let path = &stroke.path;
        let one_tip = path::farthest(path, stroke.centre_of_mass());
        let spans = path.map(|point| point.distance(path[one_tip]));
        let ends = |other_tip: usize| (one_tip.min(other_tip), one_tip.max(other_tip));
        let is_turn =
            |at: usize| spans[at] >= spans[at.saturating_sub(1)].max(spans[(at + 1).min(POINTS - 1)]);
        let span = greatest(spans);
        let turns = (0..POINTS).filter(|&at| is_turn(at) && spans[at] >= FULL_PASS * span);
        let (start, end) = ends(turns.min_by_key(|at| at.abs_diff(one_tip)).unwrap_or(one_tip));
        let pass = &path[start..=end];
        let is_beside = |&point: &Point| path::distance_to(pass, point) < BESIDE_A_PASS * span;
        if pass.len() <= POINTS * 2 / 3 && path.iter().all(is_beside) {
            return Self { core: pass, hooks: [&[], &[]] };
        }
        let (start, end) = ends(path::index_of_max(spans.into_iter()));
        Self { core: &path[start..=end], hooks: [&path[..=start], &path[end..]] }
    }

    /// How much longer its ink is than the way from tip to tip, as a share of that way.
    fn crookedness(&self) -> f64 {
        let length = path::length(self.core) + self.hooks.map(path::length).iter().sum::<f64>();
        length / self.core[0].distance(self.core[self.core.len() - 1]) - 1.0
    }

    /// 1 if its tips are level, and 0 from a slope of [`STEEPEST_BAR`].
    fn levelness(&self) -> f64 {
        let way = self.core[self.core.len() - 1] - self.core[0];
        (1.0 - way.y.abs().atan2(way.x.abs()).to_degrees() / STEEPEST_BAR).max(0.0)
    }
}

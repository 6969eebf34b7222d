//! The X: four arms spread round a hub.

use kurbo::{Line, Point, Vec2};

use crate::measure::{Fit, Measure};
use crate::path::{self, POINTS, Path, clockwise, degrees_between, greatest, index_of_max, least};
use crate::{Reason, Stroke};

const MISS: Measure = Measure { name: "miss", fine: 0.0, limit: 0.25, reason: Reason::StrokesDontCross };
const SHORT_ARM: Measure =
    Measure { name: "shortest arm", fine: 0.6, limit: 0.2, reason: Reason::StrokesDontCross };
const NARROW: Measure =
    Measure { name: "narrowest angle", fine: 50.0, limit: 20.0, reason: Reason::TooNearlyParallel };
const KINK: Measure = Measure { name: "kink", fine: 20.0, limit: 70.0, reason: Reason::StrokesTooBent };
const CURL: Measure = Measure { name: "curl", fine: 0.1, limit: 0.5, reason: Reason::StrokesTooBent };
const DETOUR: Measure = Measure { name: "detour", fine: 1.1, limit: 1.5, reason: Reason::StrokesTooBent };

/// Measures `strokes` as an X; `None` if they have no hub.
pub(super) fn fit(strokes: &[&Stroke]) -> Option<Fit> {
    match strokes {
        [only] => unlifted(&only.path),
        [a, b] => Some(paired(&a.path, &b.path)),
        _ => None,
    }
}

fn paired(a: &[Point], b: &[Point]) -> Fit {
    let nearest = |p: Point| least(b.iter().map(|q| p.distance_squared(*q)));
    let i = index_of_max(a.iter().map(|&p| -nearest(p)));
    let j = index_of_max(b.iter().map(|q| -a[i].distance_squared(*q)));
    let hub = a[i].midpoint(b[j]);
    let arms = [&a[..=i], &a[i..], &b[..=j], &b[j..]];
    let tips = arms.map(|arm| arm[index_of_max(arm.iter().map(|p| p.distance_squared(hub)))]);
    let mut spokes: [Vec2; 4] = tips.map(|tip| tip - hub);
    spokes.sort_by(|a, b| a.angle().total_cmp(&b.angle()));
    let reach = spokes.iter().map(|spoke| spoke.length()).sum::<f64>() / 4.0;
    Fit(vec![
        (&MISS, path::distance_to(b, a[i]).min(path::distance_to(a, b[j])) / reach),
        (&SHORT_ARM, least(spokes.map(Vec2::length)) / reach),
        (&NARROW, least((0..4).map(|k| degrees_between(spokes[k], spokes[(k + 1) % 4])))),
        (&KINK, greatest((0..2).map(|k| degrees_between(spokes[k], -spokes[k + 2])))),
        (&CURL, greatest((0..4).map(|k| path::bow(arms[k], Line::new(hub, tips[k])))) / reach),
        (&DETOUR, (path::length(a) + path::length(b)) / (4.0 * reach)),
    ])
}

fn unlifted(path: &Path) -> Option<Fit> {
    let crosses = |i: usize, j: usize| {
        let (a, b, c, d) = (path[i], path[i + 1], path[j], path[j + 1]);
        (clockwise(a, b, c) > 0.0) != (clockwise(a, b, d) > 0.0)
            && (clockwise(c, d, a) > 0.0) != (clockwise(c, d, b) > 0.0)
    };
    let (i, j) = (POINTS / 4..POINTS - 1)
        .rev()
        .find_map(|span| (0..POINTS - 1 - span).map(|i| (i, i + span)).find(|&(i, j)| crosses(i, j)))?;
    let hub = path[i].midpoint(path[j + 1]);
    let pairs = (i + 1..j).flat_map(|a| (a + 1..=j).map(move |b| (a, b)));
    let area = |&(a, b): &(usize, usize)| clockwise(hub, path[a], path[b]).abs();
    let (a, b) = pairs.max_by(|p, q| area(p).total_cmp(&area(q)))?;
    Some(paired(&path[..=a], &path[b..]))
}

//! The X that is one straight slash, and a stroke that runs at it along the other diagonal.
//!
//! That stroke may stop at the slash, as in a λ, or have a lead-in and a tail, as in joined-up writing.
//! At another angle such ink is a T or a barred Z, so both diagonals must slant.

use kurbo::{Line, Vec2};

use crate::measure::{Fit, Ideal, Measure};
use crate::path::{self, Run};
use crate::reading::Reason;
use crate::stroke::Stroke;

/// How near either diagonal comes to being level or upright, in degrees. A square X has 45, and a T 0.
/// A lower limit takes a K or a 4 that leans.
const SLANT: Measure =
    Measure { name: "slant", fine: 27.0, strict: None, due: 20.0, reason: Reason::StrokesDontCross };

/// How far from its middle the slash is met, in half its length. An X has 0, and a V 1.
/// A higher limit takes an arrow.
const OFF_CENTRE: Measure =
    Measure { name: "off centre", fine: 0.4, strict: None, due: 0.58, reason: Reason::StrokesDontCross };

/// How far the other diagonal stops short of the slash, over the slash's length. A λ has 0.
const MISS: Measure =
    Measure { name: "miss", fine: 0.07, strict: None, due: 0.2, reason: Reason::StrokesDontCross };

/// The slash's length over the other diagonal's. A λ has 2. A higher limit takes a line with a nick.
const STUB: Measure =
    Measure { name: "stub", fine: 2.0, strict: None, due: 3.0, reason: Reason::StrokesUneven };

/// The other diagonal's length over the slash's. A λ has 0.5. A higher limit takes a barred Z.
const OVERREACH: Measure =
    Measure { name: "overreach", fine: 0.8, strict: None, due: 1.1, reason: Reason::StrokesUneven };

/// The length of the lead-in and the tail, over the slash's. A λ has 0. A higher limit takes a $.
const FLOURISH: Measure =
    Measure { name: "flourish", fine: 1.2, strict: None, due: 2.0, reason: Reason::StrokesTooBent };

/// Measures two strokes as an X; `None` unless `slash` is straight and `other` slants the opposite way.
pub(super) fn fit(slash: &Stroke, other: &Stroke) -> Option<Fit> {
    let slash = slash.as_line()?;
    let along = slash.p1 - slash.p0;
    let across = Vec2::new(along.x.signum(), -along.y.signum());
    let run = Run::longest(&other.path, [across, -across]);
    let diagonal = Line::new(other.path[run.start], other.path[run.end]);
    let way = diagonal.p1 - diagonal.p0;
    let hub =
        slash.crossing_point(diagonal).filter(|_| (way.x * way.y > 0.0) != (along.x * along.y > 0.0))?;
    Some(Fit::new(
        Ideal::Arms { hub, tips: [slash.p0, diagonal.p0, slash.p1, diagonal.p1] },
        [
            (&SLANT, slant(along).min(slant(way))),
            (&OFF_CENTRE, 2.0 * hub.distance(slash.midpoint()) / slash.length()),
            (&MISS, path::distance_to(&[diagonal.p0, diagonal.p1], hub) / slash.length()),
            (&STUB, slash.length() / diagonal.length()),
            (&OVERREACH, diagonal.length() / slash.length()),
            (&FLOURISH, (other.length - diagonal.length()) / slash.length()),
        ],
    ))
}

/// The degrees from `way` to level or to upright, whichever is nearer.
fn slant(way: Vec2) -> f64 {
    let (x, y) = (way.x.abs(), way.y.abs());
    x.min(y).atan2(x.max(y)).to_degrees()
}

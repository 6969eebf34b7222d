//! Named measures, and how they add up to a verdict.

use std::f64::consts::TAU;

use kurbo::{Affine, Point, Vec2};

use crate::reading::Reason;

/// How untidy a mark may be.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tolerance {
    /// It must be told from every other glyph, so the strict limits hold.
    Strict,
    /// It lies where the other mark is due. The strict limits hold, and so do the measures that have none.
    OutOfTurn,
    /// It is expected, so each limit is as wide as real marks need.
    Due,
}

/// One way in which ink can fall short of a mark.
///
/// A limit is the value at which this fault alone spoils the mark. It may lie on either side of `fine`.
pub(crate) struct Measure {
    pub name: &'static str,
    /// Values from the perfect shape's to this one are no fault at all.
    pub fine: f64,
    /// The limit for a mark that is not due; `None` for a measure that counts only where a move is due.
    pub strict: Option<f64>,
    /// The limit for a mark that is due.
    pub due: f64,
    pub reason: Reason,
}

impl Measure {
    /// 0 where `value` is fine, 1 at the limit, and infinite where it could not be measured.
    /// `None` if this measure doesn't count under that `tolerance`.
    fn fault(&self, value: f64, tolerance: Tolerance) -> Option<f64> {
        let span = match tolerance {
            Tolerance::Strict => self.strict? - self.fine,
            Tolerance::OutOfTurn => self.strict.unwrap_or(self.due) - self.fine,
            Tolerance::Due => self.due - self.fine,
        };
        Some(if value.is_finite() { ((value - self.fine) / span).max(0.0) } else { f64::INFINITY })
    }
}

/// One measure of some ink, and how it counts against the mark.
#[non_exhaustive]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gauge {
    /// What is measured, in a word or two.
    pub name: &'static str,
    /// The measure's value, which is finite and doesn't depend on the ink's size.
    pub value: f64,
    /// 0 where the value is fine, 1 at the limit in force, and more beyond it.
    pub fault: f64,
    /// What is wrong with the ink if this fault is too great.
    pub reason: Reason,
}

/// The ideal shape that was fitted to some ink.
#[derive(Clone, Copy)]
pub(crate) enum Ideal {
    /// The oval that this map takes to the circle of radius 1 about the origin.
    Oval(Affine),
    Arms {
        hub: Point,
        tips: [Point; 4],
    },
}

impl Ideal {
    /// The shape as runs of points, less any that ink with no area leaves undefined.
    pub fn runs(self) -> Vec<Vec<Point>> {
        const OVAL_SIDES: u8 = 48;
        let mut runs: Vec<Vec<Point>> = match self {
            Self::Oval(to_circle) => {
                let on_circle = |side| Vec2::from_angle(TAU * f64::from(side) / f64::from(OVAL_SIDES));
                vec![(0..=OVAL_SIDES).map(|side| to_circle.inverse() * on_circle(side).to_point()).collect()]
            }
            Self::Arms { hub, tips } => tips.map(|tip| vec![hub, tip]).into(),
        };
        runs.retain(|run| run.iter().all(|point| point.is_finite()));
        runs
    }
}

/// How well some ink fits one mark: a value for each of that mark's measures.
pub(crate) struct Fit {
    pub ideal: Ideal,
    values: Vec<(&'static Measure, f64)>,
}

impl Fit {
    /// Takes at least one measure.
    pub fn new(ideal: Ideal, values: impl IntoIterator<Item = (&'static Measure, f64)>) -> Self {
        Self { ideal, values: values.into_iter().collect() }
    }

    /// The measures that count, including any that could not be taken.
    pub fn gauges(&self, tolerance: Tolerance) -> impl Iterator<Item = Gauge> {
        self.values.iter().filter_map(move |&(measure, value)| {
            Some(Gauge {
                name: measure.name,
                value,
                fault: measure.fault(value, tolerance)?,
                reason: measure.reason,
            })
        })
    }

    /// The faults added like the sides of a right triangle, so that several small ones make a large one.
    /// Up to 1, the ink is the mark.
    pub fn fault(&self, tolerance: Tolerance) -> f64 {
        self.gauges(tolerance).map(|gauge| gauge.fault * gauge.fault).sum::<f64>().sqrt()
    }

    /// The reason for the greatest fault, if no other reason would spoil the mark, so that it is good advice.
    pub fn sole_reason(&self, tolerance: Tolerance) -> Option<Reason> {
        let is_sole =
            |worst: &Reason| self.gauges(tolerance).all(|gauge| gauge.fault <= 1.0 || gauge.reason == *worst);
        worst_reason(self.gauges(tolerance)).filter(is_sole)
    }

    /// The reason for the greatest fault, leaving out a reason that is known to be untrue.
    pub fn reason_other_than(&self, untrue: Reason, tolerance: Tolerance) -> Option<Reason> {
        worst_reason(self.gauges(tolerance).filter(|gauge| gauge.reason != untrue))
    }
}

/// The reason of the first gauge that has the greatest fault.
fn worst_reason(gauges: impl Iterator<Item = Gauge>) -> Option<Reason> {
    gauges.min_by(|a, b| b.fault.total_cmp(&a.fault)).map(|gauge| gauge.reason)
}

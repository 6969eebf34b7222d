//! Named measures, and how they add up to a verdict.

use std::f64::consts::TAU;

use kurbo::{Affine, Point, Vec2};

use crate::Reason;
use crate::path::index_of_max;

/// One way in which ink can fall short of a mark.
pub(crate) struct Measure {
    pub name: &'static str,
    /// Values from the perfect shape's to this one are no fault at all.
    pub fine: f64,
    /// The value at which this fault alone spoils the mark. It may lie on either side of `fine`.
    pub limit: f64,
    pub reason: Reason,
}

impl Measure {
    /// 0 where `value` is fine, 1 at the limit, and infinite where it could not be measured.
    fn fault(&self, value: f64) -> f64 {
        if value.is_finite() {
            ((value - self.fine) / (self.limit - self.fine)).max(0.0)
        } else {
            f64::INFINITY
        }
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
pub(crate) enum Outline {
    /// The oval that this map takes to the circle of radius 1 about the origin.
    Oval(Affine),
    Arms {
        hub: Point,
        tips: [Point; 4],
    },
}

impl Outline {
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
    pub outline: Outline,
    values: Vec<(&'static Measure, f64)>,
}

impl Fit {
    /// Takes at least one measure.
    pub fn new(outline: Outline, values: impl IntoIterator<Item = (&'static Measure, f64)>) -> Self {
        Self { outline, values: values.into_iter().collect() }
    }

    /// The measures that could be taken, when the ink is allowed this much fault.
    pub fn gauges(&self, allowance: f64) -> impl Iterator<Item = Gauge> {
        self.values.iter().filter(|(_, value)| value.is_finite()).map(move |&(measure, value)| Gauge {
            name: measure.name,
            value,
            fault: measure.fault(value) / allowance,
            reason: measure.reason,
        })
    }

    /// The faults added like the sides of a right triangle, so that several small ones make a large one.
    /// Up to 1, the ink is the mark.
    pub fn fault(&self) -> f64 {
        self.faults().map(|fault| fault * fault).sum::<f64>().sqrt()
    }

    /// The reason for the greatest fault, if no other would spoil the mark alone, so that it is good advice.
    pub fn sole_reason(&self) -> Option<Reason> {
        let is_sole = self.faults().filter(|&fault| fault > 1.0).count() <= 1;
        is_sole.then(|| self.values[index_of_max(self.faults())].0.reason)
    }

    /// The reason for the greatest fault, leaving out a reason that is known to be untrue.
    pub fn reason_other_than(&self, untrue: Reason) -> Reason {
        let fault = |&(measure, value): &(&Measure, f64)| {
            if measure.reason == untrue { -1.0 } else { measure.fault(value) }
        };
        self.values[index_of_max(self.values.iter().map(fault))].0.reason
    }

    fn faults(&self) -> impl Iterator<Item = f64> {
        self.values.iter().map(|(measure, value)| measure.fault(*value))
    }
}

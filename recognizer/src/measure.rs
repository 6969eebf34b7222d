//! Named measures, and how they add up to a verdict.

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

/// How well some ink fits one mark: a value for each of that mark's measures.
pub(crate) struct Fit(Vec<(&'static Measure, f64)>);

impl Fit {
    /// Takes at least one measure.
    pub fn new(values: impl IntoIterator<Item = (&'static Measure, f64)>) -> Self {
        Self(values.into_iter().collect())
    }

    pub fn values(&self) -> impl Iterator<Item = (&'static str, f64)> {
        self.0.iter().map(|&(measure, value)| (measure.name, value))
    }

    /// The faults added like the sides of a right triangle, so that several small ones make a large one.
    /// Up to 1, the ink is the mark.
    pub fn fault(&self) -> f64 {
        self.faults().map(|fault| fault * fault).sum::<f64>().sqrt()
    }

    /// The reason for the greatest fault, if no other would spoil the mark alone, so that it is good advice.
    pub fn sole_reason(&self) -> Option<Reason> {
        let is_sole = self.faults().filter(|&fault| fault > 1.0).count() <= 1;
        is_sole.then(|| self.0[index_of_max(self.faults())].0.reason)
    }

    /// The reason for the greatest fault, leaving out a reason that is known to be untrue.
    pub fn reason_other_than(&self, untrue: Reason) -> Reason {
        let fault = |&(measure, value): &(&Measure, f64)| {
            if measure.reason == untrue { -1.0 } else { measure.fault(value) }
        };
        self.0[index_of_max(self.0.iter().map(fault))].0.reason
    }

    fn faults(&self) -> impl Iterator<Item = f64> {
        self.0.iter().map(|(measure, value)| measure.fault(*value))
    }
}

//! Named measures, and how they add up to a verdict.

use crate::Reason;

/// One way in which ink can fall short of a shape.
pub(crate) struct Measure {
    pub name: &'static str,
    /// Values from here to the perfect shape's are no fault at all.
    pub fine: f64,
    /// The value at which this fault alone spoils the shape. It may lie on either side of `fine`.
    pub limit: f64,
    pub reason: Reason,
}

/// Some ink's measures as one shape.
pub(crate) struct Fit(pub Vec<(&'static Measure, f64)>);

impl Measure {
    /// 0 where `value` is fine, 1 at the limit, and infinite where it could not be measured.
    fn fault(&self, value: f64) -> f64 {
        if value.is_nan() { f64::INFINITY } else { ((value - self.fine) / (self.limit - self.fine)).max(0.0) }
    }
}

impl Fit {
    /// The faults added like the sides of a right triangle, so that several small ones count as a large one.
    /// Up to 1, the ink is the shape.
    pub fn fault(&self) -> f64 {
        self.0.iter().map(|(measure, value)| measure.fault(*value).powi(2)).sum::<f64>().sqrt()
    }

    /// The greatest fault.
    pub fn reason(&self) -> Reason {
        let worst = self.0.iter().max_by(|a, b| a.0.fault(a.1).total_cmp(&b.0.fault(b.1)));
        worst.map_or(Reason::NeitherMark, |(measure, _)| measure.reason)
    }
}

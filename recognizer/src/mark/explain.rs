//! Saying why ink was read as it was.

use kurbo::Point;

use super::attempt::{Attempt, attempts};
use super::due::{Due, Mark};
use crate::measure::Gauge;
use crate::stroke::Stroke;

/// How some ink was measured, for showing to a player.
#[non_exhaustive]
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// The mark that the ink is, or is nearest to.
    pub mark: Mark,
    /// Whether the ink is that mark.
    pub is_whole: bool,
    /// The shape that was fitted, as runs of points: an O's oval, or an X's four arms from the hub outward.
    pub outline: Vec<Vec<Point>>,
    /// The measures. The ink is the mark if the squares of their faults add up to 1 or less.
    pub gauges: Vec<Gauge>,
}

/// How [`read_move`](crate::read_move) measured the last of `strokes`; `None` for a dot or an empty slice.
pub fn explain(strokes: &[&Stroke], due: Due) -> Option<Explanation> {
    // Whole marks tie, so that the first one wins, as it does in `read_move`.
    let fault = |attempt: &Attempt| attempt.fault(due).max(1.0);
    let nearest = attempts(strokes, due).min_by(|a, b| fault(a).total_cmp(&fault(b)))?;
    Some(Explanation {
        mark: nearest.mark,
        is_whole: fault(&nearest) <= 1.0,
        outline: nearest.fit.ideal.runs(),
        gauges: nearest
            .fit
            .gauges(due.tolerance(nearest.mark))
            .filter(|gauge| gauge.value.is_finite())
            .collect(),
    })
}

//! Saying why ink was read as it was.

use kurbo::Point;

use super::attempt::{Attempt, attempts};
use super::{Due, Mark, Rooms, crossed};
use crate::measure::Gauge;
use crate::{Reason, Stroke};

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
    let rooms = Rooms::from(due);
    // Whole marks tie, so that the first one wins, as it does in `read_move`.
    let fault = |attempt: &Attempt| attempt.fault(rooms).max(1.0);
    let nearest = attempts(strokes, rooms).min_by(|a, b| fault(a).total_cmp(&fault(b)))?;
    Some(Explanation {
        mark: nearest.mark,
        is_whole: fault(&nearest) <= 1.0,
        outline: nearest.fit.outline.runs(),
        gauges: nearest.fit.gauges(rooms.of(nearest.mark)).filter(|gauge| gauge.value.is_finite()).collect(),
    })
}

/// The named measures behind [`read_mark`](crate::read_mark)'s verdict: those of the mark that the ink is,
/// or is nearest to.
///
/// There are at most eight, and each is finite. There are none for a dot or an empty slice.
pub fn measures(strokes: &[&Stroke]) -> Vec<(&'static str, f64)> {
    let gauges = explain(strokes, Due::Neither).map_or_else(Vec::new, |explanation| explanation.gauges);
    gauges.iter().map(|gauge| (gauge.name, gauge.value)).collect()
}

/// What is wrong with the last of `strokes`, when every attempt has failed.
pub(super) fn reason(strokes: &[&Stroke], tried: &[Attempt], rooms: Rooms) -> Reason {
    let last = strokes[strokes.len() - 1];
    let is_straight =
        |attempt: &&Attempt| attempt.group.iter().all(|&index| strokes[index].as_line().is_some());
    if let Some(pair) = tried.iter().filter(is_straight).find(|attempt| attempt.group.len() == 2) {
        let cross = crossed::fit(strokes[pair.group[0]], last);
        return cross
            .reason_other_than(Reason::StrokesTooBent, rooms.of(Mark::X))
            .unwrap_or(Reason::StrokesDontCross);
    }
    let curved = tried.iter().filter(|attempt| !is_straight(attempt));
    let nearest = curved.min_by(|a, b| a.fault(rooms).total_cmp(&b.fault(rooms)));
    nearest.and_then(|attempt| attempt.fit.sole_reason(rooms.of(attempt.mark))).unwrap_or(match last.passes {
        0 => Reason::OnlyADot,
        _ if last.as_line().is_some() => Reason::LoneLine,
        1 | 2 => Reason::StrokesTooBent,
        _ => Reason::TooManyBends,
    })
}

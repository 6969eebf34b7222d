//! What is wrong with ink that is no mark, and whether more ink could mend it.

use super::attempt::{Attempt, ends_in_a_dot};
use super::crossed;
use super::due::{Due, Mark, PlacedMark};
use crate::passes;
use crate::reading::{Reading, Reason};
use crate::stroke::Stroke;

/// The longest that a curly diagonal gets, over its size. A straight one has 1, and a circle 2.2.
/// Longer ink is refused without waiting, unless it is an open loop.
const MAX_DIAGONAL_LENGTH: f64 = 2.1;

/// Whether ink that is no mark may yet become one, and what is wrong with it.
pub(super) fn refuse(strokes: &[&Stroke], tried: &[Attempt], due: Due) -> Reading<PlacedMark> {
    // Ink waits, or gets advice, for the same fault whichever mark is due.
    let due = if due.is_a_move() { Due::Either } else { due };
    let Some(last) = strokes.last() else { return Reading::Refused(Reason::OnlyADot) };
    if ends_in_a_dot(strokes, due) {
        return Reading::Partial(Reason::OnlyADot);
    }
    if last.passes >= passes::IN_A_SCRIBBLE {
        return Reading::Refused(Reason::Scribble);
    }
    let reason = reason(strokes, tried, due);
    let may_be_a_diagonal = last.as_line().is_some() || last.length <= MAX_DIAGONAL_LENGTH * last.size();
    if may_be_a_diagonal || reason == Reason::LoopTooOpen {
        Reading::Partial(reason)
    } else {
        Reading::Refused(reason)
    }
}

/// What is wrong with the last of `strokes`, when every attempt has failed.
fn reason(strokes: &[&Stroke], tried: &[Attempt], due: Due) -> Reason {
    let last = strokes[strokes.len() - 1];
    let is_straight =
        |attempt: &&Attempt| attempt.group.iter().all(|&index| strokes[index].as_line().is_some());
    if let Some(pair) = tried.iter().filter(is_straight).find(|attempt| attempt.group.len() == 2) {
        let cross = crossed::fit(strokes[pair.group[0]], last);
        return cross
            .reason_other_than(Reason::StrokesTooBent, due.tolerance(Mark::X))
            .unwrap_or(Reason::StrokesDontCross);
    }
    let curved = tried.iter().filter(|attempt| !is_straight(attempt));
    let nearest = curved.min_by(|a, b| a.fault(due).total_cmp(&b.fault(due)));
    nearest.and_then(|attempt| attempt.fit.sole_reason(due.tolerance(attempt.mark))).unwrap_or(
        match last.passes {
            0 => Reason::OnlyADot,
            _ if last.as_line().is_some() => Reason::LoneLine,
            1 | 2 => Reason::StrokesTooBent,
            _ => Reason::TooManyBends,
        },
    )
}

//! The answer to "why?": what was ruled on the latest ink, and how the recognizer measured it.

use std::rc::Rc;

use ink_recognizer::{Due, Explanation, explain};

use super::reading::{as_played, as_recognized, due_in};
use super::{cells, places};
use crate::game::Mark;
use crate::ink::{Hand, Ink, Stroke};
use crate::sheet::{InkState, Remark, Ruling, Sheet};

pub struct Explained<'a> {
    pub ink: Vec<Rc<Stroke>>,
    /// Why it is no move, unless it is one.
    pub fault: Option<&'a Remark>,
    /// The mark that it is nearest to, and its measures. A dot has none.
    pub measured: Option<(Mark, Explanation)>,
}

/// The mark that a ruling's ink is nearest to, and its measures, on the sheet as it was just before.
pub fn measure(before: &Sheet, ruling: &Ruling) -> Option<(Mark, Explanation)> {
    let ink = Vec::from_iter(ruling.strokes.iter().filter_map(|&id| Some(before.stroke(id)?.0.clone())));
    let due = places::open_at(before, ink.centre()).map_or(Due::Neither, |it| cells::due_at(it, ruling.hand));
    explain(&ink.shapes(), due).map(|it| (as_played(it.mark), it))
}

/// The ink that a hand was last told about, or else the last move in the game in play.
pub fn explain_latest(sheet: &Sheet, hand: Hand) -> Option<Explained<'_>> {
    let unsettled = sheet.unsettled(hand);
    let unplayed = sheet.remarks(hand).find_map(|remark| match remark.ink_state()? {
        InkState::Part => Some((unsettled.part(), remark)),
        InkState::Refused { .. } => Some((unsettled.refusals().pop()?.ink, remark)),
        _ => None,
    });
    let (ink, due, fault) = match (unplayed, sheet.round()?.moves.as_slice()) {
        (Some((ink, remark)), _) => (ink, due_in(remark.game), Some(remark)),
        (None, [opening]) => (opening.ink.clone(), Due::Either, None),
        (None, [.., last]) => (last.ink.clone(), Due::Only(as_recognized(last.mark)), None),
        (None, []) => return None,
    };
    let measured = explain(&ink.shapes(), due).map(|it| (as_played(it.mark), it));
    Some(Explained { ink, fault, measured })
}

//! What an eraser rubs out: the notes whose ink it touches, and the latest mark. A guest's spares what is
//! not their own.

use std::rc::Rc;

use super::call::{Call, followed_by};
use super::rights;
use crate::ink::{Rub, Stroke};
use crate::sheet::{Advice, InkState, MOST_NAMED, Move, Sheet, Verdict};

pub(super) fn rule(sheet: &Sheet, eraser: &Rc<Stroke>) -> Call {
    let mut rub = Rub::along(eraser);
    let mut rubbed = sheet.unsettled(eraser.hand).fleeting(eraser.start());
    rubbed.retain(|stroke| rub.touches(stroke));

    // Rubbing out a mistake that lies on the latest mark spares the mark.
    let mut touches_any = |moves: &[Rc<Move>]| {
        rubbed.is_empty() && moves.iter().flat_map(|played| &played.ink).any(|stroke| rub.touches(stroke))
    };
    let verdict = if !touches_any(sheet.latest_moves()) {
        let touches_older = sheet.round().is_some_and(|round| touches_any(&round.moves));
        Verdict::Cleared { advice: touches_older.then_some(Advice::OnlyLatestMark) }
    } else if rights::may_take_back(sheet, eraser.hand) {
        Verdict::TakeBack
    } else {
        Verdict::Cleared { advice: Some(Advice::OthersInk) }
    };

    let is_erasable = |state: InkState| {
        state.is_note() || (matches!(state, InkState::Strike(_) | InkState::Claim(_)) && sheet.lasts(state))
    };
    let own = sheet.strokes().iter().rev().filter(|(stroke, _)| eraser.hand.may_remove(stroke.hand));
    let notes = own.filter(|(note, state)| is_erasable(*state) && rub.touches(note));
    rubbed.extend(notes.map(|(note, _)| note.clone()).take(MOST_NAMED - 1 - rubbed.len()));
    Call::on(&followed_by(&rubbed, eraser), verdict)
}

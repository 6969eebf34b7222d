//! What a hand may do where there are guests. A taken seat's marks are its guest's alone, and a guest takes
//! nothing from anyone else.

use super::call::Call;
use crate::ink::{Hand, StrokeId};
use crate::sheet::{Advice, By, Input, Move, Refusal, Sheet, Verdict};

/// The call itself if the hand has the right to it, and otherwise what is ruled in its place.
pub(super) fn within(sheet: &Sheet, hand: Hand, call: Call) -> Call {
    let refused = |kind, advice, on| Verdict::Refused { kind, advice, on };
    match call.verdict {
        Verdict::Move { board, mark, .. } if !sheet.may_play(hand, Some(board), mark) => {
            let on = (sheet.in_play() != Some(board)).then_some(board);
            Call {
                verdict: refused(Refusal::WrongTurn, Advice::OthersMark(mark), on),
                is_unsure: false,
                ..call
            }
        }
        Verdict::TakeBack if !may_take_back(sheet, hand) => {
            Call { verdict: refused(Refusal::Occupied, Advice::OthersInk, None), ..call }
        }
        _ if call.withdraws.iter().all(|&stroke| may_withdraw(sheet, hand, stroke, &call.verdict)) => call,
        _ => match sheet.unsettled(hand).next_input() {
            Some(Input::Stroke(stroke)) => Call::on_one(stroke, Verdict::Note),
            _ => Call { verdict: Verdict::Note, withdraws: Vec::new(), ..call },
        },
    }
}

/// Whether a hand may scratch or rub out the latest mark.
pub(super) fn may_take_back(sheet: &Sheet, hand: Hand) -> bool {
    sheet.latest_moves().iter().all(|played| hand.may_remove(played.hand()))
}

/// A move goes with all that came after it. Of those, only the computer's are nobody's loss. Another's
/// board goes only to become part of a larger one.
fn may_withdraw(sheet: &Sheet, hand: Hand, stroke: StrokeId, instead: &Verdict) -> bool {
    let Some((stroke, state)) = sheet.stroke(stroke) else { return true };
    let Some(name) = state.move_name() else {
        return hand.may_remove(stroke.hand) || matches!(instead, Verdict::Board { .. });
    };
    let is_spared = |played: &Move| played.record < name.record || played.by == By::Computer;
    let mut moves = sheet.rounds().get(name.board).into_iter().flat_map(|round| &round.moves);
    moves.all(|played| is_spared(played) || hand.may_remove(played.hand()))
}

//! What the coach says. It calls a game lost by a move only where that is proved.

use crate::game::coach::{Blame, Blunder, Hint, Purpose};
use crate::game::{Mark, Opponent};
use crate::sheet::{Player, Round, Sheet};
use crate::ui::language::{Phrase, phrase};
use crate::ui::situation::Coaching;

/// After so many wins running, the ending offers the next level.
const STREAK: u32 = 3;

pub fn said(coaching: Coaching<'_>, sheet: &Sheet) -> Phrase {
    match coaching {
        Coaching::Thinking => phrase!("coach-looking"),
        Coaching::Hint(hint) => of_hint(hint, sheet.game().mover()),
        Coaching::Blunder(blunder) => of_blunder(blunder),
        Coaching::NoBlunder => phrase!("coach-no-blunder"),
    }
}

/// The level to offer a player who has just won several games running, and the words of that ending.
pub fn promotion(sheet: &Sheet) -> Option<(Opponent, Phrase)> {
    let opponent = sheet.players().opponent;
    let has_won =
        sheet.round().and_then(Round::winner) == Some(Player::One) && sheet.lineup().opponent == opponent;
    let wins = sheet.score()[opponent].streak;
    Some((opponent.next_level().filter(|_| has_won && wins >= STREAK)?, phrase!("ending-streak", wins)))
}

fn of_hint(hint: Hint, mover: Mark) -> Phrase {
    let key = match hint.purpose {
        None => "coach-looks-good",
        Some(Purpose::Wins) => "coach-wins",
        Some(Purpose::TwoThreats) => "coach-two-threats",
        Some(Purpose::Blocks) => "coach-blocks",
        Some(Purpose::WinsSmallBoard) => "coach-wins-small-board",
        Some(Purpose::SavesSmallBoard) => "coach-saves-small-board",
        Some(Purpose::StopsTwoThreats) => "coach-stops-two-threats",
        Some(Purpose::ForcesWin) => "coach-forces-win",
        Some(Purpose::HoldsOut) => "coach-holds-out",
    };
    phrase!(key, mark = mover.other())
}

fn of_blunder(blunder: &Blunder) -> Phrase {
    let allowed = match (blunder.purpose, blunder.blame) {
        _ if blunder.sequel.len() > 1 => "allowed-numbered-win",
        (Some(Purpose::Wins), _) => "allowed-win",
        (Some(Purpose::TwoThreats), _) => "allowed-two-threats",
        (_, Blame::LostTheGame | Blame::AllowedForcedWin) => "allowed-forced-win",
        (Some(Purpose::WinsSmallBoard), _) => "allowed-small-board",
        (_, Blame::LookedWorse) => "allowed-upper-hand",
    };
    let key = if blunder.blame == Blame::LostTheGame { "coach-lost-the-game" } else { "coach-looked-worse" };
    phrase!(key, allowed = phrase!(allowed, mark = blunder.played.0.other()))
}

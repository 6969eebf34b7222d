//! What the coach says. It calls a game lost by a move only where that is proved.

use super::commentary::{self, Announcement};
use crate::game::coach::{Blame, Blunder, Hint, Purpose};
use crate::game::{Mark, Opponent};
use crate::sheet::{Player, Round, Sheet};
use crate::ui::situation::{Coaching, Situation};
use crate::ui::widgets::WidgetId;

/// After so many wins running, the ending offers the next level.
const STREAK: u32 = 3;

pub fn said(coaching: Coaching<'_>, sheet: &Sheet) -> String {
    match coaching {
        Coaching::Thinking => "The coach is looking…".to_owned(),
        Coaching::Hint(hint) => of_hint(hint, sheet.game().mover()),
        Coaching::Blunder(blunder) => of_blunder(blunder),
        Coaching::NoBlunder => "The coach found no move that would have saved this game.".to_owned(),
    }
}

/// For a screen reader, with the cells that the paper shows.
pub fn announcement(situation: &Situation<'_>) -> Option<Announcement> {
    let (coaching, sheet) = (situation.coaching.filter(|_| situation.notice.is_none())?, situation.sheet);
    let (said, name) =
        (said(coaching, sheet), |cell| commentary::cell_name(cell, sheet.game()).to_lowercase());
    let text = match coaching {
        Coaching::Hint(hint) => format!("{said} It is {}.", name(hint.cell)),
        Coaching::Blunder(&Blunder { played, better, ref sequel, .. }) => {
            let sequel =
                Vec::from_iter(sequel.iter().map(|&(mark, cell)| format!("{mark} in {}", name(cell))));
            let (ringed, better) = (name(played.1), name(better));
            format!(
                "{said} The ringed move is {ringed}. Then came {}. The starred square is {better}.",
                sequel.join("; ")
            )
        }
        Coaching::Thinking | Coaching::NoBlunder => said,
    };
    Some(Announcement { id: WidgetId::of(("coaching", &text)), text })
}

/// The level to offer a player who has just won several games running, and the words of that ending.
pub fn promotion(sheet: &Sheet) -> Option<(Opponent, String)> {
    let opponent = sheet.players().opponent;
    let has_won =
        sheet.round().and_then(Round::winner) == Some(Player::One) && sheet.lineup().opponent == opponent;
    let streak = sheet.score()[opponent].streak;
    Some((opponent.next_level().filter(|_| has_won && streak >= STREAK)?, format!("{streak} wins running!")))
}

fn of_hint(hint: Hint, mover: Mark) -> String {
    let other = mover.other();
    let reason = match hint.purpose {
        None => "looks good".to_owned(),
        Some(Purpose::Wins) => "wins".to_owned(),
        Some(Purpose::TwoThreats) => "makes two threats at once".to_owned(),
        Some(Purpose::Blocks) => format!("blocks {other}"),
        Some(Purpose::WinsSmallBoard) => "wins a small board".to_owned(),
        Some(Purpose::SavesSmallBoard) => format!("blocks {other} in a small board"),
        Some(Purpose::StopsTwoThreats) => format!("stops {other} making two threats there"),
        Some(Purpose::ForcesWin) => "leads to a sure win".to_owned(),
        Some(Purpose::HoldsOut) => format!("is the best try, but {other} can force a win"),
    };
    format!("The starred square {reason}.")
}

fn of_blunder(blunder: &Blunder) -> String {
    let winner = blunder.played.0.other();
    let allowed = match (blunder.purpose, blunder.blame) {
        _ if blunder.sequel.len() > 1 => format!("let {winner} force a win, as numbered"),
        (Some(Purpose::Wins), _) => format!("let {winner} win"),
        (Some(Purpose::TwoThreats), _) => format!("let {winner} make two threats at once"),
        (_, Blame::LostTheGame | Blame::AllowedForcedWin) => {
            format!("let {winner} force a win, from the faint {winner} to the shaded line")
        }
        (Some(Purpose::WinsSmallBoard), _) => format!("let {winner} win a small board"),
        (_, Blame::LookedWorse) => format!("gave {winner} the upper hand, it seems"),
    };
    match blunder.blame {
        Blame::LostTheGame => {
            format!("The ringed move lost the game: it {allowed}. The starred square was safe.")
        }
        _ => format!("The ringed move {allowed}. The starred square looked better."),
    }
}

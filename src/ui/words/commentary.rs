//! What is said of the game: beside the status, at its end, in the pad and to a screen reader.

use super::PLACES;
use crate::game::ultimate::small_board_of;
use crate::game::{Cell, Game, Opponent, Outcome, Rules, Size};
use crate::ink::Tool;
use crate::sheet::{By, Seat, Sheet};
use crate::ui::situation::Situation;
use crate::ui::widgets::{Chip, WidgetId};

/// What a screen reader is to say. It says it once, when the id changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Announcement {
    pub id: WidgetId,
    pub text: String,
}

/// The strongest opponent is called perfect only where that is proved.
pub fn opponent_name(opponent: Opponent, size: Size) -> &'static str {
    match opponent {
        Opponent::Human => "A friend",
        Opponent::Easy => "Easy",
        Opponent::Classic => "Classic",
        Opponent::Clever => "Clever",
        Opponent::Perfect if opponent.is_unbeatable_on(size) => "Perfect",
        Opponent::Perfect => "Hard",
    }
}

pub fn opponent_in_a_sentence(opponent: Opponent, size: Size) -> &'static str {
    if opponent.is_computer() { opponent_name(opponent, size) } else { "a friend" }
}

/// The two players' scores, and the ties between them.
pub fn scores(sheet: &Sheet) -> ([Chip; 2], u32) {
    let opponent = sheet.players().opponent;
    let chips = sheet.seats().map(|Seat { player, mark, name, wins, taken_by }| {
        let name = match name.filter(|name| !name.text.is_empty()) {
            _ if taken_by.is_computer() => opponent_name(taken_by, sheet.game().size()).to_owned(),
            Some(name) => name.text.clone(),
            None if opponent.is_computer() => "You".to_owned(),
            None => format!("Player {}", player.number()),
        };
        let won = sheet
            .round()
            .filter(|round| round.winner() == Some(player) && sheet.lineup().opponent == opponent);
        Chip {
            mark,
            name,
            wins,
            won_at: won.filter(|_| wins > 0).and_then(|round| Some(round.moves.last()?.at)),
        }
    });
    (chips, sheet.score()[opponent].ties)
}

/// How many in a row win, while that may be news: on a larger board, or on one that can still grow.
pub fn rule(sheet: &Sheet) -> Option<String> {
    let (round, game) = (sheet.round()?, sheet.game());
    let is_news = !game.is_over() && (round.may_grow() || game.emptied() != Game::default());
    is_news.then(|| super::rule(game.rules()))
}

/// The few words that follow the status.
pub fn prompt(situation: &Situation<'_>) -> Option<String> {
    let sheet = situation.sheet;
    if let Some(watching) = situation.watching {
        return Some(format!("game {} of {}", watching.game + 1, watching.games.max(1)));
    }
    let words = match sheet.round()?.game().due() {
        _ if !situation.is_live() => format!("back at move {}", sheet.round()?.moves.len()),
        _ if sheet.game().is_over() => return None,
        _ if rule(sheet).is_some() => return rule(sheet),
        _ if sheet.is_computers_turn() => "thinking…".to_owned(),
        Some(due) => format!("draw an {due}"),
        None if sheet.score()[sheet.players().opponent].first_mark.is_some() => {
            format!("draw an {}", sheet.game().mover())
        }
        None => "draw an O or an X".to_owned(),
    };
    Some(words)
}

/// The other way to begin on a blank sheet. A pen's tap is no click, so it isn't invited.
pub fn invitation(situation: &Situation<'_>) -> Option<&'static str> {
    let is_blank = situation.sheet.shows_faint_board() && situation.sheet.ink().next().is_none();
    (is_blank && situation.watching.is_none()).then_some(match situation.tool {
        Tool::Pen | Tool::Eraser => "or just draw an O in a square",
        Tool::Finger => "or just tap a square",
        Tool::Mouse | Tool::App => "or just click a square",
    })
}

/// Names the winner, once the game in play is over.
pub fn ending(sheet: &Sheet) -> Option<String> {
    let lineup = sheet.lineup();
    Some(match sheet.game().outcome() {
        Outcome::Playing => return None,
        Outcome::Tie => "It's a tie!".to_owned(),
        Outcome::Won { mark, .. } if !lineup.opponent.is_computer() => format!("{mark} wins!"),
        Outcome::Won { mark, .. } if mark == lineup.first_mark => "You won!".to_owned(),
        Outcome::Won { .. } => "The computer won!".to_owned(),
    })
}

/// A sheet's score, as the pad lists it.
pub fn summary(sheet: &Sheet) -> String {
    let ([first, second], ties) = scores(sheet);
    let score = match sheet.players().opponent {
        // Beside a number, the letter O would be taken for a zero.
        Opponent::Human => format!("Score {} to {}", first.wins, second.wins),
        _ => format!("You {}, {} {}", first.wins, second.name, second.wins),
    };
    match ties {
        _ if sheet.rounds().is_empty() => "No game".to_owned(),
        0 if first.wins == 0 && second.wins == 0 => "Unfinished".to_owned(),
        0 => score,
        1 => format!("{score}, 1 tie"),
        _ => format!("{score}, {ties} ties"),
    }
}

pub fn cell_name(cell: Cell, game: Game) -> String {
    let ((small, within), columns) = (small_board_of(cell), game.size().columns());
    match game.rules() {
        Rules::Ultimate => format!("The {} square of the {} board", PLACES[within], PLACES[small]),
        _ => format!("Row {}, column {}", cell / columns + 1, cell % columns + 1),
    }
}

/// The latest thing that happened, in full.
pub fn announcement(situation: &Situation<'_>) -> Announcement {
    let (text, at) = match (situation.notice, situation.remark()) {
        (Some(notice), _) => (notice.text.clone(), None),
        (None, Some(remark)) => (super::advice(remark), Some(remark.at)),
        (None, None) => (position(situation), None),
    };
    Announcement { id: WidgetId::of(("announcement", &text, at)), text }
}

/// The last move, or the new board, and how the game stands.
fn position(situation: &Situation<'_>) -> String {
    let (sheet, size) = (situation.sheet, situation.sheet.game().size());
    let last = sheet.round().map(|round| match round.moves.last() {
        Some(played) => {
            let who = if played.by == By::Computer { "The computer played " } else { "" };
            format!("{who}{} in {}.", played.mark, cell_name(played.cell, sheet.game()).to_lowercase())
        }
        None => format!(
            "A board of {} by {}. {}.",
            size.rows(),
            size.columns(),
            super::rule(sheet.game().rules())
        ),
    });
    let winner = ending(sheet).filter(|_| sheet.lineup().opponent.is_computer());
    let claim = sheet.round().and_then(|round| {
        round.claims().find(|(_, won)| Some(won.cell) == round.moves.last().map(|it| it.cell))
    });
    let claim = claim.map(|(small, won)| format!("{} wins the {} board.", won.mark, PLACES[small]));
    let named = sheet.game().named_small_board().map(|small| format!("Play in the {} board.", PLACES[small]));
    let sentences =
        Vec::from_iter([last, claim, Some(situation.status.clone()), named, winner].into_iter().flatten());
    sentences.join(" ")
}

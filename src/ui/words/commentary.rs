//! What is said of the game: beside the status, at its end, in the pad and to a screen reader.

use crate::game::{Cell, Mark, Opponent, Outcome, Size};
use crate::ink::Tool;
use crate::sheet::{By, Sheet};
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
        Opponent::Perfect if opponent.is_unbeatable_on(size) => "Perfect",
        Opponent::Perfect => "Hard",
    }
}

/// The two players' scores, and the ties between them.
pub fn scores(sheet: &Sheet) -> ([Chip; 2], u32) {
    let (game, score, players) = (sheet.game(), sheet.score(), sheet.players());
    let chip = |mark: Mark, name, wins| {
        let has_won = matches!(game.outcome(), Outcome::Won { mark: winner, .. } if winner == mark);
        let last = sheet.board().and_then(|board| board.moves.last());
        Chip { mark, name, wins, won_at: last.filter(|_| has_won && wins > 0).map(|played| played.at) }
    };
    if players.opponent == Opponent::Human {
        let name = |mark| if game.player_of(mark) == 1 { "Player 1" } else { "Player 2" };
        return ([chip(Mark::O, name(Mark::O), score.o), chip(Mark::X, name(Mark::X), score.x)], score.ties);
    }
    let its = sheet.computers_mark().unwrap_or(if players.computer_starts { Mark::O } else { Mark::X });
    let name = opponent_name(players.opponent, game.size());
    ([chip(its.other(), "You", score.you), chip(its, name, score.computer)], score.computer_ties)
}

/// How many in a row win, while that may be news: on a larger board, or on one that can still grow.
pub fn rule(sheet: &Sheet) -> Option<String> {
    let (board, game) = (sheet.board()?, sheet.game());
    let may_grow = board.moves.is_empty() && !board.is_ready_made();
    let is_news = !game.is_over() && (may_grow || game.size() != Size::default());
    is_news.then(|| format!("{} in a row wins", game.size().run()))
}

/// The few words that follow the status.
pub fn prompt(situation: &Situation<'_>) -> Option<String> {
    let sheet = situation.sheet;
    if let Some(watching) = situation.watching {
        return Some(format!("game {} of {}", watching.game + 1, watching.games.max(1)));
    }
    let words = match sheet.board()?.game().due() {
        _ if sheet.game().is_over() => return None,
        _ if rule(sheet).is_some() => return rule(sheet),
        _ if sheet.is_computers_turn() => "thinking…".to_owned(),
        Some(due) => format!("draw an {due}"),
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

/// Names the winner, once the game in play is over. Two people are told apart by their marks, since
/// "Player 1" is whoever began.
pub fn ending(sheet: &Sheet) -> Option<String> {
    match (sheet.game().outcome(), sheet.computers_mark()) {
        (Outcome::Playing, _) => None,
        (Outcome::Tie, _) => Some("It's a tie!".to_owned()),
        (Outcome::Won { mark, .. }, None) => Some(format!("{mark} wins!")),
        (Outcome::Won { mark, .. }, Some(its)) if mark == its => Some("The computer won!".to_owned()),
        (Outcome::Won { .. }, Some(_)) => Some("You won!".to_owned()),
    }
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
        _ if sheet.boards().is_empty() => "No game".to_owned(),
        0 if first.wins == 0 && second.wins == 0 => "Unfinished".to_owned(),
        0 => score,
        1 => format!("{score}, 1 tie"),
        _ => format!("{score}, {ties} ties"),
    }
}

pub fn cell_name(cell: Cell, size: Size) -> String {
    format!("Row {}, column {}", cell / size.columns() + 1, cell % size.columns() + 1)
}

/// The latest thing that happened, in full.
pub fn announcement(situation: &Situation<'_>) -> Announcement {
    let (text, at) = match (situation.notice, &situation.feedback) {
        (Some(notice), _) => (notice.text.clone(), 0),
        (None, Some(feedback)) => (feedback.text.clone(), feedback.at),
        (None, None) => (position(situation), 0),
    };
    Announcement { id: WidgetId::of(("announcement", &text, at)), text }
}

/// The last move, or the new board, and how the game stands.
fn position(situation: &Situation<'_>) -> String {
    let (sheet, size) = (situation.sheet, situation.sheet.game().size());
    let last = sheet.board().map(|board| match board.moves.last() {
        Some(played) => {
            let who = if played.by == By::Computer { "The computer played " } else { "" };
            format!("{who}{} in {}.", played.mark, cell_name(played.cell, size).to_lowercase())
        }
        None => format!("A board of {} by {}. {} in a row wins.", size.rows(), size.columns(), size.run()),
    });
    let winner = ending(sheet).filter(|_| sheet.computers_mark().is_some());
    let sentences: Vec<String> = last.into_iter().chain([situation.status.clone()]).chain(winner).collect();
    sentences.join(" ")
}

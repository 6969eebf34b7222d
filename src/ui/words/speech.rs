//! What only a screen reader is told: the cells, and what has just happened.

use super::{coaching, commentary, place};
use crate::game::coach::Blunder;
use crate::game::ultimate::small_board_of;
use crate::game::{Cell, Game, Outcome, Rules};
use crate::sheet::{By, Round, Sheet};
use crate::ui::language::{Language, Phrase, phrase, spoken};
use crate::ui::situation::{Coaching, Situation};
use crate::ui::widgets::WidgetId;

/// What a screen reader is to say. It says it once, when the id changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Announcement {
    pub id: WidgetId,
    pub text: String,
}

/// A cell's name, and what is in it.
pub fn cell_label(cell: Cell, game: Game, is_allowed: bool, language: Language) -> String {
    let content = match (game.mark_in(cell), game.outcome()) {
        (Some(mark), Outcome::Won { line, .. }) if line.cells().any(|it| it == cell) => {
            phrase!("cell-winning", mark)
        }
        (Some(mark), _) => phrase!("cell-marked", mark),
        (None, Outcome::Playing) if !is_allowed => phrase!("cell-not-in-play"),
        (None, _) => phrase!("cell-empty"),
    };
    let label = language.say(content.with("cell", cell_name(cell, game)));
    let mut letters = label.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The latest thing that happened, in full.
pub fn announcement(situation: &Situation<'_>) -> Announcement {
    let (phrase, at) = match (situation.notice, situation.coaching, situation.remark()) {
        (Some(notice), ..) => (notice.text.clone(), None),
        (_, Some(coaching), _) => (of_coach(coaching, situation), None),
        (.., Some(remark)) => (super::advice(remark), Some(remark.at)),
        _ => (position(situation.sheet), None),
    };
    let text = spoken(&situation.say(phrase));
    Announcement { id: WidgetId::of(("announcement", &text, at)), text }
}

fn cell_name(cell: Cell, game: Game) -> Phrase {
    let ((small, within), columns) = (small_board_of(cell), game.size().columns());
    match game.rules() {
        Rules::Ultimate => phrase!("cell-of-ultimate", square = place(within), board = place(small)),
        _ => phrase!("cell-of-grid", row = cell / columns + 1, column = cell % columns + 1),
    }
}

/// What the coach says, and the cells that the paper shows.
fn of_coach(coaching: Coaching<'_>, situation: &Situation<'_>) -> Phrase {
    let (said, name) =
        (coaching::said(coaching, situation.sheet), |cell| cell_name(cell, situation.sheet.game()));
    match coaching {
        Coaching::Hint(hint) => said.then(phrase!("spoken-hint", cell = name(hint.cell))),
        Coaching::Blunder(Blunder { played, better, sequel, .. }) => {
            let sequel =
                sequel.iter().map(|&(mark, it)| situation.say(phrase!("spoken-mark", mark, cell = name(it))));
            let sequel = Vec::from_iter(sequel).join("; ");
            said.then(phrase!("spoken-blunder", ringed = name(played.1), sequel, starred = name(*better)))
        }
        Coaching::Thinking | Coaching::NoBlunder => said,
    }
}

/// The last move, or the new board, and how the game stands.
fn position(sheet: &Sheet) -> Phrase {
    let (game, size) = (sheet.game(), sheet.game().size());
    let last = sheet.round().and_then(|round| round.moves.last());
    let news = sheet.round().map(|_| match last {
        Some(played) => {
            let key = if played.by == By::Computer { "spoken-reply" } else { "spoken-move" };
            phrase!(key, mark = played.mark, cell = cell_name(played.cell, game))
        }
        None => {
            phrase!(
                "spoken-board",
                rows = size.rows(),
                columns = size.columns(),
                rule = super::rule(game.rules())
            )
        }
    });
    let mut claims = sheet.round().into_iter().flat_map(Round::claims);
    let claim = claims.find(|(_, won)| Some(won.cell) == last.map(|it| it.cell));
    let is_named = sheet.lineup().opponent.is_computer()
        || sheet.seats().iter().any(|seat| commentary::typed_name(seat).is_some());
    let sentences = [
        news,
        claim.map(|(small, won)| phrase!("spoken-claim", mark = won.mark, board = place(small))),
        Some(super::status(sheet)),
        game.named_small_board().map(|small| phrase!("spoken-next-board", board = place(small))),
        commentary::ending(sheet, |_| true).filter(|_| is_named),
    ];
    sentences.into_iter().flatten().reduce(Phrase::then).expect("there is always a status")
}

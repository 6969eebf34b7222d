//! What must hold of any file at all.

use crate::export;
use crate::game::Game;
use crate::play::replay::{self, Rulings};
use crate::sheet::{Board, Sheet};
use crate::ui::Format;

/// Does with a file's bytes all that `replay --check` and `export` do, short of painting. It panics
/// if the recording that it writes doesn't open to the very same sheets, or the InkML to the games that show.
pub fn open_and_export(bytes: &[u8]) {
    let Ok(opened) = replay::to_the_end("", bytes, Rulings::Checked) else { return };
    // Ink that version 1 was still holding when it stopped is for today's referee to rule on.
    let holds_ink = opened.pile.sheets().iter().any(|sheet| !sheet.pending().unread.is_empty());
    if let Ok(recording) = export::render_all(Format::Recording, &opened.pile) {
        let again = replay::replay(&recording, Rulings::Trusted).expect("what we write opens");
        let is_same =
            again.pile.sheets().iter().map(Sheet::log).eq(opened.pile.sheets().iter().map(Sheet::log));
        assert!(is_same || (holds_ink && bytes.starts_with(br#"{"format":"ink-tac-toe","version":1}"#)));
        assert_eq!(again.pile.top_place(), opened.pile.top_place());
    }
    let sheet = opened.pile.top();
    match export::render(Format::InkMl, sheet) {
        Ok(inkml) => assert_eq!(games_in(&inkml), games_that_show(sheet)),
        Err(why) => assert!(why.contains("past the limit"), "{why}"),
    }
    if let Some(first) = sheet.boards().first() {
        let alone = export::render_game(Format::Recording, sheet, 0).expect("one game is within the limits");
        assert_eq!(games_in(&alone), [first.game()]);
    }
}

fn games_in(bytes: &[u8]) -> Vec<Game> {
    games_that_show(replay::to_the_end("", bytes, Rulings::Trusted).expect("what we write opens").pile.top())
}

fn games_that_show(sheet: &Sheet) -> Vec<Game> {
    sheet.boards().iter().filter(|board| !board.is_replaced).map(Board::game).collect()
}

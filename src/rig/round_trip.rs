//! What must hold of any file at all.

use crate::export::{self, Locale};
use crate::game::Game;
use crate::play::replay::{self, Rulings};
use crate::sheet::{Round, Sheet};
use crate::ui::Format;

/// Does with a file's bytes all that `replay --check` and `export` do, short of painting. It panics
/// if the recording that it writes doesn't open to the same sheets, or the InkML to the games that show.
pub fn open_and_export(bytes: &[u8]) {
    let Ok(opened) = replay::to_the_end("", bytes, Rulings::Checked) else { return };
    if let Ok(recording) = export::render_all(Format::Recording, &opened.pile, Locale::default()) {
        let again = replay::replay(&recording, Rulings::Trusted).expect("what we write opens");
        let (before, after) = (opened.pile.sheets(), again.pile.sheets());
        // A copy may gain a ruling on ink that was left unread.
        if before.iter().flat_map(Sheet::hands).all(|hand| hand.next_input().is_none()) {
            assert!(before.iter().map(Sheet::log).eq(after.iter().map(Sheet::log)));
        }
        assert_eq!(again.pile.top_place(), opened.pile.top_place());
    }
    let sheet = opened.pile.top();
    match export::render(Format::InkMl, sheet, Locale::default()) {
        Ok(inkml) => assert_eq!(games_in(&inkml), games_that_show(sheet)),
        Err(why) => assert!(why.contains("past the limit") || why.contains("has no ink"), "{why}"),
    }
    if let Some(first) = sheet.rounds().first() {
        let alone = export::render_game(Format::Recording, sheet, 0, Locale::default())
            .expect("one game is within the limits");
        assert_eq!(games_in(&alone), [first.game()]);
    }
}

fn games_in(bytes: &[u8]) -> Vec<Game> {
    games_that_show(replay::to_the_end("", bytes, Rulings::Trusted).expect("what we write opens").pile.top())
}

fn games_that_show(sheet: &Sheet) -> Vec<Game> {
    sheet.rounds().iter().filter(|round| !round.is_replaced).map(Round::game).collect()
}

//! The pad, with the real store behind it.

use super::*;
use crate::ui::{Delivery, Format};

/// A won sheet and then an unfinished one, with the pad open over a third.
fn with_two_earlier_sheets() -> Player {
    let mut player = Player::new();
    player.type_keys("14253nn");
    player.draw(&[board(), x(8)].concat());
    player.obey(Command::ResetScore);
    player.type_keys("np");
    player
}

impl Rig {
    /// The labels of the pad's thumbnails, each less its date.
    pub(super) fn thumbnails(&self) -> Vec<String> {
        let summary = |label: &str| Some(label.split_once(" 2026, ")?.1.get(6..)?.to_owned());
        self.app.layout().exposed().filter_map(|widget| summary(&widget.label)).collect()
    }

    pub(super) fn choose_thumbnail(&mut self, summary: &str) {
        let label = self.app.layout().exposed().find(|it| it.label.ends_with(summary)).unwrap().label.clone();
        self.click_button(&label);
    }

    pub(super) fn click_button(&mut self, label: &str) {
        self.click(self.button(label));
        self.wait(400);
    }
}

#[test]
fn earlier_sheets_are_listed_newest_first_with_their_scores() {
    assert_eq!(with_two_earlier_sheets().thumbnails(), ["Unfinished", "Score 1 to 0"]);
}

#[test]
fn an_earlier_sheet_is_played_on_in_its_own_file() {
    let mut player = with_two_earlier_sheets();
    player.choose_thumbnail("Unfinished");
    player.click_button("Play on");
    player.draw(&o(4));
    assert_eq!(player.cells(), "....O...X");
    let player = player.restarted();
    assert_eq!((player.cells().as_str(), player.saved_sheets().len()), ("....O...X", 2));
}

#[test]
fn an_earlier_sheet_is_watched_and_exported_without_leaving_the_one_in_use() {
    let mut player = with_two_earlier_sheets();
    player.choose_thumbnail("Score 1 to 0");
    player.click_button("Save as: SVG");
    let Some(Effect::Export { format: Format::Svg, bytes }) = player.effects.pop() else {
        panic!("no export")
    };
    assert!(String::from_utf8(bytes).unwrap().contains("Player 1 won!"));
    player.tell(Message::Exported(Ok(Delivery::Saved("~/Pictures/ink-tac-toe-1.svg".to_owned()))));
    assert!(player.app.layout().exposed().any(|it| it.label.ends_with("~/Pictures/ink-tac-toe-1.svg")));

    player.click_button("Watch");
    assert_eq!(player.status(), "Player 1 won!");
    player.click_button("Stop watching");
    assert!(player.app.watch.is_none() && player.sheet().rounds().is_empty());
}

#[test]
fn a_sheet_is_thrown_away_and_brought_back() {
    let mut player = with_two_earlier_sheets();
    player.choose_thumbnail("Score 1 to 0");
    player.click_button("Throw away");
    assert_eq!(player.thumbnails(), ["Unfinished"]);
    player.click_button("Undo");
    assert_eq!(player.thumbnails(), ["Unfinished", "Score 1 to 0"]);
}

#[test]
fn throwing_away_the_sheet_in_use_leaves_a_blank_one() {
    let mut player = Player::new();
    player.type_keys("15p");
    player.key(Key::Delete, false);
    assert!(player.thumbnails().is_empty() && player.sheet().rounds().is_empty());
    assert!(player.restarted().sheet().rounds().is_empty());
}

#[test]
fn sheets_that_were_thrown_away_come_back_one_by_one_and_the_one_in_use_on_top() {
    let mut player = Player::new();
    player.type_keys("1n2n3p");
    assert_eq!(player.thumbnails(), ["Unfinished, in use", "Unfinished", "Unfinished"]);
    (0..2).for_each(|_| player.key(Key::Delete, false));
    assert_eq!((player.saved_sheets().len(), player.marks()), (1, 0));
    (0..2).for_each(|_| player.undo());
    assert_eq!(player.thumbnails(), ["Unfinished, in use", "Unfinished", "Unfinished"]);
    assert_eq!(player.restarted().cells(), "..O......");
}

#[test]
fn the_bin_keeps_a_sheet_through_play_and_restarts_until_the_player_empties_it() {
    let mut player = Player::new();
    player.type_keys("14253n5n9p");
    (0..3).for_each(|_| player.key(Key::Delete, false));
    player.type_keys("p7");
    let mut player = player.restarted();
    player.type_key('p');
    player.click_button("Bin");
    assert_eq!(player.thumbnails().len(), 3);
    player.key(Key::Enter, false);
    player.click_button("Bring back");
    player.click_button("Empty the bin");
    assert!(player.shows("2 sheets will be gone for good."));
    player.key(Key::Enter, false);
    assert_eq!(player.stored(Shelf::Bin).len(), 2, "Enter leaves it");
    ["Empty the bin", "Empty it"].into_iter().for_each(|label| player.click_button(label));
    assert_eq!([Shelf::Bin, Shelf::Pad].map(|shelf| player.stored(shelf).len()), [0, 2]);
    assert!(player.shows("The bin is empty."));
}

#[test]
fn a_pad_that_cannot_be_read_says_so_and_is_not_called_empty() {
    let mut player = Player::new();
    player.let_store_fail(true);
    player.type_key('p');
    assert!(player.shows("The pad can't be read: the disk is full."));
    assert!(!player.shows("The sheets that you play on will be kept here."));
}

/// The won sheet being watched, from the pad.
fn watching_an_earlier_sheet() -> Player {
    let mut player = with_two_earlier_sheets();
    player.choose_thumbnail("Score 1 to 0");
    player.click_button("Watch");
    player.wait(60_000);
    player
}

#[test]
fn while_an_earlier_sheet_is_watched_each_command_acts_on_that_one() {
    let mut player = watching_an_earlier_sheet();
    player.obey(Command::Export(Format::Recording));
    assert_eq!(cells_in(&player.exported()), ["OOOXX...."]);
    player.type_key('w');
    assert_ne!(player.status(), "Player 1 won!");
    player.undo();
    player.wait(60_000);
    assert_eq!(player.status(), "Player 1 won!");
    player.obey(Command::ResetScore);
    assert_eq!(
        (player.cells().as_str(), player.sheet().score()[Opponent::Human].wins),
        ("OOOXX....", [0, 0])
    );
}

#[test]
fn watching_waits_at_the_end_and_stop_goes_back_to_the_same_place_in_the_pad() {
    let mut player = Player::new();
    (0..30).for_each(|_| player.type_keys("5n"));
    player.type_key('p');
    [Key::PageDown, Key::Right, Key::Enter].into_iter().for_each(|key| player.key(key, false));
    player.click_button("Watch");
    player.wait(60_000);
    player.key(Key::Escape, false);
    let focus = player.app.layout().exposed().position(|it| Some(it.id) == player.app.layout().focus);
    assert!(player.shows("Page 2 of 2") && focus == Some(2), "{focus:?}");
}

#[test]
fn the_pad_is_backed_up_and_restored_with_progress_and_success_is_told_only_when_it_is_known() {
    let mut player = with_two_earlier_sheets();
    player.click_button("Back up the pad");
    assert_eq!(player.message(), "");
    let zip = player.exported();
    player.tell(Message::Exported(Ok(Delivery::Saved("~/pad.zip".to_owned()))));
    assert_eq!(player.message(), "Backed up 2 sheets. Saved as ~/pad.zip");

    let mut other = Rig::default();
    other.store.is_hung = true;
    other.drop_file("pad.zip", zip);
    assert_eq!(other.message(), "Restoring: 0%");
    other.store.is_hung = false;
    other.wait(100);
    assert_eq!(other.message(), "Added 2 sheets to the pad.");
    assert_eq!(other.thumbnails(), player.thumbnails());
}

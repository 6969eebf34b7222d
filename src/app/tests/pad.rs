//! The pad, with the real store behind it.

use super::*;
use crate::ui::Format;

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
    fn thumbnails(&self) -> Vec<String> {
        let summary = |label: &str| Some(label.split_once(':')?.1.get(3..)?.to_owned());
        self.app.layout().exposed().filter_map(|widget| summary(&widget.label)).collect()
    }

    fn choose_thumbnail(&mut self, summary: &str) {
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
    player.tell(Message::Exported(Ok("/home/ana/Pictures/ink-tac-toe-1.svg".to_owned())));
    assert!(
        player.app.layout().exposed().any(|it| it.label.ends_with("/home/ana/Pictures/ink-tac-toe-1.svg"))
    );

    player.click_button("Watch");
    assert_eq!(player.status(), "Player 1 won!");
    player.wait(5000);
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

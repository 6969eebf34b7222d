//! Names, drawn and typed, and the language.

use super::*;
use crate::ui::{Language, Look, Picture};

/// Opens Player 1's card, and draws an M and a dot.
fn draw_a_name(rig: &mut Rig) {
    rig.choose("Player 1, O");
    let slate = rig.app.layout().exposed().find(|it| matches!(it.look, Look::Slate(..))).unwrap().rect;
    let corners = [(20.0, 100.0), (30.0, 20.0), (50.0, 70.0), (70.0, 20.0), (80.0, 100.0)];
    rig.draw(&[through(&corners.map(|(x, y)| (slate.x0 + x, slate.y0 + y))), vec![slate.center().into()]]);
}

fn looks(rig: &Rig) -> Vec<Look> {
    rig.app.layout().widgets.iter().map(|widget| widget.look.clone()).collect()
}

fn strokes_on_chip(rig: &Rig) -> usize {
    let inks =
        looks(rig).into_iter().filter_map(|look| if let Look::Chip(chip) = look { chip.ink } else { None });
    inks.map(|name| name.ink.len()).sum()
}

#[test]
fn a_drawn_name_stands_for_its_player_in_the_band_the_ending_and_the_pad() {
    let mut player = Player::new();
    draw_a_name(&mut player);
    player.choose("Done");
    assert_eq!((strokes_on_chip(&player), player.strokes().len()), (2, 0));
    player.type_keys("5n14253");
    let mut player = player.restarted();
    assert!(looks(&player).iter().any(|it| matches!(it, Look::Picture(Picture::Winner(_, Some(_))))));
    player.type_keys("p");
    let is_signed =
        |look: &Look| matches!(look, Look::Thumbnail { preview: Some(it), .. } if it.names[0].is_some());
    assert!(looks(&player).iter().any(is_signed));
}

#[test]
fn a_name_is_kept_if_the_app_ends_with_its_card_open_and_can_be_rubbed_out() {
    let mut player = Player::new();
    draw_a_name(&mut player);
    let mut player = player.restarted();
    assert_eq!(strokes_on_chip(&player), 2);
    player.choose("Player 1, O");
    player.choose("Rub out");
    player.key(Key::Escape, false);
    assert_eq!(strokes_on_chip(&player), 0);
}

#[test]
fn undoing_and_redoing_the_turn_of_a_sheet_keeps_a_name() {
    let mut rig = Rig::default();
    rig.type_keys("5n");
    draw_a_name(&mut rig);
    rig.choose("Done");
    for (step, marks) in [(Rig::undo as fn(&mut Rig), 1), (Rig::redo, 0), (Rig::undo, 1)] {
        step(&mut rig);
        assert_eq!((strokes_on_chip(&rig), rig.marks()), (2, marks));
    }
}

#[test]
fn neither_a_palm_nor_an_eraser_draws_in_a_name() {
    let mut rig = Rig::default();
    draw_a_name(&mut rig);
    let slate = rig.app.layout().exposed().find(|it| matches!(it.look, Look::Slate(..))).unwrap().rect;
    let spot = (slate.x1 - 40.0, slate.y1 - 40.0);
    rig.send(Pointer::Finger(1), Phase::Press, spot);
    rig.send(Pointer::Pen, Phase::Move, spot);
    rig.send(Pointer::Finger(1), Phase::Release, spot);
    rig.pointer = Pointer::Eraser;
    rig.click(spot);
    rig.key(Key::Escape, false);
    assert_eq!(strokes_on_chip(&rig), 2);
}

#[test]
fn a_face_that_is_begun_above_the_slate_is_drawn() {
    let mut rig = Rig::default();
    rig.choose("Player 1, O");
    let slate = rig.app.layout().exposed().find(|it| matches!(it.look, Look::Slate(..))).unwrap().rect;
    let (x, y) = slate.center().into();
    rig.draw(&[through(&[(x, slate.y0 - 25.0), (x - 50.0, y), (x, slate.y1 + 30.0), (x + 50.0, y)])]);
    rig.choose("Done");
    assert_eq!(strokes_on_chip(&rig), 1);
}

#[test]
fn a_name_is_typed_by_keyboard_alone_and_is_spoken() {
    let mut rig = Rig::default();
    while !rig.app.layout().exposed().any(|it| it.state.is_focused && it.label.starts_with("Player 1, O")) {
        rig.key(Key::Tab, false);
    }
    rig.key(Key::Enter, false);
    assert_eq!(rig.app.layout().typed(), Some(""));
    rig.tell(Message::Typed("Zoë\u{7}s".to_owned()));
    [Key::Backspace, Key::Enter].into_iter().for_each(|key| rig.key(key, false));
    rig.type_keys("14253");
    assert!(rig.shows("Zoë, O: 1 win") && rig.shows("Zoë wins!"));
    assert!(rig.app.layout().announcement.text.ends_with("Player 1 won! Zoë wins!"));
}

#[test]
fn a_name_in_letters_that_the_font_lacks_is_spoken_and_not_garbled() {
    let mut rig = Rig::default();
    rig.choose("Player 1, O");
    rig.tell(Message::Typed("さくら".repeat(40)));
    assert!(rig.shows("Those letters can't be shown here, but you can draw them."));
    rig.choose("Done");
    let chip = rig.app.layout().exposed().find(|it| it.label.starts_with("さくら")).unwrap();
    assert_eq!((chip.caption.as_str(), chip.label.chars().count()), ("Player 1", 20 + ", O: 0 wins".len()));
    rig.type_keys("14253");
    assert!(rig.shows("O wins!") && rig.app.layout().announcement.text.ends_with("さく wins!"));
}

#[test]
fn the_systems_language_is_spoken_until_the_settings_name_another() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Start { language: Language::best_of(["ja-JP", "de_AT", "en"]), ..Start::default() };
    let mut rig = Rig::on_disk(start(), folder.path(), None);
    rig.type_keys("5m");
    assert_eq!(rig.status(), "Spieler 2 ist dran:");
    ["Einstellungen", "Sprache", "Português"].into_iter().for_each(|label| rig.choose(label));
    drop(rig);
    let mut rig = Rig::on_disk(start(), folder.path(), None);
    rig.type_keys("p");
    assert_eq!(rig.status(), "Vez do jogador 2:");
    assert!(rig.app.layout().exposed().any(|it| it.label.starts_with("27 mar. 2026, 19:05")));
}

//! Opening, watching and exporting.

use std::fs;

use super::*;
use crate::export::Format;

/// An unfinished game with a minute's pause in it, saved as a file.
fn a_friends_game(at: &Player) -> PathBuf {
    let mut friend = on_a_board();
    friend.draw(&o(4));
    friend.wait(60_000);
    friend.draw(&x(0));
    fs::write(at.path("friend.ttt"), Format::Recording.render(friend.app.session()).unwrap()).unwrap();
    at.path("friend.ttt")
}

fn open(player: &mut Player, file: &std::path::Path) {
    let now = player.now;
    player.app.open(file, now);
}

fn marks_shown(rig: &Rig) -> usize {
    rig.app.scene().session.page().moves.len()
}

#[test]
fn opening_changes_neither_the_file_nor_the_game_in_progress() {
    let mut player = empty_page();
    player.type_key('9');
    let file = a_friends_game(&player);
    let before = fs::read(&file).unwrap();
    open(&mut player, &file);
    assert_eq!(player.cells(), "X...O....");
    let mut player = player.restarted();
    assert_eq!(player.cells(), "........O");

    open(&mut player, &file);
    player.draw(&o(2));
    player.type_key('b');
    assert_eq!(player.cells(), "........O");
    open(&mut player, &file);
    player.draw(&o(1));
    let player = player.restarted();
    assert_eq!(player.cells(), "XO..O....");
    assert!(fs::read(&file).unwrap() == before);
}

#[test]
fn a_file_named_on_the_command_line_has_a_way_back_to_the_game_in_progress() {
    let mut player = empty_page();
    player.type_key('9');
    let file = Some(a_friends_game(&player));
    let Player { rig, folder } = player;
    drop(rig);
    let saved = Some(crate::autosave::Folder::at(folder.path().to_owned()));
    let mut player = Player { rig: Rig::with(Options { file, folder: saved, ..Options::default() }), folder };
    player.type_key('2');
    assert_eq!(player.cells(), "XO..O....");
    player.type_key('b');
    assert_eq!(player.cells(), "........O");
    assert_eq!(player.restarted().cells(), "........O");
}

#[test]
fn the_computers_move_in_an_opened_file_does_not_displace_the_game_in_progress() {
    let mut player = empty_page();
    player.type_key('9');
    let mut friend = empty_page();
    friend.type_keys("l5");
    let file = player.path("friend.ttt");
    fs::write(&file, Format::Recording.render(friend.app.session()).unwrap()).unwrap();
    open(&mut player, &file);
    player.wait(2000);
    assert!(player.marks() == 2 && player.message().starts_with("Opened friend.ttt"));
    assert_eq!(player.restarted().cells(), "........O");
}

#[test]
fn pausing_a_watch_begun_on_the_computers_turn_comes_to_rest() {
    let mut player = empty_page();
    player.type_keys("l5w ");
    player.wait(3000);
    assert_eq!(player.app.deadline(), None);
    player.press_button(Command::Close);
    player.wait(1500);
    assert_eq!(player.marks(), 2);
}

#[test]
fn watching_a_game_drawn_over_another_begins_with_its_first_line() {
    let mut player = on_a_board();
    player.type_keys("14253");
    player.draw(&[board(), o(8)].concat());
    player.type_key('w');
    player.wait(1200);
    assert_eq!((marks_shown(&player), player.app.scene().session.loose().lines.len()), (5, 1));
}

#[test]
fn a_doodle_far_off_the_page_does_not_shrink_the_picture() {
    let mut player = on_a_board();
    player.draw(&[vec![(60.0, 400.0), (-9000.0, 400.0)]]);
    let png = Pixmap::decode_png(&Format::Png.render(player.app.session()).unwrap()).unwrap();
    assert!(png.pixels().iter().filter(|pixel| pixel.green() < 100).count() > 8000);
}

#[test]
fn a_file_that_will_not_open_is_named_and_play_goes_on() {
    let mut player = empty_page();
    player.type_key('9');
    let file = player.path("notes.txt");
    fs::write(&file, "milk, eggs").unwrap();
    open(&mut player, &file);
    assert!(player.message().starts_with("Can't open notes.txt: line 1") && player.marks() == 1);
}

#[test]
fn a_game_is_watched_at_its_own_pace_with_long_pauses_cut_short() {
    let mut player = empty_page();
    let file = a_friends_game(&player);
    open(&mut player, &file);
    player.type_key('w');
    player.wait(300);
    assert!(player.status().starts_with("Draw a board"));
    assert!(player.is_inked((550.0, 200.0)) && !player.is_inked((550.0, 700.0)));
    player.press_button(Command::Select);
    player.wait(30_000);
    assert_eq!((marks_shown(&player), player.app.deadline()), (0, None));
    player.type_key(' ');
    player.wait(4200);
    assert_eq!(marks_shown(&player), 1);
    player.wait(1500);
    assert!(marks_shown(&player) == 2 && player.app.watch.is_some());
    player.wait(1000);
    player.draw(&o(8));
    assert_eq!(player.cells(), "X...O...O");
}

#[test]
fn watching_can_be_skipped_and_takes_no_ink() {
    let mut player = on_a_board();
    player.type_keys("51w");
    player.draw(&o(8));
    assert_eq!(marks_shown(&player), 0);
    player.press_button(Command::Close);
    assert_eq!(marks_shown(&player), 2);
}

#[test]
fn exported_inkml_holds_only_the_board_and_standing_marks_and_replays_the_same() {
    let mut player = on_a_board();
    player.draw(&[x(4), x(0), vec![through(&[(60.0, 300.0), (60.0, 400.0)])], o(8)].concat());
    player.undo();
    player.type_key('1');
    player.draw(&zigzag(2, 6));
    player.type_keys("cp");
    player.wait(1500);
    let Played { session: replayed, as_written, .. } =
        checked(&Format::InkMl.render(player.app.session()).unwrap());
    assert_eq!((player.cells().as_str(), as_written.strokes), ("O.X.X.O..", 10));
    assert_eq!(
        (replayed.page().game(), replayed.page().mistakes.len()),
        (player.app.session().page().game(), 0)
    );
}

#[test]
fn the_buttons_save_each_format_under_a_new_name() {
    let mut player = empty_page();
    player.app.options.pictures = Some(player.folder.path().to_owned());
    player.type_keys("14253");
    for format in [Format::Png, Format::Svg, Format::InkMl, Format::Png] {
        player.press_button(Command::Menu);
        player.press_button(Command::Export(format));
    }
    assert!(player.message().ends_with("ink-tac-toe-2.png"));
    for name in ["ink-tac-toe-1.png", "ink-tac-toe-1.svg", "ink-tac-toe-1.inkml"] {
        assert!(fs::metadata(player.path(name)).unwrap().len() > 1000);
    }
}

#[test]
fn the_exported_picture_is_the_paper_as_on_screen() {
    let mut player = on_a_board();
    player.draw(&[o(0), x(3), o(1), x(4), o(2)].concat());
    player.wait(1000);
    player.app.resize(1200, 1300, 1.0);
    let screen = player.picture();
    let png = Pixmap::decode_png(&Format::Png.render(player.app.session()).unwrap()).unwrap();
    let pairs = || png.pixels().iter().zip(&screen.pixels()[1200 * 100..]);
    assert!(pairs().filter(|(png, _)| png.green() < 128).count() > 20_000);
    assert!(pairs().all(|(png, screen)| png.green().abs_diff(screen.green()) < 70));
    let svg = String::from_utf8(Format::Svg.render(player.app.session()).unwrap()).unwrap();
    assert_eq!(svg.matches("<path").count(), 4 + 7 + 1);
}

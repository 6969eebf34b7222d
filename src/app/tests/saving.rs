//! Never losing a game.

use std::fs;

use super::*;
use crate::autosave::Folder;

fn saved_games(folder: &TempDir) -> Vec<PathBuf> {
    let mut games: Vec<_> =
        fs::read_dir(folder.path().join("games")).unwrap().map(|it| it.unwrap().path()).collect();
    games.sort();
    games
}

/// Closes the app, changes its one saved game, and starts it again.
fn tampered(player: Player, change: impl FnOnce(String) -> String) -> (Player, PathBuf, String) {
    let Player { rig, folder } = player;
    drop(rig);
    let file = saved_games(&folder).remove(0);
    let text = change(fs::read_to_string(&file).unwrap());
    fs::write(&file, &text).unwrap();
    (Player { rig: Rig::saving_in(folder.path()), folder }, file, text)
}

#[test]
fn it_comes_back_with_the_same_page_turn_opponent_and_tally() {
    let mut player = empty_page();
    player.type_keys("14253nl5");
    let mut player = player.restarted();
    let page = player.app.session().page();
    assert_eq!((player.cells().as_str(), page.opponent, page.tally().o), ("....O....", Opponent::Classic, 1));
    player.wait(1500);
    assert_eq!(player.restarted().marks(), 2);
}

#[test]
fn each_game_has_a_file_of_its_own_that_checks_clean() {
    let mut player = on_a_board();
    player.type_keys("14253");
    player.draw(&[board(), x(8)].concat());
    player.type_key('n');
    player.undo();
    player.type_key('1');
    let player = player.restarted();
    let summary = |path: &PathBuf| {
        let Played { session, differences, .. } = checked(&fs::read(path).unwrap());
        assert!(differences.is_empty());
        (session.last_page(), session.page().moves.len(), session.page().tally().o)
    };
    assert_eq!(
        saved_games(&player.folder).iter().map(summary).collect::<Vec<_>>(),
        [(0, 5, 1), (0, 2, 1), (0, 0, 1)]
    );
    assert_eq!(player.cells(), "O.......X");
}

#[test]
fn a_stroke_under_the_pen_is_saved_on_exit() {
    let mut player = on_a_board();
    player.press(o(4)[0][0]);
    o(4)[0].iter().for_each(|&point| player.drag(point));
    assert_eq!(player.restarted().cells(), "....O....");
}

#[test]
fn two_windows_keep_out_of_each_others_games() {
    let mut first = empty_page();
    first.type_key('5');
    let mut first = first.restarted();
    let mut second = Rig::saving_in(first.folder.path());
    assert!(!second.has_board());
    second.type_keys("12");
    first.type_keys("789");
    drop(second);
    let first = first.restarted();
    let moves = |path: &PathBuf| playback::session_of(path).unwrap().page().moves.len();
    assert_eq!(saved_games(&first.folder).iter().map(moves).collect::<Vec<_>>(), [4, 2]);
}

#[test]
fn a_game_opens_as_it_was_played_whatever_the_recognizer_now_says() {
    let mut player = on_a_board();
    player.draw(&o(4));
    let (player, file, _) =
        tampered(player, |text| text.replace(r#""mark":"O","cell":4"#, r#""mark":"X","cell":0"#));
    assert_eq!(player.cells(), "X........");
    assert_eq!(checked(&fs::read(file).unwrap()).differences.len(), 1);
}

#[test]
fn a_game_that_was_cut_off_goes_on_in_a_copy() {
    let mut player = on_a_board();
    player.draw(&[o(4), o(0)].concat());
    let (mut player, file, cut) = tampered(player, |text| text[..text.len() - 400].to_owned());
    player.type_key('9');
    let player = player.restarted();
    assert_eq!((player.cells().as_str(), fs::read_to_string(file).unwrap()), ("....O...X", cut));
}

#[test]
fn a_damaged_or_newer_game_is_named_and_never_overwritten() {
    for (from, to, place) in
        [(r#""id":1,"#, "?", "line 4"), (r#""version":1"#, r#""version":2"#, "line 1: saved by a newer")]
    {
        let (mut player, file, damaged) = tampered(on_a_board(), |text| text.replace(from, to));
        assert!(
            player.message().contains("game-00001.ttt") && player.message().contains(place),
            "{}",
            player.message()
        );
        player.type_key('5');
        let player = player.restarted();
        assert_eq!((player.marks(), fs::read_to_string(file).unwrap()), (1, damaged));
    }
}

#[test]
fn when_saving_fails_the_player_is_told_and_nothing_is_lost_once_it_works() {
    let mut player = empty_page();
    fs::write(player.path("games"), "a file where the folder should be").unwrap();
    player.type_key('5');
    for _ in 0..5000 {
        if !player.message().contains("can't be saved") {
            std::thread::sleep(std::time::Duration::from_millis(2));
            player.wait(1);
        }
    }
    assert!(player.message().contains("can't be saved"));
    fs::remove_file(player.path("games")).unwrap();
    player.type_key('1');
    assert_eq!(player.restarted().cells(), "X...O....");
}

#[test]
fn a_game_whose_file_was_deleted_is_saved_again() {
    for keys in ["5", "5n"] {
        let mut player = empty_page();
        player.type_keys(keys);
        player.app.sitting.saver.step_aside();
        fs::remove_file(&saved_games(&player.folder)[0]).unwrap();
        (1..keys.len()).for_each(|_| player.undo());
        player.type_key('1');
        assert_eq!(player.restarted().cells(), "X...O....");
    }
}

#[test]
fn record_starts_fresh_keeps_every_game_and_refuses_a_file_that_exists() {
    let mut player = empty_page();
    player.type_key('5');
    let player = player.restarted();
    let folder = Some(Folder::at(player.folder.path().to_owned()));
    let options = Options { record: Some(player.path("kept.ttt")), folder, ..Options::default() };
    Rig::with(options.clone()).type_keys("14253n9");
    let kept = playback::session_of(&player.path("kept.ttt")).unwrap();
    assert_eq!((kept.last_page(), kept.page().moves.len(), kept.page().tally().o), (1, 1, 1));
    assert!(Launch::check(options).is_err_and(|why| why.contains("exists")));
    assert_eq!(player.restarted().cells(), "....O....");
}

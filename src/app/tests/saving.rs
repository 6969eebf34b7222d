//! Never losing a game. The keeper's own tests have more of what can happen to files.

use super::*;

/// Closes the app, changes its one saved sheet, and starts it again.
fn tampered(player: Player, change: impl FnOnce(String) -> String) -> (Player, PathBuf, String) {
    let folder = player.closed();
    let file = saved_sheets(folder.path()).remove(0);
    let text = change(fs::read_to_string(&file).unwrap());
    fs::write(&file, &text).unwrap();
    (Player::in_folder(folder), file, text)
}

fn after(keys: &str) -> Player {
    let mut player = Player::new();
    player.type_keys(keys);
    player
}

fn saved_cells(player: &Player) -> Vec<String> {
    let mut cells =
        Vec::from_iter(player.saved_sheets().iter().map(|path| scripted_sheet::cells(opened(path).top())));
    cells.sort();
    cells
}

#[test]
fn it_comes_back_to_the_same_sheet_turn_opponent_and_score_and_can_undo() {
    let mut player = after("14253n");
    player.obey(Command::Opponent(Opponent::Classic));
    player.type_key('5');
    let mut player = player.restarted();
    let sheet = player.sheet();
    assert_eq!(
        (player.cells().as_str(), sheet.players().opponent, sheet.score()[Opponent::Human].wins[0]),
        ("....O....", Opponent::Classic, 1)
    );
    player.wait(1500);
    let mut player = player.restarted();
    assert_eq!(player.marks(), 2);
    player.undo();
    assert_eq!(player.marks(), 0);
}

#[test]
fn undo_and_redo_around_a_new_game_and_a_change_of_opponent_leave_a_file_that_opens() {
    let mut player = after("51");
    player.undo();
    player.type_key('n');
    (0..2).for_each(|_| player.undo());
    player.obey(Command::Opponent(Opponent::Perfect));
    player.redo();
    let player = player.restarted();
    assert_eq!((player.cells().as_str(), player.message().as_str()), ("....O....", ""));
}

#[test]
fn a_window_that_is_only_opened_saves_nothing() {
    assert!(saved_sheets(Player::new().closed().path()).is_empty());
}

#[test]
fn the_stroke_under_the_pen_is_saved_when_the_program_is_ended() {
    let mut player = after("1");
    player.type_key('2');
    player.press(o(4)[0][0]);
    o(4)[0].iter().for_each(|&point| player.drag(point));
    assert_eq!(player.restarted().cells(), "OX..O....");
}

#[test]
fn of_two_windows_the_one_closed_last_comes_back() {
    let first = after("5");
    let mut second = Rig::saving_in(first.folder.path());
    assert_eq!(second.marks(), 0);
    second.type_keys("12");
    drop(second);
    let first = first.restarted();
    assert_eq!(
        (first.cells().as_str(), saved_cells(&first)),
        ("....O....", vec!["....O....".to_owned(), "OX.......".to_owned()])
    );
}

#[test]
fn a_file_that_changed_while_another_sheet_was_on_top_is_kept_beside_ours() {
    let mut player = after("5n");
    let file = player.saved_sheets().remove(0);
    fs::write(&file, fs::read_to_string(&file).unwrap().replace(r#""cell":4"#, r#""cell":8"#)).unwrap();
    player.undo();
    player.type_key('1');
    assert!(player.message().contains("Both versions"), "{}", player.message());
    let player = player.restarted();
    assert_eq!(
        (player.cells().as_str(), saved_cells(&player)),
        ("X...O....", vec!["........O".to_owned(), "X...O....".to_owned()])
    );
}

#[test]
fn a_sheet_that_was_cut_off_goes_on_in_a_copy() {
    let (mut player, file, cut) =
        tampered(after("51"), |text| text[..text.rfind(r#"{"click"#).unwrap() + 9].to_owned());
    player.type_key('9');
    let player = player.restarted();
    assert_eq!((player.cells().as_str(), fs::read_to_string(file).unwrap()), ("....O...X", cut));
}

#[test]
fn a_damaged_or_newer_sheet_is_spoken_of_and_never_overwritten() {
    for (from, to, place) in [
        (r#""id":1,"#, "?", "it is damaged at line 5."),
        (r#""version":3"#, r#""version":4"#, "line 1: saved by a newer"),
    ] {
        let (mut player, file, damaged) = tampered(after("1"), |text| text.replace(from, to));
        assert!(
            player.message().contains(place) && !player.message().contains(".ttt"),
            "{}",
            player.message()
        );
        player.type_key('5');
        let player = player.restarted();
        assert_eq!((player.cells().as_str(), fs::read_to_string(file).unwrap()), ("....O....", damaged));
    }
}

#[test]
fn sheets_that_nobody_used_never_pile_up_in_the_pad_and_the_last_still_comes_back() {
    let mut player = after("14253n");
    for _ in 0..3 {
        player = player.restarted();
        assert_eq!((player.marks(), player.sheet().score()[Opponent::Human].wins[0]), (0, 1));
        player.obey(Command::FreshSheet(Some(crate::game::Game::default())));
    }
    assert_eq!(player.saved_sheets().len(), 1);
}

#[test]
fn a_sheet_holds_the_date_of_its_first_ink() {
    let mut player = Player::new();
    player.wait(120_000);
    player.type_key('5');
    let date = opened(&player.saved_sheets()[0]).top().date().unwrap();
    assert_eq!(date.to_rfc3339(), "2026-03-27T19:07:00+00:00");
}

#[test]
fn while_saving_fails_a_sign_outlasts_every_key_and_goes_only_when_all_is_saved() {
    let mut player = Player::new();
    fs::write(player.path("games"), "a file where the folder should be").unwrap();
    player.type_key('5');
    assert!(player.message().starts_with("Your latest ink is not saved: its folder"), "{}", player.message());
    for command in
        [Command::ClickCell(0), Command::Undo, Command::Redo, Command::NewGame, Command::DismissNotice]
    {
        player.obey(command);
        player.wait(2500);
        assert!(player.shows("not saved"));
    }
    fs::remove_file(player.path("games")).unwrap();
    player.wait(2000);
    assert!(player.message() == "Everything is saved now." && !player.shows("not saved"));
    assert_eq!(saved_cells(&player), ["X...O...."]);
}

/// A sheet with five moves, of which only the first could be saved.
fn failing() -> Rig {
    let mut rig = Rig::default();
    rig.type_key('1');
    rig.store.mishaps = Box::new(|it| matches!(it, Operation::Append { .. }).then_some(Mishap::Fails));
    rig.type_keys("4253");
    rig
}

#[test]
fn a_sheet_with_unsaved_ink_is_not_thrown_away_and_the_player_is_told_so() {
    let mut rig = failing();
    rig.type_key('p');
    rig.key(Key::Delete, false);
    assert_eq!(rig.message(), "The sheet is not thrown away: some of its ink is not saved yet.");
    rig.undo();
    rig.let_store_fail(false);
    rig.wait(2000);
    assert_eq!((rig.cells().as_str(), rig.stored(Shelf::Bin).len()), ("OOOXX....", 0));
    assert_eq!(cells_in(&rig.stored(Shelf::Pad)[0]), ["OOOXX...."]);
}

#[test]
fn a_sheet_with_unsaved_ink_is_saved_as_a_recording_or_a_copy_with_all_its_moves() {
    let mut rig = failing();
    rig.type_keys("np");
    rig.key(Key::Enter, false);
    rig.click_button("Save as: Recording");
    assert_eq!(cells_in(&rig.exported()), ["OOOXX...."]);

    rig.let_store_fail(true);
    (0..2).for_each(|_| rig.key(Key::Escape, false));
    rig.type_key('m');
    rig.click_button("Save a copy");
    let mut elsewhere = Rig::default();
    elsewhere.drop_file("copy.zip", rig.exported());
    assert_eq!(cells_in(&elsewhere.stored(Shelf::Pad)[0]), ["OOOXX...."]);
}

#[test]
fn a_store_that_never_answers_holds_up_the_start_only_for_a_while_and_is_warned_of() {
    let mut store = crate::rig::store::Store::on(Medium::Memory(Default::default()));
    store.is_hung = true;
    let mut rig = Rig::with_store(Start::default(), store);
    assert!(rig.app.is_starting());
    rig.wait(5000);
    assert!(!rig.app.is_starting() && rig.message().contains("doesn't answer"));
    rig.type_key('5');
    assert!(rig.shows("not saved"));
    rig.store.is_hung = false;
    rig.tell(Message::Tick);
    assert_eq!(
        (rig.shows("not saved"), cells_in(&rig.stored(Shelf::Pad)[0])),
        (false, vec!["....O....".to_owned()])
    );
}

#[test]
fn exit_waits_until_all_is_saved() {
    let mut rig = Rig::default();
    rig.store.is_hung = true;
    rig.type_key('5');
    rig.tell(Message::Close);
    assert_eq!(rig.effects, []);
    rig.store.is_hung = false;
    rig.tell(Message::Tick);
    assert_eq!(rig.effects, [Effect::Exit]);
}

#[test]
fn exit_with_a_full_disk_asks_first() {
    let asked = || {
        let mut rig = failing();
        rig.tell(Message::Close);
        assert!(rig.shows("Exit anyway") && rig.app.why_unsaved() == Some(FULL) && rig.effects.is_empty());
        rig
    };
    let mut rig = asked();
    rig.obey(Command::ExitAnyway);
    assert_eq!(rig.effects.last(), Some(&Effect::Exit));
    let mut rig = asked();
    rig.key(Key::Escape, false);
    rig.let_store_fail(false);
    rig.wait(2000);
    assert!(rig.app.why_unsaved().is_none() && !rig.effects.contains(&Effect::Exit));
}

#[test]
fn a_typo_in_the_settings_is_named_once_and_outlasts_a_change_and_an_exit() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("settings.txt"), "# For the projector\ntheme = drak\n").unwrap();
    let mut player = Player::in_folder(folder);
    let words = "Line 2 of the settings is passed over: \"drak\" is no value for theme.";
    assert_eq!(player.message(), words);
    player.key(Key::Char('+'), true);
    player.type_key('5');
    assert_eq!(
        (player.message().as_str(), &player.effects[..]),
        ("", &[Effect::Complain(words.to_owned())][..])
    );
    let text = fs::read_to_string(player.closed().path().join("settings.txt")).unwrap();
    assert_eq!(text, "# For the projector\ntheme = drak\nscale = 125\nwindow = 1280x800\n");
}

//! Never losing a game. The store's own tests have more of what can happen to files.

use super::storage::{Answer, Request};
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
    player.saved_sheets().iter().map(|path| scripted_sheet::cells(opened(path).top())).collect()
}

fn failed() -> Message {
    Message::Stored(Answer::Failed { why: "the disk is full".to_owned() })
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
    assert!(player.message().contains("Both are kept"), "{}", player.message());
    player.type_key('1');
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
fn a_damaged_or_newer_sheet_is_named_and_never_overwritten() {
    for (from, to, place) in
        [(r#""id":1,"#, "?", "line 5"), (r#""version":3"#, r#""version":4"#, "line 1: saved by a newer")]
    {
        let (mut player, file, damaged) = tampered(after("1"), |text| text.replace(from, to));
        assert!(
            player.message().contains("00001.ttt") && player.message().contains(place),
            "{}",
            player.message()
        );
        player.type_key('5');
        let player = player.restarted();
        assert_eq!((player.cells().as_str(), fs::read_to_string(file).unwrap()), ("....O....", damaged));
    }
}

#[test]
fn the_first_releases_data_folder_comes_back_is_played_on_and_is_never_rewritten() {
    let (released, folder) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/version-1/data-folder"),
        TempDir::new().unwrap(),
    );
    let names = ["latest", "games/game-00001.ttt", "games/game-00002.ttt", "games/game-00003.ttt"];
    fs::create_dir(folder.path().join("games")).unwrap();
    names.iter().for_each(|name| _ = fs::copy(released.join(name), folder.path().join(name)).unwrap());

    let mut player = Player::in_folder(folder).restarted();
    let (sheet, marks) = (player.sheet(), player.marks());
    assert_eq!(
        (
            marks,
            sheet.players().opponent,
            sheet.score()[Opponent::Human].wins[0],
            sheet.score()[Opponent::Human].wins[1]
        ),
        (2, Opponent::Classic, 2, 0)
    );
    assert_eq!(player.saved_sheets().len(), 3);
    let free = player.sheet().game().allowed_cells().next().unwrap();
    player.obey(Command::ClickCell(free));
    player.wait(2000);

    let player = player.restarted();
    assert_eq!((player.marks(), player.sheet().score()[Opponent::Human].wins[0]), (4, 2));
    assert_eq!(player.listed().len(), 3);
    for name in &names[1..] {
        assert_eq!(fs::read(player.path(name)).unwrap(), fs::read(released.join(name)).unwrap());
    }
}

#[test]
fn when_saving_fails_the_player_is_told_until_it_works_and_nothing_is_lost() {
    let mut player = Player::new();
    fs::write(player.path("games"), "a file where the folder should be").unwrap();
    player.type_keys("51");
    assert!(player.message().contains("can't be saved"));
    fs::remove_file(player.path("games")).unwrap();
    player.type_key('9');
    assert_eq!(player.message(), "Everything is saved now.");
    assert_eq!(player.restarted().cells(), "X...O...O");
}

#[test]
fn exit_waits_until_all_is_saved() {
    let mut rig = Rig::default();
    rig.tell(Message::Close);
    assert_eq!(rig.effects, [Effect::Store(Request::Retry)]);
    rig.tell(Message::Stored(Answer::Saved));
    assert_eq!(rig.effects.last(), Some(&Effect::Exit));
}

#[test]
fn exit_with_a_full_disk_asks_first() {
    let asked = || {
        let mut rig = Rig::default();
        rig.tell(Message::Close);
        rig.tell(failed());
        assert_eq!(rig.app.situation().unsaved, Some("the disk is full"));
        assert!(!rig.effects.contains(&Effect::Exit));
        rig
    };
    let mut rig = asked();
    rig.obey(Command::ExitAnyway);
    assert_eq!(rig.effects.last(), Some(&Effect::Exit));
    let mut rig = asked();
    rig.key(Key::Escape, false);
    rig.tell(Message::Stored(Answer::Saved));
    assert!(rig.app.situation().unsaved.is_none() && !rig.effects.contains(&Effect::Exit));
}

impl Player {
    /// The names in the pad, as a store that is started afresh lists them.
    fn listed(&self) -> Vec<storage::Listing> {
        use crate::disk::{Paths, Store};
        let (answer, answers) = std::sync::mpsc::channel();
        let paths = Paths { data: Some(self.folder.path().to_owned()), ..Paths::default() };
        let (store, _) = Store::start(&paths, None, move |it| drop(answer.send(it))).unwrap();
        store.send(Request::List);
        answers
            .iter()
            .find_map(|it| if let Answer::Listed(listing) = it { Some(listing) } else { None })
            .unwrap()
    }
}

//! Turning to a fresh sheet, and back.

use super::*;
use crate::game::Size;

#[test]
fn new_game_gives_a_ready_board_if_the_app_drew_the_last_and_then_a_blank_sheet() {
    let mut rig = Rig::default();
    rig.obey(Command::FreshSheet(Some(Game::new(Size::new(4, 5).unwrap()))));
    rig.obey(Command::ClickCell(19));
    rig.type_key('n');
    assert_eq!(rig.cells(), ".".repeat(20));
    rig.type_key('n');
    assert!(rig.sheet().rounds().is_empty());

    let mut rig = on_a_board();
    rig.type_keys("5n");
    assert!(rig.sheet().rounds().is_empty());
}

#[test]
fn new_game_on_a_blank_sheet_does_nothing_and_on_one_with_a_note_keeps_it() {
    let mut player = Player::new();
    player.type_key('n');
    assert!(!player.app.situation().can_undo);
    player.draw(&zigzag((100.0, 400.0), 30.0, 3));
    player.type_key('n');
    assert_eq!((player.sheet().ink().count(), opened(&player.saved_sheets()[0]).top().ink().count()), (0, 1));
    assert_eq!(player.app.notice, Some(notices::notes_left_behind()));
    player.type_keys("5n");
    assert_eq!(player.app.notice, None);
}

#[test]
fn undo_and_redo_go_through_turns_in_the_order_things_were_done() {
    let mut rig = Rig::default();
    let mut seen = Vec::new();
    for key in "51n9n3".chars() {
        rig.type_key(key);
        seen.push(rig.cells());
    }
    for before in seen.iter().rev().skip(1) {
        rig.undo();
        assert_eq!(&rig.cells(), before);
    }
    for after in &seen[1..] {
        rig.redo();
        assert_eq!(&rig.cells(), after);
    }
    assert!(!rig.app.situation().can_redo);
}

#[test]
fn redo_of_a_turn_comes_before_what_was_undone_earlier_and_new_ink_outdates_it() {
    let turned_back = || {
        let mut rig = Rig::default();
        rig.type_keys("51");
        rig.undo();
        rig.type_key('n');
        rig.undo();
        rig
    };
    let mut rig = turned_back();
    rig.redo();
    assert_eq!(rig.cells(), ".........");
    let mut rig = turned_back();
    rig.type_key('9');
    assert!(!rig.app.situation().can_redo);
}

#[test]
fn a_fresh_sheet_inherits_the_players_and_the_score_and_nothing_is_written_to_the_old_one() {
    let mut player = Player::new();
    player.type_keys("14253");
    player.obey(Command::Opponent(Opponent::Easy));
    let before = fs::read(&player.saved_sheets()[0]).unwrap();
    player.type_key('n');
    assert_eq!(
        (player.sheet().score()[Opponent::Human].wins[0], player.sheet().players().opponent),
        (1, Opponent::Easy)
    );
    player.undo();
    assert_eq!(fs::read(&player.saved_sheets()[0]).unwrap(), before);
}

#[test]
fn an_unused_sheet_does_not_stay_in_the_pad_and_is_still_come_back_to() {
    let mut player = Player::new();
    player.type_keys("5nn");
    assert_eq!(player.saved_sheets().len(), 1);
    player.undo();
    let player = player.restarted();
    assert_eq!(
        (player.status().as_str(), player.marks(), player.saved_sheets().len()),
        ("Player 1's move:", 0, 1)
    );
}

#[test]
fn undo_reaches_back_twelve_turns_and_the_rest_are_let_go() {
    let mut rig = Rig::default();
    (0..15).for_each(|_| rig.type_keys("5n"));
    assert_eq!((1..=16).filter(|&key| rig.app.pad.keeper_mut().name_of(key).is_some()).count(), 12);
    let mut sheets = std::collections::HashSet::new();
    while rig.app.situation().can_undo {
        sheets.insert(rig.app.pad.key());
        rig.undo();
    }
    assert_eq!(sheets.len(), 13);
}

#[test]
fn an_opened_file_is_copied_only_when_played_on_and_has_a_way_back() {
    let mut friend = Rig::default();
    friend.type_keys("12");
    let bytes = Ok(crate::formats::recording::write(friend.sheet()).into_bytes());
    let open = Message::FileChosen { name: "friend.ttt".to_owned(), bytes };

    let mut player = Player::new();
    player.type_key('5');
    player.tell(open.clone());
    assert_eq!((player.cells().as_str(), player.saved_sheets().len()), ("OX.......", 1));
    let mut player = player.restarted();
    assert_eq!(player.cells(), "....O....");
    player.tell(open.clone());
    player.tell(open);
    player.type_key('9');
    player.obey(Command::GoBack);
    assert_eq!(player.cells(), "....O....");
    // The copy has the date of the sheet in the file, and so comes first.
    assert_eq!(scripted_sheet::cells(opened(&player.saved_sheets()[0]).top()), "OX......O");
}

#[test]
fn a_file_that_will_not_open_is_named_and_play_goes_on() {
    let mut rig = Rig::default();
    rig.type_key('5');
    rig.tell(Message::FileChosen { name: "photo.png".to_owned(), bytes: Ok(b"\x89PNG".to_vec()) });
    assert!(rig.message().contains("photo.png: line 1: this is neither"), "{}", rig.message());
    rig.type_key('1');
    assert_eq!((rig.cells().as_str(), rig.message().as_str()), ("X...O....", ""));
}

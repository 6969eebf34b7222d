//! The disk refuses or falls silent, and later recovers or doesn't.

use super::*;
use crate::keeper::held::RETRY_EVERY;

/// A window whose sheet can't be saved.
fn failing() -> (Home, Window) {
    let home = Home::new();
    fs::write(home.path("data"), "a file where the folder should be").unwrap();
    let mut window = home.open();
    window.begin(1, "ours").settle();
    assert!(window.keeper.why_unsaved().unwrap().starts_with("its folder can't be made"));
    (home, window)
}

#[test]
fn it_tries_again_unasked_and_then_rests() {
    let (home, mut window) = failing();
    window.append(1, "+move").settle();
    fs::remove_file(home.path("data")).unwrap();
    assert_eq!(window.keeper.deadline(), Some(window.now + RETRY_EVERY));
    window.wait(RETRY_EVERY);
    assert_eq!((window.keeper.why_unsaved(), window.keeper.deadline()), (None, None));
    assert_eq!(home.comes_back_to().unwrap(), "ours+move");
}

#[test]
fn a_released_sheet_is_held_until_it_is_saved_and_no_longer() {
    let (home, mut window) = failing();
    window.keeper.release(1);
    window.begin(2, "next").settle();
    fs::remove_file(home.path("data")).unwrap();
    window.wait(RETRY_EVERY);
    assert_eq!((window.keeper.name_of(1), home.texts()), (None, vec!["next".to_owned(), "ours".to_owned()]));
}

#[test]
fn an_unsaved_sheet_is_listed_read_and_played_on_whole() {
    let (home, mut window) = failing();
    window.append(1, "+move").keeper.release(1);
    let sheet = window.listed(Shelf::Pad).remove(0);
    let News::Read(_, Ok(text)) = window.ask(|keeper| keeper.read(sheet.clone())) else { panic!("not read") };
    window.keeper.adopt(2, sheet.name, sheet.date, text);
    fs::remove_file(home.path("data")).unwrap();
    window.append(2, "+more");
    window.close();
    assert_eq!(home.texts(), ["ours+move+more"]);
}

#[test]
fn a_write_that_hangs_is_warned_of_and_still_waited_for() {
    let home = Home::new();
    let mut window = home.open();
    window.store.is_hung = true;
    window.begin(1, "ours").settle();
    window.wait(PATIENCE - 1);
    assert!(window.keeper.why_unsaved().is_none() && window.keeper.is_busy());
    window.wait(1);
    assert!(window.keeper.why_unsaved() == Some(NO_ANSWER) && !window.keeper.is_busy());
    window.store.is_hung = false;
    window.append(1, "+move").settle();
    assert_eq!((window.keeper.why_unsaved(), home.texts()), (None, vec!["ours+move".to_owned()]));
}

#[test]
fn without_a_home_the_player_is_told() {
    let mut window = Window::on(Folder::of_pad(Paths::default()), Naming::by_date(0));
    window.begin(1, "ours").settle();
    assert_eq!(window.keeper.why_unsaved(), Some("there is no home folder"));
}

#[test]
fn an_original_is_listed_and_come_back_to_until_its_copy_is_whole() {
    let home = Home::with(&[(FIRST, "cut o")]);
    let mut window = home.open();
    window.store.mishaps =
        Box::new(|it| matches!(it, Operation::Append { .. }).then_some(Mishap::FailsHalfWay));
    window.keeper.come_back_to(FIRST.into());
    window.settle();
    window.keeper.create(1, date(0), b"cut, and more".into(), Some(FIRST.into()));
    window.keeper.come_back_to(window.name(1).into_bytes());
    window.settle();
    assert_eq!((home.open().names().len(), home.comes_back_to().unwrap().as_str()), (2, "cut o"));
    window.store.mishaps = Box::new(|_| None);
    window.wait(RETRY_EVERY);
    assert_eq!(
        (window.names(), home.comes_back_to().unwrap().as_str()),
        (vec![window.name(1)], "cut, and more")
    );
    fs::write(home.sheet(FIRST), "cut off, and mended").unwrap();
    assert_eq!(window.names().len(), 2);
}

#[test]
fn a_check_that_fails_is_made_again_and_finds_what_was_lost() {
    let home = Home::new();
    let mut window = home.open();
    window.begin(1, "ours").settle();
    fs::remove_dir_all(home.path("data")).unwrap();
    window.store.mishaps = Box::new(|_| Some(Mishap::Fails));
    window.keeper.check();
    window.settle();
    window.store.mishaps = Box::new(|_| None);
    assert_eq!(window.keeper.deadline(), Some(window.now + RETRY_EVERY));
    window.wait(RETRY_EVERY);
    assert_eq!(home.comes_back_to().unwrap(), "ours");
}

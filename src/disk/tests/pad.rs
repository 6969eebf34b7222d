//! The pad: which sheet comes back, the list, and two windows at once.

use std::time::UNIX_EPOCH;

use super::*;

fn set_date(file: &Path, seconds: u64) {
    let date = UNIX_EPOCH + Duration::from_secs(seconds);
    fs::File::options().write(true).open(file).unwrap().set_modified(date).unwrap();
}

#[test]
fn starting_and_closing_writes_nothing() {
    let home = Home::new();
    assert_eq!(home.comes_back_to(), None);
    assert_eq!(texts_in(&home.path("")), [""; 0]);
}

#[test]
fn the_window_closed_last_comes_back_and_each_keeps_out_of_the_others_sheet() {
    let home = Home::with(&[(FIRST, "first")]);
    let first = home.open();
    let second = home.open();
    assert!(first.found.home.as_ref().unwrap().is_ours && second.found.home.is_none());
    second.begin(1, "second");
    second.close();
    first.send(Request::Show { key: HOME_KEY });
    first.close();
    assert_eq!(home.comes_back_to().unwrap(), "first");
    assert_eq!(texts_in(&home.path("data/locks")), [""; 0]);
}

#[test]
fn another_windows_sheet_can_be_read_and_shown_but_is_never_added_to() {
    let home = Home::with(&[(FIRST, "first")]);
    let (first, second) = (home.open(), home.open());
    let taken = second.take(1, FIRST);
    assert_eq!((taken.is_ours, text_of(taken).as_str()), (false, "first"));
    second.send(Request::Show { key: 1 }).settle();
    assert_eq!(home.texts(), ["first"]);
    second.append(1, "+move").settle();
    assert_eq!(home.texts(), ["first", "first+move"]);
    first.send(Request::Release { key: HOME_KEY }).settle();
    assert!(second.take(2, FIRST).is_ours);
}

#[test]
fn with_only_the_games_restored_the_newest_comes_back_whatever_their_dates() {
    let home =
        Home::with(&[("game-99999.ttt", "older"), ("game-100000.ttt", "newest"), ("mine.ttt", "other")]);
    set_date(&home.sheet("game-100000.ttt"), 1000);
    assert_eq!(home.comes_back_to().unwrap(), "newest");
    fs::write(home.path("data/secret.ttt"), "outside").unwrap();
    for note in [&b"game-00007.ttt"[..], b"", b"..", b"../secret.ttt", b"\xff\0"] {
        fs::write(home.path("data/latest"), note).unwrap();
        assert_eq!(home.comes_back_to().unwrap(), "newest");
    }
}

#[test]
fn a_folder_from_the_first_release_comes_back_and_its_sheets_are_never_written_to() {
    let home =
        Home::with(&[("game-00011.ttt", "eleven"), ("game-00012.ttt", "twelve"), ("game-00013.ttt", "more")]);
    fs::write(home.path("data/latest"), "game-00012.ttt").unwrap();
    set_date(&home.sheet("game-00011.ttt"), 1000);
    set_date(&home.sheet("game-00012.ttt"), 2000);
    set_date(&home.sheet("game-00013.ttt"), 3000);
    let window = home.open();
    assert_eq!(window.listed(), ["game-00013.ttt", "game-00012.ttt", "game-00011.ttt"]);
    let name = window.found.home.clone().unwrap().name;
    window.send(Request::Create { key: HOME_KEY, text: "twelve, anew".into(), replaces: Some(name) });
    window.send(Request::Show { key: HOME_KEY });
    assert_eq!(window.listed(), ["game-00014.ttt", "game-00013.ttt", "game-00011.ttt"]);
    window.close();
    assert_eq!(home.texts(), ["eleven", "twelve", "more", "twelve, anew"]);
    let date = fs::metadata(home.sheet("game-00012.ttt")).unwrap().modified().unwrap();
    assert_eq!(date, UNIX_EPOCH + Duration::from_secs(2000));
    assert_eq!(home.comes_back_to().unwrap(), "twelve, anew");
}

#[test]
fn a_replaced_sheet_is_listed_again_once_it_changes_or_its_successor_is_deleted() {
    let home = Home::with(&[(FIRST, "cut o")]);
    let window = home.open();
    let replacing = Request::Create { key: 1, text: "cut".into(), replaces: Some(FIRST.into()) };
    assert_eq!(window.send(Request::Release { key: HOME_KEY }).send(replacing.clone()).listed(), [SECOND]);
    assert_eq!(window.send(Request::Delete { key: 1 }).listed(), [FIRST]);
    window.send(replacing).settle();
    fs::write(home.sheet(FIRST), "cut off, and mended").unwrap();
    assert_eq!(window.append(1, "+move").listed().len(), 2);
}

#[test]
fn the_list_has_only_sheets_with_their_dates_newest_first() {
    let home = Home::with(&[(FIRST, ""), (SECOND, ""), (THIRD, ""), ("notes.txt", ""), (".hidden.ttt", "")]);
    fs::create_dir(home.sheet("folder.ttt")).unwrap();
    // Noon on 15 July 2001 in Greenwich, which is mid-July in any time zone.
    let noon = 995_198_400;
    for (name, at) in [(FIRST, noon + 60), (SECOND, noon + 30), (THIRD, noon)] {
        set_date(&home.sheet(name), at);
    }
    let window = home.open();
    assert_eq!(window.listed(), [FIRST, THIRD, SECOND]);
    let Answer::Listed(sheets) = window.ask(Request::List) else { panic!("no list") };
    let (later, earlier) = (sheets[0].changed, sheets[1].changed);
    assert_eq!((later.year, later.month, later.minute), (2001, 7, earlier.minute + 1));
}

#[test]
fn a_discarded_sheet_is_kept_and_can_be_restored() {
    let home = Home::new();
    let window = home.open();
    window.begin(1, "one").begin(2, "two").send(Request::Discard { name: SECOND.into() });
    assert_eq!(window.begin(3, "three").listed(), [THIRD, FIRST]);
    window.close();
    assert_eq!((home.texts().len(), texts_in(&home.path("data/discarded"))), (2, vec!["two".to_owned()]));
    home.open().send(Request::Restore { name: SECOND.into() });
    assert_eq!(home.texts(), ["one", "two", "three"]);
}

#[test]
fn discarding_and_restoring_never_overwrite_a_namesake() {
    let home = Home::with(&[("mine.ttt", "one"), (FIRST, "home")]);
    let window = home.open();
    let discard = Request::Discard { name: "mine.ttt".into() };
    window.send(discard.clone()).settle();
    fs::write(home.sheet("mine.ttt"), "two").unwrap();
    window.send(discard).settle();
    fs::write(home.sheet("mine.ttt"), "three").unwrap();
    window.send(Request::Restore { name: "mine.ttt".into() }).settle();
    assert_eq!(home.texts(), ["home", "two", "three"]);
    assert_eq!(texts_in(&home.path("data/discarded")), ["one"]);
}

#[test]
fn only_a_sheet_that_this_run_created_can_be_deleted() {
    let home = Home::with(&[(FIRST, "older")]);
    home.open().send(Request::Delete { key: HOME_KEY });
    assert_eq!(home.texts(), ["older"]);
}

#[test]
fn a_peek_sees_all_that_was_sent_and_nothing_outside_the_pad() {
    let home = Home::new();
    let window = home.open();
    let peek = |name: &str| match window.ask(Request::Peek { name: name.into() }) {
        Answer::Peeked { bytes, .. } => bytes,
        other => panic!("{other:?}"),
    };
    window.begin(1, "one").append(1, "+move");
    assert_eq!(peek(FIRST).unwrap(), b"one+move");
    assert!(peek(SECOND).is_err() && peek("../latest").is_err());
}

#[test]
fn a_huge_sheet_is_read_only_to_just_past_the_limit() {
    let home = Home::with(&[]);
    fs::File::create(home.sheet(FIRST)).unwrap().set_len(files::MOST_BYTES + 4096).unwrap();
    let taken = home.open().found.home.unwrap();
    assert_eq!((taken.bytes.unwrap().len() as u64, taken.is_ours), (files::MOST_BYTES + 1, false));
}

#[test]
fn nothing_of_a_released_sheet_stays_in_memory() {
    let home = Home::new();
    let mut keeper = Keeper::new(Place::Pad(Folder::at(home.path("data"))), None, Box::new(drop));
    for key in 0..5 {
        keeper.handle(Request::Create { key, text: "sheet".into(), replaces: None });
        keeper.handle(Request::Release { key });
        keeper.save();
    }
    assert_eq!((keeper.sheets_held(), home.texts().len()), (0, 5));
}

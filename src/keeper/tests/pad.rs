//! Which sheet comes back, the list, names and the bin.

use super::*;

fn in_pad(name: &str) -> SavedSheet {
    SavedSheet { shelf: Shelf::Pad, name: name.to_owned(), date: date(0) }
}

#[test]
fn starting_and_closing_writes_nothing() {
    let home = Home::new();
    assert!(Folder::of_pad(home.paths()).join_windows());
    assert_eq!(home.comes_back_to(), None);
    assert_eq!(texts_in(&home.path("")), [""; 0]);
}

#[test]
fn with_only_the_games_restored_the_newest_comes_back_whatever_their_dates() {
    let home =
        Home::with(&[("game-99999.ttt", "older"), ("game-100000.ttt", "newest"), ("mine.ttt", "other")]);
    set_date(&home.sheet("game-100000.ttt"), 1000);
    fs::write(home.path("data/secret.ttt"), "outside").unwrap();
    for memo in [&b"game-00007.ttt"[..], b"", b"..", b"../secret.ttt", b"\xff\0", &[b'a'; 5000]] {
        fs::write(home.path("data/latest"), memo).unwrap();
        assert_eq!(home.comes_back_to().unwrap(), "newest");
    }
}

#[test]
fn the_list_has_only_sheets_with_their_dates_newest_first() {
    let third = "game-00003.ttt";
    let home = Home::with(&[(FIRST, ""), (SECOND, ""), (third, ""), ("notes.txt", ""), (".hidden.ttt", "")]);
    fs::create_dir(home.sheet("folder.ttt")).unwrap();
    for (name, at) in [(FIRST, 6060), (SECOND, 6030), (third, 6000)] {
        set_date(&home.sheet(name), at);
    }
    assert_eq!(home.open().names(), [FIRST, third, SECOND]);
    assert_eq!(home.open().listed(Shelf::Pad)[0].date, date(6060));
}

#[test]
fn one_pads_folder_copied_into_anothers_loses_no_sheet_and_no_date() {
    let (one, other) = (Home::new(), Home::new());
    one.open().begin(1, "one").begin(3, "three").settle();
    other.open().begin(1, "uno").begin(2, "dos").settle();
    for name in other.open().names() {
        fs::write(one.sheet(&name), fs::read(other.sheet(&name)).unwrap()).unwrap();
    }
    let minutes =
        one.open().listed(Shelf::Pad).into_iter().map(|it| (it.date - date(1_700_000_000)).num_minutes());
    assert_eq!(Vec::from_iter(minutes), [3, 2, 1, 1]);
}

#[test]
fn the_bin_never_overwrites_a_namesake_and_lists_those_of_the_last_release() {
    let home = Home::with(&[("mine.ttt", "one")]);
    fs::create_dir(home.path("data/discarded")).unwrap();
    fs::write(home.path("data/discarded/mine.ttt.1"), "zero").unwrap();
    let mut window = home.open();
    for next in ["two", "three"] {
        window.ask(|keeper| keeper.throw_away(in_pad("mine.ttt")));
        fs::write(home.sheet("mine.ttt"), next).unwrap();
    }
    for sheet in window.listed(Shelf::Bin) {
        assert!(matches!(window.ask(|keeper| keeper.bring_back(sheet)), News::BroughtBack(_, Ok(()))));
    }
    assert_eq!(home.texts(), ["one", "three", "two", "zero"]);
    assert_eq!(window.names().len(), 4);
}

#[test]
fn emptying_the_bin_spares_what_was_thrown_away_since_it_was_shown() {
    let home = Home::with(&[(FIRST, "one"), (SECOND, "two")]);
    let mut window = home.open();
    [FIRST, SECOND].into_iter().for_each(|name| window.keeper.throw_away(in_pad(name)));
    window.settle();
    assert_eq!(window.ask(|keeper| keeper.empty_bin(vec![FIRST.into()])), News::BinEmptied(Ok(())));
    assert_eq!(texts_in(&home.path("data/discarded")), ["two"]);
}

#[test]
fn nothing_outside_the_pad_can_be_read() {
    let home = Home::with(&[]);
    fs::write(home.path("data/latest"), "outside").unwrap();
    assert!(matches!(home.open().ask(|keeper| keeper.read(in_pad("../latest"))), News::Read(_, Err(_))));
}

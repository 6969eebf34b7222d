//! The disk refuses, and later recovers or doesn't.

use super::*;

/// A window that has been told that its sheet can't be saved.
fn failing() -> (Home, Window) {
    let home = Home::new();
    fs::write(home.path("data"), "a file where the folder should be").unwrap();
    let window = home.open();
    let answers = window.begin(1, "ours").settle();
    assert!(matches!(&answers[..], [Answer::Failed { why }] if why.contains("games")), "{answers:?}");
    (home, window)
}

#[test]
fn it_tries_again_unasked_and_says_when_all_is_saved() {
    let (home, window) = failing();
    assert_eq!(window.append(1, "+move").settle(), [], "one failure is reported once");
    fs::remove_file(home.path("data")).unwrap();
    assert_eq!(window.next_answer(), Answer::Created { key: 1, name: FIRST.into() });
    assert_eq!(window.next_answer(), Answer::Saved);
    assert_eq!(home.texts(), ["ours+move"]);
}

#[test]
fn it_tries_again_at_exit_even_a_sheet_that_was_released() {
    let (home, window) = failing();
    window.send(Request::Release { key: 1 }).begin(1, "next").settle();
    fs::remove_file(home.path("data")).unwrap();
    window.close();
    // If the disk recovers between the two sheets' tries, the later one gets the lower number.
    let mut texts = home.texts();
    texts.sort();
    assert_eq!(texts, ["next", "ours"]);
    assert_eq!(home.comes_back_to().unwrap(), "next");
}

#[test]
fn a_retry_is_always_answered_and_the_exit_tells_of_a_loss() {
    let (_home, window) = failing();
    assert!(matches!(window.ask(Request::Retry), Answer::Failed { .. }));
    assert!(window.store.finish().unwrap_err().contains("games"));
    assert_eq!(Home::new().open().ask(Request::Retry), Answer::Saved);
}

#[test]
fn a_sheet_that_is_taken_again_before_it_could_be_written_is_whole() {
    let home = Home::new();
    let window = home.open();
    window.begin(1, "ours").settle();
    fs::remove_dir_all(home.path("data/games")).unwrap();
    fs::write(home.path("data/games"), "a file where the folder should be").unwrap();
    window.append(1, "+move").send(Request::Release { key: 1 });
    assert_eq!(text_of(window.take(2, FIRST)), "ours+move");
    fs::remove_file(home.path("data/games")).unwrap();
    window.append(2, "+more");
    window.close();
    assert_eq!(home.texts(), ["ours+move+more"]);
}

#[test]
fn without_a_home_the_player_is_told() {
    let window = Window::start(&Paths::default(), None).unwrap();
    assert_eq!(window.begin(1, "ours").settle(), [Answer::Failed { why: "there is no home folder".into() }]);
}

#[test]
fn settings_come_back_and_failing_to_keep_them_is_no_lost_game() {
    let home = Home::new();
    fs::write(home.path("config"), "a file where the folder should be").unwrap();
    let window = home.open();
    assert_eq!(window.send(Request::SaveSettings { text: "dark".into() }).ask(Request::Retry), Answer::Saved);
    fs::remove_file(home.path("config")).unwrap();
    window.close();
    assert_eq!(home.open().found.settings.unwrap(), "dark");
}

#[test]
fn settings_that_notepad_saved_as_utf_16_are_read() {
    let home = Home::new();
    let window = home.open();
    assert_eq!(window.send(Request::SaveSettings { text: String::new() }).ask(Request::Retry), Answer::Saved);
    window.close();
    let file = fs::read_dir(home.path("config")).unwrap().next().unwrap().unwrap().path();
    fs::write(file, Vec::from_iter("\u{feff}dark".encode_utf16().flat_map(u16::to_le_bytes))).unwrap();
    assert_eq!(home.open().found.settings.unwrap(), "dark");
}

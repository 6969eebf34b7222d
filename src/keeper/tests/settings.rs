//! The settings' file, which is the player's to edit too.

use super::*;

fn changed(before: &[u8], name: &'static str, value: &str) -> Vec<u8> {
    let home = Home::new();
    fs::create_dir(home.path("config")).unwrap();
    fs::write(home.path("config/settings.txt"), before).unwrap();
    home.open().ask(|keeper| keeper.change_settings(vec![(name, value.to_owned())]));
    fs::read(home.path("config/settings.txt")).unwrap()
}

#[test]
fn a_change_rewrites_its_own_value_and_no_other_byte() {
    let cases: [(&[u8], &[u8]); 6] = [
        (b"", b"version = 1\nscale = 125\n"),
        (
            b"# caf\xe9\ntheme = drak\n Scale=\"80\"  # small\nx",
            b"# caf\xe9\ntheme = drak\n Scale=125  # small\nx",
        ),
        (b"# scale = 80\r\nsound = on", b"# scale = 80\r\nsound = on\r\nscale = 125\r\n"),
        (b"scale = 80\rscale = 100\r", b"scale = 80\rscale = 125\r"),
        (b"\xef\xbb\xbfscale = 80\n", b"\xef\xbb\xbfscale = 125\n"),
        (b"scale =\n", b"scale =125\n"),
    ];
    for (before, after) in cases {
        assert_eq!(
            changed(before, "scale", "125").escape_ascii().to_string(),
            after.escape_ascii().to_string()
        );
    }
}

#[test]
fn a_file_that_notepad_saved_as_utf_16_stays_so() {
    let encoded = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let after = changed(&encoded("\u{feff}theme = light\r\n# mine"), "theme", "dark");
    assert_eq!(after, encoded("\u{feff}theme = dark\r\n# mine"));
}

#[test]
fn changes_from_two_windows_and_two_in_a_row_all_hold() {
    let home = Home::new();
    let (mut one, mut other) = (home.open(), home.open());
    one.store.is_hung = true;
    one.keeper.change_settings(vec![("theme", "dark".into())]);
    one.settle();
    one.keeper.change_settings(vec![("band", "left".into())]);
    other.ask(|keeper| keeper.change_settings(vec![("scale", "150".into())]));
    one.store.is_hung = false;
    one.settle();
    let text = "version = 1\nscale = 150\ntheme = dark\nband = left\n";
    assert_eq!(home.open().ask(Keeper::read_settings), News::Settings(text.into()));
}

#[test]
fn settings_that_cannot_be_saved_are_no_unsaved_ink_and_are_tried_again_at_exit() {
    let home = Home::new();
    fs::write(home.path("config"), "a file where the folder should be").unwrap();
    let mut window = home.open();
    let news = window.ask(|keeper| keeper.change_settings(vec![("theme", "dark".into())]));
    assert!(matches!(news, News::SettingsSaved(Err(_))));
    assert_eq!((window.keeper.why_unsaved(), window.keeper.deadline()), (None, None));
    fs::remove_file(home.path("config")).unwrap();
    window.close();
    assert_eq!(texts_in(&home.path("config")), ["version = 1\ntheme = dark\n"]);
}

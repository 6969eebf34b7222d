//! An editor or a sync tool gets at a file that the store is using.

use super::*;

/// Something done to a file that holds "ours".
type Meddling = fn(&Path);

fn replace(file: &Path, text: &str) {
    fs::write(file.with_extension("copy"), text).unwrap();
    fs::rename(file.with_extension("copy"), file).unwrap();
}

fn edit_keeping_length_and_date(file: &Path) {
    let date = fs::metadata(file).unwrap().modified().unwrap();
    fs::write(file, "else").unwrap();
    fs::File::options().write(true).open(file).unwrap().set_modified(date).unwrap();
}

fn edit_a_moment_later(file: &Path) {
    fs::write(file, "else").unwrap();
    let later = std::time::SystemTime::now() + Duration::from_secs(1);
    fs::File::options().write(true).open(file).unwrap().set_modified(later).unwrap();
}

const HARMLESS: &[Meddling] = &[
    |file| replace(file, "ours"),
    |file| fs::remove_file(file).unwrap(),
    |file| fs::remove_dir_all(file.parent().unwrap()).unwrap(),
    // Windows won't remove a folder that has an open lock in it.
    #[cfg(not(windows))]
    |file| fs::remove_dir_all(file.parent().unwrap().parent().unwrap()).unwrap(),
];

/// Each with what it leaves in the file.
const CHANGES: [(Meddling, &str); 5] = [
    (|file| replace(file, "theirs"), "theirs"),
    (|file| fs::write(file, "ours and more").unwrap(), "ours and more"),
    (|file| fs::write(file, "our").unwrap(), "our"),
    (|file| fs::write(file, "").unwrap(), ""),
    (edit_a_moment_later, "else"),
];

fn meddled_with(meddle: Meddling) -> (Home, Window) {
    let home = Home::new();
    let window = home.open();
    window.begin(1, "ours").settle();
    meddle(&home.sheet(FIRST));
    (home, window)
}

#[test]
fn a_file_that_is_deleted_or_replaced_by_its_copy_loses_no_move() {
    for &meddle in HARMLESS {
        let (home, window) = meddled_with(meddle);
        assert_eq!(window.append(1, "+move").settle(), []);
        assert_eq!(home.texts(), ["ours+move"]);
        window.close();
        assert_eq!(home.comes_back_to().unwrap(), "ours+move");
    }
}

#[test]
fn a_file_that_someone_changed_is_kept_beside_ours() {
    for (meddle, theirs) in CHANGES {
        let (home, window) = meddled_with(meddle);
        assert_eq!(
            window.append(1, "+move").settle(),
            [Answer::Created { key: 1, name: SECOND.into() }, Answer::KeptBoth { name: SECOND.into() }]
        );
        window.append(1, "+more").settle();
        assert_eq!(home.texts(), [theirs, "ours+move+more"]);
        window.close();
        assert_eq!(home.comes_back_to().unwrap(), "ours+move+more");
    }
}

#[test]
fn with_no_later_move_the_file_is_checked_at_show_release_retry_and_exit() {
    let occasions =
        [Some(Request::Show { key: 1 }), Some(Request::Release { key: 1 }), Some(Request::Retry), None];
    let harmless = HARMLESS.iter().map(|&meddle| (meddle, vec!["ours"]));
    let changes = CHANGES.map(|(meddle, theirs)| (meddle, vec![theirs, "ours"]));
    let stealthy: (Meddling, _) = (edit_keeping_length_and_date, vec!["else", "ours"]);
    for (meddle, expected) in harmless.chain(changes).chain([stealthy]) {
        for occasion in occasions.clone() {
            let (home, window) = meddled_with(meddle);
            match occasion {
                Some(request) => drop(window.send(request).settle()),
                None => window.close(),
            }
            assert_eq!(home.texts(), expected);
        }
    }
}

#[test]
fn going_back_to_a_sheet_whose_file_changed_meanwhile_keeps_both() {
    for (meddle, theirs) in CHANGES {
        let home = Home::new();
        let window = home.open();
        window.begin(1, "ours").begin(2, "next").settle();
        meddle(&home.sheet(FIRST));
        window.send(Request::Show { key: 1 }).append(1, "+undo");
        window.close();
        assert_eq!(home.texts(), [theirs, "next", "ours+undo"]);
        assert_eq!(home.comes_back_to().unwrap(), "ours+undo");
    }
}

#[test]
fn a_sheet_that_is_deleted_while_another_is_shown_is_written_again_under_its_own_name() {
    let home = Home::new();
    let window = home.open();
    window.begin(1, "one").begin(2, "two").settle();
    fs::remove_file(home.sheet(SECOND)).unwrap();
    fs::remove_file(home.sheet(FIRST)).unwrap();
    window.send(Request::Create { key: 3, text: "three".into(), replaces: None }).settle();
    window.close();
    assert_eq!(home.texts(), ["one", "two", "three"]);
    assert_eq!(home.comes_back_to().unwrap(), "two");
}

#[test]
fn the_sheet_that_was_found_at_start_up_is_guarded_too() {
    let home = Home::with(&[(FIRST, "ours")]);
    let window = home.open();
    edit_keeping_length_and_date(&home.sheet(FIRST));
    window.append(HOME_KEY, "+move");
    window.close();
    assert_eq!(home.texts(), ["else", "ours+move"]);
}

#[test]
fn a_file_that_was_made_read_only_is_left_so() {
    let (home, window) = meddled_with(|file| {
        let mut permissions = fs::metadata(file).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(file, permissions).unwrap();
    });
    window.append(1, "+move");
    window.close();
    assert_eq!(home.texts(), ["ours", "ours+move"]);
    assert!(!home.open().take(1, FIRST).is_ours);
}

#[test]
fn an_unused_sheet_is_deleted_unless_someone_has_changed_it() {
    for (meddle, left) in [(HARMLESS[0], &[][..]), (CHANGES[0].0, &["theirs"])] {
        let (home, window) = meddled_with(meddle);
        window.send(Request::Delete { key: 1 });
        window.close();
        assert_eq!(home.texts(), left);
    }
}

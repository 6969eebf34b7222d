//! An editor or a sync tool gets at a file that the keeper is using.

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

const HARMLESS: &[Meddling] = &[
    |file| replace(file, "ours"),
    |file| fs::write(file, "our").unwrap(),
    |file| fs::write(file, "").unwrap(),
    |file| fs::remove_file(file).unwrap(),
    |file| fs::remove_dir_all(file.parent().unwrap()).unwrap(),
    |file| fs::remove_dir_all(file.parent().unwrap().parent().unwrap()).unwrap(),
];

/// Each with what it leaves in the file.
const CHANGES: [(Meddling, &str); 2] =
    [(|file| replace(file, "theirs"), "theirs"), (edit_keeping_length_and_date, "else")];

fn meddled_with(meddle: Meddling) -> (Home, Window) {
    let home = Home::new();
    let mut window = home.open();
    window.begin(1, "ours").settle();
    meddle(&home.sheet(&window.name(1)));
    (home, window)
}

fn sorted(mut texts: [&str; 2]) -> [&str; 2] {
    texts.sort_unstable();
    texts
}

#[test]
fn a_file_that_is_deleted_cut_short_or_replaced_by_its_copy_loses_no_move() {
    for &meddle in HARMLESS {
        let (home, mut window) = meddled_with(meddle);
        assert_eq!(window.append(1, "+move").settle(), []);
        assert_eq!(home.texts(), ["ours+move"]);
        window.close();
        assert_eq!(home.comes_back_to().unwrap(), "ours+move");
    }
}

#[test]
fn a_file_that_someone_changed_or_added_to_is_kept_beside_ours() {
    let added: (Meddling, _) = (|file| fs::write(file, "ours and more").unwrap(), "ours and more");
    for (meddle, theirs) in CHANGES.into_iter().chain([added]) {
        let (home, mut window) = meddled_with(meddle);
        assert_eq!(window.append(1, "+move").settle(), [News::KeptBoth]);
        window.append(1, "+more").settle();
        assert_eq!(home.texts(), sorted([theirs, "ours+move+more"]));
        assert_eq!(home.comes_back_to().unwrap(), "ours+move+more");
    }
}

#[test]
fn with_no_later_move_the_file_is_checked_at_release_and_at_exit() {
    let harmless = HARMLESS.iter().map(|&meddle| (meddle, vec!["ours"]));
    let changes = CHANGES.map(|(meddle, theirs)| (meddle, sorted([theirs, "ours"]).to_vec()));
    for (meddle, expected) in harmless.chain(changes) {
        for occasion in [|keeper: &mut Keeper| keeper.release(1), Keeper::check] {
            let (home, mut window) = meddled_with(meddle);
            occasion(&mut window.keeper);
            window.settle();
            assert_eq!(home.texts(), expected);
        }
    }
}

#[test]
fn a_sheet_that_another_window_played_on_is_copied_only_once_it_is_played_on_here() {
    let (home, mut window) = meddled_with(|file| fs::write(file, "ours+theirs").unwrap());
    window.keeper.check();
    assert_eq!((window.settle(), home.texts().len()), (Vec::new(), 1));
    assert_eq!(window.append(1, "+move").settle(), [News::KeptBoth]);
    assert_eq!(home.texts(), ["ours+move", "ours+theirs"]);
}

#[test]
fn a_file_that_was_made_read_only_is_left_so() {
    let (home, mut window) = meddled_with(|file| {
        let mut permissions = fs::metadata(file).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(file, permissions).unwrap();
    });
    assert_eq!(window.append(1, "+move").settle(), []);
    assert_eq!(home.texts(), ["ours", "ours+move"]);
}

#[test]
fn a_recording_goes_on_in_numbered_files_and_never_in_one_that_was_there() {
    let home = Home::new();
    fs::write(home.path("long-3.ttt"), "older").unwrap();
    let folder = Folder::of_recording(home.paths(), &home.path("long.ttt")).unwrap();
    let mut window = Window::on(folder, Naming::Series { first: "long.ttt".into(), given: 0 });
    let mut record = |key, text: &str| {
        window.keeper.create(key, date(0), text.into(), None);
        window.settle()
    };
    let news = [record(1, "one"), record(2, "two"), record(3, "three")];
    assert_eq!(
        news.map(|mut it| it.pop()),
        [None, Some("long-2.ttt"), Some("long-4.ttt")]
            .map(|it| it.map(|name| News::RecordingMoved(name.into())))
    );
    fs::remove_file(home.path("long.ttt")).unwrap();
    window.append(1, "+move").settle();
    assert_eq!(texts_in(&home.path("")), ["two", "older", "three", "one+move"]);
}

#[test]
fn a_recording_refuses_a_file_that_exists_or_that_the_pad_has_a_use_for() {
    let home = Home::with(&[(FIRST, "pad")]);
    for inside in ["data/games/game-00001.ttt", "nowhere/game.ttt", "data/games/../latest", "data/discarded"]
    {
        assert!(Folder::of_recording(home.paths(), &home.path(inside)).is_err(), "{inside}");
    }
    assert_eq!(home.texts(), ["pad"]);
}

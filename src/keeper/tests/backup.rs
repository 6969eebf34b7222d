//! Backing up and restoring.

use std::io::Write;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn backup_of(home: &Home) -> Vec<u8> {
    let News::BackedUp(Ok(backup)) = home.open().ask(Keeper::back_up) else { panic!("no backup") };
    backup.zip
}

fn restore(home: &Home, zip: &[u8]) -> Restored {
    let News::Restored(restored) = home.open().ask(|keeper| keeper.restore(zip.to_vec())) else {
        panic!("no news")
    };
    restored
}

fn counts(added: usize, already_there: usize) -> Restored {
    Restored { added, already_there, failure: None }
}

/// An archive with these names, uncompressed, as another program might write it.
fn zip_of<Name: AsRef<str>>(names: impl IntoIterator<Item = Name>) -> Vec<u8> {
    let mut zip = rawzip::ZipArchiveWriter::new(Vec::new());
    for name in names {
        let name = rawzip::path::EntryPath::verbatim(name.as_ref().as_bytes());
        let (mut entry, counter) = zip.new_file(name).start().unwrap();
        let mut writer = counter.wrap(&mut entry);
        writer.write_all(b"text\n").unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    zip.finish().unwrap()
}

/// Has every entry of the table of contents claim this size.
fn claiming(mut zip: Vec<u8>, size: u32) -> Vec<u8> {
    for start in Vec::from_iter((0..zip.len()).filter(|&start| zip[start..].starts_with(b"PK\x01\x02"))) {
        zip[start + 24..start + 28].copy_from_slice(&size.to_le_bytes());
    }
    zip
}

#[test]
fn a_backup_brings_the_pad_to_another_with_its_dates_and_twice_adds_nothing() {
    let home =
        Home::with(&[(FIRST, "old\n"), (SECOND, "old\n"), ("game-00003.ttt", ""), ("gone.ttt", "gone\n")]);
    [(FIRST, 995_198_401), (SECOND, 1000)].into_iter().for_each(|(name, at)| set_date(&home.sheet(name), at));
    let mut window = home.open();
    window.begin(1, "new\n").ask(|keeper| {
        keeper.throw_away(SavedSheet { shelf: Shelf::Pad, name: "gone.ttt".into(), date: date(0) });
    });
    let (zip, other) = (backup_of(&home), Home::new());
    assert_eq!(
        [restore(&other, &zip), restore(&other, &zip), restore(&home, &zip)],
        [counts(4, 0), counts(0, 4), counts(0, 4)]
    );
    assert_eq!((other.texts(), other.open().listed(Shelf::Pad)), (home.texts(), window.listed(Shelf::Pad)));
}

#[test]
fn restoring_changes_no_sheet_whatever_its_name_and_knows_one_that_was_played_on() {
    let zip =
        backup_of(&Home::with(&[(FIRST, "theirs\n"), (SECOND, "one\n"), ("game-00003.ttt", "two\nmore\n")]));
    let home = Home::with(&[(FIRST, "ours\n"), ("renamed.ttt", "one\nmore\n"), ("game-00003.ttt", "two\n")]);
    assert_eq!([restore(&home, &zip), restore(&home, &zip)], [counts(2, 1), counts(0, 3)]);
    assert_eq!(home.texts(), ["one\nmore\n", "ours\n", "theirs\n", "two\n", "two\nmore\n"]);
    assert_eq!(fs::read_to_string(home.sheet(FIRST)).unwrap(), "ours\n");
}

#[test]
fn a_backup_has_the_ink_that_is_unsaved_and_names_a_sheet_that_it_lacks() {
    let home = Home::with(&[(FIRST, "unreadable\n")]);
    let mut window = home.open();
    window.begin(1, "ours\n").settle();
    window.store.mishaps = Box::new(|operation| (*operation != Operation::List).then_some(Mishap::Fails));
    window.append(1, "more\n").settle();
    let News::BackedUp(Ok(Backup { zip, sheets: 1, left_out })) = window.ask(Keeper::back_up) else {
        panic!("no backup")
    };
    let other = Home::new();
    restore(&other, &zip);
    assert_eq!((left_out[0].0.as_str(), other.texts()), (FIRST, vec!["ours\nmore\n".to_owned()]));
}

#[test]
fn an_entry_whose_name_could_harm_a_file_system_gets_another() {
    let home = Home::new();
    assert_eq!(restore(&home, &zip_of(["con.ttt", "a\nb*.ttt", "sheet-.ttt", "sheet-.ttt"])), counts(4, 0));
    assert!(home.open().names().iter().all(|name| names::is_our_kind(name)));
}

#[test]
fn an_archive_that_is_damaged_too_large_or_has_a_path_is_refused_and_harms_nothing() {
    let sound = zip_of(["a.ttt", "b.ttt"]);
    let mut flipped = sound.clone();
    flipped[sound.windows(4).rposition(|it| it == b"text").unwrap()] ^= 1;
    let many = |count: usize| zip_of((0..count).map(|number| format!("{number}.ttt")));
    for (zip, why) in [
        (zip_of(["a.ttt", "../b.ttt"]), "its entry \"../b.ttt\" has a path in its name"),
        (zip_of(["games\\b.ttt"]), "has a path in its name"),
        (zip_of(["C:b.ttt"]), "has a path in its name"),
        (zip_of(["notes.txt"]), "is not a recording"),
        (sound[..sound.len() - 30].to_vec(), "damaged or cut off"),
        (flipped, "damaged or cut off"),
        (claiming(sound.clone(), 2), "damaged or cut off"),
        (claiming(sound.clone(), 65 << 20), "is larger than a recording may be"),
        (claiming(many(33), 64 << 20), "limit of 2048 MiB unpacked"),
        (many(50_001), "limit of 50000 sheets"),
        (b"{}".to_vec(), "not a .zip file"),
    ] {
        let home = Home::new();
        let failure = restore(&home, &zip).failure.unwrap_or_default();
        assert!(failure.contains(why), "{failure:?} for {why:?}");
        assert_eq!(texts_in(&home.path("")), [""; 0]);
    }
}

#[test]
fn a_restore_that_fills_the_disk_says_how_far_it_got_and_can_be_finished() {
    let (zip, home) = (zip_of((0..40).map(|number| format!("{number}.ttt"))), Home::new());
    let (mut window, mut room) = (home.open(), 0..35);
    window.store.mishaps = Box::new(move |it| {
        (matches!(it, Operation::Append { .. }) && room.next().is_none()).then_some(Mishap::Fails)
    });
    let News::Restored(stopped) = window.ask(|keeper| keeper.restore(zip.clone())) else { panic!("no news") };
    assert!(stopped.added == 35 && stopped.failure.is_some() && home.texts().len() == 35);
    assert_eq!(restore(&home, &zip), counts(5, 35));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_backup_with_any_bytes_changed_restores_whole_or_not_at_all(changes in prop::collection::vec(any::<(usize, u8)>(), 1..4)) {
        let sheet = |name: &str| (SavedSheet { shelf: Shelf::Pad, name: name.into(), date: date(1 << 30) }, name.repeat(9).into_bytes());
        let (mut zip, home) = (crate::keeper::backup::pack(&[sheet(FIRST), sheet(SECOND)]).unwrap().zip, Home::new());
        let length = zip.len();
        changes.into_iter().for_each(|(place, byte)| zip[place % length] = byte);
        let whole = restore(&home, &zip).failure.is_none().then(|| vec![FIRST.repeat(9), SECOND.repeat(9)]);
        prop_assert_eq!(home.texts(), whole.unwrap_or_default());
    }
}

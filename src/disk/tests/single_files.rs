//! Exports, and a file that can't be made.

use super::*;

#[test]
fn an_export_replaces_an_older_file_and_leaves_no_draft() {
    let home = Home::new();
    write_whole(&home.path("win.png"), b"older").unwrap();
    write_whole(&home.path("win.png"), b"new").unwrap();
    assert_eq!(texts_in(&home.path("")), ["new"]);
    assert!(write_whole(&home.path("nowhere/win.png"), b"new").is_err());
}

#[cfg(unix)]
#[test]
fn an_export_follows_a_link_and_keeps_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let home = Home::new();
    fs::write(home.path("real.png"), "older").unwrap();
    fs::set_permissions(home.path("real.png"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.png", home.path("link.png")).unwrap();
    write_whole(&home.path("link.png"), b"new").unwrap();
    assert_eq!(texts_in(&home.path("")), ["new", "new"]);
    assert_eq!(fs::metadata(home.path("real.png")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_picture_takes_the_first_free_number() {
    let home = Home::new();
    fs::write(home.path("ink-tac-toe-2.svg"), "older").unwrap();
    let saved = ["one", "three"]
        .map(|text| save_numbered(&home.path(""), "ink-tac-toe", "svg", text.as_bytes()).unwrap());
    assert_eq!(saved, [home.path("ink-tac-toe-1.svg"), home.path("ink-tac-toe-3.svg")]);
    assert_eq!(texts_in(&home.path("")), ["one", "older", "three"]);
}

#[test]
fn a_huge_file_is_read_only_to_just_past_its_limit_and_a_huge_backup_not_at_all() {
    let home = Home::new();
    let [recording, backup] = [("{", 65 << 20), ("PK", 513 << 20)].map(|(start, size)| {
        fs::write(home.path("huge"), start).unwrap();
        fs::File::options().write(true).open(home.path("huge")).unwrap().set_len(size).unwrap();
        read_chosen(&home.path("huge")).map(|bytes| bytes.len())
    });
    assert_eq!(recording, Ok((64 << 20) + 1));
    assert_eq!(backup.unwrap_err(), "it is past a backup's limit of 512 MiB");
}

#[test]
fn a_sheet_whose_file_cannot_be_made_is_a_failure_and_not_a_missing_sheet() {
    use crate::keeper::{Failure, Operation};
    let home = Home::new();
    let mut folder = Folder::of_pad(Paths { data: Some(home.path("")), ..Paths::default() });
    let (name, (date, after)) = ("long".repeat(100) + ".ttt", Default::default());
    let answers = folder.carry_out(vec![Operation::Append { name, date, after, bytes: b"ink".to_vec() }]);
    assert!(matches!(answers[..], [Err(Failure::Other(_))]), "{answers:?}");
}

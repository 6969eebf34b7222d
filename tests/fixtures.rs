//! Rules afresh on the ink of every recording in `fixtures/`. To add a case, add a file.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

fn fixtures() -> Vec<PathBuf> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures")).unwrap();
    let all: Vec<PathBuf> = folder
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|it| it == "ttt"))
        .collect();
    assert!(all.len() > 40);
    all
}

fn app() -> Command {
    Command::new(env!("CARGO_BIN_EXE_ink-tac-toe"))
}

#[test]
fn the_referee_gives_every_stored_ruling() {
    let output = app().args(["replay", "--json", "--check"]).args(fixtures()).output().unwrap();
    let reports: Vec<Value> =
        String::from_utf8(output.stdout).unwrap().lines().map(|line| line.parse().unwrap()).collect();
    let wrong: Vec<String> = reports
        .iter()
        .filter(|report| report["differences"] != Value::Array(Vec::new()))
        .map(|report| format!("{}: {} {}", report["file"], report["differences"], report["failure"]))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(output.status.success() && reports.len() == fixtures().len());
}

/// Ink with no stored ruling would pass `--check` whatever the referee made of it.
#[test]
fn every_fixture_stores_all_its_rulings() {
    let folder = tempfile::tempdir().unwrap();
    for fixture in fixtures() {
        let ruled = folder.path().join(fixture.file_name().unwrap());
        assert!(app().arg("export").args([&fixture, &ruled]).status().unwrap().success());
        let [stored, ruled] =
            [&fixture, &ruled].map(|path| fs::read_to_string(path).unwrap().lines().count());
        assert_eq!(stored, ruled, "{}", fixture.display());
    }
}

//! The recordings in `fixtures/`. To add a case, add a file.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

fn recordings_in(name: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder(name)).unwrap().map(|entry| entry.unwrap().path());
    let all: Vec<PathBuf> = paths.filter(|path| path.extension().is_some_and(|it| it == "ttt")).collect();
    assert!(all.len() > 40);
    all
}

fn app() -> Command {
    Command::new(env!("CARGO_BIN_EXE_ink-tac-toe"))
}

fn reports(command: &mut Command) -> Vec<Value> {
    String::from_utf8(command.output().unwrap().stdout)
        .unwrap()
        .lines()
        .map(|it| it.parse().unwrap())
        .collect()
}

/// `released.jsonl` is what the first release printed for these files.
#[test]
fn every_version_1_recording_gives_the_released_values() {
    let old = folder("fixtures/version-1");
    let released = fs::read_to_string(old.join("released.jsonl")).unwrap();
    let released: Vec<Value> = released.lines().map(|line| line.parse().unwrap()).collect();
    let names = released.iter().map(|report| report["file"].as_str().unwrap());
    let today = reports(app().args(["replay", "--json"]).args(names).current_dir(&old));
    assert_eq!(today.len(), recordings_in("fixtures/version-1").len());
    for (released, today) in released.iter().zip(&today) {
        for (field, value) in released.as_object().unwrap() {
            assert_eq!(&today[field], value, "{field} of {}", released["file"]);
        }
    }
}

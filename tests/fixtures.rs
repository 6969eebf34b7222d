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

/// Whether a report has all that an earlier one had. It may have more fields.
fn has_all_of(today: &Value, released: &Value) -> bool {
    match (today, released) {
        (_, Value::Object(fields)) => fields.iter().all(|(name, value)| has_all_of(&today[name], value)),
        (Value::Array(today), Value::Array(released)) => {
            today.len() == released.len() && today.iter().zip(released).all(|(new, old)| has_all_of(new, old))
        }
        _ => today == released,
    }
}

/// Each folder's `released.jsonl` is what the release that wrote its files printed for them.
#[test]
fn every_recording_of_an_earlier_version_gives_the_released_values() {
    for version in ["fixtures/version-1", "fixtures/version-2"] {
        let released = fs::read_to_string(folder(version).join("released.jsonl")).unwrap();
        let mut released: Vec<Value> = released.lines().map(|line| line.parse().unwrap()).collect();
        // The computer opened these, and was Player 1 for it. Now the person is, whoever starts.
        for report in &mut released {
            let name = format!("{version}/{}", report["file"].as_str().unwrap());
            if name.ends_with("1/random-play-2.ttt") || name.ends_with("1/random-play-3.ttt") {
                assert_eq!(report["status"].take(), "Player 2's move:");
                report["status"] = "Player 1's move:".into();
            }
        }
        let names = released.iter().map(|report| report["file"].as_str().unwrap());
        let today = reports(app().args(["replay", "--json"]).args(names).current_dir(folder(version)));
        assert_eq!(today.len(), recordings_in(version).len());
        for (released, today) in released.iter().zip(&today) {
            assert!(has_all_of(today, released), "{version}\nreleased: {released}\ntoday:    {today}");
        }
    }
}

/// The sample of the format holds rulings of every kind, some of which the referee would never give.
fn cases() -> Vec<PathBuf> {
    recordings_in("fixtures").into_iter().filter(|path| !path.ends_with("format-version-3.ttt")).collect()
}

#[test]
fn the_referee_gives_every_stored_ruling() {
    let reports = reports(app().args(["replay", "--json", "--check"]).args(cases()));
    assert_eq!(reports.len(), cases().len());
    for report in reports {
        assert_eq!(
            report["differences"],
            Value::Array(Vec::new()),
            "{} {}",
            report["file"],
            report["failure"]
        );
    }
}

/// Whether a ruling is one that ink doesn't bring about: a player's overruling, or a board from the menu.
fn is_no_reading(line: &str) -> bool {
    line.contains(r#""by":"overrule""#) || (line.contains(r#""by":"app""#) && line.contains(r#"{"board":{"#))
}

/// The rulings of a recording, each without its time.
fn rulings(text: &str) -> Vec<Value> {
    let records = text.lines().map(|line| line.parse::<Value>().unwrap());
    let rulings = records.filter_map(|record| record.get("ruling").cloned());
    rulings.map(|ruling| serde_json::json!([ruling["by"], ruling["strokes"], ruling["verdict"]])).collect()
}

/// `--check` passes over ink that has no stored ruling, and over a board's geometry. This does neither. A
/// fixture may end at the ruling that it is about.
#[test]
fn the_ink_alone_gives_the_same_rulings_with_the_same_boards() {
    let folder = tempfile::tempdir().unwrap();
    for case in cases() {
        let stored = fs::read_to_string(&case).unwrap();
        let is_kept = |line: &&str| !line.starts_with(r#"{"ruling""#) || is_no_reading(line);
        let [bare, ruled] = ["bare.txt", "ruled.ttt"].map(|name| folder.path().join(name));
        fs::write(&bare, stored.lines().filter(is_kept).collect::<Vec<_>>().join("\n")).unwrap();
        assert!(app().arg("export").args([&bare, &ruled]).status().unwrap().success());
        let (fresh, stored) = (rulings(&fs::read_to_string(&ruled).unwrap()), rulings(&stored));
        assert!(!stored.is_empty(), "{} has no rulings", case.display());
        assert_eq!(fresh[..stored.len().min(fresh.len())], stored, "{}", case.display());
        fs::remove_file(ruled).unwrap();
    }
}

#[test]
fn a_verdict_that_was_only_renamed_is_no_difference() {
    let old = folder("fixtures/version-1");
    let names = ["ring-around-the-winning-three.ttt", "two-games-on-one-page.ttt", "eraser-takes-back.ttt"];
    assert!(fs::read_to_string(old.join(names[0])).unwrap().contains(r#""doodle""#));
    assert!(
        app().args(["replay", "--check"]).args(names).current_dir(old).output().unwrap().status.success()
    );
}

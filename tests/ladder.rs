//! The folders of `src/` are a ladder: each may use only those before it.

use std::fs;
use std::path::{Path, PathBuf};

const LADDER: [&str; 15] = [
    "ink", "board", "game", "sheet", "referee", "formats", "play", "input", "ui", "view", "export", "app",
    "window", "cli", "rig",
];

/// What a folder must not mention, although it comes earlier or is another crate.
const KNOWS_NOTHING_OF: [(&str, &[&str]); 8] = [
    ("game", &["crate::ink", "ink_recognizer", "serde"]),
    ("sheet", &["read_grid", "read_move", "read_mark", "serde"]),
    ("formats", &["crate::referee"]),
    ("input", &["crate::game", "crate::sheet"]),
    ("ui", &["tiny_skia"]),
    ("view", &["crate::referee", "crate::play"]),
    ("window", &["crate::game", "crate::referee"]),
    ("cli", &["winit"]),
];

/// What only the shells may mention, so that all before them runs in a browser too.
const OF_THE_SHELLS: [&str; 7] =
    ["std::fs", "std::thread", "std::time", "std::env", "winit", "clap", "web_sys"];

/// Every file under a folder that is not a test, with its code up to any tests of its own, less comments.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        match path.file_stem().unwrap().to_str() {
            Some("tests") => {}
            _ if path.is_dir() => found.extend(sources(&path)),
            _ => {
                let text = fs::read_to_string(&path).unwrap();
                let lines = text.lines().take_while(|line| *line != "mod tests {");
                found.push((path, lines.filter(|line| !line.trim_start().starts_with("//")).collect()));
            }
        }
    }
    found
}

/// The folders that some code names after `crate::`, alone or in braces.
fn folders_used(code: &str) -> Vec<&'static str> {
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    let first_name = |path: &str| {
        path.trim().split(|it: char| !it.is_alphanumeric() && it != '_').next().map(str::to_owned)
    };
    paths
        .filter_map(first_name)
        .filter_map(|name| LADDER.into_iter().find(|folder| *folder == name))
        .collect()
}

fn faults_of(folder: &str, code: &str) -> Vec<String> {
    let rung = |name: &str| LADDER.iter().position(|it| *it == name);
    let upward = folders_used(code).into_iter().filter(|used| rung(used) > rung(folder));
    let strangers =
        KNOWS_NOTHING_OF.iter().filter(|(it, _)| *it == folder).flat_map(|(_, names)| names.iter());
    let of_shells = OF_THE_SHELLS.iter().filter(|_| rung(folder) < rung("window"));
    upward
        .chain(strangers.chain(of_shells).copied().filter(|name| code.contains(name)))
        .map(str::to_owned)
        .collect()
}

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

#[test]
fn no_import_points_the_wrong_way() {
    for folder in LADDER {
        for (path, code) in sources(&src().join(folder)) {
            assert_eq!(faults_of(folder, &code), [""; 0], "{}", path.display());
        }
    }
}

#[test]
fn all_of_src_is_on_the_ladder() {
    for entry in fs::read_dir(src()).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(LADDER.contains(&name.as_str()) || ["lib.rs", "main.rs"].contains(&name.as_str()), "{name}");
    }
}

#[test]
fn a_wrong_import_would_be_found() {
    assert_eq!(faults_of("sheet", "use crate::{ink, referee::next_ruling};"), ["referee"]);
    assert_eq!(
        faults_of("view", "crate::referee::countable(); std::fs::read(it)"),
        ["crate::referee", "std::fs"]
    );
    assert_eq!(faults_of("app", "use crate::view::View;"), [""; 0]);
}

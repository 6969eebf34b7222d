//! The folders of `src/` are a ladder: each may use only those before it. Within a folder, no files import
//! each other in a circle.

mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use source::{Crate, Name};

const LADDER: [&str; 19] = [
    "ink", "game", "board", "sheet", "referee", "formats", "play", "input", "keeper", "ui", "view", "export",
    "guests", "app", "disk", "desktop", "browser", "cli", "rig",
];

/// What a folder must not use, although it comes earlier or is another crate.
const KNOWS_NOTHING_OF: [(&str, &[&str]); 12] = [
    ("board", &["serde"]),
    ("game", &["crate::ink", "crate::board", "serde"]),
    ("sheet", &["crate::game::Rules::Ultimate", "serde"]),
    ("formats", &["crate::referee"]),
    ("input", &["crate::game", "crate::sheet"]),
    ("keeper", &["crate::game", "crate::sheet", "crate::referee", "crate::play"]),
    ("ui", &["tiny_skia"]),
    ("view", &["crate::referee", "crate::play"]),
    ("disk", &["crate::sheet", "winit"]),
    ("desktop", &["crate::game", "crate::referee"]),
    ("browser", &["crate::game", "crate::referee", "crate::disk", "crate::desktop"]),
    ("cli", &["winit", "crate::browser"]),
];

/// All that the folders other than `referee` may name of the recognizer's. They are types: only the referee reads ink.
const OF_THE_RECOGNIZER: [(&str, &[&str]); 6] = [
    ("ink", &["Stroke"]),
    ("board", &["Grid"]),
    ("sheet", &["Reason"]),
    ("formats", &["Grid", "Reason"]),
    ("ui", &["Gauge", "Reason"]),
    ("cli", &["Explanation"]),
];

/// What only the folders after `app` may use, so that all before them runs anywhere.
const OF_THE_SHELLS: [&str; 10] = [
    "std::fs",
    "std::thread",
    "std::time",
    "std::env",
    "chrono::Local",
    "chrono::Utc::now",
    "winit",
    "clap",
    "tokio",
    "wasm_bindgen",
];

fn rung(folder: &str) -> Option<usize> {
    LADDER.iter().position(|it| *it == folder)
}

/// Each use that the ladder forbids, as "the module uses the name".
fn forbidden_uses(source: &Crate) -> BTreeSet<String> {
    let is_forbidden = |folder: &str, used: &Name| {
        let strangers = KNOWS_NOTHING_OF.iter().filter(|(it, _)| *it == folder).flat_map(|(_, names)| *names);
        let of_shells = OF_THE_SHELLS.iter().filter(|_| rung(folder) <= rung("app"));
        let is_within = |name: &&str| used.starts_with(&Vec::from_iter(name.split("::").map(str::to_owned)));
        let is_upward = used[0] == "crate" && used.get(1).is_some_and(|it| rung(it) > rung(folder));
        let mut types =
            OF_THE_RECOGNIZER.iter().filter(|(it, _)| *it == folder).flat_map(|(_, names)| *names);
        let reads_ink =
            used[0] == "ink_recognizer" && !types.any(|name| used.get(1).is_some_and(|it| it == name));
        is_upward || (reads_ink && folder != "referee") || strangers.chain(of_shells).any(is_within)
    };
    let forbidden = source.uses().filter(|(user, used)| user.get(1).is_some_and(|it| is_forbidden(it, used)));
    forbidden.map(|(user, used)| format!("{} uses {}", user.join("::"), used.join("::"))).collect()
}

/// The modules that use a sibling which, perhaps through others, uses them. A folder uses all that its files do.
fn in_circles(source: &Crate) -> BTreeSet<String> {
    let mut siblings_used: BTreeMap<Name, BTreeSet<Name>> = BTreeMap::new();
    for (user, used) in source.uses() {
        let shared = user.iter().zip(&used).take_while(|(one, other)| one == other).count();
        if let (Some(user), Some(used)) = (user.get(..=shared), used.get(..=shared))
            && source.has_module(used)
        {
            siblings_used.entry(user.to_vec()).or_default().insert(used.to_vec());
        }
    }
    let comes_back = |start: &&Name| {
        let (mut seen, mut next) = (BTreeSet::new(), vec![*start]);
        while let Some(module) = next.pop() {
            next.extend(siblings_used.get(module).into_iter().flatten().filter(|used| seen.insert(*used)));
        }
        seen.contains(start)
    };
    siblings_used.keys().filter(comes_back).map(|module| module.join("::")).collect()
}

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

#[test]
fn no_import_points_the_wrong_way() {
    assert_eq!(forbidden_uses(&Crate::in_folder(&src())), BTreeSet::new());
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(in_circles(&Crate::in_folder(&src())), BTreeSet::new());
}

#[test]
fn all_of_src_is_on_the_ladder() {
    for entry in fs::read_dir(src()).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(LADDER.contains(&name.as_str()) || ["lib.rs", "main.rs"].contains(&name.as_str()), "{name}");
    }
}

#[test]
fn a_wrong_import_is_found_however_it_is_written() {
    for (code, used) in [
        ("use crate::{ink, referee::{self as judge}};", "crate::referee"),
        ("use super::referee::*;", "crate::referee"),
        ("fn f() { assert!(matches!(super::referee::rule(), 1)); }", "crate::referee::rule"),
        ("use std::{fmt, fs};", "std::fs"),
        ("use ink_recognizer::{Reason, spacing};", "ink_recognizer::spacing"),
        ("use chrono::Utc as Clock; fn f() { Clock::now(); }", "chrono::Utc::now"),
        ("#[derive(serde::Serialize)] struct Ruling;", "serde::Serialize"),
    ] {
        let source = Crate::of(&format!("mod ink {{}} mod sheet {{ {code} }} mod referee {{}}"));
        assert_eq!(Vec::from_iter(forbidden_uses(&source)), [format!("crate::sheet uses {used}")]);
    }
}

#[test]
fn words_and_tests_are_no_imports() {
    let code = r#"mod sheet { /** [`crate::app`] */ const A: &str = "std::fs"; #[cfg(test)] mod tests { use std::fs; } }"#;
    assert_eq!(forbidden_uses(&Crate::of(code)), BTreeSet::new());
}

#[test]
fn a_circle_is_found_through_a_folder_and_a_re_export() {
    let circle = |last: &str| {
        let (a, b) = ("mod a { use super::B; }", "mod b { mod inner { use crate::ui::c::C; } }");
        Vec::from_iter(in_circles(&Crate::of(&format!("mod ui {{ use b::B; {a} {b} mod c {{ {last} }} }}"))))
    };
    assert_eq!(circle("fn f() { super::a::g() }"), ["crate::ui::a", "crate::ui::b", "crate::ui::c"]);
    assert_eq!(circle(""), [""; 0]);
}

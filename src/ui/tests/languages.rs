//! Every language has every phrase, in letters that the font has.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::*;

/// The keys whose phrases are found by their English, and so are named nowhere in the source.
const FOUND_BY_ENGLISH: [&str; 2] = ["cause-", "measure-"];

/// Each message's key in a language's file, with its text.
fn messages(language: Language) -> BTreeMap<String, String> {
    let file = fs::read_to_string(format!("assets/words/{}.ftl", language.tag())).unwrap();
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    let joined =
        String::from_iter(lines.flat_map(|line| [if line.starts_with(' ') { "" } else { "\n" }, line]));
    joined
        .lines()
        .filter_map(|line| line.split_once(" = "))
        .map(|(key, text)| (key.into(), text.into()))
        .collect()
}

fn variables(text: &str) -> BTreeSet<&str> {
    text.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap()).collect()
}

/// Every phrase, with values of a likely length.
pub fn phrases() -> Vec<(String, Phrase)> {
    let phrase = |(key, text): (String, String)| {
        let text = text.leak();
        let with_value = |phrase: Phrase, name: &'static str| match name {
            "mark" | "winner" => phrase.with(name, crate::game::Mark::O),
            "why" => phrase.with(name, Phrase::from("cause-no-space-left-on-device")),
            "reason" => phrase.with(name, Phrase::from("reason-loop-tail")),
            "wanted" => phrase.with(name, Phrase::from("wanted-either")),
            "allowed" => phrase.with(name, phrase!("allowed-forced-win", mark = crate::game::Mark::X)),
            "board" => phrase.with(name, words::place(0)),
            "name" | "path" => phrase.with(name, "ink-tac-toe-2026-03-27.png"),
            _ => phrase.with(name, 12_u8),
        };
        (key.clone(), variables(text).into_iter().fold(Phrase::from(&*key.leak()), with_value))
    };
    messages(Language::ENGLISH).into_iter().map(phrase).collect()
}

/// What stands between quotes in the source under a folder, its tests apart.
fn literals(path: &Path) -> BTreeSet<String> {
    match fs::read_dir(path) {
        _ if path.file_stem().is_some_and(|it| it == "tests") => BTreeSet::new(),
        Ok(entries) => entries.flat_map(|entry| literals(&entry.unwrap().path())).collect(),
        Err(_) => {
            let source = fs::read_to_string(path).unwrap_or_default();
            source.split("mod tests {").next().unwrap().split('"').map(str::to_owned).collect()
        }
    }
}

#[test]
fn every_language_says_every_phrase_with_the_same_values_in_letters_that_the_font_has() {
    let english = messages(Language::ENGLISH);
    for language in Language::all() {
        let own = messages(language);
        let odd = Vec::from_iter(own.keys().filter(|key| !english.contains_key(*key)));
        assert!(odd.is_empty(), "only {} has {odd:?}", language.tag());
        for (key, phrase) in phrases() {
            let case = format!("{key} in {}", language.tag());
            assert!(language.try_to_say(&phrase).is_some(), "{case} is missing, or can't be parsed");
            assert_eq!(variables(&own[&key]), variables(&english[&key]), "{case}");
            assert!(lettering::can_show(&own[&key]), "the font lacks a letter of {case}");
        }
    }
}

#[test]
fn every_key_in_the_source_has_a_phrase_and_every_phrase_is_used() {
    let keys = BTreeSet::from_iter(messages(Language::ENGLISH).into_keys());
    let families = BTreeSet::from_iter(keys.iter().filter_map(|key| key.split('-').next()));
    let is_a_key = |it: &&String| {
        it.split_once('-').is_some_and(|(family, _)| families.contains(family))
            && it.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-')
    };
    let (in_ui, anywhere) = (literals(Path::new("src/ui")), literals(Path::new("src")));
    assert_eq!(Vec::from_iter(in_ui.difference(&keys).filter(is_a_key)), [""; 0], "these have no phrase");
    let unused =
        keys.difference(&anywhere).filter(|key| !FOUND_BY_ENGLISH.iter().any(|it| key.starts_with(it)));
    assert_eq!(Vec::from_iter(unused), [""; 0], "these are never said");
}

#[test]
fn every_measure_of_the_recognizer_and_the_common_causes_are_translated() {
    let german = Language::tagged("de").unwrap();
    let source =
        fs::read_dir("recognizer/src/mark").unwrap().chain(fs::read_dir("recognizer/src/mark/ring").unwrap());
    let source = String::from_iter(source.filter_map(|entry| fs::read_to_string(entry.unwrap().path()).ok()));
    let names = Vec::from_iter(source.split("name: \"").skip(1).map(|rest| rest.split('"').next().unwrap()));
    assert!(names.len() > 30);
    names.into_iter().for_each(|name| assert_ne!(german.say(Phrase::of_english("measure", name)), name));
    let cause = |why| german.say(Phrase::of_english("cause", why));
    assert_eq!(cause(crate::keeper::NO_ANSWER), "Der Speicher antwortet nicht");
    assert_eq!(cause("it is damaged at line 7"), "Die Datei ist in Zeile 7 beschädigt");
    assert_eq!(cause("{ $why } 7"), "{ $why } 7");
}

#[test]
fn plurals_and_dates_follow_the_language() {
    let say = |tag, phrase: Phrase| Language::tagged(tag).unwrap().say(phrase);
    let sheets = |tag| [0_u8, 1, 2].map(|count| say(tag, phrase!("count-sheets", count))).join(", ");
    assert_eq!(
        [sheets("en"), sheets("fr-CA")],
        ["0 sheets, 1 sheet, 2 sheets", "0 feuille, 1 feuille, 2 feuilles"]
    );
    let date = |tag| say(tag, words::date("2026-03-07T09:05:00".parse().unwrap()));
    assert_eq!([date("en"), date("de")], ["7 Mar 2026, 09:05", "7. März 2026, 09:05"]);
}

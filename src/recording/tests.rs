use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::app::rig::open_and_export;
use crate::playback::{self, Played, Rulings};

/// One of each kind of record, as the first release writes them. It must open for ever.
const VERSION_1: &str = include_str!("../../fixtures/format-version-1.ttt");

const STROKE: &str = r#"{"stroke":{"id":0,"tool":"pen","samples":[[1,2,0],[3,4,9,0.5]]}}"#;

fn played(text: &str) -> Result<Played, Problem> {
    playback::from_bytes(text.as_bytes(), Rulings::Trusted).map(Played::run_out)
}

fn failure(records: &[&str]) -> String {
    let text = format!("{HEADER}{}\n{{\"undo\":{{\"at\":0}}}}\n", records.join("\n"));
    played(&text).unwrap_err().to_string()
}

#[test]
fn format_version_1_opens_whole_and_is_written_back_the_same() {
    let session = played(VERSION_1).unwrap().session;
    assert_eq!(write(session.events()), VERSION_1);
    assert_eq!((session.page().status().as_str(), session.page().tally().o), ("Player 2's move:", 3));
}

#[test]
fn a_file_cut_off_at_any_byte_opens_up_to_its_last_whole_record() {
    let text = include_str!("../../fixtures/cut-anywhere.ttt");
    for length in 0..=text.len() {
        let cut = &text[..length];
        let whole = cut.lines().zip(text.lines()).skip(1).filter(|(cut, line)| cut == line).count();
        let file = read(cut).unwrap();
        assert_eq!(file.records.len(), whole, "at byte {length}");
        assert!(played(cut).is_ok() && (!file.can_grow || cut.ends_with('\n')), "at byte {length}");
    }
}

#[test]
fn a_tail_that_a_power_cut_left_as_zeros_counts_as_cut_off() {
    let file = read(&format!("{HEADER}{STROKE}\n{{\"un\0\0\0")).unwrap();
    assert_eq!((file.records.len(), file.can_grow), (1, false));
}

#[test]
fn damage_is_named_with_its_place() {
    let ruling =
        |strokes, verdict| format!(r#"{{"ruling":{{"at":9,"strokes":{strokes},"verdict":{verdict}}}}}"#);
    let board = r#"{"board":{"corners":[[0,0],[0,0],[0,0],[0,0]],"ends":[[0,0],[0,0],[0,0],[0,0],[0,0],[0,0],[0,0],[0,0]]}}"#;
    for (record, why) in [
        (&STROKE[..30], "damaged record: EOF"),
        (r#"{"undo":{"at":-1}}"#, "column 16"),
        (r#"{"undo":{"at":1,"by":2}}"#, "unknown field `by`"),
        (r#"{"stroke":{"id":1,"tool":"pen","samples":[]}}"#, "a stroke has no samples"),
        (STROKE, "a second stroke has the id 0"),
        (&ruling("[7]", r#"{"line":{}}"#), "stroke 7 is not on the page"),
        (&ruling("[0]", r#"{"move":{"mark":"X","cell":4}}"#), "there is no board yet"),
        (&ruling("[0]", r#"{"part":{}}"#), "there is no board yet"),
        (&ruling("[0]", board), "make no board"),
    ] {
        let failure = failure(&[STROKE, record]);
        assert!(failure.starts_with("line 3: ") && failure.contains(why), "{failure}");
    }
}

#[test]
fn what_the_app_draws_for_clicks_counts_toward_the_limits() {
    let game = [r#"{"click":{"at":0,"position":[0,0]}}"#, r#"{"new-game":{"at":0}}"#];
    assert!(failure(&game.repeat(23_000)).ends_with("limit of 200000 records"));
}

#[test]
fn each_limit_is_named() {
    let strokes: Vec<String> =
        (0..=30_000).map(|id| STROKE.replace("\"id\":0", &format!("\"id\":{id}"))).collect();
    assert!(
        failure(&strokes.iter().map(String::as_str).collect::<Vec<_>>()).ends_with("limit of 30000 strokes")
    );
    assert!(failure(&[r#"{"undo":{"at":0}}"#; 200_000]).ends_with("limit of 200000 records"));
    assert!(failure(&[r#"{"undo":{"at":18446744073709551615}}"#]).ends_with("milliseconds"));
    assert!(
        failure(&[&STROKE.replace("\"id\":0", "\"id\":18446744073709551615")]).ends_with("a stroke's id")
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn records_dropped_moved_or_misspelt_never_panic(
        edits in prop::collection::vec((0..3, any::<prop::sample::Index>(), any::<prop::sample::Index>()), 1..5),
    ) {
        let mut lines: Vec<String> = VERSION_1.lines().map(String::from).collect();
        for (kind, one, other) in edits {
            let (line, second) = (1 + one.index(lines.len() - 1), 1 + other.index(lines.len() - 1));
            match kind {
                0 => drop(lines.remove(line)),
                1 => lines.swap(line, second),
                _ => {
                    let at = other.index(lines[line].len());
                    lines[line].replace_range(at..=at, "7");
                }
            }
        }
        open_and_export(lines.join("\n").as_bytes());
    }
}

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::formats::limits::Usage;
use crate::game::{Mark, Opponent};
use crate::play::replay::{self, Rulings};
use crate::rig::open_and_export;
use crate::sheet::{Pile, Tally};

/// One of each kind of record, as each release writes them. They must open for ever.
const VERSION_1: &str = include_str!("../../../fixtures/version-1/format-version-1.ttt");
const VERSION_2: &str = include_str!("../../../fixtures/version-2/format-version-2.ttt");
const VERSION_3: &str = include_str!("../../../fixtures/format-version-3.ttt");

const STROKE: &str = r#"{"stroke":{"id":0,"tool":"pen","samples":[[1,2,0],[3,4,9,0.5]]}}"#;
const SCORE: &str = r#"{"score":{"at":0,"count":{}}}"#;

fn played(text: &str) -> Result<Pile, Problem> {
    Ok(replay::to_the_end("", text.as_bytes(), Rulings::Trusted)?.pile)
}

fn failure(records: &[&str]) -> String {
    played(&format!("{HEADER}{}\n", records.join("\n"))).unwrap_err().to_string()
}

#[test]
fn version_3_opens_whole_and_is_written_back_the_same() {
    let pile = played(VERSION_3).unwrap();
    assert_eq!(write_all(&Vec::from_iter(pile.sheets()), pile.top_place()), VERSION_3);
}

#[test]
fn version_2_opens_with_every_record_and_is_never_added_to() {
    let pile = played(VERSION_2).unwrap();
    let records = VERSION_2.lines().skip(1).filter(|line| !line.starts_with(r#"{"sheet""#)).count();
    assert_eq!(pile.sheets().iter().flat_map(Sheet::log).count(), records);
    assert_eq!(
        (pile.sheets().len(), pile.top_place(), pile.top().score()[Opponent::Human].wins),
        (3, 1, [1, 0])
    );
    assert!(!read(include_str!("../../../fixtures/version-2/tie.ttt")).unwrap().can_grow);
}

#[test]
fn version_2s_wins_stay_with_their_marks_and_the_computers_go_to_the_level_in_use() {
    let text = include_str!("../../../fixtures/version-2/win-diagonal-x-opens.ttt");
    let carried = r#""score":{"x":4,"o":2,"ties":1,"you":3,"computer":5,"computer-ties":6},"faint"#;
    let (before, after) = (text.find(r#""score""#).unwrap(), text.find("faint").unwrap() + "faint".len());
    let easy = r#"{"players":{"at":99000,"opponent":"easy","computer-starts":false}}"#;
    let score =
        played(&format!("{}{carried}{}{easy}\n", &text[..before], &text[after..])).unwrap().top().score();
    assert_eq!(score[Opponent::Human], Tally { first_mark: Some(Mark::X), wins: [5, 2], ties: 1, streak: 1 });
    assert_eq!(score[Opponent::Easy], Tally { first_mark: None, wins: [3, 5], ties: 6, streak: 0 });
    assert_eq!(score[Opponent::Classic], Tally::default());
}

/// The first release recorded these in random play, and showed this tally and these strokes at the end.
#[test]
fn version_1_comes_back_to_the_same_tally_and_ink_and_so_does_its_copy() {
    for (text, tally, ink) in [
        (
            include_str!("../../../fixtures/version-1/random-play-1.ttt"),
            [0; Opponent::ALL.len()],
            vec![5, 6, 7, 8],
        ),
        (
            include_str!("../../../fixtures/version-1/random-play-2.ttt"),
            [0; Opponent::ALL.len()],
            vec![34, 35, 36, 37, 38, 39, 40, 41],
        ),
        (
            include_str!("../../../fixtures/version-1/random-play-3.ttt"),
            [0; Opponent::ALL.len()],
            vec![34, 35, 36, 37, 39, 41, 42, 43],
        ),
    ] {
        let pile = played(text).unwrap();
        let counts =
            Opponent::ALL.map(|it| pile.top().score()[it]).map(|it| it.wins[0] + it.wins[1] + it.ties);
        let mut shown: Vec<_> = pile.top().ink().map(|(stroke, _)| stroke.id).collect();
        shown.sort_unstable();
        assert_eq!((counts, shown), (tally, ink));
        open_and_export(text.as_bytes());
    }
}

#[test]
fn version_1s_undo_passes_over_a_doodle_and_takes_the_move() {
    let text = include_str!("../../../fixtures/version-1/doodles-in-the-margin.ttt");
    let count = |pile: Pile| {
        (pile.top().round().unwrap().moves.len(), pile.top().ink().filter(|it| it.1.is_note()).count())
    };
    let (moves, doodles) = count(played(text).unwrap());
    assert_eq!(
        count(played(&format!("{text}{{\"undo\":{{\"at\":99000}}}}\n")).unwrap()),
        (moves - 1, doodles)
    );
}

#[test]
fn version_1s_redo_of_a_win_does_not_count_it_again_once_the_tally_was_reset() {
    let won = include_str!("../../../fixtures/version-1/win-player-1-row.ttt");
    let [reset, undo, redo] =
        [r#"{"tally":{"at":99000,"count":{}}}"#, r#"{"undo":{"at":99000}}"#, r#"{"redo":{"at":99000}}"#];
    let wins = |records: &[&str]| {
        played(&format!("{won}{}", records.join("\n"))).unwrap().top().score()[Opponent::Human].wins[0]
    };
    assert_eq!([wins(&[undo, redo]), wins(&[reset, undo, redo]), wins(&[undo, reset, redo])], [1, 0, 1]);
}

#[test]
fn the_usage_of_a_record_is_no_less_than_its_length() {
    for event in played(VERSION_3).unwrap().sheets().iter().flat_map(Sheet::log) {
        let count = limits::BYTES.most as usize / lines([event]).len() + 1;
        let usage = Usage::default().with(std::iter::repeat_n(event, 1000));
        assert!(usage.share() * count as f64 / 1000.0 > 1.0, "{event:?}");
    }
}

#[test]
fn a_file_cut_off_at_any_byte_opens_up_to_its_last_whole_record() {
    for text in
        [include_str!("../../../fixtures/version-1/cut-anywhere.ttt"), &VERSION_2[..900], &VERSION_3[..2500]]
    {
        for length in 0..=text.len() {
            let cut = &text[..length];
            let whole = cut.lines().skip(1).filter(|line| line.parse::<serde_json::Value>().is_ok()).count();
            let file = read(cut).unwrap();
            assert_eq!(file.entries.len(), whole, "at byte {length}");
            let is_whole = cut.lines().last().is_some_and(|line| line.parse::<serde_json::Value>().is_ok());
            assert_eq!(
                file.cut_off_at,
                (!is_whole).then_some(cut.lines().count().max(1)),
                "at byte {length}"
            );
            assert!(played(cut).is_ok() && (!file.can_grow || cut.ends_with('\n')), "at byte {length}");
        }
    }
}

#[test]
fn a_tail_that_a_power_cut_left_as_zeros_counts_as_cut_off() {
    let file = read(&format!("{HEADER}{STROKE}\n{{\"un\0\0\0")).unwrap();
    assert_eq!((file.entries.len(), file.can_grow), (1, false));
}

#[test]
fn damage_is_named_with_its_place_even_on_the_last_line() {
    let ruling =
        |strokes, verdict| format!(r#"{{"ruling":{{"at":9,"strokes":{strokes},"verdict":{verdict}}}}}"#);
    let board = r#"{"board":{"grid":{"rows":3,"columns":3,"crossings":[[0,0]],"ends":[]}}}"#;
    for (record, why) in [
        (&STROKE[..30], "damaged record: EOF"),
        (r#"{"undo":{"at":-1,"stroke":0}}"#, "column 16"),
        (r#"{"undo":{"at":1,"by":2}}"#, "unknown field `by`"),
        (r#"{"undo":{"at":99,"stroke":5}}"#, "nothing with stroke 5 to take back"),
        (r#"{"stroke":{"id":1,"tool":"pen","samples":[]}}"#, "a stroke has no samples"),
        (r#"{"stroke":{"id":1,"tool":"quill","samples":[]}}"#, "`quill`, expected one of pen, finger"),
        (STROKE, "a second stroke has the id 0"),
        (&ruling("[7]", r#""note""#), "no stroke 7"),
        (&ruling("[0]", r#"{"move":{"mark":"X","cell":4}}"#), "no such board"),
        (&ruling("[0]", board), "make no board"),
    ] {
        let failure = failure(&[STROKE, record]);
        assert!(failure.starts_with("line 3: ") && failure.contains(why), "{failure}");
    }
}

#[test]
fn what_the_app_draws_for_clicks_counts_toward_the_limits() {
    let sheet = |number| format!("{{\"click\":{{\"at\":0,\"position\":[0,0]}}}}\n{}", turn_to(number));
    assert!(failure(&[&(2..23_000).map(sheet).collect::<String>()]).ends_with("limit of 200000 records"));
}

#[test]
fn each_limit_is_named() {
    let numbered = |stroke: &str, count| {
        (0..count).map(|id| stroke.replace("\"id\":0", &format!("\"id\":{id}")) + "\n").collect::<String>()
    };
    assert!(failure(&[&numbered(STROKE, 30_001)]).ends_with("limit of 30000 strokes"));
    let name =
        format!(r#"{{"name":{{"at":0,"player":"player-1","name":{{"text":"{}"}}}}}}"#, "a".repeat(201));
    assert!(failure(&[&name]).contains("limit of 200 bytes in a name"));
    assert!(failure(&[SCORE; 200_001]).ends_with("limit of 200000 records"));
    assert!(failure(&[&SCORE.replace(":0", ":18446744073709551615")]).ends_with("milliseconds"));
    assert!(
        failure(&[&STROKE.replace("\"id\":0", "\"id\":18446744073709551615")]).ends_with("a stroke's id")
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn records_dropped_moved_or_misspelt_never_panic(
        text in prop::sample::select(vec![VERSION_1, VERSION_2, VERSION_3]),
        edits in prop::collection::vec((0..3, any::<prop::sample::Index>(), any::<prop::sample::Index>()), 1..5),
    ) {
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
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

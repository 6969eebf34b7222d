//! Any recording of version 1 is brought up to date or gives a message, and what is exported reads back the same.

#![no_main]

mod lines;

/// `#` stands for a small number.
const RECORDS: &[&str] = &[
    r#"{"undo":{"at":#000}}"#,
    r#"{"undo":{"at":#000}}"#,
    r#"{"redo":{"at":#000}}"#,
    r#"{"redo":{"at":#000}}"#,
    r#"{"new-game":{"at":#000}}"#,
    r#"{"click":{"at":#000,"position":[#1,-#1]}}"#,
    r#"{"players":{"at":#,"opponent":"easy","computer-starts":true}}"#,
    r#"{"players":{"at":#,"opponent":"human","computer-starts":false}}"#,
    r#"{"tally":{"at":#,"count":{"x":#}}}"#,
    r#"{"ruling":{"at":#,"strokes":[],"verdict":"swept"}}"#,
    r#"{"ruling":{"at":#,"strokes":[#],"verdict":"take-back"}}"#,
    r#"{"ruling":{"at":#,"strokes":[#],"verdict":"doodle"}}"#,
    r#"{"ruling":{"at":#,"strokes":[#],"verdict":{"line":{}}}}"#,
    r#"{"ruling":{"at":#,"strokes":[#],"verdict":{"part":{}}}}"#,
    r#"{"ruling":{"at":#,"strokes":[#],"verdict":{"move":{"mark":"X","cell":#}}}}"#,
];

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    lines::mutate(data, size, most, seed, RECORDS)
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.starts_with(br#"{"format":"ink-tac-toe","version":1}"#) {
        ink_tac_toe::rig::open_and_export(bytes);
    }
});

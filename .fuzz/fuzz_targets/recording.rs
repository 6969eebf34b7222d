//! Any recording gives a game or a message, and what is exported reads back the same.

#![no_main]

mod lines;

/// `#` stands for a small number.
const RECORDS: &[&str] = &[
    r#"{"undo":{"at":#000,"stroke":#}}"#,
    r#"{"redo":{"at":#000,"stroke":#}}"#,
    r#"{"sheet":{"number":#}}"#,
    r#"{"click":{"at":#000,"position":[#1,-#1]}}"#,
    r#"{"stroke":{"id":9#,"tool":"eraser","samples":[[-300,#0,#000],[300,-#0,#100]]}}"#,
    r#"{"stroke":{"id":8#,"tool":"pen","samples":[[#0,-300,#000],[#0,300,#100]]}}"#,
    r#"{"players":{"at":#,"opponent":"easy","computer-starts":true}}"#,
    r#"{"seating":{"at":#,"hands":[null,1]}}"#,
    r#"{"score":{"at":#,"count":{"x":#}}}"#,
    r#"{"ruling":{"at":#,"strokes":[#],"verdict":"take-back"}}"#,
    r#"{"ruling":{"at":#,"strokes":[#],"verdict":"note"}}"#,
    r#"{"ruling":{"at":#,"strokes":[#],"verdict":"no-board"}}"#,
    r#"{"ruling":{"at":#,"strokes":[#],"verdict":"beside-board"}}"#,
    r#"{"ruling":{"at":#,"strokes":[#],"verdict":"strike"}}"#,
    r#"{"ruling":{"at":#,"strokes":[#],"verdict":"note","withdraws":[#]}}"#,
    r#"{"ruling":{"at":#,"hand":1,"strokes":[#],"verdict":{"claim":{"cell":#}}}}"#,
    r#"{"undo":{"at":#000,"stroke":null}}"#,
    r#"{"ruling":{"at":#,"strokes":[#],"verdict":{"part":{}}}}"#,
    r#"{"ruling":{"at":#,"strokes":[#],"verdict":{"cleared":{}}}}"#,
    r#"{"ruling":{"at":#,"strokes":[#],"verdict":{"move":{"mark":"X","cell":#}}}}"#,
];

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    lines::mutate(data, size, most, seed, RECORDS)
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.first() != Some(&b'<') {
        ink_tac_toe::rig::open_and_export(bytes);
    }
});

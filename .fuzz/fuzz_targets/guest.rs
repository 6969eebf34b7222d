//! Whatever two guests send, the app goes on, and its sheet opens again.

#![no_main]

mod lines;

/// `#` stands for a small number. A message that begins with a space is the second guest's.
const MESSAGES: &[&str] = &[
    r#"{"act":{"number":#,"sheet":1,"deed":{"press":"play"}}}"#,
    r#" {"act":{"number":#,"sheet":1,"deed":{"press":"both"}}}"#,
    r#" {"act":{"number":#,"sheet":1,"deed":{"press":"play"}}}"#,
    r#"{"act":{"number":#0,"sheet":1,"deed":{"cell":#}}}"#,
    r#" {"act":{"number":#0,"sheet":1,"deed":{"cell":#}}}"#,
    r#"{"act":{"number":#1,"sheet":1,"deed":{"press":"undo"}}}"#,
    r#" {"act":{"number":#1,"sheet":1,"deed":{"press":"count"}}}"#,
    r#" {"act":{"number":#2,"sheet":1,"deed":{"press":"again"}}}"#,
    r#"{"act":{"number":#3,"sheet":1,"deed":{"ink":{"lands":{"tip":"pen","pixel":#},"samples":[[#0,-300,#,0.5],[#0,300,#00,0.01]],"ends":"lift"}}}}"#,
    r#"{"act":{"number":#4,"sheet":1,"deed":{"ink":{"lands":{"tip":"touch","pixel":2},"samples":[[-300,#0,#,null],[300,#0,#00,null]]}}}}"#,
    r#" {"act":{"number":#5,"sheet":1,"deed":{"ink":{"lands":{"tip":"eraser","pixel":1},"samples":[[-#0,#0,#,null],[#0,0,#0,null]],"ends":"lift"}}}}"#,
    r#"{"act":{"number":#6,"sheet":1,"deed":{"ink":{"samples":[[#,1e#,#000,#]],"ends":"withdraw"}}}}"#,
    r#"{"hello":{"secret":"0#0","language":"de","theme":"dark"}}"#,
];

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    lines::mutate(data, size, most, seed, MESSAGES)
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ink_tac_toe::rig::hear_from_guests(bytes));

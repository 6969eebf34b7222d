//! Any InkML file gives a game or a message, and what is exported reads back the same.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.first() == Some(&b'<') {
        ink_tac_toe::rig::open_and_export(bytes);
    }
});

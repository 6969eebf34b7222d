//! Puts the keyboard's events into the app's terms, on any layout.
//!
//! Tab, F11, zooming the page and reloading are left to the browser, whose own versions of them work here.

use super::page::KeyboardEvent;
use crate::input::{Key, KeyPress};

/// The letters that the app takes with Ctrl or Cmd. With Shift too, it takes only Z.
const SHORTCUTS: [char; 6] = ['z', 'y', 'o', 's', 'g', 'i'];

/// The press, if it is the app's and not the browser's.
pub fn press(event: &KeyboardEvent) -> Option<KeyPress> {
    // Either modifier will do, since a page can't be sure which system it is on.
    let (command, shift) = (event.has_control() || event.has_meta(), event.has_shift());
    let key = key_of(&event.meaning()?, &event.place()?, shift)?;
    let is_ours = match key {
        _ if event.has_alt() => false,
        Key::Char(letter) if command => SHORTCUTS.contains(&letter) && (!shift || letter == 'z'),
        _ => !command,
    };
    is_ours.then_some(KeyPress { key, command, shift })
}

/// Whether holding the key down does it again: moving about, undo and redo.
pub fn repeats(press: KeyPress) -> bool {
    match press.key {
        Key::Left | Key::Right | Key::Up | Key::Down | Key::PageUp | Key::PageDown => true,
        Key::Char('z' | '+' | '=' | '-' | '_') => true,
        Key::Char('y') => press.command,
        _ => false,
    }
}

fn key_of(meaning: &str, place: &str, shift: bool) -> Option<Key> {
    // The keypad goes by place, so that Num Lock doesn't matter.
    if let Some(digit @ 1..=9) = place.strip_prefix("Numpad").and_then(|digit| digit.parse().ok()) {
        return Some(Key::Keypad(digit));
    }
    Some(match meaning {
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "F1" => Key::F1,
        _ => Key::Char(latin(meaning.parse().ok()?, place, shift)),
    })
}

/// What was typed, in lower case. A key that types another script counts as the US letter in its place, and
/// the top row counts as digits even where, as in French, they need Shift.
fn latin(typed: char, place: &str, shift: bool) -> char {
    let label_after = |prefix: &str| place.strip_prefix(prefix)?.parse::<char>().ok();
    let letter = label_after("Key").filter(|_| !typed.is_ascii());
    let digit = label_after("Digit").filter(|_| !shift);
    letter.or(digit).unwrap_or(typed).to_ascii_lowercase()
}

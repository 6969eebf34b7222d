//! Which key was pressed, on any layout. Keys are named as in the W3C's UI Events, which browsers and winit follow.

use super::event::{Key, KeyPress};

/// The signs that the app has a use for, and their places on a US keyboard.
const SIGNS: [(&str, char); 3] = [("Minus", '-'), ("Equal", '='), ("Slash", '?')];

impl KeyPress {
    /// The press of a key that types or is named `meaning` and lies at `place`, if the app may have a use for it.
    pub fn new(meaning: &str, place: &str, command: bool, shift: bool) -> Option<Self> {
        let key = match meaning {
            // The keypad goes by place, so that Num Lock doesn't matter.
            _ if let Some(digit @ 1..=9) = place.strip_prefix("Numpad").and_then(|it| it.parse().ok()) => {
                Key::Keypad(digit)
            }
            _ if place == "Numpad0" => Key::Char('0'),
            "ArrowLeft" => Key::Left,
            "ArrowRight" => Key::Right,
            "ArrowUp" => Key::Up,
            "ArrowDown" => Key::Down,
            "Enter" => Key::Enter,
            "Escape" => Key::Escape,
            "Tab" => Key::Tab,
            "Home" => Key::Home,
            "End" => Key::End,
            "PageUp" => Key::PageUp,
            "PageDown" => Key::PageDown,
            "Backspace" => Key::Backspace,
            "Delete" => Key::Delete,
            "F1" => Key::F1,
            "F11" => Key::F11,
            "Space" => Key::Char(' '),
            // Another script may type two letters with one key. A longer word in ASCII is a key's name.
            _ if meaning.len() > 1 && meaning.is_ascii() => return None,
            _ => Key::Char(latin(meaning.chars().next()?, place, command, shift)),
        };
        Some(Self { key, command, shift })
    }

    /// Whether holding the key down does it again: moving the focus or the paper, undo and redo.
    pub fn repeats(self) -> bool {
        match self.key {
            Key::Left | Key::Right | Key::Up | Key::Down | Key::Tab | Key::PageUp | Key::PageDown => true,
            Key::Char('z') => true,
            Key::Char('y') => self.command,
            Key::Char('+' | '=' | '-' | '_') => !self.command,
            _ => false,
        }
    }
}

/// What was typed, in lower case, if the app has a use for that. Otherwise it is what a US keyboard has in that
/// place, since other scripts have their own letters there, and punctuation too.
fn latin(typed: char, place: &str, command: bool, shift: bool) -> char {
    let label_after = |prefix: &str| place.strip_prefix(prefix)?.parse::<char>().ok();
    // The top row counts as digits even where, as in French, they need Shift.
    let digit = label_after("Digit").filter(|_| !shift);
    let sign = SIGNS.iter().find(|(at, _)| *at == place && !typed.is_ascii()).map(|(_, sign)| *sign);
    let meant = match typed {
        _ if typed.is_ascii_alphanumeric() => None,
        '+' | '-' | '=' | '_' | '?' => digit.filter(|_| !command),
        _ => digit.or(label_after("Key")).or(sign),
    };
    meant.unwrap_or(typed).to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each case is what the key types, its place, `^` for Ctrl and `S` for Shift, and what it stands for.
    fn check(cases: &[(&str, &str, &str, char)]) {
        for &(typed, place, held, meant) in cases {
            let press = KeyPress::new(typed, place, held.contains('^'), held.contains('S'));
            assert_eq!(press.map(|it| it.key), Some(Key::Char(meant)), "{typed} at {place}");
        }
    }

    #[test]
    fn a_latin_layout_goes_by_what_the_key_types() {
        check(&[("z", "KeyY", "", 'z'), ("Z", "KeyW", "S", 'z'), ("?", "KeyM", "S", '?')]);
        check(&[("+", "Equal", "^S", '+'), ("+", "NumpadAdd", "^", '+'), ("+", "Digit1", "^", '+')]);
    }

    #[test]
    fn the_french_top_row_gives_digits_with_shift_or_without() {
        check(&[("é", "Digit2", "", '2'), ("2", "Digit2", "S", '2'), ("-", "Digit6", "", '6')]);
        check(&[("-", "Digit6", "^", '-'), ("à", "Digit0", "^", '0')]);
    }

    #[test]
    fn hebrew_greek_arabic_thai_and_russian_go_by_where_the_key_is() {
        check(&[
            ("'", "KeyW", "", 'w'),
            ("/", "KeyQ", "^", 'q'),
            (";", "KeyQ", "^", 'q'),
            ("Ν", "KeyN", "S", 'n'),
        ]);
        check(&[("~", "KeyZ", "^S", 'z'), ("لا", "KeyB", "", 'b'), ("(", "KeyZ", "^S", 'z')]);
        check(&[("ช", "Equal", "^", '='), ("ข", "Minus", "^", '-'), ("я", "KeyZ", "", 'z')]);
    }

    #[test]
    fn the_keypad_gives_digits_without_num_lock_and_other_names_give_nothing() {
        assert_eq!(KeyPress::new("ArrowUp", "Numpad8", false, false).map(|it| it.key), Some(Key::Keypad(8)));
        assert_eq!(KeyPress::new("Shift", "ShiftLeft", false, true), None);
    }

    #[test]
    fn holding_a_key_repeats_undo_but_not_a_move() {
        assert!(KeyPress { key: Key::Char('z'), command: true, shift: false }.repeats());
        assert!(!KeyPress { key: Key::Char('5'), command: false, shift: false }.repeats());
    }
}

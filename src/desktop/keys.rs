//! Puts the keyboard's and the wheel's events into the app's terms, on any layout.

use winit::event::MouseScrollDelta;
use winit::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use crate::input::{Key, KeyPress, Wheel};

/// The modifier of the platform's shortcuts.
const COMMAND: ModifiersState =
    if cfg!(target_os = "macos") { ModifiersState::SUPER } else { ModifiersState::CONTROL };

/// How far one notch of a wheel moves the view, in logical pixels.
const NOTCH: f64 = 60.0;

#[rustfmt::skip]
const LETTERS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
        KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};
const DIGITS: [KeyCode; 9] = {
    use KeyCode::*;
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};
const KEYPAD: [KeyCode; 9] = {
    use KeyCode::*;
    [Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9]
};

/// The press of a key that types `meaning` and lies at `place`, if the app may have a use for it.
pub fn press(meaning: &keyboard::Key, place: PhysicalKey, modifiers: ModifiersState) -> Option<KeyPress> {
    // Any other modifier makes it one of the desktop's shortcuts.
    if !(COMMAND | ModifiersState::SHIFT).contains(modifiers) {
        return None;
    }
    let shift = modifiers.shift_key();
    let is_zero = place == KeyCode::Numpad0 || (place == KeyCode::Digit0 && !shift);
    // The keypad goes by place, so that Num Lock doesn't matter.
    let key = match (label(place, &KEYPAD, 1), meaning) {
        (Some(digit), _) => Key::Keypad(digit),
        (None, _) if is_zero => Key::Char('0'),
        (None, keyboard::Key::Named(name)) => named(*name)?,
        (None, keyboard::Key::Character(text)) => Key::Char(match text.chars().next()? {
            // On a French keyboard the minus lies on the 6, and Ctrl with it must still make things smaller.
            sign @ ('+' | '-' | '=') if modifiers.contains(COMMAND) => sign,
            typed => latin(typed, place, shift),
        }),
        (None, _) => return None,
    };
    Some(KeyPress { key, command: modifiers.contains(COMMAND), shift })
}

/// Whether holding the key down does it again: the keys that move the focus or the paper, undo and redo.
pub fn repeats(press: KeyPress) -> bool {
    match press.key {
        Key::Left | Key::Right | Key::Up | Key::Down | Key::Tab | Key::PageUp | Key::PageDown => true,
        Key::Char('z') => true,
        Key::Char('y') => press.command,
        Key::Char('+' | '=' | '-' | '_') => !press.command,
        _ => false,
    }
}

/// A turn of the wheel, or a swipe on a touchpad.
pub fn wheel(delta: MouseScrollDelta, modifiers: ModifiersState, scale_factor: f64) -> Wheel {
    let (left, up) = match delta {
        MouseScrollDelta::LineDelta(left, up) => (NOTCH * f64::from(left), NOTCH * f64::from(up)),
        MouseScrollDelta::PixelDelta(pixels) => (pixels.x / scale_factor, pixels.y / scale_factor),
    };
    Wheel::new(-left, -up, modifiers.contains(COMMAND), modifiers.shift_key())
}

fn named(name: NamedKey) -> Option<Key> {
    Some(match name {
        NamedKey::ArrowLeft => Key::Left,
        NamedKey::ArrowRight => Key::Right,
        NamedKey::ArrowUp => Key::Up,
        NamedKey::ArrowDown => Key::Down,
        NamedKey::Enter => Key::Enter,
        NamedKey::Escape => Key::Escape,
        NamedKey::Tab => Key::Tab,
        NamedKey::Home => Key::Home,
        NamedKey::End => Key::End,
        NamedKey::PageUp => Key::PageUp,
        NamedKey::PageDown => Key::PageDown,
        NamedKey::Backspace => Key::Backspace,
        NamedKey::Delete => Key::Delete,
        NamedKey::F1 => Key::F1,
        NamedKey::F11 => Key::F11,
        NamedKey::Space => Key::Char(' '),
        _ => return None,
    })
}

/// What was typed, in lower case. A key that types another script counts as the US letter in its place, and
/// the top row counts as digits even where, as in French, they need Shift.
fn latin(typed: char, place: PhysicalKey, shift: bool) -> char {
    let letter = label(place, &LETTERS, b'a').filter(|_| !typed.is_ascii());
    let digit = label(place, &DIGITS, b'1').filter(|_| !shift && !typed.is_ascii_digit());
    letter.or(digit).map_or_else(|| typed.to_lowercase().next().unwrap_or(typed), char::from)
}

/// The label of `place` among `keys`, which are labelled upward from `first`.
fn label(place: PhysicalKey, keys: &[KeyCode], first: u8) -> Option<u8> {
    keys.iter().zip(first..).find_map(|(&key, label)| (place == key).then_some(label))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(text: &str, place: KeyCode, modifiers: ModifiersState) -> Option<Key> {
        press(&keyboard::Key::Character(text.into()), place.into(), modifiers).map(|press| press.key)
    }

    #[test]
    fn a_latin_layout_goes_by_what_the_key_types() {
        assert_eq!(typed("z", KeyCode::KeyY, ModifiersState::empty()), Some(Key::Char('z')));
        assert_eq!(typed("Z", KeyCode::KeyW, ModifiersState::SHIFT), Some(Key::Char('z')));
        assert_eq!(typed("?", KeyCode::KeyM, ModifiersState::SHIFT), Some(Key::Char('?')));
    }

    #[test]
    fn another_script_goes_by_where_the_key_is() {
        assert_eq!(typed("я", KeyCode::KeyZ, ModifiersState::empty()), Some(Key::Char('z')));
        assert_eq!(typed("Ν", KeyCode::KeyN, ModifiersState::SHIFT), Some(Key::Char('n')));
    }

    #[test]
    fn the_french_top_row_gives_digits_with_shift_or_without() {
        assert_eq!(typed("é", KeyCode::Digit2, ModifiersState::empty()), Some(Key::Char('2')));
        assert_eq!(typed("2", KeyCode::Digit2, ModifiersState::SHIFT), Some(Key::Char('2')));
    }

    #[test]
    fn the_keypad_gives_digits_without_num_lock() {
        let press = press(&NamedKey::ArrowUp.into(), KeyCode::Numpad8.into(), ModifiersState::empty());
        assert_eq!(press.map(|press| press.key), Some(Key::Keypad(8)));
    }

    #[test]
    fn the_keys_that_scale_the_interface_get_through_on_any_layout() {
        assert_eq!(typed("+", KeyCode::Equal, COMMAND | ModifiersState::SHIFT), Some(Key::Char('+')));
        for (text, place, meant) in [
            ("=", KeyCode::Equal, '='),
            ("+", KeyCode::NumpadAdd, '+'),
            ("+", KeyCode::Digit1, '+'),
            ("-", KeyCode::Digit6, '-'),
            ("à", KeyCode::Digit0, '0'),
        ] {
            assert_eq!(typed(text, place, COMMAND), Some(Key::Char(meant)));
        }
    }

    #[test]
    fn the_desktops_shortcuts_are_left_alone() {
        assert_eq!(typed("n", KeyCode::KeyN, ModifiersState::ALT), None);
    }

    #[test]
    fn holding_a_key_repeats_undo_but_not_a_move() {
        assert!(repeats(KeyPress { key: Key::Char('z'), command: true, shift: false }));
        assert!(!repeats(KeyPress { key: Key::Char('5'), command: false, shift: false }));
    }
}

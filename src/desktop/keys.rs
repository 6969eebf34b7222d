//! Puts the keyboard's and the wheel's events into the app's terms.

use winit::event::{KeyEvent, MouseScrollDelta};
use winit::keyboard::{Key, ModifiersState, PhysicalKey};

use crate::app::Message;
use crate::input::{self, KeyPress, Wheel};

/// The modifier of the platform's shortcuts.
const COMMAND: ModifiersState =
    if cfg!(target_os = "macos") { ModifiersState::SUPER } else { ModifiersState::CONTROL };

/// How far one notch of a wheel moves the view, in logical pixels.
const NOTCH: f64 = 60.0;

/// What the app is to be told of a key going down. `typed` is the text of the field that has the focus.
pub fn message(event: &KeyEvent, modifiers: ModifiersState, typed: Option<&str>) -> Option<Message> {
    let letters =
        event.text.as_ref().filter(|it| !it.contains(char::is_control) && !modifiers.contains(COMMAND));
    match typed.zip(letters) {
        Some((typed, letters)) => Some(Message::Typed(format!("{typed}{letters}"))),
        None => press(&event.logical_key, event.physical_key, modifiers)
            .filter(|press| {
                !event.repeat || press.repeats() || typed.is_some() && press.key == input::Key::Backspace
            })
            .map(Message::Key),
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

fn press(meaning: &Key, place: PhysicalKey, modifiers: ModifiersState) -> Option<KeyPress> {
    // winit's variants bear the W3C's names.
    let meaning = match meaning {
        // Any other modifier makes it one of the desktop's shortcuts.
        _ if !(COMMAND | ModifiersState::SHIFT).contains(modifiers) => return None,
        Key::Named(name) => format!("{name:?}"),
        other => other.to_text()?.to_owned(),
    };
    let place = if let PhysicalKey::Code(code) = place { format!("{code:?}") } else { String::new() };
    KeyPress::new(&meaning, &place, modifiers.contains(COMMAND), modifiers.shift_key())
}

#[cfg(test)]
mod tests {
    use winit::keyboard::{KeyCode, NamedKey};

    use super::*;

    #[test]
    fn winits_keys_are_known_by_name_and_place_and_the_desktops_shortcuts_are_left_alone() {
        let key = |meaning: Key, place: KeyCode, held| press(&meaning, place.into(), held).map(|it| it.key);
        let none = ModifiersState::empty();
        assert_eq!(key(NamedKey::ArrowUp.into(), KeyCode::ArrowUp, none), Some(input::Key::Up));
        assert_eq!(key(NamedKey::ArrowUp.into(), KeyCode::Numpad8, none), Some(input::Key::Keypad(8)));
        assert_eq!(key(NamedKey::Space.into(), KeyCode::Space, none), Some(input::Key::Char(' ')));
        assert_eq!(key(Key::Character("я".into()), KeyCode::KeyZ, COMMAND), Some(input::Key::Char('z')));
        assert_eq!(key(Key::Character("n".into()), KeyCode::KeyN, ModifiersState::ALT), None);
    }
}

//! Which of the keyboard's events are the app's.
//!
//! F11, zooming the page and reloading are left to the browser, whose own versions of them work here. So is
//! Tab, which must be able to leave the page, but not while a card is open.

use super::page::KeyboardEvent;
use crate::input::{Key, KeyPress};
use crate::ui::Layout;

/// The letters that the app takes with Ctrl or Cmd. With Shift too, it takes only Z.
const SHORTCUTS: [char; 6] = ['z', 'y', 'o', 's', 'g', 'i'];

pub fn press(event: &KeyboardEvent, layout: &Layout) -> Option<KeyPress> {
    // Either modifier will do, since a page can't be sure which system it is on.
    let (command, shift) = (event.has_control() || event.has_meta(), event.has_shift());
    let press = KeyPress::new(&event.meaning()?, &event.place()?, command, shift)?;
    let is_ours = match press.key {
        _ if event.has_alt() => false,
        Key::Tab => layout.has_card() && !command,
        Key::Enter | Key::Escape => !command,
        // The rest edit the field, which is a real one.
        _ if layout.typed().is_some() => false,
        Key::F11 => false,
        Key::Char(letter) if command => SHORTCUTS.contains(&letter) && (!shift || letter == 'z'),
        _ => !command,
    };
    is_ours.then_some(press)
}

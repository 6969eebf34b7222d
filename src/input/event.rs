//! What the window reports, in the app's own terms.

use kurbo::Point;

use super::time::ShellTime;
use crate::ink::Tool;

/// What touched the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// The mouse, and its left button.
    Mouse,
    /// The mouse's right button, which rubs out. Its drag is reported as moves of [`Pointer::Mouse`].
    RightButton,
    Pen,
    /// A pen's eraser end.
    Eraser,
    /// One contact with a touch screen. The id holds from its press to its release.
    Finger(u64),
}

impl Pointer {
    /// Whether it is either end of a pen.
    pub fn is_pen(self) -> bool {
        matches!(self, Self::Pen | Self::Eraser)
    }
}

/// What a pointer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A pen came in range. Only a platform that also reports [`Phase::Leave`] for it sends this.
    Enter,
    Press,
    /// A move, pressed or hovering.
    Move,
    Release,
    /// The system took the contact back, as it does for a palm or a gesture of its own.
    Cancel,
    /// The pointer left the window, or the pen left the tablet's range. It may still be pressed.
    Leave,
}

/// One report from a mouse, pen or finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PenEvent {
    pub pointer: Pointer,
    pub phase: Phase,
    /// Physical pixels from the window's top left corner. It may lie outside the window.
    pub position: Point,
    /// From 0 to 1, where the device measures it. Drivers also report nonsense.
    pub pressure: Option<f64>,
    /// Whether a button on the pen's barrel is held.
    pub side_button: bool,
    /// When it happened: the device's time where it has one, else that of arrival.
    pub at: ShellTime,
}

impl PenEvent {
    /// An event with no pressure and no side button.
    pub fn new(pointer: Pointer, phase: Phase, position: Point, at: ShellTime) -> Self {
        Self { pointer, phase, position, pressure: None, side_button: false, at }
    }

    /// What the pointer draws with, or would if it landed now.
    pub(super) fn tool(self) -> Tool {
        match self.pointer {
            Pointer::Mouse => Tool::Mouse,
            Pointer::Finger(_) => Tool::Finger,
            Pointer::Pen if !self.side_button => Tool::Pen,
            Pointer::Pen | Pointer::Eraser | Pointer::RightButton => Tool::Eraser,
        }
    }
}

/// A turn of the mouse's wheel, or a swipe on a touchpad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wheel {
    /// How far to move down a list, in logical pixels. Upward is negative.
    pub down: f64,
    /// Whether the platform's shortcut modifier is held.
    pub command: bool,
}

/// A key that the app has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// What the key types, in lower case. The space bar is `' '`.
    Char(char),
    /// A digit from 1 to 9 on the numeric keypad.
    Keypad(u8),
    Left,
    Right,
    Up,
    Down,
    Enter,
    Escape,
    Tab,
    Home,
    End,
    PageUp,
    PageDown,
    Backspace,
    Delete,
    F1,
    F11,
}

/// A key going down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPress {
    pub key: Key,
    /// Whether the platform's shortcut modifier is held: Cmd on macOS, and Ctrl elsewhere.
    pub command: bool,
    pub shift: bool,
}

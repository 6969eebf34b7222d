//! What the window reports, in the app's own terms.

use kurbo::Point;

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

/// What a pointer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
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
    F1,
}

/// A key going down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPress {
    pub key: Key,
    /// Whether the platform's shortcut modifier is held: Cmd on macOS, and Ctrl elsewhere.
    pub command: bool,
    pub shift: bool,
}

//! What the window reports, in the app's own terms.

use kurbo::{Point, Vec2};

use super::gesture::Motion;
use super::time::ShellTime;
use crate::ink::Tool;

/// What touched the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// The mouse, and its left button.
    Mouse,
    /// The mouse's right button, which rubs out. Its drag is reported as moves of [`Pointer::Mouse`].
    RightButton,
    /// The mouse's middle button, which drags the paper. Its drag is reported in the same way.
    MiddleButton,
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
            Pointer::Mouse | Pointer::MiddleButton => Tool::Mouse,
            Pointer::Finger(_) => Tool::Finger,
            Pointer::Pen if !self.side_button => Tool::Pen,
            Pointer::Pen | Pointer::Eraser | Pointer::RightButton => Tool::Eraser,
        }
    }
}

/// A turn of the mouse's wheel, or a swipe on a touchpad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wheel {
    /// How far to move the view, in logical pixels. Leftward and upward are negative.
    pub right: f64,
    pub down: f64,
    /// Whether the platform's shortcut modifier is held, which makes it zoom.
    pub command: bool,
}

impl Wheel {
    /// The turn that zooms e times. Browsers report a touchpad's pinch at this rate.
    const TURN_OF_ZOOM: f64 = 100.0;

    /// The most of one turn that zooms. It makes a notch a quarter, whatever length the system gives it.
    const LONGEST_ZOOMING: f64 = 22.3;

    /// Shift turns a plain wheel sideways, where the system has not done so already.
    pub fn new(right: f64, down: f64, command: bool, shift: bool) -> Self {
        let (right, down) = if shift && !command && right == 0.0 { (down, 0.0) } else { (right, down) };
        Self { right, down, command }
    }

    /// The turn that stands for a pinch on a touchpad, which spread so many times.
    pub fn of_pinch(zoom: f64) -> Self {
        Self { right: 0.0, down: -Self::TURN_OF_ZOOM * zoom.ln(), command: true }
    }

    /// What it does to the paper, with the mouse at a position in physical pixels.
    pub fn motion(self, from: Point, scale_factor: f64) -> Motion {
        if self.command {
            let turn = self.down.clamp(-Self::LONGEST_ZOOMING, Self::LONGEST_ZOOMING);
            Motion { from, to: from, zoom: (-turn / Self::TURN_OF_ZOOM).exp() }
        } else {
            Motion { from, to: from - scale_factor * Vec2::new(self.right, self.down), zoom: 1.0 }
        }
    }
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

//! What a tap on the paper is: a click, a dot of ink, or nothing.

use kurbo::Point;

use super::press::SLIP_REACH;
use super::time::ShellTime;
use crate::ink::{Ms, Tool};

/// The longest time between the two clicks of a double click.
const DOUBLE_CLICK: Ms = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Click,
    /// A dot, kept like any other stroke.
    Ink,
    Nothing,
}

/// Remembers the last click, to know the second of a double click.
#[derive(Debug, Default)]
pub struct Taps {
    /// In logical pixels.
    last_click: Option<(Point, ShellTime)>,
}

impl Taps {
    /// Judges a tap at a position in logical pixels. Where a pen has drawn in this game, a finger's
    /// tap is most likely the hand that holds it.
    pub fn judge(&mut self, tool: Tool, position: Point, at: ShellTime, pen_has_drawn: bool) -> Tap {
        match tool {
            Tool::Pen | Tool::App => Tap::Ink,
            Tool::Eraser => Tap::Nothing,
            Tool::Finger if pen_has_drawn => Tap::Nothing,
            Tool::Finger | Tool::Mouse => {
                let doubles =
                    |(there, then)| at < then + DOUBLE_CLICK && position.distance(there) <= SLIP_REACH;
                if self.last_click.replace((position, at)).is_some_and(doubles) {
                    Tap::Nothing
                } else {
                    Tap::Click
                }
            }
        }
    }

    /// Notes a click that closed a card, so that its double doesn't play on the paper beneath.
    pub fn note(&mut self, position: Point, at: ShellTime) {
        self.last_click = Some((position, at));
    }

    /// Makes the next click a first one.
    pub fn forget(&mut self) {
        self.last_click = None;
    }
}

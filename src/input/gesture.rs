//! What the app is told of pointers, once palms and rivals have been sorted out.

use kurbo::Point;

use super::time::ShellTime;
use crate::ink::Tool;

/// What the one contact that counts is doing.
///
/// Each `Land` is followed by any number of `Drag`s and then by one `Lift`, `Lost` or `Withdraw`.
/// `Hover`, `Leave` and `MovePaper` come only between contacts. Within a contact, time never runs backward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Land {
        tool: Tool,
        spot: Spot,
    },
    Drag(Spot),
    Lift {
        travel: Travel,
        at: ShellTime,
    },
    /// The contact ended with no release. Its ink is kept, but it presses and clicks nothing.
    Lost,
    /// The contact was a palm, and is to leave no trace.
    Withdraw,
    /// A mouse or a pen is over this position, in physical pixels, and would land as this tool.
    Hover {
        tool: Tool,
        position: Point,
    },
    /// Nothing hovers any more.
    Leave,
    /// Two fingers or the middle button move the paper.
    MovePaper(Motion),
}

/// A move of the paper: what was at `from` goes to `to`, and grows so many times. In physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub from: Point,
    pub to: Point,
    pub zoom: f64,
}

/// Where a contact was at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// In physical pixels, and finite.
    pub position: Point,
    /// As the device reported it.
    pub pressure: Option<f64>,
    pub at: ShellTime,
}

/// How far a contact went before it lifted, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Travel {
    /// Under 8 logical pixels, however long it took.
    Tap,
    /// Up to 20 logical pixels, within a quarter of a second, or 12 within a second.
    Slip,
    Drag,
}

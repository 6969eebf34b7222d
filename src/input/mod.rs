//! Turns what mice, pens and fingers report into one contact at a time, and decides what is a
//! click and what is a palm. Every platform's events pass through here, so they all behave alike.

mod clock;
mod contacts;
mod event;
mod gesture;
mod grip;
mod keyboard;
mod prediction;
mod press;
mod pressed;
mod proximity;
mod taps;
#[cfg(test)]
mod tests;
mod time;
mod touches;

pub use clock::DeviceClock;
pub use contacts::Contacts;
pub use event::{Key, KeyPress, PenEvent, Phase, Pointer, Wheel};
pub use gesture::{Gesture, Motion, Spot, Travel};
pub use prediction::{Tip, predict};
pub use pressed::Pressed;
pub use taps::{Tap, Taps};
pub use time::ShellTime;

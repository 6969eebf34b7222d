//! People who draw on the sheet from a browser of their own. Each is one more [`pen`] and one more [`screen`].
//!
//! The host's log is the only one, so nothing is ever merged. Nothing here does any I/O: a server carries the
//! [`wire`]'s messages, and knows no rule.

mod guest;
mod look;
mod party;
mod pen;
mod screen;
mod wire;

pub use guest::Guest;
pub use look::look;
pub use party::{Party, Seed};
pub use pen::Lifted;
pub use screen::Sight;
pub use wire::{Deed, LONGEST_MESSAGE, Line, News, Said};

//! The cards that lie over the sheet: the frame that they share, and what each one holds.

pub mod files;
pub mod frame;
pub mod help;
pub mod invite;
pub mod menu;
pub mod pad;
pub mod players;
pub mod settings;

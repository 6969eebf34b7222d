//! The cards that lie over the sheet: the frame that they share, and what each one holds.

pub mod frame;
pub mod help;
pub mod menu;
pub mod pad;

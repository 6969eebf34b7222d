//! A pure function from a sheet to the next ruling. It asks the recognizer what the ink is, and says
//! what that means where it lies.
//!
//! The referee keeps no state and changes none. Whoever runs the game appends each ruling and asks
//! again, until there is nothing left to rule on. There is one file for each place that ink can land.

mod after_game;
mod boards;
mod call;
mod cells;
mod claims;
mod clicks;
mod eraser;
mod explaining;
mod faint_board;
mod latest_mark;
mod lone_mark;
mod margin;
mod mistakes;
mod next;
mod places;
mod playing_on;
mod reading;
mod rights;
mod small_boards;
#[cfg(test)]
mod tests;
mod waiting_lines;
mod winners_line;
mod writing;

pub use clicks::{is_clickable, is_meant_as_ink};
pub use explaining::{Explained, explain_latest, measure};
pub use next::{next_ruling, next_ruling_for, wait_ends, wait_ends_for};
pub use playing_on::countable;
pub use reading::drawn_move;
pub use writing::withdrawn_tap;

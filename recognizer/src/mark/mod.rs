//! Marks: the forms that an X or an O takes, and reading them from strokes.

mod arms;
mod attempt;
mod bowed;
mod crossed;
mod due;
mod explain;
mod form;
mod near_miss;
mod read;
mod refusal;
mod ring;
mod slashed;
mod traced;

pub use due::{Due, Mark, PlacedMark};
pub use explain::{Explanation, explain};
pub use near_miss::{is_nearly, may_be_meant_as, nearest_mark};
pub use read::read_move;

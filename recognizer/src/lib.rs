#![doc = include_str!("../README.md")]

mod bearing;
mod board;
mod letters;
mod line;
mod mark;
mod measure;
mod passes;
mod path;
mod reading;
mod scribble;
mod stroke;

pub use board::{Grid, missing_lines, read_grid};
pub use kurbo::{Line, Point, Rect};
pub use letters::{Spacing, spacing};
pub use mark::{
    Due, Explanation, Mark, PlacedMark, explain, is_nearly, may_be_meant_as, nearest_mark, read_move,
};
pub use measure::Gauge;
pub use reading::{Reading, Reason};
pub use stroke::Stroke;

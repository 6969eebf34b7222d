#![doc = include_str!("../README.md")]

mod board;
mod line;
mod mark;
mod measure;
mod path;
mod reading;
mod scribble;
mod stroke;

pub use board::{Board, read_board};
pub use kurbo::{Line, Point, Rect};
pub use mark::{Mark, PlacedMark, measures, read_mark};
pub use reading::{Reading, Reason};
pub use stroke::Stroke;

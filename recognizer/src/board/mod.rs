//! Boards: their geometry, and reading them from strokes.

mod amend;
mod bows;
mod cells;
mod drawn;
mod edge;
mod evenness;
mod family;
mod fit;
mod frame;
mod grid;
mod outline;
mod pair;
mod read;
mod search;
mod spacing;

pub use grid::Grid;
pub use read::{missing_lines, read_grid};

//! Boards: their geometry, and reading them from strokes.

mod amend;
mod drawn;
mod edge;
mod family;
mod fit;
mod frame;
mod grid;
mod outline;
mod pair;
mod read;
mod search;
mod spacing;
mod three_by_three;

pub use grid::Grid;
pub use read::{missing_lines, read_grid};
pub use three_by_three::{Board, read_board};

//! Where each widget lies: the band, the cells, and whatever is put on the paper or over it.

mod arranging;
mod band;
mod band_buttons;
pub mod cells;
mod chalk;
mod insight;
mod list;
mod placing;
mod pressing;
mod slip;
mod welcome;

pub use arranging::{Showing, lay_out};
pub use chalk::Chalk;
pub use insight::Insight;
pub use list::{Layout, Target};

//! Where each widget lies: the band, the cells, and whatever is put on the paper or over it.

mod arranging;
mod band;
pub mod cells;
mod insight;
mod list;
mod placing;
mod slip;

pub use arranging::{Showing, lay_out};
pub use insight::Insight;
pub use list::{Layout, Target};

//! Ink as such: samples, strokes, the stroke under the pen, and the app's own handwriting.
//! It knows nothing of boards or games.

pub mod buffer;
pub mod handwriting;
mod packing;
mod page;
mod rub;
mod stroke;
mod time;

pub use page::{FARTHEST, PAGE_SIDE, as_stored, bounds_of};
pub use rub::Rub;
pub use stroke::{Hand, Ink, Sample, Stroke, StrokeId, Tool, until};
pub use time::{Ms, SheetTime};

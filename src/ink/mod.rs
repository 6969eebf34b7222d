//! Ink as such: samples, strokes, the stroke under the pen, and the app's own handwriting.
//! It knows nothing of games.

pub mod buffer;
pub mod hand;
pub mod layout;
mod page;
mod stroke;

pub use page::{PAGE_SIDE, as_stored, bounds_of};
pub use stroke::{Ink, Ms, Sample, Stroke, StrokeId, Tool, until};

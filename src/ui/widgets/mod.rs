//! What the controls are made of: widgets, their looks, and the lettering that gives them their sizes.

pub mod lettering;
mod look;
mod preview;
mod widget;

pub use look::{Align, Chip, Icon, Lesson, Look, Voice, Weight};
pub use preview::Preview;
pub use widget::{CAPTION_SIZE, FINGER, Role, State, Widget, WidgetId};

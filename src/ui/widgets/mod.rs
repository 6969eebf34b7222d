//! What the controls are made of: widgets, their looks, and the lettering that gives them their sizes.

pub mod lettering;
mod look;
mod preview;
mod slate;
mod widget;

pub use look::{Align, Chip, Icon, Look, Picture, Standing, Voice, Weight};
pub use preview::Preview;
pub use slate::{SLATE, bounds_of_name, fit, fit_name, reach_of_slate, slate_in};
pub use widget::{CAPTION_SIZE, FINGER, Role, State, Widget, WidgetId};

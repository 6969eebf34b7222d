//! The controls, as one list of widgets, and all the words.
//!
//! [`lay_out`] makes the list from the [`Controls`] and the app's [`Situation`]. Painting, hit-testing,
//! the keyboard's focus and screen readers all read that list. Nothing here draws or does any I/O.

mod band;
mod card;
mod cells;
mod command;
mod commentary;
mod controls;
mod focus;
mod help;
pub mod inks;
mod insight;
mod keys;
mod layout;
pub mod lettering;
mod menu;
pub mod notices;
mod pad;
mod placing;
mod preview;
mod settings;
mod situation;
mod slip;
#[cfg(test)]
pub mod tests;
mod viewport;
mod widget;
pub mod words;

pub use command::{Command, Format, Playback};
pub use controls::Controls;
pub use insight::Insight;
pub use layout::{Layout, Target, lay_out};
pub use lettering::can_show;
pub use pad::Date;
pub use preview::Preview;
pub use settings::{Appearance, Edge, Settings, Theme};
pub use situation::{Message, Notice, Situation, Tone, Watching};
pub use viewport::Viewport;
pub use widget::{
    Align, CAPTION_SIZE, Chip, Icon, Lesson, Look, Role, State, Voice, Weight, Widget, WidgetId,
};

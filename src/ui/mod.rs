//! The controls, as one list of widgets, and all the words.
//!
//! The [`Controls`] make the list from the app's [`Situation`]. Painting, hit-testing, the keyboard's focus
//! and screen readers all read that list. Nothing here draws or does any I/O.
//!
//! Each folder uses only those before it: [`widgets`], [`words`], [`cards`], [`layout`], [`controls`].

mod cards;
mod command;
mod controls;
pub mod guest;
pub mod inks;
mod invitation;
mod keys;
mod language;
mod layout;
mod settings;
mod situation;
#[cfg(test)]
pub mod tests;
mod viewport;
mod widgets;
pub mod words;

pub use command::{Card, Command, Format, PaperMove, Playback};
pub use controls::Controls;
#[cfg(not(target_family = "wasm"))]
pub use invitation::is_private;
pub use invitation::{CAN_INVITE, Hosting, Invitation, Inviting, Obstacle, Part, Visitor};
pub(crate) use language::phrase;
pub use language::{Language, Phrase, spoken};
pub use layout::{Chalk, Insight, Layout, Target};
pub use settings::{Appearance, Edge, Settings, Theme};
pub use situation::{Coaching, Delivery, Keeping, LocalTime, Notice, Situation, Watching, Whereabouts};
pub use viewport::Viewport;
pub use widgets::{
    Align, CAPTION_SIZE, Chip, Icon, Look, Picture, Preview, Role, Standing, State, Voice, Weight, Widget,
    WidgetId, bounds_of_name, fit, fit_name, lettering, slate_in,
};
pub use words::notices;

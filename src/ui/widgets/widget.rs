//! One thing among the controls: what it is, where it lies, how it looks and what it does.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use kurbo::Rect;

use super::lettering;
use super::look::{Align, Icon, Look, Picture, Voice, Weight};
use crate::ui::command::{Action, Command};
use crate::ui::language::spoken;
use crate::ui::settings::Edge;

/// The least height and width of anything that can be pressed, in units: enough for a finger.
pub const FINGER: f64 = 44.0;

/// Tells a widget from the others, and stays the same from one layout to the next. It is small
/// enough for a JavaScript number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WidgetId(pub u64);

impl WidgetId {
    pub(in crate::ui) fn of(name: impl Hash) -> Self {
        Self(BuildHasherDefault::<DefaultHasher>::default().hash_one(name) >> 16)
    }
}

/// What a widget is to a screen reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Button,
    /// On or off.
    Switch,
    /// One of several, of which one is chosen.
    Choice,
    Cell,
    /// A line of text that can be typed in.
    Field,
    Label,
    Heading,
    Picture,
    Dialog,
    /// It is seen and never spoken.
    Decoration,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub is_enabled: bool,
    pub is_chosen: bool,
    pub is_hovered: bool,
    pub is_pressed: bool,
    /// It has the keyboard's focus, and shows it.
    pub is_focused: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Widget {
    pub id: WidgetId,
    pub role: Role,
    /// What a screen reader says.
    pub label: String,
    /// The words that show.
    pub caption: String,
    /// In physical pixels, once the layout is finished, and in units until then.
    pub rect: Rect,
    /// The way that it is turned, which for all but the band's is [`Edge::Top`].
    pub turn: Edge,
    pub state: State,
    pub look: Look,
    pub(in crate::ui) action: Option<Action>,
}

impl Widget {
    pub fn can_be_pressed(&self) -> bool {
        self.action.is_some() && self.state.is_enabled
    }

    /// Whether it is being pressed, and letting it go opens the system's file picker.
    pub fn is_picking_a_file(&self) -> bool {
        self.state.is_pressed
            && matches!(self.action, Some(Action::Ask(Command::OpenFile | Command::RestoreBackup)))
    }

    /// A widget that has yet to be given its place. Its words are its caption, its label and its name.
    pub(in crate::ui) fn new(role: Role, words: &str, look: Look) -> Self {
        Self {
            id: WidgetId::of((role as u8, words)),
            role,
            label: spoken(words),
            caption: words.to_owned(),
            rect: Rect::ZERO,
            turn: Edge::Top,
            state: State { is_enabled: true, ..State::default() },
            look,
            action: None,
        }
    }

    pub(in crate::ui) fn decoration(name: impl Hash, look: Look) -> Self {
        Self::new(Role::Decoration, "", look).named(name)
    }

    pub(in crate::ui) fn text(words: &str, size: f64, align: Align, voice: Voice) -> Self {
        Self::new(Role::Label, words, Look::Text { size, align, voice })
    }

    pub(in crate::ui) fn button(words: &str, action: impl Into<Action>) -> Self {
        Self::new(Role::Button, words, Look::Button { icon: None, weight: Weight::Plain }).doing(action)
    }

    /// A button that shows an icon, and says its words only to a screen reader.
    pub(in crate::ui) fn icon(icon: Icon, words: &str, action: impl Into<Action>) -> Self {
        Self { caption: String::new(), ..Self::button(words, action) }.with_icon(icon)
    }

    pub(in crate::ui) fn tile(words: &str, picture: Picture, action: impl Into<Action>) -> Self {
        Self::new(Role::Button, words, Look::Tile { picture, note: String::new() }).doing(action)
    }

    pub(in crate::ui) fn switch(words: &str, is_on: bool, action: impl Into<Action>) -> Self {
        Self::new(Role::Switch, words, Look::Switch).doing(action).chosen_if(is_on)
    }

    /// Gives it an id that doesn't depend on its words.
    pub(in crate::ui) fn named(self, name: impl Hash) -> Self {
        Self { id: WidgetId::of(name), ..self }
    }

    pub(in crate::ui) fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: spoken(&label.into()), ..self }
    }

    pub(in crate::ui) fn in_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub(in crate::ui) fn at(self, rect: Rect) -> Self {
        Self { rect, ..self }
    }

    pub(in crate::ui) fn doing(self, action: impl Into<Action>) -> Self {
        Self { action: Some(action.into()), ..self }
    }

    pub(in crate::ui) fn enabled_if(self, is_enabled: bool) -> Self {
        Self { state: State { is_enabled, ..self.state }, ..self }
    }

    pub(in crate::ui) fn chosen_if(self, is_chosen: bool) -> Self {
        Self { state: State { is_chosen, ..self.state }, ..self }
    }

    pub(in crate::ui) fn with_icon(mut self, wanted: Icon) -> Self {
        if let Look::Button { icon, .. } = &mut self.look {
            *icon = Some(wanted);
        }
        self
    }

    pub(in crate::ui) fn weighing(mut self, wanted: Weight) -> Self {
        if let Look::Button { weight, .. } = &mut self.look {
            *weight = wanted;
        }
        self
    }

    /// The width that a button needs for its caption and icon, in units.
    pub(in crate::ui) fn natural_width(&self) -> f64 {
        let icon = if matches!(self.look, Look::Button { icon: Some(_), .. }) { 26.0 } else { 0.0 };
        match self.caption.as_str() {
            "" => FINGER,
            words => (lettering::width(words, CAPTION_SIZE) + icon + 26.0).ceil().max(FINGER),
        }
    }
}

/// The size of a button's words, in units.
pub const CAPTION_SIZE: f64 = 19.0;

//! One thing among the controls: what it is, where it lies, how it looks and what it does.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::rc::Rc;

use kurbo::Rect;

use super::command::Action;
use super::preview::Preview;
use super::settings::Edge;
use crate::game::{Cell, Mark};
use crate::ink::Ms;

/// The least height and width of anything that can be pressed, in units: enough for a finger.
pub const FINGER: f64 = 44.0;

/// Tells a widget from the others, and stays the same from one layout to the next. It is small
/// enough for a JavaScript number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WidgetId(pub u64);

impl WidgetId {
    pub(super) fn of(name: impl Hash) -> Self {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Undo,
    Redo,
    Menu,
    Help,
    Close,
    Left,
    Right,
    Play,
    Pause,
    StepBack,
    StepForward,
    GameBefore,
    GameAfter,
    Minus,
    Plus,
    Pad,
    Folder,
    Sliders,
    Bin,
}

/// How much a button stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// It has no outline until it is pointed at.
    Bare,
    Plain,
    /// The thing to press.
    Strong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
}

/// The colour of text, by what it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Plain,
    Quiet,
    Warning,
    Of(Mark),
}

/// One of the pictures that show how to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lesson {
    DrawBoard,
    TakeTurns,
    TakeBack,
    PlayOn,
}

/// A player's score.
#[derive(Clone, Debug, PartialEq)]
pub struct Chip {
    pub mark: Mark,
    pub name: &'static str,
    pub wins: u32,
    /// When the last of the wins was added, if it was the game on show.
    pub won_at: Option<Ms>,
}

/// What the view draws for a widget. Its words are the widget's caption.
#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    Band,
    /// Dims what is behind a card.
    Veil,
    /// Hides all that is behind it.
    Backdrop,
    Card,
    /// The ground of a message.
    Slip(Voice),
    Text {
        size: f64,
        align: Align,
        voice: Voice,
    },
    Button {
        icon: Option<Icon>,
        weight: Weight,
    },
    /// A part of a row of choices. The row's two ends are rounded.
    Segment {
        is_first: bool,
        is_last: bool,
    },
    Switch,
    Chip(Chip),
    /// With the mark that a click would play there.
    Cell {
        cell: Cell,
        ghost: Option<Mark>,
    },
    Lesson(Lesson),
    /// The name of a key, beside what it does.
    Key(String),
    /// A saved sheet in small, or blank paper until that has been read, with a note under the caption.
    Thumbnail {
        preview: Option<Rc<Preview>>,
        note: String,
    },
    /// A bar, on which the limit is 1.
    Gauge {
        fault: f64,
    },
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
    pub(super) action: Option<Action>,
}

impl Widget {
    pub fn can_be_pressed(&self) -> bool {
        self.action.is_some() && self.state.is_enabled
    }

    /// A widget that has yet to be given its place. Its words are its caption, its label and its name.
    pub(super) fn new(role: Role, words: &str, look: Look) -> Self {
        Self {
            id: WidgetId::of((role as u8, words)),
            role,
            label: words.to_owned(),
            caption: words.to_owned(),
            rect: Rect::ZERO,
            turn: Edge::Top,
            state: State { is_enabled: true, ..State::default() },
            look,
            action: None,
        }
    }

    pub(super) fn decoration(name: impl Hash, look: Look) -> Self {
        Self::new(Role::Decoration, "", look).named(name)
    }

    pub(super) fn text(words: &str, size: f64, align: Align, voice: Voice) -> Self {
        Self::new(Role::Label, words, Look::Text { size, align, voice })
    }

    pub(super) fn button(words: &str, action: impl Into<Action>) -> Self {
        Self::new(Role::Button, words, Look::Button { icon: None, weight: Weight::Plain }).doing(action)
    }

    /// A button that shows an icon, and says its words only to a screen reader.
    pub(super) fn icon(icon: Icon, words: &str, action: impl Into<Action>) -> Self {
        Self { caption: String::new(), ..Self::button(words, action) }.with_icon(icon).weighing(Weight::Bare)
    }

    pub(super) fn switch(words: &str, is_on: bool, action: impl Into<Action>) -> Self {
        Self::new(Role::Switch, words, Look::Switch).doing(action).chosen_if(is_on)
    }

    /// Gives it an id that doesn't depend on its words.
    pub(super) fn named(self, name: impl Hash) -> Self {
        Self { id: WidgetId::of(name), ..self }
    }

    pub(super) fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    pub(super) fn in_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub(super) fn at(self, rect: Rect) -> Self {
        Self { rect, ..self }
    }

    pub(super) fn doing(self, action: impl Into<Action>) -> Self {
        Self { action: Some(action.into()), ..self }
    }

    pub(super) fn enabled_if(self, is_enabled: bool) -> Self {
        Self { state: State { is_enabled, ..self.state }, ..self }
    }

    pub(super) fn chosen_if(self, is_chosen: bool) -> Self {
        Self { state: State { is_chosen, ..self.state }, ..self }
    }

    pub(super) fn with_icon(mut self, wanted: Icon) -> Self {
        if let Look::Button { icon, .. } = &mut self.look {
            *icon = Some(wanted);
        }
        self
    }

    pub(super) fn weighing(mut self, wanted: Weight) -> Self {
        if let Look::Button { weight, .. } = &mut self.look {
            *weight = wanted;
        }
        self
    }

    /// The width that a button needs for its caption and icon, in units.
    pub(super) fn natural_width(&self) -> f64 {
        let icon = if matches!(self.look, Look::Button { icon: Some(_), .. }) { 26.0 } else { 0.0 };
        match self.caption.as_str() {
            "" => FINGER,
            words => (super::lettering::width(words, CAPTION_SIZE) + icon + 26.0).ceil().max(FINGER),
        }
    }
}

/// The size of a button's words, in units.
pub const CAPTION_SIZE: f64 = 19.0;

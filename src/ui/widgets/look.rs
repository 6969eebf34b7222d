//! What the view is to draw for a widget.

use std::rc::Rc;

use super::preview::Preview;
use crate::game::{Cell, Mark};
use crate::ink::SheetTime;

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
    BeginUltimate,
    SendToBoard,
    WinUltimate,
    FiveInARow,
}

/// A player's score.
#[derive(Clone, Debug, PartialEq)]
pub struct Chip {
    pub mark: Mark,
    pub name: String,
    pub wins: u32,
    /// When the last of the wins was added, if it was the game on show.
    pub won_at: Option<SheetTime>,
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

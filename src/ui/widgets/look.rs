//! What the view is to draw for a widget.

use std::rc::Rc;

use super::preview::Preview;
use super::slate::bounds_of_name;
use crate::game::{Cell, Mark};
use crate::ink::SheetTime;
use crate::sheet::Name;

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
    Stop,
    Again,
    Bulb,
    Globe,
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

/// A small drawing, on a button, in the help or at the end of a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    /// A board with so many cells a side.
    Grid(usize),
    Ultimate,
    Squared,
    Blank,
    Friends,
    Phone,
    Computer,
    /// The computer, with so many stars.
    Level(u8),
    /// With the name that they drew.
    Winner(Mark, Option<Rc<Name>>),
    Tie,
    DrawBoard,
    TakeTurns,
    Tap,
    TakeBack,
    Undo,
    PlayOn,
    BeginUltimate,
    SendToBoard,
    WinUltimate,
}

impl Picture {
    /// Its width, as a share of its height.
    pub fn aspect(&self) -> f64 {
        match self {
            Self::Winner(_, Some(name)) => (0.7 * bounds_of_name(name).aspect_ratio_width()).clamp(1.0, 1.8),
            _ => 1.0,
        }
    }
}

/// A player's mark and score. Their name is its caption, unless they have drawn one.
#[derive(Clone, Debug, PartialEq)]
pub struct Chip {
    pub mark: Mark,
    pub ink: Option<Rc<Name>>,
    pub wins: u32,
    pub standing: Standing,
}

/// How a player stands in the game on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Waiting,
    ToMove,
    WonAt(SheetTime),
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
    Picture(Picture),
    /// A picture above its caption.
    Lesson(Picture),
    /// A button with a picture, and perhaps a note below its caption.
    Tile {
        picture: Picture,
        note: String,
    },
    /// Where a name is drawn. Its caption shows while it is blank.
    Slate(Mark, Rc<Name>),
    /// Where a name is typed, with the text so far. Its caption shows while that is empty.
    Field(String),
    /// The name of a key, beside what it does.
    Key(String),
    /// A saved sheet in small, or blank paper until that has been read, with a note under the caption.
    Thumbnail {
        preview: Option<Rc<Preview>>,
        note: String,
        /// The words on the tab of the sheet in use.
        tab: Option<String>,
    },
    /// Whether each module is dark, row by row.
    QrCode(Rc<[bool]>),
    /// A bar, on which the limit is 1.
    Gauge {
        fault: f64,
    },
}

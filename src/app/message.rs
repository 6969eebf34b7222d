//! All that passes between the app and the shell around it, apart from frames.

use super::storage::{Answer, Request, Taken};
use crate::game::Opponent;
use crate::input::{KeyPress, PenEvent, ShellTime, Wheel};
use crate::sheet::Pile;
use crate::ui::{Appearance, Format, WidgetId};

/// What the app begins with.
#[derive(Debug, Default)]
pub struct Start {
    /// The sheet that was left on top last time, and the text of the settings.
    pub home: Option<Taken>,
    pub settings: Option<String>,
    /// A file to show in its place, and that file's name.
    pub opened: Option<(String, Pile)>,
    /// `None` keeps the sheet's own.
    pub opponent: Option<Opponent>,
    pub seed: u64,
    /// Whether all sheets go into one recording, and none into the pad.
    pub is_recording: bool,
    /// False in a browser, where a page can't close itself.
    pub can_exit: bool,
    pub now: ShellTime,
}

/// Something that the shell tells the app.
#[derive(Clone, Debug)]
pub enum Message {
    Pen(PenEvent),
    Key(KeyPress),
    Wheel(Wheel),
    /// A screen reader pressed a widget, or moved to it.
    Press(WidgetId),
    Focus(WidgetId),
    /// The size is in physical pixels, and may be anything.
    Resize {
        width: u32,
        height: u32,
        scale_factor: f64,
    },
    Appearance(Appearance),
    /// No more events may come for now, not even a release. The ink so far is saved.
    FocusLost,
    Stored(Answer),
    /// A file was chosen or dropped: its name, and what it holds or why it can't be read.
    FileChosen {
        name: String,
        bytes: Result<Vec<u8>, String>,
    },
    NoFileChosen,
    /// Where an [`Effect::Export`] went, or why it failed.
    Exported(Result<String, String>),
    /// The player closes the window, and can still be asked a question.
    Close,
    /// The system ends the program.
    Terminate,
    /// Only time has passed. It is to be sent after each batch of events, and at the deadline.
    Tick,
}

/// Something that the app asks the shell to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Store(Request),
    /// Answered by [`Message::FileChosen`] or [`Message::NoFileChosen`].
    ChooseFile,
    /// Answered by [`Message::Exported`].
    Export {
        format: Format,
        bytes: Vec<u8>,
    },
    ToggleFullScreen,
    /// A line for the terminal, if there is one.
    Complain(String),
    Exit,
}

/// What the pointer should look like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cursor {
    #[default]
    Arrow,
    Button,
    Nib,
    Eraser,
}

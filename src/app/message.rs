//! All that passes between the app and the shell around it, apart from frames.

use std::net::{IpAddr, SocketAddr};

use super::opened::Opened;
use crate::game::Opponent;
use crate::guests::{Line, News, Seed};
use crate::input::{KeyPress, PenEvent, ShellTime, Wheel};
use crate::keeper::{Answer, Date, Operation, SheetName};
use crate::ui::guest::Farewell;
use crate::ui::{Appearance, Delivery, Format, Language, LocalTime, Obstacle, Whereabouts, WidgetId};

/// What the app begins with. It asks the store for the settings, and for the sheet that was left on top.
#[derive(Debug, Default)]
pub struct Start {
    /// A file to show in that sheet's place.
    pub opened: Option<Opened>,
    /// `None` keeps the sheet's own.
    pub opponent: Option<Opponent>,
    /// For the computer's play, which a player may want repeated.
    pub seed: u64,
    /// For the names of sheets, which must never be.
    pub seed_of_names: u64,
    /// The name of one recording that all sheets go into, and none into the pad.
    pub recording: Option<SheetName>,
    /// Another window has the sheet that was left on top, so this one begins a fresh one.
    pub is_second_window: bool,
    pub whereabouts: Whereabouts,
    /// False in a browser, where a page can't close itself.
    pub can_exit: bool,
    pub now: ShellTime,
    pub date: Date,
    pub local_time: Option<LocalTime>,
    /// The system's, which the settings may overrule.
    pub language: Language,
}

/// Something that the shell tells the app.
#[derive(Clone, Debug)]
pub enum Message {
    Pen(PenEvent),
    Key(KeyPress),
    /// The whole text of the field that is being typed in, which takes the place of the keys that typed it.
    Typed(String),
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
    /// The answer to the oldest [`Effect::Store`] that has had none.
    Stored(Answer),
    /// Something else may have changed what is stored.
    StoreInDoubt,
    /// The browser has promised not to clear its store by itself.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    StoreLasts,
    /// A file was chosen or dropped: its name, and what it holds or why it can't be read.
    FileChosen {
        name: String,
        bytes: Result<Vec<u8>, String>,
    },
    NoFileChosen,
    /// Where an [`Effect::Export`] or an [`Effect::SaveBackup`] went, or why it failed.
    Exported(Result<Delivery, String>),
    /// The answer to [`Door::Open`]: where a server listens, and this machine's addresses, likeliest first.
    Door {
        opened: Result<(SocketAddr, Seed), Obstacle>,
        addresses: Vec<IpAddr>,
    },
    /// What has come over one of that server's lines.
    Line(Line, News),
    /// The player closes the window, and can still be asked a question.
    Close,
    /// The system ends the program.
    Terminate,
    /// Only time has passed. It is to be sent after each batch of events, and at the deadline.
    Tick,
    /// The same, but a frame is about to be drawn, which must not wait for thought.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    BeforeFrame,
}

/// Something that the app asks the shell to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Store(Operation),
    /// Answered by [`Message::FileChosen`] or [`Message::NoFileChosen`].
    ChooseFile,
    ChooseBackup,
    /// Answered by [`Message::Exported`].
    Export {
        format: Format,
        bytes: Vec<u8>,
    },
    SaveBackup(Vec<u8>),
    Door(Door),
    ToggleFullScreen,
    /// A line for the terminal, if there is one.
    Complain(String),
    Exit,
}

/// What the app asks of the guests' server.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Door {
    /// On this address, or else on the likeliest.
    Open(Option<IpAddr>),
    HangUp(Line, Farewell),
    Close,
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

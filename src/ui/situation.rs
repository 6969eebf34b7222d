//! All that the app tells the controls.

use kurbo::Affine;

use super::command::Command;
use super::settings::Appearance;
use super::viewport::Viewport;
use crate::ink::{Hand, SheetTime, Tool};
use crate::sheet::{Remark, Sheet};

/// The app's own word, such as where a picture was saved. It stands in for any feedback.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
    pub button: Option<(&'static str, Command)>,
}

/// How far the watching of a sheet has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Watching {
    pub is_paused: bool,
    /// Counted from 0.
    pub game: usize,
    pub games: usize,
}

pub struct Situation<'a> {
    /// The sheet that is shown.
    pub sheet: &'a Sheet,
    /// By that sheet's clock.
    pub now: SheetTime,
    pub viewport: Viewport,
    pub page_to_window: Affine,
    pub appearance: Appearance,
    pub status: String,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_go_back: bool,
    pub can_exit: bool,
    /// Whether "Count it anyway" would play a move.
    pub can_count: bool,
    /// What last touched the window.
    pub tool: Tool,
    pub notice: Option<&'a Notice>,
    pub watching: Option<Watching>,
    /// Why something is unsaved, while the player is being asked whether to exit anyway.
    pub unsaved: Option<&'a str>,
}

impl<'a> Situation<'a> {
    /// The referee's last word to the player.
    pub fn remark(&self) -> Option<&'a Remark> {
        self.sheet.remark(Hand::HOST, self.now)
    }

    /// A sheet in a window that has no size yet, with nothing to say and nothing to undo.
    pub fn blank(sheet: &'a Sheet) -> Self {
        Self {
            sheet,
            now: SheetTime::START,
            viewport: Viewport::new(0, 0, 1.0),
            page_to_window: Affine::IDENTITY,
            appearance: Appearance::default(),
            status: String::new(),
            can_undo: false,
            can_redo: false,
            can_go_back: false,
            can_exit: false,
            can_count: false,
            tool: Tool::Mouse,
            notice: None,
            watching: None,
            unsaved: None,
        }
    }
}

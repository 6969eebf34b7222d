//! Leaving the app without losing a game.

use super::storage::Request;
use super::{App, Effect};

/// How far an exit has got.
#[derive(Debug, PartialEq)]
pub(super) enum Exiting {
    NotAsked,
    /// The store has been asked whether all is saved.
    Saving,
    /// It is not, for this reason, and the player has been asked whether to exit anyway.
    Unsaved(String),
}

impl Exiting {
    pub fn why_unsaved(&self) -> Option<&str> {
        match self {
            Self::Unsaved(why) => Some(why),
            Self::NotAsked | Self::Saving => None,
        }
    }
}

impl App {
    /// Exits if all is saved, and otherwise asks. Closing again while the question shows answers it.
    pub(super) fn exit_once_saved(&mut self) {
        match self.exiting {
            Exiting::NotAsked if !self.can_exit => {}
            Exiting::NotAsked => {
                self.exiting = Exiting::Saving;
                self.pad.request(Request::Retry);
            }
            Exiting::Saving => {}
            Exiting::Unsaved(_) => self.exit(),
        }
    }

    pub(super) fn exit(&mut self) {
        self.finish_ink();
        self.pad.keep_place();
        let viewport = self.display.viewport();
        let [width, height] = [viewport.width, viewport.height]
            .map(|side| (f64::from(side) / viewport.scale_factor).round() as u32);
        if width.min(height) > 0 && self.display.controls_mut().remember_window(width, height) {
            self.save_settings();
        }
        self.effects.push(Effect::Exit);
    }
}

//! Leaving the app without losing a game.

use super::{App, Effect};

/// How far an exit has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Exiting {
    NotAsked,
    /// The keeper is making sure that all is saved.
    Saving,
    /// It is not, and the player has been asked whether to exit anyway.
    InQuestion,
}

impl Exiting {
    pub fn is_in_question(self) -> bool {
        self == Self::InQuestion
    }
}

impl App {
    /// Exits if all is saved, and otherwise asks. Closing again while the question shows answers it.
    pub(super) fn exit_once_saved(&mut self) {
        match self.exiting {
            Exiting::NotAsked if !self.can_exit => {}
            Exiting::NotAsked => {
                self.exiting = Exiting::Saving;
                self.pad.keeper_mut().check();
            }
            Exiting::Saving => {}
            Exiting::InQuestion => self.exit(),
        }
    }

    /// Carries an exit on, once the keeper has done what it can.
    pub(super) fn advance_exit(&mut self) {
        if self.exiting != Exiting::NotAsked && !self.is_waiting_for_store() {
            if self.why_unsaved().is_none() {
                self.exit();
            } else if !std::mem::replace(&mut self.exiting, Exiting::InQuestion).is_in_question() {
                self.display.mark_changed();
            }
        }
    }

    /// The shell is to go on serving the store for as long as the app is waiting for it.
    pub(super) fn exit(&mut self) {
        self.exiting = Exiting::NotAsked;
        self.finish_ink();
        self.end_invitation();
        self.pad.keeper_mut().check();
        let viewport = self.display.viewport();
        let [width, height] = [viewport.width, viewport.height]
            .map(|side| (f64::from(side) / viewport.scale_factor).round() as u32);
        if width.min(height) > 0 {
            self.display.controls_mut().remember_window(width, height);
            self.save_settings();
        }
        self.effects.push(Effect::Exit);
    }
}

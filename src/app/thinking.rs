//! When the computer and the coach get time to think: between events, and never ahead of a frame of ink.

use super::coaching::Coach;
use super::{App, Message};

/// How many slices of thought a tick takes while no pen is down. A browser leaves 4 ms between ticks, so with
/// one it would mostly wait.
const SLICES_AT_REST: usize = 8;

impl App {
    /// Whether there is thought to give ticks to.
    pub(super) fn is_thinking(&self) -> bool {
        self.pad.play().is_thinking() || self.coach.as_ref().is_some_and(Coach::is_thinking)
    }

    /// The tick that follows any other message ends its batch, and comes before its frame, so it is passed over.
    pub(super) fn think_if_idle(&mut self, message: &Message) {
        let is_tick = matches!(message, Message::Tick);
        if !(std::mem::replace(&mut self.last_was_tick, is_tick) && is_tick) {
            return;
        }
        let now = self.pad.sheet_time(self.now);
        for _ in 0..if self.pointing.wet().is_some() { 1 } else { SLICES_AT_REST } {
            let (play, sheet) = self.pad.play_on_top();
            play.think(sheet, now);
            if let Some(coach) = self.coach.take_if(|coach| coach.is_thinking())
                && !self.coach.insert(coach.thought_on(sheet)).is_thinking()
            {
                self.display.mark_changed();
            }
        }
    }
}

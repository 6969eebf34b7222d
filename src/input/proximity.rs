//! Whether a pen is near the screen, which makes every touch the hand that holds it.

use super::press::SILENCE;
use super::time::ShellTime;
use super::{PenEvent, Phase};
use crate::ink::Ms;

/// How long after a pen has gone a touch is still taken for a palm.
const PALM_LINGERS: Ms = 1000;

#[derive(Debug, Default)]
pub struct Proximity {
    /// Whether the pen announced its coming, and so will announce its going. On X11 it does neither.
    will_report_leaving: bool,
    /// When touches count again if no more is heard of the pen. `None` until there has been a pen.
    near_until: Option<ShellTime>,
}

impl Proximity {
    /// Takes note of a pen's event.
    pub fn hear(&mut self, event: PenEvent) {
        let lasts = match event.phase {
            // The cursor left the window, which says nothing of where such a pen is.
            Phase::Leave if !self.will_report_leaving => return,
            Phase::Leave => {
                self.will_report_leaving = false;
                PALM_LINGERS
            }
            Phase::Enter => {
                self.will_report_leaving = true;
                SILENCE
            }
            _ if self.will_report_leaving => SILENCE,
            _ => PALM_LINGERS,
        };
        self.near_until = Some(event.at + lasts);
    }

    pub fn is_pen_near(&self, now: ShellTime) -> bool {
        self.near_until.is_some_and(|until| now < until)
    }

    pub fn has_met_a_pen(&self) -> bool {
        self.near_until.is_some()
    }
}

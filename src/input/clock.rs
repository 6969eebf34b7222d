//! Puts a device's timestamps on the app's clock.

use crate::ink::Ms;

/// An event that seems later than this is taken to mean that the device's clock has jumped.
const LONGEST_DELAY: Ms = 2000;

/// Relates two clocks by the event that came soonest after it happened, which is taken to have had no delay.
/// Events that arrive in one batch then keep the gaps that they had.
#[derive(Debug, Default)]
pub struct DeviceClock {
    /// One moment by the device's clock and by the app's.
    anchor: Option<(u32, Ms)>,
}

impl DeviceClock {
    /// When an event happened that arrived at `now`, and never later than that. The device counts
    /// milliseconds from any moment, and may wrap round.
    pub fn app_time(&mut self, stamp: u32, now: Ms) -> Ms {
        let at = self
            .anchor
            .and_then(|(then, at)| at.checked_add_signed(stamp.wrapping_sub(then).cast_signed().into()))
            .filter(|at| (now.saturating_sub(LONGEST_DELAY)..=now).contains(at))
            .unwrap_or(now);
        self.anchor = Some((stamp, at));
        at
    }
}

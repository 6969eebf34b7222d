//! Puts a device's timestamps on the shell's clock.

use super::time::ShellTime;
use crate::ink::Ms;

/// An event that seems later than this is taken to mean that the device's clock has jumped.
const LONGEST_DELAY: Ms = 2000;

/// Relates two clocks by the event that came soonest after it happened, which is taken to have had no delay.
/// Events that arrive in one batch then keep the gaps that they had.
#[derive(Debug, Default)]
pub struct DeviceClock {
    /// One moment by the device's clock and by the shell's.
    anchor: Option<(u32, ShellTime)>,
}

impl DeviceClock {
    /// When an event happened that arrived at `now`, and never later than that. The device counts
    /// milliseconds from any moment, and may wrap round.
    pub fn shell_time(&mut self, stamp: u32, now: ShellTime) -> ShellTime {
        let by_anchor = |(then, at): (u32, ShellTime)| match stamp.wrapping_sub(then).cast_signed() {
            later @ 0.. => Some(at + later.unsigned_abs().into()),
            earlier => at.before(earlier.unsigned_abs().into()),
        };
        let is_likely = |at: &ShellTime| *at <= now && now.since(*at) <= LONGEST_DELAY;
        let at = self.anchor.and_then(by_anchor).filter(is_likely).unwrap_or(now);
        self.anchor = Some((stamp, at));
        at
    }
}

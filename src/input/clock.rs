//! Puts a device's timestamps on the shell's clock.

use super::time::ShellTime;
use crate::ink::Ms;

/// Events that were held up all arrive within this time. If they go on seeming this late for longer, it is the
/// device's clock that has fallen behind.
const CATCHING_UP: Ms = 2000;

/// Relates two clocks by the event that came soonest after it happened, which is taken to have had no delay.
/// Events that arrive in one batch then keep the gaps that they had, however late they are.
#[derive(Debug, Default)]
pub struct DeviceClock {
    /// One moment by the device's clock and by the shell's.
    anchor: Option<(u32, ShellTime)>,
    /// When the first of the late events arrived, and the latest.
    late: Option<(ShellTime, ShellTime)>,
}

impl DeviceClock {
    /// When an event happened that arrived at `now`, and never later than that. The device counts
    /// milliseconds from any moment, and may wrap round.
    pub fn shell_time(&mut self, stamp: u32, now: ShellTime) -> ShellTime {
        let by_anchor = |(then, at): (u32, ShellTime)| match stamp.wrapping_sub(then).cast_signed() {
            later @ 1.. => Some(at + later.unsigned_abs().into()),
            // Unless it came along with the last event, the clock has stood still or been set back.
            earlier => at.before(earlier.unsigned_abs().into()).filter(|at| {
                let last_arrival = self.late.map_or(*at, |(_, latest)| latest);
                now.since(last_arrival) <= CATCHING_UP && Ms::from(earlier.unsigned_abs()) <= CATCHING_UP
            }),
        };
        let at = self.anchor.and_then(by_anchor).map_or(now, |at| at.min(now));
        let since =
            self.late.filter(|(_, latest)| now.since(*latest) <= CATCHING_UP).map_or(now, |(since, _)| since);
        let is_late = now.since(at) > CATCHING_UP;
        let is_held_up = is_late && now.since(since) <= CATCHING_UP;
        let at = if is_late && !is_held_up { now } else { at };
        (self.anchor, self.late) = (Some((stamp, at)), is_held_up.then_some((since, now)));
        at
    }
}

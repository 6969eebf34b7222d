//! What the controls are told of the sheet and the app.

use super::App;
use super::pad::Pad;
use crate::ink::{Ink, Ms};
use crate::input::ShellTime;
use crate::play::Watch;
use crate::referee;
use crate::sheet::{REFUSED_INK_LASTS, Remark, Sheet};
use crate::ui::{Feedback, Situation, Tone, Watching, words};

impl App {
    pub(super) fn situation(&self) -> Situation<'_> {
        let sheet = self.shown();
        let now = self.watch.as_ref().map_or(self.pad.sheet_time(self.now), Watch::time);
        let watching = self.watch.as_ref().map(|watch| {
            let (game, games) = watch.progress();
            Watching { is_paused: watch.is_paused(), game, games }
        });
        Situation {
            sheet,
            now,
            viewport: self.display.viewport(),
            page_to_window: self.display.page_to_window(),
            appearance: self.display.appearance(),
            status: words::status(sheet),
            can_undo: self.pad.can_undo(self.now),
            can_redo: self.pad.can_redo(),
            can_go_back: self.pad.can_go_back(),
            can_exit: self.can_exit,
            can_count: watching.is_none() && referee::countable(sheet, now).is_some(),
            tool: self.pointing.last_tool(),
            feedback: feedback(sheet, now),
            notice: self.notice.as_ref(),
            watching,
            unsaved: self.exiting.why_unsaved(),
        }
    }
}

/// The first moment after `since` at which the situation changes by itself: a hint appears, or refused
/// ink goes.
pub(super) fn next_change(pad: &Pad, since: ShellTime) -> Option<ShellTime> {
    let pending = pad.sheet().pending();
    let fades = pending.refused.as_ref().map(|refused| refused.at + REFUSED_INK_LASTS);
    [pending.hint_begins(), fades]
        .into_iter()
        .flatten()
        .map(|moment| pad.shell_time(moment))
        .filter(|&moment| moment > since)
        .min()
}

/// The most pressing thing that the referee has to say.
fn feedback(sheet: &Sheet, now: Ms) -> Option<Feedback> {
    let pending = sheet.pending();
    let part_hint = pending.part_hint.clone().zip(pending.hint_begins().filter(|&begins| begins <= now));
    let part_hint = part_hint.map(|(advice, at)| Remark { advice, about: pending.part.bounds(), at });
    let remarks =
        [(&part_hint, Tone::Hint), (&pending.remark, Tone::Refusal), (&pending.board_hint, Tone::Hint)];
    remarks.into_iter().find_map(|(remark, tone)| {
        let Remark { advice, about, at } = remark.as_ref()?;
        Some(Feedback { text: words::advice(advice, sheet.game()), tone, about: Some(*about), at: *at })
    })
}

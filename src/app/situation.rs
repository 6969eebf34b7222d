//! What the controls are told of the sheet and the app.

use super::App;
use super::coaching::Coach;
use crate::game::Rules;
use crate::ink::Hand;
use crate::input::ShellTime;
use crate::play::Watch;
use crate::referee;
use crate::sheet::REFUSED_INK_LASTS;
use crate::ui::{Situation, Watching};

impl App {
    pub(super) fn note_first_ultimate(&mut self) {
        let sheet = self.pad.sheet();
        if sheet.game().rules() == Rules::Ultimate && sheet.game().due().is_some() {
            self.first_ultimate.get_or_insert((self.pad.key(), sheet.in_play()));
        }
    }

    pub(super) fn situation(&self) -> Situation<'_> {
        let sheet = self.shown();
        let now = self.watch.as_ref().map_or(self.pad.sheet_time(self.now), Watch::time);
        let watching = self.watch.as_ref().map(|watch| {
            let (game, games) = watch.progress();
            Watching { is_paused: watch.is_paused(), game, games }
        });
        Situation {
            sheet,
            seated: self.watched.as_ref().map_or(self.pad.sheet(), |watched| watched.pile.top()),
            hand: Hand::HOST,
            seating: self.pad.play().seating,
            now,
            viewport: self.display.viewport(),
            page_to_window: self.display.page_to_window(),
            can_show_whole: self.display.camera().can_show_whole(sheet),
            appearance: self.display.appearance(),
            language: self.language(),
            can_undo: self.pad.can_undo(self.now),
            can_redo: self.pad.can_redo(),
            can_go_back: self.pad.can_go_back(),
            can_exit: self.can_exit,
            can_count: watching.is_none() && referee::countable(sheet, Hand::HOST, now).is_some(),
            explains_ultimate: watching.is_none()
                && self.first_ultimate == Some((self.pad.key(), sheet.in_play())),
            tool: self.pointing.last_tool(),
            notice: self.notice.as_ref(),
            coaching: self.coach.as_ref().map(Coach::says),
            watching,
            keeping: self.keeping(),
            hosting: self.hosting(),
        }
    }

    /// The first moment after `since` at which the situation changes by itself: a hint appears, refused ink goes,
    /// or no guest has come for too long.
    pub(super) fn next_change(&self, since: ShellTime) -> Option<ShellTime> {
        let sheet = self.pad.sheet();
        let fades =
            sheet.unsettled(Hand::HOST).refusals().pop().map(|refused| refused.at + REFUSED_INK_LASTS);
        let moments = sheet.remarks(Hand::HOST).map(|remark| remark.at).chain(fades);
        let moments = moments.map(|moment| self.pad.shell_time(moment)).chain(self.hall.falls_overdue());
        moments.filter(|&moment| moment > since).min()
    }
}

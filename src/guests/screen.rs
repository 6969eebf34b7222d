//! What one guest's page has been sent. An update is the difference from that, made only when the line has
//! room, so a slow guest gets fewer of them and never a queue.

use super::wire::{Line, Receipt, Update};
use crate::ink::{Hand, Ms, SheetTime};
use crate::input::ShellTime;
use crate::keeper::SheetKey;
use crate::sheet::Sheet;
use crate::ui::guest::Panel;
use crate::ui::{Language, Theme};
use crate::view::{Pen, Remote};

/// The least time between two updates, which is under a frame, and between two that are only receipts.
const PACE: Ms = 12;
const RECEIPT_PACE: Ms = 100;

/// What there is for a guest to see.
pub struct Sight<'a> {
    /// `None` while they are paused.
    pub sheet: Option<(SheetKey, &'a Sheet)>,
    pub pens: &'a [Pen<'a>],
    /// The present, by both clocks.
    pub now: (ShellTime, SheetTime),
    /// It is asked for only if it may have changed.
    pub panel: &'a dyn Fn(Language) -> Panel,
}

#[derive(Debug)]
pub struct Screen {
    pub line: Line,
    language: Language,
    theme: Theme,
    sheet: Option<SheetKey>,
    shapes: Remote,
    panel: Option<Panel>,
    receipt: Receipt,
    /// When the last update was made.
    updated: Option<ShellTime>,
    /// From when the panel and the finished ink may be out of date.
    stale_from: Option<ShellTime>,
}

impl Screen {
    pub(super) fn new(line: Line, language: Language, theme: Theme) -> Self {
        let (sheet, panel, receipt, updated) = Default::default();
        let (shapes, stale_from) = (Remote::new(theme), Some(ShellTime::START));
        Self { line, language, theme, sheet, shapes, panel, receipt, updated, stale_from }
    }

    pub(super) fn outdate(&mut self) {
        self.stale_from = Some(ShellTime::START);
    }

    /// When the next update is due. `None` at rest.
    pub(super) fn due(&self, hand: Hand, receipt: Receipt, pens: &[Pen<'_>]) -> Option<ShellTime> {
        let Some(updated) = self.updated else { return Some(ShellTime::START) };
        let has_news = !self.shapes.has_followed(hand, pens)
            || (receipt.settled, receipt.losses) != (self.receipt.settled, self.receipt.losses);
        let moments = [
            self.shapes.lacks_ink().then_some(updated),
            has_news.then_some(updated + PACE),
            self.stale_from.map(|moment| moment.max(updated + PACE)),
            (receipt != self.receipt).then_some(updated + RECEIPT_PACE),
        ];
        moments.into_iter().flatten().min()
    }

    pub(super) fn update(&mut self, hand: Hand, token: u128, receipt: Receipt, sight: Sight<'_>) -> String {
        let (now, sheet_time) = sight.now;
        let mut update = Update { sheet: sight.sheet.map(|(key, _)| key), receipt, ..Update::default() };
        update.token = self.updated.replace(now).is_none().then(|| format!("{token:032x}"));
        if std::mem::replace(&mut self.sheet, update.sheet) != update.sheet {
            (self.shapes, self.panel) = (Remote::new(self.theme), None);
        }
        let is_stale = self.stale_from.take_if(|moment| *moment <= now).is_some();
        if is_stale {
            let panel = (sight.panel)(self.language);
            update.panel = (self.panel.as_ref() != Some(&panel)).then(|| self.panel.insert(panel).clone());
        }
        if let Some((_, sheet)) = sight.sheet {
            if is_stale || self.shapes.lacks_ink() {
                let lasts = self.shapes.follow_sheet(sheet, hand, sheet_time, &mut update.shapes);
                self.stale_from = lasts.map(|time| now + time);
            }
            self.shapes.follow_pens(sheet, hand, sight.pens, &mut update.shapes);
        }
        if self.shapes.lacks_ink() {
            update.receipt.settled = self.receipt.settled;
        }
        self.receipt = update.receipt;
        serde_json::to_string(&update).expect("an update is plain data")
    }
}

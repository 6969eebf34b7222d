//! Rules on the ink and clicks that a file has no ruling for: all of InkML, and whatever a recording has lost.

use std::collections::HashSet;
use std::rc::Rc;

use super::Play;
use crate::formats::{Entry, Problem, Record, limits};
use crate::game::Mark;
use crate::ink::buffer::SKIP;
use crate::ink::{Ink, Ms, Stroke, StrokeId, Tool};
use crate::referee;
use crate::sheet::{By, Event, Input, Ruling, Sheet, Verdict};

/// Supplies the rulings that a file lacks, and holds them against the limits.
#[derive(Debug)]
pub(super) struct MissingRulings {
    play: Play,
    is_version_1: bool,
    /// The strokes that the file has a ruling for, however late.
    ruled_on: HashSet<StrokeId>,
    /// How many records the file has, and how many were added to them.
    stored: usize,
    supplied: usize,
    /// How many eraser strokes the referee was asked about.
    erasers: usize,
}

impl MissingRulings {
    pub fn new(play: Play, entries: &[Entry], is_version_1: bool) -> Self {
        let rulings = entries.iter().filter_map(|entry| entry.record.ruling());
        let ruled_on = rulings.flat_map(|ruling| ruling.strokes.iter().copied()).collect();
        Self { play, is_version_1, ruled_on, stored: entries.len(), supplied: 0, erasers: 0 }
    }

    pub fn has_supplied(&self) -> bool {
        self.supplied > 0
    }

    /// Appends the rulings that should have come before this record. A live game stores each ruling as
    /// soon as it is due, so any that is still due when the next record comes is missing from the file.
    pub fn supply_before(
        &mut self,
        record: &Record,
        next: Option<&Entry>,
        sheet: &mut Sheet,
    ) -> Result<(), Problem> {
        match record {
            Record::TurnTo(_) => self.catch_up(sheet, sheet.latest(), None),
            // The app's strokes come just ahead of their ruling.
            Record::Event(Event::Stroke(stroke)) if stroke.tool == Tool::App => Ok(()),
            Record::Event(Event::Ruling(stored)) => self.supply_before_ruling(stored, sheet),
            Record::Version1(action) if action.is_sweep() => Ok(()),
            _ => self.catch_up(sheet, record.span().0, next.and_then(|next| next.record.ruling())),
        }
    }

    /// A stored ruling shows that an earlier one is missing in two ways: it doesn't fit the sheet yet, or
    /// it passes over ink that is waiting. Otherwise the referee isn't asked, so that stored rulings stand.
    fn supply_before_ruling(&mut self, stored: &Ruling, sheet: &mut Sheet) -> Result<(), Problem> {
        loop {
            let pending = sheet.pending();
            let is_skipped = |ink: &[Rc<Stroke>]| {
                !ink.is_empty() && !ink.ids().iter().any(|id| stored.strokes.contains(id))
            };
            let skipped =
                [&pending.part, &pending.beside_board].map(|ink| is_skipped(ink).then(|| ink.ids()));
            let has_unruled_ink = self.is_ruled_on_later(sheet) == Some(false);
            let is_early = sheet.check(stored).is_err()
                || (stored.by == By::Computer && (!sheet.is_computers_turn() || has_unruled_ink));
            if stored.by == By::App || !(is_early || skipped.iter().any(Option::is_some)) {
                return Ok(());
            }
            let is_missing = |fresh: &Ruling| match is_early {
                true => !fresh.strokes.iter().any(|id| stored.strokes.contains(id)),
                false => skipped.iter().flatten().any(|ids| *ids == fresh.strokes),
            };
            match self.ask_or_read_computers(sheet, stored.at, Some(stored))?.filter(is_missing) {
                Some(fresh) => self.supply(sheet, fresh, Some(stored))?,
                None => return Ok(()),
            }
        }
    }

    /// Appends the rulings that are due by `until`, each at the moment a live game would give it. It
    /// stops at one that the file itself gives `next`.
    pub fn catch_up(&mut self, sheet: &mut Sheet, until: Ms, next: Option<&Ruling>) -> Result<(), Problem> {
        loop {
            let pending = sheet.pending();
            let due = match !pending.unread.is_empty() || sheet.is_computers_turn() {
                true => Some(until.min(sheet.latest() + SKIP + 1)),
                false => pending.wait_ends().filter(|end| *end <= until),
            };
            let is_stored = |fresh: &Ruling| {
                pending.unread.is_empty() && next.is_some_and(|it| it.strokes == fresh.strokes)
            };
            let Some(due) = due else { return Ok(()) };
            let fresh = self.ask_or_read_computers(sheet, due, None)?;
            match fresh.filter(|fresh| !is_stored(fresh) && !self.was_held(sheet, fresh)) {
                Some(fresh) => self.supply(sheet, fresh, None)?,
                None => return Ok(()),
            }
        }
    }

    /// Whether the ink of a fresh ruling was held for the computer's move, and has its ruling later. A sheet
    /// that began in version 1 held even lines that today would enlarge the board at once.
    fn was_held(&self, sheet: &Sheet, fresh: &Ruling) -> bool {
        sheet.is_computers_turn() && fresh.by == By::Ink && self.is_ruled_on_later(sheet) == Some(true)
    }

    /// Whether the file has a ruling for the first unread stroke, if there is such a stroke.
    fn is_ruled_on_later(&self, sheet: &Sheet) -> Option<bool> {
        sheet.pending().unread_strokes().next().map(|stroke| self.ruled_on.contains(&stroke.id))
    }

    /// The referee's next ruling, or else the computer's move if its strokes are there.
    fn ask_or_read_computers(
        &mut self,
        sheet: &Sheet,
        at: Ms,
        next: Option<&Ruling>,
    ) -> Result<Option<Ruling>, Problem> {
        let drawn = spare_drawing(sheet, next);
        let verdict =
            (sheet.is_computers_turn() && !drawn.is_empty()).then(|| referee::drawn_move(sheet, &drawn));
        match verdict.flatten() {
            Some(verdict) => Ok(Some(Ruling { at, by: By::Computer, strokes: drawn.ids(), verdict })),
            None => self.ask(sheet, at),
        }
    }

    pub fn ask(&mut self, sheet: &Sheet, at: Ms) -> Result<Option<Ruling>, Problem> {
        // Version 1 held all ink while the computer moved, even more lines for its board.
        if self.is_version_1 && sheet.is_computers_turn() {
            return Ok(None);
        }
        let next = sheet.pending().unread.front().filter(|_| !sheet.is_computers_turn());
        self.erasers +=
            usize::from(matches!(next, Some(Input::Stroke(stroke)) if stroke.tool == Tool::Eraser));
        limits::UNRULED_ERASERS.check(self.erasers)?;
        Ok(referee::next_ruling(sheet, at))
    }

    /// Appends a missing ruling. Where the app is to draw for it, its strokes in the file are used.
    fn supply(
        &mut self,
        sheet: &mut Sheet,
        mut ruling: Ruling,
        next: Option<&Ruling>,
    ) -> Result<(), Problem> {
        let wanted = match &ruling.verdict {
            Verdict::Board { grid, .. } => grid.lines().len(),
            Verdict::Move { mark: Mark::X, .. } => 2,
            Verdict::Move { mark: Mark::O, .. } => 1,
            _ => 0,
        };
        if ruling.strokes.is_empty() {
            ruling.strokes = spare_drawing(sheet, next).iter().take(wanted).map(|stroke| stroke.id).collect();
        }
        let before = sheet.log().len();
        if !self.play.rule(sheet, ruling) {
            return Err(Problem::new("the referee's ruling doesn't fit the sheet"));
        }
        // A click with no ruling has the app draw, so a small file can make many records.
        self.supplied += sheet.log().len() - before;
        limits::RECORDS.check(self.stored + self.supplied)
    }
}

/// The app's strokes that have no ruling, and that the next stored one doesn't name.
fn spare_drawing(sheet: &Sheet, next: Option<&Ruling>) -> Vec<Rc<Stroke>> {
    let drawn = sheet.pending().drawn.iter();
    drawn.filter(|stroke| !next.is_some_and(|next| next.strokes.contains(&stroke.id))).cloned().collect()
}

//! The door by which a file's records get onto sheets.
//!
//! Old ones are brought up to date on the way in. Before each, the caller may supply any rulings that
//! the file lacks.

use std::collections::HashMap;
use std::rc::Rc;

use super::file::{Entry, GameFile, Record};
use super::problem::Problem;
use super::upgrade::Upgrade;
use crate::ink::{SheetTime, Stroke, StrokeId, Tool};
use crate::sheet::{By, Event, FIRST_SHEET, Pile, Ruling, Sheet, SheetNumber};

/// A place between two of a file's records, or at its end.
pub struct Gap<'a> {
    /// The time of the next record.
    pub until: SheetTime,
    /// The next record with its line, if it is a ruling.
    pub stored: Option<(usize, &'a Ruling)>,
    /// Whether the file answers a click before it has another.
    pub answers_click: bool,
    /// What the app drew just here, and the file has no ruling for. Any that is left is dropped.
    pub drawn: &'a mut Vec<Rc<Stroke>>,
    has_ruling_on: &'a dyn Fn(StrokeId) -> bool,
}

impl Gap<'_> {
    /// Whether the ruling that a stroke calls for is still to come in the file.
    pub fn has_ruling_on(&self, stroke: StrokeId) -> bool {
        (self.has_ruling_on)(stroke)
    }
}

impl GameFile {
    /// Takes the records onto sheets, calling `fill` with the top sheet at each gap. At the last, time
    /// runs on until `end`, or else stands still.
    pub fn open(
        &mut self,
        end: Option<SheetTime>,
        mut fill: impl FnMut(&mut Sheet, Gap<'_>) -> Result<(), Problem>,
    ) -> Result<Pile, Problem> {
        let entries = std::mem::take(&mut self.entries);
        let (ruled_at, answers_click) = (last_rulings(&entries), clicks_answered(&entries));
        let mut upgrade = Upgrade::from_version(self.version, &entries);
        let (mut pile, mut drawn, mut sheet) = (Pile::default(), Vec::new(), FIRST_SHEET);
        let mut has_fresh_rulings = false;
        for (index, entry) in entries.into_iter().map(Some).chain([None]).enumerate() {
            let has_ruling_on = |id| ruled_at.get(&(sheet, id)).is_some_and(|&at| at >= index);
            let (line, record) = entry.map_or((0, None), |Entry { line, record }| (line, Some(record)));
            match &record {
                Some(Record::Event(Event::Stroke(stroke))) if stroke.tool == Tool::App => {
                    if !has_ruling_on(stroke.id) {
                        self.can_grow = false;
                        drawn.push(stroke.clone());
                        continue;
                    }
                }
                next if drawn.is_empty() && upgrade.leaves_ink_unread(next.as_ref(), pile.top()) => {}
                next => {
                    let begins = next.as_ref().map_or(end, |record| record.span().map(|span| span.0));
                    let gap = Gap {
                        until: begins.unwrap_or(pile.top().latest()),
                        stored: next.as_ref().and_then(Record::ruling).map(|ruling| (line, ruling)),
                        answers_click: answers_click[index],
                        drawn: &mut drawn,
                        has_ruling_on: &has_ruling_on,
                    };
                    let before = pile.top().log().len();
                    fill(pile.top_mut(), gap).map_err(|problem| problem.on_line(line))?;
                    has_fresh_rulings |= pile.top().log().len() > before;
                    drawn.clear();
                }
            }
            let Some(record) = record else { break };
            if let Record::TurnTo(number) = record {
                sheet = number;
            }
            // Ink that is ruled on otherwise than it once was may leave nothing to take back.
            let may_lapse = match record {
                Record::Event(
                    Event::Undo { stroke: Some(id), .. } | Event::Redo { stroke: Some(id), .. },
                ) => has_fresh_rulings && pile.top().stroke(id).is_some(),
                _ => false,
            };
            match upgrade.admit(record, &mut pile) {
                Err(problem) if !may_lapse => return Err(problem.on_line(line)),
                _ => {}
            }
        }
        Ok(pile)
    }
}

/// For each stroke, the place of the last ruling that it called for. Counting refused ink is none.
fn last_rulings(entries: &[Entry]) -> HashMap<(SheetNumber, StrokeId), usize> {
    let (mut ruled_at, mut sheet, mut last_drawn) = (HashMap::new(), FIRST_SHEET, None);
    for (index, Entry { record, .. }) in entries.iter().enumerate() {
        match record {
            Record::TurnTo(number) => sheet = *number,
            Record::Event(Event::Stroke(stroke)) if stroke.tool == Tool::App => last_drawn = Some(stroke.id),
            Record::Event(Event::Ruling(Ruling { by, strokes, .. })) => {
                let called_for = match by {
                    By::PlayingOn | By::Overrule => &[],
                    By::Ink if strokes.last().copied() != last_drawn => {
                        &strokes[strokes.len().saturating_sub(1)..]
                    }
                    _ => &strokes[..],
                };
                ruled_at.extend(called_for.iter().map(|&id| ((sheet, id), index)));
            }
            _ => {}
        }
    }
    ruled_at
}

/// For each place in the file, and its end, whether an answer to a click comes before any further click.
fn clicks_answered(entries: &[Entry]) -> Vec<bool> {
    let mut answered = vec![false; entries.len() + 1];
    for (index, Entry { record, .. }) in entries.iter().enumerate().rev() {
        answered[index] = match record {
            Record::Event(Event::Ruling(Ruling { by: By::Click, .. })) => true,
            Record::Event(Event::Click { .. }) | Record::TurnTo(_) => false,
            _ => answered[index + 1],
        };
    }
    answered
}

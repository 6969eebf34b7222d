//! Plays a file's records into sheets. Stored rulings stand, and the referee supplies any that are missing.

use super::Play;
use super::missing_rulings::MissingRulings;
use crate::formats::recording::{self, version_1::Migration};
use crate::formats::{self, AsWritten, Entry, GameFile, Problem, Record};
use crate::ink::Ms;
use crate::sheet::{Pile, Ruling, Verdict};

/// A file, played to its last record.
#[derive(Debug)]
pub struct Replayed {
    /// Time is still running on its top sheet.
    pub pile: Pile,
    pub as_written: AsWritten,
    /// Whether the file holds all of its one sheet's log, so that more may be added to it.
    pub can_grow: bool,
    /// Empty unless the rulings were checked.
    pub differences: Vec<Difference>,
    missing: MissingRulings,
}

/// Whether the referee is asked again for each ruling that it once gave. It is asked on the sheet as
/// it was played, so that one difference doesn't bring on others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rulings {
    Trusted,
    Checked,
}

/// A stored ruling that today's referee would not give.
#[derive(Debug)]
pub struct Difference {
    pub file_line: usize,
    pub stored: Ruling,
    /// The stored ruling in its file's own version of the format.
    pub stored_json: serde_json::Value,
    pub fresh: Option<Ruling>,
}

pub fn replay(bytes: &[u8], rulings: Rulings) -> Result<Replayed, Problem> {
    let GameFile { entries, as_written, is_version_1, can_grow } = formats::read(bytes)?;
    let play = Play { lowest_id: as_written.first_free_id(), ..Play::new(0) };
    let mut missing = MissingRulings::new(play, &entries, is_version_1);
    let (mut pile, mut differences) = (Pile::default(), Vec::new());
    let mut migration = is_version_1.then(Migration::default);
    let mut to_come = entries.into_iter();
    while let Some(Entry { line, record }) = to_come.next() {
        let on_its_line = |problem: Problem| problem.on_line(line);
        missing.supply_before(&record, to_come.as_slice().first(), pile.top_mut()).map_err(on_its_line)?;
        if let (Rulings::Checked, Some(stored)) = (rulings, record.ruling())
            && stored.by.is_referee()
        {
            let fresh = missing.ask(pile.top(), stored.at).map_err(on_its_line)?;
            if !fresh.as_ref().is_some_and(|fresh| agree(stored, fresh, is_version_1)) {
                let stored_json = recording::ruling_json(stored);
                differences.push(Difference { file_line: line, stored: stored.clone(), stored_json, fresh });
            }
        }
        match (&mut migration, record) {
            (Some(migration), record) => migration.apply(record, &mut pile).map_err(on_its_line)?,
            (None, Record::Event(event)) => pile.append(event).map_err(Problem::new).map_err(on_its_line)?,
            (None, Record::TurnTo(number)) => pile.turn_to(number),
            (None, Record::Version1(_)) => {}
        }
    }
    if is_version_1 && !differences.is_empty() {
        let text = formats::text_of(bytes);
        let records = recording::records_by_line(&text);
        for difference in &mut differences {
            difference.stored_json = recording::ruling_as_written(records[&difference.file_line]);
        }
    }
    let can_grow = can_grow && !missing.has_supplied();
    Ok(Replayed { pile, as_written, can_grow, differences, missing })
}

/// Replays a file that a player named, and lets time run out, so that nothing is left unread or waiting.
pub fn to_the_end(name: &str, bytes: &[u8], rulings: Rulings) -> Result<Replayed, Problem> {
    // An empty recording is one that was cut off at its first byte. Empty InkML is a mistake.
    if bytes.is_empty() && name.to_lowercase().ends_with(".inkml") {
        return Err(Problem::new("the file is empty"));
    }
    let mut replayed = replay(bytes, rulings)?;
    replayed.missing.catch_up(replayed.pile.top_mut(), Ms::MAX, None)?;
    Ok(replayed)
}

/// Whether two rulings decide the same on the same ink, whatever their advice and measurements. The
/// referee names no strokes where the app is to draw them.
fn agree(stored: &Ruling, fresh: &Ruling, is_version_1: bool) -> bool {
    let is_same_verdict = match (&stored.verdict, &fresh.verdict) {
        // Version 1 had one name for all ink that stays.
        (Verdict::Note, Verdict::Line { .. } | Verdict::BesideBoard) => is_version_1,
        (Verdict::Board { grid, .. }, Verdict::Board { grid: other, .. })
        | (Verdict::MoreBoard { grid, .. }, Verdict::MoreBoard { grid: other, .. }) => {
            (grid.rows(), grid.columns()) == (other.rows(), other.columns())
        }
        (Verdict::Refused { kind, .. }, Verdict::Refused { kind: other, .. }) => kind == other,
        (Verdict::Move { .. } | Verdict::TouchUp { .. }, other) => stored.verdict == *other,
        (verdict, other) => std::mem::discriminant(verdict) == std::mem::discriminant(other),
    };
    is_same_verdict && stored.by == fresh.by && (fresh.strokes.is_empty() || stored.strokes == fresh.strokes)
}

//! Plays a file into sheets. Stored rulings stand, and play supplies any that are missing: all of a
//! foreign InkML file's, and whatever a recording has lost.

use std::mem::discriminant;

use super::playing::Play;
use crate::formats::{self, AsWritten, Gap, Problem, limits, recording};
use crate::ink::buffer::SKIP;
use crate::ink::{Ink, SheetTime, StrokeId, Tool};
use crate::referee;
use crate::sheet::{By, Input, Pile, Ruling, Sheet, Verdict};

/// A file, played to its last record.
#[derive(Debug)]
pub struct Replayed {
    pub pile: Pile,
    pub as_written: AsWritten,
    /// Whether the file holds all of its one sheet's log, so that more may be added to it.
    pub can_grow: bool,
    /// The line at which the file breaks off in the middle of a record, or 1 if it is empty.
    pub cut_off_at: Option<usize>,
    /// Empty unless the rulings were checked.
    pub differences: Vec<Difference>,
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
    /// The stored ruling, just as it stands in its file.
    pub stored_json: serde_json::Value,
    pub fresh: Option<Ruling>,
}

/// Replays a sheet that play is to go on with. Time is still running on it.
pub fn replay(bytes: &[u8], rulings: Rulings) -> Result<Replayed, Problem> {
    replay_until(None, bytes, rulings)
}

/// Replays a file that a player named, and lets time run out, so that nothing is left unread or waiting.
pub fn to_the_end(name: &str, bytes: &[u8], rulings: Rulings) -> Result<Replayed, Problem> {
    // An empty recording is one that was cut off at its first byte. Empty InkML is a mistake.
    if bytes.is_empty() && name.to_lowercase().ends_with(".inkml") {
        return Err(Problem::new("the file is empty"));
    }
    replay_until(Some(SheetTime::NEVER), bytes, rulings)
}

fn replay_until(end: Option<SheetTime>, bytes: &[u8], rulings: Rulings) -> Result<Replayed, Problem> {
    let mut file = formats::read(bytes)?;
    let mut play = Play::new(0);
    play.lowest_id = file.as_written.first_free_id();
    let (stored, mut supplied, mut erasers, mut differences) = (file.record_count(), 0, 0, Vec::new());
    let mut ask = |sheet: &Sheet, at: SheetTime| {
        let is_eraser = |input| matches!(input, Input::Stroke(stroke) if stroke.tool == Tool::Eraser);
        let is_erasure = sheet.hands().any(|hand| hand.next_input().is_some_and(is_eraser));
        erasers += usize::from(is_erasure && !sheet.is_computers_turn());
        limits::UNRULED_ERASERS.check(erasers).map(|()| referee::next_ruling(sheet, at))
    };
    let pile = file.open(end, |sheet, gap| {
        while let Some(missing) = missing_ruling(sheet, &gap, &mut ask)? {
            let before = sheet.log().len();
            if !play.rule(sheet, missing, gap.drawn) {
                return Err(Problem::new("the referee's ruling doesn't fit the sheet"));
            }
            // A click with no ruling has the app draw, so a small file can make many records.
            supplied += sheet.log().len() - before;
            limits::RECORDS.check(stored + supplied)?;
        }
        if let Some((file_line, stored)) =
            gap.stored.filter(|it| rulings == Rulings::Checked && it.1.by.is_referee())
        {
            let fresh = ask(sheet, stored.at)?;
            if !fresh.as_ref().is_some_and(|fresh| agree(sheet, stored, fresh)) {
                let stored_json = serde_json::Value::Null;
                differences.push(Difference { file_line, stored: stored.clone(), stored_json, fresh });
            }
        }
        Ok(())
    })?;
    if !differences.is_empty() {
        let text = formats::text_of(bytes);
        let as_written = recording::rulings_as_written(&text);
        differences.iter_mut().for_each(|it| it.stored_json = as_written(it.file_line));
    }
    let (can_grow, cut_off_at) = (file.can_grow && supplied == 0, file.cut_off_at);
    Ok(Replayed { pile, as_written: file.as_written, can_grow, cut_off_at, differences })
}

/// The ruling that a live game would have given in a gap, unless the file has one of its own for that ink.
fn missing_ruling(
    sheet: &Sheet,
    gap: &Gap<'_>,
    ask: &mut impl FnMut(&Sheet, SheetTime) -> Result<Option<Ruling>, Problem>,
) -> Result<Option<Ruling>, Problem> {
    let (stored, soon) = (gap.stored.map(|(_, stored)| stored), gap.until.min(sheet.latest() + SKIP + 1));
    if let Some(verdict) = referee::drawn_move(sheet, gap.drawn).filter(|_| sheet.is_computers_turn()) {
        return Ok(Some(Ruling { by: By::Computer, ..Ruling::by_app(soon, Vec::new(), verdict) }));
    }
    let lacks_ruling = |input: Input<'_>| match input {
        Input::Stroke(stroke) => !gap.has_ruling_on(stroke.id),
        Input::Click { .. } => !gap.answers_click,
    };
    let inputs = Vec::from_iter(sheet.hands().filter_map(|hand| hand.next_input()));
    if inputs.is_empty()
        && let Some(by_app) = ask(sheet, sheet.latest())?.filter(|fresh| fresh.by == By::App)
    {
        return Ok(Some(by_app));
    }
    let is_behind =
        inputs.iter().copied().any(lacks_ruling) || stored.is_some_and(|it| sheet.check(it).is_err());
    // Waiting ink has had its own ruling by the time that other ink becomes a mark or a board.
    let would_end_wait = |it: &Ruling| {
        use Verdict::{Board, Lone, Move, Part, Refused};
        matches!(it.verdict, Board { .. } | Lone | Move { .. } | Part { .. } | Refused { .. })
    };
    let waiting = sheet.hands().flat_map(|hand| [hand.part().ids(), hand.lone().ids()]);
    let passed_over = Vec::from_iter(waiting.filter(|ink| {
        ink.last().is_some_and(|&last| {
            !gap.has_ruling_on(last)
                && stored.is_none_or(|it| would_end_wait(it) && !it.strokes.contains(&last))
        })
    }));
    let due = if inputs.is_empty() {
        referee::wait_ends(sheet).filter(|end| *end <= gap.until)
    } else {
        Some(soon)
    };
    let Some(due) = due.filter(|_| is_behind || !passed_over.is_empty()) else { return Ok(None) };
    Ok(ask(sheet, due)?.filter(|fresh| {
        let is_stored = fresh.strokes.last().is_some_and(|&last| gap.has_ruling_on(last))
            || stored.is_some_and(|stored| agree(sheet, stored, fresh));
        !is_stored && (is_behind || passed_over.contains(&fresh.strokes))
    }))
}

/// Whether two rulings decide the same on the same ink of the players', whatever their advice and measurements.
fn agree(sheet: &Sheet, stored: &Ruling, fresh: &Ruling) -> bool {
    let is_players = |id: &&StrokeId| sheet.stroke(**id).is_none_or(|(stroke, _)| stroke.tool != Tool::App);
    let is_same_verdict = match (&stored.verdict, &fresh.verdict) {
        // A note that waits is still a note.
        (Verdict::Note, Verdict::Line { .. } | Verdict::Lone) => true,
        (Verdict::Board { layout, .. }, Verdict::Board { layout: other, .. })
        | (Verdict::MoreBoard { layout, .. }, Verdict::MoreBoard { layout: other, .. }) => {
            layout.size() == other.size()
        }
        (Verdict::Refused { kind, .. }, Verdict::Refused { kind: other, .. }) => kind == other,
        (Verdict::Move { .. } | Verdict::TouchUp { .. } | Verdict::Claim { .. }, other) => {
            stored.verdict == *other
        }
        (verdict, other) => discriminant(verdict) == discriminant(other),
    };
    is_same_verdict
        && stored.by == fresh.by
        && stored.withdraws == fresh.withdraws
        && stored.strokes.iter().filter(is_players).eq(fresh.strokes.iter().filter(is_players))
}

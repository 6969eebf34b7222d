//! Plays a file's events into a session: stored rulings stand, and the referee supplies the rest.

use std::fmt;

use super::{GameFile, Problem, Record};
use crate::ink::{Ms, Tool};
use crate::referee;
use crate::session::{By, Event, MOST_LOOSE, Ruling, Session, Verdict};
use crate::table::Table;

/// A stored ruling that today's referee would not give.
#[derive(Debug, serde::Serialize)]
pub struct Difference {
    pub line: usize,
    pub stored: String,
    pub fresh: String,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: stored {}, but now {}", self.line, self.stored, self.fresh)
    }
}

impl GameFile {
    /// The session as the file leaves it, with time still running.
    pub fn as_left(&self) -> Result<Session, Problem> {
        Ok(self.play(|_, _| {})?.into_session())
    }

    /// The session once time has run out.
    pub fn played_out(&self) -> Result<Session, Problem> {
        let mut table = self.play(|_, _| {})?;
        table.catch_up(Ms::MAX);
        Ok(table.into_session())
    }

    /// Asks the referee again for each ruling that it once gave. Each is asked on the page as it
    /// was played, so that one difference doesn't bring on others.
    pub fn differences(&self) -> Result<Vec<Difference>, Problem> {
        let mut differences = Vec::new();
        self.play(|session, record| {
            if let Event::Ruling(stored) = &record.event
                && stored.by.is_referee()
            {
                let fresh = referee::next_ruling(session, stored.at);
                let (stored, fresh) = (gist(stored), fresh.as_ref().map_or("no ruling".to_owned(), gist));
                differences.extend((stored != fresh).then_some(Difference {
                    line: record.line,
                    stored,
                    fresh,
                }));
            }
        })?;
        Ok(differences)
    }

    fn play(&self, mut before_each: impl FnMut(&Session, &Record)) -> Result<Table, Problem> {
        let first_free = self.as_written.index.keys().max().map_or(0, |id| id + 1);
        let mut table = Table::new(Session::numbering_from(first_free), 0);
        for (index, record) in self.records.iter().enumerate() {
            if !table.session().loose().unread.is_empty() && !begins_with_answer(&self.records[index..]) {
                table.catch_up(record.event.span().0);
            }
            before_each(table.session(), record);
            let appended = table.session_mut().append(record.event.clone());
            appended.map_err(|unfit| Problem::new(unfit).on_line(record.line))?;
        }
        Ok(table)
    }
}

/// Whether the next thing stored, past the app's own strokes, answers the ink or click that is unread.
fn begins_with_answer(records: &[Record]) -> bool {
    let is_apps = |event: &&Event| matches!(event, Event::Stroke(stroke) if stroke.tool == Tool::App);
    let next = records.iter().take(MOST_LOOSE).map(|record| &record.event).find(|event| !is_apps(event));
    matches!(next, Some(Event::Ruling(ruling)) if ruling.by.is_referee() || ruling.verdict == Verdict::Swept)
}

/// What a ruling decides, and on what.
fn gist(ruling: &Ruling) -> String {
    match ruling.by {
        By::Click => format!("\"{}\" for a click", ruling.verdict),
        _ => format!("\"{}\" for strokes {:?}", ruling.verdict, ruling.strokes),
    }
}

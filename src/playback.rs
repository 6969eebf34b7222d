//! Opens a file and plays its events into a session: stored rulings stand, and the referee supplies
//! the rest.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::file::{AsWritten, GameFile, Problem, Record, limits};
use crate::ink::{Ms, Tool};
use crate::session::{By, Event, Ruling, Session, Verdict};
use crate::table::Table;
use crate::{inkml, recording, referee};

/// A file, played to its last event.
#[derive(Debug)]
pub struct Played {
    /// Time is still running in it.
    pub session: Session,
    pub as_written: AsWritten,
    pub can_grow: bool,
    /// Empty unless the rulings were checked.
    pub differences: Vec<Difference>,
}

/// Whether the referee is asked again for each ruling that it once gave. It is asked on the page as
/// it was played, so that one difference doesn't bring on others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rulings {
    Trusted,
    Checked,
}

/// A stored ruling that today's referee would not give.
#[derive(Debug, serde::Serialize)]
pub struct Difference {
    pub file_line: usize,
    pub stored: Ruling,
    pub fresh: Option<Ruling>,
}

pub fn open(path: &Path, rulings: Rulings) -> Result<Played, Problem> {
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(Problem::new)?;
    file.take(limits::BYTES.most + 1).read_to_end(&mut bytes).map_err(Problem::new)?;
    limits::BYTES.check(bytes.len())?;
    // An empty recording is one that was cut off at its first byte. Empty InkML is a mistake.
    if bytes.is_empty() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("inkml")) {
        return Err(Problem::new("the file is empty"));
    }
    from_bytes(&bytes, rulings)
}

/// A file's session, once time has run out.
pub fn session_of(path: &Path) -> Result<Session, Problem> {
    Ok(open(path, Rulings::Trusted)?.run_out().session)
}

pub fn from_bytes(bytes: &[u8], rulings: Rulings) -> Result<Played, Problem> {
    let (text, encoding, _) = encoding_rs::UTF_8.decode(bytes);
    let read = if text.trim_start().starts_with('<') { inkml::read } else { recording::read };
    let GameFile { records, as_written, can_grow } = read(&text)?;

    let first_free = as_written.index.keys().max().map_or(0, |id| id + 1);
    let mut table = Table::new(Session::numbering_from(first_free), 0);
    let mut differences = Vec::new();
    for Record { line, event } in records {
        if !table.session().loose().unread.is_empty() && !may_answer(&event) {
            table.catch_up(event.span().0);
        }
        if let (Rulings::Checked, Event::Ruling(stored)) = (rulings, &event)
            && stored.by.is_referee()
        {
            let fresh = referee::next_ruling(table.session(), stored.at);
            if !fresh.as_ref().is_some_and(|fresh| agree(stored, fresh)) {
                differences.push(Difference { file_line: line, stored: stored.clone(), fresh });
            }
        }
        table.session_mut().append(event).map_err(|unfit| Problem::new(unfit).on_line(line))?;
        // A click with no ruling has the app draw, so a small file can make many records.
        limits::RECORDS.check(table.session().entries().len()).map_err(|why| why.on_line(line))?;
    }
    let can_grow = can_grow && encoding == encoding_rs::UTF_8;
    Ok(Played { session: table.into_session(), as_written, can_grow, differences })
}

impl Played {
    /// Rules on what is still unread or waiting.
    pub fn run_out(self) -> Self {
        let mut table = Table::new(self.session, 0);
        table.catch_up(Ms::MAX);
        Self { session: table.into_session(), ..self }
    }
}

/// Whether an event may be the stored answer to unread ink or a click, or the app's drawing for one.
/// A live game stores its answer before anything else, so any other event shows that there is none.
fn may_answer(event: &Event) -> bool {
    match event {
        Event::Stroke(stroke) => stroke.tool == Tool::App,
        Event::Ruling(ruling) => ruling.by.is_referee() || ruling.verdict == Verdict::Swept,
        _ => false,
    }
}

/// Whether two rulings decide the same on the same ink, whatever their wording and measurements.
/// The strokes of a click's ruling are the app's, and the referee names none.
fn agree(stored: &Ruling, fresh: &Ruling) -> bool {
    (stored.by, stored.verdict.to_string()) == (fresh.by, fresh.verdict.to_string())
        && (stored.by == By::Click || stored.strokes == fresh.strokes)
}

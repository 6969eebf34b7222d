//! What `replay` says about a file: a transcript for people, or a line of JSON for scripts.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use crate::file::{AsWritten, Problem};
use crate::game::{Cell, Mark, Outcome};
use crate::playback::Difference;
use crate::session::{By, Event, Mistake, Refusal, Ruling, Session, Verdict};

pub struct Report {
    pub name: String,
    pub session: Session,
    pub as_written: AsWritten,
    /// Present where `--check` was asked for.
    pub differences: Option<Vec<Difference>>,
}

/// Scripts depend on these fields.
#[derive(Serialize)]
struct Json<'a> {
    file: &'a str,
    strokes: usize,
    bounds: Option<[f64; 4]>,
    board: bool,
    cells: String,
    outcome: &'static str,
    line: Option<[Cell; 3]>,
    status: String,
    errors: Vec<JsonError<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    differences: Option<&'a [Difference]>,
}

#[derive(Serialize)]
struct JsonError<'a> {
    kind: Refusal,
    stroke: Option<usize>,
    message: &'a str,
}

#[derive(Serialize)]
struct JsonFailure {
    file: String,
    failure: String,
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a report holds nothing that JSON can't")
}

impl Report {
    pub fn failure_json(path: &Path, problem: &Problem) -> String {
        to_json(&JsonFailure { file: path.display().to_string(), failure: problem.to_string() })
    }

    pub fn json(&self) -> String {
        let page = self.session.page();
        let (outcome, line) = match page.game().outcome() {
            _ if page.board.is_none() => ("no-board", None),
            Outcome::Playing => ("playing", None),
            Outcome::Won { mark: Mark::X, line } => ("x-won", Some(line)),
            Outcome::Won { mark: Mark::O, line } => ("o-won", Some(line)),
            Outcome::Tie => ("tie", None),
        };
        to_json(&Json {
            file: &self.name,
            strokes: self.as_written.strokes,
            bounds: self.as_written.bounds.map(|bounds| [bounds.x0, bounds.y0, bounds.x1, bounds.y1]),
            board: page.board.is_some(),
            cells: self.cells().concat(),
            outcome,
            line,
            status: page.status(),
            errors: page.mistakes.iter().map(|mistake| self.json_error(mistake)).collect(),
            differences: self.differences.as_deref(),
        })
    }

    fn json_error<'a>(&self, mistake: &'a Mistake) -> JsonError<'a> {
        let stroke = mistake.stroke.and_then(|id| self.as_written.index.get(&id).copied());
        JsonError { kind: mistake.kind, stroke, message: &mistake.message }
    }

    fn cells(&self) -> [String; 9] {
        self.session.page().game().cells().map(|cell| cell.map_or(".".to_owned(), |mark| mark.to_string()))
    }

    pub fn write_transcript(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}: {} strokes", self.name, self.as_written.strokes)?;
        for event in self.session.events() {
            if let Some(words) = in_words(event) {
                writeln!(out, "{:8.1} s  {words}", event.span().0 as f64 / 1000.0)?;
            }
        }
        if self.session.page().board.is_some() {
            let rows: Vec<String> =
                self.cells().chunks(3).map(|row| format!("   {}\n", row.join(" | "))).collect();
            write!(out, "\n{}", rows.join("  ---+---+---\n"))?;
        }
        writeln!(out, "\n{}", self.session.page().status())?;
        if !self.session.loose().unread.is_empty() {
            writeln!(out, "The last ink or click is not ruled on: it is held until the computer has moved.")?;
        }
        match self.differences.as_deref() {
            None => Ok(()),
            Some([]) => writeln!(out, "No differences from the stored rulings."),
            Some(all) => all.iter().try_for_each(|Difference { file_line, stored, fresh }| {
                let fresh = fresh.as_ref().map_or("no ruling".to_owned(), gist);
                writeln!(out, "Line {file_line} differs: stored {}, but now {fresh}", gist(stored))
            }),
        }
    }
}

/// What a ruling decides, and on what.
fn gist(ruling: &Ruling) -> String {
    match ruling.by {
        By::Click => format!("\"{}\" for a click", ruling.verdict),
        _ => format!("\"{}\" for strokes {:?}", ruling.verdict, ruling.strokes),
    }
}

/// An event's line in the transcript, if it changed anything that a player would speak of.
fn in_words(event: &Event) -> Option<String> {
    match event {
        Event::Stroke(_) | Event::Click { .. } => None,
        Event::Ruling(ruling) => ruling_in_words(ruling),
        Event::Undo { .. } => Some("undo".to_owned()),
        Event::Redo { .. } => Some("redo".to_owned()),
        Event::NewGame { .. } => Some("a new game".to_owned()),
        Event::Players { opponent, .. } => Some(format!("opponent: {opponent:?}").to_lowercase()),
        Event::Tally { .. } => Some("the tally is set".to_owned()),
    }
}

fn ruling_in_words(Ruling { by, verdict, .. }: &Ruling) -> Option<String> {
    let how = match by {
        By::Ink => "",
        By::Click => ", by a click",
        By::Computer => ", by the computer",
        By::Overrule => ", counted anyway",
        By::App => ", by the app",
    };
    match verdict {
        Verdict::Line { .. }
        | Verdict::Part { .. }
        | Verdict::AlsoRefused
        | Verdict::Cleared { .. }
        | Verdict::Swept => None,
        // The message comes from the file, and must not steer the terminal.
        Verdict::Refused { message, .. } => {
            Some(format!("{verdict}{how}: {}", message.replace(char::is_control, " ")))
        }
        _ => Some(format!("{verdict}{how}")),
    }
}

//! What `replay --json` says about a file. Scripts depend on these fields.

use std::path::Path;

use serde::Serialize;
use serde_json::Value;

use crate::formats::{Problem, recording};
use crate::game::{Cell, Game, Mark, Outcome};
use crate::play::replay::{Difference, Replayed};
use crate::sheet::{Board, Mistake, Sheet};
use crate::ui::words;

#[derive(Serialize)]
struct Report {
    file: String,
    strokes: usize,
    bounds: Option<[f64; 4]>,
    board: bool,
    #[serde(flatten)]
    game: GameReport,
    line: Option<Vec<Cell>>,
    status: String,
    errors: Vec<ErrorReport>,
    games: Vec<GameReport>,
    kept: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    differences: Option<Vec<DifferenceReport>>,
}

#[derive(Serialize)]
struct GameReport {
    rows: usize,
    columns: usize,
    cells: String,
    outcome: &'static str,
}

#[derive(Serialize)]
struct ErrorReport {
    kind: &'static str,
    stroke: Option<usize>,
    message: String,
}

#[derive(Serialize)]
struct DifferenceReport {
    file_line: usize,
    stored: Value,
    fresh: Option<Value>,
}

#[derive(Serialize)]
struct Failure {
    file: String,
    failure: String,
}

pub fn failure_json(path: &Path, problem: &Problem) -> String {
    to_json(&Failure { file: path.display().to_string(), failure: problem.to_string() })
}

pub fn json(path: &Path, replayed: &Replayed, is_checked: bool) -> String {
    let Replayed { pile, as_written, differences, .. } = replayed;
    let sheet = pile.top();
    let origin = |id| as_written.origin(pile.top_number(), id);
    let error = |mistake: &Mistake| ErrorReport {
        kind: recording::name_of(mistake.kind),
        stroke: mistake.stroke.and_then(origin).map(|origin| origin.index),
        message: words::advice(&mistake.advice, mistake.game),
    };
    let in_play = sheet.in_play().unwrap_or(0);
    to_json(&Report {
        file: path.display().to_string(),
        strokes: as_written.strokes,
        bounds: as_written.bounds.map(|bounds| [bounds.x0, bounds.y0, bounds.x1, bounds.y1]),
        board: sheet.board().is_some(),
        game: game_report(sheet.board()),
        line: match sheet.game().outcome() {
            Outcome::Won { line, .. } => Some(line.cells().collect()),
            Outcome::Playing | Outcome::Tie => None,
        },
        status: words::status(sheet),
        errors: sheet.mistakes().iter().filter(|mistake| mistake.board == in_play).map(error).collect(),
        games: pile.sheets().iter().flat_map(Sheet::boards).map(Some).map(game_report).collect(),
        kept: sheet.ink().filter_map(|(stroke, _)| origin(stroke.id)).map(|origin| origin.pieces).sum(),
        differences: is_checked.then(|| differences.iter().map(difference_report).collect()),
    })
}

/// Each cell's mark or a full stop, row by row.
pub fn cells(game: Game) -> impl Iterator<Item = &'static str> {
    (0..game.size().cells()).map(move |cell| game.mark_in(cell).map_or(".", recording::name_of))
}

fn game_report(board: Option<&Board>) -> GameReport {
    let game = board.map(Board::game).unwrap_or_default();
    let outcome = match game.outcome() {
        _ if board.is_none() => "no-board",
        Outcome::Playing => "playing",
        Outcome::Won { mark: Mark::X, .. } => "x-won",
        Outcome::Won { mark: Mark::O, .. } => "o-won",
        Outcome::Tie => "tie",
    };
    GameReport {
        rows: game.size().rows(),
        columns: game.size().columns(),
        cells: cells(game).collect(),
        outcome,
    }
}

fn difference_report(Difference { file_line, stored_json, fresh, .. }: &Difference) -> DifferenceReport {
    DifferenceReport {
        file_line: *file_line,
        stored: stored_json.clone(),
        fresh: fresh.as_ref().map(recording::ruling_json),
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a report holds nothing that JSON can't")
}

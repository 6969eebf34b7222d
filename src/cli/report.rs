//! What `replay --json` says about a file. Scripts depend on these fields.

use std::path::Path;

use serde::Serialize;
use serde_json::Value;

use super::chosen::Chosen;
use crate::formats::Problem;
use crate::formats::recording::{self, HasNames};
use crate::game::{Cell, Game, Mark, Outcome};
use crate::play::replay::{Difference, Replayed};
use crate::sheet::{Mistake, Round, Sheet};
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
    allowed: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    suggestion: Option<Option<Cell>>,
    status: String,
    errors: Vec<ErrorReport>,
    games: Vec<GameReport>,
    kept: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    differences: Option<Vec<DifferenceReport>>,
}

#[derive(Serialize)]
struct GameReport {
    rules: &'static str,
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

pub fn json(
    path: &Path,
    replayed: &Replayed,
    chosen: Chosen<'_>,
    is_checked: bool,
    suggestion: Option<Option<Cell>>,
) -> String {
    let Replayed { pile, as_written, differences, .. } = replayed;
    let (origin, chosen_sheet) = (|sheet, id| as_written.origin(sheet, id), pile.number_at(chosen.place));
    let error = |mistake: &Mistake| ErrorReport {
        kind: mistake.kind.name(),
        stroke: mistake.stroke().and_then(|id| origin(chosen_sheet, id)).map(|origin| origin.index),
        message: words::advice(&mistake.remark).to_string(),
    };
    let is_its = |mistake: &&Mistake| mistake.remark.board == chosen.board.unwrap_or(0);
    let kept = pile.top().ink().filter_map(|(stroke, _)| origin(pile.top_number(), stroke.id));
    to_json(&Report {
        file: path.display().to_string(),
        strokes: as_written.strokes,
        bounds: as_written.bounds.map(|bounds| [bounds.x0, bounds.y0, bounds.x1, bounds.y1]),
        board: chosen.board.is_some(),
        game: game_report(chosen.round()),
        line: match chosen.round().map(Round::game).unwrap_or_default().outcome() {
            Outcome::Won { line, .. } => Some(line.cells().collect()),
            Outcome::Playing | Outcome::Tie => None,
        },
        allowed: chosen.round().into_iter().flat_map(|round| round.game().allowed_cells()).collect(),
        suggestion,
        status: chosen.status(),
        errors: chosen.sheet.mistakes().iter().filter(is_its).map(error).collect(),
        games: pile.sheets().iter().flat_map(Sheet::rounds).map(Some).map(game_report).collect(),
        kept: kept.map(|origin| origin.pieces).sum(),
        differences: is_checked.then(|| differences.iter().map(difference_report).collect()),
    })
}

/// Each cell's mark or a full stop, row by row.
pub fn cells(game: Game) -> impl Iterator<Item = &'static str> {
    (0..game.size().cells()).map(move |cell| game.mark_in(cell).map_or(".", Mark::name))
}

fn game_report(round: Option<&Round>) -> GameReport {
    let game = round.map(Round::game).unwrap_or_default();
    let outcome = match game.outcome() {
        _ if round.is_none() => "no-board",
        Outcome::Playing => "playing",
        Outcome::Won { mark: Mark::X, .. } => "x-won",
        Outcome::Won { mark: Mark::O, .. } => "o-won",
        Outcome::Tie => "tie",
    };
    GameReport {
        rules: game.rules().name(),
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

/// JSON itself lets DEL and the C1 controls through, and some terminals obey them.
fn to_json(value: &impl Serialize) -> String {
    let mut escaped = String::new();
    for letter in serde_json::to_string(value).expect("a report holds nothing that JSON can't").chars() {
        match letter.is_control() {
            true => escaped += &format!("\\u{:04x}", u32::from(letter)),
            false => escaped.push(letter),
        }
    }
    escaped
}

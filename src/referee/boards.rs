//! Lines that become a board, or join one.

use std::rc::Rc;

use ink_recognizer::{Grid, Reading, read_grid};
use kurbo::{Line, Point};

use super::waiting_lines::waiting_near;
use super::{Call, followed_by, picked, places, winners_line};
use crate::ink::{Ink, Stroke, layout};
use crate::sheet::{Board, Sheet, Verdict};

/// The smallest cells of a new board, as a share of the last board's. Below it lies the sign in "#2".
const SMALLEST_NEXT_BOARD: f64 = 0.25;

/// The shortest line that crosses a board, as a share of one that it runs beside. A diagonal of an X
/// has at most 0.5.
const SHORTEST_CROSSING: f64 = 0.6;

/// The sine of the widest angle between such a line and the one beside it: 20 degrees.
const MAX_VEER: f64 = 0.34;

/// The most that a line is lengthened once play has begun, in cells. A longer stroke that carries on from
/// its end is a line of the next board.
const MOST_LENGTHENED: f64 = 1.5;

/// The new board that a stroke completes with the lines that wait near it.
pub(super) fn completed(sheet: &Sheet, waiting: &[Rc<Stroke>], stroke: &Rc<Stroke>) -> Option<Call> {
    let (grid, ink) = best_reading(&followed_by(waiting, stroke), sheet.board())?;
    // The lines' ends show where the middle of a large board will be, even while it lacks some lines.
    let middle = layout::bounds(&grid).center();
    let lies_on = |number: &usize| sheet.boards()[*number].grid.cells_past_ends(middle) <= 0.0;
    let is_tiny = |last: &Board| grid.cell_size() < SMALLEST_NEXT_BOARD * last.grid.cell_size();
    if sheet.boards().last().is_some_and(is_tiny) || places::open(sheet).any(|open| lies_on(&open)) {
        return None;
    }
    let replaces = places::standing(sheet).filter(lies_on).collect();
    Some(Call::on(&ink, Verdict::Board { grid: Rc::new(grid), replaces }))
}

/// Until the board in play has a mark, a new line has all of its lines read afresh. One that crosses
/// the board but makes no better one waits for more. A stroke that could be the first mark is taken
/// only if it finishes a further line.
pub(super) fn growth(sheet: &Sheet, stroke: &Rc<Stroke>) -> Option<Call> {
    let (number, board) = sheet.in_play().zip(sheet.board()).filter(|(_, board)| board.moves.is_empty())?;
    // What waits as part of a mark may have been the first piece of a line.
    let on_board = [&board.lines[..], &sheet.pending().part].concat();
    let mut ink = [on_board, waiting_near(sheet, stroke)?, vec![stroke.clone()]].concat();
    ink.sort_by_key(|line| (line.id == stroke.id, line.start()));
    let underneath =
        number.checked_sub(1).map(|before| &sheet.boards()[before]).filter(|old| old.is_replaced);
    if let Some((grid, mut members)) = best_reading(&ink, underneath) {
        let (kept, releases): (Vec<_>, _) =
            board.lines.ids().into_iter().partition(|id| members.ids().contains(id));
        members.retain(|line| !kept.contains(&line.id));
        let is_same_board = kept.len() >= 2;
        let adds_a_line = grid.ends().len() > board.grid.ends().len();
        if is_same_board && (adds_a_line || !is_mark_sized(&board.grid, stroke)) {
            return Some(Call::on(
                &members,
                Verdict::MoreBoard { board: number, grid: Rc::new(grid), releases },
            ));
        }
    }
    let line = stroke.shape().as_line()?;
    let is_on_board = board.grid.cell_at(line.midpoint()).is_some();
    let waits = || Call::on_one(stroke, Verdict::Line { hint: None });
    (is_on_board && runs_beside_a_line(&board.grid, line))
        .then(|| amendment(sheet, stroke).unwrap_or_else(waits))
}

/// A line of the board in play that is drawn again or lengthened, or a box around it.
pub(super) fn amendment(sheet: &Sheet, stroke: &Stroke) -> Option<Call> {
    let (number, board) = sheet.in_play().zip(sheet.board()).filter(|(_, board)| !board.game().is_over())?;
    let amended = board.grid.amended_by(stroke.shape())?;
    let reaches_far = |end: &Point| board.grid.cells_past_ends(*end) > MOST_LENGTHENED;
    if !board.moves.is_empty() && amended.ends().iter().any(reaches_far) {
        return None;
    }
    let grid = layout::stored(&amended).map_or_else(|| board.grid.clone(), Rc::new);
    Some(Call::on_one(stroke, Verdict::MoreBoard { board: number, grid, releases: Vec::new() }))
}

/// The board that the last stroke makes with the others, and its strokes. A line through the winning row
/// of the game underneath may be only the winner's, so it is used only if the board is the better for it.
fn best_reading(ink: &[Rc<Stroke>], underneath: Option<&Board>) -> Option<(Grid, Vec<Rc<Stroke>>)> {
    let read = |ink: &[Rc<Stroke>]| match read_grid(&ink.shapes()) {
        Reading::Whole { shape, strokes } => Some((layout::stored(&shape)?, picked(ink, &strokes))),
        Reading::Partial(_) | Reading::Refused(_) => None,
    };
    let (last, earlier) = ink.split_last()?;
    let is_sure =
        |line: &&Rc<Stroke>| !underneath.is_some_and(|board| winners_line::may_be_no_more(board, line));
    let sure: Vec<_> = earlier.iter().filter(is_sure).chain([last]).cloned().collect();
    let without_strike = (sure.len() < ink.len()).then(|| read(&sure)).flatten();
    let readings = without_strike.into_iter().chain(read(ink));
    readings.min_by(|(one, _), (other, _)| one.unevenness().total_cmp(&other.unevenness()))
}

/// Whether a stroke is too short to be one of a board's lines, so that it may be a mark or part of one.
fn is_mark_sized(grid: &Grid, stroke: &Stroke) -> bool {
    let span = stroke.bounds().size().to_vec2().length();
    grid.lines().iter().all(|line| span < SHORTEST_CROSSING * line.length())
}

fn runs_beside_a_line(grid: &Grid, line: Line) -> bool {
    let way = line.p1 - line.p0;
    grid.lines().into_iter().map(|own| own.p1 - own.p0).any(|own| {
        way.length() >= SHORTEST_CROSSING * own.length()
            && own.cross(way).abs() < MAX_VEER * own.length() * way.length()
    })
}

//! A small # in a cell of a big one, which makes the game Ultimate.

use std::rc::Rc;

use ink_recognizer::{Reading, missing_lines, read_grid};

use super::call::{Call, followed_by, oldest_first, picked};
use super::places;
use crate::board::Board;
use crate::game::ultimate::small_board_of;
use crate::game::{Game, Rules, Size};
use crate::ink::{Ink, Stroke, Tool};
use crate::sheet::{BoardNumber, By, InkState, Round, Sheet, Verdict};

/// The largest small board, in big cells.
const LARGEST: f64 = 1.3;

/// The shortest stroke that is one of a small board's lines and no part of a mark, in small cells.
const SHORTEST_LINE: f64 = 1.6;

/// How many of a sheet's latest strokes are looked through for a small board's lines, and how many are read.
const LOOKED_THROUGH: usize = 256;
const MOST_READ: usize = 12;

/// The ruling on a stroke that is a line of a small board, in a big cell that may still get one.
pub(super) fn rule(sheet: &Sheet, stroke: &Rc<Stroke>) -> Option<Call> {
    let centre = stroke.shape().centre_of_mass();
    let place = places::open_at(sheet, centre).filter(|_| stroke.shape().may_be_of_a_board())?;
    let (round, outer) = (place.round, place.round.board.grid());
    let big_cell = outer.cell_at(centre).filter(|_| stroke.extent() < LARGEST * outer.cell_size())?;
    let small = round.board.small_boards().get(big_cell);
    let is_long = stroke.extent() >= SHORTEST_LINE * place.cell_size();
    let may_get_one = match small {
        Some(small) if small.is_drawn => {
            let is_drawn_again = is_long && small.grid.amended_by(stroke.shape()).is_some();
            let is_won = round.claims().any(|(won, _)| won == big_cell);
            return (is_drawn_again && !is_won)
                .then(|| more_board(place.number, Board::clone(&round.board), std::slice::from_ref(stroke)));
        }
        Some(_) => true,
        // Two of the lines may have been taken for an X, and answered.
        None => round.game().emptied() == Game::default() && round.moves.len() <= 3,
    };
    let lines = followed_by(&may_get_one.then(|| lines_in(sheet, round, big_cell, stroke))?, stroke);
    if let Reading::Whole { shape, strokes } = read_grid(&lines.shapes()) {
        let ink = picked(&lines, &strokes);
        let is_of_lines = |played: &[Rc<Stroke>]| played.iter().all(|it| ink.ids().contains(&it.id));
        let mut moves = round.moves.iter().filter(|played| played.by != By::Computer);
        let nested = Board::clone(&round.board).with_small(big_cell, Board::of(&shape)?)?;
        let is_unmarked = small.is_some() || moves.all(|played| is_of_lines(&played.ink));
        return is_unmarked.then(|| more_board(place.number, nested, &ink));
    }
    let is_third_line =
        round.moves.iter().all(|it| it.by == By::Computer) && missing_lines(&lines.shapes()) == 1;
    let waits = if small.is_some() { is_long } else { is_third_line };
    waits.then(|| Call::on_one(stroke, Verdict::Line { hint: None }))
}

/// Has the app draw a faint small board that has just got its first mark.
pub(super) fn drawn_in(sheet: &Sheet) -> Option<Call> {
    let (number, round) = sheet.in_play().zip(sheet.round())?;
    let (place, _) = small_board_of(round.moves.last()?.cell);
    let faint = round.board.small_boards().get(place).filter(|small| !small.is_drawn)?;
    let drawn = Board::clone(&round.board).with_small(place, Board::of(&faint.grid)?)?;
    Some(Call { by: By::App, ..more_board(number, drawn, &[]) })
}

/// The game of Ultimate that a big # makes, if it is drawn round the latest boards and they have no marks.
pub(super) fn enclosed_by(sheet: &Sheet, big: &Board, lines: &[Rc<Stroke>]) -> Option<Call> {
    let (mut nested, mut ink, mut withdraws) = (big.clone(), Vec::new(), Vec::new());
    for round in sheet.rounds().iter().rev().take(9) {
        let bounds = round.board.bounds();
        let is_small =
            round.board.size() == Size::default() && bounds.size().max_side() < LARGEST * big.cell_size();
        let is_inside = round.may_grow() && is_small && big.cells_past_ends(bounds.center()) <= 0.0;
        let is_free = |place: &usize| nested.small_boards().get(*place).is_none_or(|small| !small.is_drawn);
        let Some(place) = big.cell_at(bounds.center()).filter(|place| is_inside && is_free(place)) else {
            break;
        };
        nested = nested.with_small(place, Board::clone(&round.board))?;
        withdraws.push(round.lines.first()?.id);
        ink.extend(round.lines.iter().cloned());
    }
    ink.extend_from_slice(lines);
    let verdict = Verdict::Board { rules: Rules::Ultimate, layout: Rc::new(nested), replaces: Vec::new() };
    (!withdraws.is_empty()).then(|| Call { withdraws, ..Call::on(&ink, verdict) })
}

/// The hand's earlier strokes in a big cell that could be lines, whatever they were taken for. Oldest first.
fn lines_in(sheet: &Sheet, round: &Round, big_cell: usize, stroke: &Stroke) -> Vec<Rc<Stroke>> {
    let is_loose = |state: InkState| match state {
        InkState::Mark(_) => sheet.lasts(state),
        other => other.may_be_read_again(),
    };
    let is_line = |other: &Stroke| {
        (other.hand, other.tool == Tool::App) == (stroke.hand, false)
            && other.bounds().overlaps(stroke.bounds().inflate(stroke.extent(), stroke.extent()))
            && round.board.grid().cell_at(other.shape().centre_of_mass()) == Some(big_cell)
            && other.shape().may_be_of_a_board()
    };
    let latest = sheet.strokes().iter().rev().take(LOOKED_THROUGH);
    oldest_first(latest.filter(|(other, state)| is_loose(*state) && is_line(other)).take(MOST_READ))
}

fn more_board(board: BoardNumber, layout: Board, ink: &[Rc<Stroke>]) -> Call {
    Call::on(
        ink,
        Verdict::MoreBoard { board, rules: Rules::Ultimate, layout: Rc::new(layout), releases: Vec::new() },
    )
}

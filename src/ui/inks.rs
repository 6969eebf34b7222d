//! What each lasting stroke of a sheet is drawn with.

use std::rc::Rc;

use crate::game::Mark;
use crate::ink::Stroke;
use crate::sheet::{BoardNumber, InkState, Round, Sheet};

/// The most ink that is drawn, in page units of length: three thousand times across the paper.
/// It bounds the time that any picture takes.
pub const MOST_INK: f64 = 3_000_000.0;

/// What a sample and a stroke cost to draw, as lengths of ink.
const SAMPLE_COST: f64 = 0.5;
const STROKE_COST: f64 = 50.0;

/// A stroke that is on the paper to stay.
pub struct Lasting<'a> {
    pub stroke: &'a Rc<Stroke>,
    /// The mark whose colour it has. Boards and notes have none.
    pub mark: Option<Mark>,
    /// The game that it is part of.
    pub board: Option<BoardNumber>,
}

/// Oldest first.
pub fn lasting(sheet: &Sheet) -> impl DoubleEndedIterator<Item = Lasting<'_>> {
    sheet.ink().map(|&(ref stroke, state)| {
        let board = match state {
            InkState::Board(board) => Some(board),
            InkState::Mark(name) | InkState::Strike(name) => Some(name.board),
            _ => None,
        };
        Lasting { stroke, mark: sheet.move_of(state).map(|played| played.mark), board }
    })
}

/// What a stroke counts toward [`MOST_INK`], when it is drawn so many times its size.
pub fn cost(stroke: &Stroke, zoom: f64) -> f64 {
    zoom * stroke.length() + SAMPLE_COST * stroke.samples().len() as f64 + STROKE_COST
}

/// Whether a sheet has more ink than can be drawn at so many times its size.
pub fn is_overfull(sheet: &Sheet, zoom: f64) -> bool {
    sheet.ink().map(|(stroke, _)| cost(stroke, zoom)).sum::<f64>() > MOST_INK
}

/// The mark that the person at the sheet will draw next on a board that takes moves, if only one may be.
pub fn players_mark(sheet: &Sheet, round: &Round) -> Option<Mark> {
    let against_computer = round.computers_mark().filter(|_| sheet.players().opponent.is_computer());
    against_computer.map(Mark::other).or(round.game().due())
}

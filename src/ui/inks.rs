//! What each lasting stroke of a sheet is drawn with, and what the app adds to them.

use std::collections::BTreeSet;
use std::rc::Rc;

use kurbo::Affine;
use rand::prelude::*;

use crate::board::centre_of;
use crate::game::{Mark, Outcome};
use crate::ink::{Sample, SheetTime, Stroke, handwriting};
use crate::sheet::{BoardNumber, InkState, Move, Round, Sheet};

/// The most ink that is drawn, in page units of length: three thousand times across the paper.
/// It bounds the time that any picture takes.
pub const MOST_INK: f64 = 3_000_000.0;

/// What a sample and a stroke cost to draw, as lengths of ink.
const SAMPLE_COST: f64 = 0.5;
const STROKE_COST: f64 = 50.0;

/// How many times as large a claim is, for its small board, as a mark is for its cell.
const CLAIM_SIZE: f64 = 1.45;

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
        let board = if let InkState::Board(board) = state {
            Some(board)
        } else {
            state.move_name().map(|it| it.board)
        };
        Lasting { stroke, mark: sheet.move_of(state).map(|played| played.mark), board }
    })
}

/// What the app draws over a game of its own accord. It is no stroke of the sheet's.
#[derive(Clone, Copy)]
pub struct Flourish<'a> {
    pub board: BoardNumber,
    round: &'a Round,
    /// The move that earned it, and the mark that won.
    pub earned_by: &'a Move,
    pub mark: Mark,
    /// The small board that it claims with a large mark, or else it is the line through the winning row.
    pub claims: Option<usize>,
}

impl Flourish<'_> {
    /// How many times a pen's width the line through a row is, so that it shows on both sides of a mark's arm.
    pub fn strike_boldness(&self) -> f64 {
        (self.round.board.cell_size() / 80.0).clamp(2.2, 3.4)
    }

    pub fn strokes(&self) -> Vec<Vec<Sample>> {
        let drawing = match self.claims {
            Some(small) => {
                let outline = self.round.board.small_board_outline(small);
                let larger = Affine::scale_about(CLAIM_SIZE, centre_of(outline));
                handwriting::mark_in(
                    outline.map(|it| larger * it),
                    self.mark.into(),
                    &mut StdRng::seed_from_u64(small as u64),
                )
            }
            None => {
                let points = self.round.winning_points();
                let middle = points[(points.len() - 1) / 2].midpoint(points[points.len() / 2]);
                handwriting::strike([points[0], middle, points[points.len() - 1]])
            }
        };
        drawing.begun_at(SheetTime::START)
    }
}

/// A claim to each small board that its winner has drawn none on, and the line through each game that is won.
pub fn flourishes(sheet: &Sheet) -> Vec<Flourish<'_>> {
    let own_claims = sheet.strokes().iter().filter(|(_, state)| matches!(state, InkState::Claim(_)));
    let claimed = BTreeSet::from_iter(own_claims.filter_map(|(_, state)| Some(state.move_name()?.record)));
    let mut flourishes = Vec::new();
    for (board, round) in sheet.rounds().iter().enumerate().filter(|(_, round)| !round.is_replaced) {
        for (small, earned_by) in round.claims().filter(|(_, won)| !claimed.contains(&won.record)) {
            flourishes.push(Flourish { board, round, earned_by, mark: earned_by.mark, claims: Some(small) });
        }
        if let (Outcome::Won { mark, .. }, Some(earned_by)) = (round.game().outcome(), round.moves.last()) {
            flourishes.push(Flourish { board, round, earned_by, mark, claims: None });
        }
    }
    flourishes
}

/// What a stroke counts toward [`MOST_INK`], when it is drawn so many times its size.
pub fn cost(stroke: &Stroke, zoom: f64) -> f64 {
    zoom * stroke.length() + SAMPLE_COST * stroke.sample_count() as f64 + STROKE_COST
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

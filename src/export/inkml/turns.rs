//! A sheet's ink as turns: the strokes of one board, of one move, or one stroke of anything else.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use ink_recognizer::Grid;
use kurbo::{Affine, Point};
use rand::prelude::*;

use crate::game::{Cell, Mark};
use crate::ink::hand::{self, Drawing};
use crate::ink::{PAGE_SIDE, Stroke, StrokeId, Tool, layout};
use crate::sheet::{Board, Role, Sheet};

/// How far apart the middles of boards are when they are laid out afresh, in sides of a ready board's paper.
const SPACING: f64 = 1.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Boards are numbered among those that show.
    Board(usize),
    Move {
        board: usize,
        number: usize,
        mark: Mark,
        cell: Cell,
    },
    /// A touch-up, the winner's line, or more of a board than it was read from.
    Flourish(Option<Mark>),
    Note,
}

#[derive(Debug)]
pub struct Turn {
    pub part: Part,
    pub ink: Vec<Rc<Stroke>>,
    /// Whether the app has drawn it in place of the ink on the sheet.
    pub is_redrawn: bool,
}

impl Turn {
    pub fn mark(&self) -> Option<Mark> {
        match self.part {
            Part::Move { mark, .. } => Some(mark),
            Part::Flourish(mark) => mark,
            Part::Board(_) | Part::Note => None,
        }
    }

    /// Has the app draw a board or a move afresh, on these grids. Other ink stays as it is.
    pub fn redraw(&mut self, grids: &[Rc<Grid>], rng: &mut StdRng) {
        let drawing: Drawing = match self.part {
            Part::Board(board) => hand::board(&grids[board], rng),
            Part::Move { board, mark, cell, .. } => hand::mark_in(&grids[board], cell, mark.into(), rng),
            Part::Flourish(_) | Part::Note => return,
        };
        self.ink = drawing
            .begun_at(0)
            .into_iter()
            .filter_map(|samples| Stroke::new(0, Tool::App, samples))
            .collect();
        self.is_redrawn = true;
    }
}

pub fn boards_that_show(sheet: &Sheet) -> impl Iterator<Item = &Board> {
    sheet.boards().iter().filter(|board| !board.is_replaced)
}

/// All the ink that shows, in the order it was drawn, except that a board always comes before its moves.
pub fn of(sheet: &Sheet) -> Vec<Turn> {
    let place_of: HashMap<StrokeId, usize> =
        sheet.strokes().iter().enumerate().map(|(place, (stroke, _))| (stroke.id, place)).collect();
    let mut taken = HashSet::new();
    let mut turns: Vec<(usize, Turn)> = Vec::new();
    let mut add = |part: Part, ink: &[Rc<Stroke>], not_before: usize| {
        let ink: Vec<_> = ink.iter().filter(|stroke| taken.insert(stroke.id)).cloned().collect();
        let place = ink.first().map_or(0, |first| place_of[&first.id]).max(not_before);
        if !ink.is_empty() || matches!(part, Part::Board(_) | Part::Move { .. }) {
            turns.push((place, Turn { part, ink, is_redrawn: false }));
        }
        place
    };
    // A board's first line may have waited all through the game before it.
    let mut last_move = 0;
    for (board, shown) in boards_that_show(sheet).enumerate() {
        last_move = add(Part::Board(board), &shown.lines, last_move);
        for (number, played) in shown.moves.iter().enumerate() {
            let part = Part::Move { board, number, mark: played.mark, cell: played.cell };
            last_move = add(part, &played.ink, last_move);
        }
    }
    for (stroke, role) in sheet.ink() {
        let part = match role {
            Role::Mark(name) | Role::Strike(name) => Part::Flourish(Some(name.mark)),
            Role::Board(_) => Part::Flourish(None),
            _ => Part::Note,
        };
        add(part, std::slice::from_ref(stroke), 0);
    }
    turns.sort_by_key(|(place, _)| *place);
    let mut turns: Vec<Turn> = turns.into_iter().map(|(_, turn)| turn).collect();
    if let Some(in_play) = sheet.in_play() {
        end_on_board(&mut turns, sheet.boards()[..in_play].iter().filter(|board| !board.is_replaced).count());
    }
    turns
}

/// Where a mark carried an older game on after a new board was drawn, that game must be the one in play.
fn end_on_board(turns: &mut [Turn], in_play: usize) {
    let is_on_it = |turn: &Turn| matches!(turn.part, Part::Move { board, .. } if board == in_play);
    if let Some(last_move) = turns.iter().rposition(is_on_it) {
        turns[last_move..].sort_by_key(|turn| !matches!(turn.part, Part::Board(_)));
    }
}

/// Ready boards of the same sizes as some grids, side by side in a square as large as `side`.
pub fn laid_out_afresh(grids: &[Rc<Grid>], side: f64) -> Option<Vec<Rc<Grid>>> {
    let across = (grids.len() as f64).sqrt().ceil();
    let placed = |(number, grid): (usize, &Rc<Grid>)| {
        let slot = [number as f64 % across, (number as f64 / across).floor()];
        let [x, y] = slot.map(|slot| SPACING * PAGE_SIDE * (slot - (across - 1.0) / 2.0));
        let to_slot = Affine::scale(side / (across * SPACING * PAGE_SIDE)) * Affine::translate((x, y));
        let moved = |points: &[Point]| points.iter().map(|&point| to_slot * point).collect();
        let ready = layout::ready_board(grid.rows(), grid.columns());
        Grid::new(grid.rows(), grid.columns(), moved(ready.crossings()), moved(ready.ends())).map(Rc::new)
    };
    grids.iter().enumerate().map(placed).collect()
}

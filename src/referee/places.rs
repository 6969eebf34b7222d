//! Where on the sheet a point lies: in a cell of some board, or in the margin.

use kurbo::Point;

use crate::game::{Cell, Foul, Game, Mark};
use crate::sheet::{Advice, Board, BoardNumber, Refusal, Sheet, Verdict};

/// How many of a sheet's latest boards are refereed. Ink on an earlier one is a note. It bounds the
/// work of every ruling.
const MOST_BOARDS: usize = 100;

pub(super) enum Place<'a> {
    /// On a board that takes moves.
    Open(Spot<'a>),
    /// On a board whose game was won or tied.
    Finished(Spot<'a>),
    /// Anywhere else, such as on a board that was abandoned.
    Margin,
}

/// A cell of one of a sheet's boards.
#[derive(Clone, Copy)]
pub(super) struct Spot<'a> {
    pub sheet: &'a Sheet,
    pub number: BoardNumber,
    pub board: &'a Board,
    pub cell: Cell,
}

impl Spot<'_> {
    pub fn game(self) -> Game {
        self.board.game()
    }

    pub fn cell_size(self) -> f64 {
        self.board.grid.cell_size()
    }

    pub fn is_free(self) -> bool {
        self.board.move_in(self.cell).is_none()
    }

    pub fn holds(self, point: Point) -> bool {
        self.board.grid.cell_at(point) == Some(self.cell)
    }

    /// The move of a mark to this cell, or its refusal.
    pub fn play(self, mark: Mark) -> Verdict {
        let (kind, advice) = match self.game().after(mark, self.cell) {
            Ok(_) => return Verdict::Move { board: self.number, mark, cell: self.cell },
            Err(Foul::NoSuchCell) => (Refusal::OffBoard, Advice::OffBoard),
            Err(Foul::GameOver) => (Refusal::GameOver, Advice::GameOver),
            Err(Foul::Occupied) => (Refusal::Occupied, Advice::Occupied),
            Err(Foul::WrongTurn) => (Refusal::WrongTurn, Advice::WrongTurn),
        };
        Verdict::Refused { kind, advice }
    }
}

/// Where the reach of two boards overlaps, one that takes moves comes first, and then the nearer.
pub(super) fn at(sheet: &Sheet, point: Point) -> Place<'_> {
    let nearest = |boards: &mut dyn Iterator<Item = BoardNumber>| {
        let spots = boards.filter_map(|number| {
            let board = &sheet.boards()[number];
            Some(Spot { sheet, number, board, cell: board.grid.cell_at(point)? })
        });
        let distance = |spot: &Spot<'_>| spot.board.grid.cells_past_ends(point);
        spots.min_by(|one, other| distance(one).total_cmp(&distance(other)))
    };
    let mut finished = standing(sheet).filter(|&number| sheet.boards()[number].game().is_over());
    let open = nearest(&mut open(sheet)).map(Place::Open);
    open.or_else(|| nearest(&mut finished).map(Place::Finished)).unwrap_or(Place::Margin)
}

/// The cell at a point, if it is on a board that takes moves.
pub(super) fn open_at(sheet: &Sheet, point: Point) -> Option<Spot<'_>> {
    match at(sheet, point) {
        Place::Open(spot) => Some(spot),
        Place::Finished(_) | Place::Margin => None,
    }
}

/// The boards whose ink is on the paper, latest first.
pub(super) fn standing(sheet: &Sheet) -> impl Iterator<Item = BoardNumber> {
    (0..sheet.boards().len()).rev().take(MOST_BOARDS).filter(|&number| !sheet.boards()[number].is_replaced)
}

/// The boards that take moves: those unfinished, after which no board has a mark.
pub(super) fn open(sheet: &Sheet) -> impl Iterator<Item = BoardNumber> {
    let boards = sheet.boards();
    let last_marked =
        (0..boards.len()).rev().take(MOST_BOARDS).find(|&number| !boards[number].moves.is_empty());
    standing(sheet)
        .take_while(move |&number| Some(number) >= last_marked)
        .filter(|&number| !boards[number].game().is_over())
}

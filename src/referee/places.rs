//! Where on the sheet a point lies: in a cell of some board, or in the margin.

use kurbo::Point;

use crate::game::{Cell, Foul, Game, Mark};
use crate::sheet::{Advice, BoardNumber, Refusal, Round, Sheet, Verdict};

/// How many of a sheet's latest boards are refereed. Ink on an earlier one is a note. It bounds the
/// work of every ruling.
const MOST_BOARDS: usize = 100;

pub(super) enum Place<'a> {
    /// On a board that takes moves.
    Open(BoardCell<'a>),
    /// On a board whose game was won or tied.
    Finished(BoardCell<'a>),
    /// On no board.
    Margin,
}

/// A cell of one of a sheet's boards.
#[derive(Clone, Copy)]
pub(super) struct BoardCell<'a> {
    pub sheet: &'a Sheet,
    pub number: BoardNumber,
    pub round: &'a Round,
    pub cell: Cell,
    /// False in the part of an outer cell that lies beyond the ends of the lines.
    pub is_between_lines: bool,
}

impl BoardCell<'_> {
    pub fn game(self) -> Game {
        self.round.game()
    }

    pub fn cell_size(self) -> f64 {
        self.round.board.cell_size()
    }

    pub fn is_free(self) -> bool {
        self.round.move_in(self.cell).is_none()
    }

    pub fn holds(self, point: Point) -> bool {
        self.round.board.cell_at(point) == Some(self.cell)
    }

    /// The move of a mark to this cell, or its refusal.
    pub fn play(self, mark: Mark) -> Verdict {
        let (kind, advice) = match self.game().after(mark, self.cell) {
            Ok(_) => return Verdict::Move { board: self.number, mark, cell: self.cell },
            Err(Foul::NoSuchCell) => (Refusal::OffBoard, Advice::OffBoard),
            Err(Foul::GameOver) if open(self.sheet).next().is_some() => {
                (Refusal::GameOver, Advice::PlayElsewhere)
            }
            Err(Foul::GameOver) => (Refusal::GameOver, Advice::GameOver),
            Err(Foul::Occupied) => (Refusal::Occupied, Advice::Occupied),
            Err(Foul::WrongBoard) => (Refusal::WrongBoard, Advice::WrongBoard),
            Err(Foul::WrongTurn) => (Refusal::WrongTurn, Advice::WrongTurn),
        };
        Verdict::Refused { kind, advice, on: self.other_game() }
    }

    /// What a click plays here.
    pub fn mover(self) -> Mark {
        self.sheet.game_on(Some(self.number)).mover()
    }

    /// Its board, if that has an unfinished game other than the one in play.
    pub fn other_game(self) -> Option<BoardNumber> {
        (self.round.is_open() && self.sheet.in_play() != Some(self.number)).then_some(self.number)
    }
}

/// Where the reach of two boards overlaps, a point is on the one whose lines it is between, then on the
/// one that takes moves, and then on the nearer.
pub(super) fn at(sheet: &Sheet, point: Point) -> Place<'_> {
    let places = standing(sheet).filter_map(|number| {
        let round = &sheet.rounds()[number];
        let (cell, beyond) = (round.board.cell_at(point)?, round.board.cells_past_ends(point));
        Some((BoardCell { sheet, number, round, cell, is_between_lines: beyond <= 0.0 }, beyond))
    });
    let rank = |place: &BoardCell<'_>| (!place.is_between_lines, !place.round.is_open());
    match places.min_by(|one, other| rank(&one.0).cmp(&rank(&other.0)).then(one.1.total_cmp(&other.1))) {
        Some((place, _)) if place.round.is_open() => Place::Open(place),
        Some((place, _)) => Place::Finished(place),
        None => Place::Margin,
    }
}

/// The cell at a point, if it is on a board that takes moves.
pub(super) fn open_at(sheet: &Sheet, point: Point) -> Option<BoardCell<'_>> {
    match at(sheet, point) {
        Place::Open(place) => Some(place),
        Place::Finished(_) | Place::Margin => None,
    }
}

/// The boards whose ink is on the paper, latest first.
pub(super) fn standing(sheet: &Sheet) -> impl Iterator<Item = BoardNumber> {
    (0..sheet.rounds().len()).rev().take(MOST_BOARDS).filter(|&number| !sheet.rounds()[number].is_replaced)
}

/// The boards that take moves, latest first. Every unfinished one does.
pub(super) fn open(sheet: &Sheet) -> impl Iterator<Item = BoardNumber> {
    standing(sheet).filter(|&number| sheet.rounds()[number].is_open())
}

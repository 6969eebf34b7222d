//! How large a board is, and its rows of cells that win.

use std::ops::RangeInclusive;

use super::squares::{STEPS, Squares};

/// A cell's number, from 0, row by row as seen on screen.
pub type Cell = usize;

/// A board's rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Default for Size {
    fn default() -> Self {
        Self { rows: 3, columns: 3 }
    }
}

impl Size {
    /// How many cells a side may have.
    pub const SIDES: RangeInclusive<usize> = 3..=6;

    /// `None` unless both are among [`Self::SIDES`].
    pub fn new(rows: usize, columns: usize) -> Option<Self> {
        let is_playable = Self::SIDES.contains(&rows) && Self::SIDES.contains(&columns);
        is_playable.then_some(Self { rows: rows as u8, columns: columns as u8 })
    }

    /// How many cells a column has.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// How many cells a row has.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// How many cells there are.
    pub fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// The square of a cell that is on this board.
    pub(super) fn square_of(self, cell: Cell) -> Squares {
        Squares::at(cell / self.columns(), cell % self.columns())
    }

    /// The numbers of some of this board's squares, ascending.
    pub(super) fn cells_of(self, squares: Squares) -> impl Iterator<Item = Cell> + Clone {
        squares.places().map(move |(row, column)| row * self.columns() + column)
    }

    /// The whole board.
    pub(super) fn squares(self) -> Squares {
        Squares::block(self.rows(), self.columns())
    }

    /// A row of `run` of these squares. Of several, it is the one that starts first, and then the first in the
    /// order of `STEPS`. On 3x3 that order alone decides, as stored results expect.
    pub(super) fn winning_line(self, squares: Squares, run: usize) -> Option<WinningLine> {
        let mut lines = STEPS.into_iter().filter_map(|step| squares.runs(step, run).next());
        let line = if self == Self::default() { lines.next() } else { lines.min_by_key(|line| line.first()) };
        line.map(|squares| WinningLine { size: self, squares })
    }
}

/// The cells in a row that decided a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WinningLine {
    size: Size,
    squares: Squares,
}

impl WinningLine {
    /// Ascending.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.size.cells_of(self.squares)
    }
}

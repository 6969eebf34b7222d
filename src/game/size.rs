//! How large a board is, and how its cells are numbered.

use std::ops::RangeInclusive;

use super::squares::Squares;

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
    pub const SIDES: RangeInclusive<usize> = 3..=15;

    /// Ultimate's board, counted in small cells.
    pub const ULTIMATE: Self = Self { rows: 9, columns: 9 };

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
}

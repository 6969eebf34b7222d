//! The rules of tic-tac-toe on any grid, and the computer player. Cells and marks, and nothing of ink.

mod computer;
mod size;
mod squares;

use std::fmt;

pub use computer::Opponent;
pub use size::{Size, WinningLine};
use squares::Squares;

/// A cell's number, from 0, row by row as seen on screen.
pub type Cell = usize;

/// What a player puts in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The cross.
    X,
    /// The ring.
    O,
}

impl Mark {
    /// The opponent's mark.
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Nobody has won, and a cell is free.
    Playing,
    /// A move that completes two lines is given the first of them.
    Won {
        /// The winner's.
        mark: Mark,
        /// The cells that won.
        line: WinningLine,
    },
    /// The board is full, and nobody has won.
    Tie,
}

/// Why a move can't be played. Where several apply, it is the first of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    GameOver,
    NoSuchCell,
    Occupied,
    WrongTurn,
}

/// A position. Either mark may open, and whoever opens is Player 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Game {
    size: Size,
    /// The squares of each mark, by its discriminant.
    marks: [Squares; 2],
    opener: Option<Mark>,
}

impl Game {
    /// An empty board.
    pub fn new(size: Size) -> Self {
        Self { size, ..Self::default() }
    }

    /// The board's rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// `None` for a free cell, and for one that the board doesn't have.
    pub fn mark_in(&self, cell: Cell) -> Option<Mark> {
        let square = (cell < self.size.cells()).then(|| self.size.square_of(cell))?;
        [Mark::X, Mark::O].into_iter().find(|&mark| self.squares_of(mark).meets(square))
    }

    /// Ascending.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.size.cells_of(self.free_squares())
    }

    /// The only mark that may be played next, or `None` for the opening, when either may.
    pub fn due(&self) -> Option<Mark> {
        let played = (self.marks[0] | self.marks[1]).count();
        self.opener.map(|opener| if played.is_multiple_of(2) { opener } else { opener.other() })
    }

    /// The mark that a click plays. Player 1 has O unless they draw an X.
    pub fn mover(&self) -> Mark {
        self.due().unwrap_or(Mark::O)
    }

    /// 1 or 2.
    pub fn player_of(&self, mark: Mark) -> u8 {
        if mark == self.opener.unwrap_or(Mark::O) { 1 } else { 2 }
    }

    /// Who has won, if anyone.
    pub fn outcome(&self) -> Outcome {
        let won = [Mark::X, Mark::O].into_iter().find_map(|mark| {
            self.size.winning_line(self.squares_of(mark)).map(|line| Outcome::Won { mark, line })
        });
        won.unwrap_or(if self.free_squares().is_empty() { Outcome::Tie } else { Outcome::Playing })
    }

    /// Whether it is won or tied.
    pub fn is_over(&self) -> bool {
        self.outcome() != Outcome::Playing
    }

    /// The position after a move.
    pub fn after(mut self, mark: Mark, cell: Cell) -> Result<Self, Foul> {
        if self.is_over() {
            return Err(Foul::GameOver);
        }
        if cell >= self.size.cells() {
            return Err(Foul::NoSuchCell);
        }
        if self.mark_in(cell).is_some() {
            return Err(Foul::Occupied);
        }
        if self.due() == Some(mark.other()) {
            return Err(Foul::WrongTurn);
        }
        self.marks[mark as usize] = self.squares_of(mark) | self.size.square_of(cell);
        self.opener.get_or_insert(mark);
        Ok(self)
    }

    fn squares_of(&self, mark: Mark) -> Squares {
        self.marks[mark as usize]
    }

    fn free_squares(&self) -> Squares {
        self.size.squares() - self.marks[0] - self.marks[1]
    }
}

#[cfg(test)]
mod tests;

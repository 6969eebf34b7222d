//! The rules of tic-tac-toe, and the computer player. Cells and marks, and nothing of ink.

mod computer;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use computer::Opponent;

/// A cell's number: 0 to 8, row by row as seen on screen.
pub type Cell = usize;

const LINES: [[Cell; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mark {
    X,
    O,
}

impl Mark {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Playing,
    /// The line is ascending. A move that completes two lines is given the first of them.
    Won {
        mark: Mark,
        line: [Cell; 3],
    },
    Tie,
}

/// Why a move can't be played. Where several apply, it is the first of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foul {
    #[error("the game is over")]
    GameOver,
    #[error("cells are numbered from 0 to 8")]
    NoSuchCell,
    #[error("that cell is taken")]
    Occupied,
    #[error("it is the other mark's turn")]
    WrongTurn,
}

/// A position. Either mark may open, and whoever opens is Player 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Game {
    cells: [Option<Mark>; 9],
    opener: Option<Mark>,
}

impl Game {
    pub fn cells(&self) -> [Option<Mark>; 9] {
        self.cells
    }

    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        (0..9).filter(|&cell| self.cells[cell].is_none())
    }

    /// The only mark that may be played next, or `None` for the opening, when either may.
    pub fn due(&self) -> Option<Mark> {
        let played = self.cells.iter().flatten().count();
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

    pub fn outcome(&self) -> Outcome {
        let won = LINES.into_iter().find_map(|line| {
            let [first, second, third] = line.map(|cell| self.cells[cell]);
            first.filter(|_| first == second && second == third).map(|mark| Outcome::Won { mark, line })
        });
        won.unwrap_or(if self.cells.contains(&None) { Outcome::Playing } else { Outcome::Tie })
    }

    pub fn is_over(&self) -> bool {
        self.outcome() != Outcome::Playing
    }

    /// The position after a move.
    pub fn after(mut self, mark: Mark, cell: Cell) -> Result<Self, Foul> {
        if self.is_over() {
            return Err(Foul::GameOver);
        }
        if self.cells.get(cell).ok_or(Foul::NoSuchCell)?.is_some() {
            return Err(Foul::Occupied);
        }
        if self.due() == Some(mark.other()) {
            return Err(Foul::WrongTurn);
        }
        self.cells[cell] = Some(mark);
        self.opener.get_or_insert(mark);
        Ok(self)
    }

    /// The status label.
    pub fn status(&self) -> String {
        match self.outcome() {
            Outcome::Playing => format!("Player {}'s move:", self.player_of(self.mover())),
            Outcome::Won { mark, .. } => format!("Player {} won!", self.player_of(mark)),
            Outcome::Tie => "Game tied!".to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(cells: &[Cell]) -> Game {
        cells.iter().fold(Game::default(), |game, &cell| game.after(game.mover(), cell).unwrap())
    }

    #[test]
    fn player_1_has_o_unless_they_open_with_x() {
        assert_eq!(Game::default().status(), "Player 1's move:");
        assert_eq!((played(&[4]).cells()[4], played(&[4]).due()), (Some(Mark::O), Some(Mark::X)));
        let opened_with_x = Game::default().after(Mark::X, 4).unwrap();
        assert_eq!((opened_with_x.player_of(Mark::X), opened_with_x.mover()), (1, Mark::O));
        assert_eq!(opened_with_x.status(), "Player 2's move:");
    }

    #[test]
    fn fouls_are_named() {
        assert_eq!(played(&[4]).after(Mark::O, 4), Err(Foul::Occupied));
        assert_eq!(played(&[4]).after(Mark::O, 0), Err(Foul::WrongTurn));
        assert_eq!(played(&[4]).after(Mark::X, 9), Err(Foul::NoSuchCell));
        assert_eq!(played(&[0, 3, 1, 4, 2]).after(Mark::X, 0), Err(Foul::GameOver));
    }

    #[test]
    fn a_win_on_the_last_cell_is_no_tie() {
        assert_eq!(played(&[0, 1, 2, 3, 4, 5, 7, 6, 8]).status(), "Player 1 won!");
        assert_eq!(played(&[0, 3, 1, 4, 8, 5]).status(), "Player 2 won!");
        assert_eq!(played(&[0, 1, 2, 4, 3, 5, 7, 6, 8]).status(), "Game tied!");
    }

    #[test]
    fn every_game_is_counted_as_the_literature_counts_it() {
        fn count(game: Game, ends: &mut [u32; 3]) {
            match game.outcome() {
                Outcome::Won { mark, .. } => ends[usize::from(game.player_of(mark))] += 1,
                Outcome::Tie => ends[0] += 1,
                Outcome::Playing => {
                    game.free_cells().for_each(|cell| count(game.after(game.mover(), cell).unwrap(), ends));
                }
            }
        }
        let mut ends = [0; 3];
        count(Game::default(), &mut ends);
        assert_eq!(ends, [46_080, 131_184, 77_904]);
    }
}

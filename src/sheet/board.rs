//! One board on a sheet, and the game that is played on it.

use std::rc::Rc;

use ink_recognizer::Grid;

use super::{By, Players, Role};
use crate::game::{Cell, Game, Mark, Opponent, Size};
use crate::ink::hand::Glyph;
use crate::ink::{Ms, Stroke, Tool};

#[derive(Clone, Debug)]
pub struct Board {
    pub grid: Rc<Grid>,
    /// The strokes that it was read from. If there are very many, only the first.
    pub lines: Vec<Rc<Stroke>>,
    /// The role that each of those would go back to.
    pub(super) roles_before: Vec<Role>,
    pub moves: Vec<Rc<Move>>,
    /// When it was accepted, or last changed its size.
    pub at: Ms,
    /// Whether a later board was drawn over it. Its ink is then gone, and its game still counts.
    pub is_replaced: bool,
    /// The place in the log of the ruling that accepted it.
    pub record: usize,
}

#[derive(Debug)]
pub struct Move {
    pub mark: Mark,
    pub cell: Cell,
    pub by: By,
    pub at: Ms,
    /// At least one stroke. Touch-ups are not among them.
    pub ink: Vec<Rc<Stroke>>,
    /// The position that this move made.
    pub(super) game: Game,
    /// The place in the log of its ruling.
    pub(super) record: usize,
}

impl Board {
    pub fn game(&self) -> Game {
        self.moves.last().map_or_else(|| Game::new(size_of(&self.grid)), |last| last.game)
    }

    /// Whether the app drew it.
    pub fn is_ready_made(&self) -> bool {
        self.lines.first().is_some_and(|line| line.tool == Tool::App)
    }

    /// Whether a player drew it, and could still add lines to it.
    pub fn may_grow(&self) -> bool {
        self.moves.is_empty() && !self.is_ready_made()
    }

    pub fn move_in(&self, cell: Cell) -> Option<&Move> {
        self.moves.iter().find(|played| played.cell == cell).map(Rc::as_ref)
    }

    /// The computer's mark, if it is playing. A change of who starts waits for the next opening.
    pub fn computers_mark(&self, players: Players) -> Option<Mark> {
        let mark = match self.moves.first() {
            Some(opening) if opening.by == By::Computer => opening.mark,
            Some(opening) => opening.mark.other(),
            None if players.computer_starts => Mark::O,
            None => Mark::X,
        };
        (players.opponent != Opponent::Human).then_some(mark)
    }

    /// The latest mark. Against the computer, that is the player's latest along with its reply,
    /// and none while there is only the computer's opening.
    pub fn latest_moves(&self, players: Players) -> &[Rc<Move>] {
        let replied = self.moves.last().is_some_and(|last| Some(last.mark) == self.computers_mark(players));
        self.moves.len().checked_sub(1 + usize::from(replied)).map_or(&[], |first| &self.moves[first..])
    }
}

pub(super) fn size_of(grid: &Grid) -> Size {
    Size::new(grid.rows(), grid.columns()).expect("the recognizer and the rules allow the same sizes")
}

impl From<Mark> for Glyph {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::Cross,
            Mark::O => Self::Ring,
        }
    }
}

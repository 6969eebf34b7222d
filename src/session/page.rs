//! One game as it stands on paper.

use std::rc::Rc;

use ink_recognizer::Board;

use super::{By, Refusal, Tally};
use crate::game::{Cell, Game, Mark, Opponent};
use crate::ink::{Ms, Stroke, StrokeId};

/// Pages are numbered in the order they were begun, and a number is never used again.
pub type PageId = usize;

/// A game, with all that it needs to stand alone in a file: its players and the tally before it.
#[derive(Debug, Default)]
pub struct Page {
    pub id: PageId,
    pub board: Option<DrawnBoard>,
    pub moves: Vec<Move>,
    /// Every refusal on this page. Undo leaves them be.
    pub mistakes: Vec<Mistake>,
    pub opponent: Opponent,
    pub computer_starts: bool,
    pub pen_has_drawn: bool,
    /// Whether the page began with its board, so that undo takes both at once.
    pub(super) began_with_board: bool,
    pub(super) earlier_games: Tally,
    /// Whether the tally was set after this game ended, and so has the last word on it.
    pub(super) result_is_spent: bool,
}

/// What a page takes over from the one before.
#[derive(Clone, Copy, Debug)]
pub struct Setup {
    pub opponent: Opponent,
    pub computer_starts: bool,
    pub tally: Tally,
}

#[derive(Debug)]
pub struct DrawnBoard {
    pub grid: Board,
    pub ink: Vec<Rc<Stroke>>,
    /// Ink in the margin. It comes and goes with the board.
    pub doodles: Vec<Rc<Stroke>>,
    pub by: By,
    pub at: Ms,
}

#[derive(Debug)]
pub struct Move {
    pub mark: Mark,
    pub cell: Cell,
    pub by: By,
    pub at: Ms,
    pub ink: Vec<Rc<Stroke>>,
    pub touch_ups: Vec<Rc<Stroke>>,
    /// The winner's own line, which belongs to the winning move.
    pub strikes: Vec<Rc<Stroke>>,
    /// The position that this move made.
    pub(super) game: Game,
}

#[derive(Clone, Debug)]
pub struct Mistake {
    pub kind: Refusal,
    /// The refused ink's first stroke, or `None` for a click.
    pub stroke: Option<StrokeId>,
    pub message: String,
}

impl Page {
    pub(super) fn setup(&self) -> Setup {
        Setup { opponent: self.opponent, computer_starts: self.computer_starts, tally: self.tally() }
    }

    /// An empty page for the next game of the match.
    pub(super) fn next(&self, id: PageId) -> Self {
        let Setup { opponent, computer_starts, tally } = self.setup();
        Self { id, opponent, computer_starts, earlier_games: tally, ..Self::default() }
    }

    pub fn game(&self) -> Game {
        self.moves.last().map(|last| last.game).unwrap_or_default()
    }

    pub fn grid(&self) -> Option<&Board> {
        self.board.as_ref().map(|board| &board.grid)
    }

    pub fn is_in_play(&self) -> bool {
        self.board.is_some() && !self.game().is_over()
    }

    pub fn move_in(&self, cell: Cell) -> Option<&Move> {
        self.moves.iter().find(|played| played.cell == cell)
    }

    /// The computer's mark, if it is playing. A change of who starts waits for the next opening.
    pub fn computers_mark(&self) -> Option<Mark> {
        let mark = match self.moves.first() {
            Some(opening) if opening.by == By::Computer => opening.mark,
            Some(opening) => opening.mark.other(),
            None if self.computer_starts => Mark::O,
            None => Mark::X,
        };
        (self.opponent != Opponent::Human).then_some(mark)
    }

    pub fn is_computers_turn(&self) -> bool {
        self.is_in_play() && self.computers_mark() == Some(self.game().mover())
    }

    /// The latest mark. Against the computer, that is the player's latest along with its reply,
    /// and none while there is only the computer's opening.
    pub fn latest_moves(&self) -> &[Move] {
        let replied = self.moves.last().is_some_and(|last| Some(last.mark) == self.computers_mark());
        self.moves.len().checked_sub(1 + usize::from(replied)).map_or(&[], |first| &self.moves[first..])
    }

    /// The tally, with this game if it is over.
    pub fn tally(&self) -> Tally {
        let computer = self.moves.iter().find(|played| played.by == By::Computer).map(|played| played.mark);
        match self.result_is_spent {
            true => self.earlier_games,
            false => self.earlier_games.with(self.game().outcome(), computer),
        }
    }

    /// The status label.
    pub fn status(&self) -> String {
        match self.board {
            Some(_) => self.game().status(),
            None => "Draw a board: two lines down, two across.".to_owned(),
        }
    }
}

//! One board on a sheet, the game that is played on it, and who plays it.

use std::rc::Rc;

use kurbo::Point;

use super::event::By;
use super::ink_state::InkState;
use super::seats::{Lineup, Player};
use crate::board::{Board, centre_of};
use crate::game::ultimate::small_board_of;
use crate::game::{Cell, Game, Mark, Opponent, Outcome, Rules};
use crate::ink::handwriting::Glyph;
use crate::ink::{Hand, Ink, SheetTime, Stroke, Tool};

#[derive(Clone, Debug)]
pub struct Round {
    pub board: Rc<Board>,
    /// The strokes of the board.
    pub lines: Vec<Rc<Stroke>>,
    /// The state that each of those would go back to. It is shared, since each move keeps a copy of the round for undo.
    pub(super) states_before: Rc<Vec<InkState>>,
    pub moves: Vec<Rc<Move>>,
    /// The position after the last move.
    pub(super) game: Game,
    /// When the board was accepted, or last changed its size.
    pub at: SheetTime,
    /// How the board came about.
    pub by: By,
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
    pub at: SheetTime,
    /// At least one stroke. Touch-ups are not among them.
    pub ink: Vec<Rc<Stroke>>,
    /// Who had played the game up to here.
    pub(super) lineup: Lineup,
    /// The position that it was made in.
    pub(super) before: Game,
    /// The place in the log of its ruling.
    pub record: usize,
}

impl Move {
    /// Who drew it, or clicked for it. The computer's moves are the host's.
    pub fn hand(&self) -> Hand {
        self.ink[0].hand
    }
}

impl Round {
    /// Until the first move it doesn't know who is offered that. [`Sheet::game_on`](super::Sheet::game_on) does.
    pub fn game(&self) -> Game {
        self.game
    }

    /// Who has played it, once somebody has.
    pub fn lineup(&self) -> Option<Lineup> {
        self.moves.last().map(|last| last.lineup)
    }

    pub fn winner(&self) -> Option<Player> {
        let Outcome::Won { mark, .. } = self.game.outcome() else { return None };
        Some(self.lineup()?.player_of(mark))
    }

    /// Each move's cell, after the position that it was made in.
    pub fn history(&self) -> Vec<(Game, Cell)> {
        self.moves.iter().map(|played| (played.before.offered_to(played.mark), played.cell)).collect()
    }

    /// Who made its first move.
    pub fn opener(&self) -> Option<Player> {
        Some(self.lineup()?.player_of(self.moves[0].mark))
    }

    /// Who is offered the first move of a rematch: the loser, or else whoever went second.
    pub fn next_opener(&self) -> Player {
        self.winner().or(self.opener()).map_or(Player::One, Player::other)
    }

    /// Whether it takes moves.
    pub fn is_open(&self) -> bool {
        !self.is_replaced && !self.game.is_over()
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

    /// Each small board that has been won, with the move that won it.
    pub fn claims(&self) -> impl Iterator<Item = (usize, &Move)> {
        self.game.claims().filter_map(|(small, _)| {
            Some((small, self.moves.iter().rfind(|played| small_board_of(played.cell).0 == small)?.as_ref()))
        })
    }

    /// The points that the winning line runs through, in order. There are none unless the game is won.
    pub fn winning_points(&self) -> Vec<Point> {
        let Outcome::Won { line, .. } = self.game.outcome() else { return Vec::new() };
        match line.small_boards().next() {
            Some(_) => {
                line.small_boards().map(|small| centre_of(self.board.small_board_outline(small))).collect()
            }
            None => line.cells().filter_map(|cell| Some(self.move_in(cell)?.ink.centre())).collect(),
        }
    }

    /// The move that was ruled on at this place in the log, if it stands.
    pub(super) fn move_ruled_at(&self, record: usize) -> Option<&Move> {
        self.moves.binary_search_by_key(&record, |played| played.record).ok().map(|place| &*self.moves[place])
    }

    /// The mark that the computer has, or would take over, once the game has begun. It never takes the
    /// place of a person who opened.
    pub fn computers_mark(&self) -> Option<Mark> {
        let lineup = self.lineup()?;
        Some(if lineup.opponent.is_computer() { lineup.first_mark } else { self.moves[0].mark }.other())
    }

    /// The latest mark. Against the computer, that is the player's latest along with its reply,
    /// and none while there is only the computer's opening.
    pub(super) fn latest_moves(&self, opponent: Opponent) -> &[Rc<Move>] {
        let is_reply = |last: &Rc<Move>| Some(last.mark) == self.computers_mark();
        let replied = opponent.is_computer() && self.moves.last().is_some_and(is_reply);
        self.moves.len().checked_sub(1 + usize::from(replied)).map_or(&[], |first| &self.moves[first..])
    }

    /// Takes back all but so many moves.
    pub(super) fn keep_moves(&mut self, count: usize) {
        self.game = self.moves.get(count).map_or(self.game, |first_taken| first_taken.before);
        self.moves.truncate(count);
    }
}

/// The empty game that these rules make on a board, if they suit it.
pub(super) fn empty_game(rules: Rules, board: &Board) -> Option<Game> {
    Game::under(rules, board.size()).filter(|_| board.suits(rules))
}

impl From<Mark> for Glyph {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::Cross,
            Mark::O => Self::Ring,
        }
    }
}

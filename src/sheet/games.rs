//! What a sheet tells of its games, and of those who play them. A board that is `None` is the first to come.

use std::rc::Rc;

use super::event::BoardNumber;
use super::log::Sheet;
use super::round::{Move, Round};
use super::seats::{Lineup, Player, Players, Score, Seat, Seating};
use crate::board::Board;
use crate::game::{Game, Mark, Opponent};
use crate::ink::Hand;

impl Sheet {
    /// One for each board, in the order they were drawn. Those that were replaced are among them.
    pub fn rounds(&self) -> &[Round] {
        &self.contents.rounds
    }

    /// The number of the board that was last drawn or played on.
    pub fn in_play(&self) -> Option<BoardNumber> {
        self.contents.in_play
    }

    /// The round in play. Its game may be over.
    pub fn round(&self) -> Option<&Round> {
        self.contents.round_in_play()
    }

    /// The board in play, or else the one that a click would call up.
    pub fn board(&self) -> Rc<Board> {
        self.round().map_or_else(|| Rc::new(Board::faint()), |round| round.board.clone())
    }

    /// The game in play, or an empty one.
    pub fn game(&self) -> Game {
        self.game_on(self.in_play())
    }

    pub fn game_on(&self, board: Option<BoardNumber>) -> Game {
        let game = board.map_or_else(Game::default, |board| self.rounds()[board].game);
        if game.due().is_some() {
            game
        } else {
            game.offered_to(self.lineup_on(board).mark_of(self.opener()))
        }
    }

    /// Who plays the game in play, or the first to come.
    pub fn lineup(&self) -> Lineup {
        self.lineup_on(self.in_play())
    }

    /// Those who have played on a board, or else those who would.
    pub fn lineup_on(&self, board: Option<BoardNumber>) -> Lineup {
        board.and_then(|board| self.rounds()[board].lineup()).unwrap_or_else(|| {
            let opponent = self.players().opponent;
            Lineup { opponent, first_mark: self.contents.first_mark(opponent).unwrap_or(Mark::O) }
        })
    }

    pub fn players(&self) -> Players {
        self.setup.players
    }

    pub fn seating(&self) -> Seating {
        self.contents.seating
    }

    /// Whether the seating lets a hand play a mark.
    pub fn may_play(&self, hand: Hand, board: Option<BoardNumber>, mark: Mark) -> bool {
        self.seating().lets(hand, self.seat_of(board, mark))
    }

    /// The seat of a person who plays this mark. Against the computer, that is always Player 1's.
    pub fn seat_of(&self, board: Option<BoardNumber>, mark: Mark) -> Player {
        if self.players().opponent.is_computer() {
            Player::One
        } else {
            self.lineup_on(board).player_of(mark)
        }
    }

    pub fn score(&self) -> Score {
        self.contents.score()
    }

    /// Player 1 and the present opponent, with the marks of the game in play.
    pub fn seats(&self) -> [Seat; 2] {
        let opponent = self.players().opponent;
        let (tally, mut lineup) = (self.score()[opponent], self.lineup());
        if lineup.opponent != opponent && self.game().is_over() {
            lineup = self.lineup_on(None);
        }
        Player::BOTH.map(|player| Seat {
            player,
            mark: lineup.mark_of(player),
            name: self.setup.names[player as usize].clone(),
            wins: tally.wins[player as usize],
            taken_by: if player == Player::One { Opponent::Human } else { opponent },
        })
    }

    pub fn is_computers_turn(&self) -> bool {
        let is_its_turn = |round: &Round| match round.computers_mark() {
            Some(mark) => mark == round.game.mover(),
            None => self.opener() == Player::Two,
        };
        self.players().opponent.is_computer()
            && self.round().is_some_and(|it| it.is_open() && is_its_turn(it))
    }

    /// What a scribble or an eraser can take back: the latest mark in the game in play. Against the
    /// computer, that is the player's latest along with its reply.
    pub fn latest_moves(&self) -> &[Rc<Move>] {
        self.round().map_or(&[], |round| round.latest_moves(self.players().opponent))
    }

    /// Whether a person has moved in the game in play, and it isn't over.
    pub fn is_mid_game(&self) -> bool {
        !self.game().is_over() && !self.latest_moves().is_empty()
    }

    /// Who is offered the first move on a board that has none.
    pub fn opener(&self) -> Player {
        let is_later = |round: &Round| round.moves.last().is_some_and(|last| last.record > self.opener_named);
        match self.players().has_computer_opening() {
            true => Player::Two,
            false if !self.rounds().iter().rev().any(is_later) => self.setup.opener,
            false => Player::One,
        }
    }
}

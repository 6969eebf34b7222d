//! The two players: who they are, which mark each has, and what each has won.

use std::ops::{Index, IndexMut};
use std::rc::Rc;

use kurbo::Point;

use crate::game::{Mark, Opponent};
use crate::ink::Hand;

/// Player 1 is always a person. Player 2 is the opponent: another person, or the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    #[default]
    One,
    Two,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// 1 or 2.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// Whom the players have chosen to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Players {
    pub opponent: Opponent,
    pub computer_starts: bool,
}

impl Players {
    /// Whether the computer makes each game's first move.
    pub fn has_computer_opening(self) -> bool {
        self.computer_starts && self.opponent.is_computer()
    }
}

/// The guest in Player 1's seat, and in Player 2's. A seat with none is for anyone who has no seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seating(pub [Option<Hand>; 2]);

impl Seating {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn guest_in(self, seat: Player) -> Option<Hand> {
        self.0[seat as usize]
    }

    pub fn seat_of(self, hand: Hand) -> Option<Player> {
        Player::BOTH.into_iter().find(|&seat| self.guest_in(seat) == Some(hand))
    }

    /// Whether a hand may make a seat's moves.
    pub fn lets(self, hand: Hand, seat: Player) -> bool {
        self.seat_of(hand).map_or(self.guest_in(seat).is_none(), |own| own == seat)
    }
}

/// Who plays one game, and with which marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub opponent: Opponent,
    /// Player 1's.
    pub first_mark: Mark,
}

impl Lineup {
    pub fn mark_of(self, player: Player) -> Mark {
        if player == Player::One { self.first_mark } else { self.first_mark.other() }
    }

    pub fn player_of(self, mark: Mark) -> Player {
        if mark == self.first_mark { Player::One } else { Player::Two }
    }
}

/// What a player is called: as typed, as drawn, or both.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Name {
    pub text: String,
    /// Each stroke's points, in any unit.
    pub ink: Vec<Vec<Point>>,
}

/// One player, as the band shows them.
#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub player: Player,
    pub mark: Mark,
    pub name: Option<Rc<Name>>,
    pub wins: u32,
    /// The computer's level, or [`Opponent::Human`] for a person.
    pub taken_by: Opponent,
}

impl Seat {
    /// The name of the person who sits here, if they drew it.
    pub fn drawn_name(&self) -> Option<Rc<Name>> {
        self.name.clone().filter(|name| !name.ink.is_empty() && !self.taken_by.is_computer())
    }
}

/// The score against one opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Player 1's mark, once a move has fixed it.
    pub first_mark: Option<Mark>,
    /// Player 1's, and Player 2's.
    pub wins: [u32; 2],
    pub ties: u32,
    /// How many of the latest games Player 1 has won running.
    pub streak: u32,
}

impl Tally {
    /// Counts a game that is over. Nobody won a tie.
    pub fn count(&mut self, winner: Option<Player>) {
        let count = winner.map_or(&mut self.ties, |winner| &mut self.wins[winner as usize]);
        *count = count.saturating_add(1);
        self.streak = if winner == Some(Player::One) { self.streak.saturating_add(1) } else { 0 };
    }
}

/// A tally for a friend, and one for each of the computer's levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score([Tally; Opponent::ALL.len()]);

impl Index<Opponent> for Score {
    type Output = Tally;

    fn index(&self, opponent: Opponent) -> &Tally {
        &self.0[opponent as usize]
    }
}

impl IndexMut<Opponent> for Score {
    fn index_mut(&mut self, opponent: Opponent) -> &mut Tally {
        &mut self.0[opponent as usize]
    }
}

//! How the computer picks a cell.

mod search;

use rand::prelude::*;

use super::squares::Squares;
use super::{Cell, Game, Rules, Size};

/// How often `easy` notices that it can win. It never blocks.
const EASY_ALERTNESS: f64 = 0.5;

/// How many positions `perfect` looks at for one move. It sees a 3x3 game to its end with far fewer.
/// Changing this changes the game that a seed gives on a larger board.
const POSITIONS: u32 = 60_000;

/// Who sits across the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    /// A second person
    #[default]
    Human,
    /// Never blocks, and overlooks half of its own wins
    Easy,
    /// Wins if it can, else blocks, else plays at random
    Classic,
    /// Looks ahead, and on 3x3 never loses
    Perfect,
}

impl Opponent {
    /// A friend, and then the computer's levels from the weakest.
    pub const ALL: [Self; 4] = [Self::Human, Self::Easy, Self::Classic, Self::Perfect];

    /// Whether it is one of the computer's levels.
    pub fn is_computer(self) -> bool {
        self != Self::Human
    }

    /// The computer's move. There is none for a human, or in a finished game.
    pub fn choose(self, game: Game, rng: &mut impl Rng) -> Option<Cell> {
        let alert = rng.random_bool(EASY_ALERTNESS);
        self.candidates(game, alert).choose(rng).copied()
    }

    /// Whether it is proved that this opponent loses no game of this size, whoever starts.
    pub fn is_unbeatable_on(self, size: Size) -> bool {
        self == Self::Perfect && size == Size::default()
    }

    /// The moves that are equally good in this opponent's eyes.
    fn candidates(self, game: Game, alert: bool) -> Vec<Cell> {
        let mover = game.mover();
        let (wins, blocks) = (game.completions(mover), game.completions(mover.other()));
        let squares = match self {
            _ if game.is_over() => Squares::default(),
            Self::Human => Squares::default(),
            Self::Easy if !alert => game.allowed_squares(),
            _ if !wins.is_empty() => wins,
            Self::Perfect if matches!(game.rules(), Rules::ThreeInARow | Rules::FourInARow) => {
                search::best_moves(game, POSITIONS)
            }
            Self::Classic | Self::Perfect if !blocks.is_empty() => blocks,
            Self::Classic | Self::Easy | Self::Perfect => game.allowed_squares(),
        };
        game.size().cells_of(squares).collect()
    }
}

#[cfg(test)]
mod tests;

//! How the computer picks a cell at each level.

mod appraisal;
mod rows;
#[cfg(test)]
mod tests;
mod thinking;
mod tree;

use rand::prelude::*;

use super::position::Game;
use super::rules::Rules;
use super::size::{Cell, Size};
use appraisal::Appraisal;
pub(super) use appraisal::Fate;
pub use thinking::Thinking;
pub(super) use thinking::end_slice;

/// How often `easy` notices that it can win, and `clever` looks ahead on a small board.
const ALERTNESS: f64 = 0.5;

/// Among how many of the most urgent cells `classic` picks in five in a row.
const GLANCE: usize = 3;

/// What a tie in Ultimate is worth to the computer, between -1 for a loss and 1 for a win. Under 0 it keeps the
/// game open, which wins more games than it loses. Much lower, and it throws safe ones away.
const TIE_WORTH: f32 = -0.4;

/// Who sits across the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    /// A second person
    #[default]
    Human,
    /// Never blocks, and overlooks half of its own wins
    Easy,
    /// Wins if it can, else blocks, and looks no further
    Classic,
    /// Looks a little way ahead
    Clever,
    /// Looks far ahead, and on 3x3 never loses
    Perfect,
}

/// How a level goes about one move.
enum Approach {
    /// Any of these is as good as another in its eyes.
    Among(Vec<Cell>),
    /// It searches so many positions. Changing a number of them changes the game that a seed gives.
    Search(u32),
}

impl Opponent {
    /// A friend, and then the computer's levels from the weakest.
    pub const ALL: [Self; 5] = [Self::Human, Self::Easy, Self::Classic, Self::Clever, Self::Perfect];

    /// Whether it is one of the computer's levels.
    pub fn is_computer(self) -> bool {
        self != Self::Human
    }

    /// The level above this one. A friend has none.
    pub fn next_level(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied().filter(|_| self.is_computer())
    }

    /// Whether it is proved that this opponent loses no game of this size, whoever starts.
    pub fn is_unbeatable_on(self, size: Size) -> bool {
        self == Self::Perfect && size == Size::default()
    }

    /// The computer's move. There is none for a human, or in a finished game.
    pub fn choose(self, game: Game, rng: &mut impl Rng) -> Option<Cell> {
        self.think(game, rng).map(Thinking::finish)
    }

    /// Begins on the move that [`Self::choose`] makes. All of its chance is drawn now.
    pub fn think(self, game: Game, rng: &mut impl Rng) -> Option<Thinking<Cell>> {
        Some(match self.approach(game, rng.random_bool(ALERTNESS)) {
            Approach::Among(cells) => Thinking::new(std::future::ready(*cells.choose(rng)?)),
            Approach::Search(positions) => {
                let seed = rng.random();
                Thinking::new(async move {
                    let best = search(game, positions, seed, TIE_WORTH).await.best;
                    best[(seed % best.len() as u64) as usize]
                })
            }
        })
    }

    fn approach(self, game: Game, is_alert: bool) -> Approach {
        let (wins, blocks) = (game.completions(game.mover()), game.completions(game.mover().other()));
        let among = |squares| Approach::Among(game.size().cells_of(squares).collect());
        match (self, game.rules()) {
            _ if game.is_over() => Approach::Among(Vec::new()),
            (Self::Human, _) => Approach::Among(Vec::new()),
            (Self::Easy, _) if is_alert && !wins.is_empty() => among(wins),
            (Self::Easy, _) => among(game.allowed_squares()),
            (Self::Classic, Rules::Ultimate) => Approach::Search(40),
            (Self::Clever, Rules::Ultimate) => Approach::Search(600),
            (Self::Perfect, Rules::Ultimate) => Approach::Search(250_000),
            _ if !wins.is_empty() => among(wins),
            (Self::Clever, Rules::FiveInARow) => Approach::Search(300),
            (Self::Perfect, Rules::FiveInARow) => Approach::Search(200_000),
            (Self::Clever, _) if is_alert => Approach::Search(3_000),
            (Self::Perfect, _) => Approach::Search(60_000),
            _ if !blocks.is_empty() => among(blocks),
            (_, Rules::FiveInARow) => Approach::Among(rows::at_a_glance(game, GLANCE)),
            _ => among(game.allowed_squares()),
        }
    }
}

/// Searches an unfinished game for about so many positions, and takes no side on a tie. The seed varies the play in
/// the large games.
pub(super) async fn appraise(game: Game, positions: u32, seed: u64) -> Appraisal {
    search(game, positions, seed, 0.0).await
}

async fn search(game: Game, positions: u32, seed: u64, tie: f32) -> Appraisal {
    match game.rules() {
        Rules::ThreeInARow | Rules::FourInARow | Rules::FiveInARow => {
            rows::appraise(game, positions, seed).await
        }
        Rules::Ultimate => tree::appraise(game, positions, seed, tie).await,
    }
}

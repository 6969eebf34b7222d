//! The coach: a good move for the asking, and where a lost game went wrong.

mod purpose;
#[cfg(test)]
mod tests;

use super::computer::{Fate, Thinking, appraise, end_slice};
use super::mark::Mark;
use super::position::Game;
use super::size::Cell;
pub use purpose::Purpose;
use purpose::{purpose, threatened_rows};

/// How many positions are searched for a hint, and for each move that is looked back on. Either is enough to
/// see a 3x3 game to its end.
const HINT_POSITIONS: u32 = 150_000;
const REVIEW_POSITIONS: u32 = 60_000;

/// The outlook at or below which a position is past saving, so that the mistake came earlier. A move that lets
/// the winner force the game is worth showing even from a poor position.
const HOPELESS: i32 = -40;
const HOPELESS_BEFORE_FORCED_WIN: i32 = -90;

/// The most moves of a forced win that are shown.
const LONGEST_SEQUEL: usize = 9;

/// A good move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub cell: Cell,
    pub purpose: Option<Purpose>,
}

/// How much the search proved about a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The move loses by force, and the better one doesn't.
    LostTheGame,
    /// The move loses by force. The better one may too.
    AllowedForcedWin,
    LookedWorse,
}

/// The last move at which the loser could have done better.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blunder {
    /// How many moves came before it.
    pub moves_before: usize,
    pub played: (Mark, Cell),
    pub blame: Blame,
    pub better: Cell,
    /// The winner's reply. In a short forced win, the moves go on from that until it is plain to see.
    pub sequel: Vec<(Mark, Cell)>,
    /// What the last move of the sequel did.
    pub purpose: Option<Purpose>,
    /// The rows that the winner had then made or was about to, each by its first and last cell. In a long forced
    /// win it is the row that won in the end.
    pub threats: Vec<[Cell; 2]>,
}

/// There is none in a finished game.
pub fn hint(game: Game) -> Option<Thinking<Hint>> {
    let thought = async move {
        let appraisal = appraise(game, HINT_POSITIONS, 0).await;
        let mut hints = appraisal.best.iter().map(|&cell| Hint { cell, purpose: purpose(game, cell) });
        let plain = hints.find(|hint| hint.purpose.is_some());
        let purpose = match appraisal.fate {
            Some(Fate::Win) => Some(Purpose::ForcesWin),
            Some(Fate::Loss) => Some(Purpose::HoldsOut),
            Some(Fate::Tie) | None => None,
        };
        plain.unwrap_or(Hint { cell: appraisal.best[0], purpose })
    };
    (!game.is_over()).then(|| Thinking::new(thought))
}

/// Looks back through a game that its last move won, given each move and the position that it was made in.
/// There is none if the loser never had a better chance.
pub fn review(moves: Vec<(Game, Cell)>) -> Thinking<Option<Blunder>> {
    Thinking::new(async move {
        // Whether the winner's reply to the move in hand is proved to win. The game's last move is.
        let mut is_forced = true;
        for index in (0..moves.len().saturating_sub(1)).rev().step_by(2) {
            let (game, cell) = moves[index];
            let appraisal = appraise(game, REVIEW_POSITIONS, 0).await;
            let hopeless = if is_forced { HOPELESS_BEFORE_FORCED_WIN } else { HOPELESS };
            let is_holdable = appraisal.fate.map_or(appraisal.outlook > hopeless, |fate| fate != Fate::Loss);
            if is_holdable && !appraisal.best.contains(&cell) {
                let blame = match (is_forced, appraisal.fate) {
                    (true, Some(_)) => Blame::LostTheGame,
                    (true, None) => Blame::AllowedForcedWin,
                    (false, _) => Blame::LookedWorse,
                };
                return Some(blunder(&moves, index, blame, appraisal.best[0]));
            }
            is_forced = appraisal.fate == Some(Fate::Loss);
            end_slice().await;
        }
        None
    })
}

fn blunder(moves: &[(Game, Cell)], moves_before: usize, blame: Blame, better: Cell) -> Blunder {
    let (as_played, later) =
        (|&(game, cell): &(Game, Cell)| (game.mover(), cell), &moves[moves_before + 1..]);
    let is_decisive = |&index: &usize| {
        matches!(purpose(later[index].0, later[index].1), Some(Purpose::Wins | Purpose::TwoThreats))
    };
    let decisive = (0..later.len().min(LONGEST_SEQUEL)).step_by(2).find(is_decisive);
    let (last, threatening) = match (blame, decisive) {
        (Blame::LookedWorse, _) => (0, 0),
        (_, Some(decisive)) => (decisive, decisive),
        (_, None) => (0, later.len() - 1),
    };
    Blunder {
        moves_before,
        played: as_played(&moves[moves_before]),
        blame,
        better,
        sequel: later[..=last].iter().map(as_played).collect(),
        purpose: purpose(later[last].0, later[last].1),
        threats: threatened_rows(later[threatening].0, later[threatening].1),
    }
}

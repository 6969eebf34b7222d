//! So many in a row, by alpha-beta search that goes deeper until its positions are spent. It uses whole numbers only.

mod board;
mod known;
mod search;
mod shapes;
mod threats;

use super::appraisal::{Appraisal, Fate};
use crate::game::position::Game;
use crate::game::size::Cell;
use board::Board;
use known::{PLY, PROVED, Worth};
use search::Search;

/// The worth of a position whose outlook is halfway to a win.
const CLEARLY_AHEAD: Worth = 1000;

/// The game must be unfinished, and on a plain grid.
pub(super) async fn appraise(game: Game, positions: u32, seed: u64) -> Appraisal {
    let mut search = Search::new(game, positions, seed);
    let (mut depth, whole_game) = (0, search.board.free_count * PLY);
    let mut is_exhausted = false;
    // A search of every move goes on after a proof, to find the fastest win or the slowest loss.
    while !(is_exhausted || search.is_selective && search.worth.abs() > PROVED) {
        depth += PLY;
        if search.deepen_to(depth).await.is_none() {
            break;
        }
        is_exhausted = depth >= whole_game;
    }
    let mut best: Vec<Cell> = search.best.iter().map(|&spot| search.board.cell_at(spot)).collect();
    best.sort_unstable();
    let fate = match search.worth {
        worth if worth > PROVED => Some(Fate::Win),
        worth if worth < -PROVED => Some(Fate::Loss),
        _ => (is_exhausted && !search.is_selective).then_some(Fate::Tie),
    };
    Appraisal { best, fate, outlook: 100 * search.worth / (search.worth.abs() + CLEARLY_AHEAD) }
}

/// The few cells that look most urgent with no looking ahead. Neither side may have a cell that wins at once.
pub(super) fn at_a_glance(game: Game, count: usize) -> Vec<Cell> {
    let board = Board::of(game);
    threats::likely_moves(&board, count).into_iter().map(|spot| board.cell_at(spot)).collect()
}

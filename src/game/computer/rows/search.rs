//! Alpha-beta search to one depth. A forced block takes none of it.
//!
//! In five in a row it is selective: it follows likely moves further than unlikely ones, and leaves the least
//! likely out. On smaller boards it looks at every move.

use super::board::{Board, Spot, scrambled};
use super::known::{Depth, Known, PLY, PRESUMED, PROVED, UNBOUNDED, Visit, Window, Worth};
use super::threats;
use crate::game::computer::thinking::Effort;
use crate::game::position::Game;
use crate::game::rules::Rules;

/// What it is worth to have the move.
const TEMPO: Worth = 48;

/// The most that a seed adds to a guess, so that one opening doesn't always lead to the same game.
const NOISE: u64 = 16;

/// How far a guess is trusted not to fall with each ply. Lower, and the search is deeper but overlooks more.
const SWING: Worth = 210;

/// The depth that an answer to a threatened fork takes. It is under a ply, so threats are followed further.
const DEFENCE: Depth = 10;

/// The further depth that a move takes each time that its rank among the likely ones doubles.
const UNLIKELINESS: Depth = 5;

/// How many moves are tried where nothing is threatened: at the least, more for each ply left, and at the most.
const BREADTH: [i32; 3] = [5, 4, 30];

/// How many answers to a threatened fork are tried once no depth is left.
const LAST_DEFENCES: usize = 2;

pub(super) struct Search {
    pub board: Board,
    pub is_selective: bool,
    /// The best first moves so far, and their worth. A selective search keeps only one.
    pub best: Vec<Spot>,
    pub worth: Worth,
    effort: Effort,
    known: Known,
    seed: u64,
}

impl Search {
    pub fn new(game: Game, positions: u32, seed: u64) -> Self {
        let (board, is_selective) = (Board::of(game), game.rules() == Rules::FiveInARow);
        let (effort, known) = (Effort::of(positions), Known::for_search_of(positions, board.free_count));
        Self { board, is_selective, best: Vec::new(), worth: 0, effort, known, seed }
    }

    /// Finds the best first moves afresh. `None` if the positions ran out, after which no move may be played on
    /// the board. They never do before there is a best move.
    pub async fn deepen_to(&mut self, depth: Depth) -> Option<()> {
        let (moves, is_every_defence) = match self.is_selective {
            true => self.likely_moves(depth),
            false => (self.board.free_spots().collect(), true),
        };
        let (mut best, mut most) = (Vec::new(), -UNBOUNDED);
        for (rank, spot) in led_by(self.best.first().copied(), moves).enumerate() {
            // With the floor just under the best so far, an equal move is told from a worse one.
            let floor = most - Worth::from(!self.is_selective);
            let worth = self.try_move(spot, rank, depth, [floor, UNBOUNDED]).await?;
            if worth > floor {
                best.retain(|_| worth == most);
                best.push(spot);
                most = worth;
            }
            if most > -PRESUMED {
                (self.best, self.worth) = (best.clone(), most);
            }
        }
        (self.best, self.worth) = (best, doubted(most, is_every_defence));
        Some(())
    }

    /// The worth of the position that a move to `latest` has led to, from its best move.
    async fn best_worth(&mut self, latest: Spot, depth: Depth, window: Window) -> Option<Worth> {
        if let Some(block) = threats::forced_block(&self.board, latest) {
            return self.worth_of(block, depth, window).await;
        }
        let earlier = self.known.get(self.board.digest);
        if let Some(worth) = earlier.and_then(|visit| visit.answers(depth, window)) {
            return Some(worth);
        }
        let (moves, is_every_defence) = self.likely_moves(depth);
        let (mut best, mut most) = (earlier.map_or(moves[0], |visit| visit.best), -UNBOUNDED);
        for (rank, spot) in led_by(Some(best), moves).enumerate() {
            let floor = most.max(window[0]);
            let worth = self.try_move(spot, rank, depth, [floor, window[1]]).await?;
            (best, most) = (if worth > floor { spot } else { best }, most.max(worth));
            if most >= window[1] {
                break;
            }
        }
        let worth = doubted(most, is_every_defence);
        self.known.keep(Visit { digest: self.board.digest, depth, window, worth, best });
        Some(worth)
    }

    /// Every move but the first is expected to be no better than the floor, which a short search can show.
    async fn try_move(
        &mut self,
        spot: Spot,
        rank: usize,
        depth: Depth,
        [floor, ceiling]: Window,
    ) -> Option<Worth> {
        self.effort.pace().await;
        if self.effort.is_spent() && !self.best.is_empty() {
            return None;
        }
        let (step, doubt) = match self.is_selective {
            true if self.board.totals()[1].forks > 0 => (DEFENCE, unlikeliness(rank)),
            true => (PLY, unlikeliness(rank)),
            false => (PLY, 0),
        };
        if rank > 0 {
            let worth = self.worth_of(spot, depth - step - doubt, [floor, floor + 1]).await?;
            if worth <= floor || (worth >= ceiling && doubt == 0) {
                return Some(worth);
            }
        }
        self.worth_of(spot, depth - step, [floor, ceiling]).await
    }

    /// What a move is worth to the player who makes it.
    async fn worth_of(&mut self, spot: Spot, depth: Depth, [floor, ceiling]: Window) -> Option<Worth> {
        if self.board.prospects(spot)[0].fives > 0 {
            return Some(self.end_in(1));
        }
        self.effort.count_position();
        self.board.play(spot);
        let worth = match self.settled_worth(depth, -floor) {
            Some(worth) => worth,
            None => Box::pin(self.best_worth(spot, depth, [-ceiling, -floor])).await?,
        };
        self.board.take_back(spot);
        Some(-worth)
    }

    /// The position's worth, if no more moves need be tried to tell it.
    fn settled_worth(&mut self, depth: Depth, ceiling: Worth) -> Option<Worth> {
        let [own, other] = self.board.totals();
        if let Some(moves) = threats::plain_end(&self.board) {
            return Some(self.end_in(moves));
        } else if self.board.free_count == 0 {
            return Some(0);
        } else if other.fives > 0 {
            return None;
        }
        let noise = if self.is_selective { scrambled(self.board.digest ^ self.seed) % NOISE } else { 0 };
        let guess = own.to_move - other.to_wait + TEMPO + noise as Worth;
        let is_well_ahead = ceiling > -PRESUMED && guess - SWING * depth.max(0) / PLY >= ceiling;
        if self.is_selective && other.forks == 0 && is_well_ahead {
            return Some(guess);
        } else if depth > 0 {
            return None;
        }
        let win = threats::win_by_fours(&mut self.board, &mut self.effort).map(|moves| self.end_in(moves));
        win.or((other.forks == 0).then_some(guess))
    }

    /// The moves to try, and whether every move that could save the game is among them.
    fn likely_moves(&self, depth: Depth) -> (Vec<Spot>, bool) {
        let most = match depth {
            ..=0 => LAST_DEFENCES,
            _ if !self.is_selective || self.board.totals()[1].forks > 0 => usize::MAX,
            _ => (BREADTH[0] + BREADTH[1] * depth / PLY).min(BREADTH[2]) as usize,
        };
        let moves = threats::likely_moves(&self.board, most);
        let is_every_defence = moves.len() < most;
        (moves, is_every_defence)
    }

    /// The worth of a game that is won in so many moves: by the mover if that is odd.
    fn end_in(&self, moves: i32) -> Worth {
        (PROVED + 1 + self.board.free_count - moves) * if moves % 2 == 1 { 1 } else { -1 }
    }
}

fn unlikeliness(rank: usize) -> Depth {
    UNLIKELINESS * (rank + 1).pow(2).ilog2() as Depth / 2
}

/// A loss is only presumed if some defence was left out.
fn doubted(worth: Worth, is_every_defence: bool) -> Worth {
    if worth < -PROVED && !is_every_defence { worth + PROVED - PRESUMED } else { worth }
}

fn led_by(first: Option<Spot>, moves: Vec<Spot>) -> impl Iterator<Item = Spot> {
    first.into_iter().chain(moves.into_iter().filter(move |&spot| Some(spot) != first))
}

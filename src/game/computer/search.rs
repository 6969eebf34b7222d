//! Looking ahead, by alpha-beta search to a fixed number of positions.
//!
//! It uses whole numbers and no clock, so a position has the same best moves on every machine.

use std::cmp::Reverse;

use crate::game::Game;
use crate::game::squares::{STEPS, Squares};

/// A position's worth to the player to move. It is 0 for a tie, and further than [`WIN`] from 0 if it is
/// surely won or lost: the further, the sooner.
type Worth = i32;

/// More than any guess at a position's worth.
const WIN: Worth = 1_000_000;

/// More than any worth.
const UNBOUNDED: Worth = 2 * WIN;

/// The worth of a line that only one player has marks in, by how many more it needs.
const LINE_WORTH: [Worth; 4] = [WIN, 16, 4, 1];

/// The moves that are best for the player to move, as far as a search of `positions` positions can see.
/// The game must not be over, and the player must have no move that wins at once.
pub(super) fn best_moves(game: Game, positions: u32) -> Squares {
    let position =
        Position { mover: game.squares_of(game.mover()), waiter: game.squares_of(game.mover().other()) };
    let mut search = Search::new(game, positions);
    let mut best = game.allowed_squares();
    for depth in 0..game.allowed_squares().count() {
        match search.best_moves(position, depth, best) {
            Some(deeper) => best = deeper,
            None => break,
        }
    }
    best
}

#[derive(Clone, Copy)]
struct Position {
    mover: Squares,
    waiter: Squares,
}

impl Position {
    fn after(self, square: Squares) -> Self {
        Self { mover: self.waiter, waiter: self.mover | square }
    }
}

struct Search {
    board: Squares,
    run: usize,
    /// Every row of squares that would win.
    lines: Vec<Squares>,
    /// Every square, those on the most lines first. The sooner a good move is tried, the more are cut off.
    order: Vec<Squares>,
    positions_left: u32,
}

impl Search {
    fn new(game: Game, positions: u32) -> Self {
        let (board, run) = (game.size().squares(), game.rules().run());
        let lines: Vec<Squares> = STEPS.into_iter().flat_map(|step| board.runs(step, run)).collect();
        let mut order: Vec<Squares> = board.each().collect();
        order.sort_by_cached_key(|&square| Reverse(lines.iter().filter(|line| line.meets(square)).count()));
        Self { board, run, lines, order, positions_left: positions }
    }

    /// All the moves of the greatest worth, with `depth` more after each. The `likely` ones are tried first.
    /// `None` if the positions ran out.
    fn best_moves(&mut self, position: Position, depth: usize, likely: Squares) -> Option<Squares> {
        let (mut best, mut most) = (Squares::default(), -UNBOUNDED);
        for square in likely.each().chain((self.free(position) - likely).each()) {
            // The floor is just under the best so far, so that an equal move is told from a worse one.
            let worth = -self.worth(position.after(square), depth, -UNBOUNDED, -(most - 1))?;
            if worth > most {
                (best, most) = (square, worth);
            } else if worth == most {
                best = best | square;
            }
        }
        Some(best)
    }

    /// A position's worth with `depth` more moves, not counting forced ones. It is exact only between `floor`
    /// and `ceiling`. `None` if the positions ran out.
    fn worth(&mut self, position: Position, depth: usize, mut floor: Worth, ceiling: Worth) -> Option<Worth> {
        self.positions_left = self.positions_left.checked_sub(1)?;
        let free = self.free(position);
        if free.is_empty() {
            return Some(0);
        }
        if position.mover.completions(self.run).meets(free) {
            return Some(WIN + free.count() as Worth);
        }
        let threats = position.waiter.completions(self.run) & free;
        if !threats.is_empty() {
            return Some(-self.worth(position.after(threats.first()), depth, -ceiling, -floor)?);
        }
        if depth == 0 {
            return Some(self.guess(position));
        }
        for index in 0..self.order.len() {
            let square = self.order[index];
            if square.meets(free) && floor < ceiling {
                floor = floor.max(-self.worth(position.after(square), depth - 1, -ceiling, -floor)?);
            }
        }
        Some(floor)
    }

    /// The worth of the lines that are still open to the mover, less that of those open to the other player.
    fn guess(&self, position: Position) -> Worth {
        let open_to = |own: Squares, other: Squares| -> Worth {
            let open = self.lines.iter().filter(|line| line.meets(own) && !line.meets(other));
            open.map(|&line| LINE_WORTH[(line - own).count()]).sum()
        };
        open_to(position.mover, position.waiter) - open_to(position.waiter, position.mover)
    }

    fn free(&self, position: Position) -> Squares {
        self.board - position.mover - position.waiter
    }
}

//! How good a move looks before any playout: by what it does for each side's chances of a row of small boards.

use super::position::{Move, Position};

/// A side's chance of winning a small board that is empty. Each of its marks there adds to that, and so does having
/// two in a row with the third free. The other side's take from it.
const EMPTY: f32 = 0.4;
const MARK: f32 = 0.04;
const OWN_THREAT: f32 = 0.2;
const OTHER_THREAT: f32 = 0.16;

/// What it is worth to win a small board, whatever rows it is in. To win the game is worth 1.
const SMALL_BOARD: f32 = 0.1;

/// What it costs to let the other player choose any small board.
const FREE_CHOICE: f32 = 0.35;

/// The small boards that win the game together.
const ROWS: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// A position's small boards, as each side stands in them. The mover is first.
pub(super) struct Standing {
    chances: [[f32; 9]; 2],
    /// How much each matters: the sum, over its rows, of the chance of winning the other two.
    stakes: [[f32; 9]; 2],
}

impl Standing {
    pub fn of(position: &Position) -> Self {
        let chances =
            [true, false].map(|is_mover| std::array::from_fn(|small| chance(position, is_mover, small)));
        Self { chances, stakes: chances.map(stakes) }
    }

    /// For a move, and the position after it. It is on the scale of a playout's result.
    pub fn guess(&self, played: Move, after: &Position) -> f32 {
        let small = usize::from(played.small_board);
        let [own, other] = [false, true].map(|is_mover| chance(after, is_mover, small));
        let gain = |side: usize, chance: f32| self.stakes[side][small] * (chance - self.chances[side][small]);
        gain(0, own) - gain(1, other) + SMALL_BOARD * f32::from(own == 1.0)
            - FREE_CHOICE * f32::from(after.has_free_choice())
    }
}

/// A rough chance that the mover, or else the other side, wins a small board.
#[inline(always)]
fn chance(position: &Position, is_mover: bool, small: usize) -> f32 {
    let [own, other] = [is_mover, !is_mover].map(|is_mover| position.side(is_mover));
    let has = |boards: u16| f32::from(boards >> small & 1);
    let marks = own.marks_in(small) - other.marks_in(small);
    let if_open =
        EMPTY + MARK * marks + OWN_THREAT * has(own.nearly_won) - OTHER_THREAT * has(other.nearly_won);
    has(own.won) + has(position.open) * if_open
}

fn stakes(chances: [f32; 9]) -> [f32; 9] {
    let mut stakes = [0.0; 9];
    for [a, b, c] in ROWS {
        stakes[a] += chances[b] * chances[c];
        stakes[b] += chances[a] * chances[c];
        stakes[c] += chances[a] * chances[b];
    }
    stakes
}

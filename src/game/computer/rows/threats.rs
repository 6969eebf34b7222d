//! Wins that are forced by threats alone, and the moves that are worth a look.

use std::cmp::Reverse;

use super::board::{Board, Spot};
use crate::game::computer::thinking::Effort;

/// How many fours are tried in looking for one win.
const MOST_FOURS: u32 = 12;

/// Where the mover must block, if the other side's `latest` move has made it a cell that wins.
pub(super) fn forced_block(board: &Board, latest: Spot) -> Option<Spot> {
    let wins = |&spot: &Spot| board.prospects(spot)[1].fives > 0;
    (board.totals()[1].fives > 0).then(|| Board::in_reach(latest).into_iter().find(wins))?
}

/// How many moves the game has left, if it ends with this move or the other side can't stop that.
/// The mover wins if it is odd.
pub(super) fn plain_end(board: &Board) -> Option<i32> {
    let [own, other] = board.totals();
    match (own.fives, other.fives, own.forks) {
        (1.., ..) => Some(1),
        (_, 2.., _) => Some(2),
        (_, 0, 1..) => Some(3),
        _ => None,
    }
}

/// In how many moves the mover wins by making one four after another, each of which has to be blocked.
/// Neither side may have a cell that wins at once.
pub(super) fn win_by_fours(board: &mut Board, effort: &mut Effort) -> Option<i32> {
    if board.totals()[0].leading_fours == 0 {
        return None;
    }
    let leads = |&spot: &Spot| board.prospects(spot)[0].leading_fours > 0;
    let fours: Vec<Spot> =
        board.free_spots().filter(leads).take(board.totals()[0].leading_fours.into()).collect();
    let mut tries = MOST_FOURS;
    fours.into_iter().find_map(|four| win_from(board, four, &mut tries, effort))
}

/// After the first, each four is in line with the one before, unless it is forced.
fn win_from(board: &mut Board, four: Spot, tries: &mut u32, effort: &mut Effort) -> Option<i32> {
    if board.prospects(four)[0].fours == 0 {
        return None;
    }
    *tries = tries.checked_sub(1)?;
    effort.count_position();
    board.play(four);
    let moves = forced_block(board, four).and_then(|block| {
        board.play(block);
        let moves = match (plain_end(board), forced_block(board, block)) {
            (Some(moves), _) => (moves % 2 == 1).then_some(moves),
            (None, Some(forced)) => win_from(board, forced, tries, effort),
            (None, None) if board.totals()[0].leading_fours == 0 => None,
            (None, None) => Board::in_reach(four).into_iter().find_map(|next| {
                (board.prospects(next)[0].leading_fours > 0).then(|| win_from(board, next, tries, effort))?
            }),
        };
        board.take_back(block);
        moves
    });
    board.take_back(four);
    moves.map(|moves| moves + 2)
}

/// At most so many moves to try, the most urgent first, and then from the middle outwards.
///
/// Against a fork they are only the cells where either side would make a four, since any other leaves it standing.
pub(super) fn likely_moves(board: &Board, most: usize) -> Vec<Spot> {
    let is_threatened = board.totals()[1].forks > 0;
    let mut moves = Vec::with_capacity(board.free_count as usize);
    for (rank, spot) in board.free_spots().enumerate() {
        let [own, other] = board.prospects(spot);
        if !is_threatened || own.fours + other.fours > 0 {
            let urgency = 3 * own.urgency + 2 * other.urgency;
            // One word sorts faster than three.
            moves.push(Reverse((urgency as u64) << 32 | (255 - rank as u64) << 16 | spot as u64));
        }
    }
    if moves.len() > most {
        moves.select_nth_unstable(most);
        moves.truncate(most);
    }
    moves.sort_unstable();
    moves.into_iter().map(|Reverse(key)| key as u16 as Spot).collect()
}

//! How well and how fast `perfect` plays the larger boards: `cargo bench --features rig --bench computer`.
//!
//! It fails if `perfect` loses a game to `classic`, or takes too long over a reply.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use ink_tac_toe::rig::{Game, Mark, Opponent, Outcome, Size};
use rand::prelude::*;

/// On each size. `perfect` starts every other one.
const GAMES: u64 = 200;

const SLOWEST_ALLOWED: Duration = Duration::from_millis(100);

/// Plays one game with `perfect` as `own`, and adds the time of each of its replies to `replies`.
fn play(size: Size, own: Mark, seed: u64, replies: &mut Vec<Duration>) -> Outcome {
    let rng = &mut StdRng::seed_from_u64(seed);
    let mut game = Game::new(size);
    while !game.is_over() {
        let player = if game.mover() == own { Opponent::Perfect } else { Opponent::Classic };
        let start = Instant::now();
        let cell = player.choose(game, rng).expect("a move in an unfinished game");
        if player == Opponent::Perfect {
            replies.push(start.elapsed());
        }
        game = game.after(game.mover(), cell).expect("a legal move");
    }
    game.outcome()
}

fn main() -> ExitCode {
    let mut is_met = true;
    println!("board  won  tied  lost  median reply  slowest reply");
    for side in 4..=6 {
        let size = Size::new(side, side).expect("a playable size");
        let (mut won, mut tied, mut lost, mut replies) = (0, 0, 0, Vec::new());
        for (seed, own) in (0..GAMES).zip([Mark::O, Mark::X].into_iter().cycle()) {
            match play(size, own, seed, &mut replies) {
                Outcome::Won { mark, .. } if mark == own => won += 1,
                Outcome::Won { .. } => lost += 1,
                Outcome::Tie | Outcome::Playing => tied += 1,
            }
        }
        replies.sort();
        let (median, slowest) = (replies[replies.len() / 2], replies[replies.len() - 1]);
        println!("{side}x{side}   {won:4}  {tied:4}  {lost:4}  {median:12.1?}  {slowest:13.1?}");
        is_met &= lost == 0 && slowest <= SLOWEST_ALLOWED;
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

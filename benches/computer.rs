//! How well and how fast each level plays: `cargo bench --features rig --bench computer [-- GAMES]`.
//!
//! It takes about three minutes, and fails if, in Ultimate or five in a row, a level takes too few points from the one below, or if one takes
//! too long over a reply.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use ink_tac_toe::rig::{Game, Mark, Opponent, Outcome, Rules, Size};
use rand::prelude::*;

/// For each pair of levels in each kind of game, unless an argument says otherwise. Each level starts half.
const GAMES: u64 = 100;

/// The top level plays so many times fewer, as it takes hundreds of times as long over a move.
const FEWER_AT_THE_TOP: u64 = 5;

/// The least share of the points, in percent. A tie is half a point.
const LEAST_SHARE: u64 = 75;

/// At the 95th percentile.
const SLOWEST_REPLY: Duration = Duration::from_millis(500);

#[derive(Default)]
struct Times {
    replies: Vec<Duration>,
    slices: Vec<Duration>,
}

/// Plays one game, and times the level that has `own`.
fn play(mut game: Game, own: Mark, [below, level]: [Opponent; 2], seed: u64, times: &mut Times) -> Outcome {
    let rng = &mut StdRng::seed_from_u64(seed);
    while let Some(mut thinking) = if game.mover() == own { level } else { below }.think(game, rng) {
        let mut slices = Vec::new();
        let cell = loop {
            let start = Instant::now();
            let step = thinking.step();
            slices.push(start.elapsed());
            match step {
                Ok(cell) => break cell,
                Err(rest) => thinking = rest,
            }
        };
        if game.mover() == own {
            times.replies.push(slices.iter().sum());
            times.slices.extend(slices);
        }
        game = game.after(game.mover(), cell).expect("a legal move");
    }
    game.outcome()
}

fn p95(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() * 95 / 100]
}

fn main() -> ExitCode {
    let games = std::env::args().find_map(|it| it.parse().ok()).unwrap_or(GAMES);
    let plain = |side| Game::new(Size::new(side, side).expect("a playable size"));
    let ultimate = Game::under(Rules::Ultimate, Size::ULTIMATE).expect("its own size");
    let kinds = [
        ("3x3", plain(3)),
        ("4x4", plain(4)),
        ("6x6", plain(6)),
        ("15x15", plain(15)),
        ("Ultimate", ultimate),
    ];
    let mut is_met = true;
    println!("board     level    against   won  tied  lost  points  reply at p95  slice at p95");
    for (name, game) in kinds {
        for &pair in Opponent::ALL[1..].array_windows() {
            let games = (if pair[1] == Opponent::Perfect { games / FEWER_AT_THE_TOP } else { games }).max(2);
            let (mut won, mut tied, mut lost, mut times) = (0, 0, 0, Times::default());
            for (seed, own) in (0..games).zip([Mark::O, Mark::X].into_iter().cycle()) {
                match play(game, own, pair, seed, &mut times) {
                    Outcome::Won { mark, .. } if mark == own => won += 1,
                    Outcome::Won { .. } => lost += 1,
                    Outcome::Tie | Outcome::Playing => tied += 1,
                }
            }
            let [below, level] = pair.map(|it| format!("{it:?}"));
            let (share, reply, slice) =
                ((100 * won + 50 * tied) / games, p95(times.replies), p95(times.slices));
            println!(
                "{name:9} {level:8} {below:8} {won:4}  {tied:4}  {lost:4}  {share:5}%  {reply:12.1?}  {slice:12.1?}"
            );
            let is_large = matches!(game.rules(), Rules::FiveInARow | Rules::Ultimate);
            is_met &= reply <= SLOWEST_REPLY && (share >= LEAST_SHARE || !is_large);
        }
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

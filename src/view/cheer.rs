//! The stars that come out round a person's winning row.

use kurbo::{Affine, Vec2};
use rand::prelude::*;

use super::doodles;
use super::scene::Clock;
use super::shape::Painter;
use crate::ink::Ms;
use crate::sheet::{Player, Round};

const STARS: u8 = 12;

/// How long after the winning move the first comes, how long each waits for the one before, and how long it
/// takes to grow. Few grow at once, so that a frame repaints little.
const BEGINS: Ms = 250;
const APART: Ms = 50;
const GROWS: Ms = 160;

/// Draws in page units. The computer's win gets none.
pub fn draw(painter: &mut Painter, round: &Round, clock: &Clock) {
    let Some(((winner, lineup), last)) = round.winner().zip(round.lineup()).zip(round.moves.last()) else {
        return;
    };
    if winner == Player::Two && lineup.opponent.is_computer() {
        return;
    }
    let (points, palette) = (round.winning_points(), painter.palette);
    let (first, run) = (points[0], points[points.len() - 1] - points[0]);
    let mut chance = StdRng::seed_from_u64(last.cell as u64);
    for index in 0..STARS {
        let along = -0.2 + 1.4 * f64::from(index) / f64::from(STARS - 1);
        let aside: Vec2 =
            run.turn_90() * chance.random_range(0.2..0.3) * if index % 2 == 0 { 1.0 } else { -1.0 };
        let (centre, turn) = (first + along * run + aside, chance.random_range(-0.6..0.6));
        let grown = clock.progress(last.at + BEGINS + APART * Ms::from(index), GROWS);
        let radius = grown * run.length() * chance.random_range(0.028..0.055);
        let colour =
            if index % 3 == 1 { palette.faded(palette.ink_of(last.mark), 0.55) } else { palette.gold };
        painter.fill(&(Affine::rotate_about(turn, centre) * doodles::star(centre, radius)), colour);
    }
}

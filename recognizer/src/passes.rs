//! Counting how often ink goes to and fro.

use std::f64::consts::PI;

use kurbo::{Point, Vec2};

/// The fewest passes in a scribble. A Z has 3 and a W 4.
pub(crate) const IN_A_SCRIBBLE: usize = 5;

/// The shortest pass, as a share of the stroke's size. Lower, and hooks and wobbles are passes.
const SHORTEST_PASS: f64 = 0.11;

/// How many directions are tried, evenly spread over a half turn.
const DIRECTIONS: u8 = 8;

/// How many times the ink goes to and fro, in the direction in which it does so most. A line has 1.
pub(crate) fn count(points: &[Point], size: f64) -> usize {
    let directions = (0..DIRECTIONS).map(|i| Vec2::from_angle(PI * f64::from(i) / f64::from(DIRECTIONS)));
    let passes_along = |way: Vec2| runs(points.iter().map(|p| way.dot(p.to_vec2())), SHORTEST_PASS * size);
    directions.map(passes_along).max().unwrap_or(0)
}

/// Counts the alternate rises and falls in `values` that are longer than `shortest`.
fn runs(values: impl Iterator<Item = f64>, shortest: f64) -> usize {
    let (mut low, mut high) = (f64::INFINITY, f64::NEG_INFINITY);
    let (mut runs, mut rising) = (0, None);
    for value in values {
        (low, high) = (low.min(value), high.max(value));
        if rising != Some(true) && value - low > shortest {
            (runs, rising, high) = (runs + 1, Some(true), value);
        } else if rising != Some(false) && high - value > shortest {
            (runs, rising, low) = (runs + 1, Some(false), value);
        }
    }
    runs
}

//! Counting how often ink goes to and fro.

use std::f64::consts::PI;

use kurbo::{Point, Vec2};

use crate::path::{self, greatest, least};

/// The fewest passes in a scribble. A Z has 3 and a W 4.
pub(crate) const IN_A_SCRIBBLE: usize = 5;

/// The shortest pass, as a share of the stroke's size. Lower, and hooks and wobbles are passes.
const SHORTEST_PASS: f64 = 0.11;

/// The shortest sweep, as a share of the ink's width in that direction. A zigzag's are all 1.
/// Lower, and the lead-in and the tail of a joined-up letter are sweeps.
const SHORTEST_SWEEP: f64 = 0.55;

/// The least distance between a wave's ends, as a share of its size. An O that lacks a third of a turn has 0.65.
const WAVE_SPAN: f64 = 0.67;

/// How many directions are tried, evenly spread over a half turn.
const DIRECTIONS: u8 = 8;

/// How many times the ink goes to and fro, in the direction in which it does so most. A line has 1.
pub(crate) fn count(points: &[Point], size: f64) -> usize {
    projections(points).map(|projection| runs(projection, SHORTEST_PASS * size)).max().unwrap_or(0)
}

/// As [`count`], but of the passes that go a good part of the way across the ink.
pub(crate) fn count_sweeps(points: &[Point], size: f64) -> usize {
    let sweeps = projections(points).map(|projection| {
        let width = -least(projection.clone().map(|at| -at)) - least(projection.clone());
        runs(projection, (SHORTEST_SWEEP * width).max(SHORTEST_PASS * size))
    });
    sweeps.max().unwrap_or(0)
}

/// Whether the ink keeps on in some direction, however it swings from side to side, and ends far away.
pub(crate) fn is_wave(points: &[Point], size: f64) -> bool {
    let is_open = points[0].distance(points[points.len() - 1]) > WAVE_SPAN * size;
    is_open && projections(points).any(|projection| runs(projection, SHORTEST_PASS * size) == 1)
}

/// The share of the ink's length that goes to or fro, in the direction in which most does.
/// A tight zigzag has nearly 1, and a circle 0.64.
pub(crate) fn alignment(points: &[Point]) -> f64 {
    let travels = projections(points)
        .map(|projection| projection.clone().zip(projection.skip(1)).map(|(a, b)| (b - a).abs()).sum());
    greatest(travels) / path::length(points)
}

/// How far along each direction the points lie.
fn projections(points: &[Point]) -> impl Iterator<Item = impl Iterator<Item = f64> + Clone> {
    let directions = (0..DIRECTIONS).map(|i| Vec2::from_angle(PI * f64::from(i) / f64::from(DIRECTIONS)));
    directions.map(|way| points.iter().map(move |point| way.dot(point.to_vec2())))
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

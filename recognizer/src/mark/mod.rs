//! Reading an X or an O from the strokes so far.

mod cross;
mod ring;

use kurbo::{Point, Vec2};

use crate::measure::Fit;
use crate::path::{self, Path};
use crate::{Reading, Reason, Stroke};

const DUE_ALLOWANCE: f64 = 1.2;

/// A player's mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// A cross.
    X,
    /// A ring.
    O,
}

/// A mark, and where it was drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedMark {
    /// Which mark it is.
    pub mark: Mark,
    /// The centre of mass of its ink, weighted by length.
    pub centre: Point,
}

/// Reads the last of `strokes` as a mark, alone or with earlier ones.
pub fn read_mark(strokes: &[&Stroke], due: Option<Mark>) -> Reading<PlacedMark> {
    let Some((&last, earlier)) = strokes.split_last() else { return Reading::Refused(Reason::OnlyADot) };
    let groups = (0..earlier.len()).rev().map(|other| vec![other, earlier.len()]);
    for group in [vec![earlier.len()]].into_iter().chain(groups) {
        let ink: Vec<&Stroke> = group.iter().map(|&index| strokes[index]).collect();
        let (mark, fit) = best_fit(&ink);
        if fit.fault() <= if due == Some(mark) { DUE_ALLOWANCE } else { 1.0 } {
            let length: f64 = ink.iter().map(|stroke| stroke.length).sum();
            let centre: Vec2 = ink.iter().map(|s| s.centre_of_mass().to_vec2() * (s.length / length)).sum();
            return Reading::Whole { shape: PlacedMark { mark, centre: centre.to_point() }, strokes: group };
        }
    }
    if last.size() == 0.0 {
        Reading::Partial(Reason::OnlyADot)
    } else if last.is_scribble() {
        Reading::Refused(Reason::Scribble)
    } else if last.as_line().is_some() {
        Reading::Partial(Reason::LoneLine)
    } else {
        Reading::Partial(best_fit(&[last]).1.reason())
    }
}

/// The named measures behind the verdict on `strokes`.
pub fn measures(strokes: &[&Stroke]) -> Vec<(&'static str, f64)> {
    if strokes.is_empty() {
        return Vec::new();
    }
    best_fit(strokes).1.0.iter().map(|(measure, value)| (measure.name, *value)).collect()
}

pub(crate) fn is_whole(stroke: &Stroke) -> bool {
    best_fit(&[stroke]).1.fault() <= DUE_ALLOWANCE
}

fn best_fit(ink: &[&Stroke]) -> (Mark, Fit) {
    let ring = ring::fit(ink);
    match cross::fit(ink) {
        Some(cross) if cross.fault() < ring.fault() => (Mark::X, cross),
        _ => (Mark::O, ring),
    }
}

fn join(a: &Path, b: &Path) -> Path {
    let (mut a, mut b) = (*a, *b);
    let to_ends = |point: Point, of: &Path| point.distance(of[0]).min(point.distance(of[path::POINTS - 1]));
    if to_ends(a[0], &b) < to_ends(a[path::POINTS - 1], &b) {
        a.reverse();
    }
    if a[path::POINTS - 1].distance(b[0]) > to_ends(a[path::POINTS - 1], &b) {
        b.reverse();
    }
    path::resample(&[a, b].concat())
}

//! Which strokes are read together.

use super::due::{Due, Mark, PlacedMark};
use super::form::{Form, MAX_PARTS};
use crate::measure::Fit;
use crate::path;
use crate::reading::Reading;
use crate::stroke::{Stroke, bounds, centre_of_mass};

/// How many of the latest strokes are considered. More cost time, and pair more strays.
const MAX_STROKES: usize = 5;

/// Ink under this share of another's size is a speck beside it, such as a bounce of the pen leaves.
/// One arm of an X has 0.5. Higher, and the stroke that closes a loop is ignored.
pub(super) const SPECK: f64 = 0.12;

/// A stroke under this share of another's size may be its dot, which many writers draw as a small ring.
/// Higher, and a small O beside a stray line is not read.
const DOT: f64 = 0.4;

/// How far a dot may lie from the stroke that it belongs to, as a share of that stroke's size.
const DOT_REACH: f64 = 0.7;

/// Strokes whose bounds are farther apart than this share of the larger one's size are unrelated.
const NEAR: f64 = 0.35;

/// A group of strokes, measured as one form of mark.
pub(super) struct Attempt {
    pub group: Vec<usize>,
    pub mark: Mark,
    pub fit: Fit,
}

impl Attempt {
    pub fn fault(&self, due: Due) -> f64 {
        self.fit.fault(due.tolerance(self.mark))
    }

    pub fn into_whole(self, strokes: &[&Stroke], due: Due) -> Reading<PlacedMark> {
        let ink = pick(strokes, &self.group);
        let bounds = bounds(&ink);
        let is_speck = |stroke: &Stroke| {
            stroke.size() < SPECK * path::diagonal(bounds) && bounds.overlaps(stroke.bounds())
        };
        let is_earlier_try = |stroke: &Stroke| ink.len() > 1 && stroke.retraces(&ink);
        let belongs =
            |&i: &usize| self.group.contains(&i) || is_speck(strokes[i]) || is_earlier_try(strokes[i]);
        Reading::Whole {
            shape: PlacedMark { mark: self.mark, centre: centre_of_mass(&ink), fault: self.fault(due) },
            strokes: (strokes.len().saturating_sub(MAX_STROKES)..strokes.len()).filter(belongs).collect(),
        }
    }
}

fn pick<'a>(strokes: &[&'a Stroke], group: &[usize]) -> Vec<&'a Stroke> {
    group.iter().map(|&index| strokes[index]).collect()
}

/// The ways to read the last stroke, likeliest first: alone, with one neighbour, with the latest few.
///
/// Only `)(` comes before the stroke alone, since its second bow may pass for an open O. A closed O is no bow.
pub(super) fn attempts(strokes: &[&Stroke], due: Due) -> impl Iterator<Item = Attempt> {
    let mut groups: Vec<(Vec<usize>, &[Form])> = Vec::new();
    if let Some((last, earlier)) = strokes.split_last().filter(|_| !ends_in_a_dot(strokes, due)) {
        let candidates = (0..earlier.len()).rev().take(MAX_STROKES - 1);
        let neighbours: Vec<usize> =
            candidates.filter(|&index| are_neighbours(earlier[index], last)).take(MAX_PARTS - 1).collect();
        let with_last = |others: &[usize]| others.iter().rev().copied().chain([earlier.len()]).collect();
        let in_any_form =
            |others: &[usize]| (with_last(others), Form::all_of(others.len() + 1, due.is_a_move()));
        let latest = neighbours.first().filter(|_| due.is_a_move());
        groups.extend(latest.map(|&latest| (with_last(&[latest]), &[Form::BowedWithOpenRing][..])));
        groups.push(in_any_form(&[]));
        groups.extend(neighbours.chunks(1).map(in_any_form));
        groups.extend((2..=neighbours.len()).map(|count| in_any_form(&neighbours[..count])));
    }
    groups.into_iter().flat_map(move |(group, forms)| {
        let ink = pick(strokes, &group);
        forms.iter().filter_map(move |form| {
            form.fit(&ink).map(|fit| Attempt { group: group.clone(), mark: form.mark(), fit })
        })
    })
}

/// Whether the last stroke is a point or, where a move is due, the dot of an i: small, and just clear of the
/// stroke before it.
pub(super) fn ends_in_a_dot(strokes: &[&Stroke], due: Due) -> bool {
    match strokes {
        [.., last] if last.length.is_nan() || last.length == 0.0 => true,
        [.., stem, dot] if due.is_a_move() => {
            let reach = DOT_REACH * stem.size();
            dot.size() < DOT * stem.size()
                && !stem.bounds().overlaps(dot.bounds())
                && stem.bounds().inflate(reach, reach).overlaps(dot.bounds())
        }
        _ => false,
    }
}

/// Whether two strokes are near enough, in place and in size, to be parts of one mark.
fn are_neighbours(a: &Stroke, b: &Stroke) -> bool {
    let (smaller, larger) = (a.size().min(b.size()), a.size().max(b.size()));
    smaller > SPECK * larger && a.bounds().inflate(NEAR * larger, NEAR * larger).overlaps(b.bounds())
}

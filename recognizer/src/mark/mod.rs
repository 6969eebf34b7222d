//! Reading an X or an O from the strokes so far.

mod arms;
mod crossed;
mod ring;
mod traced;

use kurbo::Point;

use crate::measure::{Fit, Gauge};
use crate::stroke::{bounds, centre_of_mass};
use crate::{Reading, Reason, Stroke, passes, path};

/// How many of the latest strokes are considered. More cost time, and pair more strays.
const MAX_STROKES: usize = 5;

/// The most strokes in one mark. An X drawn arm by arm has 4.
const MAX_PARTS: usize = 4;

/// The fault allowed in the mark that is due, where any other is allowed 1. Higher, and a C passes for an O.
const DUE_ALLOWANCE: f64 = 1.2;

/// The fault allowed in a move.
const MOVE_ALLOWANCE: f64 = 1.3;

/// The fault of ink that was nearly a mark.
const NEARLY: f64 = 3.0;

/// Ink under this share of another's size is a speck beside it, such as a bounce of the pen leaves.
/// One arm of an X has 0.5. Higher, and the stroke that closes a loop is ignored.
const SPECK: f64 = 0.12;

/// Strokes whose bounds are farther apart than this share of the larger one's size are unrelated.
const NEAR: f64 = 0.35;

/// The longest that a curly diagonal gets, over its size. A straight one has 1, and a circle 2.2.
/// Longer ink is refused without waiting, unless it is an open loop.
const MAX_DIAGONAL_LENGTH: f64 = 2.1;

/// A player's mark.
#[non_exhaustive]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// A cross.
    X,
    /// A ring.
    O,
}

/// A mark, and where it was drawn.
#[non_exhaustive]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedMark {
    /// Which mark it is.
    pub mark: Mark,
    /// The centre of mass of its ink, weighted by length.
    pub centre: Point,
}

/// Which marks would be a move where the ink lies.
#[non_exhaustive]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// No mark belongs there, as in a margin or a filled cell. Only a clear X or O is read.
    Neither,
    /// Either mark may open the game.
    Either,
    /// It is this mark's turn. A clear drawing of the other is still read as the other.
    Only(Mark),
}

impl Due {
    fn allowance(self, mark: Mark) -> f64 {
        if self == Self::Either || self == Self::Only(mark) { MOVE_ALLOWANCE } else { 1.0 }
    }
}

/// How some ink was measured, for showing to a player.
#[non_exhaustive]
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// The mark that the ink is, or is nearest to.
    pub mark: Mark,
    /// Whether the ink is that mark.
    pub is_whole: bool,
    /// The shape that was fitted, as runs of points: an O's oval, or an X's four arms from the hub outward.
    pub outline: Vec<Vec<Point>>,
    /// The measures. The ink is the mark if the squares of their faults add up to 1 or less.
    pub gauges: Vec<Gauge>,
}

/// Reads the last of `strokes` as a mark, alone or with earlier ones.
///
/// Call it after each stroke, with the earlier ones that are not yet part of a mark; only the latest five
/// are considered. A stroke that is a mark alone is read alone. A whole mark's strokes include any specks on
/// it, and earlier tries at a diagonal or an arc. The mark that is `due` gets the benefit of the doubt.
/// An empty slice is refused.
pub fn read_mark(strokes: &[&Stroke], due: Option<Mark>) -> Reading<PlacedMark> {
    read(strokes, |mark| if due == Some(mark) { DUE_ALLOWANCE } else { 1.0 })
}

/// Reads the last of `strokes` as [`read_mark`] does, but with much more room for a mark that is `due`.
pub fn read_move(strokes: &[&Stroke], due: Due) -> Reading<PlacedMark> {
    read(strokes, |mark| due.allowance(mark))
}

/// Whether all of `strokes` together came close to `mark`, and closer than to the other one.
pub fn is_nearly(strokes: &[&Stroke], mark: Mark) -> bool {
    let size = path::diagonal(bounds(strokes));
    let parts = (0..strokes.len()).filter(|&index| strokes[index].size() > SPECK * size);
    let group: Vec<usize> = parts.collect();
    (1..=MAX_PARTS).contains(&group.len()) && {
        let attempt = Attempt::new(strokes, group);
        attempt.mark == mark && attempt.fit.fault() <= NEARLY
    }
}

/// How [`read_move`] measured the last of `strokes`; `None` for a dot or an empty slice.
pub fn explain(strokes: &[&Stroke], due: Due) -> Option<Explanation> {
    // Whole marks tie, so that the first one wins, as it does in `read_move`.
    let fault = |attempt: &Attempt| (attempt.fit.fault() / due.allowance(attempt.mark)).max(1.0);
    let nearest = attempts(strokes).min_by(|a, b| fault(a).total_cmp(&fault(b)))?;
    Some(Explanation {
        mark: nearest.mark,
        is_whole: fault(&nearest) <= 1.0,
        outline: nearest.fit.outline.runs(),
        gauges: nearest.fit.gauges(due.allowance(nearest.mark)).collect(),
    })
}

fn read(strokes: &[&Stroke], allowance: impl Fn(Mark) -> f64) -> Reading<PlacedMark> {
    let Some(last) = strokes.last() else { return Reading::Refused(Reason::OnlyADot) };
    let mut tried = Vec::new();
    for attempt in attempts(strokes) {
        if attempt.fit.fault() <= allowance(attempt.mark) {
            return attempt.into_whole(strokes);
        }
        tried.push(attempt);
    }
    if last.passes >= passes::IN_A_SCRIBBLE {
        return Reading::Refused(Reason::Scribble);
    }
    let reason = reason(strokes, &tried);
    let may_be_a_diagonal = last.as_line().is_some() || last.length <= MAX_DIAGONAL_LENGTH * last.size();
    if may_be_a_diagonal || reason == Reason::LoopTooOpen {
        Reading::Partial(reason)
    } else {
        Reading::Refused(reason)
    }
}

/// The named measures behind [`read_mark`]'s verdict: those of the mark that the ink is, or is nearest to.
///
/// There are at most eight, and each is finite. There are none for a dot or an empty slice.
pub fn measures(strokes: &[&Stroke]) -> Vec<(&'static str, f64)> {
    let gauges = explain(strokes, Due::Neither).map_or_else(Vec::new, |explanation| explanation.gauges);
    gauges.iter().map(|gauge| (gauge.name, gauge.value)).collect()
}

/// Whether `stroke` alone would be read as a mark that was due.
pub(crate) fn is_whole(stroke: &Stroke) -> bool {
    attempts(&[stroke]).any(|attempt| attempt.fit.fault() <= DUE_ALLOWANCE)
}

/// A group of strokes, measured as the mark that it fits better.
struct Attempt {
    group: Vec<usize>,
    mark: Mark,
    fit: Fit,
}

impl Attempt {
    fn new(strokes: &[&Stroke], group: Vec<usize>) -> Self {
        let ink = pick(strokes, &group);
        let ring = ring::fit(&ink);
        let cross =
            if let [first, second] = ink[..] { Some(crossed::fit(first, second)) } else { traced::fit(&ink) };
        match cross {
            Some(fit) if fit.fault() < ring.fault() => Self { group, mark: Mark::X, fit },
            _ => Self { group, mark: Mark::O, fit: ring },
        }
    }

    fn into_whole(self, strokes: &[&Stroke]) -> Reading<PlacedMark> {
        let ink = pick(strokes, &self.group);
        let bounds = bounds(&ink);
        let is_speck = |stroke: &Stroke| {
            stroke.size() < SPECK * path::diagonal(bounds) && bounds.overlaps(stroke.bounds())
        };
        let is_earlier_try = |stroke: &Stroke| ink.len() > 1 && stroke.retraces(&ink);
        let belongs =
            |&i: &usize| self.group.contains(&i) || is_speck(strokes[i]) || is_earlier_try(strokes[i]);
        Reading::Whole {
            shape: PlacedMark { mark: self.mark, centre: centre_of_mass(&ink) },
            strokes: (strokes.len().saturating_sub(MAX_STROKES)..strokes.len()).filter(belongs).collect(),
        }
    }
}

fn pick<'a>(strokes: &[&'a Stroke], group: &[usize]) -> Vec<&'a Stroke> {
    group.iter().map(|&index| strokes[index]).collect()
}

/// The ways to read the last stroke, likeliest first: alone, with one neighbour, with the latest few.
fn attempts(strokes: &[&Stroke]) -> impl Iterator<Item = Attempt> {
    let mut groups = Vec::new();
    if let Some((last, earlier)) = strokes.split_last().filter(|(last, _)| last.length > 0.0) {
        let candidates = (0..earlier.len()).rev().take(MAX_STROKES - 1);
        let neighbours: Vec<usize> =
            candidates.filter(|&index| are_neighbours(earlier[index], last)).take(MAX_PARTS - 1).collect();
        let with_last = |others: &[usize]| others.iter().rev().copied().chain([earlier.len()]).collect();
        groups.push(with_last(&[]));
        groups.extend(neighbours.chunks(1).map(with_last));
        groups.extend((2..=neighbours.len()).map(|count| with_last(&neighbours[..count])));
    }
    groups.into_iter().map(|group| Attempt::new(strokes, group))
}

/// Whether two strokes are near enough, in place and in size, to be parts of one mark.
fn are_neighbours(a: &Stroke, b: &Stroke) -> bool {
    let (smaller, larger) = (a.size().min(b.size()), a.size().max(b.size()));
    smaller > SPECK * larger && a.bounds().inflate(NEAR * larger, NEAR * larger).overlaps(b.bounds())
}

/// What is wrong with the last of `strokes`, when every attempt has failed.
fn reason(strokes: &[&Stroke], tried: &[Attempt]) -> Reason {
    let last = strokes[strokes.len() - 1];
    let is_straight =
        |attempt: &&Attempt| attempt.group.iter().all(|&index| strokes[index].as_line().is_some());
    if let Some(pair) = tried.iter().filter(is_straight).find(|attempt| attempt.group.len() == 2) {
        return crossed::fit(strokes[pair.group[0]], last).reason_other_than(Reason::StrokesTooBent);
    }
    let curved = tried.iter().filter(|attempt| !is_straight(attempt));
    let nearest = curved.min_by(|a, b| a.fit.fault().total_cmp(&b.fit.fault()));
    nearest.and_then(|attempt| attempt.fit.sole_reason()).unwrap_or(match last.passes {
        0 => Reason::OnlyADot,
        _ if last.as_line().is_some() => Reason::LoneLine,
        1 | 2 => Reason::StrokesTooBent,
        _ => Reason::TooManyBends,
    })
}

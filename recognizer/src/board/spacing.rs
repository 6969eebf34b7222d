//! Which of the lines across a ruler divide it most like a board's.

use kurbo::{Line, Vec2};

use super::drawn::DrawnLine;
use super::family::{Family, MAX_SPLAY};
use super::grid::{FEWEST_LINES, MOST_LINES};
use crate::line;

/// How many choices are offered, in case the best makes no board with the lines that run the other way.
const CHOICES: usize = 3;

/// The merit of each line, against which the faults below are weighed. Lower, and an uneven board loses a
/// line; higher, and a stray line adds a row.
const LINE_MERIT: f64 = 0.7;

/// The least width that a cell is taken to have, as a share of the even width. A line may stop short.
const NARROWEST: f64 = 0.05;

/// The weight of an outer cell's error in width, where an inner cell's is 1. Hands take less care over them.
const OUTER_WEIGHT: f64 = 0.5;

/// The weight of a line's error in where it starts and ends, as a share of its length.
const END_WEIGHT: f64 = 12.0;

/// The weight of a line's error in direction, as a sine.
const VEER_WEIGHT: f64 = 16.0;

/// Some lines that could be all of a board's that run one way.
pub(super) struct Choice<'a> {
    pub lines: Vec<&'a DrawnLine>,
    pub family: Family,
    /// Greater for more lines, and less the more they differ in spacing, length and direction.
    pub merit: f64,
}

/// A line as the ruler meets it.
#[derive(Clone, Copy)]
struct Rung<'a> {
    drawn: &'a DrawnLine,
    /// Where it crosses the ruler: 0 at its start and 1 at its end.
    at: f64,
    /// How far it reaches to each side of the ruler.
    arms: Vec2,
    /// Its direction, of unit length, from the ruler's left to its right.
    way: Vec2,
}

/// The few best choices of two to five of `lines`, best first. Every choice is weighed, so pass few lines.
pub(super) fn best_choices<'a>(ruler: Line, lines: &[&'a DrawnLine]) -> Vec<Choice<'a>> {
    let rung = |&drawn: &&'a DrawnLine| {
        let line = line::pointing(drawn.line, (ruler.p1 - ruler.p0).turn_90());
        let (share, length) = (line::share_at(line, ruler), line.length());
        let (arms, way) = (Vec2::new(share, 1.0 - share) * length, (line.p1 - line.p0) / length);
        Rung { drawn, at: line::share_at(ruler, line), arms, way }
    };
    let mut rungs: Vec<Rung> = lines.iter().map(rung).collect();
    rungs.sort_by(|a, b| a.at.total_cmp(&b.at));

    let mut best = Vec::new();
    weigh_all(&mut Vec::with_capacity(MOST_LINES), &rungs, &mut best);
    let choice = |(merit, lines): (f64, Vec<&'a DrawnLine>)| {
        let family = Family::new(&lines.iter().map(|drawn| drawn.line).collect::<Vec<_>>())?;
        Some(Choice { lines, family, merit })
    };
    best.into_iter().filter_map(choice).collect()
}

/// Weighs `chosen` with each selection from `later`, and keeps the best in `best`, in order.
fn weigh_all<'a>(chosen: &mut Vec<Rung<'a>>, later: &[Rung<'a>], best: &mut Vec<(f64, Vec<&'a DrawnLine>)>) {
    if chosen.len() >= FEWEST_LINES {
        let to_beat = best.get(CHOICES - 1).map_or(f64::NEG_INFINITY, |&(merit, _)| merit);
        // Most choices are out on their spacing alone.
        let spaced = LINE_MERIT * chosen.len() as f64 - spacing_error(chosen);
        if spaced > to_beat
            && let merit = spaced - likeness_error(chosen)
            && merit > to_beat
        {
            best.truncate(CHOICES - 1);
            let rank = best.partition_point(|&(other, _)| other >= merit);
            best.insert(rank, (merit, chosen.iter().map(|rung| rung.drawn).collect()));
        }
    }
    for (index, next) in later.iter().enumerate() {
        if chosen.len() < MOST_LINES && chosen.iter().all(|rung| rung.way.cross(next.way).abs() <= MAX_SPLAY)
        {
            chosen.push(*next);
            weigh_all(chosen, &later[index + 1..], best);
            chosen.pop();
        }
    }
}

/// How unevenly the rungs, which are in order, divide the ruler: 0 for equal cells.
fn spacing_error(rungs: &[Rung]) -> f64 {
    // A cell of half the even width is as wrong as one of twice that.
    let width_error = |share: f64| {
        let width = (share * (rungs.len() + 1) as f64).max(NARROWEST);
        width + 1.0 / width - 2.0
    };
    let inner: f64 = rungs.windows(2).map(|pair| width_error(pair[1].at - pair[0].at)).sum();
    inner + OUTER_WEIGHT * (width_error(rungs[0].at) + width_error(1.0 - rungs[rungs.len() - 1].at))
}

/// How much the rungs differ in their ends and directions: 0 for copies of one line.
fn likeness_error(rungs: &[Rung]) -> f64 {
    let arms = rungs.iter().map(|rung| rung.arms).sum::<Vec2>() / rungs.len() as f64;
    let way = rungs.iter().map(|rung| rung.way).sum::<Vec2>() / rungs.len() as f64;
    let ends = rungs.iter().map(|rung| (rung.arms - arms).hypot2()).sum::<f64>() / (arms.x + arms.y).powi(2);
    let veer: f64 = rungs.iter().map(|rung| (rung.way - way).hypot2()).sum();
    END_WEIGHT * ends + VEER_WEIGHT * veer
}

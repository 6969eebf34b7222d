//! Which of the lines across a ruler divide it most like a board's.

use kurbo::{Line, Vec2};

use super::drawn::DrawnLine;
use super::family::Family;
use super::grid::FEWEST_LINES;
use crate::line;

/// How many choices are offered, in case the best makes no board with the lines that run the other way.
const CHOICES: usize = 3;

/// How many choices of each number of lines are kept, to try each with a line less. Fewer, and a stray line that
/// looks well among many is never dropped.
const KEPT: usize = 4;

/// The merit of each line, against which the faults below are weighed. Lower, and an uneven board loses a
/// line; higher, and a stray line adds a row.
const LINE_MERIT: f64 = 0.7;

/// The least width that a cell is taken to have, as a share of the even width. A line may stop short.
const NARROWEST: f64 = 0.05;

/// A ruler that sticks out by less than this many cells beyond both outer ones of three lines is taken to stick out
/// by this much, since they can't both be sides of a box. Lower, and a 4 by 4 with short lines is a 3 by 3.
const SHORT_OVERHANG: f64 = 0.5;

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

/// The few best choices of two or more of `lines`, best first. The work grows with the cube of their number.
///
/// It begins with them all, and leaves out one more line at a time.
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
    let mut kept = vec![(merit(&rungs), rungs)];
    while kept.first().is_some_and(|(_, rungs)| rungs.len() >= FEWEST_LINES) {
        let fewer = with_a_rung_less(&kept);
        best.append(&mut kept);
        kept = fewer;
    }
    best.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    let choice = |(merit, rungs): (f64, Vec<Rung<'a>>)| {
        let lines: Vec<&DrawnLine> = rungs.iter().map(|rung| rung.drawn).collect();
        let family = Family::new(&lines.iter().map(|drawn| drawn.line).collect::<Vec<_>>())?;
        Some(Choice { lines, family, merit })
    };
    best.into_iter().filter_map(choice).take(CHOICES).collect()
}

/// The best of `choices` with any one rung left out, each with its merit, best first.
fn with_a_rung_less<'a>(choices: &[(f64, Vec<Rung<'a>>)]) -> Vec<(f64, Vec<Rung<'a>>)> {
    let (mut tries, mut rest) = (Vec::new(), Vec::new());
    for (_, rungs) in choices {
        rest.clear();
        rest.extend_from_slice(&rungs[1..]);
        for left_out in 0..rungs.len() {
            tries.push((merit(&rest), rungs, left_out));
            // Putting this rung back in the next one's place leaves that one out.
            rest.get_mut(left_out).into_iter().for_each(|next| *next = rungs[left_out]);
        }
    }
    tries.sort_by(|(a, ..), (b, ..)| b.total_cmp(a));
    let mut fewer: Vec<(f64, Vec<Rung>)> = Vec::new();
    for (merit, rungs, left_out) in tries {
        let rest = [&rungs[..left_out], &rungs[left_out + 1..]].concat();
        let is_same = |(_, kept): &(f64, Vec<Rung>)| {
            kept.iter().zip(&rest).all(|(a, b)| std::ptr::eq(a.drawn, b.drawn))
        };
        if !fewer.iter().any(is_same) {
            fewer.push((merit, rest));
        }
        if fewer.len() == KEPT {
            break;
        }
    }
    fewer
}

/// The merit of some rungs, which are in order.
fn merit(rungs: &[Rung]) -> f64 {
    if rungs.len() < FEWEST_LINES {
        return f64::NEG_INFINITY;
    }
    LINE_MERIT * rungs.len() as f64 - spacing_error(rungs) - likeness_error(rungs)
}

/// How unevenly the rungs, which are in order, divide the ruler: 0 for equal cells.
fn spacing_error(rungs: &[Rung]) -> f64 {
    let (first, last) = (rungs[0].at, rungs[rungs.len() - 1].at);
    let short = SHORT_OVERHANG * (last - first) / (rungs.len() - 1) as f64;
    let outer =
        if rungs.len() == 3 && first.max(1.0 - last) < short { [short; 2] } else { [first, 1.0 - last] };
    let even = (outer[0] + last - first + outer[1]) / (rungs.len() + 1) as f64;
    // A cell of half the even width is as wrong as one of twice that.
    let width_error = |width: f64| {
        let share = (width / even).max(NARROWEST);
        share + 1.0 / share - 2.0
    };
    let inner: f64 = rungs.windows(2).map(|pair| width_error(pair[1].at - pair[0].at)).sum();
    inner + OUTER_WEIGHT * (width_error(outer[0]) + width_error(outer[1]))
}

/// How much the rungs differ in their ends and directions: 0 for copies of one line.
fn likeness_error(rungs: &[Rung]) -> f64 {
    let arms = rungs.iter().map(|rung| rung.arms).sum::<Vec2>() / rungs.len() as f64;
    let way = rungs.iter().map(|rung| rung.way).sum::<Vec2>() / rungs.len() as f64;
    let ends = rungs.iter().map(|rung| (rung.arms - arms).hypot2()).sum::<f64>() / (arms.x + arms.y).powi(2);
    let veer: f64 = rungs.iter().map(|rung| (rung.way - way).hypot2()).sum();
    END_WEIGHT * ends + VEER_WEIGHT * veer
}

//! Picking a board's lines from those around the latest one.

use kurbo::Line;

use super::drawn::DrawnLine;
use super::family::{MAX_SPLAY, MIN_MATCH};
use super::fit::{fit, most_ends_stick_out};
use super::frame;
use super::grid::{FEWEST_LINES, Grid, LINES_NEEDED};
use super::spacing::{self, Choice};
use crate::line;
use crate::reading::Reason;

/// How many lines are tried each way, latest first: a board's 14, its box and some strays.
/// So many both ways are too many.
const MAX_CANDIDATES: usize = 24;

/// How far a line may stop short of one that it crosses, as a share of its length. A box that stands clear of a
/// board's lines has up to 0.27.
const MAX_MISS: f64 = 0.35;

/// How far apart two lines that run one way may be, in their lengths. The outermost short lines on a
/// board of 3 by 15 have 4.33.
const MAX_DISTANCE: f64 = 5.5;

/// How far apart two lines must be to count as two of the smallest board's, in their lengths.
/// A board of 6 by 6 has 0.17.
const MIN_DISTANCE: f64 = 0.1;

/// The merit of a board with as many rows as columns, which most have. Higher, and a stray line makes one.
const SQUARE_MERIT: f64 = 0.2;

/// The merit of a board that has the latest line, which may have been drawn to replace another.
const LATEST_MERIT: f64 = 0.05;

/// The lines that could be of one board with the latest line, latest first. None is the side of a box.
pub(super) struct Neighbours<'a> {
    latest: &'a DrawnLine,
    /// Those that run beside it, itself included.
    beside: Vec<&'a DrawnLine>,
    /// Those that cross it, or nearly reach it.
    across: Vec<&'a DrawnLine>,
}

impl<'a> Neighbours<'a> {
    /// `None` if there are no lines.
    pub fn of_latest(lines: &'a [DrawnLine]) -> Option<Self> {
        let latest = lines.last()?;
        let all: Vec<Line> = lines.iter().map(|drawn| drawn.line).collect();
        let those = |relation: fn(Line, Line) -> bool| {
            let related = lines.iter().rev().filter(|other| relation(latest.line, other.line));
            related.filter(|other| !frame::is_side(other.line, &all)).take(MAX_CANDIDATES).collect()
        };
        Some(Self { latest, beside: those(runs_beside), across: those(crosses) })
    }

    /// The board of most merit and its lines, which need not include the latest; or why there is none.
    ///
    /// The latest line spans the board even if it is a side of its box, so the lines across it are chosen by
    /// how they divide it. The lines beside it are then chosen by how they divide those.
    pub fn best_board(&self) -> Result<(Grid, Vec<&'a DrawnLine>), Reason> {
        if self.beside.len().min(self.across.len()) == MAX_CANDIDATES {
            return Err(Reason::TooManyLines);
        }
        let mut best: Option<(f64, Grid, Vec<&DrawnLine>)> = None;
        let mut fault = None;
        for across in spacing::best_choices(self.latest.line, &self.across) {
            for beside in spacing::best_choices(across.family.middle(), &self.beside) {
                let merit = self.merit(&beside, &across);
                if best.as_ref().is_some_and(|&(most, ..)| most >= merit) {
                    continue;
                }
                match fit(&across.family, &beside.family) {
                    Ok(grid) if !most_ends_stick_out(&grid) => fault = fault.or(Some(Reason::LinesTooShort)),
                    Ok(grid) => best = Some((merit, grid, [&across.lines[..], &beside.lines].concat())),
                    Err(reason) => fault = fault.or(Some(reason)),
                }
            }
        }
        best.map(|(_, grid, lines)| (grid, lines)).ok_or_else(|| {
            // The lines so far of a large board may lie any way apart.
            let may_be_large = self.beside.len() + self.across.len() > LINES_NEEDED;
            if may_be_large || self.useful_lines() < LINES_NEEDED {
                Reason::TooFewLines
            } else {
                fault.unwrap_or(Reason::LinesNotPaired)
            }
        })
    }

    /// How many of the smallest board's four lines there are.
    pub fn useful_lines(&self) -> usize {
        let distinct = |lines: &[&DrawnLine]| {
            let is_apart = |other: &&DrawnLine| distance(lines[0].line, other.line) > MIN_DISTANCE;
            if lines.iter().any(is_apart) { FEWEST_LINES } else { lines.len().min(1) }
        };
        distinct(&self.beside) + distinct(&self.across)
    }

    fn merit(&self, beside: &Choice, across: &Choice) -> f64 {
        let is_square = beside.lines.len() == across.lines.len();
        let has_latest = beside.lines.iter().any(|&line| std::ptr::eq(line, self.latest));
        beside.merit
            + across.merit
            + f64::from(is_square) * SQUARE_MERIT
            + f64::from(has_latest) * LATEST_MERIT
    }
}

fn is_parallel(a: Line, b: Line) -> bool {
    line::is_within(MAX_SPLAY, a, b)
}

/// A much longer line is no match for `line`, but may be of a better board that leaves `line` out.
fn runs_beside(line: Line, other: Line) -> bool {
    let way = line.p1 - line.p0;
    // On a slanted board, each line starts further along than the last.
    let stagger = way.dot(other.midpoint() - line.midpoint()).abs() / way.hypot2();
    is_parallel(line, other)
        && other.length() >= MIN_MATCH * line.length()
        && distance(line, other) < MAX_DISTANCE
        && stagger < 0.5 + 2.0 * distance(line, other)
}

fn crosses(line: Line, other: Line) -> bool {
    let reaches = |line, other| (-MAX_MISS..1.0 + MAX_MISS).contains(&line::share_at(line, other));
    !is_parallel(line, other) && reaches(line, other) && reaches(other, line)
}

/// How far the middle of `other` is to one side of `line`, in that line's lengths.
fn distance(line: Line, other: Line) -> f64 {
    let way = line.p1 - line.p0;
    way.cross(other.midpoint() - line.p0).abs() / way.hypot2()
}

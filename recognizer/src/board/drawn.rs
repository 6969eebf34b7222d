//! The lines that some strokes draw, and the strokes that a board is made of.

use kurbo::{Line, Point};

use super::family::MAX_SPLAY;
use super::grid::Grid;
use crate::line::{self, MAX_VEER};
use crate::path::{greatest, least};
use crate::stroke::Stroke;

/// A line is taken to span at least this many cells, since more lines may be on their way across it.
const FEWEST_CELLS: usize = 4;

/// How far two strokes of one line may be off it, in cells. Neighbours have 0.5.
/// Higher, and a narrow pair is one line.
const SAME_LINE_OFFSET: f64 = 0.14;

/// The widest break between two pieces of one line, in cells, where a line beside it has no break.
/// Higher, and a name's underline that happens to lead toward a line is a piece of it.
const MAX_BREAK: f64 = 0.36;

/// The same where no line beside it goes past the break. Higher, and two boards in a row are one.
const MAX_SHARED_BREAK: f64 = 0.06;

/// A line, and the indices of the strokes that drew it.
pub(super) struct DrawnLine {
    pub line: Line,
    pub strokes: Vec<usize>,
}

impl DrawnLine {
    /// The distinct lines among `pieces`, each of which comes with its stroke's index. A line that was drawn
    /// again or continued takes the place of its latest piece.
    pub fn merge(pieces: &[(usize, Line)]) -> Vec<DrawnLine> {
        let all: Vec<Line> = pieces.iter().map(|&(_, line)| line).collect();
        let mut lines: Vec<DrawnLine> = Vec::new();
        for &(index, line) in pieces {
            let mut new = DrawnLine { line, strokes: vec![index] };
            lines.retain(|old| {
                let Some(line) = merged(old.line, new.line, &all) else { return true };
                new.line = line;
                new.strokes.extend(&old.strokes);
                false
            });
            lines.push(new);
        }
        lines
    }
}

/// The width of a cell on the finest board that `line` may be part of, to judge by those of `lines` that cross it.
pub(super) fn finest_cell(line: Line, lines: &[Line]) -> f64 {
    let reaches = |line, other| (0.0..=1.0).contains(&line::share_at(line, other));
    let crosses = |&&other: &&Line| {
        reaches(line, other) && reaches(other, line) && !line::is_within(MAX_SPLAY, line, other)
    };
    line.length() / (lines.iter().filter(crosses).count() + 1).max(FEWEST_CELLS) as f64
}

/// A board with all that belongs to it: the strokes of its own `lines`, and any other of the `considered`
/// strokes that amends it.
pub(super) fn with_members(
    mut grid: Grid,
    lines: &[&DrawnLine],
    strokes: &[&Stroke],
    considered: impl Iterator<Item = usize>,
) -> (Grid, Vec<usize>) {
    let mut members = Vec::new();
    for index in considered {
        if lines.iter().any(|drawn| drawn.strokes.contains(&index)) {
            members.push(index);
        } else if let Some(amended) = grid.amended_by(strokes[index]) {
            grid = amended;
            members.push(index);
        }
    }
    (grid, members)
}

/// The one line that `a` and `b` both lie along, if they do. `all` are the lines around them.
fn merged(a: Line, b: Line, all: &[Line]) -> Option<Line> {
    if !line::is_within(MAX_VEER, a, b) {
        return None;
    }
    let b = line::pointing(b, a.p1 - a.p0);
    let (long_a, long_b) = (a.length(), b.length());
    let centre = a.midpoint().lerp(b.midpoint(), long_b / (long_a + long_b));
    let spans = [a.p1 - a.p0, b.p1 - b.p0, b.p1 - a.p0, a.p1 - b.p0];
    let way = spans.into_iter().max_by(|u, v| u.hypot2().total_cmp(&v.hypot2()))?.normalize();
    let ends = [a.p0, a.p1, b.p0, b.p1].map(|end| end - centre);
    let along = ends.map(|end| way.dot(end));
    let whole = Line::new(centre + way * least(along), centre + way * greatest(along));
    let (offset, gap) = (greatest(ends.map(|end| way.cross(end).abs())), whole.length() - long_a - long_b);
    let fits = |cell: f64, max_break: f64| offset < SAME_LINE_OFFSET * cell && gap < max_break * cell;
    // The widest cell is quick to find, and rules out most pairs.
    if !fits(whole.length() / FEWEST_CELLS as f64, MAX_BREAK) {
        return None;
    }
    let middle = if along[0] < along[2] { a.p1.midpoint(b.p0) } else { b.p1.midpoint(a.p0) };
    let is_bridged = all.iter().any(|&other| goes_past(other, whole, middle));
    fits(finest_cell(whole, all), if is_bridged { MAX_BREAK } else { MAX_SHARED_BREAK }).then_some(whole)
}

/// Whether `other` runs beside `line`, and well past a `point` of it both ways.
fn goes_past(other: Line, line: Line, point: Point) -> bool {
    let way = (line.p1 - line.p0) / (line.p1 - line.p0).hypot2();
    let other = line::pointing(other, way);
    let reach = least([way.dot(point - other.p0), way.dot(other.p1 - point)]);
    line::is_within(MAX_SPLAY, line, other)
        && reach > MAX_BREAK / FEWEST_CELLS as f64
        && way.cross(other.midpoint() - point).abs() < 1.0
}

//! The lines that some strokes draw, and the strokes that a board is made of.

use kurbo::Line;

use super::amend::MAX_VEER;
use super::grid::Grid;
use crate::line;
use crate::path::{greatest, least};
use crate::stroke::Stroke;

/// How far two strokes of one line may be off it, as a share of its length.
/// Neighbours have 0.17 on a board of 9 cells, and 0.08 on one of 36. Higher, and a narrow pair is one line.
const SAME_LINE_OFFSET: f64 = 0.035;

/// The widest break between two pieces of one line, as a share of its length.
/// Higher, and a name's underline that happens to lead toward a line is a piece of it.
const MAX_BREAK: f64 = 0.09;

/// A line, and the indices of the strokes that drew it.
pub(super) struct DrawnLine {
    pub line: Line,
    pub strokes: Vec<usize>,
}

impl DrawnLine {
    /// The distinct lines among `pieces`, each of which comes with its stroke's index. A line that was drawn
    /// again or continued takes the place of its latest piece.
    pub fn merge(pieces: impl Iterator<Item = (usize, Line)>) -> Vec<DrawnLine> {
        let mut lines: Vec<DrawnLine> = Vec::new();
        for (index, line) in pieces {
            let mut new = DrawnLine { line, strokes: vec![index] };
            lines.retain(|old| {
                let Some(line) = merged(old.line, new.line) else { return true };
                new.line = line;
                new.strokes.extend(&old.strokes);
                false
            });
            lines.push(new);
        }
        lines
    }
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

/// A quick test that passes all the lines that merge, and few others.
///
/// Those lie in one narrow strip, and a triangle of their ends covers at most half of it.
fn may_share_a_strip(a: Line, b: Line) -> bool {
    let (way_a, way_b) = (a.p1 - a.p0, b.p1 - b.p0);
    let longest_squared = 2.0 * (way_a.hypot2() + way_b.hypot2()) / (1.0 - MAX_BREAK).powi(2);
    let most_area = 2.0 * SAME_LINE_OFFSET * longest_squared;
    [b.p0, b.p1].iter().all(|&end| way_a.cross(end - a.p0).abs() <= most_area)
}

/// The one line that `a` and `b` both lie along, if they do.
fn merged(a: Line, b: Line) -> Option<Line> {
    if !may_share_a_strip(a, b) || !line::is_within(MAX_VEER, a, b) {
        return None;
    }
    let b = line::pointing(b, a.p1 - a.p0);
    let (long_a, long_b) = (a.length(), b.length());
    let centre = a.midpoint().lerp(b.midpoint(), long_b / (long_a + long_b));
    let spans = [a.p1 - a.p0, b.p1 - b.p0, b.p1 - a.p0, a.p1 - b.p0];
    let way = spans.into_iter().max_by(|u, v| u.hypot2().total_cmp(&v.hypot2()))?.normalize();
    let ends = [a.p0, a.p1, b.p0, b.p1].map(|end| end - centre);
    let along = ends.map(|end| way.dot(end));
    let length = greatest(along) - least(along);
    let offset = greatest(ends.map(|end| way.cross(end).abs()));
    (offset < SAME_LINE_OFFSET * length && length - long_a - long_b < MAX_BREAK * length)
        .then(|| Line::new(centre + way * least(along), centre + way * greatest(along)))
}

//! Picking a board's four lines from the strokes so far.

use kurbo::Line;

use super::grid::{self, Pair};
use super::{Board, frame};
use crate::path::{greatest, least};
use crate::{Reading, Reason, Stroke, line};

/// How many of the latest strokes are considered. A boxed board with each inner line doubled has 12.
const MAX_STROKES: usize = 13;

/// How far two strokes of one line may be off it, as a share of its length.
/// An even board's neighbours have 0.17. Higher, and a narrow pair is one line.
const SAME_LINE_OFFSET: f64 = 0.035;

/// The widest break between two pieces of one line, as a share of its length.
const SAME_LINE_BREAK: f64 = 0.15;

/// Reads the last of `strokes` as the line that completes a board.
///
/// Call it after each stroke, with the earlier ones that were not refused; only the latest 13 are considered.
/// The lines may come in any order, direction and angle. A whole board's strokes include lines drawn twice
/// or in pieces, and a box around it, but no strays. A stroke that is neither a line nor part of a box is
/// refused, and so is an empty slice.
pub fn read_board(strokes: &[&Stroke]) -> Reading<Board> {
    let Some(last) = strokes.last().filter(|last| last.length > 0.0) else {
        return Reading::Refused(Reason::OnlyADot);
    };
    if last.as_line().is_none() {
        return if frame::is_box(last) {
            Reading::Partial(Reason::TooFewLines)
        } else {
            Reading::Refused(Reason::LineNotStraight)
        };
    }
    let considered = strokes.len().saturating_sub(MAX_STROKES)..strokes.len();
    let mut lines: Vec<DrawnLine> = Vec::new();
    for index in considered.clone() {
        if let Some(line) = strokes[index].as_line() {
            add(&mut lines, DrawnLine { line, strokes: vec![index] });
        }
    }
    let (sides, inner): (Vec<&DrawnLine>, Vec<&DrawnLine>) =
        lines.iter().partition(|drawn| frame::is_side(drawn.line, lines.iter().map(|other| other.line)));
    if sides.last().is_some_and(|side| side.strokes.contains(&(strokes.len() - 1))) {
        return Reading::Partial(Reason::TooFewLines);
    }
    let Some((mut board, chosen)) = most_even_board(&inner) else { return Reading::Partial(fault(&inner)) };
    let mut members = Vec::new();
    for index in considered {
        if chosen.iter().any(|drawn| drawn.strokes.contains(&index)) {
            members.push(index);
        } else if let Some(amended) = board.amended_by(strokes[index]) {
            board = amended;
            members.push(index);
        }
    }
    Reading::Whole { shape: board, strokes: members }
}

/// A line, and the indices of the strokes that drew it.
struct DrawnLine {
    line: Line,
    strokes: Vec<usize>,
}

/// Puts `new` last in `lines`, merged with those that it repeats or continues.
fn add(lines: &mut Vec<DrawnLine>, mut new: DrawnLine) {
    lines.retain(|old| {
        let Some(line) = merged(old.line, new.line) else { return true };
        new.line = line;
        new.strokes.extend(&old.strokes);
        false
    });
    lines.push(new);
}

/// The one line that `a` and `b` both lie along, if they do.
fn merged(a: Line, b: Line) -> Option<Line> {
    let b = line::pointing(b, a.p1 - a.p0);
    let (long_a, long_b) = (a.length(), b.length());
    let centre = a.midpoint().lerp(b.midpoint(), long_b / (long_a + long_b));
    let spans = [a.p1 - a.p0, b.p1 - b.p0, b.p1 - a.p0, a.p1 - b.p0];
    let way = spans.into_iter().max_by(|u, v| u.hypot2().total_cmp(&v.hypot2()))?.normalize();
    let ends = [a.p0, a.p1, b.p0, b.p1].map(|end| end - centre);
    let along = ends.map(|end| way.dot(end));
    let length = greatest(along) - least(along);
    let offset = greatest(ends.map(|end| way.cross(end).abs()));
    (offset < SAME_LINE_OFFSET * length && length - long_a - long_b < SAME_LINE_BREAK * length)
        .then(|| Line::new(centre + way * least(along), centre + way * greatest(along)))
}

/// The best board that the last of `lines` makes with any three others, and those four.
fn most_even_board<'a>(lines: &[&'a DrawnLine]) -> Option<(Board, [&'a DrawnLine; 4])> {
    let (&last, earlier) = lines.split_last()?;
    let pair = |a: &'a DrawnLine, b: &'a DrawnLine| Some((Pair::new(a.line, b.line)?, a, b));
    let with_last: Vec<_> = earlier.iter().filter_map(|other| pair(last, other)).collect();
    let without = (0..earlier.len()).flat_map(|i| (0..i).filter_map(move |j| pair(earlier[i], earlier[j])));
    // Two pairs that share a line are too nearly parallel to make a board.
    let boards = without.flat_map(|(first, a, b)| {
        with_last
            .iter()
            .filter_map(move |&(second, c, d)| Some((grid::fit(&first, &second).ok()?, [a, b, c, d])))
    });
    boards.min_by(|((_, a), _), ((_, b), _)| a.total_cmp(b)).map(|((board, _), four)| (board, four))
}

/// Why the latest four of `lines` are not a board.
fn fault(lines: &[&DrawnLine]) -> Reason {
    let Some([a, b, c, d]) = lines.last_chunk().map(|four| four.map(|drawn| drawn.line)) else {
        return Reason::TooFewLines;
    };
    let pairings = [[a, b, c, d], [a, c, b, d], [a, d, b, c]];
    let fault = |[a, b, c, d]: [Line; 4]| grid::fit(&Pair::new(a, b)?, &Pair::new(c, d)?).err();
    pairings.into_iter().find_map(fault).unwrap_or(Reason::LinesNotPaired)
}

//! The board of nine cells, for programs that want no other: a [`Grid`] whose size is known.

use kurbo::{Line, Point};

use super::drawn::{self, DrawnLine, Joint};
use super::family::Family;
use super::fit::fit;
use super::{Grid, frame};
use crate::{Reading, Reason, Stroke};

/// How many of the latest strokes are considered. A boxed board with each inner line doubled has 12.
const MAX_STROKES: usize = 13;

/// With so few strokes considered, any in one strip are taken to be one line.
const JOINT: Joint = Joint { max_veer: None, max_break: 0.15 };

/// How far apart two lines' ends may be at a corner of a box, as a share of the shorter line.
/// A box has 0, and a board's nearest ends 0.47. Higher, and a board with short lines is a box.
const MAX_CORNER_GAP: f64 = 0.13;

/// Four lines that make nine cells, numbered 0 to 8 row by row as seen on screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Board(Grid);

impl From<Board> for Grid {
    /// The same cells, exactly.
    fn from(board: Board) -> Grid {
        board.0
    }
}

impl Board {
    /// A board from its whole geometry, as given by [`corners`](Self::corners) and [`ends`](Self::ends).
    ///
    /// `None` if a point is not finite, or the corners are not those of a convex cell in clockwise order.
    pub fn new(corners: [Point; 4], ends: [Point; 8]) -> Option<Board> {
        let [top_left, top_right, bottom_right, bottom_left] = corners;
        Grid::new(3, 3, vec![top_left, top_right, bottom_left, bottom_right], ends.to_vec()).map(Board)
    }

    /// Where the lines cross: the middle cell's top left, top right, bottom right and bottom left.
    pub fn corners(&self) -> [Point; 4] {
        [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(level, upright)| self.0.crossing(level, upright))
    }

    /// The lines' ends, clockwise from the top end of the left upright line.
    pub fn ends(&self) -> [Point; 8] {
        std::array::from_fn(|index| self.0.ends()[index])
    }

    /// The cell that holds `point`; `None` in the margin, or if the point is not finite.
    ///
    /// An outer cell reaches half a cell past the ends of its lines, and is at least as wide as the middle
    /// one. A point exactly on a line belongs to the middle row or column.
    pub fn cell_at(&self, point: Point) -> Option<usize> {
        self.0.cell_at(point)
    }

    /// A cell as drawn, clockwise from its top left. An outer cell has a usable size even if its lines are
    /// short. A number above 8 is taken as 8.
    pub fn cell_outline(&self, cell: usize) -> [Point; 4] {
        self.0.cell_outline(cell)
    }

    /// A typical cell's width: the mean length of the middle cell's sides.
    pub fn cell_size(&self) -> f64 {
        self.0.cell_size()
    }

    /// The board with `stroke` added, if that stroke belongs to it: a line drawn again or lengthened, or a
    /// box around the board, whole or in part. `None` for anything else, such as a mark or part of one.
    ///
    /// The corners never move. Only a longer line moves an end.
    pub fn amended_by(&self, stroke: &Stroke) -> Option<Board> {
        self.0.amended_by(stroke).map(Board)
    }
}

/// Reads the last of `strokes` as the line that completes a board.
///
/// Call it after each stroke, with the earlier ones that were not refused; only the latest 13 are considered.
/// The lines may come in any order, direction and angle. A whole board's strokes include lines drawn twice
/// or in pieces, and a box around it, but no strays. A stroke that is neither a line nor part of a box is
/// refused, and so is an empty slice.
///
/// [`read_grid`](crate::read_grid) also reads larger boards, and two lines drawn in one stroke.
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
    let pieces = considered.clone().filter_map(|index| Some((index, strokes[index].as_line()?)));
    let lines = DrawnLine::merge(pieces, JOINT);
    let (sides, inner): (Vec<&DrawnLine>, Vec<&DrawnLine>) =
        lines.iter().partition(|drawn| drawn.is_side_among(&lines, MAX_CORNER_GAP));
    if sides.last().is_some_and(|side| side.strokes.contains(&(strokes.len() - 1))) {
        return Reading::Partial(Reason::TooFewLines);
    }
    let Some((grid, chosen)) = most_even_four(&inner) else { return Reading::Partial(fault(&inner)) };
    let (grid, members) = drawn::with_members(grid, &chosen, strokes, considered);
    Reading::Whole { shape: Board(grid), strokes: members }
}

/// The board nearest to nine equal squares that the last of `lines` makes with three others, and those four.
fn most_even_four<'a>(lines: &[&'a DrawnLine]) -> Option<(Grid, [&'a DrawnLine; 4])> {
    let (&last, earlier) = lines.split_last()?;
    let pair = |a: &'a DrawnLine, b: &'a DrawnLine| Some((Family::new(&[a.line, b.line])?, a, b));
    let with_last: Vec<_> = earlier.iter().filter_map(|other| pair(last, other)).collect();
    let without = (0..earlier.len()).flat_map(|i| (0..i).filter_map(move |j| pair(earlier[i], earlier[j])));
    // Two pairs that share a line are too nearly parallel to make a board.
    let boards = without.flat_map(|(first, a, b)| {
        with_last.iter().filter_map(move |&(second, c, d)| {
            let grid = fit(&first, &second).ok()?;
            let unevenness =
                grid.overhang_error() + first.splay.max(second.splay) + (1.0 - grid.proportion());
            Some((unevenness, grid, [a, b, c, d]))
        })
    });
    boards.min_by(|(a, ..), (b, ..)| a.total_cmp(b)).map(|(_, grid, four)| (grid, four))
}

/// Why the latest four of `lines` are not a board.
fn fault(lines: &[&DrawnLine]) -> Reason {
    let Some([a, b, c, d]) = lines.last_chunk().map(|four| four.map(|drawn| drawn.line)) else {
        return Reason::TooFewLines;
    };
    let pairings = [[a, b, c, d], [a, c, b, d], [a, d, b, c]];
    let fault = |[a, b, c, d]: [Line; 4]| fit(&Family::new(&[a, b])?, &Family::new(&[c, d])?).err();
    pairings.into_iter().find_map(fault).unwrap_or(Reason::LinesNotPaired)
}

//! The board: its geometry, and which cell a point is in.

mod amend;
mod frame;
mod grid;
mod read;

use kurbo::{Line, Point, Vec2};

use crate::path::{self, clockwise};
pub use read::read_board;

/// How far an outer cell reaches past the ends of its lines, in cells.
const REACH_PAST_ENDS: f64 = 0.5;

/// The least depth of an outer cell, in cells, so that a mark fits however short the lines are.
const MIN_OUTER_DEPTH: f64 = 0.7;

/// Where two lines converge, an outline stops when it has narrowed to this share of the middle cell.
const MIN_OUTLINE_WIDTH: f64 = 0.4;

// The middle cell's sides run clockwise, and side `s` runs from corner `s` to the next.
const TOP: usize = 0;
const RIGHT: usize = 1;
const BOTTOM: usize = 2;
const LEFT: usize = 3;
const SIDES: [usize; 4] = [TOP, RIGHT, BOTTOM, LEFT];

/// Four lines that make nine cells, numbered 0 to 8 row by row as seen on screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    corners: [Point; 4],
    /// Ends `2s` and `2s + 1` are those of the two lines that stick out through side `s`.
    ends: [Point; 8],
}

impl Board {
    /// A board from its whole geometry, as given by [`corners`](Self::corners) and [`ends`](Self::ends).
    ///
    /// `None` if a point is not finite, or the corners are not those of a convex cell in clockwise order.
    pub fn new(corners: [Point; 4], ends: [Point; 8]) -> Option<Board> {
        let board = Board { corners, ends };
        let turn = |at| clockwise(board.corner(at), board.corner(at + 1), board.corner(at + 2));
        let is_convex = (0..4).map(turn).all(|turn| turn > 0.0 && turn.is_normal());
        (is_convex && ends.iter().all(|end| end.is_finite())).then_some(board)
    }

    /// Where the lines cross: the middle cell's top left, top right, bottom right and bottom left.
    pub fn corners(&self) -> [Point; 4] {
        self.corners
    }

    /// The lines' ends, clockwise from the top end of the left upright line.
    pub fn ends(&self) -> [Point; 8] {
        self.ends
    }

    /// The cell that holds `point`; `None` in the margin, or if the point is not finite.
    ///
    /// An outer cell reaches half a cell past the ends of its lines, and is at least as wide as the middle
    /// one. A point exactly on a line belongs to the middle row or column.
    pub fn cell_at(&self, point: Point) -> Option<usize> {
        let beyond = SIDES.map(|side| self.beyond(side, point));
        let band = |before: usize, after: usize| match (beyond[before] > 0.0, beyond[after] > 0.0) {
            (true, _) => 0,
            (false, false) => 1,
            (false, true) => 2,
        };
        let is_on_board = point.is_finite() && (0..4).all(|side| beyond[side] <= self.reach(side));
        is_on_board.then(|| 3 * band(TOP, BOTTOM) + band(LEFT, RIGHT))
    }

    /// A cell as drawn, clockwise from its top left. An outer cell has a usable size even if its lines are
    /// short. A number above 8 is taken as 8.
    pub fn cell_outline(&self, cell: usize) -> [Point; 4] {
        let [a, b, c, d] = self.corners;
        let [[up_a, up_b], [right_b, right_c], [down_c, down_d], [left_d, left_a]] =
            SIDES.map(|side| self.outline_edges(side));
        let mesh = [
            [a + up_a + left_a, a + up_a, b + up_b, b + up_b + right_b],
            [a + left_a, a, b, b + right_b],
            [d + left_d, d, c, c + right_c],
            [d + down_d + left_d, d + down_d, c + down_c, c + down_c + right_c],
        ];
        let (row, column) = (cell.min(8) / 3, cell.min(8) % 3);
        [mesh[row][column], mesh[row][column + 1], mesh[row + 1][column + 1], mesh[row + 1][column]]
    }

    /// A typical cell's width: the mean length of the middle cell's sides.
    pub fn cell_size(&self) -> f64 {
        (0..4).map(|side| self.side(side).length()).sum::<f64>() / 4.0
    }

    fn corner(&self, index: usize) -> Point {
        self.corners[index % 4]
    }

    fn side(&self, side: usize) -> Line {
        Line::new(self.corner(side), self.corner(side + 1))
    }

    /// How far `point` is outside a side's line; negative on the middle cell's side of it.
    ///
    /// This is the CCW test: the side and the point turn counter-clockwise just when the point is outside.
    fn beyond(&self, side: usize, point: Point) -> f64 {
        let segment = self.side(side);
        -clockwise(segment.p0, segment.p1, point) / segment.length()
    }

    /// The middle cell's extent from a side to the opposite one.
    fn depth(&self, side: usize) -> f64 {
        -self.beyond(side, self.side(side + 2).midpoint())
    }

    /// How far each of two lines sticks out through a side; negative if it stops short.
    fn overhangs(&self, side: usize) -> [f64; 2] {
        [0, 1].map(|which| self.beyond(side, self.ends[2 * side + which]))
    }

    /// How deep the outer cells on a side were drawn.
    fn outer_depth(&self, side: usize) -> f64 {
        let [a, b] = self.overhangs(side);
        f64::max((a + b) / 2.0, MIN_OUTER_DEPTH * self.depth(side))
    }

    /// How far beyond a side the margin begins.
    fn reach(&self, side: usize) -> f64 {
        let depth = self.depth(side);
        depth.max(path::greatest(self.overhangs(side)) + REACH_PAST_ENDS * depth)
    }

    /// The two edges of the outer cell on a side, which lead outward from that side's corners.
    fn outline_edges(&self, side: usize) -> [Vec2; 2] {
        let Line { p0, p1 } = self.side(side);
        let edges = [(p0, self.corner(side + 3)), (p1, self.corner(side + 2))];
        let [first, second] = edges.map(|(corner, behind)| (corner - behind) / -self.beyond(side, behind));
        let narrowing = (first - second).dot(p1 - p0) / p0.distance_squared(p1);
        let room = if narrowing > 0.0 { (1.0 - MIN_OUTLINE_WIDTH) / narrowing } else { f64::INFINITY };
        let depth = self.outer_depth(side).min(room);
        [first * depth, second * depth]
    }
}

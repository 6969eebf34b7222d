//! Where a board's cells lie on the page: a grid, or a grid of grids. It knows nothing of marks or turns.

mod ready;
#[cfg(test)]
mod tests;

use ink_recognizer::Grid;
use kurbo::{Line, Point, Rect, Vec2};

use crate::game::ultimate::{cell_of, small_board_of};
use crate::game::{Cell, Rules, Size};
use crate::ink::{as_stored, bounds_of};

/// The share of its big cell that a small board takes up, where nobody has drawn it.
const SMALL_SHARE: f64 = 0.8;

/// A board's geometry, rounded as a recording stores it, so that a replay finds the very same cells.
/// They are numbered from 0, row by row across the whole board as seen on screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    grid: Grid,
    /// One for each cell of a 3 by 3, or none.
    small: Vec<SmallBoard>,
    size: Size,
    /// No cell reaches outside it, which is quick to tell on a sheet of many boards.
    surroundings: Rect,
}

/// A 3 by 3 in one cell of another.
#[derive(Clone, Debug, PartialEq)]
pub struct SmallBoard {
    pub grid: Grid,
    /// False while it only shows faintly.
    pub is_drawn: bool,
}

impl Board {
    /// The plain board with these [crossings](Grid::crossings) and [ends](Grid::ends), if they make one.
    pub fn new(rows: usize, columns: usize, crossings: &[Point], ends: &[Point]) -> Option<Self> {
        let rounded = |points: &[Point]| points.iter().copied().map(as_stored).collect();
        let grid = Grid::new(rows, columns, rounded(crossings), rounded(ends))?;
        let bounds = bounds_of(grid.ends().iter().copied())?;
        let surroundings = bounds.inset(bounds.size().max_side());
        Some(Self { grid, small: Vec::new(), size: Size::new(rows, columns)?, surroundings })
    }

    /// The plain board that the recognizer read. `None` if it is so small that rounding spoils it.
    pub fn of(grid: &Grid) -> Option<Self> {
        Self::new(grid.rows(), grid.columns(), grid.crossings(), grid.ends())
    }

    /// With a small board in every cell, of which those that it doesn't have yet are faint. `None` unless
    /// its grid is 3 by 3.
    pub fn nested(mut self) -> Option<Self> {
        for cell in self.small.len()..9 {
            let grid = Self::within(self.grid.cell_outline(cell), SMALL_SHARE, Size::default())?.grid;
            self.small.push(SmallBoard { grid, is_drawn: false });
        }
        ((self.grid.rows(), self.grid.columns()) == (3, 3)).then_some(Self { size: Size::ULTIMATE, ..self })
    }

    /// [Nested](Self::nested), with this small board drawn in one of its cells. `None` unless both are plain 3 by 3's.
    pub fn with_small(self, place: usize, small: Self) -> Option<Self> {
        let mut nested = self.nested().filter(|_| small.size == Size::default())?;
        *nested.small.get_mut(place)? = SmallBoard { grid: small.grid, is_drawn: true };
        Some(nested)
    }

    /// The outer grid, which is all that there is of a plain board.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn small_boards(&self) -> &[SmallBoard] {
        &self.small
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether its cells lie as these rules need, if its size does: a grid of grids is for Ultimate alone.
    pub fn suits(&self, rules: Rules) -> bool {
        self.small.is_empty() || rules == Rules::Ultimate
    }

    /// The cell that holds a point. An outer cell reaches a little past the ends of its lines, and between
    /// small boards the nearest cell does.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let outer = self.surroundings.contains(point).then(|| self.grid.cell_at(point))??;
        let Some(small) = self.small.get(outer) else { return Some(outer) };
        let distance = |within: &Cell| self.cell_centre(cell_of(outer, *within)).distance(point);
        let nearest = || (0..9).min_by(|one, other| distance(one).total_cmp(&distance(other)));
        Some(cell_of(outer, small.grid.cell_at(point).or_else(nearest)?))
    }

    /// How far a point is beyond the ends of the lines, in cells. Between them it is 0 or less.
    pub fn cells_past_ends(&self, point: Point) -> f64 {
        let outer = self.grid.cells_past_ends(point) * self.grid.cell_size() / self.cell_size();
        self.small.iter().map(|small| small.grid.cells_past_ends(point)).fold(outer, f64::min)
    }

    /// A cell's corners, clockwise from its top left.
    pub fn cell_outline(&self, cell: Cell) -> [Point; 4] {
        let (place, within) = small_board_of(cell);
        self.small.get(place).map_or_else(|| self.grid.cell_outline(cell), |it| it.grid.cell_outline(within))
    }

    /// The corners of one of the nine small boards of a board that is 9 by 9, nested or plain.
    pub fn small_board_outline(&self, place: usize) -> [Point; 4] {
        let corners = [0, 2, 8, 6].map(|within| self.cell_outline(cell_of(place, within)));
        std::array::from_fn(|corner| corners[corner][corner])
    }

    pub fn cell_centre(&self, cell: Cell) -> Point {
        centre_of(self.cell_outline(cell))
    }

    /// A typical cell's width.
    pub fn cell_size(&self) -> f64 {
        let small: f64 = self.small.iter().map(|small| small.grid.cell_size()).sum();
        if self.small.is_empty() { self.grid.cell_size() } else { small / self.small.len() as f64 }
    }

    /// The lines of the small boards that are drawn, or else of those that are faint.
    pub fn small_lines(&self, are_drawn: bool) -> Vec<Line> {
        self.small.iter().filter(|small| small.is_drawn == are_drawn).flat_map(|it| it.grid.lines()).collect()
    }

    /// The rectangle around its lines.
    pub fn bounds(&self) -> Rect {
        let grids = self.small.iter().map(|small| &small.grid).chain([&self.grid]);
        bounds_of(grids.flat_map(Grid::ends).copied()).unwrap_or_default()
    }

    /// A plain board of even cells between four corners, clockwise from the top left, that takes up a
    /// share of the way across them.
    fn within(
        [top_left, top_right, bottom_right, bottom_left]: [Point; 4],
        share: f64,
        size: Size,
    ) -> Option<Self> {
        let (rows, columns) = (size.rows(), size.columns());
        let along = |index: usize, count: usize| 0.5 + share * (index as f64 / count as f64 - 0.5);
        let point = |(row, column)| {
            let across = along(column, columns);
            top_left.lerp(top_right, across).lerp(bottom_left.lerp(bottom_right, across), along(row, rows))
        };
        let crossings = (1..rows).flat_map(|row| (1..columns).map(move |column| (row, column)));
        let top = (1..columns).map(|column| (0, column));
        let right = (1..rows).map(|row| (row, columns));
        let bottom = (1..columns).rev().map(|column| (rows, column));
        let left = (1..rows).rev().map(|row| (row, 0));
        let ends: Vec<Point> = top.chain(right).chain(bottom).chain(left).map(point).collect();
        Self::new(rows, columns, &Vec::from_iter(crossings.map(point)), &ends)
    }
}

/// The middle of a cell or a small board.
pub fn centre_of(outline: [Point; 4]) -> Point {
    (outline.into_iter().map(Point::to_vec2).sum::<Vec2>() / 4.0).to_point()
}

//! How near a grid's cells are to equal squares.

use super::edge::SIDES;
use super::grid::Grid;
use crate::path::{greatest, least};

impl Grid {
    /// How far the cells are from equal: 0 if they all are, and about 1 where some are twice the others.
    pub fn unevenness(&self) -> f64 {
        let lengths = SIDES.into_iter().flat_map(|side| {
            let crossing = move |along| self.crossing_from(side, 0, along);
            (1..self.lines_through(side)).map(move |along| crossing(along - 1).distance(crossing(along)))
        });
        self.overhang_error() + (1.0 - least(lengths.clone()) / greatest(lengths))
    }

    /// How far the lines' overhangs are from one cell, on average.
    fn overhang_error(&self) -> f64 {
        let overhangs = SIDES.into_iter().flat_map(|side| self.overhangs_in_cells(side));
        overhangs.map(|overhang| (overhang - 1.0).abs()).sum::<f64>() / self.ends.len() as f64
    }

    /// The mean length of the inner cells along each outermost line: the least of the four over the greatest.
    pub(super) fn proportion(&self) -> f64 {
        let lengths =
            SIDES.map(|side| self.edge(side).segment.length() / (self.lines_through(side) - 1) as f64);
        least(lengths) / greatest(lengths)
    }
}

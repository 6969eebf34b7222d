//! Tests of the public API. All the ink is synthetic.

mod amendments;
mod boards;
mod cells;
mod grid_cells;
mod grids;
mod hand;
mod limits;
mod marks;
mod moves;
mod properties;
mod refusals;
mod strokes;

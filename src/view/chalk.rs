//! What the coach draws: a star on a good cell, a ring round a mistake, and what came of that.

use std::f64::consts::TAU;

use kurbo::{Arc, Line, Rect};

use super::cues::{draw_ghost, highlight};
use super::doodles;
use super::shape::Painter;
use crate::board::Board;
use crate::ui::{Align, Chalk};

/// How many dashes the ring has, so that it isn't taken for an O.
const DASHES: u32 = 10;

/// The patches that lie beneath the ink, in page units.
pub fn draw_under(painter: &mut Painter, board: &Board, chalk: &Chalk) {
    let (palette, side) = (painter.palette, board.cell_size());
    painter.fill(&highlight(board, chalk.starred), palette.faded(palette.accepted, 0.3));
    if let Some(&(threatener, _)) = chalk.faint.last() {
        for [from, to] in chalk.threats.iter().map(|ends| ends.map(|cell| board.cell_centre(cell))) {
            let colour = palette.faded(palette.ink_of(threatener), 0.18);
            painter.line(&Line::new(from, to), (0.2 * side).max(26.0), colour);
        }
    }
}

/// The rest. Sizes follow the cells, but stay large enough to find among small ones.
pub fn draw_over(painter: &mut Painter, board: &Board, chalk: &Chalk) {
    let (palette, side) = (painter.palette, board.cell_size());
    let width = (0.03 * side).max(6.0);
    for (number, &(mark, cell)) in (1..).zip(&chalk.faint) {
        draw_ghost(painter, board, cell, mark, 0.45);
        if chalk.faint.len() > 1 {
            let within = Rect::from_center_size(board.cell_centre(cell), (side, side));
            painter.write(&format!("{number}"), within, (0.6 * side).min(70.0), Align::Centre, palette.text);
        }
    }
    if let Some(cell) = chalk.ringed {
        let (radius, turn) = (0.45 * side + 2.0 * width, TAU / f64::from(DASHES));
        for start in (0..DASHES).map(|dash| turn * f64::from(dash)) {
            let dash = Arc::new(board.cell_centre(cell), (radius, radius), start, 0.65 * turn, 0.0);
            painter.line(&dash, width, palette.text);
        }
    }
    let corner = board.cell_outline(chalk.starred)[1].lerp(board.cell_centre(chalk.starred), 0.25);
    let star = doodles::star(corner, (0.13 * side).max(20.0));
    painter.line(&highlight(board, chalk.starred), 0.7 * width, palette.accepted);
    painter.fill(&star, palette.accent);
}

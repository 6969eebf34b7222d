//! What the paper says without words: the faint board, an accepted one, a refusal, a cell that is
//! pointed at. All of it lies beneath the ink.

use std::f64::consts::TAU;

use ink_recognizer::Grid;
use kurbo::{Affine, BezPath, Line, Point};
use rand::prelude::*;

use super::doodles;
use super::palette::Colour;
use super::scene::{Clock, Scene};
use super::shape::Painter;
use crate::game::{Cell, Mark, Outcome};
use crate::ink::layout::cell_centre;
use crate::ink::{Ink, Ms, hand};
use crate::sheet::{Board, REFUSED_INK_LASTS, Refusal, Refused};
use crate::ui::Look;

/// How long the cells of a board light up once it is accepted, or grows.
const ACCEPTED_GLOW: Ms = 700;

/// How long a refusal pulses, and how many times.
const PULSING: Ms = 1500;
const PULSES: f64 = 2.0;

/// How much of a cell its highlight covers, side to side.
const HIGHLIGHT: f64 = 0.86;

/// Whether nothing has been drawn yet, so that the paper shows how to begin.
pub fn is_welcoming(scene: &Scene<'_>) -> bool {
    let is_untouched =
        scene.wet.is_none() && scene.sketches.is_empty() && scene.sheet.pending().unread.is_empty();
    is_untouched && scene.sheet.shows_faint_board() && scene.sheet.ink().next().is_none()
}

/// Draws in page units.
pub fn draw(painter: &mut Painter, scene: &Scene<'_>, clock: &Clock) {
    let (sheet, grid) = (scene.sheet, &*scene.layout.grid);
    let refused = sheet.pending().showing(clock.now);
    if sheet.shows_faint_board() {
        let strength = refused.map_or(0.0, |refused| pulse(clock, refused));
        let colour = painter.palette.faint_board.mixed(painter.palette.ink, 0.4 * strength);
        grid.lines().iter().for_each(|line| painter.line(line, 6.0, colour));
    }
    if is_welcoming(scene) {
        draw_welcome(painter, grid);
    }
    if let Some(board) = sheet.board() {
        draw_on_board(painter, scene, board, clock);
    }
    for widget in &scene.layout.widgets {
        let Look::Cell { cell, ghost } = widget.look else { continue };
        if let Some(mark) = ghost.filter(|_| widget.state.is_hovered || widget.state.is_focused) {
            draw_ghost(painter, grid, cell, mark);
        }
        if widget.state.is_focused {
            let width = 3.0 * scene.layout.unit / scene.layout.page_to_window.as_coeffs()[0];
            painter.line(&highlight(grid, cell), width, painter.palette.accent);
        }
    }
}

/// A pencil, part way down the first line.
fn draw_welcome(painter: &mut Painter, grid: &Grid) {
    let Some(&Line { p0, p1 }) = grid.lines().first() else { return };
    let (top, bottom) = if p0.y < p1.y { (p0, p1) } else { (p1, p0) };
    let tip = top.lerp(bottom, 0.27);
    painter.line(&Line::new(top, tip), 6.0, painter.palette.faded(painter.palette.ink, 0.6));
    doodles::pencil(painter, tip, 210.0);
}

fn draw_on_board(painter: &mut Painter, scene: &Scene<'_>, board: &Board, clock: &Clock) {
    let (palette, pending, game) = (painter.palette, scene.sheet.pending(), board.game());
    // A ghost would be mistaken for the shape that the recognizer fitted.
    let shows_ghost = !game.is_over() && scene.layout.insight.is_none();
    let glow = if board.is_ready_made() { 0.0 } else { 1.0 - clock.progress(board.at, ACCEPTED_GLOW) };
    for cell in (0..game.size().cells()).filter(|_| glow > 0.0) {
        painter.fill(&highlight(&board.grid, cell), palette.faded(palette.accepted, 0.4 * glow));
    }
    let show_what_is_due = |painter: &mut Painter, centre: Point| {
        let free = board.grid.cell_at(centre).filter(|&cell| shows_ghost && game.mark_in(cell).is_none());
        free.inspect(|&cell| draw_ghost(painter, &board.grid, cell, game.mover()));
    };
    let Some(refused) = pending.showing(clock.now) else {
        if pending.hint_begins().is_some_and(|moment| clock.has_reached(moment)) {
            show_what_is_due(painter, pending.part.centre());
        }
        return;
    };
    let filled = board.grid.cell_at(refused.centre).filter(|&cell| game.mark_in(cell).is_some());
    let (cells, colour): (Vec<Cell>, Colour) = match (refused.kind, game.outcome(), filled) {
        (_, Outcome::Won { mark, line }, _) => (line.cells().collect(), palette.ink_of(mark)),
        (_, Outcome::Tie, _) => ((0..game.size().cells()).collect(), palette.refused),
        (Refusal::OffBoard, ..) => (game.free_cells().collect(), palette.accepted),
        (_, _, Some(cell)) => (vec![cell], palette.refused),
        (_, _, None) => {
            clock.has_reached(refused.at + REFUSED_INK_LASTS);
            return show_what_is_due(painter, refused.centre);
        }
    };
    let strength = pulse(clock, refused);
    for cell in cells.into_iter().filter(|_| strength > 0.0) {
        painter.fill(&highlight(&board.grid, cell), palette.faded(colour, 0.2 * strength));
        painter.line(&highlight(&board.grid, cell), 3.0, palette.faded(colour, 0.8 * strength));
    }
}

/// From 1 at the moment of a refusal, down and up again, to 0 for good. With animations off, it is steady.
fn pulse(clock: &Clock, refused: &Refused) -> f64 {
    if !clock.is_animated() {
        return if clock.has_reached(refused.at + PULSING) { 0.0 } else { 1.0 };
    }
    let progress = clock.progress(refused.at, PULSING);
    (0.65 + 0.35 * (TAU * PULSES * progress).cos()) * (1.0 - progress.powi(4))
}

/// A faint picture of a mark, in a free cell.
fn draw_ghost(painter: &mut Painter, grid: &Grid, cell: Cell, mark: Mark) {
    let colour = painter.palette.faded(painter.palette.ink_of(mark), 0.24);
    let boldness = (grid.cell_size() / 110.0).clamp(1.0, 2.4);
    for stroke in hand::mark_in(grid, cell, mark.into(), &mut StdRng::seed_from_u64(0)).begun_at(0) {
        painter.ink(&stroke, boldness, colour);
    }
}

/// A cell's outline, drawn in a little and with its corners rounded.
fn highlight(grid: &Grid, cell: Cell) -> BezPath {
    let corners = grid
        .cell_outline(cell)
        .map(|corner| Affine::scale_about(HIGHLIGHT, cell_centre(grid, cell)) * corner);
    let toward =
        |corner: usize, other: usize| -> Point { corners[corner % 4].lerp(corners[other % 4], 0.12) };
    let mut path = BezPath::new();
    path.move_to(toward(0, 1));
    for corner in 1..=4 {
        path.line_to(toward(corner, corner - 1));
        path.quad_to(corners[corner % 4], toward(corner, corner + 1));
    }
    path.close_path();
    path
}

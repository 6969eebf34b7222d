//! What the paper says without words: the hinted board, an accepted one, a refusal, the keyboard's cell.

use std::f64::consts::TAU;

use ink_recognizer::Board;
use kurbo::{Affine, BezPath, Line, Point};
use rand::prelude::*;

use super::palette::{self, Colour, ink_of};
use super::scene::Scene;
use super::shape::Sheet;
use super::{draw_samples, inks};
use crate::board::{self, cell_centre};
use crate::game::{Cell, Outcome};
use crate::hand;
use crate::ink::{Ink, Ms};
use crate::referee;
use crate::session::{By, REFUSED_INK_LASTS, Refusal, Refused};

/// How long the cells of a board light up once it is accepted.
const ACCEPTED_GLOW: Ms = 900;

/// How long a refusal pulses, and how many times.
const PULSING: Ms = 1500;
const PULSES: f64 = 2.0;

/// How much of a cell its highlight covers, side to side.
const HIGHLIGHT: f64 = 0.86;

/// Draws what lies beneath the ink.
pub fn draw(sheet: &mut Sheet, scene: &Scene<'_>) {
    let (page, loose, clock) = (scene.session.page(), scene.session.loose(), &scene.clock);
    let ready = board::ready();
    let refused = loose.showing(clock.now);
    match &page.board {
        None => {
            let pulse = refused.map_or(0.0, |refused| pulse(scene, refused));
            let colour =
                if pulse > 0.0 { palette::PENCIL.faded(0.15 + 0.5 * pulse) } else { palette::HINT_INK };
            for (from, to) in board::LINES {
                sheet.line(&Line::new(ready.ends()[from], ready.ends()[to]), 5.0, colour);
            }
        }
        Some(board) => {
            if board.by == By::Ink {
                let glow = 1.0 - clock.progress(board.at, ACCEPTED_GLOW);
                for cell in (0..9).filter(|_| glow > 0.0) {
                    sheet.fill(&highlight(&board.grid, cell), palette::ACCEPTED.faded(0.35 * glow));
                }
            }
            if let Some(refused) = refused {
                draw_refusal(sheet, scene, &board.grid, refused);
            } else if !loose.part.is_empty()
                && loose.hint.is_some()
                && clock.has_reached(referee::hint_begins(loose))
            {
                draw_ghost(sheet, scene, &board.grid, board.grid.cell_at(loose.part.centre()));
            }
        }
    }
    if let Some(cell) = scene.controls.focus {
        let colour = if page.is_in_play() { inks::expected_colour(scene.session) } else { palette::PENCIL };
        sheet.line(&highlight(page.grid().unwrap_or(&ready), cell), 3.0, colour);
    }
}

fn draw_refusal(sheet: &mut Sheet, scene: &Scene<'_>, board: &Board, refused: &Refused) {
    let game = scene.session.page().game();
    let cell = board.cell_at(refused.centre);
    let (cells, colour): (Vec<Cell>, Colour) = match (refused.kind, game.outcome()) {
        (_, Outcome::Won { mark, line }) => (line.into(), ink_of(mark)),
        (_, Outcome::Tie) => ((0..9).collect(), palette::REFUSED_INK),
        (Refusal::OffBoard, _) => (game.free_cells().collect(), palette::ACCEPTED),
        _ if cell.is_some_and(|cell| game.cells()[cell].is_some()) => {
            (cell.into_iter().collect(), palette::REFUSED_INK)
        }
        _ => {
            scene.clock.has_reached(refused.at + REFUSED_INK_LASTS);
            return draw_ghost(sheet, scene, board, cell);
        }
    };
    let strength = pulse(scene, refused);
    for cell in cells.into_iter().filter(|_| strength > 0.0) {
        sheet.fill(&highlight(board, cell), colour.faded(0.2 * strength));
        sheet.line(&highlight(board, cell), 3.0, colour.faded(0.8 * strength));
    }
}

/// From 1 at the moment of a refusal, down and up again, to 0 for good.
fn pulse(scene: &Scene<'_>, refused: &Refused) -> f64 {
    let progress = scene.clock.progress(refused.at, PULSING);
    (0.65 + 0.35 * (TAU * PULSES * progress).cos()) * (1.0 - progress.powi(4))
}

/// A faint picture of the mark that is due, in a free cell.
fn draw_ghost(sheet: &mut Sheet, scene: &Scene<'_>, board: &Board, cell: Option<Cell>) {
    let page = scene.session.page();
    let Some(cell) = cell.filter(|&cell| page.is_in_play() && page.move_in(cell).is_none()) else { return };
    let mark = page.game().mover();
    for stroke in hand::mark_in(board, cell, mark, &mut StdRng::seed_from_u64(0)).begun_at(0) {
        draw_samples(sheet, &stroke, 2.6, ink_of(mark).faded(0.2));
    }
}

/// A cell's outline, drawn in a little and with its corners rounded.
fn highlight(board: &Board, cell: Cell) -> BezPath {
    let corners = board
        .cell_outline(cell)
        .map(|corner| Affine::scale_about(HIGHLIGHT, cell_centre(board, cell)) * corner);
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

//! What the paper says without words: the faint board, an accepted one, a refusal, a cell that is
//! pointed at. All of it lies beneath the ink.

use std::f64::consts::TAU;

use kurbo::{BezPath, Line};
use rand::prelude::*;

use super::guides::{self, rounded};
use super::palette::Colour;
use super::scene::{Clock, Scene};
use super::shape::Painter;
use super::{cheer, doodles};
use crate::board::Board;
use crate::game::{Cell, Mark, Outcome};
use crate::ink::{Hand, Ms, SheetTime, handwriting};
use crate::sheet::{InkState, REFUSED_INK_LASTS, Refusal, Remark, Round, Sheet};
use crate::ui::Look;

/// How long the cells of a board light up once it is accepted, or grows.
const ACCEPTED_GLOW: Ms = 700;

/// How long a refusal pulses, and how many times.
const PULSING: Ms = 1500;
const PULSES: f64 = 2.0;

/// How strongly a mark shows where it could be played, as a share of its ink.
const GHOST: f64 = 0.24;

/// How much of a cell its highlight covers, side to side.
const HIGHLIGHT: f64 = 0.86;

/// Whether nothing has been drawn yet, so that the paper shows how to begin.
pub fn is_welcoming(scene: &Scene<'_>) -> bool {
    let is_untouched = scene.wet.is_none()
        && scene.sketches.is_empty()
        && scene.sheet.hands().all(|hand| hand.next_input().is_none());
    is_untouched && scene.sheet.shows_faint_board() && scene.sheet.ink().next().is_none()
}

/// Draws in page units.
pub fn draw(painter: &mut Painter, scene: &Scene<'_>, clock: &Clock) {
    let (sheet, board) = (scene.sheet, &*scene.layout.board);
    let remark = sheet.remark(Hand::HOST, clock.now);
    draw_boards(painter, sheet, remark, clock);
    if is_welcoming(scene) {
        draw_welcome(painter, board);
    }
    if let Some((round, small)) = sheet.round().zip(scene.layout.arrow_to) {
        guides::draw_arrow(painter, round, small);
    }
    if let Some(round) = sheet.round().filter(|round| !round.is_ready_made()) {
        draw_accepted(painter, round, clock);
    }
    if let Some(remark) = remark.filter(|_| sheet.round().is_some()) {
        // A ghost would be mistaken for the shape that the recognizer fitted.
        draw_remark(painter, sheet, remark, scene.layout.insight.is_none(), clock);
    }
    for widget in &scene.layout.widgets {
        let Look::Cell { cell, ghost } = widget.look else { continue };
        if let Some(mark) = ghost.filter(|_| widget.state.is_hovered || widget.state.is_focused) {
            draw_ghost(painter, board, cell, mark, GHOST);
        }
        if widget.state.is_focused {
            let width = 3.0 * scene.layout.unit / scene.layout.page_to_window.as_coeffs()[0];
            painter.line(&highlight(board, cell), width, painter.palette.accent);
        }
    }
}

/// What of that needs no controls, for a guest's page.
pub fn draw_for_guest(painter: &mut Painter, sheet: &Sheet, hand: Hand, clock: &Clock) {
    let remark = sheet.remarks(hand).find(|remark| clock.has_reached(remark.at));
    draw_boards(painter, sheet, remark, clock);
    remark.into_iter().for_each(|remark| draw_remark(painter, sheet, remark, true, clock));
}

/// The faint board, and what lies beneath the games.
fn draw_boards(painter: &mut Painter, sheet: &Sheet, remark: Option<&Remark>, clock: &Clock) {
    if sheet.shows_faint_board() {
        let strength = remark.filter(|it| it.refusal.is_some()).map_or(0.0, |refused| pulse(clock, refused));
        let colour = painter.palette.faint_board.mixed(painter.palette.ink, 0.4 * strength);
        sheet.board().grid().lines().iter().for_each(|line| painter.line(line, 6.0, colour));
    }
    sheet.rounds().iter().filter(|round| round.is_open()).for_each(|round| guides::draw(painter, round));
    sheet.round().into_iter().for_each(|round| cheer::draw(painter, round, clock));
}

/// A pencil, part way down the first line.
fn draw_welcome(painter: &mut Painter, board: &Board) {
    let Some(&Line { p0, p1 }) = board.grid().lines().first() else { return };
    let (top, bottom) = if p0.y < p1.y { (p0, p1) } else { (p1, p0) };
    let tip = top.lerp(bottom, 0.27);
    painter.line(&Line::new(top, tip), 6.0, painter.palette.faded(painter.palette.ink, 0.6));
    doodles::pencil(painter, tip, 210.0);
}

/// A board's cells light up, so that the players see how it was read.
fn draw_accepted(painter: &mut Painter, round: &Round, clock: &Clock) {
    let (palette, glow) = (painter.palette, 1.0 - clock.progress(round.at, ACCEPTED_GLOW));
    for cell in (0..round.game().size().cells()).filter(|_| glow > 0.0) {
        painter.fill(&highlight(&round.board, cell), palette.faded(palette.accepted, 0.4 * glow));
    }
}

/// Points at the cells that a refusal is about, or shows the mark that is due where one was tried.
fn draw_remark(painter: &mut Painter, sheet: &Sheet, remark: &Remark, shows_ghost: bool, clock: &Clock) {
    let Some(board) = sheet.rounds().get(remark.board).map(|round| &round.board) else { return };
    let (palette, game, cell) = (painter.palette, remark.game, board.cell_at(remark.about.center()));
    let shows_ghost = shows_ghost && sheet.may_play(remark.hand, Some(remark.board), game.mover());
    let filled = cell.filter(|&cell| game.mark_in(cell).is_some());
    let (cells, colour): (Vec<Cell>, Colour) = match (remark.refusal, game.outcome(), filled) {
        (Some(_), Outcome::Won { mark, line }, _) => (line.cells().collect(), palette.ink_of(mark)),
        (Some(_), Outcome::Tie, _) => ((0..game.size().cells()).collect(), palette.refused),
        (Some(Refusal::OffBoard | Refusal::WrongBoard), ..) => {
            (game.allowed_cells().collect(), palette.accepted)
        }
        (Some(_), _, Some(cell)) => (vec![cell], palette.refused),
        (refusal, _, None)
            if shows_ghost && (refusal.is_some() || remark.ink_state() == Some(InkState::Part)) =>
        {
            let tried = cell.filter(|_| !clock.has_reached(remark.at + REFUSED_INK_LASTS));
            return tried.into_iter().for_each(|cell| draw_ghost(painter, board, cell, game.mover(), GHOST));
        }
        _ => return,
    };
    let strength = pulse(clock, remark);
    for cell in cells.into_iter().filter(|_| strength > 0.0) {
        painter.fill(&highlight(board, cell), palette.faded(colour, 0.2 * strength));
        painter.line(&highlight(board, cell), 3.0, palette.faded(colour, 0.8 * strength));
    }
}

/// From 1 at the moment of a refusal, down and up again, to 0 for good. With animations off, it is steady.
fn pulse(clock: &Clock, refused: &Remark) -> f64 {
    if !clock.is_animated() {
        return if clock.has_reached(refused.at + PULSING) { 0.0 } else { 1.0 };
    }
    let progress = clock.progress(refused.at, PULSING);
    (0.65 + 0.35 * (TAU * PULSES * progress).cos()) * (1.0 - progress.powi(4))
}

/// A faint picture of a mark, in a free cell.
pub fn draw_ghost(painter: &mut Painter, board: &Board, cell: Cell, mark: Mark, strength: f64) {
    let colour = painter.palette.faded(painter.palette.ink_of(mark), strength);
    let boldness = (board.cell_size() / 110.0).clamp(1.0, 2.4);
    for stroke in handwriting::mark_in(board.cell_outline(cell), mark.into(), &mut StdRng::seed_from_u64(0))
        .begun_at(SheetTime::START)
    {
        painter.ink(&stroke, boldness, colour);
    }
}

pub fn highlight(board: &Board, cell: Cell) -> BezPath {
    rounded(board.cell_outline(cell), HIGHLIGHT)
}

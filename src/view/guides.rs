//! What helps the players find their way about a large game that is under way. It lies beneath the ink.

use std::collections::BTreeSet;

use kurbo::{Affine, BezPath, Point, QuadBez, Vec2};

use super::shape::Painter;
use crate::board::centre_of;
use crate::game::Rules;
use crate::game::ultimate::small_board_of;
use crate::ink::Ink;
use crate::sheet::Round;

/// How much of its cell the patch behind the latest mark covers, and of its small board the light.
const PATCH: f64 = 0.92;
const LIGHT: f64 = 1.1;

/// The width of a faint small board's lines, in page units.
const FAINT_WIDTH: f64 = 3.5;

/// Draws in page units: the small boards that may be played in, those that are faint, and the latest mark.
pub fn draw(painter: &mut Painter, round: &Round) {
    let (palette, board, game) = (painter.palette, &round.board, round.game());
    if game.rules() == Rules::Ultimate {
        let is_plain = board.small_boards().is_empty();
        let lit = BTreeSet::from_iter(game.allowed_cells().map(|cell| small_board_of(cell).0));
        for small in 0..9 {
            let outline = rounded(board.small_board_outline(small), if is_plain { 0.97 } else { LIGHT });
            if lit.contains(&small) && game.due().is_some() {
                painter.fill(&outline, palette.faded(palette.accepted, 0.2));
                painter.line(&outline, 3.0, palette.faded(palette.accepted, 0.9));
            } else if is_plain {
                painter.line(&outline, 6.0, palette.faded(palette.ink, 0.45));
            }
        }
        // They must show through the light.
        let faint = palette.faint_board.mixed(palette.ink, 0.16);
        board.small_lines(false).iter().for_each(|line| painter.line(line, FAINT_WIDTH, faint));
    }
    if let Some(latest) = round.moves.last().filter(|_| board.is_large()) {
        let colour = palette.faded(palette.ink_of(latest.mark), 0.22);
        painter.fill(&rounded(board.cell_outline(latest.cell), PATCH), colour);
    }
}

/// An arrow from the latest mark to the small board that it names.
pub fn draw_arrow(painter: &mut Painter, round: &Round, small: usize) {
    let Some(latest) = round.moves.last() else { return };
    let (cell, to) = (round.board.cell_size(), centre_of(round.board.small_board_outline(small)));
    let way = to - latest.ink.centre();
    // A mark that names its own board needs none.
    if small_board_of(latest.cell).0 == small {
        return;
    }
    let from = latest.ink.centre() + way.normalize() * 0.6 * cell;
    let bend = from.midpoint(to) + 0.15 * way.turn_90();
    let barb = |angle: f64| to + 0.45 * cell * Vec2::from_angle((bend - to).atan2() + angle);
    let mut arrow = BezPath::from_path_segments([QuadBez::new(from, bend, to).into()].into_iter());
    arrow.move_to(barb(0.45));
    [to, barb(-0.45)].into_iter().for_each(|point| arrow.line_to(point));
    painter.line(&arrow, 0.07 * cell, painter.palette.accent);
}

/// An outline at some share of its size, with its corners rounded.
pub fn rounded(outline: [Point; 4], share: f64) -> BezPath {
    let corners = outline.map(|corner| Affine::scale_about(share, centre_of(outline)) * corner);
    let toward = |corner: usize, other: usize| corners[corner % 4].lerp(corners[other % 4], 0.12);
    let mut path = BezPath::new();
    path.move_to(toward(0, 1));
    for corner in 1..=4 {
        path.line_to(toward(corner, corner - 1));
        path.quad_to(corners[corner % 4], toward(corner, corner + 1));
    }
    path.close_path();
    path
}

//! What the recognizer saw, over the ink: where the lines cross, each cell's key, the fitted ring or
//! arms, and the centre of mass that decides the cell.

use kurbo::{Affine, BezPath, Circle, PathEl, Point, Rect};

use super::shape::Painter;
use crate::sheet::Sheet;
use crate::ui::{Align, Insight};

/// The cells that have a key.
const NUMBERED: usize = 9;

/// Draws in the controls' units, so that it is the same size on any board.
pub fn draw(painter: &mut Painter, sheet: &Sheet, insight: &Insight, from_page: Affine) {
    let (colour, halo) = (painter.palette.insight, painter.palette.paper);
    if let Some(board) = sheet.round().map(|round| &round.board) {
        for &crossing in board.grid().crossings() {
            painter.fill(&Circle::new(from_page * crossing, 7.0), halo);
            painter.fill(&Circle::new(from_page * crossing, 5.0), colour);
        }
        for cell in (0..NUMBERED).filter(|_| board.small_boards().is_empty()) {
            let spot = from_page * board.cell_outline(cell)[0].lerp(board.cell_centre(cell), 0.25);
            painter.write(
                &(cell + 1).to_string(),
                Rect::from_center_size(spot, (24.0, 24.0)),
                19.0,
                Align::Centre,
                colour,
            );
        }
    }
    let runs: BezPath = insight.outline.iter().flat_map(|run| polyline(run, from_page)).collect();
    painter.line(&runs, 2.0, colour);
    if let Some(centre) = insight.centre.map(|centre| from_page * centre) {
        painter.fill(&Circle::new(centre, 6.0), halo);
        painter.line(&Circle::new(centre, 6.0), 1.5, colour);
        painter.fill(&Circle::new(centre, 2.0), colour);
    }
}

pub fn polyline(points: &[Point], place: Affine) -> impl Iterator<Item = PathEl> {
    let element = move |(index, &point): (usize, &Point)| match index {
        0 => PathEl::MoveTo(place * point),
        _ => PathEl::LineTo(place * point),
    };
    points.iter().enumerate().map(element)
}

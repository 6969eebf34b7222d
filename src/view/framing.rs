//! The one transform from the page to the window.

use kurbo::{Affine, Rect, Vec2};

use crate::ink::PAGE_SIDE;
use crate::sheet::Sheet;

/// The room left around ink that has to be brought into view, as a share of its size.
const BREATHING_ROOM: f64 = 0.04;

/// The smallest cell that is still comfortable to draw in, in logical pixels.
const PLAYABLE_CELL: f64 = 44.0;

/// Keeps the game in play in view, and the rest of the sheet's ink too if that leaves the game large
/// enough to play. The paper is in physical pixels.
pub fn fit_page(paper: Rect, scale_factor: f64, sheet: &Sheet) -> Affine {
    let board = sheet.board();
    let game = board.bounds();
    let all = sheet.ink().fold(game, |all, (stroke, _)| all.union(stroke.bounds()));
    let (with_all, with_game) = (page_onto(paper, all), page_onto(paper, game));
    let cell = |page_to_window: Affine| board.cell_size() * page_to_window.as_coeffs()[0] / scale_factor;
    // A game that was drawn small may shrink a little, since no framing would make it large.
    if cell(with_all) >= PLAYABLE_CELL.min(0.8 * cell(with_game)) { with_all } else { with_game }
}

/// Centres the page on the paper, and scales it with the paper's shorter side. Only where that would
/// cut off some of `subject` is it moved, and shrunk, just enough to show it all.
fn page_onto(paper: Rect, subject: Rect) -> Affine {
    let paper = paper.with_size((paper.width().max(1.0), paper.height().max(1.0)));
    let scale = paper.size().min_side() / PAGE_SIDE;
    let onto = |scale: f64, centre: Vec2| {
        Affine::translate(paper.center().to_vec2()) * Affine::scale(scale) * Affine::translate(-centre)
    };
    // A pixel's grace, since ink that was drawn up to the very edge has been rounded since.
    if paper.inflate(1.0, 1.0).contains_rect(onto(scale, Vec2::ZERO).transform_rect_bbox(subject)) {
        return onto(scale, Vec2::ZERO);
    }
    let room = BREATHING_ROOM * subject.size().max_side();
    let subject = subject.inflate(room, room);
    let scale = scale.min(paper.width() / subject.width()).min(paper.height() / subject.height());
    let shift =
        |from: f64, to: f64, seen: f64| 0_f64.max(to - seen / scale / 2.0).min(from + seen / scale / 2.0);
    onto(
        scale,
        Vec2::new(
            shift(subject.x0, subject.x1, paper.width()),
            shift(subject.y0, subject.y1, paper.height()),
        ),
    )
}

#[cfg(test)]
mod tests {
    use kurbo::Point;

    use super::*;

    #[test]
    fn the_page_is_centred_and_scaled_with_the_shorter_side() {
        let to_window = page_onto(Rect::new(0.0, 200.0, 1600.0, 1200.0), Rect::new(-700.0, -500.0, 0.0, 0.0));
        assert_eq!(to_window * Point::ORIGIN, Point::new(800.0, 700.0));
        assert_eq!(to_window * Point::new(500.0, 500.0), Point::new(1300.0, 1200.0));
    }

    #[test]
    fn a_board_drawn_in_a_wide_window_stays_in_view_in_a_tall_one() {
        let paper = Rect::new(0.0, 100.0, 400.0, 900.0);
        for board in [Rect::new(500.0, -100.0, 850.0, 250.0), Rect::new(-850.0, -400.0, 850.0, 400.0)] {
            assert!(paper.contains_rect(page_onto(paper, board).transform_rect_bbox(board)), "{board:?}");
        }
    }
}

//! The window's size, and the one transform from the page to it.

use kurbo::{Affine, Rect, Size, Vec2};

use crate::board;
use crate::ink::{Ink, PAGE_SIDE};
use crate::session::Session;

/// The height of the band along the top, in logical pixels.
pub const BAND_HEIGHT: f64 = 100.0;

/// The longest side that is drawn, in physical pixels. It bounds the memory that a window takes.
const LONGEST_SIDE: u32 = 8192;

/// The room left around a board that has to be brought into view, as a share of its size.
const BREATHING_ROOM: f64 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In physical pixels.
    pub width: u32,
    pub height: u32,
    pub scale_factor: f64,
}

impl Viewport {
    pub fn new(width: u32, height: u32, scale_factor: f64) -> Self {
        let scale_factor = if scale_factor.is_finite() { scale_factor.clamp(0.25, 16.0) } else { 1.0 };
        Self { width: width.min(LONGEST_SIDE), height: height.min(LONGEST_SIDE), scale_factor }
    }

    pub fn logical_size(self) -> Size {
        Size::new(self.width.into(), self.height.into()) / self.scale_factor
    }

    pub fn logical_to_window(self) -> Affine {
        Affine::scale(self.scale_factor)
    }

    /// What is left below the band, in physical pixels. It is never empty.
    pub fn paper(self) -> Rect {
        let top = (BAND_HEIGHT * self.scale_factor).floor();
        Rect::new(0.0, top, f64::from(self.width).max(1.0), f64::from(self.height).max(top + 1.0))
    }

    /// It depends on the window's size and the board alone, and not on how either came about.
    pub fn page_to_window(self, session: &Session) -> Affine {
        let board = session.page().grid().map(board::bounds);
        page_onto(self.paper(), board.unwrap_or_else(|| session.loose().lines.bounds()))
    }
}

/// Centres the page on the paper, and scales it with the paper's shorter side. Only where that would
/// cut off some of `subject` is it moved, and shrunk, just enough to show it all.
pub fn page_onto(paper: Rect, subject: Rect) -> Affine {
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
        let to_window =
            page_onto(Viewport::new(1600, 1200, 2.0).paper(), Rect::new(-700.0, -500.0, 0.0, 0.0));
        assert_eq!(to_window * Point::ORIGIN, Point::new(800.0, 700.0));
        assert_eq!(to_window * Point::new(500.0, 500.0), Point::new(1300.0, 1200.0));
    }

    #[test]
    fn a_board_drawn_in_a_wide_window_stays_in_view_in_a_tall_one() {
        let paper = Viewport::new(400, 900, 1.0).paper();
        for board in [Rect::new(500.0, -100.0, 850.0, 250.0), Rect::new(-850.0, -400.0, 850.0, 400.0)] {
            assert!(paper.contains_rect(page_onto(paper, board).transform_rect_bbox(board)), "{board:?}");
        }
    }
}

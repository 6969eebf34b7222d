//! Small drawings: icons, a mark, a pencil, and the pictures of the help.

use kurbo::{Affine, BezPath, Line, Point, Rect};
use rand::prelude::*;

use super::palette::Colour;
use super::shape::Painter;
use crate::game::Mark;
use crate::ink::{SheetTime, handwriting};
use crate::ui::{Icon, Lesson};

/// Draws an icon, which is 24 units square, about a point.
pub fn icon(painter: &mut Painter, icon: Icon, centre: Point, colour: Colour) {
    let (lines, filled) = match icon {
        Icon::Undo => ("M9 4L4 9L9 14M4 9H14.5A5.5 5.5 0 0 1 14.5 20H10", ""),
        Icon::Redo => ("M15 4L20 9L15 14M20 9H9.5A5.5 5.5 0 0 0 9.5 20H14", ""),
        Icon::Menu => ("M4 6H20M4 12H20M4 18H20", ""),
        Icon::Help => (
            "M2.5 12A9.5 9.5 0 0 1 21.5 12A9.5 9.5 0 0 1 2.5 12M9.2 9.4C9.4 6 15 6.2 14.8 9.6C14.7 11.6 12 11.6 12 13.4M12 16.9V17",
            "",
        ),
        Icon::Close => ("M6 6L18 18M18 6L6 18", ""),
        Icon::Left => ("M15 5L8 12L15 19", ""),
        Icon::Right => ("M9 5L16 12L9 19", ""),
        Icon::Play => ("M8 6L18 12L8 18Z", "M8 6L18 12L8 18Z"),
        Icon::Pause => ("M7.5 6H9V18H7.5ZM15 6H16.5V18H15Z", ""),
        Icon::StepBack => ("M15 6L9 12L15 18", ""),
        Icon::StepForward => ("M9 6L15 12L9 18", ""),
        Icon::GameBefore => ("M6 6V18M18 7L10 12L18 17Z", "M18 7L10 12L18 17Z"),
        Icon::GameAfter => ("M18 6V18M6 7L14 12L6 17Z", "M6 7L14 12L6 17Z"),
        Icon::Minus => ("M5 12H19", ""),
        Icon::Plus => ("M5 12H19M12 5V19", ""),
        Icon::Pad => ("M5 5H19V21H5ZM9 2.5V7M15 2.5V7M9 12H15M9 16H13", ""),
        Icon::Folder => ("M3 19V5.5H9.5L11.5 8.5H21V19Z", ""),
        Icon::Sliders => ("M4 8H20M4 16H20M9 5V11M15 13V19", ""),
        Icon::Bin => ("M4 7H20M9.5 7V4H14.5V7M6 7L7 20H17L18 7", ""),
    };
    painter.within(Affine::translate((centre.x - 12.0, centre.y - 12.0)), |painter| {
        painter.line(&path(lines), 2.0, colour);
        painter.fill(&path(filled), colour);
    });
}

/// A mark in the app's own hand, with a line about so wide.
pub fn mark(painter: &mut Painter, mark: Mark, centre: Point, radius: f64, width: f64) {
    /// It is drawn at a cell's size and then shrunk, since the nib is made for that size.
    const FULL_SIZE: f64 = 60.0;
    const FULL_WIDTH: f64 = 6.5;
    let (shrink, colour) = (radius / FULL_SIZE, painter.palette.ink_of(mark));
    let strokes = handwriting::mark(mark.into(), Affine::scale(FULL_SIZE), &mut StdRng::seed_from_u64(0))
        .begun_at(SheetTime::START);
    painter.within(Affine::translate(centre.to_vec2()) * Affine::scale(shrink), |painter| {
        strokes.iter().for_each(|stroke| painter.ink(stroke, width / (FULL_WIDTH * shrink), colour));
    });
}

/// A pencil that leans to the right, with its point on the given spot.
pub fn pencil(painter: &mut Painter, point: Point, length: f64) {
    const OUTLINE: &str = "M0 0L20 -7H96Q100 -7 100 -3V3Q100 7 96 7H20Z";
    let palette = painter.palette;
    let place = Affine::translate(point.to_vec2()) * Affine::rotate(-0.85) * Affine::scale(length / 100.0);
    painter.within(place, |painter| {
        painter.fill(&path(OUTLINE), palette.card);
        painter.fill(&Rect::new(20.0, -7.0, 84.0, 7.0), palette.faded(palette.accent, 0.8));
        painter.fill(&path("M89 -7H96Q100 -7 100 -3V3Q100 7 96 7H89Z"), palette.faded(palette.o, 0.5));
        painter.fill(&path("M0 0L7 -2.5V2.5Z"), palette.ink);
        painter.line(&path(&format!("{OUTLINE}M20 -7V7M84 -7V7M89 -7V7")), 1.0 + 60.0 / length, palette.ink);
    });
}

/// One of the help's pictures, in a square of side 120 about the origin.
pub fn lesson(painter: &mut Painter, lesson: Lesson) {
    let palette = painter.palette;
    let marks = |painter: &mut Painter, marks: &[(Mark, f64, f64)]| {
        marks.iter().for_each(|&(it, x, y)| mark(painter, it, Point::new(33.0 * x, 33.0 * y), 10.0, 2.6));
    };
    const THREE_LINES: &str = "M-16 -49Q-18 0 -17 49M17 -50Q15 0 17 48M-50 -16Q0 -18 49 -17";
    let board = |painter: &mut Painter| {
        painter.line(&path(&format!("{THREE_LINES}M-49 17Q0 15 50 17")), 2.4, palette.ink);
    };
    let place = |x: f64, y: f64| Affine::translate((37.0 * x, 37.0 * y));
    let ultimate = |painter: &mut Painter, others: Colour| {
        painter.within(Affine::scale(1.12), board);
        for (x, y) in (-1..=1).flat_map(|x| (-1..=1).map(move |y| (f64::from(x), f64::from(y)))) {
            let lines = place(x, y) * path("M-5 -14V14M5 -14V14M-14 -5H14M-14 5H14");
            painter.line(&lines, 1.2, if (x, y) == (0.0, 0.0) { palette.ink } else { others });
        }
    };
    match lesson {
        Lesson::BeginUltimate => {
            ultimate(painter, palette.faint_board);
            pencil(painter, Point::new(14.0, 5.0), 56.0);
        }
        Lesson::SendToBoard => {
            painter.fill(
                &(place(1.0, -1.0) * path("M-17 -17H17V17H-17Z")),
                palette.faded(palette.accepted, 0.35),
            );
            ultimate(painter, palette.ink);
            mark(painter, Mark::O, Point::new(10.0, -10.0), 3.4, 1.7);
            painter.line(&path("M14 -14Q30 -16 37 -37M31 -32L37 -37L39 -29"), 2.0, palette.accent);
        }
        Lesson::WinUltimate => {
            ultimate(painter, palette.faint_board);
            for (it, x, y) in
                [(Mark::O, -1.0, -1.0), (Mark::O, 0.0, 0.0), (Mark::O, 1.0, 1.0), (Mark::X, 1.0, -1.0)]
            {
                mark(painter, it, place(x, y) * Point::ORIGIN, 13.0, 2.6);
            }
            painter.line(&Line::new((-54.0, -53.0), (54.0, 55.0)), 3.0, palette.o);
        }
        Lesson::FiveInARow => {
            for at in (-3..3).map(|line| 16.0 * f64::from(line) + 8.0) {
                painter.line(&Line::new((at, -56.0), (at, 56.0)), 1.2, palette.ink);
                painter.line(&Line::new((-56.0, at), (56.0, at)), 1.2, palette.ink);
            }
            let row = (-2..=2).map(|step| (Mark::X, step, -step));
            for (it, x, y) in row.chain([(-1, 0), (0, -1), (1, 1), (0, 1)].map(|(x, y)| (Mark::O, x, y))) {
                mark(painter, it, Point::new(16.0 * f64::from(x), 16.0 * f64::from(y)), 4.8, 1.8);
            }
            painter.line(&Line::new((-40.0, 40.0), (40.0, -40.0)), 2.2, palette.x);
        }
        Lesson::DrawBoard => {
            painter.line(&Line::new((0.0, 16.0), (50.0, 17.0)), 2.4, palette.faint_board);
            painter.line(&path(&format!("{THREE_LINES}M-49 17Q-20 16 2 16")), 2.4, palette.ink);
            pencil(painter, Point::new(2.0, 16.0), 66.0);
        }
        Lesson::TakeTurns => {
            board(painter);
            marks(
                painter,
                &[(Mark::O, 0.0, 0.0), (Mark::X, -1.0, -1.0), (Mark::O, 1.0, -1.0), (Mark::X, -1.0, 1.0)],
            );
        }
        Lesson::TakeBack => {
            board(painter);
            marks(painter, &[(Mark::O, -1.0, -1.0), (Mark::X, 0.0, 0.0)]);
            painter.line(&path("M-12 -8L9 -12L-13 0L12 -4L-12 8L13 3L-6 12"), 2.0, palette.refused);
        }
        Lesson::PlayOn => {
            painter.within(Affine::translate((-28.0, -24.0)) * Affine::scale(0.6), |painter| {
                board(painter);
                marks(
                    painter,
                    &[
                        (Mark::O, -1.0, -1.0),
                        (Mark::X, 0.0, -1.0),
                        (Mark::O, 0.0, 0.0),
                        (Mark::X, -1.0, 1.0),
                        (Mark::O, 1.0, 1.0),
                    ],
                );
                painter.line(&Line::new((-48.0, -47.0), (48.0, 49.0)), 3.4, palette.o);
            });
            painter.within(Affine::translate((28.0, 26.0)) * Affine::scale(0.6), board);
        }
    }
}

fn path(svg: &str) -> BezPath {
    BezPath::from_svg(svg).expect("the drawings here are well formed")
}

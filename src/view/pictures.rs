//! The pictures on buttons, in the help and at the end of a game. Each is drawn about the origin, 120 high.

use kurbo::{Affine, Circle, Line, Point, Rect};

use super::doodles::{self, mark, path, pencil};
use super::palette::Colour;
use super::shape::Painter;
use crate::game::Mark::{self, O, X};
use crate::ui::{Icon, Picture, fit};

/// All of a board but its last line.
const THREE_LINES: &str = "M-16 -49Q-18 0 -17 49M17 -50Q15 0 17 48M-50 -16Q0 -18 49 -17";

pub fn draw(painter: &mut Painter, picture: &Picture, within: Rect) {
    let own = Rect::from_center_size(Point::ORIGIN, (120.0 * picture.aspect(), 120.0));
    painter.within(fit(own, within), |painter| about_origin(painter, picture, own));
}

fn about_origin(painter: &mut Painter, picture: &Picture, own: Rect) {
    let palette = painter.palette;
    match *picture {
        Picture::Grid(side) => grid(painter, side, 3.0, side.min(4), &[(1, 0), (0, 2)]),
        Picture::Squared => grid(painter, 7, 1.5, 5, &[(2, 3), (3, 2), (4, 4), (3, 4)]),
        Picture::Ultimate => {
            ultimate(painter, palette.quiet);
            claims(painter, &[(O, -1.0, -1.0), (X, 1.0, 0.0)]);
        }
        Picture::Blank => {
            painter.line(
                &path("M-46 -20Q-10 -24 30 -22M-26 -48Q-30 0 -26 48M8 -48Q5 -10 6 34"),
                3.0,
                palette.ink,
            );
            pencil(painter, Point::new(6.0, 34.0), 80.0);
        }
        Picture::Friends => friends(painter),
        Picture::Phone => phone(painter),
        Picture::Computer => robot(painter),
        Picture::Level(stars) => {
            painter.within(Affine::translate((0.0, -14.0)) * Affine::scale(0.78), robot);
            for x in (0..stars).map(|star| 30.0 * f64::from(star) - 15.0 * f64::from(stars - 1)) {
                let star = doodles::star(Point::new(x, 46.0), 14.0);
                painter.fill(&star, palette.gold);
                painter.line(&star, 2.0, palette.ink);
            }
        }
        Picture::Winner(it, Some(ref name)) => {
            doodles::name(painter, name, Rect { y0: -22.0, ..own }, palette.ink_of(it));
            doodles::crown(painter, Point::new(0.0, -25.0), 40.0);
        }
        Picture::Winner(it, None) => {
            let cup =
                path("M-36 -54H36C38 -10 26 10 7 18V38L28 46V56H-28V46L-7 38V18C-26 10 -38 -10 -36 -54Z");
            painter.line(&path("M-36 -42C-66 -46 -62 -6 -28 -2M36 -42C66 -46 62 -6 28 -2"), 4.0, palette.ink);
            painter.fill(&cup, palette.gold);
            painter.line(&cup, 3.5, palette.ink);
            painter.fill(&Circle::new((0.0, -23.0), 24.0), palette.card);
            mark(painter, it, Point::new(0.0, -23.0), 13.0, 6.0);
        }
        Picture::Tie => {
            painter.line(&path("M-56 22H56M0 22L-18 52H18Z"), 4.0, palette.ink);
            [(O, -34.0), (X, 34.0)]
                .into_iter()
                .for_each(|(it, x)| mark(painter, it, Point::new(x, -6.0), 21.0, 7.0));
        }
        Picture::DrawBoard => {
            painter.line(&Line::new((0.0, 16.0), (50.0, 17.0)), 2.4, palette.faint_board);
            painter.line(&path(&format!("{THREE_LINES}M-49 17Q-20 16 2 16")), 2.4, palette.ink);
            pencil(painter, Point::new(2.0, 16.0), 66.0);
        }
        Picture::TakeTurns => {
            game(painter, &[(O, 0.0, 0.0), (X, -1.0, -1.0), (O, 1.0, -1.0), (X, -1.0, 1.0)]);
        }
        Picture::Tap => {
            game(painter, &[(X, -1.0, -1.0), (O, 0.0, 0.0)]);
            let hand = path("M2 44V9C2 1 12 1 12 9V26C22 22 40 28 38 40L35 58H6L-10 40C-14 32 -5 32 2 44Z");
            painter.fill(&hand, palette.card);
            painter.line(&hand, 2.4, palette.accent);
        }
        Picture::TakeBack => {
            game(painter, &[(O, -1.0, -1.0), (X, 0.0, 0.0)]);
            painter.line(&path("M-12 -8L9 -12L-13 0L12 -4L-12 8L13 3L-6 12"), 2.0, palette.refused);
        }
        Picture::Undo => {
            painter.rimmed(own.inset(-22.0), 19.0, (2.0, palette.edge), palette.paper);
            painter
                .within(Affine::scale(1.8), |it| doodles::icon(it, Icon::Undo, Point::ORIGIN, palette.text));
        }
        Picture::PlayOn => {
            painter.within(Affine::translate((-28.0, -24.0)) * Affine::scale(0.6), |painter| {
                strike(painter, Line::new((-48.0, -47.0), (48.0, 49.0)), 9.0);
                game(
                    painter,
                    &[(O, -1.0, -1.0), (X, 0.0, -1.0), (O, 0.0, 0.0), (X, -1.0, 1.0), (O, 1.0, 1.0)],
                );
            });
            painter
                .within(Affine::translate((28.0, 26.0)) * Affine::scale(0.6), |painter| game(painter, &[]));
        }
        Picture::BeginUltimate => {
            ultimate(painter, palette.faint_board);
            pencil(painter, Point::new(14.0, 5.0), 56.0);
        }
        Picture::SendToBoard => {
            painter.fill(&Rect::new(20.0, -54.0, 54.0, -20.0), palette.faded(palette.accepted, 0.35));
            ultimate(painter, palette.ink);
            mark(painter, O, Point::new(10.0, -10.0), 3.4, 1.7);
            painter.line(&path("M14 -14Q30 -16 37 -37M31 -32L37 -37L39 -29"), 2.0, palette.accent);
        }
        Picture::WinUltimate => {
            strike(painter, Line::new((-54.0, -53.0), (54.0, 55.0)), 7.0);
            ultimate(painter, palette.faint_board);
            claims(painter, &[(O, -1.0, -1.0), (O, 0.0, 0.0), (O, 1.0, 1.0), (X, 1.0, -1.0)]);
        }
    }
}

/// A 3 by 3 with marks, each so many cells to the right of the middle and below it.
fn game(painter: &mut Painter, marks: &[(Mark, f64, f64)]) {
    painter.line(&path(&format!("{THREE_LINES}M-49 17Q0 15 50 17")), 2.4, painter.palette.ink);
    marks.iter().for_each(|&(it, x, y)| mark(painter, it, Point::new(33.0 * x, 33.0 * y), 10.0, 2.6));
}

/// A board with a winning run of X's up its diagonal, and O's in some columns and rows.
fn grid(painter: &mut Painter, side: usize, width: f64, run: usize, others: &[(usize, usize)]) {
    let cell = 112.0 / side as f64;
    let at = |steps: f64| cell * steps - 56.0;
    let centre = |(column, row): (usize, usize)| Point::new(at(column as f64 + 0.5), at(row as f64 + 0.5));
    let first = (side - run) / 2;
    let won = Vec::from_iter((first..first + run).map(|column| (column, side - 1 - column)));
    strike(painter, Line::new(centre(won[0]), centre(won[run - 1])), 0.4 * cell);
    for at in (1..side).map(|line| at(line as f64)) {
        painter.line(&path(&format!("M{at} -56V56M-56 {at}H56")), width, painter.palette.ink);
    }
    let marks =
        won.iter().map(|it| (X, it)).chain(others.iter().filter(|it| !won.contains(it)).map(|it| (O, it)));
    marks.for_each(|(it, &place)| mark(painter, it, centre(place), 0.28 * cell, 1.2 * width + 0.3));
}

/// The middle small board is in ink, and the others in the given colour.
fn ultimate(painter: &mut Painter, others: Colour) {
    painter.within(Affine::scale(1.12), |painter| game(painter, &[]));
    for (x, y) in (-1..=1).flat_map(|x| (-1..=1).map(move |y| (37.0 * f64::from(x), 37.0 * f64::from(y)))) {
        let lines = Affine::translate((x, y)) * path("M-5 -14V14M5 -14V14M-14 -5H14M-14 5H14");
        painter.line(&lines, 1.2, if (x, y) == (0.0, 0.0) { painter.palette.ink } else { others });
    }
}

fn claims(painter: &mut Painter, marks: &[(Mark, f64, f64)]) {
    marks.iter().for_each(|&(it, x, y)| mark(painter, it, Point::new(37.0 * x, 37.0 * y), 13.0, 3.4));
}

fn strike(painter: &mut Painter, line: Line, width: f64) {
    painter.line(&line, width, painter.palette.strike);
}

fn friends(painter: &mut Painter) {
    let palette = painter.palette;
    for (x, it) in [(-33.0, O), (33.0, X)] {
        let face = "M-9 -24V-19M9 -24V-19M-12 -9Q0 2 12 -9M-27 50C-27 10 27 10 27 50";
        painter.line(&Circle::new((x, -16.0), 27.0), 4.0, palette.ink_of(it));
        painter.line(&(Affine::translate((x, 0.0)) * path(face)), 4.0, palette.ink_of(it));
    }
}

fn phone(painter: &mut Painter) {
    let palette = painter.palette;
    painter.line(&Rect::new(-34.0, -56.0, 34.0, 56.0).to_rounded_rect(11.0), 4.5, palette.ink);
    painter.line(&path("M-9 45H9"), 4.0, palette.ink);
    mark(painter, X, Point::new(0.0, -6.0), 17.0, 5.0);
}

fn robot(painter: &mut Painter) {
    let palette = painter.palette;
    painter.line(&Rect::new(-42.0, -26.0, 42.0, 46.0).to_rounded_rect(14.0), 4.5, palette.ink);
    painter.line(&path("M0 -26V-42M-53 0V20M53 0V20M-17 23Q0 34 17 23"), 4.5, palette.ink);
    for (x, y) in [(-18.0, 1.0), (18.0, 1.0), (0.0, -48.0)] {
        painter.fill(&Circle::new((x, y), 8.0), palette.accent);
    }
}

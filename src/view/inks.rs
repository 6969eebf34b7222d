//! Which ink is on the paper, in what colour, and how much of it has been drawn in.

use std::rc::Rc;

use kurbo::Point;

use super::palette::{Colour, Palette};
use super::scene::Clock;
use crate::game::Outcome;
use crate::ink::{Ink, Ms, Sample, Stroke, StrokeId, Tool, hand, layout};
use crate::sheet::{Board, BoardNumber, By, REFUSED_INK_LASTS, Sheet};
use crate::ui::inks::{MOST_INK, cost, lasting, players_mark};

/// How long refused ink takes to fade, at the end of its time.
const FADE: Ms = 2000;

/// How long a ready board and a clicked mark take to be drawn in.
const BOARD_TAKES: Ms = 260;
const MARK_TAKES: Ms = 160;

#[derive(Clone, Copy)]
pub enum Form<'a> {
    Solid,
    /// For refused ink, which must stand out without its colour.
    Dashed,
    /// Not the stroke itself, but the line through the row that it won on this board.
    Strike(&'a Board),
}

pub struct Inked<'a> {
    pub stroke: &'a Rc<Stroke>,
    pub form: Form<'a>,
    /// How much of it has been drawn, from 0 to 1.
    pub share: f64,
    pub colour: Colour,
}

/// The colour of ink that hasn't been ruled on: in a cell in play, that of the mark it is expected
/// to become or to touch up.
pub fn expected_colour(sheet: &Sheet, start: Point, palette: &Palette) -> Colour {
    let in_cell = sheet.board().and_then(|board| board.grid.cell_at(start));
    let touched =
        sheet.latest_moves().iter().find(|latest| Some(latest.cell) == in_cell && !sheet.game().is_over());
    palette.ink_of(touched.map(|latest| latest.mark).or(in_cell.and(players_mark(sheet))))
}

/// Refused ink that is still visible. It ends in the paper's own colour, so it goes beneath the rest.
pub fn fading<'a>(sheet: &'a Sheet, clock: &Clock, palette: &Palette) -> Vec<Inked<'a>> {
    let Some(refused) =
        sheet.pending().showing(clock.now).filter(|it| !it.kind.ink_stays() && !it.ink.is_empty())
    else {
        return Vec::new();
    };
    let ends = refused.at + REFUSED_INK_LASTS;
    clock.has_reached(ends);
    let gone = if clock.is_animated() { clock.progress(ends - FADE, FADE) } else { 0.0 };
    let colour = palette.faded(palette.refused, 1.0 - gone);
    let dashed = refused.ink.iter().map(|stroke| Inked { stroke, form: Form::Dashed, share: 1.0, colour });
    within_limit(dashed.collect())
}

/// Every other stroke that shows, back to front.
pub fn standing<'a>(sheet: &'a Sheet, clock: &Clock, palette: &Palette) -> Vec<Inked<'a>> {
    let pending = sheet.pending();
    // A finished game pales as soon as the next board is begun over it.
    let is_making_way = sheet.board().zip(pending.board_hint.as_ref()).is_some_and(|(board, hint)| {
        board.game().is_over() && layout::bounds(&board.grid).contains(hint.about.center())
    });
    let is_earlier = |board: BoardNumber| is_making_way || Some(board) != sheet.in_play();
    let shade = |colour, board: Option<BoardNumber>| {
        if board.is_some_and(is_earlier) { palette.paler(colour) } else { colour }
    };
    let unfinished = sheet.board().map(|board| being_drawn_in(board, clock)).unwrap_or_default();

    let lasting = lasting(sheet).map(|it| {
        let share = unfinished.iter().find(|(id, _)| *id == it.stroke.id).map_or(1.0, |(_, share)| *share);
        Inked {
            stroke: it.stroke,
            form: Form::Solid,
            share,
            colour: shade(palette.ink_of(it.mark), it.board),
        }
    });
    let strikes = sheet.boards().iter().enumerate().filter(|(_, board)| !board.is_replaced).filter_map(
        |(number, board)| {
            let (Outcome::Won { mark, .. }, Some(last)) = (board.game().outcome(), board.moves.last()) else {
                return None;
            };
            let share = clock
                .progress(last.at + if last.by == By::Click { MARK_TAKES } else { 0 }, hand::STRIKE_TAKES);
            Some(Inked {
                stroke: &last.ink[0],
                form: Form::Strike(board),
                share,
                colour: shade(palette.ink_of(mark), Some(number)),
            })
        },
    );
    let unsettled = pending.part.iter().chain(pending.unread_strokes()).map(|stroke| {
        let colour = expected_colour(sheet, stroke.samples()[0].position, palette);
        Inked { stroke, form: Form::Solid, share: 1.0, colour }
    });
    within_limit(lasting.chain(strikes).chain(unsettled).collect())
}

/// The line through a board's winning row.
pub fn strike(board: &Board) -> Vec<Sample> {
    let Outcome::Won { line, .. } = board.game().outcome() else { return Vec::new() };
    let middles: Vec<Point> =
        line.cells().filter_map(|cell| Some(board.move_in(cell)?.ink.centre())).collect();
    let (first, last, count) = (middles[0], middles[middles.len() - 1], middles.len());
    let middle = middles[(count - 1) / 2].midpoint(middles[count / 2]);
    hand::strike([first, middle, last]).begun_at(0).pop().unwrap_or_default()
}

/// The app's own strokes on a board that have not been drawn to their ends, each with its share.
fn being_drawn_in(board: &Board, clock: &Clock) -> Vec<(StrokeId, f64)> {
    let lines = board.is_ready_made().then_some((&board.lines, board.at, BOARD_TAKES));
    // The mark of the click that called up the board follows close behind its lines.
    let earliest = lines.map_or(0, |_| board.at + BOARD_TAKES / 2);
    let clicked = board.moves.iter().filter(|played| played.by == By::Click);
    let drawings =
        lines.into_iter().chain(clicked.map(|played| (&played.ink, played.at.max(earliest), MARK_TAKES)));
    let shares = drawings.flat_map(|(strokes, start, takes)| {
        let drawn = clock.progress(start, takes) * strokes.len() as f64;
        strokes.iter().zip(0..).map(move |(stroke, index)| (stroke.id, (drawn - f64::from(index)).max(0.0)))
    });
    shares.filter(|(_, share)| *share < 1.0).collect()
}

/// Drops what leaves no ink and, past the limit, the oldest strokes. The controls say when that happens.
fn within_limit(mut inks: Vec<Inked<'_>>) -> Vec<Inked<'_>> {
    inks.retain(|inked| inked.stroke.tool != Tool::Eraser && inked.share > 0.0);
    let mut room = MOST_INK;
    inks.reverse();
    inks.retain(|inked| {
        let cost = match inked.form {
            Form::Solid => cost(inked.stroke, 1.0),
            Form::Dashed => cost(inked.stroke, 4.0),
            Form::Strike(_) => 0.0,
        };
        let fits = cost <= room;
        room -= if fits { cost } else { 0.0 };
        fits
    });
    inks.reverse();
    inks
}

//! Which ink is on the paper, in what colour, and how much of it has been drawn in.

use std::rc::Rc;

use kurbo::Point;

use super::palette::{Colour, Palette};
use super::scene::Clock;
use crate::ink::{Hand, Ms, SheetTime, Stroke, StrokeId, Tool, handwriting};
use crate::sheet::{BoardNumber, By, InkState, REFUSED_INK_LASTS, Round, Sheet};
use crate::ui::inks::{Flourish, MOST_INK, cost, flourishes, lasting, players_mark};

/// How long refused ink takes to fade, at the end of its time.
const FADE: Ms = 2000;

/// How long a ready board and a clicked mark take to be drawn in.
const BOARD_TAKES: Ms = 260;
const MARK_TAKES: Ms = 160;

/// How strong the colour of a claim to a small board is, from 0 to 1.
const CLAIM_STRENGTH: f64 = 0.3;

#[derive(Clone, Copy)]
pub enum Form<'a> {
    Solid,
    /// For refused ink, which must stand out without its colour.
    Dashed,
    /// Not the stroke itself, but what the app adds for the move that it began.
    Flourish(Flourish<'a>),
}

pub struct Inked<'a> {
    pub stroke: Rc<Stroke>,
    pub form: Form<'a>,
    /// How much of it has been drawn, from 0 to 1.
    pub share: f64,
    pub colour: Colour,
}

/// The colour of ink that hasn't been ruled on: in a cell of an open board, that of the mark it is expected
/// to become or to touch up.
pub fn expected_colour(sheet: &Sheet, start: Point, palette: &Palette) -> Colour {
    let mut open = sheet.rounds().iter().rev().filter(|round| round.is_open());
    let under_pen = open.find_map(|round| Some((round, round.board.cell_at(start)?)));
    palette.ink_of(under_pen.and_then(|(round, cell)| {
        let touched = round
            .move_in(cell)
            .filter(|it| sheet.latest_moves().iter().any(|latest| latest.record == it.record));
        touched.map(|latest| latest.mark).or(players_mark(sheet, round))
    }))
}

/// Refused ink that is still visible. It ends in the paper's own colour, so it goes beneath the rest.
pub fn fading<'a>(sheet: &'a Sheet, clock: &Clock, palette: &Palette) -> Vec<Inked<'a>> {
    let refusals = sheet.hands().flat_map(|hand| hand.refusals()).filter(|it| it.is_fading(clock.now));
    let dashed = refusals.flat_map(|refused| {
        let ends = refused.at + REFUSED_INK_LASTS;
        clock.has_reached(ends);
        let gone = if clock.is_animated() { clock.progress(ends - FADE, FADE) } else { 0.0 };
        let colour = palette.faded(palette.refused, 1.0 - gone);
        refused.ink.into_iter().map(move |stroke| Inked { stroke, form: Form::Dashed, share: 1.0, colour })
    });
    within_limit(dashed.collect())
}

/// Every other stroke that shows, back to front.
pub fn standing<'a>(sheet: &'a Sheet, clock: &Clock, palette: &Palette) -> Vec<Inked<'a>> {
    // A finished game pales once another is in play, or the next board is begun over it.
    let line = sheet.remark(Hand::HOST, clock.now).filter(|it| it.ink_state() == Some(InkState::Line));
    let is_earlier = |board: BoardNumber| {
        let round = &sheet.rounds()[board];
        let is_making_way = line.is_some_and(|line| round.board.bounds().contains(line.about.center()));
        round.game().is_over() && (is_making_way || Some(board) != sheet.in_play())
    };
    let shade = |colour, board: Option<BoardNumber>| {
        if board.is_some_and(is_earlier) { palette.paler(colour) } else { colour }
    };
    let unfinished = sheet.round().map(|round| being_drawn_in(round, clock)).unwrap_or_default();

    let lasting = lasting(sheet).map(|it| {
        let share = unfinished.iter().find(|(id, _)| *id == it.stroke.id).map_or(1.0, |(_, share)| *share);
        Inked {
            stroke: it.stroke.clone(),
            form: Form::Solid,
            share,
            colour: shade(palette.ink_of(it.mark), it.board),
        }
    });
    let (claims, strikes): (Vec<_>, Vec<_>) =
        flourishes(sheet).into_iter().partition(|it| it.claims.is_some());
    let flourish = |it: Flourish<'a>| {
        let begins = it.earned_by.at + if it.earned_by.by == By::Click { MARK_TAKES } else { 0 };
        let colour =
            it.claims.map_or(palette.strike, |_| palette.faded(palette.ink_of(it.mark), CLAIM_STRENGTH));
        let (share, colour) =
            (clock.progress(begins, handwriting::STRIKE_TAKES), shade(colour, Some(it.board)));
        Inked { stroke: it.earned_by.ink[0].clone(), form: Form::Flourish(it), share, colour }
    };
    // Both are broad and pale, and go beneath the marks so as to hide none.
    let (claims, strikes) = (claims.into_iter().map(flourish), strikes.into_iter().map(flourish));
    // What the app draws is shown once it is ruled on.
    let unread = sheet.hands().flat_map(|hand| hand.unread()).filter(|stroke| stroke.tool != Tool::App);
    let unsettled = sheet.hands().flat_map(|hand| hand.part()).chain(unread.cloned()).map(|stroke| {
        let colour = expected_colour(sheet, stroke.samples()[0].position, palette);
        Inked { stroke, form: Form::Solid, share: 1.0, colour }
    });
    within_limit(strikes.chain(claims).chain(lasting).chain(unsettled).collect())
}

/// The app's own strokes on a board that have not been drawn to their ends, each with its share.
fn being_drawn_in(round: &Round, clock: &Clock) -> Vec<(StrokeId, f64)> {
    let lines = round.is_ready_made().then_some((&round.lines, round.at, BOARD_TAKES));
    // The mark of the click that called up the board follows close behind its lines.
    let earliest = lines.map_or(SheetTime::START, |_| round.at + BOARD_TAKES / 2);
    let clicked = round.moves.iter().filter(|played| played.by == By::Click);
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
            Form::Solid => cost(&inked.stroke, 1.0),
            Form::Dashed => cost(&inked.stroke, 4.0),
            Form::Flourish(_) => 0.0,
        };
        let fits = cost <= room;
        room -= if fits { cost } else { 0.0 };
        fits
    });
    inks.reverse();
    inks
}

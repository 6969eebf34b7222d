//! Which ink is on the paper, and in what colour.

use std::rc::Rc;

use super::palette::{self, Colour, ink_of};
use super::ribbon::Style;
use super::scene::Clock;
use crate::game::Outcome;
use crate::hand;
use crate::ink::{Ink, Ms, Sample, Stroke, Tool, until};
use crate::session::{REFUSED_INK_LASTS, Session};

/// How long refused ink takes to fade, at the end of its time.
const FADE: Ms = 2000;

/// How much shows of a finished game while the next board is drawn over it.
const DIMMED: f64 = 0.25;

/// The most ink that is drawn, in page units of length: two thousand times across the paper.
/// It bounds the time that any picture takes.
pub const MOST_INK: f64 = 2_000_000.0;

/// What a sample and a stroke cost to draw, as lengths of ink.
const SAMPLE_COST: f64 = 4.0;
const STROKE_COST: f64 = 50.0;

pub struct Inked<'a> {
    pub stroke: &'a Rc<Stroke>,
    pub colour: Colour,
    pub style: Style,
}

impl Inked<'_> {
    /// What it counts toward [`MOST_INK`].
    pub fn cost(&self) -> f64 {
        let length = self.stroke.length() * if self.style == Style::Dashed { 4.0 } else { 1.0 };
        length + SAMPLE_COST * self.stroke.samples().len() as f64 + STROKE_COST
    }
}

/// The colour of ink that hasn't been ruled on: that of the mark it is expected to become.
pub fn expected_colour(session: &Session) -> Colour {
    let page = session.page();
    let players_mark = page.computers_mark().filter(|_| !page.moves.is_empty()).map(|mark| mark.other());
    players_mark.or(page.game().due()).filter(|_| page.is_in_play()).map_or(palette::PENCIL, ink_of)
}

/// Every stroke that shows, back to front.
pub fn strokes<'a>(session: &'a Session, clock: &Clock) -> Vec<Inked<'a>> {
    let (page, loose) = (session.page(), session.loose());
    let mut inks = Vec::new();
    let mut add = |strokes: &'a [Rc<Stroke>], colour, style| {
        inks.extend(strokes.iter().filter(|it| it.tool != Tool::Eraser).map(|stroke| Inked {
            stroke,
            colour,
            style,
        }));
    };
    // Fading ink is painted in the paper's own colour at the last, so it lies beneath the rest.
    if let Some(refused) = loose.showing(clock.now).filter(|refused| !refused.ink.is_empty()) {
        let gone = clock.progress(refused.at + REFUSED_INK_LASTS - FADE, FADE);
        add(&refused.ink, palette::REFUSED_INK.faded(1.0 - gone), Style::Dashed);
    }
    if let Some(board) = &page.board {
        add(&board.doodles, shade(session, palette::DOODLE), Style::Solid);
        add(&board.ink, shade(session, palette::BOARD_INK), Style::Solid);
    }
    for played in &page.moves {
        add(&played.ink, shade(session, ink_of(played.mark)), Style::Solid);
        add(&played.touch_ups, shade(session, ink_of(played.mark)), Style::Solid);
        add(&played.strikes, shade(session, ink_of(played.mark)), Style::Solid);
    }
    add(&loose.lines, palette::PENCIL, Style::Solid);
    let touched = page.latest_moves().iter().find(|latest| {
        loose.hint.is_none()
            && page.grid().and_then(|board| board.cell_at(loose.part.centre())) == Some(latest.cell)
    });
    add(&loose.part, touched.map_or(expected_colour(session), |latest| ink_of(latest.mark)), Style::Solid);
    for stroke in loose.unread_strokes() {
        add(std::slice::from_ref(stroke), expected_colour(session), Style::Solid);
    }
    inks
}

/// The line through three in a row, as far as it has been drawn.
pub fn strike(session: &Session, clock: &Clock) -> Option<(Vec<Sample>, Colour)> {
    let page = session.page();
    let Outcome::Won { mark, line: [first, second, third] } = page.game().outcome() else { return None };
    let middle = |cell| page.move_in(cell).map(|played| played.ink.centre());
    let won_at = page.moves.last()?.at;
    clock.progress(won_at, hand::STRIKE_TAKES);
    let line = hand::strike([middle(first)?, middle(second)?, middle(third)?]).begun_at(won_at).pop()?;
    Some((until(&line, clock.now).to_vec(), shade(session, ink_of(mark))))
}

fn shade(session: &Session, colour: Colour) -> Colour {
    if session.loose().lines.is_empty() { colour } else { colour.faded(DIMMED) }
}

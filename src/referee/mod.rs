//! Reads the session's state, asks the recognizer what the ink is, and returns a ruling.
//!
//! The referee keeps no state and changes none. Whoever runs the game appends each ruling and asks
//! again, until there is nothing left to rule on.

mod after_game;
mod boards;
mod clicks;
mod eraser;
mod margin;
mod marks;
mod messages;
mod mistakes;

use std::rc::Rc;

use ink_recognizer::Board;

pub use marks::countable;

use crate::board;
use crate::ink::{Ink, Ms, Stroke, StrokeId, Tool};
use crate::session::{By, Input, Loose, Page, Ruling, Session, Verdict};

/// How long part of a mark waits for the rest, from its last lift.
const WAIT: Ms = 3000;

/// The next ruling, if one is due. Where a stroke is being drawn, `now` is the time it began, so
/// that no wait runs out under a moving pen.
pub fn next_ruling(session: &Session, now: Ms) -> Option<Ruling> {
    let (page, loose) = (session.page(), session.loose());
    // Whatever the player does meanwhile is held until the computer has moved.
    if page.is_computers_turn() {
        return None;
    }
    let referee = page.grid().map(|board| Referee { page, loose, board });
    let next = loose.unread.front();
    let began = match next {
        Some(Input::Stroke(stroke)) => stroke.start(),
        Some(Input::Click { at, .. }) => *at,
        None => now,
    };
    let call = match (next, referee) {
        (_, Some(referee)) if wait_ends(loose).is_some_and(|end| end <= began) => referee.end_wait(),
        (None, _) => return None,
        (Some(Input::Click { .. }), None) => Call::on_click(Verdict::Board(Box::new(board::ready()))),
        (Some(Input::Click { position, .. }), Some(referee)) => referee.click(*position),
        (Some(Input::Stroke(stroke)), _) if stroke.tool == Tool::Eraser => eraser::rub(page, loose, stroke),
        (Some(Input::Stroke(stroke)), None) => boards::first_board(loose, stroke),
        (Some(Input::Stroke(stroke)), Some(referee)) if page.is_in_play() => referee.in_play(stroke),
        (Some(Input::Stroke(stroke)), Some(referee)) => referee.after_game(stroke),
    };
    Some(Ruling { at: now, by: call.by, strokes: call.strokes, verdict: call.verdict })
}

/// When the part of a mark that is waiting will be ruled on.
pub fn wait_ends(loose: &Loose) -> Option<Ms> {
    loose.part.last().map(|stroke| stroke.end() + WAIT)
}

/// When the hint for waiting ink is shown: at once for a board, and half way through a mark's wait.
pub fn hint_begins(loose: &Loose) -> Ms {
    wait_ends(loose).map_or(0, |end| end - WAIT / 2)
}

/// A ruling, less its time.
struct Call {
    by: By,
    strokes: Vec<StrokeId>,
    verdict: Verdict,
}

impl Call {
    fn on(ink: &[Rc<Stroke>], verdict: Verdict) -> Self {
        Self { by: By::Ink, strokes: ink.ids(), verdict }
    }

    fn on_one(stroke: &Stroke, verdict: Verdict) -> Self {
        Self { by: By::Ink, strokes: vec![stroke.id], verdict }
    }

    fn on_click(verdict: Verdict) -> Self {
        Self { by: By::Click, strokes: Vec::new(), verdict }
    }
}

/// What the referee looks at, once there is a board.
#[derive(Clone, Copy)]
struct Referee<'a> {
    page: &'a Page,
    loose: &'a Loose,
    board: &'a Board,
}

impl Referee<'_> {
    fn in_play(self, stroke: &Rc<Stroke>) -> Call {
        match self.board.amended_by(stroke.shape()) {
            Some(amended) => {
                Call::on_one(stroke, Verdict::MoreBoard(boards::as_stored(&amended, self.board)))
            }
            None => self.mark_or_margin(stroke),
        }
    }

    fn mark_or_margin(self, stroke: &Rc<Stroke>) -> Call {
        match self.board.cell_at(stroke.shape().centre_of_mass()) {
            Some(cell) => self.in_cell(stroke, cell),
            None => self.in_margin(stroke),
        }
    }
}

/// Earlier strokes with a new one after them, as the recognizer is asked.
fn followed_by(earlier: &[Rc<Stroke>], stroke: &Rc<Stroke>) -> Vec<Rc<Stroke>> {
    earlier.iter().chain([stroke]).cloned().collect()
}

/// The strokes that the recognizer picked.
fn picked(ink: &[Rc<Stroke>], indices: &[usize]) -> Vec<Rc<Stroke>> {
    indices.iter().map(|&index| ink[index].clone()).collect()
}

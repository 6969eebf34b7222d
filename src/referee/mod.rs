//! A pure function from a sheet to the next ruling. It asks the recognizer what the ink is.
//!
//! The referee keeps no state and changes none. Whoever runs the game appends each ruling and asks
//! again, until there is nothing left to rule on. There is one file for each place that ink can land.

mod after_game;
mod boards;
mod cells;
mod clicks;
mod eraser;
mod faint_board;
mod latest_mark;
mod letters;
mod margin;
mod mistakes;
mod places;
mod playing_on;
mod reading;
#[cfg(test)]
mod tests;
mod waiting_lines;
mod winners_line;

use std::rc::Rc;

pub use clicks::is_clickable;
pub use playing_on::countable;
pub use reading::drawn_move;

use crate::ink::{Ink, Ms, Stroke, StrokeId, Tool};
use crate::sheet::{By, Input, Ruling, Sheet, Verdict, wait_ends};
use places::Place;

/// The next ruling, if one is due. Where a stroke is being drawn, `now` is the time it began, so
/// that no wait runs out under a moving pen.
///
/// A board or move that names no strokes is for the app to draw.
pub fn next_ruling(sheet: &Sheet, now: Ms) -> Option<Ruling> {
    let Call { by, strokes, verdict } = next_call(sheet, now)?;
    Some(Ruling { at: now, by, strokes, verdict })
}

fn next_call(sheet: &Sheet, now: Ms) -> Option<Call> {
    let pending = sheet.pending();
    let next = pending.unread.front();
    // Whatever the player does is held until the computer has moved, unless it enlarges a new board.
    if sheet.is_computers_turn() {
        let Input::Stroke(stroke) = next? else { return None };
        return (stroke.tool != Tool::Eraser).then(|| boards::growth(sheet, stroke))?;
    }
    let began = match next {
        Some(Input::Stroke(stroke)) => stroke.start(),
        Some(Input::Click { at, .. }) => *at,
        None => now,
    };
    let has_run_out = |ink| wait_ends(ink).is_some_and(|end| end <= began);
    if has_run_out(&pending.beside_board) {
        return Some(margin::end_wait(sheet));
    }
    if has_run_out(&pending.part) {
        return Some(cells::end_wait(sheet));
    }
    let call = match next? {
        Input::Click { position, .. } => clicks::rule(sheet, *position),
        Input::Stroke(stroke) if stroke.tool == Tool::Eraser => eraser::rule(sheet, stroke),
        Input::Stroke(stroke) => rule_on_stroke(sheet, stroke),
    };
    Some(wait_ended_by(sheet, &call).unwrap_or(call))
}

fn rule_on_stroke(sheet: &Sheet, stroke: &Rc<Stroke>) -> Call {
    let more_board = boards::growth(sheet, stroke).or_else(|| boards::amendment(sheet, stroke));
    more_board.unwrap_or_else(|| match places::at(sheet, stroke.shape().centre_of_mass()) {
        Place::Open(spot) => cells::rule(spot, stroke),
        Place::Finished(spot) => after_game::rule(spot, stroke),
        Place::Margin => margin::rule(sheet, stroke),
    })
}

/// The ruling on waiting ink that must come first, because `call` would sweep that ink away.
fn wait_ended_by(sheet: &Sheet, call: &Call) -> Option<Call> {
    let pending = sheet.pending();
    let leaves_out = |ink: &[Rc<Stroke>]| ink.first().is_some_and(|first| !call.strokes.contains(&first.id));
    match call.verdict {
        Verdict::Move { .. } | Verdict::BesideBoard if leaves_out(&pending.beside_board) => {
            Some(margin::end_wait(sheet))
        }
        Verdict::Board { .. } if leaves_out(&pending.part) => Some(cells::end_wait(sheet)),
        _ => None,
    }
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

/// Earlier strokes with a new one after them, as the recognizer is asked.
fn followed_by(earlier: &[Rc<Stroke>], stroke: &Rc<Stroke>) -> Vec<Rc<Stroke>> {
    earlier.iter().chain([stroke]).cloned().collect()
}

/// The strokes that the recognizer picked.
fn picked(ink: &[Rc<Stroke>], indices: &[usize]) -> Vec<Rc<Stroke>> {
    indices.iter().map(|&index| ink[index].clone()).collect()
}

//! Runs play on a sheet: appends what the players do, then the referee's rulings, and moves for the
//! computer. Live play, replay and watching all go through it.

mod computer;
mod missing_rulings;
pub mod replay;
#[cfg(test)]
mod tests;
mod watch;

use std::rc::Rc;

use kurbo::Point;
use rand::prelude::*;

pub use computer::Reply;
pub use watch::Watch;

use crate::game::Size;
use crate::ink::hand::{self, Drawing};
use crate::ink::{Ms, Sample, Stroke, StrokeId, Tool, as_stored, layout};
use crate::referee;
use crate::sheet::{By, Event, Players, Ruling, Score, Sheet, Verdict};

/// What play needs beyond the sheet: chance, and the computer's move while it is being drawn.
#[derive(Debug)]
pub struct Play {
    /// Picks the computer's cells. Handwriting has a generator of its own, so that a seed gives the
    /// same replies whether the player clicks or draws.
    choices: StdRng,
    handwriting: StdRng,
    reply: Option<Reply>,
    /// New strokes are numbered from here at least, clear of those still to come in a file.
    lowest_id: StrokeId,
}

impl Play {
    pub fn new(seed: u64) -> Self {
        let (choices, handwriting) = (StdRng::seed_from_u64(seed), StdRng::seed_from_u64(!seed));
        Self { choices, handwriting, reply: None, lowest_id: 0 }
    }

    /// Appends every ruling that is due. See [`referee::next_ruling`] for `now`.
    pub fn settle(&mut self, sheet: &mut Sheet, now: Ms) {
        while referee::next_ruling(sheet, now).is_some_and(|ruling| self.rule(sheet, ruling)) {}
    }

    /// Appends a player's stroke, and its ruling.
    pub fn add_stroke(&mut self, sheet: &mut Sheet, tool: Tool, samples: Vec<Sample>, now: Ms) {
        if let Some(first) = samples.first() {
            self.settle(sheet, first.at);
            self.number_stroke(sheet, tool, samples);
            self.settle(sheet, now);
        }
    }

    /// Appends a click that was pressed `at` some time, and its ruling.
    pub fn click(&mut self, sheet: &mut Sheet, position: Point, at: Ms, now: Ms) {
        self.settle(sheet, at);
        append(sheet, Event::Click { at, position: as_stored(position) });
        self.settle(sheet, now);
    }

    /// Takes back the last thing done on the sheet, if there is one.
    pub fn undo(&mut self, sheet: &mut Sheet, now: Ms) {
        self.settle(sheet, now);
        if let Some(score) = sheet.score_before_reset() {
            self.act(sheet, Event::Score { at: now, score });
        } else if let Some(stroke) = sheet.undo_target(now) {
            self.act(sheet, Event::Undo { at: now, stroke });
        }
    }

    pub fn redo(&mut self, sheet: &mut Sheet, now: Ms) {
        if let Some(stroke) = sheet.redo_target() {
            self.act(sheet, Event::Redo { at: now, stroke });
        }
    }

    /// Plays the unread ink that is showing as the mover's mark.
    pub fn count_anyway(&mut self, sheet: &mut Sheet, now: Ms) {
        if let Some(ruling) = referee::countable(sheet, now) {
            self.act(sheet, Event::Ruling(ruling));
        }
    }

    /// Changes who plays. A computer that is to start on a sheet with no board gets a ready one.
    pub fn seat(&mut self, sheet: &mut Sheet, players: Players, now: Ms) {
        if players == sheet.players() {
            return;
        }
        self.act(sheet, Event::Players { at: now, players });
        if players.has_computer_opening() && sheet.boards().is_empty() {
            self.lay_ready_board(sheet, Size::default(), now);
        }
    }

    pub fn reset_score(&mut self, sheet: &mut Sheet, now: Ms) {
        self.act(sheet, Event::Score { at: now, score: Score::default() });
    }

    /// Has the app draw a board in the middle of the sheet.
    pub fn lay_ready_board(&mut self, sheet: &mut Sheet, size: Size, now: Ms) {
        let grid = Rc::new(layout::ready_board(size.rows(), size.columns()));
        let verdict = Verdict::Board { grid, replaces: Vec::new() };
        self.rule(sheet, Ruling { at: now, by: By::App, strokes: Vec::new(), verdict });
    }

    /// Appends a player's act that is neither ink nor a click, between the rulings that are due.
    fn act(&mut self, sheet: &mut Sheet, event: Event) {
        let (now, _) = event.span();
        self.settle(sheet, now);
        self.reply = None;
        append(sheet, event);
        self.settle(sheet, now);
    }

    /// Appends a ruling, after the app's own strokes for a board or move that has none. Returns whether it fitted.
    fn rule(&mut self, sheet: &mut Sheet, mut ruling: Ruling) -> bool {
        if ruling.strokes.is_empty() {
            let drawing = self.drawing_for(sheet, &ruling.verdict);
            let start = ruling.at.saturating_sub(drawing.duration());
            ruling.strokes = self.add_drawn(sheet, drawing.begun_at(start));
        }
        self.reply = None;
        append(sheet, Event::Ruling(ruling))
    }

    fn drawing_for(&mut self, sheet: &Sheet, verdict: &Verdict) -> Drawing {
        match *verdict {
            Verdict::Board { ref grid, .. } => hand::board(grid, &mut self.handwriting),
            Verdict::Move { board, mark, cell } => {
                hand::mark_in(&sheet.boards()[board].grid, cell, mark.into(), &mut self.handwriting)
            }
            _ => Drawing::default(),
        }
    }

    fn add_drawn(&self, sheet: &mut Sheet, strokes: Vec<Vec<Sample>>) -> Vec<StrokeId> {
        strokes.into_iter().filter_map(|samples| self.number_stroke(sheet, Tool::App, samples)).collect()
    }

    /// Appends a stroke under the next free id. No samples make no stroke.
    fn number_stroke(&self, sheet: &mut Sheet, tool: Tool, samples: Vec<Sample>) -> Option<StrokeId> {
        let id = sheet.next_stroke().max(self.lowest_id);
        append(sheet, Event::Stroke(Stroke::new(id, tool, samples)?)).then_some(id)
    }
}

/// The app's own records always fit. Should one not, it is left out so that play can go on.
fn append(sheet: &mut Sheet, event: Event) -> bool {
    let appended = sheet.append(event);
    debug_assert_eq!(appended, Ok(()));
    appended.is_ok()
}

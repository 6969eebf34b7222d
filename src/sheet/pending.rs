//! What doesn't last on a sheet: ink that is unread, waiting or fading, and the referee's last word.

use std::collections::VecDeque;
use std::rc::Rc;

use kurbo::{Point, Rect};

use super::{Advice, Refusal, Ruling};
use crate::ink::{Ms, Stroke, StrokeId, Tool};

/// How long refused ink stays visible, and so can be completed or counted anyway.
pub const REFUSED_INK_LASTS: Ms = 5000;

/// How long part of a mark waits for the rest, from its last lift.
const WAIT: Ms = 3000;

/// The most strokes that one mistake, or one waiting drawing, keeps. It bounds the work of every ruling.
const MOST_STROKES: usize = 16;

/// Something a player did that awaits a ruling.
#[derive(Clone, Debug)]
pub enum Input {
    Stroke(Rc<Stroke>),
    Click { at: Ms, position: Point },
}

/// The latest refusal.
#[derive(Clone, Debug)]
pub struct Refused {
    pub kind: Refusal,
    pub at: Ms,
    /// Empty for a click. Where the kind's ink stays, it is among the sheet's notes as well.
    pub ink: Vec<Rc<Stroke>>,
    pub centre: Point,
}

/// Advice, the part of the page that it is about, and when it was given.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub advice: Advice,
    pub about: Rect,
    pub at: Ms,
}

/// The waiting and refused ink as it was before an eraser touched it.
#[derive(Debug)]
pub(super) struct RubbedOut {
    part: Vec<Rc<Stroke>>,
    part_hint: Option<Advice>,
    refused: Option<Refused>,
    misread: Vec<Rc<Stroke>>,
}

#[derive(Debug, Default)]
pub struct Pending {
    /// Oldest first. It holds more than one only while the computer moves.
    pub unread: VecDeque<Input>,
    /// The app's own strokes, whose ruling follows at once.
    pub drawn: Vec<Rc<Stroke>>,
    /// The strokes so far of a mark, and what they still lack.
    pub part: Vec<Rc<Stroke>>,
    pub part_hint: Option<Advice>,
    /// The mover's mark, just off the board. It is among the sheet's notes as well.
    pub beside_board: Vec<Rc<Stroke>>,
    pub refused: Option<Refused>,
    /// The latest ink since the last move that was read as no mark, even if it has faded.
    pub misread: Vec<Rc<Stroke>>,
    /// The referee's last word. It stays until the next move.
    pub remark: Option<Remark>,
    /// What the waiting lines lack to be a board.
    pub board_hint: Option<Remark>,
}

impl Pending {
    /// The latest refusal, while its ink is visible.
    pub fn showing(&self, now: Ms) -> Option<&Refused> {
        self.refused.as_ref().filter(|refused| now < refused.at + REFUSED_INK_LASTS)
    }

    pub fn unread_strokes(&self) -> impl DoubleEndedIterator<Item = &Rc<Stroke>> {
        self.unread.iter().filter_map(|input| match input {
            Input::Stroke(stroke) => Some(stroke),
            Input::Click { .. } => None,
        })
    }

    /// When the earliest wait runs out.
    pub fn wait_ends(&self) -> Option<Ms> {
        [&self.part, &self.beside_board].into_iter().filter_map(|ink| wait_ends(ink)).min()
    }

    /// When the hint for part of a mark is shown: half way through its wait.
    pub fn hint_begins(&self) -> Option<Ms> {
        self.part_hint.as_ref().and(wait_ends(&self.part)).map(|end| end - WAIT / 2)
    }

    /// Takes strokes out of whichever heaps hold them.
    pub(super) fn remove(&mut self, ids: &[StrokeId]) {
        for id in ids {
            // Rulings come in the order of the ink, so unread ink that is named is near the front.
            let is_it = |input: &Input| matches!(input, Input::Stroke(stroke) if stroke.id == *id);
            if let Some(place) = self.unread.iter().take(MOST_STROKES).position(is_it) {
                self.unread.remove(place);
            }
        }
        let refused = self.refused.as_mut().map(|refused| &mut refused.ink);
        let heaps = [&mut self.drawn, &mut self.part, &mut self.beside_board, &mut self.misread];
        for heap in heaps.into_iter().chain(refused) {
            heap.retain(|stroke| !ids.contains(&stroke.id));
        }
        self.part_hint.take_if(|_| self.part.is_empty());
    }

    /// What an undo must bring back, if this ruling is on an eraser that touched waiting or refused ink.
    pub(super) fn rubbed_out_by(&self, ruling: &Ruling, ink: &[Rc<Stroke>]) -> Option<Box<RubbedOut>> {
        let mut heaps = self.part.iter().chain(self.refused.iter().flat_map(|refused| &refused.ink));
        let is_erasure = ink.last().is_some_and(|last| last.tool == Tool::Eraser);
        (is_erasure && heaps.any(|stroke| ruling.strokes.contains(&stroke.id))).then(|| {
            Box::new(RubbedOut {
                part: self.part.clone(),
                part_hint: self.part_hint.clone(),
                refused: self.refused.clone(),
                misread: self.misread.clone(),
            })
        })
    }

    /// Brings rubbed-out ink back. Refused ink begins to fade afresh.
    pub(super) fn restore(&mut self, RubbedOut { part, part_hint, refused, misread }: &RubbedOut, at: Ms) {
        (self.part, self.part_hint, self.misread) = (part.clone(), part_hint.clone(), misread.clone());
        self.refused = refused.clone().map(|refused| Refused { at, ..refused });
    }

    /// Takes the click that is next to be ruled on.
    pub(super) fn take_click(&mut self) -> Option<Point> {
        let &Input::Click { position, .. } = self.unread.front()? else { return None };
        self.unread.pop_front();
        Some(position)
    }

    /// Clears away all that has been read, as a move or a board does.
    pub(super) fn tidy(&mut self) {
        let Self { unread, drawn, .. } = std::mem::take(self);
        *self = Self { unread, drawn, ..Self::default() };
    }
}

/// When some waiting ink will be ruled on as it stands.
pub fn wait_ends(ink: &[Rc<Stroke>]) -> Option<Ms> {
    ink.last().map(|stroke| stroke.end() + WAIT)
}

/// Adds strokes to a heap, and drops the oldest if there are too many.
pub(super) fn heap_up(heap: &mut Vec<Rc<Stroke>>, more: &[Rc<Stroke>]) {
    heap.extend_from_slice(more);
    heap.drain(..heap.len().saturating_sub(MOST_STROKES));
}

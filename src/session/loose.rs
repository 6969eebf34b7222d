//! Ink that is on the paper and not part of the game: not yet read, waiting for more, or refused.

use std::collections::VecDeque;
use std::rc::Rc;

use kurbo::Point;

use super::Refusal;
use crate::ink::{Ms, Stroke, StrokeId, Tool};

/// How long refused ink stays visible, and so can be completed or counted anyway.
pub const REFUSED_INK_LASTS: Ms = 5000;

/// The most strokes that any one heap of loose ink keeps; older ones drop off the page.
/// It is enough for a boxed board with some strays, and it bounds the work of every ruling.
/// Stored rulings name strokes in these heaps, so it may grow but never shrink.
pub const MOST_LOOSE: usize = 11;

/// Something a player did that awaits a ruling.
#[derive(Clone, Debug)]
pub enum Input {
    Stroke(Rc<Stroke>),
    Click { at: Ms, position: Point },
}

/// The latest refusal.
#[derive(Debug)]
pub struct Refused {
    pub kind: Refusal,
    pub at: Ms,
    /// Empty for a click.
    pub ink: Vec<Rc<Stroke>>,
    pub centre: Point,
}

#[derive(Debug, Default)]
pub struct Loose {
    /// Oldest first. It holds more than one only while the computer moves.
    pub unread: VecDeque<Input>,
    /// The lines so far of a board.
    pub lines: Vec<Rc<Stroke>>,
    /// The strokes so far of a mark.
    pub part: Vec<Rc<Stroke>>,
    /// What the waiting ink still lacks.
    pub hint: Option<String>,
    pub refused: Option<Refused>,
    /// The referee's last word. It stays until the next move.
    pub message: Option<String>,
    /// The app's own strokes, whose ruling follows at once.
    pub drawn: Vec<Rc<Stroke>>,
}

impl Loose {
    /// The latest refusal, while its ink is visible.
    pub fn showing(&self, now: Ms) -> Option<&Refused> {
        self.refused.as_ref().filter(|refused| now < refused.at + REFUSED_INK_LASTS)
    }

    pub fn unread_strokes(&self) -> impl Iterator<Item = &Rc<Stroke>> {
        self.unread.iter().filter_map(|input| match input {
            Input::Stroke(stroke) => Some(stroke),
            Input::Click { .. } => None,
        })
    }

    pub(super) fn add(&mut self, stroke: Rc<Stroke>) {
        match stroke.tool {
            Tool::App => heap_up(&mut self.drawn, vec![stroke]),
            _ => self.unread.push_back(Input::Stroke(stroke)),
        }
    }

    /// Takes a stroke out of whichever heap holds it.
    pub(super) fn take(&mut self, id: StrokeId) -> Option<Rc<Stroke>> {
        let is_it = |input: &Input| matches!(input, Input::Stroke(stroke) if stroke.id == id);
        if let Some(index) = self.unread.iter().take(MOST_LOOSE).position(is_it)
            && let Some(Input::Stroke(stroke)) = self.unread.remove(index)
        {
            return Some(stroke);
        }
        let refused = self.refused.as_mut().map(|refused| &mut refused.ink);
        let heaps = [&mut self.drawn, &mut self.part, &mut self.lines];
        heaps.into_iter().chain(refused).find_map(|heap| take_recent(heap, id))
    }

    /// Takes the click that is next to be ruled on.
    pub(super) fn take_click(&mut self) -> Option<Point> {
        let &Input::Click { position, .. } = self.unread.front()? else { return None };
        self.unread.pop_front();
        Some(position)
    }

    /// Clears away all that has been read.
    pub(super) fn tidy(&mut self) {
        let Self { unread, drawn, .. } = std::mem::take(self);
        *self = Self { unread, drawn, ..Self::default() };
    }
}

/// Adds strokes to a heap, and drops what no longer fits.
pub(super) fn heap_up(heap: &mut Vec<Rc<Stroke>>, more: Vec<Rc<Stroke>>) {
    heap.extend(more);
    heap.drain(..heap.len().saturating_sub(MOST_LOOSE));
}

/// The last [`MOST_LOOSE`] strokes, which are the ones that a ruling may still name.
pub fn recent(strokes: &[Rc<Stroke>]) -> &[Rc<Stroke>] {
    &strokes[strokes.len().saturating_sub(MOST_LOOSE)..]
}

pub(super) fn take_recent(strokes: &mut Vec<Rc<Stroke>>, id: StrokeId) -> Option<Rc<Stroke>> {
    let from_end = recent(strokes).iter().rev().position(|stroke| stroke.id == id)?;
    Some(strokes.remove(strokes.len() - 1 - from_end))
}

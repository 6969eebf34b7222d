//! One hand's ink that isn't settled, gathered into drawings.

use std::rc::Rc;

use kurbo::Point;

use super::advice::Refusal;
use super::ink_state::{InkState, REFUSED_INK_LASTS};
use super::paper::{Paper, StrokePlace};
use crate::ink::{Hand, SheetTime, Stroke};

/// How many of the latest strokes in a state are looked at. It bounds the work of every ruling.
const MOST_STROKES: usize = 16;

/// Something a player did that awaits a ruling.
#[derive(Clone, Copy, Debug)]
pub enum Input<'a> {
    Stroke(&'a Rc<Stroke>),
    Click { at: SheetTime, position: Point },
}

impl Input<'_> {
    pub fn began(self) -> SheetTime {
        match self {
            Self::Stroke(stroke) => stroke.start(),
            Self::Click { at, .. } => at,
        }
    }
}

/// The ink of one mistake.
#[derive(Clone, Debug)]
pub struct Refused {
    pub kind: Refusal,
    /// When it began to fade.
    pub at: SheetTime,
    /// At least one stroke.
    pub ink: Vec<Rc<Stroke>>,
}

impl Refused {
    /// Whether it is visible, and will not be for long.
    pub fn is_fading(&self, now: SheetTime) -> bool {
        !self.kind.ink_stays() && now < self.at + REFUSED_INK_LASTS
    }
}

/// All lists of strokes are oldest first.
#[derive(Clone, Copy)]
pub struct Unsettled<'a> {
    pub(super) paper: &'a Paper,
    pub hand: Hand,
}

impl<'a> Unsettled<'a> {
    /// The oldest stroke or click that has no ruling. More than one waits only while the computer moves.
    pub fn next_input(self) -> Option<Input<'a>> {
        let stroke = self.paper.unsettled(self.hand, InkState::Unread..=InkState::Unread).next();
        let click =
            self.paper.first_click(self.hand).filter(|it| stroke.is_none_or(|place| it.after <= place));
        let click = click.map(|click| Input::Click { at: click.at, position: click.position });
        click.or(stroke.map(|place| Input::Stroke(self.stroke(place))))
    }

    pub fn unread(self) -> impl DoubleEndedIterator<Item = &'a Rc<Stroke>> {
        self.in_state(InkState::Unread)
    }

    /// The notes that were taken for lines of a board to come.
    pub fn lines(self) -> impl DoubleEndedIterator<Item = &'a Rc<Stroke>> {
        self.in_state(InkState::Line)
    }

    /// The strokes so far of a mark.
    pub fn part(self) -> Vec<Rc<Stroke>> {
        latest(self.in_state(InkState::Part).cloned())
    }

    /// The whole mark that waits to see whether it stands alone.
    pub fn lone(self) -> Vec<Rc<Stroke>> {
        latest(self.in_state(InkState::Lone).cloned())
    }

    /// The latest mistakes since play last moved on, even those that have faded. The latest comes last.
    pub fn refusals(self) -> Vec<Refused> {
        let strokes = latest(self.paper.refused(self.hand).map(|place| &self.paper.strokes()[place]));
        let mistakes = strokes.chunk_by(|one, other| one.1 == other.1).filter_map(|mistake| {
            let InkState::Refused { kind, at, .. } = mistake[0].1 else { return None };
            Some(Refused { kind, at, ink: mistake.iter().map(|(stroke, _)| stroke.clone()).collect() })
        });
        mistakes.collect()
    }

    /// The waiting and refused ink that shows, and is no note.
    pub fn fleeting(self, now: SheetTime) -> Vec<Rc<Stroke>> {
        let fading = self.refusals().into_iter().filter(|refused| refused.is_fading(now));
        self.part().into_iter().chain(fading.flat_map(|refused| refused.ink)).collect()
    }

    fn in_state(self, state: InkState) -> impl DoubleEndedIterator<Item = &'a Rc<Stroke>> {
        self.paper.unsettled(self.hand, state..=state).map(move |place| self.stroke(place))
    }

    fn stroke(self, place: StrokePlace) -> &'a Rc<Stroke> {
        &self.paper.strokes()[place].0
    }
}

fn latest<T>(strokes: impl DoubleEndedIterator<Item = T>) -> Vec<T> {
    let mut latest: Vec<T> = strokes.rev().take(MOST_STROKES).collect();
    latest.reverse();
    latest
}

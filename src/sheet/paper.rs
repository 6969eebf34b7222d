//! What lasts on a sheet: its boards, and the part that each stroke plays.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::{Board, BoardNumber, Refusal};
use crate::game::Mark;
use crate::ink::{Stroke, StrokeId};

/// The part that a stroke plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Note,
    /// A note that may be a line of a board to come.
    Line,
    Board(BoardNumber),
    /// A mark, or a touch-up of it.
    Mark(MoveName),
    /// The winner's own line, which belongs to the winning move.
    Strike(MoveName),
    /// A mistake that fades. It shows only as [`Pending::refused`](super::Pending).
    Refused(Refusal),
    /// Not on the paper: undone, rubbed out, or not yet settled and so part of [`Pending`](super::Pending).
    Absent,
}

impl Role {
    pub fn is_note(self) -> bool {
        matches!(self, Self::Note | Self::Line)
    }
}

/// Names a move, so that its ink can come and go with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveName {
    pub board: BoardNumber,
    pub mark: Mark,
    pub first_stroke: StrokeId,
}

/// One thing on the paper, and another value for it. Exchanging the two does, undoes and redoes a change.
#[derive(Debug)]
pub(super) enum Change {
    /// The stroke is given by its place in the order of drawing.
    Role(usize, Role),
    /// `None` is for the last board only.
    Board(BoardNumber, Option<Board>),
    InPlay(Option<BoardNumber>),
}

#[derive(Debug, Default)]
pub(super) struct Paper {
    pub boards: Vec<Board>,
    /// The board that was last drawn or played on.
    pub in_play: Option<BoardNumber>,
    /// Every stroke of the log, in order.
    strokes: Vec<(Rc<Stroke>, Role)>,
    place_of: HashMap<StrokeId, usize>,
    /// The places of those that are [`Role::Line`].
    lines: BTreeSet<usize>,
}

impl Paper {
    /// Adds a stroke that has no part yet. Returns false, and does nothing, if its id is taken.
    pub fn add(&mut self, stroke: &Rc<Stroke>) -> bool {
        let is_new = !self.place_of.contains_key(&stroke.id);
        if is_new {
            self.place_of.insert(stroke.id, self.strokes.len());
            self.strokes.push((stroke.clone(), Role::Absent));
        }
        is_new
    }

    pub fn strokes(&self) -> &[(Rc<Stroke>, Role)] {
        &self.strokes
    }

    pub fn stroke(&self, id: StrokeId) -> Option<&(Rc<Stroke>, Role)> {
        self.place_of(id).map(|place| &self.strokes[place])
    }

    /// A stroke's place in the order of drawing.
    pub fn place_of(&self, id: StrokeId) -> Option<usize> {
        self.place_of.get(&id).copied()
    }

    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &Rc<Stroke>> + ExactSizeIterator {
        self.lines.iter().map(|&place| &self.strokes[place].0)
    }

    /// Whether a stroke in this role is on the paper to stay.
    pub fn shows(&self, role: Role) -> bool {
        let standing = |number: BoardNumber| self.boards.get(number).filter(|board| !board.is_replaced);
        match role {
            Role::Note | Role::Line => true,
            Role::Board(number) => standing(number).is_some(),
            Role::Mark(name) | Role::Strike(name) => standing(name.board)
                .is_some_and(|board| board.moves.iter().any(|played| played.ink[0].id == name.first_stroke)),
            Role::Refused(_) | Role::Absent => false,
        }
    }

    /// The changes that give each of some strokes a role.
    pub fn new_roles(&self, ink: &[Rc<Stroke>], role: Role) -> Vec<Change> {
        ink.iter().filter_map(|stroke| Some(Change::Role(self.place_of(stroke.id)?, role))).collect()
    }

    /// Whether a player would see any difference if the change were made.
    pub fn would_show(&self, change: &Change) -> bool {
        match *change {
            Change::Role(place, other) => self.shows(self.strokes[place].1) != self.shows(other),
            Change::Board(..) => true,
            Change::InPlay(_) => false,
        }
    }

    /// Puts the change's value on the paper, and what was there into the change.
    pub fn exchange(&mut self, change: &mut Change) {
        match change {
            Change::Role(place, role) => {
                std::mem::swap(&mut self.strokes[*place].1, role);
                if self.strokes[*place].1 == Role::Line {
                    self.lines.insert(*place);
                } else if *role == Role::Line {
                    self.lines.remove(place);
                }
            }
            Change::Board(number, board) => match (self.boards.get_mut(*number), board.as_mut()) {
                (Some(there), Some(other)) => std::mem::swap(there, other),
                (Some(_), None) => *board = self.boards.pop(),
                (None, _) => self.boards.extend(board.take()),
            },
            Change::InPlay(number) => std::mem::swap(&mut self.in_play, number),
        }
    }
}

//! Refusals: the ink of the latest, which fades or stays, and the list of them all.

use std::rc::Rc;

use ink_recognizer::Reason;
use kurbo::Point;

use super::paper::Change;
use super::pending::heap_up;
use super::{Advice, BoardNumber, Refusal, Refused, Role, Ruling, Sheet};
use crate::game::{Cell, Game};
use crate::ink::{Ink, Stroke, StrokeId};

/// How many of the latest mistakes can still be withdrawn.
const MOST_WITHDRAWN: usize = 32;

/// Unread ink under this share of the size of the unread ink before it is a speck, and doesn't take
/// that drawing's place as what may still be counted.
const SPECK: f64 = 0.3;

/// A refusal, as a report lists it. Undo leaves it be.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub kind: Refusal,
    pub advice: Advice,
    /// The refused ink's first stroke, or `None` for a click.
    pub stroke: Option<StrokeId>,
    /// The board in play, or the first to come, and the position on it at the time.
    pub board: BoardNumber,
    pub game: Game,
}

impl Sheet {
    pub(super) fn begin_mistake(&mut self, kind: Refusal, advice: &Advice, ruling: &Ruling, centre: Point) {
        self.mistakes.push(Mistake {
            kind,
            advice: advice.clone(),
            stroke: ruling.strokes.first().copied(),
            board: self.in_play().unwrap_or(0),
            game: self.game(),
        });
        self.pending.refused = Some(Refused { kind, at: ruling.at, ink: Vec::new(), centre });
        // Nothing in the margin disturbs a mark that is under way.
        if kind != Refusal::OffBoard {
            (self.pending.part, self.pending.part_hint) = (Vec::new(), None);
        }
    }

    pub(super) fn add_to_mistake(&mut self, ink: &[Rc<Stroke>], ruling: &Ruling) -> Vec<Change> {
        let Some(refused) = &mut self.pending.refused else { return Vec::new() };
        heap_up(&mut refused.ink, ink);
        refused.at = ruling.at;
        let kind = refused.kind;
        if kind == Refusal::Unrecognized && refused.ink.extent() >= SPECK * self.pending.misread.extent() {
            self.pending.misread.clone_from(&refused.ink);
        }
        if kind.ink_stays() {
            return self.paper.new_roles(ink, Role::Note);
        }
        self.set_roles_for_good(ink, Role::Refused(kind));
        Vec::new()
    }

    /// Forgets the refusal of a dot where a mark now follows. It was the pen resting there.
    pub(super) fn withdraw_dot_in(&mut self, board: BoardNumber, cell: Cell) {
        let grid = &self.paper.boards[board].grid;
        let is_there = self.pending.refused.as_ref().is_some_and(|it| grid.cell_at(it.centre) == Some(cell));
        self.mistakes.pop_if(|last| is_there && last.advice == Advice::NoMark(Some(Reason::OnlyADot)));
    }

    /// Forgets the refusals of ink that has turned out to be a board, a move or a letter.
    pub(super) fn withdraw_mistakes(&mut self, ruling: &Ruling) {
        let mut latest = self.mistakes.split_off(self.mistakes.len().saturating_sub(MOST_WITHDRAWN));
        let count = latest.len();
        latest.retain(|mistake| !mistake.stroke.is_some_and(|id| ruling.strokes.contains(&id)));
        if latest.len() < count && self.pending.refused.take_if(|refused| refused.ink.is_empty()).is_some() {
            self.pending.remark = None;
        }
        self.mistakes.append(&mut latest);
    }
}

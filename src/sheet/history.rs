//! Taking things back, and bringing them back again.
//!
//! Whatever changes what a player sees makes a step, which holds what was there before. Undo and redo
//! exchange the two.

use super::contents::{Change, Contents};
use crate::ink::{Hand, SheetTime, StrokeId};

#[derive(Debug)]
pub(super) struct Step {
    /// The last stroke of the ruling that made it, or `None` for a reset of the score.
    pub stroke: Option<StrokeId>,
    pub hand: Hand,
    /// The place in the log of the record that made it.
    pub record: usize,
    pub changes: Box<[Change]>,
    pub kind: StepKind,
    pub is_move: bool,
}

impl Step {
    fn changes_a_game(&self) -> bool {
        self.changes.iter().any(|change| matches!(change, Change::Round(..)))
    }

    /// Whether a player made it, and would see it undone.
    fn is_worth_undoing(&self, contents: &Contents, now: SheetTime) -> bool {
        self.kind != StepKind::Consequence && self.changes.iter().any(|it| contents.would_show(it, now))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StepKind {
    /// It only left ink waiting or fading. It can't be redone, and doesn't outdate what can.
    Fleeting,
    Lasting,
    /// A move that was counted because the next one answers it.
    Answered,
    /// It came of the step before, as the computer's reply does, and goes back with that.
    Consequence,
}

#[derive(Debug, Default)]
pub(super) struct History {
    /// Oldest first.
    done: Vec<Step>,
    /// The steps that each undo took, the latest undo last.
    undone: Vec<Vec<Step>>,
}

impl History {
    /// Keeps a step that has been made.
    pub fn add(&mut self, mut step: Step) {
        if step.kind != StepKind::Fleeting && step.stroke.is_some() {
            self.undone.clear();
        }
        let is_answer = || {
            self.done.iter().rfind(|earlier| earlier.is_move).is_some_and(|it| it.kind == StepKind::Answered)
        };
        if step.kind == StepKind::Lasting && step.is_move && is_answer() {
            step.kind = StepKind::Consequence;
        }
        self.done.push(step);
    }

    /// The latest step that a player made, and would see undone.
    pub fn last(&self, contents: &Contents, now: SheetTime) -> Option<&Step> {
        self.done.iter().rfind(|step| step.is_worth_undoing(contents, now))
    }

    /// The same among a guest's own steps, unless someone else has played on from it.
    pub fn last_of(&self, guest: Hand, contents: &Contents, now: SheetTime) -> Option<&Step> {
        let place =
            self.done.iter().rposition(|it| it.hand == guest && it.is_worth_undoing(contents, now))?;
        let (step, mut later) = (&self.done[place], self.done[place + 1..].iter());
        let answers = |it: &Step| it.is_move || (it.changes_a_game() && it.kind != StepKind::Consequence);
        // An undo would name the later of two steps that have one name.
        let stands_in_the_way = |it: &Step| {
            it.stroke == step.stroke || (it.hand != guest && step.changes_a_game() && answers(it))
        };
        (!later.any(stands_in_the_way)).then_some(step)
    }

    /// The first of the steps that redo would bring back.
    pub fn last_undone(&self) -> Option<&Step> {
        self.undone.last()?.first()
    }

    pub fn redo_count(&self) -> usize {
        self.undone.len()
    }

    /// Takes back the step with this name, and unless it is fleeting all after it that are the same
    /// hand's or rest on it. Returns whether any game changed, or `None` if there is no such step.
    pub fn undo(&mut self, name: Option<StrokeId>, at: SheetTime, contents: &mut Contents) -> Option<bool> {
        let first = self.done.iter().rposition(|step| step.stroke == name)?;
        let is_fleeting = self.done[first].kind == StepKind::Fleeting;
        let (hand, changes_a_game) = (self.done[first].hand, self.done[first].changes_a_game());
        let end = if is_fleeting { first + 1 } else { self.done.len() };
        let goes = |step: &mut Step| step.hand == hand || (changes_a_game && step.changes_a_game());
        let mut steps = Vec::from_iter(self.done.extract_if(first..end, goes));
        steps.retain(|step| step.stroke.is_some() == name.is_some());
        let changes = steps.iter_mut().rev().flat_map(|step| step.changes.iter_mut().rev());
        let has_changed_a_game = exchange_all(changes, at, contents);
        steps.retain(|step| step.kind != StepKind::Fleeting);
        self.undone.extend((!steps.is_empty()).then_some(steps));
        Some(has_changed_a_game)
    }

    /// Brings back what the latest undo with this name took, and returns as that does.
    pub fn redo(&mut self, name: Option<StrokeId>, at: SheetTime, contents: &mut Contents) -> Option<bool> {
        let mut steps = self.undone.pop_if(|steps| steps[0].stroke == name)?;
        let has_changed_a_game = exchange_all(steps.iter_mut().flat_map(|it| &mut it.changes), at, contents);
        self.done.append(&mut steps);
        Some(has_changed_a_game)
    }
}

fn exchange_all<'a>(changes: impl Iterator<Item = &'a mut Change>, at: SheetTime, on: &mut Contents) -> bool {
    changes.fold(false, |has_changed_a_game, change| {
        if let Change::Ink(_, state) = change {
            *state = state.brought_back(at);
        }
        on.exchange(change);
        has_changed_a_game || matches!(change, Change::Round(..))
    })
}

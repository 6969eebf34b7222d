//! Taking back the last thing done, and bringing it back.
//!
//! Each ruling that changes the paper makes a step, which holds what was there before. Ink that is
//! unread, waiting or fading has changed nothing, so undo just drops it.

use std::rc::Rc;

use super::paper::{Change, Role};
use super::{By, Input, Ruling, Sheet, Unfit, Verdict};
use crate::ink::{Ink, Ms, Stroke, StrokeId};

/// What one undo takes back.
#[derive(Debug)]
pub(super) struct Step {
    /// The last stroke of the ruling that made it.
    stroke: StrokeId,
    /// The place of that ruling in the log.
    record: usize,
    changes: Vec<Change>,
    /// Whether it is a move that was counted late, and the answering move is still to come.
    awaits_answer: bool,
}

impl Sheet {
    /// The stroke that an undo would name now, if there is anything to take back.
    pub fn undo_target(&self, now: Ms) -> Option<StrokeId> {
        let pending = &self.pending;
        let fading = pending.showing(now).filter(|refused| !refused.kind.ink_stays());
        let passing =
            [pending.unread_strokes().next_back(), pending.part.last(), fading.and_then(|it| it.ink.last())];
        let passing = passing.into_iter().flatten().map(|stroke| stroke.id);
        passing.chain(self.last_step().map(|step| step.stroke)).max_by_key(|&id| self.paper.place_of(id))
    }

    /// The stroke that a redo would name now, if there is anything to bring back.
    pub fn redo_target(&self) -> Option<StrokeId> {
        self.undone.last().map(|step| step.stroke)
    }

    /// How many times redo would work.
    pub fn redo_count(&self) -> usize {
        self.undone.len()
    }

    /// The place in the log of the latest ruling that stands and changed the paper, or 0.
    pub fn last_change(&self) -> usize {
        self.last_step().map_or(0, |step| step.record)
    }

    /// Makes a ruling's changes, and keeps what they replaced.
    pub(super) fn make_step(&mut self, ruling: &Ruling, mut changes: Vec<Change>) {
        changes.iter_mut().for_each(|change| self.paper.exchange(change));
        if !changes.iter().any(|change| self.paper.would_show(change)) {
            return;
        }
        self.undone.clear();
        let is_move = matches!(ruling.verdict, Verdict::Move { .. });
        let is_answer = |last: &Step| is_move && (ruling.by == By::Computer || last.awaits_answer);
        if let Some(last) = self.done.last_mut().filter(|last| is_answer(last)) {
            last.changes.append(&mut changes);
            last.awaits_answer = false;
        } else {
            let stroke = ruling.strokes.last().copied().unwrap_or(self.next_stroke.saturating_sub(1));
            let awaits_answer = ruling.by == By::PlayingOn;
            self.done.push(Step { stroke, record: self.log.len(), changes, awaits_answer });
        }
    }

    pub(super) fn undo(&mut self, stroke: StrokeId) -> Result<(), Unfit> {
        if self.drop_passing_ink(stroke) {
            return Ok(());
        }
        let place =
            self.done.iter().rposition(|step| step.stroke == stroke).ok_or(Unfit::NoSuchStep(stroke))?;
        // Any later steps are those whose ink has faded since.
        let mut steps = self.done.split_off(place);
        for change in steps.iter_mut().rev().flat_map(|step| step.changes.iter_mut().rev()) {
            self.paper.exchange(change);
        }
        if steps.len() > 1 {
            self.undone.clear();
        }
        steps.truncate(1);
        self.undone.append(&mut steps);
        self.pending = Default::default();
        Ok(())
    }

    pub(super) fn redo(&mut self, stroke: StrokeId) -> Result<(), Unfit> {
        let mut step = self.undone.pop_if(|step| step.stroke == stroke).ok_or(Unfit::NoSuchStep(stroke))?;
        step.changes.iter_mut().for_each(|change| self.paper.exchange(change));
        self.done.push(step);
        self.pending = Default::default();
        Ok(())
    }

    /// The latest step that a player would see undone.
    fn last_step(&self) -> Option<&Step> {
        self.done.iter().rfind(|step| step.changes.iter().any(|change| self.paper.would_show(change)))
    }

    /// Drops the unread, waiting or fading ink that ends with a stroke. Returns whether there was any.
    fn drop_passing_ink(&mut self, id: StrokeId) -> bool {
        let pending = &mut self.pending;
        let ends_with_it = |ink: &[Rc<Stroke>]| ink.last().is_some_and(|last| last.id == id);
        if pending.unread_strokes().next_back().is_some_and(|last| last.id == id) {
            // Any clicks that came after it go too.
            while let Some(Input::Click { .. }) = pending.unread.pop_back() {}
        } else if ends_with_it(&pending.part) {
            (pending.part, pending.part_hint) = (Vec::new(), None);
        } else if let Some(refused) =
            pending.refused.take_if(|it| !it.kind.ink_stays() && ends_with_it(&it.ink))
        {
            pending.remove(&refused.ink.ids());
            pending.remark = None;
            self.set_roles_for_good(&refused.ink, Role::Absent);
        } else {
            return false;
        }
        true
    }
}

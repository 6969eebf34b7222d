//! Taking back the last thing done, and bringing it back.
//!
//! Each ruling that changes the paper makes a step, which holds what was there before. Ink that is
//! unread, waiting or fading has changed nothing, so undo just drops it.

use std::rc::Rc;

use super::paper::{Change, Paper, Role};
use super::pending::RubbedOut;
use super::{By, Event, Input, Pending, Ruling, Score, Sheet, Unfit, Verdict};
use crate::ink::{Ink, Ms, Stroke, StrokeId};

/// What one undo takes back.
#[derive(Debug)]
pub(super) struct Step {
    /// The last stroke of the ruling that made it.
    stroke: StrokeId,
    /// The place of that ruling in the log.
    record: usize,
    changes: Vec<Change>,
    rubbed_out: Option<Box<RubbedOut>>,
    /// Whether it is a move that was counted late, and the answering move is still to come.
    awaits_answer: bool,
}

impl Step {
    /// Whether a player would see it undone. A line that has since faded as half of an X is not seen.
    fn shows_on(&self, paper: &Paper) -> bool {
        self.rubbed_out.is_some() || self.changes.iter().any(|change| paper.would_show(change))
    }
}

impl Sheet {
    /// The stroke that an undo would name now, if there is anything to take back.
    pub fn undo_target(&self, now: Ms) -> Option<StrokeId> {
        let pending = &self.pending;
        let fading = pending.showing(now).filter(|refused| !refused.kind.ink_stays());
        let unsettled =
            [pending.unread_strokes().next_back(), pending.part.last(), fading.and_then(|it| it.ink.last())];
        let unsettled = unsettled.into_iter().flatten().map(|stroke| stroke.id);
        unsettled.chain(self.last_step().map(|step| step.stroke)).max_by_key(|&id| self.paper.place_of(id))
    }

    /// The score before the last record, if that reset it. Undo sets it back.
    pub fn score_before_reset(&self) -> Option<Score> {
        let is_reset =
            matches!(self.log.last(), Some(Event::Score { score, .. }) if *score == Score::default());
        Some(self.score_before).filter(|before| is_reset && *before != Score::default())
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
    pub(super) fn make_step(
        &mut self,
        ruling: &Ruling,
        mut changes: Vec<Change>,
        rubbed_out: Option<Box<RubbedOut>>,
    ) {
        changes.iter_mut().for_each(|change| self.paper.exchange(change));
        if rubbed_out.is_none() && !changes.iter().any(|change| self.paper.would_show(change)) {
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
            self.done.push(Step { stroke, record: self.log.len(), changes, rubbed_out, awaits_answer });
        }
    }

    pub(super) fn undo(&mut self, stroke: StrokeId, at: Ms) -> Result<(), Unfit> {
        if self.drop_pending_ink(stroke) {
            return Ok(());
        }
        let place =
            self.done.iter().rposition(|step| step.stroke == stroke).ok_or(Unfit::NoSuchStep(stroke))?;
        // Later steps that no longer show are just forgotten. One that does, which only an edited file
        // has, is taken back for good.
        for mut later in self.done.split_off(place + 1).into_iter().rev() {
            if later.shows_on(&self.paper) {
                later.changes.iter_mut().rev().for_each(|change| self.paper.exchange(change));
                self.undone.clear();
            }
        }
        let mut step = self.done.remove(place);
        step.changes.iter_mut().rev().for_each(|change| self.paper.exchange(change));
        self.forget_pending_about(&step);
        if let Some(rubbed_out) = &step.rubbed_out {
            self.pending.restore(rubbed_out, at);
        }
        self.undone.push(step);
        Ok(())
    }

    pub(super) fn redo(&mut self, stroke: StrokeId) -> Result<(), Unfit> {
        let mut step = self.undone.pop_if(|step| step.stroke == stroke).ok_or(Unfit::NoSuchStep(stroke))?;
        step.changes.iter_mut().for_each(|change| self.paper.exchange(change));
        self.forget_pending_about(&step);
        self.done.push(step);
        Ok(())
    }

    /// The latest step that a player would see undone.
    fn last_step(&self) -> Option<&Step> {
        self.done.iter().rfind(|step| step.shows_on(&self.paper))
    }

    /// A change to a board outdates all that was pending. A note leaves a mark that is under way alone.
    fn forget_pending_about(&mut self, step: &Step) {
        if step.rubbed_out.is_some() || step.changes.iter().any(|change| matches!(change, Change::Board(..)))
        {
            self.pending = Pending::default();
            return;
        }
        let is_its = |ink: &[Rc<Stroke>]| ink.iter().any(|stroke| stroke.id == step.stroke);
        if self.pending.refused.take_if(|refused| is_its(&refused.ink)).is_some() {
            self.pending.remark = None;
        }
        if is_its(&self.pending.beside_board) {
            self.pending.beside_board.clear();
        }
        self.pending.board_hint = None;
    }

    /// Drops the unread, waiting or fading ink that ends with a stroke. Returns whether there was any.
    fn drop_pending_ink(&mut self, id: StrokeId) -> bool {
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

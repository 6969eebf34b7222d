//! What the referee decides, before it is dated.

use std::rc::Rc;

use crate::ink::{Hand, Ink, SheetTime, Stroke, StrokeId};
use crate::sheet::{By, InkState, Ruling, Verdict};

/// A ruling, less its time and its hand.
pub(super) struct Call {
    pub by: By,
    pub strokes: Vec<StrokeId>,
    pub verdict: Verdict,
    pub withdraws: Vec<StrokeId>,
    pub is_unsure: bool,
}

impl Call {
    pub fn on(ink: &[Rc<Stroke>], verdict: Verdict) -> Self {
        Self { by: By::Ink, strokes: ink.ids(), verdict, withdraws: Vec::new(), is_unsure: false }
    }

    pub fn on_one(stroke: &Stroke, verdict: Verdict) -> Self {
        Self { strokes: vec![stroke.id], ..Self::on(&[], verdict) }
    }

    pub fn on_click(verdict: Verdict) -> Self {
        Self { by: By::Click, ..Self::on(&[], verdict) }
    }

    pub fn given(self, hand: Hand, at: SheetTime) -> Ruling {
        let Self { by, strokes, verdict, withdraws, is_unsure } = self;
        Ruling { at, hand, by, strokes, verdict, withdraws, is_unsure }
    }
}

/// Earlier strokes with a new one after them, as the recognizer is asked.
pub(super) fn followed_by(earlier: &[Rc<Stroke>], stroke: &Rc<Stroke>) -> Vec<Rc<Stroke>> {
    earlier.iter().chain([stroke]).cloned().collect()
}

/// Some of a sheet's strokes that were found by looking back through them, in the order they were drawn.
pub(super) fn oldest_first<'a>(found: impl Iterator<Item = &'a (Rc<Stroke>, InkState)>) -> Vec<Rc<Stroke>> {
    let mut strokes = Vec::from_iter(found.map(|(stroke, _)| stroke.clone()));
    strokes.reverse();
    strokes
}

/// The strokes that the recognizer picked.
pub(super) fn picked(ink: &[Rc<Stroke>], indices: &[usize]) -> Vec<Rc<Stroke>> {
    indices.iter().map(|&index| ink[index].clone()).collect()
}

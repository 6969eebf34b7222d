//! One mistake is one refusal, however many strokes it took.

use std::rc::Rc;

use kurbo::Rect;

use super::call::Call;
use super::places::{self, BoardCell};
use crate::ink::{Ink, Ms, Stroke};
use crate::sheet::{Advice, Refusal, Sheet, Verdict};

/// The longest pause between two strokes of one drawing.
const SAME_DRAWING: Ms = 1200;

/// The widest gap between two strokes of one drawing, as a share of the larger.
const NEAR: f64 = 0.3;

/// Refuses one or more strokes that have no shape of ours, as a new mistake or as more of the last one.
pub(super) fn refuse_unreadable(sheet: &Sheet, ink: &[Rc<Stroke>], kind: Refusal, advice: Advice) -> Call {
    let carries_on = sheet.unsettled(ink[0].hand).refusals().pop().is_some_and(|refused| {
        let pause = refused.ink.last().map(|last| ink[0].start().since(last.end()));
        // After a whole mark was refused, other ink is a new try, unless it only goes over that mark.
        let belongs = || match refused.kind == kind {
            true => is_near(refused.ink.bounds(), ink.bounds()),
            false => ink.iter().all(|stroke| stroke.shape().retraces(&refused.ink.shapes())),
        };
        pause.is_some_and(|pause| pause < SAME_DRAWING) && belongs()
    });
    let on = places::open_at(sheet, ink.centre()).and_then(BoardCell::other_game);
    Call::on(ink, if carries_on { Verdict::AlsoRefused } else { Verdict::Refused { kind, advice, on } })
}

pub(super) fn is_near(one: Rect, other: Rect) -> bool {
    let gap = NEAR * one.size().max_side().max(other.size().max_side());
    one.inflate(gap, gap).overlaps(other)
}

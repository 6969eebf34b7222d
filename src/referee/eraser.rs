//! What an eraser rubs out.

use std::rc::Rc;

use kurbo::{Line, ParamCurve, ParamCurveNearest, Rect};

use super::{Call, messages};
use crate::ink::{Ink, Stroke};
use crate::session::{Loose, Move, Page, Verdict, recent};

/// Half the width of an eraser, in page units.
const REACH: f64 = 6.0;

/// An eraser takes loose ink that it crosses; failing that the latest mark; failing that doodles.
pub(super) fn rub(page: &Page, loose: &Loose, eraser: &Stroke) -> Call {
    let crossed = |heaps: &[&[Rc<Stroke>]]| -> Vec<Rc<Stroke>> {
        heaps.iter().copied().flatten().filter(|stroke| crosses(eraser, stroke.bounds())).cloned().collect()
    };
    let crosses_any = |moves: &[Move]| moves.iter().any(|played| crosses(eraser, played.ink.bounds()));
    let mut rubbed = crossed(&[&loose.lines, &loose.part]);
    let mut message = None;
    if rubbed.is_empty() {
        if crosses_any(page.latest_moves()) {
            return Call::on_one(eraser, Verdict::TakeBack);
        }
        message = crosses_any(&page.moves).then(|| messages::ONLY_LATEST.to_owned());
        rubbed = crossed(&[page.board.as_ref().map_or(&[], |board| recent(&board.doodles))]);
    }
    let mut call = Call::on(&rubbed, Verdict::Cleared { message });
    call.strokes.push(eraser.id);
    call
}

fn crosses(eraser: &Stroke, ink: Rect) -> bool {
    let ink = ink.inflate(REACH, REACH);
    let samples = eraser.samples();
    let mut steps = samples.windows(2).map(|pair| Line::new(pair[0].position, pair[1].position));
    let enters =
        |step: Line| ink.contains(step.p1) || ink.contains(step.eval(step.nearest(ink.center(), 0.0).t));
    eraser.bounds().overlaps(ink) && (ink.contains(samples[0].position) || steps.any(enters))
}

//! What the app draws itself, where a ruling is on ink that nobody drew.

use std::rc::Rc;

use kurbo::{Line, ParamCurve, Shape};
use rand::Rng;

use crate::ink::handwriting::{self, Drawing};
use crate::ink::{Ink, Sample, Stroke, bounds_of};
use crate::referee;
use crate::sheet::{Ruling, Sheet, Verdict};

/// The strokes that a ruling still lacks, dated to end with it: a board, a move, or the dot that a tap was.
pub(super) fn lacked_by(ruling: &Ruling, sheet: &Sheet, pen: &mut impl Rng) -> Vec<Vec<Sample>> {
    if ruling.strokes.is_empty() {
        let drawing = drawing_for(sheet, &ruling.verdict, pen);
        let start = ruling.at - drawing.duration();
        return drawing.begun_at(start);
    }
    Vec::from_iter(referee::withdrawn_tap(sheet, ruling).map(|dot| vec![Sample::new(dot, ruling.at, None)]))
}

/// Takes the first of a file's strokes by the app, if they lie where these would.
pub(super) fn take_like(wanted: &[Vec<Sample>], stored: &mut Vec<Rc<Stroke>>) -> Option<Vec<Rc<Stroke>>> {
    let place = bounds_of(wanted.iter().flatten().map(|sample| sample.position))?;
    let offset = stored.get(..wanted.len())?.bounds().center().distance(place.center());
    (offset <= place.size().max_side() / 2.0).then(|| stored.drain(..wanted.len()).collect())
}

/// The app's own drawing of a board or a move.
pub(super) fn drawing_for(sheet: &Sheet, verdict: &Verdict, pen: &mut impl Rng) -> Drawing {
    match *verdict {
        Verdict::Board { ref layout, .. } if layout.is_large() && layout.small_boards().is_empty() => {
            let border = layout.bounds().path_segments(0.0).map(|side| Line::new(side.start(), side.end()));
            handwriting::lines(&[], &Vec::from_iter(layout.grid().lines().into_iter().chain(border)), pen)
        }
        Verdict::Board { ref layout, .. } => {
            handwriting::lines(&layout.grid().lines(), &layout.small_lines(true), pen)
        }
        Verdict::MoreBoard { board, ref layout, .. } => {
            let (mut new, there) = (layout.small_lines(true), sheet.rounds()[board].board.small_lines(true));
            new.retain(|line| !there.contains(line));
            handwriting::lines(&new, &[], pen)
        }
        Verdict::Move { board, mark, cell } => {
            handwriting::mark_in(sheet.rounds()[board].board.cell_outline(cell), mark.into(), pen)
        }
        _ => Drawing::default(),
    }
}

//! Which mark some unread ink was an attempt at.

use super::attempt::SPECK;
use super::due::Mark;
use super::form::Form;
use crate::measure::Tolerance;
use crate::path;
use crate::stroke::{Stroke, bounds};

/// The most fault in ink that was nearly a mark that was due. Higher, and a 2 or a 3 was nearly an O.
const NEARLY: f64 = 2.0;

/// Whether all of `strokes` together came close to `mark`, and closer than to the other one.
///
/// Specks are left out. Ink of more than four other strokes is near to nothing.
pub fn is_nearly(strokes: &[&Stroke], mark: Mark) -> bool {
    least_fault(strokes).is_some_and(|(nearest, fault)| nearest == mark && fault <= NEARLY)
}

/// The mark that all of `strokes` but the specks are nearest to, and their fault if it were due.
fn least_fault(strokes: &[&Stroke]) -> Option<(Mark, f64)> {
    let speck = SPECK * path::diagonal(bounds(strokes));
    let ink: Vec<&Stroke> = strokes.iter().copied().filter(|stroke| stroke.size() > speck).collect();
    let forms = Form::all_of(ink.len(), true).iter();
    let faults = forms.filter_map(|form| Some((form.mark(), form.fit(&ink)?.fault(Tolerance::Due))));
    faults.min_by(|a, b| a.1.total_cmp(&b.1))
}

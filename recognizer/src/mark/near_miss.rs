//! Which mark some unread ink was an attempt at.

use super::attempt::SPECK;
use super::due::Mark;
use super::form::Form;
use crate::measure::Tolerance;
use crate::stroke::{Stroke, bounds};
use crate::{passes, path};

/// The most fault in ink that was nearly a mark that was due. Higher, and a 2 or a 3 was nearly an O.
const NEARLY: f64 = 2.0;

/// The most fault in ink that may have been meant as a mark. Lower, and an X whose strokes miss was not.
const RECOGNIZABLE: f64 = 3.0;

/// The mark that all of `strokes` together are nearer to, however far they are from it.
///
/// Specks are left out, and a lone line is half an X. `None` for a dot, and for more than four other strokes.
pub fn nearest_mark(strokes: &[&Stroke]) -> Option<Mark> {
    let ink = without_specks(strokes);
    if matches!(ink[..], [only] if only.as_line().is_some()) {
        return Some(Mark::X);
    }
    let [x, o] = [Mark::X, Mark::O].map(|mark| fault(&ink, mark));
    x.min(o).is_finite().then_some(if x <= o { Mark::X } else { Mark::O })
}

/// Whether all of `strokes` together came close to `mark`, and closer than to the other one.
///
/// Specks are left out. Ink of more than four other strokes is near to nothing.
pub fn is_nearly(strokes: &[&Stroke], mark: Mark) -> bool {
    nearest_mark(strokes) == Some(mark) && fault(&without_specks(strokes), mark) <= NEARLY
}

/// Whether someone who drew all of `strokes` may have meant `mark`. It allows more than [`is_nearly`], and may
/// hold for both marks.
///
/// A dot, a lone line, a wave and a scribble are meant as neither.
pub fn may_be_meant_as(strokes: &[&Stroke], mark: Mark) -> bool {
    let ink = without_specks(strokes);
    let fault = fault(&ink, mark);
    // An O that is left wide open keeps on in one direction, as a wave does.
    let is_wave =
        |only: &Stroke| passes::is_wave(&only.path, only.size()) && (mark == Mark::X || fault > NEARLY);
    let is_doodle = match ink[..] {
        [only] => only.as_line().is_some() || is_wave(only) || only.is_scribble(),
        _ => ink.iter().any(|stroke| stroke.is_scribble()),
    };
    fault <= if is_doodle { 1.0 } else { RECOGNIZABLE }
}

fn without_specks<'a>(strokes: &[&'a Stroke]) -> Vec<&'a Stroke> {
    let speck = SPECK * path::diagonal(bounds(strokes));
    strokes.iter().copied().filter(|stroke| stroke.size() > speck).collect()
}

/// The fault of `ink` in the form of `mark` that suits it best, were that mark due. Infinite if none can be measured.
fn fault(ink: &[&Stroke], mark: Mark) -> f64 {
    let forms = Form::all_of(ink.len(), true).iter().filter(|form| form.mark() == mark);
    path::least(forms.filter_map(|form| form.fit(ink)).map(|fit| fit.fault(Tolerance::Due)))
}

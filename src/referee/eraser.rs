//! What an eraser rubs out: the notes whose ink it touches, and the latest mark.

use std::rc::Rc;

use kurbo::{Line, ParamCurveNearest, Rect};

use super::{Call, followed_by};
use crate::ink::Stroke;
use crate::sheet::{Advice, MOST_NAMED, Move, Role, Sheet, Verdict};

/// How close an eraser's middle must come to the middle of the ink, in page units.
const REACH: f64 = 12.0;

/// The most pieces that one rub takes strokes apart into or compares, latest stroke first. It bounds the
/// work of a ruling, and is several times what rubbing all over a crowded sheet needs.
const MOST_WORK: usize = 2_000_000;

pub(super) fn rule(sheet: &Sheet, eraser: &Rc<Stroke>) -> Call {
    let mut rub = Rub { bounds: eraser.bounds().inflate(REACH, REACH), path: pieces(eraser), work: 0 };
    let pending = sheet.pending();
    let refused = pending.showing(eraser.start()).filter(|refused| !refused.kind.ink_stays());
    let unsettled = pending.part.iter().chain(refused.into_iter().flat_map(|refused| &refused.ink));
    let mut rubbed: Vec<Rc<Stroke>> = unsettled.filter(|stroke| rub.touches(stroke)).cloned().collect();

    // Rubbing out a mistake that lies on the latest mark spares the mark.
    let mut touches_any = |moves: &[Rc<Move>]| {
        rubbed.is_empty() && moves.iter().flat_map(|played| &played.ink).any(|stroke| rub.touches(stroke))
    };
    let verdict = if touches_any(sheet.latest_moves()) {
        Verdict::TakeBack
    } else {
        let touches_older = sheet.board().is_some_and(|board| touches_any(&board.moves));
        Verdict::Cleared { advice: touches_older.then_some(Advice::OnlyLatestMark) }
    };

    let is_erasable = |role: Role| role.is_note() || (matches!(role, Role::Strike(_)) && sheet.shows(role));
    let notes = sheet.strokes().iter().rev().filter(|(note, role)| is_erasable(*role) && rub.touches(note));
    rubbed.extend(notes.map(|(note, _)| note.clone()).take(MOST_NAMED - 1 - rubbed.len()));
    Call::on(&followed_by(&rubbed, eraser), verdict)
}

struct Rub {
    bounds: Rect,
    path: Vec<Line>,
    work: usize,
}

impl Rub {
    fn touches(&mut self, stroke: &Stroke) -> bool {
        if self.work > MOST_WORK || !self.bounds.overlaps(stroke.bounds()) {
            return false;
        }
        let around = stroke.bounds().inflate(REACH, REACH);
        let near: Vec<&Line> = self.path.iter().filter(|piece| around.overlaps(bounds(piece))).collect();
        self.work += self.path.len();
        if near.is_empty() {
            return false;
        }
        self.work += stroke.samples().len();
        let ink = pieces(stroke);
        near.into_iter().any(|piece| {
            self.work += ink.len();
            self.work <= MOST_WORK && ink.iter().any(|other| come_close(piece, other))
        })
    }
}

/// A stroke as straight pieces, none much shorter than an eraser is wide. A dot is one piece of no length.
fn pieces(stroke: &Stroke) -> Vec<Line> {
    let mut points: Vec<_> = stroke.samples().iter().map(|sample| sample.position).collect();
    let end = points[points.len() - 1];
    points.dedup_by(|point, kept| point.distance_squared(*kept) < REACH * REACH / 4.0);
    points.push(end);
    points.windows(2).map(|pair| Line::new(pair[0], pair[1])).collect()
}

fn bounds(piece: &Line) -> Rect {
    Rect::from_points(piece.p0, piece.p1)
}

fn come_close(one: &Line, other: &Line) -> bool {
    let side = |line: &Line, point| (line.p1 - line.p0).cross(point - line.p0);
    let parts_ends = |line: &Line, other: &Line| side(line, other.p0) * side(line, other.p1) < 0.0;
    let reaches_an_end = |line: &Line, other: &Line| {
        [other.p0, other.p1].into_iter().any(|end| line.nearest(end, 0.0).distance_sq <= REACH * REACH)
    };
    bounds(one).inflate(REACH, REACH).overlaps(bounds(other))
        && ((parts_ends(one, other) && parts_ends(other, one))
            || reaches_an_end(one, other)
            || reaches_an_end(other, one))
}

//! Which strokes an eraser touches.

use kurbo::{Line, ParamCurveNearest, Rect};

use super::stroke::Stroke;

/// How close an eraser's middle must come to the middle of the ink, in page units.
const REACH: f64 = 12.0;

/// The most pieces that one rub takes strokes apart into or compares. It bounds the
/// work of a ruling, and is several times what rubbing all over a crowded sheet needs.
const MOST_WORK: usize = 2_000_000;

/// The path of one stroke of an eraser.
pub struct Rub {
    bounds: Rect,
    path: Vec<Line>,
    work: usize,
}

impl Rub {
    pub fn along(eraser: &Stroke) -> Self {
        Self { bounds: eraser.bounds().inflate(REACH, REACH), path: pieces(eraser), work: 0 }
    }

    /// Whether it comes near the ink itself, and not only the box around it. Once the rub's work is used
    /// up it touches nothing, so ask about the latest strokes first.
    pub fn touches(&mut self, stroke: &Stroke) -> bool {
        if self.work > MOST_WORK || !self.bounds.overlaps(stroke.bounds()) {
            return false;
        }
        let around = stroke.bounds().inflate(REACH, REACH);
        let near: Vec<&Line> = self.path.iter().filter(|piece| around.overlaps(bounds(piece))).collect();
        self.work += self.path.len();
        if near.is_empty() {
            return false;
        }
        self.work += stroke.sample_count();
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

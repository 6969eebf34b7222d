//! The app's handwriting: synthetic strokes for clicks, for the computer and for the winning line.

use std::f64::consts::{PI, TAU};
use std::ops::Range;

use kurbo::{Affine, Line, ParamCurve, ParamCurveNearest, Point, QuadBez, Vec2};
use rand::prelude::*;

use super::stroke::Sample;
use super::time::{Ms, SheetTime};

/// The time between samples, as on a common tablet.
const SAMPLE_EVERY: Ms = 10;

/// The pause between two strokes of one drawing.
const LIFT: Ms = 130;

/// How long the winning line takes to draw.
pub const STRIKE_TAKES: Ms = 280;

/// The pressure that gives a printed line its width.
const PRINTED: f32 = 0.02;

/// The two shapes that the app can draw in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Cross,
    Ring,
}

/// Strokes in drawing order, on a clock that starts at 0.
#[derive(Clone, Debug, Default)]
pub struct Drawing(Vec<Vec<Sample>>);

impl Drawing {
    pub fn duration(&self) -> Ms {
        self.0.last().and_then(|stroke| stroke.last()).map_or(0, |sample| sample.at.0)
    }

    /// The strokes, begun at the given time.
    pub fn begun_at(mut self, start: SheetTime) -> Vec<Vec<Sample>> {
        self.0.iter_mut().flatten().for_each(|sample| sample.at = start + sample.at.0);
        self.0
    }

    /// Adds a stroke along a path that runs from 0 to 1. As a hand does, it starts and stops
    /// gently, and presses hardest in between.
    fn with(mut self, takes: Ms, path: impl Fn(f64) -> Point) -> Self {
        let start = if self.0.is_empty() { 0 } else { self.duration() + LIFT };
        let steps = takes / SAMPLE_EVERY;
        let sample = |step: u64| {
            let time = step as f64 / steps as f64;
            let along = time - 0.6 * (TAU * time).sin() / TAU;
            let pressure = 0.3 + 0.35 * (PI * along.powf(0.7)).sin();
            Sample::new(path(along), SheetTime(start + step * SAMPLE_EVERY), Some(pressure))
        };
        self.0.push((0..=steps).map(sample).collect());
        self
    }
}

/// A mark that fits between a cell's corners, given clockwise from its top left. It is never twice the same.
pub fn mark_in(corners: [Point; 4], glyph: Glyph, rng: &mut impl Rng) -> Drawing {
    let centre = corners[0].midpoint(corners[2]).midpoint(corners[1].midpoint(corners[3]));
    let sides = (0..4).map(|side| Line::new(corners[side], corners[(side + 1) % 4]));
    let room = sides.map(|side| side.nearest(centre, 0.0).distance_sq.sqrt()).fold(f64::INFINITY, f64::min);
    // It leans with the board, though not so far that an X becomes a plus.
    let lean = (corners[1] - corners[0]).atan2().clamp(-0.2, 0.2) + rng.random_range(-0.08..0.08);
    let place = Affine::translate(centre.to_vec2() + jitter(rng, 0.06 * room))
        * Affine::rotate(lean)
        * Affine::scale(room * rng.random_range(0.56..0.66));
    mark(glyph, place, rng)
}

/// A mark of about radius 1 around the origin, put in place by a transform.
pub fn mark(glyph: Glyph, place: Affine, rng: &mut impl Rng) -> Drawing {
    match glyph {
        Glyph::Cross => [1.0, -1.0].into_iter().fold(Drawing::default(), |drawing, side| {
            let ends =
                [(-0.85 * side, -0.92), (0.85 * side, 0.92)].map(|end| Point::from(end) + jitter(rng, 0.1));
            let curve = place * bowed(ends[0], ends[1], 0.02..0.07, rng);
            drawing.with(rng.random_range(190..260), |along| curve.eval(along))
        }),
        Glyph::Ring => {
            let (begin, sweep) = (rng.random_range(-1.5..-0.9), TAU + rng.random_range(0.15..0.5));
            let (width, spiral) = (rng.random_range(0.88..0.98), rng.random_range(0.04..0.12));
            let bulge = rng.random_range(0.0..TAU);
            Drawing::default().with(rng.random_range(480..600), |along| {
                let angle = begin - sweep * along;
                let radius = 1.0 + spiral * (along - 0.5) + 0.025 * (2.0 * angle + bulge).sin();
                place * Point::new(radius * width * angle.cos(), radius * angle.sin())
            })
        }
    }
}

/// A board's lines: some as a hand draws them, each a little bowed, and then some as fine as if printed.
pub fn lines(by_hand: &[Line], printed: &[Line], rng: &mut impl Rng) -> Drawing {
    let mut drawing = by_hand.iter().fold(Drawing::default(), |drawing, line| {
        let curve = bowed(line.p0, line.p1, 0.003..0.012, rng);
        drawing.with(300, |along| curve.eval(along))
    });
    for line in printed {
        drawing = drawing.with(6 * SAMPLE_EVERY, |along| line.eval(along));
        drawing.0.last_mut().into_iter().flatten().for_each(|sample| sample.pressure = Some(PRINTED));
    }
    drawing
}

/// A line through the first, middle and last points of a row of marks, which runs on past both ends.
pub fn strike([first, middle, last]: [Point; 3]) -> Drawing {
    let run = last - first;
    let sag = middle - first.midpoint(last) + 0.012 * run.turn_90();
    let mut drawing = Drawing::default().with(STRIKE_TAKES, |along| {
        let along = -0.2 + 1.4 * along;
        // Past the outer marks the curve eases off, so that a crooked row doesn't curl it.
        let bend = if (0.0..=1.0).contains(&along) { 4.0 } else { 2.5 };
        first + along * run + bend * along * (1.0 - along) * sag
    });
    // A winner presses hard.
    drawing
        .0
        .iter_mut()
        .flatten()
        .for_each(|sample| sample.pressure = sample.pressure.map(|force| 1.5 * force));
    drawing
}

/// A line that bows to one side or the other, by a share of its length.
fn bowed(from: Point, to: Point, bow: Range<f64>, rng: &mut impl Rng) -> QuadBez {
    let side = if rng.random() { 1.0 } else { -1.0 };
    let control =
        from.lerp(to, rng.random_range(0.4..0.6)) + side * rng.random_range(bow) * (to - from).turn_90();
    QuadBez::new(from, control, to)
}

fn jitter(rng: &mut impl Rng, most: f64) -> Vec2 {
    most * Vec2::new(rng.random_range(-1.0..1.0), rng.random_range(-1.0..1.0))
}

#[cfg(test)]
mod tests {
    use ink_recognizer::{Due, Grid, Mark, Reading, Stroke, read_grid, read_move};

    use super::*;
    use crate::board::Board;
    use crate::game::{Game, Size};

    fn shapes(drawing: Drawing) -> Vec<Stroke> {
        drawing.0.iter().map(|samples| Stroke::new(samples.iter().map(|sample| sample.position))).collect()
    }

    #[test]
    fn the_recognizer_reads_what_the_app_draws_on_any_board() {
        let rng = &mut StdRng::seed_from_u64(7);
        for round in 0..200 {
            let warp = Affine::rotate(rng.random_range(-0.6..0.6))
                * Affine::skew(rng.random_range(-0.2..0.2), 0.0)
                * Affine::scale_non_uniform(rng.random_range(0.4..0.8), rng.random_range(0.4..0.8));
            let (side, cell) = (3 + round % 4, round % 9);
            let ready = Board::ready_for(Game::new(Size::new(side, side).unwrap())).grid().clone();
            let warped = |points: &[Point]| points.iter().map(|&point| warp * point).collect();
            let drawn = Grid::new(side, side, warped(ready.crossings()), warped(ready.ends())).unwrap();
            let lines = shapes(super::lines(&drawn.lines(), &[], rng));
            let read = read_grid(&Vec::from_iter(&lines));
            assert!(matches!(read, Reading::Whole { shape, .. } if shape.rows() == side), "{drawn:?}");
            for (glyph, mark) in [(Glyph::Cross, Mark::X), (Glyph::Ring, Mark::O)] {
                let ink = shapes(mark_in(drawn.cell_outline(cell), glyph, rng));
                let Reading::Whole { shape, .. } = read_move(&Vec::from_iter(&ink), Due::Neither) else {
                    panic!("{mark:?} was not read in round {round}");
                };
                assert_eq!(shape.mark, mark);
                assert_eq!(drawn.cell_at(shape.centre), Some(cell));
            }
        }
    }

    #[test]
    fn no_two_marks_are_alike() {
        let rng = &mut StdRng::seed_from_u64(7);
        for mark in [Glyph::Cross, Glyph::Ring] {
            assert_ne!(
                mark_in(Board::faint().cell_outline(4), mark, rng).0,
                mark_in(Board::faint().cell_outline(4), mark, rng).0
            );
        }
    }

    #[test]
    fn the_strike_passes_through_marks_that_are_out_of_line() {
        let marks = [Point::new(0.0, 0.0), Point::new(210.0, 50.0), Point::new(400.0, -10.0)];
        let line = strike(marks).0.remove(0);
        for mark in marks {
            assert!(line.iter().any(|sample| sample.position.distance(mark) < 18.0), "{mark:?}");
        }
    }
}

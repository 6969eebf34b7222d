//! Turns raw samples into the smooth middle line of their ink, with a width at each point.
//!
//! The line comes in short pieces, and a piece never changes once the pen is a little way past it.
//! So a stroke costs the same to draw however long it has become.

use kurbo::{CubicBez, ParamCurve, Point, Vec2};

use crate::ink::{Sample, SheetTime};

/// Half the width of ink at medium pressure or speed, in page units.
const RADIUS: f64 = 3.1;

/// A stroke's firmest pressure so far is drawn as if it were at least medium, unless it is lighter than the
/// lightest writing. An Apple Pencil's may never pass 0.08, where another pen's is 0.5.
const MEDIUM_PRESSURE: f64 = 0.42;
const LIGHTEST_WRITING: f64 = 0.08;

/// The least distance between knots. Closer samples only show a mouse's whole-pixel staircase.
const KNOT_SPACING: f64 = 5.0;

/// The furthest that smoothing moves a knot: enough for that staircase, and too little to shrink a loop.
const MOST_SMOOTHING: f64 = 0.7;

/// The distance over which the width follows a change of pressure, and of speed. Speed is known
/// only from when events arrive, and following it closely makes a lumpy line.
const PRESSURE_LAG: f64 = 22.0;
const SPEED_LAG: f64 = 90.0;

/// The speed at which ink is at its thinnest, in page units a millisecond.
const FAST: f64 = 3.0;

/// The cosine of the sharpest turn that is rounded: 80 degrees. A circle of five samples turns by 72.
const CORNER: f64 = 0.17;

/// How far the line may stray from the curve, in page units: a third of a pixel at 4K.
const FLATNESS: f64 = 0.15;

/// The stretches between knots in one piece.
const PIECE: usize = 12;

/// How many knots past a piece's end have a say in its shape.
const LOOKAHEAD: usize = 2;

/// A point on the middle line.
#[derive(Clone, Copy, Debug)]
pub struct Knot {
    pub centre: Point,
    pub radius: f64,
}

#[derive(Debug, Default)]
pub struct Nib {
    knots: Vec<Knot>,
    /// When the last knot was laid.
    laid_at: SheetTime,
    /// The latest sample, where it is too close to the last knot to be one. The ink still reaches it.
    tip: Option<Knot>,
    taken: usize,
    /// The greatest pressure so far, or 0 if there has been none.
    firmest: f64,
}

impl Nib {
    pub fn along(samples: &[Sample]) -> Self {
        let mut nib = Self::default();
        nib.follow(samples);
        nib
    }

    /// A finished line, so many times as wide.
    pub fn bolder(mut self, boldness: f64) -> Self {
        self.knots.iter_mut().chain(&mut self.tip).for_each(|knot| knot.radius *= boldness);
        self
    }

    /// Where the line has got to, if it has begun.
    pub fn end(&self) -> Option<Knot> {
        self.tip.or(self.knots.last().copied())
    }

    /// Catches up with a stroke that has grown.
    pub fn follow(&mut self, samples: &[Sample]) {
        for sample in samples.iter().skip(self.taken) {
            let last = self.knots.last().copied();
            let distance = last.map_or(f64::INFINITY, |last| last.centre.distance(sample.position));
            let pressure = sample.pressure.map(f64::from);
            self.firmest = self.firmest.max(pressure.unwrap_or_default());
            let gain = MEDIUM_PRESSURE / self.firmest.clamp(LIGHTEST_WRITING, MEDIUM_PRESSURE);
            let wanted = match (pressure, last) {
                (Some(pressure), _) => RADIUS * (0.45 + 1.1 * (gain * pressure).powf(0.8)),
                (None, None) => RADIUS,
                (None, Some(last)) if self.firmest > 0.0 => last.radius,
                (None, Some(_)) => {
                    let speed = distance / sample.at.since(self.laid_at).max(4) as f64;
                    RADIUS * (1.15 - 0.45 * (speed / FAST).min(1.0))
                }
            };
            let over = if self.firmest > 0.0 { PRESSURE_LAG } else { SPEED_LAG };
            let lag = last.map_or(0.0, |last| (last.radius - wanted) * (-distance / over).exp());
            let knot = Knot { centre: sample.position, radius: wanted + lag };
            self.tip = (0.0 < distance && distance < KNOT_SPACING).then_some(knot);
            if distance >= KNOT_SPACING {
                self.knots.push(knot);
                self.laid_at = sample.at;
            }
        }
        self.taken = samples.len();
    }

    pub fn pieces(&self) -> usize {
        match self.count() {
            1 => 1,
            count => count.saturating_sub(1).div_ceil(PIECE),
        }
    }

    /// How many of the pieces will never change again.
    pub fn final_pieces(&self) -> usize {
        self.knots.len().saturating_sub(1 + LOOKAHEAD) / PIECE
    }

    /// One piece of the line, as points close enough to be joined straight.
    pub fn piece(&self, number: usize) -> Vec<Knot> {
        let (first, last) = (number * PIECE, ((number + 1) * PIECE).min(self.count() - 1));
        let mut line = vec![self.smoothed(first)];
        for index in first..last {
            let [before, from, to, after] =
                [index.saturating_sub(1), index, index + 1, index + 2].map(|i| self.smoothed(i));
            let chord = to.centre - from.centre;
            let handles =
                [from.centre - before.centre, after.centre - to.centre].map(|other| handle(chord, other));
            let curve =
                CubicBez::new(from.centre, from.centre + handles[0], to.centre - handles[1], to.centre);
            let bulge = handles.map(|handle| (handle - chord / 3.0).hypot());
            let steps = (bulge[0].max(bulge[1]) / FLATNESS).sqrt().ceil().clamp(1.0, 32.0);
            line.extend((1..=steps as u32).map(|step| f64::from(step) / steps).map(|along| Knot {
                centre: curve.eval(along),
                radius: from.radius + along * (to.radius - from.radius),
            }));
        }
        line
    }

    fn count(&self) -> usize {
        self.knots.len() + usize::from(self.tip.is_some())
    }

    /// Past the end, it is the last knot.
    fn knot(&self, index: usize) -> Knot {
        self.knots.get(index).copied().or(self.tip).unwrap_or_else(|| self.knots[self.knots.len() - 1])
    }

    /// A knot, drawn a little toward its neighbours. The two ends stay where the pen was.
    fn smoothed(&self, index: usize) -> Knot {
        let knot = self.knot(index);
        if index == 0 || index + 1 >= self.count() {
            return knot;
        }
        let pull = (self.knot(index - 1).centre.midpoint(self.knot(index + 1).centre) - knot.centre) / 2.0;
        Knot { centre: knot.centre + pull * (MOST_SMOOTHING / pull.hypot()).min(1.0), ..knot }
    }
}

/// The Bézier handle at one end of a chord, given the chord on the other side of that end.
fn handle(chord: Vec2, other: Vec2) -> Vec2 {
    let is_smooth = chord.dot(other) > CORNER * chord.hypot() * other.hypot();
    if is_smooth { (chord + other).normalize() * chord.hypot() / 3.0 } else { chord / 3.0 }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use super::*;

    fn line_of(points: impl Iterator<Item = (f64, f64)>, every: u64, pressure: Option<f64>) -> Vec<Knot> {
        let samples: Vec<_> =
            (0..).zip(points).map(|(i, at)| Sample::new(at.into(), SheetTime(i * every), pressure)).collect();
        let nib = Nib::along(&samples);
        (0..nib.pieces()).flat_map(|piece| nib.piece(piece)).collect()
    }

    #[test]
    fn a_fast_circle_of_few_samples_is_round() {
        let circle = (0..=10)
            .map(|i| f64::from(i) * TAU / 8.0)
            .map(|angle| (100.0 * angle.cos(), 100.0 * angle.sin()));
        let line = line_of(circle, 30, None);
        let inner = &line[line.len() / 5..line.len() * 4 / 5];
        assert!(
            inner.len() > 30 && inner.iter().all(|knot| (knot.centre.to_vec2().hypot() - 100.0).abs() < 1.5)
        );
    }

    #[test]
    fn a_corner_stays_sharp() {
        let line = line_of([(0.0, 0.0), (100.0, 0.0), (100.0, 100.0)].into_iter(), 30, None);
        assert!(line.iter().all(|knot| knot.centre.y.abs() < 1.0 || (knot.centre.x - 100.0).abs() < 1.0));
    }

    #[test]
    fn the_ink_reaches_the_tip() {
        let line = line_of((0..=23).map(|x| (f64::from(x), 0.0)), 5, None);
        assert_eq!(line.last().unwrap().centre, Point::new(23.0, 0.0));
    }

    #[test]
    fn light_writing_has_the_usual_width_through_its_zeros_and_a_firm_stroke_still_thins() {
        let radii = |pressures: &[f64]| {
            let held = pressures.iter().flat_map(|&pressure| [pressure; 10]);
            let sample = |(i, pressure): (u64, f64)| {
                Sample::new((10.0 * i as f64, 0.0).into(), SheetTime(8 * i), Some(pressure))
            };
            let nib = Nib::along(&Vec::from_iter((0..).zip(held).map(sample)));
            Vec::from_iter(nib.knots.iter().map(|knot| knot.radius / RADIUS))
        };
        for peak in [0.08, 0.16] {
            assert!(radii(&[peak, 0.0, 0.8 * peak]).iter().all(|radius| (0.9..1.1).contains(radius)));
        }
        assert!(radii(&[0.6, 0.1])[19] < 0.7);
    }

    #[test]
    fn width_follows_pressure_or_else_speed() {
        let width = |every, pressure| {
            line_of((0..30).map(|x| (f64::from(x * 12), 0.0)), every, pressure).last().unwrap().radius
        };
        assert!(width(8, Some(0.9)) > 1.4 * width(8, Some(0.3)));
        assert!(width(8, Some(0.3)) > 1.4 * width(8, Some(0.01)));
        assert_eq!(width(4, Some(0.5)), width(40, Some(0.5)));
        assert!(width(40, None) > 1.4 * width(4, None));
    }
}

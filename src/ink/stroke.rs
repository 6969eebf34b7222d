//! Samples and strokes, in page coordinates.

use std::cell::OnceCell;
use std::rc::Rc;

use kurbo::{Point, Rect};

use super::packing::Packed;
use super::page::{STEPS_TO_A_UNIT, as_stored, bounds_of};
use super::time::SheetTime;

/// How finely a pressure is kept: so many steps from none to full.
const PRESSURE_STEPS: f64 = 1000.0;

/// Where the pen was at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub position: Point,
    pub at: SheetTime,
    /// Above 0 and at most 1, where the device gave a usable reading.
    pub pressure: Option<f32>,
}

impl Sample {
    /// Makes a valid sample of whatever a driver or a file reported.
    pub fn new(position: Point, at: SheetTime, pressure: Option<f64>) -> Self {
        let pressure = pressure
            .map(|force| (force * PRESSURE_STEPS).round() / PRESSURE_STEPS)
            .filter(|force| *force > 0.0);
        Self { position: as_stored(position), at, pressure: pressure.map(|force| force.min(1.0) as f32) }
    }

    /// It was rounded to these steps when it was made, so nothing is lost.
    fn in_steps(&self) -> [i64; 4] {
        let [x, y] = [self.position.x, self.position.y].map(|side| (side * STEPS_TO_A_UNIT).round() as i64);
        let pressure = (f64::from(self.pressure.unwrap_or_default()) * PRESSURE_STEPS).round() as i64;
        [x, y, self.at.0.cast_signed(), pressure]
    }

    fn from_steps([x, y, at, pressure]: [i64; 4]) -> Self {
        Self {
            position: Point::new(x as f64 / STEPS_TO_A_UNIT, y as f64 / STEPS_TO_A_UNIT),
            at: SheetTime(at.cast_unsigned()),
            pressure: (pressure > 0).then(|| (pressure as f64 / PRESSURE_STEPS) as f32),
        }
    }
}

/// The part of a stroke that had been drawn by a given time.
pub fn until(samples: &[Sample], time: SheetTime) -> &[Sample] {
    &samples[..samples.partition_point(|sample| sample.at <= time)]
}

/// What a stroke was made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pen,
    Finger,
    Mouse,
    /// A pen's eraser end, or a drag with the right button. It leaves no ink.
    Eraser,
    /// The app itself, drawing for a click or for the computer.
    App,
}

/// Tells apart people who may draw at the same time. One hand's strokes never pair with another's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hand(pub u8);

impl Hand {
    /// Whoever is at the device that keeps the sheet.
    pub const HOST: Self = Self(0);

    /// The host may take any ink off the paper, and a guest only their own.
    pub fn may_remove(self, drawn_by: Self) -> bool {
        self == Self::HOST || self == drawn_by
    }
}

/// The number by which rulings name a stroke. No two on a sheet are the same.
pub type StrokeId = u64;

/// A finished stroke: at least one sample, in order of time.
#[derive(Debug)]
pub struct Stroke {
    pub id: StrokeId,
    pub hand: Hand,
    pub tool: Tool,
    samples: Packed<4>,
    span: (SheetTime, SheetTime),
    bounds: Rect,
    length: f64,
    /// It is large, and ink that was ruled on in an earlier sitting seldom needs it.
    shape: OnceCell<Box<ink_recognizer::Stroke>>,
}

impl Stroke {
    /// Gives `None` for no samples. Where the clock ran backward, it is held still instead.
    pub fn new(id: StrokeId, hand: Hand, tool: Tool, mut samples: Vec<Sample>) -> Option<Rc<Self>> {
        let bounds = bounds_of(samples.iter().map(|sample| sample.position))?;
        let mut latest = SheetTime::START;
        for sample in &mut samples {
            latest = sample.at.max(latest);
            sample.at = latest;
        }
        let length = samples.windows(2).map(|pair| pair[0].position.distance(pair[1].position)).sum();
        let (span, samples) = ((samples[0].at, latest), Packed::new(samples.iter().map(Sample::in_steps)));
        Some(Rc::new(Self { id, hand, tool, samples, span, bounds, length, shape: OnceCell::new() }))
    }

    /// They are unpacked for each call.
    pub fn samples(&self) -> Vec<Sample> {
        self.samples.rows().map(Sample::from_steps).collect()
    }

    pub fn sample_count(&self) -> usize {
        self.samples.rows().len()
    }

    pub fn start(&self) -> SheetTime {
        self.span.0
    }

    pub fn end(&self) -> SheetTime {
        self.span.1
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The longer side of its bounds.
    pub fn extent(&self) -> f64 {
        self.bounds.size().max_side()
    }

    pub fn length(&self) -> f64 {
        self.length
    }

    /// The stroke as the recognizer takes it, worked out when first asked for.
    pub fn shape(&self) -> &ink_recognizer::Stroke {
        self.shape
            .get_or_init(|| ink_recognizer::Stroke::new(self.samples().iter().map(|it| it.position)).into())
    }
}

impl PartialEq for Stroke {
    fn eq(&self, other: &Self) -> bool {
        (self.id, self.hand, self.tool, &self.samples) == (other.id, other.hand, other.tool, &other.samples)
    }
}

/// Questions about several strokes taken together.
pub trait Ink {
    fn ids(&self) -> Vec<StrokeId>;
    fn shapes(&self) -> Vec<&ink_recognizer::Stroke>;
    /// An empty rectangle at the origin for no strokes.
    fn bounds(&self) -> Rect;
    /// The longer side of the bounds.
    fn extent(&self) -> f64 {
        self.bounds().size().max_side()
    }
    /// The centre of mass, weighted by length.
    fn centre(&self) -> Point;
}

impl Ink for [Rc<Stroke>] {
    fn ids(&self) -> Vec<StrokeId> {
        self.iter().map(|stroke| stroke.id).collect()
    }

    fn shapes(&self) -> Vec<&ink_recognizer::Stroke> {
        self.iter().map(|stroke| stroke.shape()).collect()
    }

    fn bounds(&self) -> Rect {
        self.iter().map(|stroke| stroke.bounds).reduce(|all, one| all.union(one)).unwrap_or_default()
    }

    fn centre(&self) -> Point {
        let (mut centre, mut total) = (Point::ORIGIN, 0.0);
        for stroke in self {
            // A dot has no length, and still has a place.
            let weight = stroke.length.max(f64::EPSILON);
            total += weight;
            centre = centre.lerp(stroke.shape().centre_of_mass(), weight / total);
        }
        centre
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;

    #[test]
    fn useless_pressure_is_absent_and_too_much_is_full() {
        let pressure = |reported| Sample::new(Point::ORIGIN, SheetTime::START, Some(reported)).pressure;
        assert_eq!([0.0, 1e-9, -3.0, f64::NAN].map(pressure), [None; 4]);
        assert_eq!([0.25, 7.0, f64::INFINITY].map(pressure), [Some(0.25), Some(1.0), Some(1.0)]);
    }

    #[test]
    fn a_stroke_gives_back_exactly_the_samples_that_it_was_made_of() {
        let mut chance = StdRng::seed_from_u64(1);
        let samples = Vec::from_iter((0..5000_u64).map(|index| {
            let position = [(); 2].map(|()| chance.random_range(-30_000.0..30_000.0));
            let at = SheetTime(if index < 4999 { index * index } else { u64::MAX });
            Sample::new((position[0], position[1]).into(), at, Some(chance.random_range(-0.2..1.2)))
        }));
        assert_eq!(Stroke::new(0, Hand::HOST, Tool::Pen, samples.clone()).unwrap().samples(), samples);
    }

    #[test]
    fn a_stroke_has_samples_and_its_clock_never_runs_backward() {
        assert!(Stroke::new(0, Hand::HOST, Tool::Pen, Vec::new()).is_none());
        let samples = [50, 20, 70].map(|at| Sample::new(Point::ORIGIN, SheetTime(at), None));
        let stroke = Stroke::new(0, Hand::HOST, Tool::Pen, samples.to_vec()).unwrap();
        assert_eq!(stroke.samples().iter().map(|sample| sample.at.0).collect::<Vec<_>>(), [50, 50, 70]);
    }
}

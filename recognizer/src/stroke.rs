//! One stroke of the pen, prepared for reading.

use kurbo::{Line, Point, Rect, Vec2};

use crate::path::{self, Path};
use crate::{line, passes};

/// Movement under this share of a stroke's size is tremor or a pixel's step. Higher, and corners are cut.
const TREMOR: f64 = 0.02;

/// How far a stroke may be from the ink it retraces, as a share of that ink's diagonal.
/// An exact copy has 0, and the middle of an O 0.35. Higher, and a line through an O retraces it.
const RETRACE_DISTANCE: f64 = 0.11;

/// The share of a stroke that must be that close. An exact copy has 1. Higher, and a hook spoils it.
const RETRACE_SHARE: f64 = 0.85;

/// The ink between the pen's landing and its lift, in any unit, with y pointing down.
///
/// Building one takes time in proportion to its points. Everything after that takes constant time.
#[derive(Clone, Debug)]
pub struct Stroke {
    pub(crate) path: Path,
    pub(crate) length: f64,
    /// How many times it goes to and fro.
    pub(crate) passes: usize,
    centre_of_mass: Point,
    bounds: Rect,
    line: Option<Line>,
}

impl Stroke {
    /// A stroke through `points`, less any that are not finite.
    ///
    /// With no points left it is a dot at the origin. Ink so large or small that the square of its size is
    /// out of an `f64`'s range is read as no shape.
    pub fn new(points: impl IntoIterator<Item = impl Into<Point>>) -> Stroke {
        let mut points: Vec<Point> = points.into_iter().map(Into::into).filter(|p| p.is_finite()).collect();
        let bounds = path::bounds(&points);
        let size = path::diagonal(bounds);
        drop_tremor(&mut points, TREMOR * size);
        let length = path::length(&points);
        let path = path::resample(&points);
        let moment = path::segments(&points).map(|part| part.midpoint().to_vec2() * (part.length() / length));
        let centre_of_mass = Some(moment.sum::<Vec2>().to_point())
            .filter(|centre| length > 0.0 && centre.is_finite())
            .unwrap_or(path[0]);
        let passes = passes::count(&points, size);
        Stroke { path, length, passes, centre_of_mass, bounds, line: line::fit(&path) }
    }

    /// The centre of the ink, weighted by length, so that a slow pen doesn't pull it. A dot's is the dot.
    pub fn centre_of_mass(&self) -> Point {
        self.centre_of_mass
    }

    /// The smallest upright rectangle around the ink. A dot's has no width or height.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The straight line that this stroke was meant to be, from end to end; `None` for a curve or a dot.
    ///
    /// Hooks at the ends are forgiven, and so is going back and forth along the line.
    pub fn as_line(&self) -> Option<Line> {
        self.line
    }

    /// Whether nearly all of this stroke runs along `ink`, within about a tenth of that ink's size.
    ///
    /// Nothing retraces no ink, or a dot.
    pub fn retraces(&self, ink: &[&Stroke]) -> bool {
        let near = RETRACE_DISTANCE * path::diagonal(bounds(ink));
        let is_on_ink = |point: Point| {
            ink.iter().any(|stroke| stroke.path.iter().any(|on| on.distance_squared(point) < near * near))
        };
        let allowed = ((1.0 - RETRACE_SHARE) * path::POINTS as f64) as usize;
        self.path.iter().filter(|&&point| !is_on_ink(point)).nth(allowed).is_none()
    }

    /// The diagonal of its bounds.
    pub(crate) fn size(&self) -> f64 {
        path::diagonal(self.bounds)
    }
}

/// The bounds of several strokes together.
pub(crate) fn bounds(ink: &[&Stroke]) -> Rect {
    ink.iter().map(|stroke| stroke.bounds).reduce(|a, b| a.union(b)).unwrap_or_default()
}

/// The centre of mass of several strokes together, at least one of which has some length.
pub(crate) fn centre_of_mass(ink: &[&Stroke]) -> Point {
    let length: f64 = ink.iter().map(|stroke| stroke.length).sum();
    ink.iter()
        .map(|stroke| stroke.centre_of_mass.to_vec2() * (stroke.length / length))
        .sum::<Vec2>()
        .to_point()
}

/// Drops each point that is within `step` of the last one kept. Both ends stay.
fn drop_tremor(points: &mut Vec<Point>, step: f64) {
    let end = points.last().copied();
    points.dedup_by(|point, kept| point.distance_squared(*kept) <= step * step);
    if points.last() != end.as_ref() {
        points.extend(end);
    }
}

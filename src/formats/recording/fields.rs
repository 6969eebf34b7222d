//! How points, strokes and scores are written. Versions 1 and 2 agree on these.

use std::rc::Rc;

use ink_recognizer::Grid;
use kurbo::Point;
use serde::de::Error;
use serde::{Deserialize, Serialize};

use super::names::Named;
use crate::ink::{Ms, Sample, Stroke, StrokeId, Tool, as_stored};
use crate::sheet::{By, Score};

/// `[x, y]`
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Pair(f64, f64);

impl From<Point> for Pair {
    fn from(point: Point) -> Self {
        Self(point.x, point.y)
    }
}

impl From<Pair> for Point {
    fn from(Pair(x, y): Pair) -> Self {
        as_stored(Self::new(x, y))
    }
}

/// `[x, y, ms]` or `[x, y, ms, pressure]`
#[derive(Serialize, Deserialize)]
struct Row(f64, f64, Ms, #[serde(default, skip_serializing_if = "Option::is_none")] Option<f32>);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenStroke {
    id: StrokeId,
    tool: Named<Tool>,
    samples: Vec<Row>,
}

impl From<&Stroke> for WrittenStroke {
    fn from(stroke: &Stroke) -> Self {
        let row = |sample: &Sample| Row(sample.position.x, sample.position.y, sample.at, sample.pressure);
        Self { id: stroke.id, tool: Named(stroke.tool), samples: stroke.samples().iter().map(row).collect() }
    }
}

impl WrittenStroke {
    pub fn read(self) -> serde_json::Result<Rc<Stroke>> {
        let sample = |Row(x, y, at, pressure)| Sample::new(Point::new(x, y), at, pressure.map(f64::from));
        Stroke::new(self.id, self.tool.0, self.samples.into_iter().map(sample).collect())
            .ok_or_else(|| Error::custom("a stroke has no samples"))
    }
}

pub fn grid(rows: usize, columns: usize, crossings: &[Pair], ends: &[Pair]) -> serde_json::Result<Rc<Grid>> {
    let points = |pairs: &[Pair]| pairs.iter().copied().map(Point::from).collect();
    let grid = Grid::new(rows, columns, points(crossings), points(ends));
    grid.map(Rc::new).ok_or_else(|| Error::custom("these points make no board"))
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct WrittenScore {
    x: u32,
    o: u32,
    ties: u32,
    you: u32,
    computer: u32,
    computer_ties: u32,
}

impl From<Score> for WrittenScore {
    fn from(Score { x, o, ties, you, computer, computer_ties }: Score) -> Self {
        Self { x, o, ties, you, computer, computer_ties }
    }
}

impl From<WrittenScore> for Score {
    fn from(WrittenScore { x, o, ties, you, computer, computer_ties }: WrittenScore) -> Self {
        Self { x, o, ties, you, computer, computer_ties }
    }
}

/// A ruling that doesn't say how it came about was on ink.
pub const fn by_ink() -> Named<By> {
    Named(By::Ink)
}

pub fn is_by_ink(by: &Named<By>) -> bool {
    *by == by_ink()
}

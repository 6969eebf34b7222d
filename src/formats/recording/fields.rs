//! How points and strokes are written, in every version.

use std::rc::Rc;

use kurbo::Point;
use serde::de::Error;
use serde::{Deserialize, Serialize};

use super::names::Named;
use crate::board::Board;
use crate::ink::{Hand, Ms, Sample, SheetTime, Stroke, StrokeId, Tool, as_stored};
use crate::sheet::By;

/// `[x, y]`
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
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
    #[serde(default, skip_serializing_if = "is_default")]
    hand: u8,
    tool: Named<Tool>,
    samples: Vec<Row>,
}

impl From<&Stroke> for WrittenStroke {
    fn from(stroke: &Stroke) -> Self {
        let row = |sample: &Sample| Row(sample.position.x, sample.position.y, sample.at.0, sample.pressure);
        let samples = stroke.samples().iter().map(row).collect();
        Self { id: stroke.id, hand: stroke.hand.0, tool: Named(stroke.tool), samples }
    }
}

impl WrittenStroke {
    pub fn read(self) -> serde_json::Result<Rc<Stroke>> {
        let sample =
            |Row(x, y, at, pressure)| Sample::new(Point::new(x, y), SheetTime(at), pressure.map(f64::from));
        Stroke::new(self.id, Hand(self.hand), self.tool.0, self.samples.into_iter().map(sample).collect())
            .ok_or_else(|| Error::custom("a stroke has no samples"))
    }
}

pub fn board(
    rows: usize,
    columns: usize,
    crossings: &[Pair],
    ends: &[Pair],
) -> serde_json::Result<Rc<Board>> {
    let points = |pairs: &[Pair]| Vec::from_iter(pairs.iter().copied().map(Point::from));
    let board = Board::new(rows, columns, &points(crossings), &points(ends));
    board.map(Rc::new).ok_or_else(|| Error::custom("these points make no board"))
}

/// Whether a field may be left out.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A ruling that doesn't say how it came about was on ink.
impl Default for Named<By> {
    fn default() -> Self {
        Self(By::Ink)
    }
}

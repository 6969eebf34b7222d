//! How points, strokes and boards are written in a recording.

use kurbo::Point;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::ink::on_page;

/// `[x, y]`
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Pair(f64, f64);

impl From<Point> for Pair {
    fn from(point: Point) -> Self {
        Self(point.x, point.y)
    }
}

impl From<Pair> for Point {
    fn from(Pair(x, y): Pair) -> Self {
        on_page(Self::new(x, y))
    }
}

pub mod point {
    use super::*;

    pub fn serialize<S: Serializer>(point: &Point, to: S) -> Result<S::Ok, S::Error> {
        Pair::from(*point).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Point, D::Error> {
        Pair::deserialize(from).map(Point::from)
    }
}

pub mod stroke {
    use std::rc::Rc;

    use super::*;
    use crate::ink::{Ms, Sample, Stroke, StrokeId, Tool};

    /// `[x, y, ms]` or `[x, y, ms, pressure]`
    #[derive(Serialize, Deserialize)]
    struct Row(f64, f64, Ms, #[serde(default, skip_serializing_if = "Option::is_none")] Option<f32>);

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Written {
        id: StrokeId,
        tool: Tool,
        samples: Vec<Row>,
    }

    pub fn serialize<S: Serializer>(stroke: &Rc<Stroke>, to: S) -> Result<S::Ok, S::Error> {
        let row = |sample: &Sample| Row(sample.position.x, sample.position.y, sample.at, sample.pressure);
        Written { id: stroke.id, tool: stroke.tool, samples: stroke.samples().iter().map(row).collect() }
            .serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Rc<Stroke>, D::Error> {
        let Written { id, tool, samples } = Written::deserialize(from)?;
        let sample = |Row(x, y, at, pressure)| Sample::new(Point::new(x, y), at, pressure.map(f64::from));
        Stroke::new(id, tool, samples.into_iter().map(sample).collect())
            .ok_or_else(|| D::Error::custom("a stroke has no samples"))
    }
}

pub mod board {
    use ink_recognizer::Board;

    use super::*;

    #[derive(Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Written {
        corners: [Pair; 4],
        ends: [Pair; 8],
    }

    pub fn serialize<S: Serializer>(board: &Board, to: S) -> Result<S::Ok, S::Error> {
        Written { corners: board.corners().map(Pair::from), ends: board.ends().map(Pair::from) }.serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Box<Board>, D::Error> {
        let Written { corners, ends } = Written::deserialize(from)?;
        let board = Board::new(corners.map(Point::from), ends.map(Point::from));
        board.map(Box::new).ok_or_else(|| D::Error::custom("these corners and ends make no board"))
    }
}

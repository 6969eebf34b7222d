//! A synthetic hand: strokes that wobble, slow down at their ends and vary in pressure, as a pen's do.

use std::f64::consts::{PI, TAU};

use kurbo::{Affine, BezPath, ParamCurve, ParamCurveArclen, PathEl, Point, Vec2};
use rand::prelude::*;

/// Points with their pressures, one for each of the rig's steps of 8 ms.
pub type Stroke = Vec<(Point, f64)>;

/// The hand's speed in the middle of a stroke, in logical pixels a step.
const SPEED: f64 = 9.0;

/// A board of square cells, placed by a transform that takes its middle to where it lies.
#[derive(Clone, Copy)]
pub struct Board {
    side: u32,
    cell: f64,
    place: Affine,
}

impl Board {
    pub fn new(side: u32, cell: f64, middle: (f64, f64), tilt: f64) -> Self {
        Self { side, cell, place: Affine::translate(middle) * Affine::rotate(tilt) }
    }

    /// A small 3 by 3 in one of its cells.
    pub fn small(self, cell: u32) -> Self {
        let middle = self.point(f64::from(cell % self.side) + 0.5, f64::from(cell / self.side) + 0.5);
        Self { side: 3, cell: 0.27 * self.cell, place: self.place.with_translation(middle.to_vec2()) }
    }

    fn point(self, column: f64, row: f64) -> Point {
        let half = f64::from(self.side) / 2.0;
        self.place * Point::new(self.cell * (column - half), self.cell * (row - half))
    }
}

pub struct Hand(StdRng);

impl Hand {
    pub fn new(seed: u64) -> Self {
        Self(StdRng::seed_from_u64(seed))
    }

    pub fn board(&mut self, board: Board) -> Vec<Stroke> {
        let side = f64::from(board.side);
        let places = (1..board.side).map(f64::from);
        let uprights = places.clone().map(|at| (board.point(at, 0.0), board.point(at, side)));
        let level = places.map(|at| (board.point(0.0, at), board.point(side, at)));
        uprights.chain(level).map(|(from, to)| self.line(from, to, 0.07 * board.cell)).collect()
    }

    /// An O or an X in a cell, counted row by row from 0.
    pub fn mark(&mut self, board: Board, cell: u32, is_o: bool) -> Vec<Stroke> {
        if is_o {
            let turns = self.0.random_range(1.02..1.12);
            return vec![self.loop_in(board, cell, turns)];
        }
        let place = self.place_in(board, cell);
        let diagonal = |side: f64| {
            self.line(
                place * Point::new(-0.85 * side, -0.95),
                place * Point::new(0.85 * side, 0.95),
                0.035 * board.cell,
            )
        };
        [1.0, -1.0].map(diagonal).into()
    }

    /// So many turns of an O in a cell.
    pub fn loop_in(&mut self, board: Board, cell: u32, turns: f64) -> Stroke {
        let place = self.place_in(board, cell);
        let (begin, bulge) = (self.0.random_range(-1.6..-0.9), self.0.random_range(0.0..TAU));
        self.along(0.3 * board.cell * TAU * turns, |along| {
            let angle = begin - TAU * turns * along;
            let radius = 1.0 + 0.12 * (along - 0.5) + 0.03 * (2.0 * angle + bulge).sin();
            place * Point::new(0.92 * radius * angle.cos(), radius * angle.sin())
        })
    }

    /// A nearly straight line, whose ends miss by up to `slack`.
    pub fn line(&mut self, from: Point, to: Point, slack: f64) -> Stroke {
        let (from, to) = (from + self.jitter(slack), to + self.jitter(slack));
        let bow = self.0.random_range(-0.02..0.02) * (to - from).turn_90();
        self.along(from.distance(to), |along| from.lerp(to, along) + (PI * along).sin() * bow)
    }

    /// Writes an SVG path, one stroke for each of its subpaths.
    pub fn write(&mut self, path: &str, place: Affine) -> Vec<Stroke> {
        let path = place * BezPath::from_svg(path).expect("the path is well formed");
        let subpaths = path.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)));
        let stroke = |elements: &[PathEl]| {
            let segments: Vec<_> = kurbo::segments(elements.iter().copied()).collect();
            let length: f64 = segments.iter().map(|segment| segment.arclen(0.1)).sum();
            // Writing is slower than ruling a line.
            self.along(3.0 * length, |along| {
                let index = ((along * segments.len() as f64) as usize).min(segments.len() - 1);
                segments[index].eval(along * segments.len() as f64 - index as f64)
            })
        };
        subpaths.map(stroke).collect()
    }

    /// From a circle of radius 1 to where a mark goes in a cell.
    fn place_in(&mut self, board: Board, cell: u32) -> Affine {
        let middle = board.point(f64::from(cell % board.side) + 0.5, f64::from(cell / board.side) + 0.5);
        Affine::translate(middle.to_vec2() + self.jitter(0.04 * board.cell))
            * Affine::rotate(self.0.random_range(-0.05..0.18))
            * Affine::scale(board.cell * self.0.random_range(0.26..0.31))
    }

    fn along(&mut self, length: f64, path: impl Fn(f64) -> Point) -> Stroke {
        let steps = (length / SPEED).ceil() as u32 + 14;
        let force = self.0.random_range(0.26..0.36);
        let sample = |step: u32| {
            let time = f64::from(step) / f64::from(steps);
            let along = time - 0.6 * (TAU * time).sin() / TAU;
            (path(along), 0.22 + force * (PI * along.powf(0.65)).sin())
        };
        (0..=steps).map(sample).collect()
    }

    fn jitter(&mut self, most: f64) -> Vec2 {
        most * Vec2::new(self.0.random_range(-1.0..1.0), self.0.random_range(-1.0..1.0))
    }
}

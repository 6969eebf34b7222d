//! Bending a grid's lines to follow the ink that drew them.

use kurbo::{Line, ParamCurveNearest, Point, Vec2};

use super::drawn::DrawnLine;
use super::edge::SIDES;
use super::grid::Grid;
use crate::path::{self, greatest};
use crate::stroke::Stroke;

/// A grid stays straight unless its ink would move a crossing or an end by this many cells.
/// Lower, and a steady hand's cells are crooked; higher, and a mark in a bow counts next door.
const LEAST_BOW: f64 = 0.08;

/// How far from a line's last crossing to its end the ink is sought. Beyond it there may be a hook.
const SHORT_OF_A_HOOK: f64 = 0.65;

/// `grid` with its crossings and ends moved onto the ink of its own `lines`, if that leaves sound cells.
pub(super) fn followed(grid: Grid, lines: &[&DrawnLine], strokes: &[&Stroke]) -> Grid {
    let inked: Vec<InkedLine> =
        grid.lines().into_iter().map(|line| InkedLine::of(line, lines, strokes)).collect();
    let (upright, level) = inked.split_at(grid.columns() - 1);
    let pairs = level.iter().flat_map(|row| upright.iter().map(move |column| [row, column]));
    let crossings: Vec<Point> =
        pairs.zip(grid.crossings()).map(|(pair, &at)| crossing_near(at, pair)).collect();

    let through_sides = upright.iter().chain(level).chain(upright.iter().rev()).chain(level.iter().rev());
    let last_crossings =
        SIDES.into_iter().flat_map(|side| (0..grid.lines_through(side)).map(move |along| (side, along)));
    let ends = through_sides.zip(last_crossings).zip(grid.ends());
    let ends: Vec<Point> = ends
        .map(|((line, (side, along)), &end)| line.end_near(end, grid.crossing_from(side, 0, along)))
        .collect();

    let moves = crossings.iter().chain(&ends).zip(grid.crossings().iter().chain(grid.ends()));
    let is_bowed =
        greatest(moves.map(|(bent, &straight)| bent.distance(straight))) >= LEAST_BOW * grid.cell_size();
    Grid::new(grid.rows(), grid.columns(), crossings, ends).filter(|_| is_bowed).unwrap_or(grid)
}

/// One of a grid's straight lines, and the ink that it stands for.
struct InkedLine {
    straight: Line,
    ink: Vec<Line>,
}

impl InkedLine {
    /// Takes the ink of the one of `lines` that lies along `straight`.
    fn of(straight: Line, lines: &[&DrawnLine], strokes: &[&Stroke]) -> Self {
        let off = |end: Point| path::clockwise(straight.p0, straight.p1, end).abs();
        let own =
            lines[path::index_of_min(lines.iter().map(|drawn| off(drawn.line.p0) + off(drawn.line.p1)))];
        Self {
            straight,
            ink: own.strokes.iter().flat_map(|&index| path::segments(&strokes[index].path)).collect(),
        }
    }

    /// The way sideways from the straight line to the ink that is nearest to `point`.
    fn bow_near(&self, point: Point) -> Vec2 {
        let step =
            self.ink[path::index_of_min(self.ink.iter().map(|step| step.nearest(point, 0.0).distance_sq))];
        let on_ink = step.p0.lerp(step.p1, step.nearest(point, 0.0).t);
        let sideways = (self.straight.p1 - self.straight.p0).normalize().turn_90();
        sideways * sideways.dot(on_ink - self.straight.p0)
    }

    /// Where the line ends, given the straight one's `end` and its last `crossing`.
    fn end_near(&self, end: Point, crossing: Point) -> Point {
        let [inner, outer] = [0.0, SHORT_OF_A_HOOK].map(|share| self.bow_near(crossing.lerp(end, share)));
        end + inner.lerp(outer, 1.0 / SHORT_OF_A_HOOK)
    }
}

/// Where the ink of two lines crosses, given where the straight ones do.
fn crossing_near(straight: Point, lines: [&InkedLine; 2]) -> Point {
    let nearer = |guess: Point| {
        let [a, b] = lines.map(|line| line.straight + line.bow_near(guess));
        a.crossing_point(b).unwrap_or(guess)
    };
    nearer(nearer(straight))
}

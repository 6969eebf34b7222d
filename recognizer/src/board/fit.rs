//! Whether two families of lines make a board.

use kurbo::{Line, Point, Vec2};

use super::edge::SIDES;
use super::family::Family;
use super::grid::{FEWEST_LINES, Grid};
use crate::line;
use crate::path::greatest;
use crate::reading::Reason;

/// The sine of the least angle between the two families. A square board has 1; this is 30 degrees.
/// Higher, and slanted boards are refused.
const MIN_CROSSING: f64 = 0.5;

/// The inner cells' shortest side over their longest. Squares have 1. Lower, and a line drawn twice is two.
const MIN_PROPORTION: f64 = 0.25;

/// How far a line may stop short of a crossing, in cells. Higher, and half a line is taken for all of it.
const MAX_SHORTFALL: f64 = 0.35;

/// How far at least one line must stick out on each side, in cells. An even board has 1, and a box 0.
const MIN_OVERHANG: f64 = 0.15;

/// The same, on average over all the ends, with only two lines one way. Lower, and a box with untidy corners is a board.
const MIN_MEAN_OVERHANG: f64 = 0.3;

/// The overhang on one side over that on the opposite side. An even board has 1.
/// Lower, and the side of a box is taken for one of the lines inside it.
const MIN_BALANCE: f64 = 0.18;

/// How far the lines stick out on average beyond the outermost of three or more, in cells. An even board has
/// 1, and the side of a box 0. Higher, and a large board with short lines loses a row.
const MIN_OVERHANG_TO_GROW: f64 = 0.3;

/// The same for the outer two of just three, where neither has room for a cell beyond it. They can't both be sides
/// of a box. Lower, and a box with a cross in it is a board.
const MIN_OVERHANG_OF_THREE: f64 = 0.07;

/// The overhang from which there is room for a cell. Higher, and one side of a box adds a row.
const ROOM_FOR_A_CELL: f64 = 0.6;

/// The board that two families of lines make, or what is wrong.
pub(super) fn fit(first: &Family, second: &Family) -> Result<Grid, Reason> {
    if first.way.cross(second.way).abs() < MIN_CROSSING {
        return Err(Reason::TooNearlyParallel);
    }
    let grid = lay_out(first, second).filter(|grid| grid.proportion() >= MIN_PROPORTION);
    let grid = grid.ok_or(Reason::LinesTooClose)?;
    if first.is_matched() && second.is_matched() && sticks_out(&grid) {
        Ok(grid)
    } else {
        Err(Reason::LinesTooShort)
    }
}

/// Whether the lines leave room for outer cells on every side.
fn sticks_out(grid: &Grid) -> bool {
    let each = || SIDES.into_iter().flat_map(|side| grid.overhangs_in_cells(side));
    let longest = SIDES.map(|side| greatest(grid.overhangs_in_cells(side)));
    let mean = SIDES.map(|side| grid.mean_overhang(side) / grid.mean_depth(side));
    let overall = each().sum::<f64>() / grid.ends().len() as f64;
    let has_room = |side: usize| match grid.lines_along(side) {
        FEWEST_LINES => longest[side] >= MIN_OVERHANG && overall >= MIN_MEAN_OVERHANG,
        3 if mean[(side + 2) % 4] < ROOM_FOR_A_CELL => mean[side] >= MIN_OVERHANG_OF_THREE,
        _ => mean[side] >= MIN_OVERHANG_TO_GROW,
    };
    SIDES.into_iter().all(|side| has_room(side) && longest[side] >= MIN_BALANCE * longest[(side + 2) % 4])
        && each().all(|overhang| overhang >= -MAX_SHORTFALL)
}

/// Whether most of the lines' ends stick out. Two X's side by side also make four lines round a cell, with room
/// on every side, but half of their ends only just meet.
pub(super) fn most_ends_stick_out(grid: &Grid) -> bool {
    let overhangs = SIDES.into_iter().flat_map(|side| grid.overhangs_in_cells(side));
    2 * overhangs.filter(|&overhang| overhang >= MIN_OVERHANG).count() > grid.ends().len()
}

/// Names the lines as they are seen on screen, where the more level family parts the rows.
fn lay_out(first: &Family, second: &Family) -> Option<Grid> {
    let (level, upright) =
        if first.way.x.abs() >= second.way.x.abs() { (first, second) } else { (second, first) };
    let rightward = level.way * level.way.x.signum();
    let level = all_pointing(level, rightward);
    let upright = all_pointing(upright, rightward.turn_90());
    let level = sorted_along(upright[0], level);
    let upright = sorted_along(level[0], upright);

    let crossings = level.iter().flat_map(|row| upright.iter().map(|&column| row.crossing_point(column)));
    let ends = (upright.iter().map(|line| line.p0))
        .chain(level.iter().map(|line| line.p1))
        .chain(upright.iter().rev().map(|line| line.p1))
        .chain(level.iter().rev().map(|line| line.p0));
    Grid::of_any_size(
        level.len() + 1,
        upright.len() + 1,
        crossings.collect::<Option<Vec<Point>>>()?,
        ends.collect(),
    )
}

fn all_pointing(family: &Family, way: Vec2) -> Vec<Line> {
    family.lines().iter().map(|&line| line::pointing(line, way)).collect()
}

/// `lines` in the order in which `ruler` crosses them.
fn sorted_along(ruler: Line, mut lines: Vec<Line>) -> Vec<Line> {
    lines.sort_by(|&a, &b| line::share_at(ruler, a).total_cmp(&line::share_at(ruler, b)));
    lines
}

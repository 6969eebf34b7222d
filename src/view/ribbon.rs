//! The filled outline around a middle line, with round ends.

use kurbo::{BezPath, Circle, Point, Shape, Vec2};

use super::nib::{Knot, Nib};

/// The length of a dash of refused ink and of the gap after it, in page units. The round ends eat
/// into the gap.
const DASH: f64 = 9.0;
const GAP: f64 = 13.0;

/// The sharpest turn that an outline's sides follow, in radians. At a sharper one it ends and begins
/// again, and the two round ends make the join.
const SHARPEST_TURN: f64 = 0.45;

/// The outline of each piece of a stroke, cut into dashes.
pub fn dashed(nib: &Nib) -> impl Iterator<Item = BezPath> {
    let mut travelled = 0.0;
    (0..nib.pieces()).map(move |number| {
        dashes(&nib.piece(number), &mut travelled).iter().flat_map(|dash| around(dash)).collect()
    })
}

pub fn around(line: &[Knot]) -> BezPath {
    let mut line = line.to_vec();
    line.dedup_by(|next, knot| next.centre.distance(knot.centre) < 0.01);
    if let [dot] = line[..] {
        return Circle::new(dot.centre, dot.radius).to_path(0.01);
    }
    let mut path = BezPath::new();
    let mut start = 0;
    for end in 1..line.len() {
        if line.get(end + 1).is_none_or(|&next| is_kink(line[end - 1], line[end], next)) {
            add_run(&mut path, &line[start..=end]);
            start = end;
        }
    }
    path
}

/// Whether the turn is sharp, or so tight that the inner side would fold over and leave a hole.
fn is_kink(before: Knot, knot: Knot, after: Knot) -> bool {
    let (into, out) = (knot.centre - before.centre, after.centre - knot.centre);
    let turn = into.cross(out).atan2(into.dot(out)).abs();
    turn > SHARPEST_TURN || turn * knot.radius > into.hypot().min(out.hypot())
}

/// Goes out along one side of a run of two or more knots, and back along the other.
fn add_run(path: &mut BezPath, run: &[Knot]) {
    let last = run.len() - 1;
    let heading = |from: usize| (run[from + 1].centre - run[from].centre).normalize();
    let ahead = |index: usize| {
        (heading(index.saturating_sub(1)) + heading(index.min(last - 1))).normalize() * run[index].radius
    };
    path.move_to(run[0].centre + ahead(0).turn_90());
    (1..=last).for_each(|index| path.line_to(run[index].centre + ahead(index).turn_90()));
    add_cap(path, run[last].centre, ahead(last));
    (0..last).rev().for_each(|index| path.line_to(run[index].centre - ahead(index).turn_90()));
    add_cap(path, run[0].centre, -ahead(0));
    path.close_path();
}

/// Half a circle, from one side round the front to the other.
fn add_cap(path: &mut BezPath, centre: Point, ahead: Vec2) {
    /// The handle of a quarter circle of radius 1.
    const HANDLE: f64 = 0.5523;
    for (from, to) in [(ahead.turn_90(), ahead), (ahead, -ahead.turn_90())] {
        path.curve_to(centre + from + HANDLE * to, centre + to + HANDLE * from, centre + to);
    }
}

/// Cuts a line into dashes, carrying on from the distance already travelled along its stroke.
fn dashes(line: &[Knot], travelled: &mut f64) -> Vec<Vec<Knot>> {
    /// The spacing of a dash's points.
    const STEP: f64 = 3.0;
    let mut dashes = vec![Vec::new()];
    let mut visit = |knot: Knot, travelled: f64| match dashes.last_mut() {
        Some(dash) if travelled % (DASH + GAP) <= DASH => dash.push(knot),
        Some(dash) if !dash.is_empty() => dashes.push(Vec::new()),
        _ => {}
    };
    visit(line[0], *travelled);
    for pair in line.windows(2) {
        let length = pair[0].centre.distance(pair[1].centre);
        let steps = (length / STEP).ceil();
        for step in 1..=steps as u32 {
            *travelled += length / steps;
            visit(
                Knot { centre: pair[0].centre.lerp(pair[1].centre, f64::from(step) / steps), ..pair[1] },
                *travelled,
            );
        }
    }
    dashes
}

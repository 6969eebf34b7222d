//! What must hold for any ink, tried on seeded random ink.

use std::f64::consts::TAU;

use ink_recognizer::Reading::{Partial, Refused, Whole};
use ink_recognizer::{
    Due, Grid, Mark, Point, explain, is_nearly, may_be_meant_as, nearest_mark, read_grid, read_move,
};
use kurbo::{Affine, BezPath, PathEl, Shape, Vec2};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::hand::*;

const DUES: [Due; 4] = [Due::Neither, Due::Either, Due::Only(Mark::X), Due::Only(Mark::O)];

/// Changes to ink that change nothing for a reader.
#[derive(Clone, Debug)]
struct Disguise {
    map: Affine,
    backward: bool,
    /// Only one point in this many is kept.
    thinning: usize,
    /// Then each segment is cut into this many.
    filling: u32,
}

impl Disguise {
    fn apply(&self, inks: &[Ink]) -> Vec<Ink> {
        let disguise = |ink: &Ink| {
            let mut sparse: Ink = ink.iter().step_by(self.thinning).chain(ink.last()).copied().collect();
            if self.backward {
                sparse.reverse();
            }
            let shares = || (0..=self.filling).map(|step| f64::from(step) / f64::from(self.filling));
            sparse.windows(2).flat_map(|p| shares().map(|share| self.map * p[0].lerp(p[1], share))).collect()
        };
        inks.iter().map(disguise).collect()
    }
}

prop_compose! {
    fn disguises()(
        power in -6.0..6.0, shift in (-1e4..1e4, -1e4..1e4),
        mirrors in [select(&[-1.0, 1.0]), select(&[-1.0, 1.0])],
        backward: bool, thinning in 1..6usize, filling in 1..8u32,
    ) -> Disguise {
        let map = Affine::scale_non_uniform(mirrors[0], mirrors[1]).then_translate(shift.into());
        Disguise { map: map.then_scale(10f64.powf(power)), backward, thinning, filling }
    }
}

prop_compose! {
    /// A slow wobble of up to 2 units, as a hand adds.
    fn wobbles()(phase in 0.0..TAU, rate in 0.02..0.08, size in 0.0..2.0) -> (f64, f64, f64) {
        (phase, rate, size)
    }
}

fn wobbled(inks: &[Ink], (phase, rate, size): (f64, f64, f64)) -> Vec<Ink> {
    let wobble = |&p: &Point| p + Vec2::new((phase + rate * p.y).sin(), (phase + rate * p.x).cos()) * size;
    inks.iter().map(|ink| ink.iter().map(wobble).collect()).collect()
}

/// Ink that is plainly a mark, or plainly none.
fn drawings() -> impl Strategy<Value = (Option<Mark>, Vec<Ink>)> {
    prop_oneof![
        (0.0..360.0, 320.0..760.0).prop_map(|(from, turn)| (Some(Mark::O), vec![arc(from, from + turn)])),
        (0.0..360.0).prop_map(|at| (Some(Mark::O), vec![arc(at, at + 180.0), arc(at, at - 180.0)])),
        (-30.0..30.0).prop_map(|off| (Some(Mark::X), vec![falling(), line(off, 100.0, 100.0, off)])),
        Just((Some(Mark::X), vec![unlifted_x()])),
        (0.0..360.0, 20.0..250.0).prop_map(|(from, turn)| (None, vec![arc(from, from + turn)])),
        (1..9u32).prop_map(|passes| (None, vec![zigzag(passes)])),
    ]
}

prop_compose! {
    /// The lines of an uneven, sheared board at any angle, in any order, with its middle at the origin.
    fn grids()(
        lines in Just(grid()).prop_shuffle(), leans in vec(-0.12..0.12, 4), lengths in vec(0.85..1.2, 4),
        shear in -0.3..0.3, turn in 0.0..TAU, wobble in wobbles(),
    ) -> Vec<Ink> {
        let vary = |(index, ink): (usize, &Ink)| {
            let middle = ink[ink.len() / 2];
            moved(ink, Affine::rotate_about(leans[index], middle).then_scale_about(lengths[index], middle))
        };
        let lines: Vec<Ink> = lines.iter().enumerate().map(vary).collect();
        let place = Affine::rotate(turn) * Affine::skew(shear, 0.0) * Affine::translate((-150.0, -150.0));
        all_moved(&wobbled(&lines, wobble), place)
    }
}

fn hostile_ink() -> impl Strategy<Value = Ink> {
    let awkward = select(&[0.0, 1.0, f64::NAN, f64::INFINITY, f64::MAX, f64::MIN, 1e154, -7e8, 5e-324]);
    let number = prop_oneof![4 => -300.0..300.0, 1 => awkward];
    let scattered = vec((number.clone(), number).prop_map(Point::from), 0..6);
    let shapes = select([grid(), vec![falling(), rising(), arc(0.0, 360.0), unlifted_x()]].concat());
    let scales = select(&[1.0, 1.0, 1.0, 0.0, 1e-160, 1e152, 1e305]);
    prop_oneof![scattered, (shapes, scales).prop_map(|(ink, scale)| moved(&ink, Affine::scale(scale)))]
}

fn mean(outline: [Point; 4]) -> Point {
    outline[0].midpoint(outline[2]).midpoint(outline[1].midpoint(outline[3]))
}

fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_verdict_survives_moving_scaling_mirroring_reversing_and_resampling(
        (mark, inks) in drawings(), stretch in 0.7..1.4, wobble in wobbles(), disguise in disguises(),
    ) {
        let inks = all_moved(&wobbled(&inks, wobble), Affine::scale_non_uniform(stretch, 1.0));
        for inks in [disguise.apply(&inks), inks] {
            match mark {
                Some(mark) => prop_assert_eq!(verdict(&inks, Due::Neither), whole(mark, inks.len())),
                None => prop_assert!(matches!(verdict(&inks, Due::Neither), Partial(_) | Refused(_))),
            }
        }
    }

    #[test]
    fn a_plain_mark_is_played_as_itself_whichever_is_due(
        (mark, inks) in drawings().prop_filter("a mark", |(mark, _)| mark.is_some()),
        wobble in wobbles(), disguise in disguises(), due in select(&DUES),
    ) {
        let inks = disguise.apply(&wobbled(&inks, wobble));
        let reading = with_strokes(&inks, |strokes| read_move(strokes, due));
        prop_assert!(matches!(&reading, Whole { shape, .. } if Some(shape.mark) == mark), "{reading:?}");
    }

    #[test]
    fn few_tangles_are_a_move(tangles in vec(vec((0.0..100.0, 0.0..100.0), 10..15), 20)) {
        let round_off = |points: Ink| points.windows(2).flat_map(|p| [0.25, 0.75].map(|at| p[0].lerp(p[1], at))).collect();
        let is_a_move = |corners: &&Vec<(f64, f64)>| {
            let tangle: Ink = round_off(round_off(corners.iter().map(|&corner| corner.into()).collect()));
            matches!(verdict(&[tangle], Due::Either), Whole { .. })
        };
        prop_assert!(tangles.iter().filter(is_a_move).count() <= 2);
    }

    #[test]
    fn no_ink_gives_a_malformed_move_or_explanation(inks in vec(hostile_ink(), 1..8), due in select(&DUES)) {
        with_strokes(&inks, |strokes| {
            let played = match read_move(strokes, due) {
                Whole { shape, strokes } => {
                    assert!(shape.centre.is_finite() && strokes.last() == Some(&(inks.len() - 1)));
                    Some(shape.mark)
                }
                Partial(_) | Refused(_) => None,
            };
            let explanation = explain(strokes, due);
            assert_eq!(explanation.as_ref().filter(|it| it.is_whole).map(|it| it.mark), played);
            for it in explanation.iter() {
                assert!(it.outline.iter().flatten().all(|point| point.is_finite()));
                assert!(it.gauges.iter().all(|gauge| gauge.value.is_finite() && gauge.fault >= 0.0));
            }
            assert!(nearest_mark(strokes).is_some() || !may_be_meant_as(strokes, Mark::X));
            assert!(!(is_nearly(strokes, Mark::X) && is_nearly(strokes, Mark::O)));
        });
    }

    #[test]
    fn a_board_survives_all_that_and_turning(lines in grids(), disguise in disguises()) {
        let (plain, _) = drawn_board(&lines);
        let (board, strokes) = drawn_board(&disguise.apply(&lines));
        prop_assert_eq!(strokes, [0, 1, 2, 3]);
        for &corner in plain.crossings() {
            let is_same = |other: &Point| other.distance(disguise.map * corner) < 0.02 * board.cell_size();
            prop_assert!(board.crossings().iter().any(is_same));
        }
    }

    #[test]
    fn the_ccw_test_agrees_with_the_winding_number_of_each_outline(
        lines in grids(), points in vec((-200.0..200.0, -200.0..200.0), 40),
    ) {
        let (board, _) = drawn_board(&lines);
        let [a, b, c, d] = board.cell_outline(4);
        prop_assert!(a.midpoint(b).y < c.midpoint(d).y && a.midpoint(d).x < b.midpoint(c).x);
        for cell in 0..9 {
            let outline @ [a, b, c, d] = board.cell_outline(cell);
            prop_assert_eq!(board.cell_at(mean(outline)), Some(cell));
            let sides = [b, c, d, a].map(PathEl::LineTo);
            let polygon: BezPath = [PathEl::MoveTo(a)].into_iter().chain(sides).collect();
            for point in points.iter().copied().map(Point::from).filter(|&point| polygon.contains(point)) {
                prop_assert_eq!(board.cell_at(point), Some(cell));
            }
        }
    }

    #[test]
    fn a_tiny_board_comes_back_from_rounded_points(lines in grids()) {
        let (board, _) = drawn_board(&all_moved(&lines, Affine::scale(0.1)));
        prop_assert_eq!(Grid::new(3, 3, board.crossings().to_vec(), board.ends().to_vec()), Some(board.clone()));
        let round = |point: &Point| ((point.to_vec2() * 100.0).round() / 100.0).to_point();
        let rounded = |points: &[Point]| points.iter().map(round).collect();
        prop_assert!(Grid::new(3, 3, rounded(board.crossings()), rounded(board.ends())).is_some());
    }

    #[test]
    fn no_ink_panics_or_gives_a_malformed_answer(inks in vec(hostile_ink(), 1..16)) {
        let (board, _) = drawn_board(&grid());
        let is_well_formed = |used: &[usize]| used.is_sorted() && used.last() == Some(&(inks.len() - 1));
        with_strokes(&inks, |strokes| {
            if let Whole { shape, strokes } = read_move(strokes, Due::Only(Mark::X)) {
                assert!(shape.centre.is_finite() && is_well_formed(&strokes));
            }
            if let Whole { strokes, .. } = read_grid(strokes) {
                assert!(is_well_formed(&strokes));
            }
            for stroke in strokes {
                assert!(stroke.centre_of_mass().is_finite() && stroke.bounds().is_finite());
                assert!(stroke.as_line().is_none_or(|line| line.is_finite()));
                assert!(board.cell_at(stroke.centre_of_mass()).is_none_or(|cell| cell < 9));
                assert!(board.amended_by(stroke).iter().flat_map(Grid::ends).all(|end| end.is_finite()));
                std::hint::black_box((stroke.is_scribble(), stroke.is_scratch(), stroke.retraces(strokes)));
            }
        });
    }
}

//! What one stroke says of itself.

use std::f64::consts::{PI, TAU};

use ink_recognizer::{Point, Rect, Stroke};
use kurbo::Affine;

use crate::hand::*;

#[test]
fn a_slow_pen_does_not_pull_the_centre_of_mass() {
    let dawdling = [vec![Point::ZERO; 500], vec![Point::new(100.0, 0.0), Point::new(100.0, 100.0)]].concat();
    assert_near(stroke(&dawdling).centre_of_mass(), (75.0, 25.0), 1e-9);
}

#[test]
fn nor_does_a_pen_that_trembles_on_the_spot() {
    let trembling = [Point::new(0.0, 0.0), Point::new(0.0, 1.5)].repeat(200);
    assert_near(stroke(&[trembling, line(0.0, 0.0, 100.0, 0.0)].concat()).centre_of_mass(), (50.0, 0.0), 1.0);
}

#[test]
fn points_that_are_not_finite_are_dropped() {
    let stroke = Stroke::new([(1.0, 2.0), (f64::NAN, 0.0), (0.0, f64::INFINITY), (5.0, 8.0)]);
    assert_eq!(stroke.bounds(), Rect::new(1.0, 2.0, 5.0, 8.0));
}

#[test]
fn a_dot_and_an_empty_stroke_have_a_place_but_no_shape() {
    for (ink, place) in [(vec![Point::new(3.0, 4.0); 3], Point::new(3.0, 4.0)), (vec![], Point::ZERO)] {
        let dot = stroke(&ink);
        assert_eq!((dot.centre_of_mass(), dot.bounds()), (place, Rect::from_points(place, place)));
        assert!(dot.as_line().is_none() && !dot.is_scribble() && !dot.retraces(&[&dot]));
    }
}

#[test]
fn a_line_runs_from_end_to_end_despite_hooks_steps_and_second_thoughts() {
    let hooked = through(&[(5.0, 42.0), (0.0, 0.0), (300.0, 0.0), (290.0, -20.0)]);
    let in_pixels = line(0.0, 0.0, 300.0, 4.0).iter().map(|point| point.round()).collect();
    let back_and_forth = through(&[(0.0, 0.0), (300.0, 0.0), (20.0, 5.0)]);
    for ink in [hooked, in_pixels, back_and_forth] {
        let line = stroke(&ink).as_line().expect("a line");
        assert_near(line.p0, (0.0, 0.0), 12.0);
        assert_near(line.p1, (300.0, 0.0), 12.0);
    }
}

#[test]
fn a_bowed_line_is_a_line_but_a_wave_or_a_tick_is_not() {
    assert!(stroke(&curve(|t| (300.0 * t, 40.0 * (PI * t).sin()))).as_line().is_some());
    assert!(stroke(&curve(|t| (300.0 * t, 40.0 * (2.0 * TAU * t).sin()))).as_line().is_none());
    assert!(stroke(&through(&[(0.0, 75.0), (0.0, 0.0), (300.0, 0.0)])).as_line().is_none());
}

#[test]
fn five_passes_at_any_angle_are_a_scribble() {
    for turn in [0.0, 0.6, 1.5, 2.2] {
        for passes in [5, 6, 40] {
            assert!(stroke(&moved(&zigzag(passes), Affine::rotate(turn))).is_scribble());
        }
    }
    assert!(stroke(&moved(&zigzag(8), Affine::scale_non_uniform(0.2, 1.0))).is_scribble());
    assert!(stroke(&curve(|t| (100.0 * t + 30.0 * (30.0 * t).cos(), 30.0 * (30.0 * t).sin()))).is_scribble());
}

#[test]
fn marks_and_fewer_passes_are_not_scribbles() {
    let back_and_forth = through(&[(0.0, 0.0), (100.0, 0.0), (0.0, 3.0)]);
    let shaky = curve(|t| (100.0 * t, 4.0 * (40.0 * t).sin()));
    for ink in [zigzag(4), back_and_forth, shaky, arc(45.0, 765.0), arc(0.0, 1080.0), unlifted_x()] {
        assert!(!stroke(&ink).is_scribble());
    }
}

#[test]
fn a_stroke_retraces_ink_that_it_runs_along() {
    let (ring, falling, rising) = (stroke(&arc(0.0, 360.0)), stroke(&falling()), stroke(&rising()));
    assert!(stroke(&polar(0.0, 200.0, |_| 40.0)).retraces(&[&ring]));
    assert!(stroke(&through(&[(0.0, 0.0), (100.0, 100.0), (100.0, 68.0)])).retraces(&[&rising, &falling]));
    assert!(!stroke(&polar(0.0, 200.0, |_| 28.0)).retraces(&[&ring]));
    assert!(!stroke(&line(0.0, 50.0, 100.0, 50.0)).retraces(&[&ring]));
    assert!(!stroke(&line(0.0, 0.0, 160.0, 160.0)).retraces(&[&falling]));
    assert!(!ring.retraces(&[]));
}

#[test]
fn four_sweeps_at_any_angle_are_a_scratch_and_three_are_not() {
    for turn in [0.0, 0.6, 1.5, 2.2] {
        let is_scratch = |passes| stroke(&moved(&zigzag(passes), Affine::rotate(turn))).is_scratch();
        assert_eq!([3, 4, 5, 6, 40].map(is_scratch), [false, true, true, true, true]);
    }
}

#[test]
fn hooks_are_not_sweeps() {
    let hooked = |hook: f64| through(&[(hook, 0.0), (0.0, 15.0), (100.0, 30.0), (0.0, 45.0), (hook, 60.0)]);
    assert!(stroke(&hooked(70.0)).is_scratch());
    assert!(!stroke(&hooked(35.0)).is_scratch());
}

#[test]
fn loops_are_a_scratch_only_when_there_are_many() {
    let loops = |turns: f64| {
        stroke(&curve(|t| {
            (turns * 35.0 * t + 30.0 * (turns * TAU * t).cos(), 30.0 * (turns * TAU * t).sin())
        }))
    };
    assert!(!loops(2.0).is_scratch());
    assert!(loops(4.0).is_scratch());
    assert!(!stroke(&arc(0.0, 1440.0)).is_scratch());
}

#[test]
fn a_spiral_of_many_turns_scratches_out_and_one_of_few_is_an_o() {
    let spiral = |end: f64| stroke(&polar(0.0, end, |degrees| 50.0 - 33.0 * degrees / end));
    assert!(spiral(1440.0).is_scribble() && spiral(1440.0).is_scratch());
    assert!(!spiral(800.0).is_scribble() && !spiral(800.0).is_scratch());
}

//! Ink that is a mark.

use std::f64::consts::{PI, TAU};

use ink_recognizer::{Due, Mark, Reading, read_move};
use kurbo::Affine;

use crate::hand::*;

/// Asserts that the last stroke, and no earlier one, completes `mark` out of all the ink.
#[track_caller]
fn assert_reads(mark: Mark, inks: &[Ink]) {
    for count in 1..inks.len() {
        let early = verdict(&inks[..count], Due::Neither);
        assert!(matches!(early, Reading::Partial(_)), "after {count} strokes: {early:?}");
    }
    assert_eq!(verdict(inks, Due::Neither), whole(mark, inks.len()), "{:?}", gauges(inks));
}

#[test]
fn an_o_may_be_open_overlapped_or_gone_round_again() {
    for degrees in [300.0, 330.0, 360.0, 450.0, 720.0, 1080.0] {
        assert_reads(Mark::O, &[arc(0.0, degrees)]);
    }
    assert_reads(Mark::O, &[polar(0.0, 720.0, |degrees| 50.0 - degrees / 50.0)]);
}

#[test]
fn an_o_may_be_an_oval_at_any_angle() {
    for (length, turn) in [(2.0, 0.0), (2.0, 0.8), (3.0, 1.6)] {
        assert_reads(
            Mark::O,
            &[moved(&arc(0.0, 340.0), Affine::scale_non_uniform(length, 1.0).then_rotate(turn))],
        );
    }
}

#[test]
fn an_o_may_have_eight_samples() {
    assert_reads(Mark::O, &[arc(0.0, 360.0).into_iter().step_by(40).collect()]);
}

#[test]
fn an_o_may_be_shaky_boxy_or_in_whole_pixels() {
    assert_reads(Mark::O, &[polar(0.0, 360.0, |degrees| 50.0 + 4.0 * (degrees.to_radians() * 9.0).sin())]);
    assert_reads(Mark::O, &[polar(0.0, 360.0, |degrees| 50.0 + 5.0 * (degrees.to_radians() * 4.0).cos())]);
    assert_reads(
        Mark::O,
        &[moved(&arc(0.0, 360.0), Affine::scale(0.12)).iter().map(|p| p.round()).collect()],
    );
}

#[test]
fn an_o_may_begin_with_a_hook_or_end_in_a_flourish() {
    assert_reads(Mark::O, &[[line(58.0, -15.0, 50.0, 0.0), arc(-90.0, -450.0)].concat()]);
    assert_reads(Mark::O, &[[line(50.0, 30.0, 50.0, 0.0), arc(-90.0, -450.0)].concat()]);
    assert_reads(Mark::O, &[[arc(-90.0, -450.0), line(50.0, 0.0, 140.0, 0.0)].concat()]);
}

#[test]
fn an_o_may_be_drawn_in_arcs_either_way_round() {
    assert_reads(Mark::O, &[arc(-90.0, 90.0), arc(90.0, 270.0)]);
    assert_reads(Mark::O, &[arc(-90.0, 90.0), arc(-90.0, -270.0)]);
    assert_reads(Mark::O, &[arc(-110.0, 110.0), arc(-70.0, -290.0)]);
    assert_reads(Mark::O, &[arc(0.0, 120.0), arc(360.0, 240.0), arc(120.0, 240.0)]);
}

#[test]
fn halves_are_joined_at_their_tidy_ends() {
    let hooked = [line(50.0, 40.0, 50.0, 0.0), arc(-90.0, -270.0)].concat();
    assert_reads(Mark::O, &[hooked.clone(), arc(-90.0, 90.0)]);
    assert_reads(Mark::O, &[arc(-90.0, 90.0), hooked]);
}

#[test]
fn a_second_stroke_closes_an_open_loop() {
    assert_reads(Mark::O, &[arc(50.0, 310.0), arc(-50.0, 50.0)]);
    assert_reads(Mark::O, &[arc(50.0, 310.0), line(82.0, 12.0, 82.0, 88.0)]);
    assert_reads(Mark::O, &[arc(50.0, 310.0), arc(-15.0, 15.0)]);
}

#[test]
fn an_x_may_be_uneven_thin_or_turned() {
    assert_reads(Mark::X, &[falling(), rising()]);
    assert_reads(Mark::X, &[falling(), line(5.0, 45.0, 45.0, 5.0)]);
    assert_reads(Mark::X, &[line(0.0, 0.0, 25.0, 100.0), line(25.0, 0.0, 0.0, 100.0)]);
    for degrees in (0..90).step_by(15) {
        let turn = Affine::rotate(f64::from(degrees).to_radians());
        assert_reads(Mark::X, &all_moved(&[falling(), rising()], turn));
        assert_reads(Mark::X, &[moved(&unlifted_x(), turn)]);
    }
}

#[test]
fn an_x_may_be_hooked_or_curly() {
    let dragged = through(&[(-10.0, 15.0), (0.0, 0.0), (100.0, 100.0), (100.0, 15.0)]);
    assert_reads(Mark::X, &[dragged, through(&[(0.0, 15.0), (0.0, 100.0), (100.0, 0.0)])]);
    let wavy = curve(|t| (100.0 * t, 50.0 - 50.0 * (1.4 * PI * (t - 0.5)).sin()));
    assert_reads(Mark::X, &[wavy, falling()]);
}

#[test]
fn an_x_may_be_two_bends_that_meet() {
    let left = through(&[(0.0, 0.0), (48.0, 50.0), (0.0, 100.0)]);
    let right = through(&[(100.0, 0.0), (54.0, 50.0), (100.0, 100.0)]);
    assert_reads(Mark::X, &[left, right]);
}

#[test]
fn a_diagonal_may_be_gone_back_over_or_drawn_in_pieces() {
    assert_reads(Mark::X, &[through(&[(0.0, 0.0), (100.0, 100.0), (3.0, 0.0)]), rising()]);
    assert_reads(Mark::X, &[falling(), line(0.0, 100.0, 48.0, 52.0), line(52.0, 48.0, 100.0, 0.0)]);
    let arms =
        [(0.0, 0.0), (100.0, 0.0), (100.0, 100.0), (0.0, 100.0)].map(|tip| through(&[(50.0, 50.0), tip]));
    assert_reads(Mark::X, &arms);
}

#[test]
fn an_x_may_be_drawn_without_lifting_the_pen() {
    assert_reads(Mark::X, &[unlifted_x()]);
    assert_reads(Mark::X, &[through(&[(25.0, 25.0), (100.0, 100.0), (100.0, 0.0), (0.0, 100.0)])]);
    assert_reads(
        Mark::X,
        &[through(&[(0.0, 0.0), (100.0, 100.0), (50.0, 50.0), (100.0, 0.0), (0.0, 100.0)])],
    );
    assert_reads(Mark::X, &[[line(42.0, 0.0, 0.0, 0.0), unlifted_x()].concat()]);
    let flowing =
        curve(|t| (50.0 + 50.0 * (0.85 * TAU * (t - 0.5)).cos(), 50.0 * (1.5 * TAU * (t - 0.5)).sin()));
    assert_reads(Mark::X, &[flowing]);
}

#[test]
fn the_mark_that_is_due_gets_the_benefit_of_the_doubt() {
    let doubtful = [arc(0.0, 279.0)];
    assert_eq!(verdict(&doubtful, Due::Only(Mark::O)), whole(Mark::O, 1));
    assert!(matches!(verdict(&doubtful, Due::Only(Mark::X)), Reading::Partial(_)));
    assert!(matches!(verdict(&doubtful, Due::Neither), Reading::Partial(_)));
}

#[test]
fn a_whole_mark_is_read_alone_whatever_came_before() {
    for earlier in [falling(), arc(50.0, 310.0), zigzag(3)] {
        let alone = |shape| Reading::Whole { shape, strokes: vec![1] };
        assert_eq!(verdict(&[earlier.clone(), arc(0.0, 360.0)], Due::Only(Mark::X)), alone(Mark::O));
        assert_eq!(verdict(&[earlier, unlifted_x()], Due::Only(Mark::O)), alone(Mark::X));
    }
}

#[test]
fn a_mark_takes_in_specks_and_earlier_tries_but_not_strays() {
    assert_reads(Mark::X, &[line(45.0, 10.0, 55.0, 18.0), line(4.0, 0.0, 100.0, 95.0), falling(), rising()]);
    for stray in
        [line(300.0, 0.0, 400.0, 100.0), line(150.0, 50.0, 151.0, 50.0), line(0.0, 105.0, 100.0, 105.0)]
    {
        let without = Reading::Whole { shape: Mark::X, strokes: vec![0, 2] };
        assert_eq!(verdict(&[falling(), stray, rising()], Due::Neither), without);
    }
}

#[test]
fn a_mark_is_placed_at_its_centre_of_mass() {
    let inks = [falling(), line(10.0, 60.0, 60.0, 10.0)];
    let Reading::Whole { shape, .. } = with_strokes(&inks, |strokes| read_move(strokes, Due::Neither)) else {
        panic!("no mark");
    };
    assert_near(shape.centre, (45.0, 45.0), 1e-6);
}

#[test]
fn the_measures_are_those_of_the_mark_that_was_read() {
    let value =
        |inks: &[Ink], name| gauges(inks).into_iter().find(|gauge| gauge.name == name).expect(name).value;
    assert!((value(&[falling(), arc(0.0, 300.0)], "gap") - 0.5).abs() < 0.02);
    assert!((value(&[falling(), rising()], "narrowest angle") - 90.0).abs() < 4.0);
    assert!((value(&[unlifted_x()], "detour") - 1.4).abs() < 0.3);
    assert_eq!(gauges(&[]), []);
}

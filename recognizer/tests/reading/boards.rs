//! Picking a board out of the strokes so far.

use ink_recognizer::{Reading, Reason, read_grid};
use kurbo::Affine;

use crate::hand::*;

/// Asserts that `inks` end in the usual board, made of all of them but `strays`.
#[track_caller]
fn assert_board(inks: &[Ink], strays: &[usize]) {
    let (board, strokes) = drawn_board(inks);
    let expected = [(100.0, 100.0), (200.0, 100.0), (100.0, 200.0), (200.0, 200.0)];
    assert_eq!((board.rows(), board.columns()), (3, 3));
    for (&corner, expected) in board.crossings().iter().zip(expected) {
        assert_near(corner, expected, 15.0);
    }
    assert_eq!(strokes, (0..inks.len()).filter(|index| !strays.contains(index)).collect::<Vec<_>>());
}

/// The usual board with `first` in place of its left line.
fn with_left(first: &[Ink]) -> Vec<Ink> {
    [first, &grid()[1..]].concat()
}

/// A board with the usual middle cell, whose lines stick out by `top`, `right`, `bottom` and `left`.
fn sticking_out([top, right, bottom, left]: [f64; 4]) -> Vec<Ink> {
    let uprights = [100.0, 200.0].map(|x| line(x, 100.0 - top, x, 200.0 + bottom));
    let levels = [100.0, 200.0].map(|y| line(100.0 - left, y, 200.0 + right, y));
    [uprights, levels].concat()
}

#[test]
fn fewer_than_four_lines_wait() {
    for count in 1..4 {
        assert_eq!(board_reading(&grid()[..count]), Reading::Partial(Reason::TooFewLines));
    }
    let doubled = [upright(100.0), upright(108.0), level(100.0), level(200.0)];
    assert_eq!(board_reading(&doubled), Reading::Partial(Reason::TooFewLines));
}

#[test]
fn the_ends_run_clockwise_from_the_top_of_the_left_line() {
    let top_and_right = [(100.0, 0.0), (200.0, 0.0), (300.0, 100.0), (300.0, 200.0)];
    let bottom_and_left = [(200.0, 300.0), (100.0, 300.0), (0.0, 200.0), (0.0, 100.0)];
    for (&end, expected) in
        drawn_board(&grid()).0.ends().iter().zip([top_and_right, bottom_and_left].concat())
    {
        assert_near(end, expected, 1e-6);
    }
}

#[test]
fn a_line_may_stop_just_short_of_a_crossing() {
    assert_board(&with_left(&[line(100.0, 0.0, 100.0, 180.0)]), &[]);
}

#[test]
fn half_a_line_waits_for_the_other_half() {
    let halves = [line(100.0, 0.0, 101.0, 140.0), line(103.0, 300.0, 99.0, 165.0)];
    assert_board(&with_left(&halves), &[]);
    assert_board(&[&grid()[1..], &halves].concat(), &[]);
}

#[test]
fn a_line_may_be_drawn_twice() {
    for again in [104.0, 122.0] {
        assert_board(&[upright(100.0), upright(again), level(100.0), level(200.0), upright(200.0)], &[]);
    }
}

#[test]
fn strays_are_left_out() {
    let in_line_but_far = line(100.0, 420.0, 100.0, 520.0);
    for stray in [falling(), line(40.0, 95.0, 40.0, 205.0), line(0.0, 0.0, 300.0, 300.0), in_line_but_far] {
        assert_board(&[level(100.0), level(200.0), upright(100.0), stray, upright(200.0)], &[3]);
    }
}

#[test]
fn the_most_even_board_is_chosen() {
    let inks = [upright(100.0), upright(132.0), upright(200.0), level(100.0), level(200.0)];
    assert_board(&inks, &[1]);
}

#[test]
fn a_box_may_come_first_in_any_number_of_strokes() {
    for cuts in [&[0, 4][..], &[0, 2, 4], &[0, 1, 4], &[0, 1, 2, 3, 4]] {
        let sides: Vec<Ink> = cuts.windows(2).map(|cut| through(&BOX[cut[0]..=cut[1]])).collect();
        assert_eq!(board_reading(&sides), Reading::Partial(Reason::TooFewLines));
        assert_board(&[sides, grid()].concat(), &[]);
    }
}

#[test]
fn a_box_may_be_untidy_and_turned() {
    let rounded = polar(0.0, 360.0, |degrees| 150.0 - 14.0 * (4.0 * degrees.to_radians()).cos());
    let lopsided = through(&[(0.0, 0.0), (300.0, 25.0), (280.0, 300.0), (35.0, 255.0), (0.0, 0.0)]);
    for ink in [rounded, lopsided] {
        assert_eq!(board_reading(&[moved(&ink, Affine::rotate(0.5))]), Reading::Partial(Reason::TooFewLines));
    }
}

#[test]
fn a_box_with_open_corners_is_still_a_board_under_way() {
    let sides = [line(15.0, 0.0, 285.0, 0.0), line(300.0, 15.0, 300.0, 285.0)];
    let opposite = all_moved(&sides, Affine::scale_about(-1.0, (150.0, 150.0)));
    assert_eq!(board_reading(&[&sides[..], &opposite].concat()), Reading::Partial(Reason::TooFewLines));
}

#[test]
fn the_side_of_a_box_never_stands_in_for_a_line() {
    let [above, below] = [100.0, 200.0].map(|y| line(-25.0, y, 325.0, y));
    assert_board(&[upright(0.0), above, below, upright(100.0), upright(200.0)], &[]);
}

#[test]
fn a_board_may_be_slanted_or_tapered_or_have_short_lines() {
    assert_eq!(drawn_board(&all_moved(&grid(), Affine::skew(1.2, 0.0))).1.len(), 4);
    assert_eq!(drawn_board(&all_moved(&grid(), Affine::scale_non_uniform(3.0, 1.0))).1.len(), 4);
    assert_eq!(drawn_board(&with_left(&[line(140.0, 0.0, 40.0, 300.0)])).1.len(), 4);
    assert_board(&sticking_out([40.0; 4]), &[]);
    assert_board(&sticking_out([25.0, 100.0, 100.0, 100.0]), &[]);
}

#[test]
fn four_lines_that_are_no_board_say_why() {
    let cases = [
        ([0.0, 100.0, 200.0, 300.0].map(level).to_vec(), Reason::TooFewLines),
        (
            all_moved(&grid(), Affine::skew(1.8, 0.0).pre_scale_non_uniform(1.0, 0.5)),
            Reason::TooNearlyParallel,
        ),
        (with_left(&[level(20.0)]), Reason::TooFewLines),
        (with_left(&[line(160.0, 0.0, -60.0, 300.0)]), Reason::LinesNotPaired),
        (vec![upright(165.0), upright(200.0), level(60.0), level(240.0)], Reason::LinesTooClose),
        (with_left(&[line(100.0, 0.0, 100.0, 150.0)]), Reason::LinesTooShort),
        (sticking_out([22.0; 4]), Reason::LinesTooShort),
        (sticking_out([10.0, 100.0, 10.0, 100.0]), Reason::LinesTooShort),
    ];
    assert_eq!(
        cases.each_ref().map(|(inks, _)| board_reading(inks)),
        cases.map(|(_, reason)| Reading::Partial(reason))
    );
}

#[test]
fn curves_and_dots_are_refused() {
    let stairs = through(&[(0.0, 0.0), (99.0, 0.0), (99.0, 99.0), (198.0, 99.0), (198.0, 198.0)]);
    let key =
        through(&[(0.0, 0.0), (300.0, 0.0), (300.0, 300.0), (0.0, 300.0), (0.0, 100.0), (100.0, 100.0)]);
    let roundish = polar(0.0, 360.0, |degrees| 150.0 - 6.0 * (4.0 * degrees.to_radians()).cos());
    for ink in [arc(0.0, 360.0), arc(0.0, 180.0), zigzag(3), stairs, key, roundish] {
        assert_eq!(board_reading(&[upright(100.0), ink]), Reading::Refused(Reason::LineNotStraight));
    }
    assert_eq!(board_reading(&[line(1.0, 1.0, 1.0, 1.0)]), Reading::Refused(Reason::OnlyADot));
    assert_eq!(read_grid(&[]), Reading::Refused(Reason::OnlyADot));
}

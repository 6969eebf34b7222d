//! Ink that is no mark, and the reason given.

use std::f64::consts::TAU;

use ink_recognizer::{Due, Mark, Reading, Reason, read_move};
use kurbo::Affine;

use crate::hand::*;

/// Asserts that the ink is no mark under the strict limits, and gives the reason.
#[track_caller]
fn refusal(inks: &[Ink]) -> Reason {
    match verdict(inks, Due::Neither) {
        Reading::Whole { shape, .. } => panic!("read as {shape:?}: {:?}", gauges(inks)),
        Reading::Partial(reason) | Reading::Refused(reason) => reason,
    }
}

#[test]
fn parts_of_marks_wait() {
    assert_eq!(verdict(&[falling()], Due::Only(Mark::X)), Reading::Partial(Reason::LoneLine));
    assert_eq!(verdict(&[line(5.0, 5.0, 5.0, 5.0)], Due::Neither), Reading::Partial(Reason::OnlyADot));
    for degrees in [180.0, 210.0, 240.0] {
        assert_eq!(verdict(&[arc(0.0, degrees)], Due::Only(Mark::O)), Reading::Partial(Reason::LoopTooOpen));
    }
}

#[test]
fn half_a_circle_is_too_open_whichever_way_it_faces() {
    for from in [0.0, 90.0, 180.0, 270.0] {
        assert_eq!(verdict(&[arc(from, from - 180.0)], Due::Either), Reading::Partial(Reason::LoopTooOpen));
    }
}

#[test]
fn ink_that_can_be_no_part_of_a_mark_is_refused_at_once() {
    let triangle = through(&[(50.0, 0.0), (100.0, 90.0), (0.0, 90.0), (50.0, 0.0)]);
    assert_eq!(verdict(&[triangle], Due::Only(Mark::O)), Reading::Refused(Reason::LoopNotRound));
    assert_eq!(verdict(&[zigzag(6)], Due::Neither), Reading::Refused(Reason::Scribble));
    assert_eq!(read_move(&[], Due::Neither), Reading::Refused(Reason::OnlyADot));
}

#[test]
fn a_zigzag_a_tick_and_an_s_are_not_marks() {
    let s = [moved(&arc(-30.0, -270.0), Affine::translate((0.0, -100.0))), arc(-90.0, 150.0)].concat();
    assert_eq!(refusal(&[s]), Reason::TooManyBends);
    assert_eq!(refusal(&[zigzag(3)]), Reason::TooManyBends);
    assert_eq!(refusal(&[through(&[(0.0, 60.0), (30.0, 100.0), (100.0, 0.0)])]), Reason::StrokesTooBent);
}

#[test]
fn a_flat_loop_is_not_an_o() {
    assert_eq!(refusal(&[moved(&arc(0.0, 360.0), Affine::scale_non_uniform(4.7, 1.0))]), Reason::LoopTooFlat);
}

#[test]
fn a_heart_is_not_round() {
    let notched = polar(90.0, 450.0, |degrees| 50.0 - (35.0 - (degrees - 270.0).abs()).max(0.0));
    assert_eq!(refusal(&[notched]), Reason::LoopNotRound);
}

#[test]
fn a_b_and_a_spiral_have_tails() {
    assert_eq!(refusal(&[[line(0.0, -60.0, 0.0, 50.0), arc(180.0, -180.0)].concat()]), Reason::LoopHasTail);
    assert_eq!(refusal(&[polar(0.0, 630.0, |degrees| 5.0 + degrees / 14.0)]), Reason::LoopHasTail);
}

#[test]
fn two_arcs_far_apart_are_not_an_o() {
    assert_eq!(refusal(&[arc(-66.0, 66.0), arc(114.0, 246.0)]), Reason::LoopTooOpen);
}

#[test]
fn lines_that_only_meet_or_miss_do_not_cross() {
    for other in [line(0.0, 100.0, 50.0, 50.0), line(100.0, 100.0, 200.0, 0.0), line(40.0, 0.0, 140.0, 100.0)]
    {
        assert_eq!(refusal(&[falling(), other]), Reason::StrokesDontCross);
    }
    let left = through(&[(0.0, 0.0), (35.0, 50.0), (0.0, 100.0)]);
    let right = through(&[(100.0, 0.0), (65.0, 50.0), (100.0, 100.0)]);
    assert_eq!(refusal(&[left, right]), Reason::StrokesDontCross);
}

#[test]
fn a_line_elsewhere_leaves_a_lone_line() {
    assert_eq!(refusal(&[line(170.0, 0.0, 270.0, 100.0), rising()]), Reason::LoneLine);
}

#[test]
fn lines_that_barely_cross_are_too_nearly_parallel() {
    assert_eq!(refusal(&[line(0.0, 0.0, 5.0, 100.0), line(5.0, 0.0, 0.0, 100.0)]), Reason::TooNearlyParallel);
}

#[test]
fn a_line_with_a_nick_across_it_is_uneven() {
    assert_eq!(refusal(&[falling(), line(36.0, 64.0, 64.0, 36.0)]), Reason::StrokesUneven);
}

#[test]
fn a_k_and_a_barred_z_are_not_an_x() {
    let k = [line(0.0, 0.0, 0.0, 100.0), through(&[(50.0, 0.0), (0.0, 50.0), (50.0, 100.0)])];
    assert_eq!(refusal(&k), Reason::StrokesTooBent);
    let z = through(&[(0.0, 0.0), (100.0, 0.0), (0.0, 100.0), (100.0, 100.0)]);
    assert_eq!(refusal(&[line(15.0, 40.0, 85.0, 60.0), z]), Reason::StrokesTooBent);
}

#[test]
fn a_curl_that_an_x_may_have_makes_an_upright_cross_an_f() {
    let f = [through(&[(78.0, 22.0), (70.0, 0.0), (50.0, 5.0), (50.0, 100.0)]), line(22.0, 50.0, 78.0, 50.0)];
    assert!(matches!(verdict(&f, Due::Neither), Reading::Partial(_)));
    assert_eq!(verdict(&all_moved(&f, Affine::rotate(TAU / 8.0)), Due::Neither), whole(Mark::X, 2));
}

#[test]
fn a_hook_that_an_x_may_have_makes_an_upright_cross_a_4() {
    let four = [through(&[(45.0, 5.0), (0.0, 50.0), (100.0, 50.0)]), line(50.0, 0.0, 50.0, 100.0)];
    assert!(matches!(verdict(&four, Due::Neither), Reading::Partial(_)));
    assert_eq!(verdict(&all_moved(&four, Affine::rotate(TAU / 8.0)), Due::Neither), whole(Mark::X, 2));
}

#[test]
fn other_figures_in_one_stroke_are_not_an_x() {
    let figures: [&[(f64, f64)]; 4] = [
        // An N, an hourglass, a triangle with crossed ends, and a star.
        &[(0.0, 100.0), (0.0, 0.0), (100.0, 100.0), (100.0, 0.0)],
        &[(0.0, 0.0), (100.0, 100.0), (0.0, 100.0), (100.0, 0.0), (3.0, 0.0)],
        &[(40.0, 40.0), (100.0, 100.0), (0.0, 100.0), (60.0, 40.0)],
        &[(20.0, 100.0), (50.0, 0.0), (80.0, 100.0), (0.0, 38.0), (100.0, 38.0), (20.0, 100.0)],
    ];
    for corners in figures {
        assert!(!matches!(verdict(&[through(corners)], Due::Neither), Reading::Whole { .. }), "{corners:?}");
    }
}

#[test]
fn every_reason_is_one_short_plain_sentence() {
    use Reason::*;
    let marks = [OnlyADot, TooManyBends, Scribble, LoneLine, StrokesDontCross, StrokesUneven, StrokesTooBent];
    let loops = [LoopTooOpen, LoopTooFlat, LoopNotRound, LoopHasTail];
    let boards = [
        TooNearlyParallel,
        TooFewLines,
        LineNotStraight,
        LinesNotPaired,
        LinesTooShort,
        LinesTooClose,
        TooManyLines,
    ];
    for text in marks.iter().chain(&loops).chain(&boards).map(Reason::to_string) {
        assert!(text.is_ascii() && text.len() <= 42, "{text}");
        assert!(text.starts_with(char::is_uppercase) && text.find('.') == Some(text.len() - 1), "{text}");
    }
}

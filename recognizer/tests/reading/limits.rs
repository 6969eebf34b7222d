//! Each fault alone, made worse by degrees: where a mark is still read, and where it no longer is.

use std::f64::consts::PI;

use ink_recognizer::{Due, Mark, Reading};
use kurbo::Affine;

use crate::hand::*;

/// Asserts that `draw(fair)` is `mark` and that `draw(spoilt)` is no mark.
#[track_caller]
fn assert_limit(mark: Mark, [fair, spoilt]: [f64; 2], draw: impl Fn(f64) -> Vec<Ink>) {
    let (fair, spoilt) = (draw(fair), draw(spoilt));
    assert_eq!(verdict(&fair, Due::Neither), whole(mark, fair.len()), "{:?}", gauges(&fair));
    assert!(!matches!(verdict(&spoilt, Due::Neither), Reading::Whole { .. }), "{:?}", gauges(&spoilt));
}

#[test]
fn an_o_gets_flatter() {
    assert_limit(Mark::O, [3.8, 4.8], |length| {
        vec![moved(&arc(0.0, 360.0), Affine::scale_non_uniform(length, 1.0))]
    });
}

#[test]
fn an_o_gets_three_corners() {
    assert_limit(Mark::O, [0.6, 0.8], |share| {
        let to_side = |degrees: f64| 30.0 / (degrees.rem_euclid(120.0) - 60.0).to_radians().cos();
        vec![polar(0.0, 360.0, |degrees| 45.0 + share * (to_side(degrees) - 45.0))]
    });
}

#[test]
fn an_o_gets_a_notch() {
    assert_limit(Mark::O, [27.0, 34.0], |depth| {
        vec![polar(90.0, 450.0, |degrees| 50.0 - (depth - (degrees - 270.0).abs()).max(0.0))]
    });
}

#[test]
fn an_o_grows_a_stem() {
    assert_limit(Mark::O, [35.0, 50.0], |height| {
        vec![[line(0.0, -height, 0.0, 50.0), arc(180.0, -180.0)].concat()]
    });
}

#[test]
fn an_o_grows_a_flourish() {
    assert_limit(Mark::O, [150.0, 230.0], |length| {
        vec![[arc(-90.0, -450.0), line(50.0, 0.0, 50.0 + length, 0.0)].concat()]
    });
}

#[test]
fn two_bends_draw_apart() {
    assert_limit(Mark::X, [7.0, 11.0], |gap| {
        [-1.0, 1.0]
            .map(|side| through(&[(side * 50.0, 0.0), (side * gap, 50.0), (side * 50.0, 100.0)]))
            .to_vec()
    });
}

#[test]
fn an_x_gets_thinner() {
    assert_limit(Mark::X, [22.0, 16.0], |width| {
        vec![line(0.0, 0.0, width, 100.0), line(width, 0.0, 0.0, 100.0)]
    });
}

#[test]
fn an_arm_gets_shorter() {
    assert_limit(Mark::X, [11.0, 6.0], |arm| vec![falling(), line(-20.0, 120.0, 50.0 + arm, 50.0 - arm)]);
}

#[test]
fn a_diagonal_gets_wavier() {
    assert_limit(Mark::X, [22.0, 29.0], |size| {
        let wave = curve(|t| (141.0 * (t - 0.5), size * (4.0 * PI * t).sin()));
        vec![rising(), moved(&wave, Affine::rotate(PI / 4.0).then_translate((50.0, 50.0).into()))]
    });
}

#[test]
fn an_unlifted_x_loses_its_first_arm() {
    assert_limit(Mark::X, [37.5, 42.0], |at| {
        vec![through(&[(at, at), (100.0, 100.0), (100.0, 0.0), (0.0, 100.0)])]
    });
}

#[test]
fn the_link_of_an_unlifted_x_swings_out() {
    assert_limit(Mark::X, [42.0, 54.0], |out| {
        let link = curve(|t| (100.0 + out * (PI * t).sin(), 100.0 - 100.0 * t));
        vec![[falling(), link, line(100.0, 0.0, 0.0, 100.0)].concat()]
    });
}

#[test]
fn an_unlifted_x_becomes_a_looped_l() {
    assert_limit(Mark::X, [24.0, 35.0], |bow| {
        // The diagonals bow outward, so that they cross ever nearer to their loose ends.
        let bowed = |t: f64| (100.0 * t, 100.0 * t + bow * (PI * t).sin());
        let first = curve(bowed);
        let second = first.iter().rev().map(|point| (point.x, 100.0 - point.y).into()).collect();
        vec![[first, second].concat()]
    });
}

#[test]
fn two_arms_draw_back_from_the_hub() {
    assert_limit(Mark::X, [32.0, 39.0], |gap| {
        vec![line(0.0, 100.0, 50.0 - gap, 50.0 + gap), line(100.0, 0.0, 50.0 + gap, 50.0 - gap), falling()]
    });
}

//! Ink where a move is due: the room that the due mark gets, near misses, and explanations.

use std::f64::consts::{PI, TAU};

use ink_recognizer::{
    Due, Mark, Reading, Reason, explain, is_nearly, may_be_meant_as, nearest_mark, read_move,
};
use kurbo::Affine;

use crate::hand::*;

const IN_PLAY: [Due; 3] = [Due::Either, Due::Only(Mark::X), Due::Only(Mark::O)];

/// The first whole mark as the strokes arrive one at a time, and how many had come by then.
fn played(inks: &[Ink], due: Due) -> Option<(Mark, usize)> {
    (1..=inks.len()).find_map(|count| match with_strokes(&inks[..count], |ink| read_move(ink, due)) {
        Reading::Whole { shape, .. } => Some((shape.mark, count)),
        Reading::Partial(_) | Reading::Refused(_) => None,
    })
}

#[track_caller]
fn assert_plays(mark: Mark, inks: &[Ink]) {
    for due in [Due::Either, Due::Only(mark)] {
        let why = with_strokes(inks, |ink| explain(ink, due)).map(|explanation| explanation.gauges);
        assert_eq!(played(inks, due), Some((mark, inks.len())), "{due:?}: {why:?}");
    }
}

/// Asserts that `draw(fair)` is played as `mark` in spite of `measure`, and that `draw(spoilt)` is not.
#[track_caller]
fn assert_limit(mark: Mark, measure: &str, [fair, spoilt]: [f64; 2], draw: impl Fn(f64) -> Vec<Ink>) {
    let (fair, spoilt) = (draw(fair), draw(spoilt));
    let gauges = |inks| with_strokes(inks, |ink| explain(ink, Due::Either)).expect("an explanation").gauges;
    assert_plays(mark, &fair);
    assert!(gauges(&fair).iter().any(|it| it.name == measure && it.fault > 0.4), "{:?}", gauges(&fair));
    assert_eq!(played(&spoilt, Due::Either), None, "{:?}", gauges(&spoilt));
}

/// A `)` of so many degrees, drawn downward, with its back on the origin.
fn left_bow(degrees: f64) -> Ink {
    moved(&arc(-degrees / 2.0, degrees / 2.0), Affine::translate((-100.0, -50.0)))
}

/// A `(` of so many degrees, drawn downward, with its back on the origin.
fn right_bow(degrees: f64) -> Ink {
    moved(&left_bow(degrees), Affine::FLIP_X)
}

/// `)(` with the right bow moved.
fn bows(by: Affine) -> Vec<Ink> {
    vec![left_bow(220.0), moved(&right_bow(220.0), by)]
}

#[test]
fn only_a_mark_that_is_due_gets_room() {
    let open = [arc(-45.0, 225.0)];
    assert_plays(Mark::O, &open);
    assert_eq!([Due::Only(Mark::X), Due::Neither].map(|due| played(&open, due)), [None, None]);
}

#[test]
fn a_whole_mark_says_how_near_it_came_to_being_refused() {
    let fault = |ink: Ink| match read_move(&[&stroke(&ink)], Due::Either) {
        Reading::Whole { shape, .. } => shape.fault,
        other => panic!("no mark: {other:?}"),
    };
    assert!(fault(arc(0.0, 360.0)) < 0.1);
    assert!((0.7..=1.0).contains(&fault(arc(220.0, -40.0))));
}

#[test]
fn a_clear_mark_out_of_turn_is_still_that_mark() {
    for inks in [vec![falling(), rising()], vec![unlifted_x()], bows(Affine::IDENTITY)] {
        assert_eq!(played(&inks, Due::Only(Mark::O)), Some((Mark::X, inks.len())));
    }
    for ring in [arc(0.0, 360.0), arc(200.0, 530.0)] {
        assert_eq!(played(&[ring], Due::Only(Mark::X)), Some((Mark::O, 1)));
    }
}

#[test]
fn an_o_that_is_due_may_spiral_or_be_square() {
    assert_plays(Mark::O, &[polar(0.0, 630.0, |degrees| 5.0 + degrees / 14.0)]);
    assert_plays(Mark::O, &[polar(630.0, 0.0, |degrees| 5.0 + degrees / 14.0)]);
    assert_plays(Mark::O, &[through(&BOX)]);
}

#[test]
fn an_o_opens_at_the_top() {
    assert_limit(Mark::O, "gap", [95.0, 125.0], |gap| vec![arc(270.0 - gap / 2.0, gap / 2.0 - 90.0)]);
}

#[test]
fn an_o_grows_a_lead_in() {
    assert_limit(Mark::O, "stem", [105.0, 140.0], |height| {
        vec![[line(0.0, -height, 0.0, 50.0), arc(180.0, -180.0)].concat()]
    });
}

#[test]
fn an_o_grows_a_tail_below() {
    assert_limit(Mark::O, "descender", [65.0, 100.0], |depth| {
        vec![[arc(0.0, -360.0), line(100.0, 50.0, 100.0, 100.0 + depth)].concat()]
    });
}

#[test]
fn an_os_tail_curls_into_a_second_loop() {
    assert_limit(Mark::O, "tail curl", [26.0, 42.0], |radius| {
        let curl = curve(|t| (100.0 + radius * (1.0 - (5.0 * t).cos()), 50.0 - radius * (5.0 * t).sin()));
        vec![[arc(0.0, -360.0), curl].concat()]
    });
}

#[test]
fn an_os_tail_swerves_into_a_tangle() {
    assert_limit(Mark::O, "swerve", [40.0, 90.0], |depth| {
        let tail = through(&[(50.0, 0.0), (25.0, depth), (50.0, 5.0), (75.0, depth), (65.0, 15.0)]);
        vec![[arc(-90.0, -450.0), tail].concat()]
    });
}

#[test]
fn a_shaky_ring_or_a_second_turn_is_no_swerve() {
    assert_plays(Mark::O, &[polar(0.0, -380.0, |degrees| 50.0 + 4.0 * (degrees.to_radians() * 9.0).sin())]);
    assert_plays(Mark::O, &[arc(0.0, 1080.0)]);
}

#[test]
fn a_clockwise_os_tail_grows_into_the_bar_of_a_5() {
    let tailed = |length: f64| [line(50.0 - length, 0.0, 50.0, 0.0), arc(-90.0, 270.0)].concat();
    assert_limit(Mark::O, "clockwise tail", [180.0, 280.0], |length| vec![tailed(length)]);
    assert_plays(Mark::O, &[moved(&tailed(280.0), Affine::FLIP_X)]);
}

#[test]
fn a_tail_in_a_stroke_of_its_own_joins_an_o_that_went_counter_clockwise() {
    let inks = [arc(-90.0, -375.0), through(&[(85.0, 15.0), (110.0, 45.0), (190.0, 50.0)])];
    let tail = |inks: &[Ink]| {
        let gauges =
            with_strokes(inks, |ink| explain(ink, Due::Only(Mark::O))).expect("an explanation").gauges;
        gauges.iter().find(|gauge| gauge.name == "clockwise tail").expect("a ring").value
    };
    assert!(tail(&inks) == 0.0 && tail(&all_moved(&inks, Affine::FLIP_X)) > 0.5);
}

#[test]
fn an_o_opens_to_the_right_like_a_c() {
    assert_limit(Mark::O, "side gap", [65.0, 95.0], |gap| vec![arc(20.0 - gap / 2.0, gap / 2.0 - 340.0)]);
}

#[test]
fn an_unlifted_x_wanders_between_its_diagonals() {
    assert_limit(Mark::X, "detour", [2.0, 4.0], |links| {
        let link = (0..=links as u32).map(|turn| (100.0, if turn.is_multiple_of(2) { 85.0 } else { 30.0 }));
        let corners: Vec<_> = [(0.0, 0.0), (100.0, 100.0)]
            .into_iter()
            .chain(link)
            .chain([(100.0, 0.0), (0.0, 100.0)])
            .collect();
        vec![through(&corners)]
    });
}

#[test]
fn an_unlifted_x_begins_and_ends_away_from_its_tips() {
    assert_limit(Mark::X, "loose ends", [22.0, 45.0], |back| {
        vec![[line(back, back, 0.0, 0.0), unlifted_x(), line(0.0, 100.0, back, 100.0 - back)].concat()]
    });
}

#[test]
fn the_stroke_across_a_crooked_one_straightens_into_the_post_of_a_dollar_sign() {
    let crooked = curve(|t| (100.0 * t, 100.0 * t - 28.0 * (2.0 * TAU * t).sin()));
    assert_limit(Mark::X, "post", [9.0, 0.0], |lean| {
        vec![crooked.clone(), line(50.0 + lean, -10.0, 50.0 - lean, 110.0)]
    });
}

#[test]
fn an_o_gets_three_corners() {
    assert_limit(Mark::O, "corner", [0.55, 0.75], |share| {
        let to_side = |degrees: f64| 30.0 / (degrees.rem_euclid(120.0) - 60.0).to_radians().cos();
        vec![polar(0.0, 360.0, |degrees| 45.0 + share * (to_side(degrees) - 45.0))]
    });
}

#[test]
fn a_loop_that_opens_as_the_first_bow_of_an_x_does_waits() {
    assert_limit(Mark::O, "mouth", [330.0, 290.0], |degrees| vec![left_bow(degrees)]);
    let waits = with_strokes(&[left_bow(290.0)], |ink| read_move(ink, Due::Either));
    assert_eq!(waits, Reading::Partial(Reason::LoopTooOpen));
    assert_plays(Mark::O, &[arc(-145.0, 145.0), arc(145.0, 215.0)]);
    assert_plays(Mark::O, &[arc(145.0, -145.0)]);
    assert_plays(Mark::O, &[arc(-90.0, 190.0)]);
}

#[test]
fn the_dot_of_an_i_is_no_o_but_a_small_o_over_a_stray_line_is() {
    let ring = |x: f64, y: f64| moved(&arc(0.0, 360.0), Affine::scale(0.1).then_translate((x, y).into()));
    assert_eq!(played(&[line(0.0, 0.0, 0.0, 100.0), ring(-5.0, -30.0)], Due::Either), None);
    let large = moved(&arc(0.0, 360.0), Affine::scale(0.25).then_translate((-12.0, -45.0).into()));
    assert_eq!(played(&[line(0.0, 0.0, 0.0, 100.0), large], Due::Either), None);
    assert_plays(Mark::O, &[line(0.0, 0.0, 0.0, 100.0), ring(-5.0, 40.0)]);
    assert_plays(Mark::O, &[line(0.0, 0.0, 0.0, 100.0), ring(150.0, 40.0)]);
}

#[test]
fn an_x_may_be_two_bows_in_either_order_though_each_is_nearly_an_o() {
    assert_plays(Mark::X, &[left_bow(290.0), right_bow(290.0)]);
    assert_plays(Mark::X, &[right_bow(220.0), left_bow(220.0)]);
    assert_plays(Mark::O, &[left_bow(220.0), moved(&arc(0.0, 360.0), Affine::translate((-90.0, -50.0)))]);
}

#[test]
fn an_x_may_be_two_bows_joined_by_a_link() {
    let joined = [left_bow(200.0), right_bow(200.0)].concat();
    let backward: Ink = joined.iter().rev().copied().collect();
    for ink in [moved(&joined, Affine::FLIP_X), moved(&joined, Affine::skew(-0.3, 0.0)), joined, backward] {
        assert!(!stroke(&ink).is_scribble() && !stroke(&ink).is_scratch());
        assert_plays(Mark::X, &[ink]);
    }
}

#[test]
fn two_bows_draw_apart() {
    assert_limit(Mark::X, "waist", [50.0, 70.0], |gap| vec![bows(Affine::translate((gap, 0.0))).concat()]);
}

#[test]
fn two_bows_slide_over_each_other() {
    assert_limit(Mark::X, "spread", [33.0, 45.0], |overlap| {
        vec![left_bow(220.0), moved(&right_bow(220.0), Affine::translate((-overlap, 0.0)))]
    });
}

#[test]
fn a_closed_o_beside_a_bow_is_not_the_other_bow() {
    for degrees in [335.0, 350.0, 400.0] {
        assert_plays(Mark::O, &[left_bow(220.0), right_bow(degrees)]);
    }
}

#[test]
fn a_long_first_bow_waits_whichever_mark_is_due() {
    let hooked = [left_bow(290.0), line(-91.0, 29.0, -45.0, 10.0)].concat();
    for due in IN_PLAY {
        let reading = with_strokes(std::slice::from_ref(&hooked), |ink| read_move(ink, due));
        assert_eq!(reading, Reading::Partial(Reason::LoopTooOpen), "{due:?}");
    }
}

#[test]
fn two_bows_get_out_of_step() {
    assert_limit(Mark::X, "step", [58.0, 78.0], |drop| bows(Affine::translate((15.0, drop))));
}

#[test]
fn one_bow_shrinks() {
    assert_limit(Mark::X, "mismatch", [0.48, 0.4], |share| {
        bows(Affine::scale(share).then_translate((22.0, 0.0).into()))
    });
}

#[test]
fn one_bow_straightens_into_the_stem_of_a_k() {
    assert_limit(Mark::X, "fullness", [12.0, 7.0], |depth| {
        let stem = curve(|t| (depth * ((PI * t).sin() - 1.0) - 25.0, 100.0 * t - 50.0));
        vec![stem, right_bow(220.0)]
    });
}

#[test]
fn one_bow_wavers_into_a_3() {
    assert_limit(Mark::X, "waver", [13.0, 24.0], |dent| {
        let bow = polar(-110.0, 110.0, |degrees| 50.0 - (dent - degrees.abs() / 2.0).max(0.0));
        vec![moved(&bow, Affine::translate((-120.0, -50.0))), right_bow(220.0)]
    });
}

/// `)(`, a little apart, with each bow turned on the spot by so many degrees.
fn turned_bows(left: f64, right: f64) -> Vec<Ink> {
    let turn = |bow: Ink, degrees: f64, x: f64| {
        let centre = stroke(&bow).centre_of_mass().to_vec2();
        moved(
            &bow,
            Affine::translate(-centre).then_rotate(degrees.to_radians()).then_translate((x, 0.0).into()),
        )
    };
    vec![turn(left_bow(220.0), left, -52.0), turn(right_bow(220.0), right, 52.0)]
}

#[test]
fn two_bows_turn_into_the_arches_of_an_m() {
    assert_limit(Mark::X, "splay", [38.0, 52.0], |degrees| turned_bows(-degrees, degrees));
}

#[test]
fn two_bows_turn_their_backs_away() {
    assert_limit(Mark::X, "facing", [82.0, 105.0], |degrees| turned_bows(degrees, degrees));
}

/// A slash, and half of the other diagonal that stops `short` of it, `along` from its middle.
fn lambda(along: f64, short: f64, length: f64) -> Vec<Ink> {
    let upright = [line(0.0, -70.0, 0.0, 70.0), line(short, along, short + length, along)];
    all_moved(&upright, Affine::rotate(TAU / 8.0))
}

#[test]
fn an_x_that_is_due_may_lack_an_arm() {
    let mut inks = lambda(0.0, 0.0, 70.0);
    assert_plays(Mark::X, &inks);
    assert_eq!(played(&inks, Due::Neither), None);
    inks.reverse();
    assert_plays(Mark::X, &all_moved(&inks, Affine::FLIP_X));
}

#[test]
fn a_lambda_turns_into_a_t() {
    assert_limit(Mark::X, "slant", [23.0, 28.0], |degrees: f64| {
        all_moved(&lambda(0.0, 0.0, 70.0), Affine::rotate(degrees.to_radians()))
    });
}

#[test]
fn a_lambdas_leg_slips_falls_short_shrinks_or_grows() {
    assert_limit(Mark::X, "off centre", [35.0, 45.0], |along| lambda(along, 0.0, 70.0));
    assert_limit(Mark::X, "miss", [22.0, 32.0], |short| lambda(0.0, short, 70.0));
    assert_limit(Mark::X, "stub", [52.0, 42.0], |length| lambda(0.0, 0.0, length));
    assert_limit(Mark::X, "overreach", [140.0, 165.0], |length| lambda(0.0, 0.0, length));
}

#[test]
fn a_slashed_wave_grows_a_lead_in_and_a_tail() {
    assert_limit(Mark::X, "flourish", [85.0, 115.0], |out| {
        let wave = through(&[(25.0 - out, 25.0 + out), (25.0, 25.0), (75.0, 75.0), (75.0 + out, 75.0 - out)]);
        vec![wave, rising()]
    });
}

#[test]
fn a_neat_plus_is_an_x() {
    assert_plays(Mark::X, &[line(50.0, 0.0, 50.0, 100.0), line(0.0, 50.0, 100.0, 50.0)]);
}

#[test]
fn the_stroke_across_a_crooked_one_levels_into_the_bar_of_a_7() {
    let crooked = through(&[(40.0, 0.0), (85.0, 0.0), (30.0, 100.0)]);
    assert_limit(Mark::X, "bar", [17.0, 8.0], |drop| {
        vec![crooked.clone(), line(10.0, 50.0 - drop, 105.0, 50.0 + drop)]
    });
}

#[test]
fn doodles_are_no_move_at_any_angle() {
    let s = [moved(&arc(-30.0, -270.0), Affine::translate((0.0, -100.0))), arc(-90.0, 150.0)].concat();
    let tick = through(&[(0.0, 60.0), (30.0, 100.0), (100.0, 0.0)]);
    let triangle = through(&[(50.0, 0.0), (100.0, 90.0), (0.0, 90.0), (50.0, 0.0)]);
    let zigzags = (2..8).flat_map(|passes| {
        [0.3, 1.0, 1.5].map(|height| moved(&zigzag(passes), Affine::scale_non_uniform(1.0, height)))
    });
    for (index, doodle) in [s, tick, triangle, arc(0.0, 180.0)].into_iter().chain(zigzags).enumerate() {
        for degrees in (0..360).step_by(10) {
            let inks = [moved(&doodle, Affine::rotate(f64::from(degrees).to_radians()))];
            assert_eq!(IN_PLAY.map(|due| played(&inks, due)), [None; 3], "doodle {index} at {degrees}°");
        }
    }
}

#[test]
fn a_near_miss_is_near_to_one_mark_and_a_doodle_to_neither() {
    let nearly = |inks: &[Ink]| [Mark::O, Mark::X].map(|mark| with_strokes(inks, |ink| is_nearly(ink, mark)));
    assert_eq!(nearly(&[arc(-30.0, 210.0)]), [true, false]);
    assert_eq!(nearly(&[arc(-30.0, 210.0), line(50.0, 50.0, 51.0, 50.0)]), [true, false]);
    assert_eq!(nearly(&lambda(0.0, 32.0, 70.0)), [false, true]);
    for far in [vec![zigzag(6)], vec![falling()], vec![arc(0.0, 360.0); 5], vec![]] {
        assert_eq!(nearly(&far), [false, false]);
    }
}

/// A stroke from the first of two points to the second, `passes` times to and fro and never quite on one line.
fn gone_over([from, to]: [(f64, f64); 2], passes: u32) -> Ink {
    let turn = |pass: u32| {
        let (x, y) = if pass.is_multiple_of(2) { from } else { to };
        (x + 2.5 * f64::from(pass), y)
    };
    through(&(0..=passes).map(turn).collect::<Vec<_>>())
}

#[test]
fn an_x_may_have_each_diagonal_gone_over_two_or_three_times() {
    for passes in [2, 3] {
        let inks =
            [[(0.0, 0.0), (100.0, 100.0)], [(100.0, 0.0), (0.0, 100.0)]].map(|ends| gone_over(ends, passes));
        for inks in [vec![inks.concat()], inks.to_vec()] {
            assert_plays(Mark::X, &inks);
            assert_eq!(played(&inks, Due::Neither), Some((Mark::X, inks.len())));
            assert_eq!(with_strokes(&inks, nearest_mark), Some(Mark::X));
        }
    }
}

#[test]
fn any_ink_but_a_dot_is_nearer_to_one_mark() {
    let nearest = |inks: &[Ink]| with_strokes(inks, nearest_mark);
    assert_eq!(nearest(&[arc(0.0, 180.0)]), Some(Mark::O));
    assert_eq!(nearest(&[falling()]), Some(Mark::X));
    assert_eq!(nearest(&lambda(0.0, 60.0, 50.0)), Some(Mark::X));
    assert_eq!([nearest(&[line(1.0, 1.0, 1.0, 1.0)]), nearest(&[])], [None, None]);
}

#[test]
fn an_untidy_mark_may_be_meant_but_no_line_wave_scribble_or_dot() {
    let meant =
        |inks: &[Ink]| [Mark::O, Mark::X].map(|mark| with_strokes(inks, |ink| may_be_meant_as(ink, mark)));
    assert_eq!(meant(&[arc(-20.0, 225.0)]), [true, false]);
    assert_eq!(meant(&[moved(&arc(0.0, 360.0), Affine::scale_non_uniform(0.18, 1.0))]), [true, false]);
    assert_eq!(meant(&lambda(0.0, 45.0, 60.0)), [false, true]);
    let waves = [1.0, 1.5, 2.0, 3.0].map(|turns| curve(|t| (100.0 * t, 30.0 * (turns * TAU * t).sin())));
    for doodle in [falling(), zigzag(4), zigzag(9), line(1.0, 1.0, 1.0, 1.0)].into_iter().chain(waves) {
        assert_eq!(meant(&[doodle]), [false, false]);
    }
}

#[test]
fn an_explanation_outlines_the_mark() {
    let explained =
        |inks: &[Ink]| with_strokes(inks, |ink| explain(ink, Due::Either)).expect("an explanation");
    let ring = explained(&[arc(0.0, 360.0)]);
    assert!(ring.is_whole && ring.mark == Mark::O);
    assert!(ring.outline[0].iter().all(|point| (point.distance((50.0, 50.0).into()) - 50.0).abs() < 2.0));

    let cross = explained(&[falling(), rising()]);
    assert!(cross.is_whole && cross.mark == Mark::X && cross.outline.len() == 4);
    for arm in &cross.outline {
        assert_near(arm[0], (50.0, 50.0), 3.0);
        assert!((arm[1].distance(arm[0]) - 70.7).abs() < 3.0);
    }
    assert_eq!(explain(&[], Due::Either), None);
}

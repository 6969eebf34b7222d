//! The hand that holds the pen.

use super::*;

/// Whether a finger that lands `pause` after the pen's last event draws.
fn finger_draws(pens_phases: &[Phase], pause: Ms) -> bool {
    let mut desk = Desk::default();
    pens_phases.iter().for_each(|&phase| desk.send(Pen, phase, 0));
    desk.wait(pause);
    desk.draw(FINGER, 0..=100);
    desk.lose_focus();
    desk.finish().contains(&stroke(Tool::Finger, 0..=100))
}

#[test]
fn a_hand_that_rests_while_the_pen_draws_is_never_heard_of() {
    let mut desk = Desk::default();
    desk.draw_with(Pen, |desk| {
        desk.wait(3000);
        desk.draw(HAND, 500..=600);
        desk.draw(FINGER, 700..=700);
    });
    assert_eq!(desk.finish(), [stroke(Tool::Pen, 0..=100)]);
}

#[test]
fn a_palm_that_lands_just_before_the_pen_is_withdrawn() {
    let mut desk = Desk::default();
    desk.send(HAND, Press, 500);
    desk.slide(HAND, 500..=540);
    desk.draw_with(Pen, |desk| desk.slide(HAND, 550..=560));
    desk.wait(2000);
    desk.slide(HAND, 570..=700);
    desk.send(HAND, Release, 700);
    assert_eq!(desk.finish(), [stroke(Tool::Pen, 0..=100)]);
}

#[test]
fn a_palm_whose_touch_is_ended_after_the_pen_comes_in_range_does_nothing() {
    for (pointer, phase) in [(Pen, Enter), (Pen, Move), (Eraser, Move)] {
        let mut desk = Desk::default();
        desk.send(HAND, Press, 500);
        desk.wait(100);
        desk.send(pointer, phase, 0);
        desk.send(HAND, Release, 500);
        assert_eq!(desk.finish(), []);
    }
}

#[test]
fn a_palm_whose_touch_is_ended_just_before_the_pen_is_reported_does_nothing() {
    for (has_met_a_pen, smear, gap) in [(false, 0, 90), (false, 60, 30), (true, 60, 90)] {
        let mut desk = Desk::default();
        if has_met_a_pen {
            desk.send(Pen, Move, 0);
            desk.wait(2000);
        }
        desk.draw(HAND, 500..=500 + smear);
        desk.wait(gap);
        desk.send(Pen, Move, 0);
        assert_eq!(desk.finish(), [], "{smear} pixels, {gap} ms before");
    }
}

#[test]
fn a_palm_that_taps_or_smears_under_a_hovering_pen_is_never_heard_of() {
    let mut desk = Desk::default();
    for smear in [0, 10, 100] {
        desk.slide(Pen, 0..=2000);
        desk.draw(HAND, 500..=500 + smear);
    }
    desk.wait(150);
    assert!(desk.told.iter().all(|gesture| matches!(gesture, Gesture::Hover { tool: Tool::Pen, .. })));
}

#[test]
fn a_finger_works_again_a_second_after_the_pen_has_left() {
    assert_eq!([999, 1000].map(|pause| finger_draws(&[Enter, Move, Leave], pause)), [false, true]);
}

#[test]
fn a_pen_that_never_reports_leaving_goes_with_its_last_event() {
    for phases in [&[Move][..], &[Press, Release]] {
        assert_eq!([999, 1000].map(|pause| finger_draws(phases, pause)), [false, true]);
    }
}

#[test]
fn a_pen_that_should_report_leaving_has_gone_after_five_silent_seconds() {
    for phases in [&[Enter, Move][..], &[Enter, Press]] {
        assert_eq!([4999, 5000].map(|pause| finger_draws(phases, pause)), [false, true]);
    }
}

#[test]
fn a_touch_that_the_system_cancels_leaves_nothing() {
    let mut desk = Desk::default();
    desk.draw_with(FINGER, |desk| desk.send(FINGER, Cancel, 50));
    assert_eq!(desk.finish(), []);
}

//! Several touches at once.

use super::*;

#[test]
fn a_sleeve_that_lands_before_or_after_the_finger_is_not_the_one_that_draws() {
    for sleeve_first in [true, false] {
        for (smear, sleeve_lifts_first) in [(0, true), (0, false), (30, false)] {
            let mut desk = Desk::default();
            let mut touches = [(FINGER, 0), (HAND, 500)];
            touches.rotate_left(sleeve_first.into());
            for (pointer, x) in touches {
                desk.send(pointer, Press, x);
                desk.wait(30);
            }
            desk.slide(HAND, 500..=500 + smear);
            if sleeve_lifts_first {
                desk.send(HAND, Release, 500);
            }
            desk.slide(FINGER, 0..=100);
            desk.send(FINGER, Release, 100);
            desk.send(HAND, Release, 500 + smear);
            assert_eq!(desk.finish(), [stroke(Tool::Finger, 0..=100)], "{sleeve_first}, {smear}");
        }
    }
}

#[test]
fn a_sleeve_that_taps_or_smears_while_the_finger_pauses_changes_nothing() {
    for smear in [0, 40] {
        let mut desk = Desk::default();
        desk.draw_with(FINGER, |desk| {
            desk.wait(3000);
            desk.draw(HAND, 500..=500 + smear);
        });
        assert_eq!(desk.finish(), [stroke(Tool::Finger, 0..=100)]);
    }
}

#[test]
fn a_sleeve_that_rested_beside_a_stroke_never_draws_as_it_slides_to_the_next() {
    let mut desk = Desk::default();
    desk.send(HAND, Press, 500);
    desk.wait(400);
    desk.draw(FINGER, 0..=100);
    desk.slide(HAND, 500..=800);
    desk.draw(FINGER, 200..=300);
    desk.send(HAND, Release, 800);
    assert_eq!(desk.finish(), [stroke(Tool::Finger, 0..=100), stroke(Tool::Finger, 200..=300)]);
}

#[test]
fn a_finger_that_lands_as_another_finishes_still_draws() {
    let mut desk = Desk::default();
    desk.send(HAND, Press, 500);
    desk.slide(HAND, 500..=540);
    desk.send(FINGER, Press, 0);
    desk.send(HAND, Release, 540);
    desk.slide(FINGER, 0..=100);
    desk.send(FINGER, Release, 100);
    assert_eq!(desk.finish(), [stroke(Tool::Finger, 500..=540), stroke(Tool::Finger, 0..=100)]);
}

#[test]
fn a_finger_taps_beside_a_resting_hand_but_two_that_land_together_do_not() {
    for (pause, kept) in [(400, vec![tap(Tool::Finger, 0)]), (30, vec![])] {
        let mut desk = Desk::default();
        desk.send(HAND, Press, 500);
        desk.wait(pause);
        desk.draw(FINGER, 0..=0);
        desk.send(HAND, Release, 500);
        assert_eq!(desk.finish(), kept);
    }
}

#[test]
fn a_finger_that_also_moves_the_cursor_draws_one_stroke() {
    for (pointers, tool) in [([FINGER, Mouse], Tool::Finger), ([Mouse, FINGER], Tool::Mouse)] {
        let mut desk = Desk::default();
        for (phase, x) in [(Press, 0), (Move, 10), (Move, 20), (Move, 30), (Release, 30)] {
            pointers.into_iter().for_each(|pointer| desk.send(pointer, phase, x));
        }
        assert_eq!(desk.told.iter().filter(|gesture| matches!(gesture, Gesture::Drag(_))).count(), 4);
        assert_eq!(desk.finish(), [stroke(tool, 0..=30)]);
    }
}

#[test]
fn the_mouse_works_beside_a_resting_hand() {
    let mut desk = Desk::default();
    desk.send(HAND, Press, 500);
    desk.draw(Mouse, 0..=100);
    desk.send(HAND, Release, 500);
    assert_eq!(desk.finish(), [stroke(Tool::Mouse, 0..=100)]);
}

#[test]
fn a_touch_whose_release_was_lost_is_kept_and_blocks_nothing() {
    for (next, pause) in [(HAND, 0), (FINGER, 5000)] {
        let mut desk = Desk::default();
        desk.send(HAND, Press, 500);
        desk.slide(HAND, 500..=900);
        desk.wait(pause);
        desk.draw(next, 0..=100);
        let lost = Kept { travel: None, ..stroke(Tool::Finger, 500..=900) };
        assert_eq!(desk.finish(), [lost, stroke(Tool::Finger, 0..=100)]);
    }
}

//! Taps, slips and double clicks.

use super::*;

/// How a press that goes out by `moved` physical pixels and comes back is classed.
fn travel(pointer: Pointer, moved: f64, duration: Ms, scale_factor: f64) -> Option<Travel> {
    let mut contacts = Contacts::default();
    let mut gestures = Vec::new();
    for (phase, x, at) in [(Press, 0.0, 0), (Move, moved, 1), (Release, 0.0, duration)] {
        gestures = contacts.interpret(
            PenEvent::new(pointer, phase, Point::new(x, 0.0), ShellTime::START + at),
            scale_factor,
        );
    }
    gestures.into_iter().chain(contacts.tick(ShellTime::START + duration + 100)).find_map(|gesture| {
        match gesture {
            Gesture::Lift { travel, .. } => Some(travel),
            _ => None,
        }
    })
}

#[test]
fn a_lift_says_whether_it_was_a_tap_a_slip_or_a_drag() {
    for pointer in [Mouse, FINGER, Pen] {
        for (moved, duration, scale_factor, expected) in [
            (7.9, 3000, 1.0, Travel::Tap),
            (15.0, 3000, 2.0, Travel::Tap),
            (8.0, 80, 1.0, Travel::Slip),
            (11.0, 80, 1.0, Travel::Slip),
            (40.0, 250, 2.0, Travel::Slip),
            (11.0, 1000, 1.0, Travel::Slip),
            (11.0, 1001, 1.0, Travel::Drag),
            (13.0, 251, 1.0, Travel::Drag),
            (20.1, 80, 1.0, Travel::Drag),
        ] {
            assert_eq!(
                travel(pointer, moved, duration, scale_factor),
                Some(expected),
                "{moved} in {duration}"
            );
        }
    }
}

#[test]
fn a_held_lift_is_given_before_a_key_or_the_next_touch() {
    let mut desk = Desk::default();
    desk.draw(FINGER, 0..=0);
    desk.draw(HAND, 300..=300);
    assert_eq!(desk.kept, [tap(Tool::Finger, 0)]);
    let gestures = desk.contacts.flush();
    desk.follow(gestures);
    assert_eq!(desk.kept, [tap(Tool::Finger, 0), tap(Tool::Finger, 300)]);
    assert_eq!((desk.contacts.deadline(), desk.told.last()), (None, Some(&Gesture::Leave)));
}

#[test]
fn a_mouse_always_clicks_a_pen_never_and_a_finger_until_a_pen_has_drawn() {
    let judged = |pen_has_drawn| {
        [Tool::Mouse, Tool::Finger, Tool::Pen, Tool::Eraser]
            .map(|tool| Taps::default().judge(tool, Point::ORIGIN, ShellTime::START, pen_has_drawn))
    };
    assert_eq!(judged(false), [Tap::Click, Tap::Click, Tap::Ink, Tap::Nothing]);
    assert_eq!(judged(true), [Tap::Click, Tap::Nothing, Tap::Ink, Tap::Nothing]);
}

#[test]
fn the_second_click_of_a_double_click_is_ignored_even_if_the_first_slipped() {
    for (x, at, expected) in [(11.0, 200, Tap::Nothing), (11.0, 500, Tap::Click), (60.0, 200, Tap::Click)] {
        let mut taps = Taps::default();
        taps.judge(Tool::Mouse, Point::ORIGIN, ShellTime::START, false);
        assert_eq!(taps.judge(Tool::Mouse, Point::new(x, 0.0), ShellTime::START + at, false), expected);
    }
}

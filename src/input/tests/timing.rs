//! Devices' clocks, and the predicted tip.

use super::*;
use crate::ink::{Sample, SheetTime};

fn arrive(clock: &mut DeviceClock, stamp: u32, now: Ms) -> Ms {
    clock.shell_time(stamp, ShellTime::START + now).since(ShellTime::START)
}

/// A sample every 4 ms, to 100 ms.
fn sampled(path: impl Fn(f64) -> Point) -> Vec<Sample> {
    (0..=100).step_by(4).map(|at| Sample::new(path(at as f64), SheetTime(at), None)).collect()
}

#[test]
fn a_bounce_and_a_skip_keep_their_own_times_however_late_they_arrive() {
    for pointer in [Pen, FINGER] {
        let mut desk = Desk::default();
        for (phase, at) in [(Press, 100), (Release, 105), (Press, 130), (Release, 200), (Press, 220)] {
            desk.now = ShellTime::START + at;
            desk.send(pointer, phase, 0);
        }
        let times = desk.told.iter().filter_map(|gesture| match gesture {
            Gesture::Land { spot: Spot { at, .. }, .. } | Gesture::Lift { at, .. } => {
                Some(at.since(ShellTime::START))
            }
            _ => None,
        });
        assert_eq!(times.collect::<Vec<_>>(), [100, 105, 130, 200, 220]);
    }
}

#[test]
fn events_that_arrive_in_a_batch_keep_their_gaps_as_the_clock_wraps() {
    let mut clock = DeviceClock::default();
    let arrivals = [(u32::MAX - 9, 503), (u32::MAX - 4, 505), (0, 590), (5, 590), (10, 590)];
    assert_eq!(arrivals.map(|(stamp, now)| arrive(&mut clock, stamp, now)), [503, 505, 510, 515, 520]);
}

#[test]
fn events_that_are_held_up_keep_their_times_however_long_and_however_often() {
    let mut clock = DeviceClock::default();
    arrive(&mut clock, 70_000, 100);
    for (drawn, now) in [(1000, 4500), (10_000, 600_000)] {
        let times = [0, 8, 8, 300].map(|after| arrive(&mut clock, 69_900 + drawn + after, now));
        assert_eq!(times, [0, 8, 8, 300].map(|after| Ms::from(drawn + after)));
    }
}

#[test]
fn a_clock_that_fell_behind_is_taken_up_afresh_once_its_events_have_gone_on_being_late() {
    let mut clock = DeviceClock::default();
    arrive(&mut clock, 1000, 0);
    let times = [1, 1500, 3000, 3100].map(|after| arrive(&mut clock, 1000 + after, 60_000 + Ms::from(after)));
    assert_eq!(times, [1, 1500, 63_000, 63_100]);
}

#[test]
fn a_clock_that_jumps_or_stands_still_is_taken_up_afresh() {
    for stamp in [0, 70_000, 9_000_000] {
        let mut clock = DeviceClock::default();
        arrive(&mut clock, 70_000, 100);
        assert_eq!([arrive(&mut clock, stamp, 3000), arrive(&mut clock, stamp + 4, 3009)], [3000, 3004]);
    }
}

#[test]
fn the_tip_of_a_straight_stroke_is_where_the_pen_will_be() {
    let path = |ms: f64| Point::new(2.0 * ms, -ms);
    assert!(predict(&sampled(path), SheetTime(101)).unwrap().position.distance(path(116.0)) < 0.01);
}

#[test]
fn the_tip_follows_a_curve_either_way_round() {
    for side in [1.0, -1.0] {
        let path = |ms: f64| Point::new(80.0 * (ms / 50.0).cos(), side * 80.0 * (ms / 50.0).sin());
        let miss = predict(&sampled(path), SheetTime(100)).unwrap().position.distance(path(116.0));
        // Going straight on would miss by a third of the way.
        assert!(miss < 0.1 * path(100.0).distance(path(116.0)), "{miss}");
    }
}

#[test]
fn the_tip_is_gone_within_50_ms_of_the_pen_stopping() {
    let moving = sampled(|ms| Point::new(ms, 0.0));
    let expires = predict(&moving, SheetTime(100)).unwrap().expires;
    assert!(expires < SheetTime(150) && predict(&moving, expires).is_none());
    assert_eq!(predict(&sampled(|ms| Point::new(ms.min(80.0), 0.0)), SheetTime(100)), None);
}

#[test]
fn a_dot_has_no_tip_and_a_burst_no_long_one() {
    let burst =
        [(0.0, 7), (30.0, 7), (60.0, 8)].map(|(x, at)| Sample::new(Point::new(x, 0.0), SheetTime(at), None));
    assert_eq!([0, 1, 2].map(|count| predict(&burst[..count], SheetTime(8))), [None; 3]);
    assert!(predict(&burst, SheetTime(8)).unwrap().position.x <= 120.0);
}

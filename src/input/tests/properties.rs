//! Seeded random events. [`Desk`] checks that the gestures come in order.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

fn event() -> impl Strategy<Value = (PenEvent, i64)> {
    let pointers =
        vec![Mouse, RightButton, MiddleButton, Pen, Eraser, FINGER, FINGER, HAND, HAND, Finger(3), Finger(4)];
    let phases = vec![Enter, Press, Press, Move, Move, Move, Release, Release, Cancel, Leave];
    let xs = vec![0.0, 3.0, 15.0, 40.0, 300.0, -7e8, f64::NAN];
    let pressures = vec![None, Some(0.0), Some(0.5), Some(f64::NAN)];
    let pauses = vec![-30, 0, 5, 5, 60, 300, 1100, 6000];
    (select(pointers), select(phases), select(xs), select(pressures), select(pauses)).prop_map(
        |(pointer, phase, x, pressure, pause)| {
            (
                PenEvent { pressure, ..PenEvent::new(pointer, phase, Point::new(x, 0.0), ShellTime::START) },
                pause,
            )
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 500, ..ProptestConfig::default() })]

    #[test]
    fn after_any_events_and_a_pause_a_stroke_is_normal(
        events in prop::collection::vec(event(), 0..60),
        (pointer, tool) in select(vec![(Mouse, Tool::Mouse), (Pen, Tool::Pen), (FINGER, Tool::Finger)]),
    ) {
        let mut desk = Desk::default();
        for (event, pause) in events {
            desk.now = ShellTime::START + desk.now.since(ShellTime::START).saturating_add_signed(pause);
            let gestures = desk.contacts.interpret(PenEvent { at: desk.now, ..event }, 1.0);
            desk.follow(gestures);
        }
        desk.wait(7000);
        desk.draw(pointer, 1000..=1100);
        prop_assert_eq!(desk.finish().pop(), Some(stroke(tool, 1000..=1100)));
    }
}

//! What moves the paper, and what only looks as if it might.

use super::*;

impl Desk {
    /// Moves touches at the same time, each from its place by so many pixels a step.
    fn slide_together(&mut self, touches: &[(Pointer, i32, i32)], steps: i32) {
        for step in 1..=steps {
            self.wait(8);
            touches.iter().for_each(|&(pointer, from, by)| self.send(pointer, Move, from + step * by));
        }
    }

    /// Where the paper that began at `x` now is, and how many times its size.
    fn paper_from(&self, x: f64) -> (f64, f64) {
        let (x, zoom) = self.told.iter().fold((x, 1.0), |(x, all), gesture| match gesture {
            Gesture::MovePaper(Motion { from, to, zoom }) => (to.x + (x - from.x) * zoom, all * zoom),
            _ => (x, all),
        });
        (x.round(), (zoom * 100.0).round() / 100.0)
    }
}

#[test]
fn two_fingers_that_both_move_keep_the_paper_under_them_and_leave_no_ink() {
    // Fingers that meet count as a fingertip apart.
    for (by, paper) in [((5, 5), (150.0, 1.0)), ((-5, 5), (50.0, 2.0)), ((5, -5), (138.0, 0.24))] {
        let mut desk = Desk::default();
        desk.send(FINGER, Press, 100);
        desk.wait(60);
        desk.send(HAND, Press, 200);
        desk.slide_together(&[(FINGER, 100, by.0), (HAND, 200, by.1)], 10);
        desk.send(FINGER, Release, 100 + 10 * by.0);
        desk.slide(HAND, 300..=400);
        desk.send(HAND, Release, 400);
        assert_eq!(desk.paper_from(100.0), paper);
        assert_eq!(desk.finish(), []);
    }
}

#[test]
fn two_fingers_that_barely_stir_leave_no_ink() {
    let mut desk = Desk::default();
    [(FINGER, 100), (HAND, 200)].into_iter().for_each(|(pointer, x)| desk.send(pointer, Press, x));
    desk.wait(400);
    desk.slide_together(&[(FINGER, 100, 1), (HAND, 200, 1)], 12);
    [(FINGER, 112), (HAND, 212)].into_iter().for_each(|(pointer, x)| desk.send(pointer, Release, x));
    assert_eq!(desk.finish(), []);
}

#[test]
fn a_finger_that_stays_down_grips_again_with_the_next() {
    let mut desk = Desk::default();
    [(FINGER, 100), (HAND, 200)].into_iter().for_each(|(pointer, x)| desk.send(pointer, Press, x));
    desk.slide_together(&[(FINGER, 100, 5), (HAND, 200, 5)], 10);
    desk.send(HAND, Release, 250);
    desk.wait(1000);
    desk.send(HAND, Press, 400);
    desk.slide_together(&[(FINGER, 150, 5), (HAND, 400, 5)], 10);
    [(FINGER, 200), (HAND, 450)].into_iter().for_each(|(pointer, x)| desk.send(pointer, Release, x));
    assert_eq!(desk.paper_from(100.0), (200.0, 1.0));
    assert_eq!(desk.finish(), []);
}

#[test]
fn a_hand_that_rests_or_creeps_beside_a_drawing_finger_never_moves_the_paper() {
    for (rested, creep) in [(400, 9), (30, 0), (30, 2)] {
        let mut desk = Desk::default();
        desk.send(HAND, Press, 500);
        desk.wait(rested);
        desk.send(FINGER, Press, 0);
        desk.slide_together(&[(FINGER, 0, 10), (HAND, 500, creep)], 20);
        desk.send(FINGER, Release, 200);
        desk.send(HAND, Release, 500 + 20 * creep);
        assert_eq!(desk.paper_from(0.0), (0.0, 1.0));
        assert_eq!(desk.finish(), [stroke(Tool::Finger, 0..=200)]);
    }
}

#[test]
fn neither_the_side_of_a_hand_nor_the_hand_that_holds_a_pen_moves_the_paper() {
    let hand = [(FINGER, 100, 5), (HAND, 140, 5), (Finger(3), 180, 5)];
    for has_pen in [false, true] {
        let (mut desk, hand) = (Desk::default(), &hand[usize::from(has_pen)..]);
        if has_pen {
            desk.send(Pen, Enter, 0);
        }
        hand.iter().for_each(|&(pointer, x, _)| desk.send(pointer, Press, x));
        desk.slide_together(hand, 10);
        assert_eq!(desk.paper_from(0.0), (0.0, 1.0));
    }
}

#[test]
fn the_middle_button_drags_the_paper_but_not_from_under_a_stroke() {
    let mut desk = Desk::default();
    desk.send(MiddleButton, Press, 0);
    desk.slide(Mouse, 0..=70);
    desk.send(MiddleButton, Release, 70);
    desk.draw_with(Mouse, |desk| desk.send(MiddleButton, Press, 50));
    assert_eq!(desk.paper_from(0.0), (70.0, 1.0));
    assert_eq!(desk.finish(), [stroke(Tool::Mouse, 0..=100)]);
}

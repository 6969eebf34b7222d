//! What real mice, pens and hands do, and what the app is told of it.

mod clicks;
mod fingers;
mod grips;
mod palms;
mod pens;
mod properties;
mod timing;

use std::ops::RangeInclusive;

use kurbo::Point;

use super::Phase::{Cancel, Enter, Leave, Move, Press, Release};
use super::Pointer::{Eraser, Finger, MiddleButton, Mouse, Pen, RightButton};
use super::*;
use crate::ink::{Ms, Tool};

const FINGER: Pointer = Finger(1);
const HAND: Pointer = Finger(2);

/// A contact that ended and was not withdrawn.
#[derive(Clone, Debug, PartialEq)]
struct Kept {
    tool: Tool,
    /// Where it went, with no repeats. These tests move along one line.
    xs: Vec<i32>,
    /// `None` if it was lost.
    travel: Option<Travel>,
}

/// A whole stroke, as [`Desk::slide`] draws it.
fn stroke(tool: Tool, xs: RangeInclusive<i32>) -> Kept {
    Kept { tool, xs: xs.step_by(10).collect(), travel: Some(Travel::Drag) }
}

fn tap(tool: Tool, x: i32) -> Kept {
    Kept { tool, xs: vec![x], travel: Some(Travel::Tap) }
}

/// Devices, a clock, and an app that checks the order of what it is told.
#[derive(Default)]
struct Desk {
    contacts: Contacts,
    now: ShellTime,
    pressure: Option<f64>,
    side_button: bool,
    told: Vec<Gesture>,
    /// The contact that has landed, and its latest time.
    wet: Option<(Kept, ShellTime)>,
    kept: Vec<Kept>,
}

impl Desk {
    fn send(&mut self, pointer: Pointer, phase: Phase, x: i32) {
        let event = PenEvent::new(pointer, phase, Point::new(x.into(), 0.0), self.now);
        let event = PenEvent { pressure: self.pressure, side_button: self.side_button, ..event };
        let gestures = self.contacts.interpret(event, 1.0);
        self.follow(gestures);
    }

    /// Moves by 10 pixels every 8 ms.
    fn slide(&mut self, pointer: Pointer, xs: RangeInclusive<i32>) {
        for x in xs.step_by(10) {
            self.wait(8);
            self.send(pointer, Move, x);
        }
    }

    fn draw(&mut self, pointer: Pointer, xs: RangeInclusive<i32>) {
        self.send(pointer, Press, *xs.start());
        self.slide(pointer, xs.clone());
        self.send(pointer, Release, *xs.end());
    }

    /// Draws from 0 to 100, and has something happen half way.
    fn draw_with(&mut self, pointer: Pointer, interruption: impl FnOnce(&mut Self)) {
        self.send(pointer, Press, 0);
        self.slide(pointer, 0..=50);
        interruption(self);
        self.slide(pointer, 60..=100);
        self.send(pointer, Release, 100);
    }

    fn wait(&mut self, time: Ms) {
        self.now += time;
        if self.contacts.deadline().is_some_and(|due| due <= self.now) {
            let gestures = self.contacts.tick(self.now);
            self.follow(gestures);
        }
    }

    fn lose_focus(&mut self) {
        let gestures = self.contacts.let_go();
        self.follow(gestures);
    }

    /// What is left once everything has had time to end.
    fn finish(mut self) -> Vec<Kept> {
        self.wait(150);
        assert_eq!(self.wet, None, "something is still held");
        self.kept
    }

    fn follow(&mut self, gestures: Vec<Gesture>) {
        for &gesture in &gestures {
            match (gesture, self.wet.take()) {
                (Gesture::Land { tool, spot }, None) => {
                    self.wet = Some((Kept { tool, xs: vec![spot.position.x as i32], travel: None }, spot.at));
                }
                (Gesture::Drag(spot), Some((mut wet, before))) => {
                    assert!(spot.at >= before && spot.position.is_finite());
                    wet.xs.push(spot.position.x as i32);
                    wet.xs.dedup();
                    self.wet = Some((wet, spot.at));
                }
                (Gesture::Lift { travel, at }, Some((wet, before))) => {
                    assert!(at >= before);
                    self.kept.push(Kept { travel: Some(travel), ..wet });
                }
                (Gesture::Lost, Some((wet, _))) => self.kept.push(wet),
                (Gesture::Withdraw, Some(_))
                | (Gesture::Hover { .. } | Gesture::Leave | Gesture::MovePaper(_), None) => {}
                (gesture, wet) => panic!("{gesture:?} is out of order, with {wet:?} under way"),
            }
        }
        self.told.extend(gestures);
    }
}

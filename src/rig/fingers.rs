//! Two fingers at once, as they pan and pinch.

use super::Rig;
use crate::input::{Phase, Pointer};

impl Rig {
    /// Lands two fingers together.
    pub fn land_two_fingers(&mut self, places: [(f64, f64); 2]) {
        self.send_both(Phase::Press, places);
    }

    /// Moves both, 8 ms after the last event.
    pub fn move_two_fingers(&mut self, places: [(f64, f64); 2]) {
        self.wait(8);
        self.send_both(Phase::Move, places);
    }

    /// Lifts both.
    pub fn lift_two_fingers(&mut self, places: [(f64, f64); 2]) {
        self.send_both(Phase::Release, places);
    }

    fn send_both(&mut self, phase: Phase, places: [(f64, f64); 2]) {
        (1..).zip(places).for_each(|(id, place)| self.send(Pointer::Finger(id), phase, place));
    }
}

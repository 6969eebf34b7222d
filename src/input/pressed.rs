//! Follows a pressed mouse or pen, and breaks a pen's stroke where it only trails over the screen.
//!
//! A sensitive tip stays "down" on its way from one stroke to the next, at almost no pressure.

use super::press::Press;
use super::{Gesture, PenEvent, Spot};
use crate::ink::Tool;

/// A pen that has not pressed this hard never trails. It may measure nothing, or be an Apple Pencil, which in
/// light writing peaks at 0.08 to 0.16 and reads 0 in mid-stroke.
const FIRM: f64 = 0.2;

/// A pen trails when its pressure is under both this value and this share of its greatest so far.
/// Higher, and a light hand's strokes are broken.
const FAINT: f64 = 0.04;
const FAINT_SHARE: f64 = 0.1;

/// How far a pen must trail to have ended its stroke, in logical pixels. A shorter faint stretch is a
/// dip in the pressure, or the stroke's own tapering end.
const TRAIL_REACH: f64 = 12.0;

/// A mouse button or a pen's tip, from its press to its release.
#[derive(Debug)]
pub struct Pressed {
    tool: Tool,
    /// The stroke being drawn, or the last one while the pen trails.
    press: Press,
    is_trailing: bool,
    greatest_pressure: f64,
    /// The latest faint spot, held back until it is known to be part of the stroke.
    faint: Option<Spot>,
}

impl Pressed {
    pub fn land(event: PenEvent) -> (Self, Gesture) {
        let (tool, spot) = (event.tool(), Spot::from(event));
        let greatest_pressure = event.pressure.unwrap_or_default().max(0.0);
        let pressed =
            Self { tool, press: Press::new(spot), is_trailing: false, greatest_pressure, faint: None };
        (pressed, Gesture::Land { tool, spot })
    }

    pub fn drag(&mut self, event: PenEvent, scale_factor: f64) -> Vec<Gesture> {
        let spot = self.latest().spot_of(event);
        if self.is_faint(spot.pressure) {
            self.faint = Some(spot);
            let has_left = spot.position.distance(self.press.last.position) > TRAIL_REACH * scale_factor;
            let ends_stroke = has_left && !self.is_trailing;
            self.is_trailing |= has_left;
            return Vec::from_iter(ends_stroke.then(|| self.press.lift()));
        }
        self.faint = None;
        self.greatest_pressure = self.greatest_pressure.max(spot.pressure.unwrap_or_default());
        if std::mem::take(&mut self.is_trailing) {
            self.press = Press::new(spot);
            return vec![Gesture::Land { tool: self.tool, spot }];
        }
        self.press.move_to(spot, scale_factor);
        vec![Gesture::Drag(spot)]
    }

    /// The stroke ends where the pointer is released, at whatever pressure.
    pub fn release(mut self, event: PenEvent, scale_factor: f64) -> Vec<Gesture> {
        if self.is_trailing {
            return Vec::new();
        }
        let spot = self.latest().spot_of(event);
        self.press.move_to(spot, scale_factor);
        vec![Gesture::Drag(spot), self.press.lift()]
    }

    /// `ending`, unless the stroke has ended already.
    pub fn cut_short(self, ending: Gesture) -> Option<Gesture> {
        (!self.is_trailing).then_some(ending)
    }

    /// The press, as far as it has been heard of.
    pub fn latest(&self) -> Press {
        Press { last: self.faint.unwrap_or(self.press.last), ..self.press }
    }

    fn is_faint(&self, pressure: Option<f64>) -> bool {
        let faint = 0.0..FAINT.min(FAINT_SHARE * self.greatest_pressure);
        self.greatest_pressure >= FIRM && pressure.is_some_and(|pressure| faint.contains(&pressure))
    }
}

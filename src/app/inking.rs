//! What becomes of a finished stroke, whoever drew it: ink, a click, or nothing.

use kurbo::Point;

use super::pad::Pad;
use crate::ink::buffer::Wet;
use crate::ink::{Hand, Ink, Sample, Tool};
use crate::input::{ShellTime, Tap, Taps, Travel};
use crate::referee;

/// How near to waiting ink a slipping press is more of that ink, in logical pixels.
const JOINS_WAITING_INK: f64 = 20.0;

pub struct Finished {
    pub hand: Hand,
    pub stroke: Wet,
    /// The furthest that any piece of it went.
    pub travel: Option<Travel>,
    /// Where it began on its hand's screen, in logical pixels.
    pub on_screen: Point,
    /// The length of such a pixel, in page units.
    pub pixel: f64,
}

impl Finished {
    /// Plays it on the top sheet, or the click that it was.
    pub fn hand_in(self, taps: &mut Taps, pad: &mut Pad, now: ShellTime) {
        let Sample { position, at, .. } = self.stroke.samples[0];
        let (tap, now) = (self.judge(taps, pad), pad.sheet_time(now));
        let (play, sheet) = pad.play_on_top();
        match tap {
            Tap::Nothing => {}
            Tap::Click => play.click(sheet, self.hand, position, at, now),
            Tap::Ink => play.add_stroke(sheet, self.hand, self.stroke.tool, self.stroke.samples, now),
        }
    }

    /// Whether it is ink, a click, or to be passed over.
    fn judge(&self, taps: &mut Taps, pad: &Pad) -> Tap {
        let (hand, stroke) = (self.hand, &self.stroke);
        let (sheet, Sample { position, at, .. }) = (pad.sheet(), stroke.samples[0]);
        let (part, reach) = (sheet.unsettled(hand).part(), JOINS_WAITING_INK * self.pixel);
        let joins = !part.is_empty() && part.bounds().inflate(reach, reach).contains(position);
        let is_tap = match self.travel {
            Some(Travel::Tap) => true,
            Some(Travel::Slip) => !joins && !referee::is_meant_as_ink(sheet, hand, &stroke.samples),
            Some(Travel::Drag) | None => false,
        };
        if !is_tap || stroke.tool == Tool::Eraser {
            return Tap::Ink;
        }
        match taps.judge(stroke.tool, self.on_screen, pad.shell_time(at), sheet.pen_has_drawn(hand)) {
            Tap::Click if !referee::is_clickable(sheet, hand, position, at) => {
                taps.forget();
                Tap::Ink
            }
            // It would be played unseen, on a board that the computer is about to change.
            Tap::Click if sheet.is_computers_turn() => Tap::Nothing,
            tap => tap,
        }
    }
}

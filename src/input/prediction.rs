//! Guesses where a moving pen will be when the frame that is being drawn reaches the screen.

use kurbo::{Affine, Point, Vec2};

use crate::ink::{Ms, Sample, SheetTime};

/// How far ahead the tip is drawn: one refresh of a 60 Hz screen. Farther, and corners overshoot visibly.
const AHEAD: Ms = 16;

/// How long a tip is shown with no newer sample. It outlasts the gap between a 30 Hz device's samples.
const LASTS: Ms = 40;

/// The pen's velocity is taken over its last stretch, and its turning between that and the stretch before.
/// These are their least durations. Shorter, and the tip shakes with the device's noise. Longer, and it lags.
const LAST_STRETCH: Ms = 16;
const STRETCH_BEFORE: Ms = 28;

/// The share of its turning that the pen is expected to keep up, and the most that counts, in radians.
/// A sharper turn was a corner, which doesn't go on.
const TURN_KEPT: f64 = 0.8;
const SHARPEST_TURN: f64 = 0.6;

/// Where to draw a stroke's end. It is only ever shown, and the next sample replaces it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tip {
    /// In the samples' units.
    pub position: Point,
    /// When to stop showing it.
    pub expires: SheetTime,
}

/// The tip of a stroke that is being drawn, from its samples in order of time. `None` if the pen has
/// stopped or has only just landed. It lies no farther ahead than the pen came in its last stretch.
pub fn predict(samples: &[Sample], now: SheetTime) -> Option<Tip> {
    let end = samples.last()?;
    let expires = end.at + LASTS;
    let last = Stretch::ending(samples, LAST_STRETCH).filter(|_| now < expires)?;
    let turn = Stretch::ending(last.samples_before, STRETCH_BEFORE).map_or(0.0, |before| {
        let angle = before.step.cross(last.step).atan2(before.step.dot(last.step));
        // A stretch's direction is that of its middle, so the angle grew between the two middles.
        angle * (last.duration + AHEAD as f64) / (before.duration + last.duration)
    });
    // Samples that were stamped as they arrived in one burst took longer than their times say.
    let straight_on = last.step * AHEAD as f64 / last.duration.max(LAST_STRETCH as f64);
    let bend = Affine::rotate_about(TURN_KEPT * turn.clamp(-SHARPEST_TURN, SHARPEST_TURN), end.position);
    Some(Tip { position: bend * (end.position + straight_on), expires })
}

/// The end of a stroke, taken as one straight step.
struct Stretch<'a> {
    step: Vec2,
    duration: f64,
    /// The stroke up to where the step begins.
    samples_before: &'a [Sample],
}

impl<'a> Stretch<'a> {
    /// The shortest that lasts `least`, or else all there is. `None` if it goes nowhere or takes no time.
    fn ending(samples: &'a [Sample], least: Ms) -> Option<Self> {
        let end = samples.last()?;
        let begin = samples.partition_point(|sample| end.at.since(sample.at) >= least).max(1) - 1;
        let (step, duration) = (end.position - samples[begin].position, end.at.since(samples[begin].at));
        let stretch = Self { step, duration: duration as f64, samples_before: &samples[..=begin] };
        (step != Vec2::ZERO && duration > 0).then_some(stretch)
    }
}

//! Gathers samples into strokes, and joins the pieces where a tip skips or bounces.

use kurbo::Vec2;

use super::stroke::{Sample, Tool};
use super::time::{Ms, SheetTime};

/// The longest that a tip may leave the paper within one stroke.
pub const SKIP: Ms = 40;

/// The most samples in one stroke: minutes of drawing. A longer one goes on as another, so that no
/// single stroke can take a sheet past its limits.
pub const MOST_SAMPLES: usize = 20_000;

/// How far from where it lifted a bouncing tip may land, in logical pixels.
pub const BOUNCE: f64 = 7.0;

/// How far from where it lifted a tip may land, even from a standstill, in page units.
const SAME_SPOT: f64 = 10.0;

/// How much further than its last speed would carry it a skipping tip may land. Pens speed up, and
/// the times that a window system gives are rough.
const SPEED_ALLOWANCE: f64 = 3.0;

/// The cosine of the sharpest turn that a tip may make while it skips: 60 degrees. The way from one
/// diagonal of an X to the other turns by 135.
const SHARPEST_TURN: f64 = 0.5;

/// The stretch over which the speed at a stroke's end is taken. Events arrive in batches, so the
/// last two samples alone say little.
const SPEED_SPAN: Ms = 20;

/// What lies under the pen, or has only just left it.
#[derive(Debug)]
pub struct Wet {
    /// Differs from one stroke to the next.
    pub serial: u64,
    pub tool: Tool,
    pub samples: Vec<Sample>,
    lifted: Option<SheetTime>,
}

#[derive(Debug, Default)]
pub struct StrokeBuffer {
    wet: Option<Wet>,
    begun: u64,
}

impl StrokeBuffer {
    pub fn wet(&self) -> Option<&Wet> {
        self.wet.as_ref()
    }

    /// The tip lands. Returns the stroke before, if this doesn't carry on from it.
    pub fn land(&mut self, tool: Tool, sample: Sample) -> Option<Wet> {
        self.land_within(SAME_SPOT, tool, sample)
    }

    /// The same, for a caller that knows how many page units a tip may stray from a standstill.
    pub fn land_within(&mut self, same_spot: f64, tool: Tool, sample: Sample) -> Option<Wet> {
        if let Some(wet) =
            self.wet.as_mut().filter(|wet| wet.tool == tool && carries_on(wet, sample, same_spot))
        {
            wet.lifted = None;
            wet.samples.push(sample);
            return None;
        }
        self.begun += 1;
        self.wet.replace(Wet { serial: self.begun, tool, samples: vec![sample], lifted: None })
    }

    /// The tip moves. A sample that goes nowhere is kept only to mark the end of a pause.
    pub fn extend(&mut self, sample: Sample) {
        let Some(wet) = self.wet.as_mut().filter(|wet| wet.lifted.is_none()) else { return };
        if wet
            .samples
            .last()
            .is_none_or(|last| last.position != sample.position || sample.at > last.at + SKIP)
        {
            wet.samples.push(sample);
        }
    }

    pub fn lift(&mut self, at: SheetTime) {
        if let Some(wet) = &mut self.wet {
            wet.lifted = Some(at);
        }
    }

    /// When the lifted stroke can no longer be carried on.
    pub fn deadline(&self) -> Option<SheetTime> {
        Some(self.wet.as_ref()?.lifted? + SKIP + 1)
    }

    /// Takes the stroke if its deadline has come.
    pub fn take_dry(&mut self, now: SheetTime) -> Option<Wet> {
        self.deadline().filter(|deadline| *deadline <= now).and_then(|_| self.take())
    }

    /// Takes the stroke as it stands.
    pub fn take(&mut self) -> Option<Wet> {
        self.wet.take()
    }
}

fn carries_on(wet: &Wet, next: Sample, same_spot: f64) -> bool {
    let (Some(lifted), Some(last)) = (wet.lifted, wet.samples.last()) else { return false };
    if next.at > lifted + SKIP {
        return false;
    }
    let jump = next.position - last.position;
    let velocity = final_velocity(&wet.samples, last);
    let reach = velocity.hypot() * next.at.since(last.at).max(SPEED_SPAN) as f64;
    let ahead = jump.dot(velocity) > SHARPEST_TURN * jump.hypot() * velocity.hypot();
    jump.hypot() <= same_spot || (ahead && jump.hypot() <= same_spot + SPEED_ALLOWANCE * reach)
}

/// In page units a millisecond.
fn final_velocity(samples: &[Sample], last: &Sample) -> Vec2 {
    let long_before = samples.partition_point(|sample| sample.at + SPEED_SPAN <= last.at);
    let from = samples[long_before.saturating_sub(1)];
    (last.position - from.position) / last.at.since(from.at).max(SPEED_SPAN) as f64
}

#[cfg(test)]
mod tests {
    use kurbo::Point;

    use super::*;

    type Place = (f64, f64);

    /// The number of strokes that straight pieces make, each given as from, to, start and end.
    fn strokes_of(pieces: &[(Place, Place, Ms, Ms)]) -> usize {
        let mut buffer = StrokeBuffer::default();
        let mut finished = 1;
        for &(from, to, start, end) in pieces {
            let sample = |i: u64| {
                Sample::new(
                    Point::from(from).lerp(to.into(), i as f64 / 10.0),
                    SheetTime(start + (end - start) * i / 10),
                    None,
                )
            };
            finished += buffer.land(Tool::Pen, sample(0)).iter().count();
            (1..=10).for_each(|i| buffer.extend(sample(i)));
            buffer.lift(SheetTime(end));
        }
        finished
    }

    #[test]
    fn a_skip_is_joined_however_fast_the_pen() {
        for speed in [0.05, 1.0, 8.0] {
            let at = |ms: f64| (ms * speed, 0.0);
            assert_eq!(strokes_of(&[(at(0.0), at(100.0), 0, 100), (at(120.0), at(200.0), 120, 200)]), 1);
            assert_eq!(strokes_of(&[(at(0.0), at(100.0), 0, 100), (at(140.0), at(200.0), 140, 200)]), 1);
            assert_eq!(strokes_of(&[(at(0.0), at(100.0), 0, 100), (at(141.0), at(200.0), 141, 200)]), 2);
        }
    }

    #[test]
    fn a_bounce_is_joined() {
        assert_eq!(strokes_of(&[((5.0, 5.0), (5.0, 5.0), 0, 5), ((7.0, 4.0), (200.0, 200.0), 30, 300)]), 1);
    }

    #[test]
    fn two_diagonals_stay_two_however_soon() {
        for pause in [10, 60] {
            let second = ((100.0, 0.0), (0.0, 100.0), 60 + pause, 200);
            assert_eq!(strokes_of(&[((0.0, 0.0), (100.0, 100.0), 0, 60), second]), 2);
        }
    }

    #[test]
    fn a_second_player_far_ahead_of_the_first_is_not_joined() {
        assert_eq!(
            strokes_of(&[((0.0, 0.0), (100.0, 0.0), 0, 200), ((300.0, 0.0), (400.0, 0.0), 220, 400)]),
            2
        );
    }

    #[test]
    fn a_stroke_dries_only_once_a_skip_is_out_of_the_question() {
        let mut buffer = StrokeBuffer::default();
        buffer.land(Tool::Mouse, Sample::new(Point::new(3.0, 4.0), SheetTime::START, None));
        assert!(buffer.take_dry(SheetTime(5000)).is_none());
        buffer.lift(SheetTime(5000));
        assert!(buffer.take_dry(SheetTime(5040)).is_none());
        assert!(buffer.take_dry(SheetTime(5041)).is_some());
    }
}

//! Gathers what a guest's page reports into strokes. They keep the guest's clock until they are finished.

use kurbo::Point;

use super::wire::{Ending, Ink, Landing, Tip};
use crate::ink::buffer::{BOUNCE, MOST_SAMPLES, SKIP, StrokeBuffer, Wet};
use crate::ink::{Sample, SheetTime, as_stored};
use crate::input::{Gesture, PenEvent, Phase, Pointer, Pressed, ShellTime, Spot, Travel};

/// The least and the most page units to a pixel that are believed.
const PIXELS: (f64, f64) = (0.01, 100.0);

/// What a sample and a stroke count toward a guest's share of a sheet, beside their length in page units.
const SAMPLE_COST: f64 = 2.0;
pub const STROKE_COST: f64 = 100.0;

/// A stroke that has left the pen.
#[derive(Debug)]
pub struct Lifted {
    /// Its times are the guest's.
    pub stroke: Wet,
    pub travel: Option<Travel>,
    /// The length of one of the guest's logical pixels, in page units.
    pub pixel: f64,
}

#[derive(Debug, Default)]
pub struct Pen {
    pressed: Option<Pressed>,
    pixel: f64,
    buffer: StrokeBuffer,
    /// The furthest that any piece of the stroke in the buffer went.
    travel: Option<Travel>,
    /// The act that began that stroke, and when it arrived.
    began: (u64, ShellTime),
    /// When it can no longer be carried on.
    dries: Option<ShellTime>,
    lifted: Vec<Lifted>,
}

impl Lifted {
    /// Moves it onto the sheet's clock, with all its intervals, so that it ended a skip's time before `now`.
    pub fn date(&mut self, now: SheetTime) {
        let last = self.stroke.samples.last().map_or(SheetTime::START, |last| last.at);
        self.stroke.samples.iter_mut().for_each(|sample| sample.at = now - SKIP - last.since(sample.at));
    }
}

impl Pen {
    pub fn wet(&self) -> Option<&Wet> {
        self.buffer.wet()
    }

    /// The act that began the stroke that is still wet, and when it arrived.
    pub fn began(&self) -> Option<(u64, ShellTime)> {
        self.wet().map(|_| self.began)
    }

    /// When [`take_lifted`](Self::take_lifted) will next have something to give.
    pub fn deadline(&self) -> Option<ShellTime> {
        self.dries
    }

    /// Follows the ink of an act, and returns what it counts toward the guest's share.
    pub fn follow(&mut self, ink: &Ink, number: u64, now: ShellTime) -> f64 {
        let (mut lands, mut cost) = (ink.lands, 0.0);
        for &(x, y, at, pressure) in &ink.samples {
            let position = as_stored(Point::new(x, y));
            let event = |pointer| PenEvent {
                pressure,
                ..PenEvent::new(pointer, Phase::Move, position, ShellTime::START + at.into())
            };
            let gestures = match (lands.take(), &mut self.pressed) {
                (Some(landing), _) => vec![self.press(landing, event(pointer_of(landing.tip)))],
                (None, Some(pressed)) => pressed.drag(event(Pointer::Pen), self.pixel),
                (None, None) => Vec::new(),
            };
            cost += gestures.into_iter().map(|gesture| self.act_on(gesture, (number, now))).sum::<f64>();
        }
        if let Some((ending, pressed)) = ink.ends.and_then(|ending| Some((ending, self.pressed.take()?))) {
            let last = if ending == Ending::Lift { pressed.latest().lift() } else { Gesture::Withdraw };
            cost += pressed.cut_short(last).map_or(0.0, |gesture| self.act_on(gesture, (number, now)));
        }
        cost
    }

    /// The strokes that are finished by now, oldest first.
    pub fn take_lifted(&mut self, now: ShellTime) -> Vec<Lifted> {
        if self.dries.is_some_and(|due| due <= now) {
            self.hand_over();
        }
        std::mem::take(&mut self.lifted)
    }

    /// Finishes the stroke as it stands. If its lift never came, it is no click.
    pub fn finish(&mut self) {
        if self.pressed.take().is_some() {
            self.travel = Some(Travel::Drag);
        }
        self.hand_over();
    }

    /// Drops all that has not been taken, and returns whether there was any.
    pub fn clear(&mut self) -> bool {
        self.finish();
        !std::mem::take(&mut self.lifted).is_empty()
    }

    fn press(&mut self, landing: Landing, event: PenEvent) -> Gesture {
        if self.pressed.is_some() {
            self.finish();
        }
        let (pressed, land) = Pressed::land(event);
        (self.pressed, self.pixel) = (Some(pressed), landing.pixel.clamp(PIXELS.0, PIXELS.1));
        land
    }

    /// Returns its cost. `act` is the one that it came in, and when that arrived.
    fn act_on(&mut self, gesture: Gesture, act: (u64, ShellTime)) -> f64 {
        match gesture {
            Gesture::Land { tool, spot } => {
                let was_empty = self.wet().is_none();
                let before = self.buffer.land_within(BOUNCE * self.pixel, tool, sample(spot));
                if was_empty || before.is_some() {
                    self.began = act;
                }
                self.keep(before);
                STROKE_COST
            }
            Gesture::Drag(spot) => {
                let Some(wet) = self.wet() else { return 0.0 };
                let (tool, count) = (wet.tool, wet.samples.len());
                let length = wet.samples[count - 1].position.distance(spot.position);
                self.buffer.extend(sample(spot));
                if count + 1 >= MOST_SAMPLES {
                    self.travel = Some(Travel::Drag);
                    self.hand_over();
                    self.act_on(Gesture::Land { tool, spot }, act);
                    self.travel = Some(Travel::Drag);
                }
                SAMPLE_COST + length
            }
            Gesture::Lift { travel, at } => {
                self.buffer.lift(on_guests_clock(at));
                (self.travel, self.dries) = (self.travel.max(Some(travel)), Some(act.1 + SKIP + 1));
                0.0
            }
            _ => {
                self.buffer.take();
                (self.travel, self.dries) = (None, None);
                0.0
            }
        }
    }

    fn hand_over(&mut self) {
        let stroke = self.buffer.take();
        self.keep(stroke);
    }

    fn keep(&mut self, stroke: Option<Wet>) {
        self.dries = None;
        self.lifted.extend(stroke.map(|stroke| Lifted {
            stroke,
            travel: self.travel.take(),
            pixel: self.pixel,
        }));
    }
}

fn pointer_of(tip: Tip) -> Pointer {
    match tip {
        Tip::Pen => Pointer::Pen,
        Tip::Touch => Pointer::Finger(0),
        Tip::Mouse => Pointer::Mouse,
        Tip::Eraser => Pointer::Eraser,
    }
}

fn on_guests_clock(at: ShellTime) -> SheetTime {
    SheetTime::START + at.since(ShellTime::START)
}

fn sample(spot: Spot) -> Sample {
    Sample::new(spot.position, on_guests_clock(spot.at), spot.pressure)
}

//! Picks the one touch that draws, of all that are on the screen: the one that moves.
//!
//! The first touch draws at once, so that ink follows a finger with no delay. The others are remembered,
//! and one that goes clearly farther takes its place, from where it landed.

use kurbo::Point;

use super::press::{Press, SLIP_TIME, TAP_REACH};
use super::time::ShellTime;
use super::{Gesture, PenEvent, Spot, Travel};
use crate::ink::{Ms, Tool};

/// How long a finger's lift is held back. When a pen comes in range the system ends a palm's touch as an
/// ordinary release, and may report the pen only afterwards.
const LIFT_WAIT: Ms = 100;

/// The same for a stroke where no pen has been seen. Its ruling waits this long anyway, for a skip.
const STROKE_LIFT_WAIT: Ms = 40;

/// The most spots remembered of one touch, and the most touches: a hand may rest for hours.
const MAX_SPOTS: usize = 4096;
const MAX_TOUCHES: usize = 16;

#[derive(Debug)]
struct Touch {
    id: u64,
    press: Press,
    /// Its spots after the first.
    path: Vec<Spot>,
    /// Whether it came together with another touch or rested beside one, and so is no click.
    is_crowded: bool,
    /// The reach of a stroke that ended beside it, which it must exceed to draw.
    reach_to_beat: f64,
}

#[derive(Debug, Default)]
pub struct Touches {
    down: Vec<Touch>,
    /// The id of the touch whose `Land` was the last one given.
    drawing: Option<u64>,
    /// A lift that is held back, and when it is due.
    lifted: Option<(Gesture, ShellTime)>,
    last_lift: ShellTime,
}

impl Touches {
    pub fn press(&mut self, id: u64, spot: Spot) -> Vec<Gesture> {
        let mut gestures = self.flush();
        let is_gone = |touch: &Touch| touch.id == id || touch.press.is_silent(spot.at);
        if self.drawer().is_some_and(is_gone) {
            gestures.extend(self.abandon());
        }
        self.down.retain(|touch| !is_gone(touch));
        if self.down.len() == MAX_TOUCHES {
            return gestures;
        }
        let is_crowded = self.down.iter().any(|other| is_recent(other, spot.at));
        self.down.iter_mut().for_each(|other| other.is_crowded = true);
        let press = Press::new(spot);
        self.down.push(Touch { id, press, path: Vec::new(), is_crowded, reach_to_beat: 0.0 });
        if self.drawing.is_none() {
            gestures.extend(self.hand_over_to(self.down.len() - 1));
        }
        gestures
    }

    pub fn drag(&mut self, id: u64, event: PenEvent, scale_factor: f64) -> Vec<Gesture> {
        let Some(index) = self.index_of(id) else { return Vec::new() };
        let drawers_reach = self.drawer().map_or(0.0, |drawer| drawer.press.reach);
        let touch = &mut self.down[index];
        let spot = touch.press.spot_of(event);
        if spot.position != touch.press.last.position && touch.path.len() < MAX_SPOTS {
            touch.path.push(spot);
        }
        touch.press.move_to(spot, scale_factor);
        if self.drawing == Some(id) {
            vec![Gesture::Drag(self.after_last_lift(spot))]
        } else if touch.press.reach >= drawers_reach.max(touch.reach_to_beat) + TAP_REACH {
            self.hand_over_to(index)
        } else {
            Vec::new()
        }
    }

    pub fn release(
        &mut self,
        id: u64,
        event: PenEvent,
        scale_factor: f64,
        expects_pen: bool,
    ) -> Vec<Gesture> {
        let mut gestures = self.drag(id, event, scale_factor);
        let Some(index) = self.index_of(id) else { return gestures };
        let Touch { press, is_crowded, .. } = self.down[index];
        let is_stroke = press.travel() == Travel::Drag;
        let is_beside_a_stroke = self.drawer().is_some_and(|drawer| drawer.press.has_moved());
        if self.drawing != Some(id) && !is_stroke && !is_crowded && !is_beside_a_stroke {
            // A finger taps beside a resting hand.
            gestures.extend(self.hand_over_to(index));
        }
        self.down.remove(index);
        if self.drawing.take_if(|drawing| *drawing == id).is_none() {
            return gestures;
        }
        if is_crowded && !is_stroke {
            return [gestures, vec![Gesture::Withdraw, Gesture::Leave]].concat();
        }
        self.last_lift = self.last_lift.max(press.last.at);
        let wait = if is_stroke && !expects_pen { STROKE_LIFT_WAIT } else { LIFT_WAIT };
        let lift = Gesture::Lift { travel: press.travel(), at: self.last_lift };
        self.lifted = Some((lift, self.last_lift + wait));
        if is_stroke {
            // What rested beside a stroke is the hand, wherever it slides next.
            self.down.retain(|other| is_recent(other, press.last.at));
            self.down.iter_mut().for_each(|other| other.reach_to_beat = press.reach);
        }
        gestures
    }

    pub fn cancel(&mut self, id: u64) -> Vec<Gesture> {
        self.down.retain(|touch| touch.id != id);
        ended(self.drawing.take_if(|drawing| *drawing == id).map(|_| Gesture::Withdraw))
    }

    /// Takes every touch for a palm, even one that has only just lifted.
    pub fn withdraw(&mut self) -> Vec<Gesture> {
        self.down.clear();
        let is_showing = self.drawing.take().is_some() | self.lifted.take().is_some();
        ended(is_showing.then_some(Gesture::Withdraw))
    }

    /// Forgets every touch, and keeps what was drawn.
    pub fn let_go(&mut self) -> Vec<Gesture> {
        let gestures = [self.flush(), self.abandon()].concat();
        self.down.clear();
        gestures
    }

    /// When the lift that is held back is due.
    pub fn deadline(&self) -> Option<ShellTime> {
        self.lifted.map(|(_, due)| due)
    }

    /// Gives the lift that is held back.
    pub fn flush(&mut self) -> Vec<Gesture> {
        ended(self.lifted.take().map(|(lift, _)| lift))
    }

    /// Whether the app has been given a `Land` and no ending for it.
    pub fn is_busy(&self) -> bool {
        self.drawing.is_some() || self.lifted.is_some()
    }

    /// Whether a mouse's press must be passed over: a finger is drawing, or the press only echoes a touch.
    pub fn outrank_mouse(&self, position: Point, scale_factor: f64, now: ShellTime) -> bool {
        self.drawer().map(|drawer| drawer.press).is_some_and(|press| {
            let is_echo = position.distance(press.last.position) < TAP_REACH * scale_factor;
            (press.has_moved() || is_echo) && !press.is_silent(now)
        })
    }

    fn index_of(&self, id: u64) -> Option<usize> {
        self.down.iter().position(|touch| touch.id == id)
    }

    fn drawer(&self) -> Option<&Touch> {
        self.down.iter().find(|touch| Some(touch.id) == self.drawing)
    }

    /// Ends the drawing touch without a release. One that never moved leaves nothing.
    fn abandon(&mut self) -> Vec<Gesture> {
        let has_moved = self.drawer().is_some_and(|drawer| drawer.press.has_moved());
        ended(self.drawing.take().map(|_| if has_moved { Gesture::Lost } else { Gesture::Withdraw }))
    }

    /// Makes a touch the one that draws, with all that it has done so far.
    fn hand_over_to(&mut self, index: usize) -> Vec<Gesture> {
        let mut gestures = self.flush();
        let touch = &self.down[index];
        gestures.extend(self.drawing.replace(touch.id).map(|_| Gesture::Withdraw));
        gestures.push(Gesture::Land { tool: Tool::Finger, spot: self.after_last_lift(touch.press.first) });
        gestures.extend(touch.path.iter().map(|&spot| Gesture::Drag(self.after_last_lift(spot))));
        gestures
    }

    /// Keeps strokes in order of time, though their touches overlapped.
    fn after_last_lift(&self, spot: Spot) -> Spot {
        Spot { at: spot.at.max(self.last_lift), ..spot }
    }
}

/// Whether a touch landed too lately to be known for a resting hand.
fn is_recent(touch: &Touch, now: ShellTime) -> bool {
    now.since(touch.press.first.at) < SLIP_TIME
}

/// A finger's ending, if there is one. A finger doesn't hover, so nothing stays lit where it was.
fn ended(ending: Option<Gesture>) -> Vec<Gesture> {
    ending.map_or_else(Vec::new, |ending| vec![ending, Gesture::Leave])
}

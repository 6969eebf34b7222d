//! Picks the one touch that draws, of all that are on the screen: the one that moves.
//!
//! The first touch draws at once, so that ink follows a finger with no delay. The others are remembered,
//! and one that goes clearly farther takes its place, from where it landed. Two that land together and both
//! move draw nothing, and are a [`Grip`] on the paper.

use kurbo::Point;

use super::grip::Grip;
use super::press::{Press, SLIP_REACH, SLIP_TIME, TAP_REACH};
use super::time::ShellTime;
use super::{Gesture, Motion, PenEvent, Spot, Travel};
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
    /// Whether it stayed down when the other finger of a grip lifted. It never draws, and may grip again.
    is_left_over: bool,
}

#[derive(Debug, Default)]
pub struct Touches {
    down: Vec<Touch>,
    /// The id of the touch whose `Land` was the last one given.
    drawing: Option<u64>,
    grip: Option<Grip>,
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
        self.check_grip();
        if self.down.len() == MAX_TOUCHES || self.is_holding_paper() {
            return gestures;
        }
        self.grip = None;
        for other in self.down.iter_mut().filter(|other| other.is_left_over) {
            other.press = Press::new(Spot { at: spot.at, ..other.press.last });
        }
        let is_crowded = self.down.iter().any(|other| is_recent(other, spot.at));
        self.down.iter_mut().for_each(|other| other.is_crowded = true);
        let press = Press::new(spot);
        self.down.push(Touch {
            id,
            press,
            path: Vec::new(),
            is_crowded,
            reach_to_beat: 0.0,
            is_left_over: false,
        });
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
        let takes_over =
            !touch.is_left_over && touch.press.reach >= drawers_reach.max(touch.reach_to_beat) + TAP_REACH;
        let motion = self.follow_grip(index, scale_factor);
        if self.is_holding_paper() {
            let withdrawn = ended(self.drawing.take().map(|_| Gesture::Withdraw));
            [self.flush(), withdrawn, Vec::from_iter(motion.map(Gesture::MovePaper))].concat()
        } else if self.drawing == Some(id) {
            vec![Gesture::Drag(self.after_last_lift(spot))]
        } else if takes_over {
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
        let Touch { press, is_crowded, is_left_over, .. } = self.down[index];
        // Two fingers that stirred together and got no farther than a slip meant the paper too.
        if let Some(grip) = self.grip.as_mut().filter(|grip| grip.ids.contains(&id)) {
            let ids = grip.ids;
            let is_long = |touch: &Touch| ids.contains(&touch.id) && touch.press.reach > SLIP_REACH;
            grip.is_holding |= !self.down.iter().any(is_long);
        }
        if self.is_holding_paper() {
            gestures.extend(ended(self.drawing.take().map(|_| Gesture::Withdraw)));
        }
        if self.is_holding_paper() || is_left_over {
            return [gestures, self.cancel(id)].concat();
        }
        let is_stroke = press.travel() == Travel::Drag;
        let is_beside_a_stroke = self.drawer().is_some_and(|drawer| drawer.press.has_moved());
        if self.drawing != Some(id) && !is_stroke && !is_crowded && !is_beside_a_stroke {
            // A finger taps beside a resting hand.
            gestures.extend(self.hand_over_to(index));
        }
        self.down.remove(index);
        self.check_grip();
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
        self.check_grip();
        ended(self.drawing.take_if(|drawing| *drawing == id).map(|_| Gesture::Withdraw))
    }

    /// Takes every touch for a palm, even one that has only just lifted.
    pub fn withdraw(&mut self) -> Vec<Gesture> {
        self.down.clear();
        self.grip = None;
        let is_showing = self.drawing.take().is_some() | self.lifted.take().is_some();
        ended(is_showing.then_some(Gesture::Withdraw))
    }

    /// Forgets every touch, and keeps what was drawn.
    pub fn let_go(&mut self) -> Vec<Gesture> {
        let gestures = [self.flush(), self.abandon()].concat();
        self.down.clear();
        self.grip = None;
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

    pub fn is_holding_paper(&self) -> bool {
        self.grip.is_some_and(|grip| grip.is_holding)
    }

    /// Whether a mouse's press must be passed over: a finger is drawing, or the press only echoes a touch.
    pub fn outrank_mouse(&self, position: Point, scale_factor: f64, now: ShellTime) -> bool {
        self.drawer().map(|drawer| drawer.press).is_some_and(|press| {
            let is_echo = position.distance(press.last.position) < TAP_REACH * scale_factor;
            (press.has_moved() || is_echo) && !press.is_silent(now)
        })
    }

    /// Takes note that a touch has moved, and gives any motion of the paper that comes of it.
    fn follow_grip(&mut self, index: usize, scale_factor: f64) -> Option<Motion> {
        if self.grip.is_none() {
            let pair = self.pair_with(index)?;
            self.grip = Some(Grip::new(pair.map(|touch| touch.id), pair.map(|touch| touch.press)));
        }
        let [one, other] = self.grip?.ids.map(|id| Some(self.down[self.index_of(id)?].press));
        self.grip.as_mut()?.follow([one?, other?], scale_factor)
    }

    /// A touch and the only one that landed with it, if both have moved and no third is drawing. Three that
    /// land together are the side of a hand.
    fn pair_with(&self, index: usize) -> Option<[&Touch; 2]> {
        let touch = &self.down[index];
        let landed_with_it =
            |other: &&Touch| is_recent(other, touch.press.first.at) && is_recent(touch, other.press.first.at);
        let pair: [&Touch; 2] = Vec::from_iter(self.down.iter().filter(landed_with_it)).try_into().ok()?;
        let is_third = |drawer: &Touch| drawer.press.has_moved() && pair.iter().all(|it| it.id != drawer.id);
        (pair.iter().all(|it| it.press.has_moved()) && !self.drawer().is_some_and(is_third)).then_some(pair)
    }

    /// Ends the grip if one of its fingers has gone.
    fn check_grip(&mut self) {
        let is_down = |id: &u64| self.down.iter().any(|touch| touch.id == *id);
        if let Some(grip) = self.grip.take_if(|grip| !grip.ids.iter().all(is_down)) {
            let fingers = self.down.iter_mut().filter(|touch| grip.ids.contains(&touch.id));
            fingers.for_each(|touch| touch.is_left_over |= grip.is_holding);
        }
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

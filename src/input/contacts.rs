//! Chooses between devices: a pen goes before all others, and otherwise whichever came first.

use kurbo::Point;

use super::pressed::Pressed;
use super::proximity::Proximity;
use super::time::ShellTime;
use super::touches::Touches;
use super::{Gesture, Motion, PenEvent, Phase, Pointer};

/// Turns the events of all pointers into the [`Gesture`]s of one.
#[derive(Debug, Default)]
pub struct Contacts {
    /// The mouse button or the pen that is down. While there is one, there are no touches.
    pressed: Option<(Pointer, Pressed)>,
    /// Where the middle button has dragged the paper to. While it is down, nothing else is.
    dragged_to: Option<Point>,
    touches: Touches,
    proximity: Proximity,
}

impl Contacts {
    /// What an event amounts to, which is often nothing. `scale_factor` is physical pixels to a logical one.
    pub fn interpret(&mut self, event: PenEvent, scale_factor: f64) -> Vec<Gesture> {
        if matches!(event.phase, Phase::Press | Phase::Move) && !event.position.is_finite() {
            return Vec::new();
        }
        let mut gestures = self.tick(event.at);
        if event.pointer.is_pen() {
            self.proximity.hear(event);
            if event.phase != Phase::Leave {
                gestures.extend(self.touches.withdraw());
            }
        }
        gestures.extend(match event.pointer {
            Pointer::Finger(id) => self.touch(id, event, scale_factor),
            _ => self.mouse_or_pen(event, scale_factor),
        });
        gestures
    }

    /// Whether two fingers or the middle button have hold of the paper.
    pub fn is_holding_paper(&self) -> bool {
        self.dragged_to.is_some() || self.touches.is_holding_paper()
    }

    /// When [`Self::tick`] will next have something to give.
    pub fn deadline(&self) -> Option<ShellTime> {
        self.touches.deadline()
    }

    /// Gives a finger's lift, once no pen has come to show that it was a palm's.
    pub fn tick(&mut self, now: ShellTime) -> Vec<Gesture> {
        if self.deadline().is_some_and(|due| due <= now) { self.flush() } else { Vec::new() }
    }

    /// Gives such a lift at once, so that it is not overtaken by a key.
    pub fn flush(&mut self) -> Vec<Gesture> {
        self.touches.flush()
    }

    /// Ends any contact, since its release may never come.
    pub fn let_go(&mut self) -> Vec<Gesture> {
        self.dragged_to = None;
        let mut gestures = self.touches.let_go();
        gestures.extend(self.pressed.take().and_then(|(_, pressed)| pressed.cut_short(Gesture::Lost)));
        gestures
    }

    fn touch(&mut self, id: u64, event: PenEvent, scale_factor: f64) -> Vec<Gesture> {
        match event.phase {
            Phase::Press if self.proximity.is_pen_near(event.at) || self.is_held(event.at) => Vec::new(),
            Phase::Press => {
                let mut gestures = if self.pressed.is_some() || self.dragged_to.is_some() {
                    self.let_go()
                } else {
                    Vec::new()
                };
                gestures.extend(self.touches.press(id, event.into()));
                gestures
            }
            Phase::Move => self.touches.drag(id, event, scale_factor),
            Phase::Release => self.touches.release(id, event, scale_factor, self.proximity.has_met_a_pen()),
            Phase::Cancel => self.touches.cancel(id),
            Phase::Enter | Phase::Leave => Vec::new(),
        }
    }

    fn mouse_or_pen(&mut self, event: PenEvent, scale_factor: f64) -> Vec<Gesture> {
        if event.phase == Phase::Press {
            return self.press(event, scale_factor);
        }
        if let Some(from) = self.dragged_to.filter(|_| !event.pointer.is_pen()) {
            return Vec::from_iter(self.drag_paper(from, event));
        }
        let Some((pointer, mut pressed)) = self.pressed.take() else {
            return Vec::from_iter(self.hover(event));
        };
        let drags_right_button = (pointer, event.pointer) == (Pointer::RightButton, Pointer::Mouse);
        let gestures = match (event.phase, pointer == event.pointer) {
            (Phase::Release, true) => return pressed.release(event, scale_factor),
            (Phase::Cancel, true) => return Vec::from_iter(pressed.cut_short(Gesture::Withdraw)),
            (Phase::Move, is_own) if is_own || drags_right_button => pressed.drag(event, scale_factor),
            _ => Vec::new(),
        };
        self.pressed = Some((pointer, pressed));
        gestures
    }

    fn press(&mut self, event: PenEvent, scale_factor: f64) -> Vec<Gesture> {
        // A pointer that is pressed twice lost its release.
        let is_pressed_again = self.pressed.as_ref().is_some_and(|(pointer, _)| *pointer == event.pointer);
        let has_rival =
            self.is_held(event.at) || self.touches.outrank_mouse(event.position, scale_factor, event.at);
        if has_rival && !is_pressed_again && !event.pointer.is_pen() {
            return Vec::new();
        }
        let mut gestures = self.let_go();
        if event.pointer == Pointer::MiddleButton {
            self.dragged_to = Some(event.position);
            return gestures;
        }
        let (pressed, land) = Pressed::land(event);
        self.pressed = Some((event.pointer, pressed));
        gestures.push(land);
        gestures
    }

    fn drag_paper(&mut self, from: Point, event: PenEvent) -> Option<Gesture> {
        match (event.phase, event.pointer) {
            (Phase::Move, _) => self.dragged_to = Some(event.position),
            (Phase::Release | Phase::Cancel, Pointer::MiddleButton) => self.dragged_to = None,
            _ => {}
        }
        self.dragged_to.filter(|&to| to != from).map(|to| Gesture::MovePaper(Motion { from, to, zoom: 1.0 }))
    }

    fn hover(&self, event: PenEvent) -> Option<Gesture> {
        match event.phase {
            _ if self.touches.is_busy() => None,
            Phase::Move => Some(Gesture::Hover { tool: event.tool(), position: event.position }),
            Phase::Leave => Some(Gesture::Leave),
            _ => None,
        }
    }

    /// Whether a mouse button or a pen is down, and has been heard of lately.
    fn is_held(&self, now: ShellTime) -> bool {
        self.pressed.as_ref().is_some_and(|(_, pressed)| !pressed.latest().is_silent(now))
    }
}

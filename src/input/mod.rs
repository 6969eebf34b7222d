//! Turns what mice, pens and fingers report into one contact at a time, and decides what is a
//! click and what is a palm.

mod event;
mod keys;
mod taps;

use kurbo::Point;

pub use event::{Key, KeyPress, PenEvent, Phase, Pointer};
pub use keys::Command;
pub use taps::{Tap, Taps};

use crate::ink::{Ms, Tool};

/// How far a press may move and still be a tap, in logical pixels.
const TAP_SLOP: f64 = 8.0;

/// How long after a pen lifts a touch is still taken for the hand that holds it.
const PALM_LINGERS: Ms = 1000;

/// How long a contact must be silent before a rival may take it that its release was lost.
const SILENCE: Ms = 1000;

/// What the one contact that counts is doing. Positions are in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Land {
        tool: Tool,
        position: Point,
        pressure: Option<f64>,
    },
    Drag {
        position: Point,
        pressure: Option<f64>,
    },
    /// A tap is a press that hardly moved.
    Lift {
        is_tap: bool,
    },
    /// The contact ended with no release. Its ink is kept, but it presses and clicks nothing.
    Lost,
    /// The contact was a palm, and is to leave no trace.
    Withdraw,
    Hover(Option<Point>),
}

#[derive(Clone, Copy, Debug)]
struct Contact {
    pointer: Pointer,
    origin: Point,
    has_moved: bool,
    last_heard: Ms,
}

#[derive(Debug, Default)]
pub struct Contacts {
    contact: Option<Contact>,
    pen_lifted: Option<Ms>,
}

impl Pointer {
    fn tool(self) -> Tool {
        match self {
            Self::Mouse => Tool::Mouse,
            Self::Pen => Tool::Pen,
            Self::Finger(_) => Tool::Finger,
            Self::Eraser | Self::RightButton => Tool::Eraser,
        }
    }

    fn is_pen(self) -> bool {
        matches!(self, Self::Pen | Self::Eraser)
    }

    fn is_finger(self) -> bool {
        matches!(self, Self::Finger(_))
    }
}

impl Contacts {
    /// What an event amounts to: often nothing, and at most two gestures.
    pub fn interpret(&mut self, event: PenEvent, scale_factor: f64, now: Ms) -> Vec<Gesture> {
        let PenEvent { pointer, phase, position, pressure } = event;
        let is_ours = |contact: &&mut Contact| {
            let drags_right_button =
                (contact.pointer, pointer, phase) == (Pointer::RightButton, Pointer::Mouse, Phase::Move);
            contact.pointer == pointer || drags_right_button
        };
        let is_idle = self.contact.is_none();
        match (phase, self.contact.as_mut().filter(is_ours)) {
            (Phase::Press | Phase::Move, _) if !position.is_finite() => Vec::new(),
            (Phase::Press, _) => self.press(event, now),
            (Phase::Move | Phase::Release, Some(contact)) => {
                contact.has_moved |= position.distance(contact.origin) >= TAP_SLOP * scale_factor;
                contact.last_heard = now;
                let is_tap = !contact.has_moved;
                let drag = position.is_finite().then_some(Gesture::Drag { position, pressure });
                let lift = (phase == Phase::Release).then(|| self.end(Gesture::Lift { is_tap }, now));
                drag.into_iter().chain(lift).collect()
            }
            (Phase::Cancel, Some(_)) => vec![self.end(Gesture::Withdraw, now)],
            (Phase::Move, None) if is_idle && !pointer.is_finger() => vec![Gesture::Hover(Some(position))],
            (Phase::Leave, None) if is_idle => vec![Gesture::Hover(None)],
            _ => Vec::new(),
        }
    }

    /// Ends any contact, since its release may never come.
    pub fn let_go(&mut self, now: Ms) -> Option<Gesture> {
        self.contact.is_some().then(|| self.end(Gesture::Lost, now))
    }

    fn press(&mut self, PenEvent { pointer, position, pressure, .. }: PenEvent, now: Ms) -> Vec<Gesture> {
        if pointer.is_finger() && self.pen_lifted.is_some_and(|lifted| now < lifted + PALM_LINGERS) {
            return Vec::new();
        }
        let ending = match self.contact.map(|contact| contact.gives_way_to(pointer, now)) {
            Some(None) => return Vec::new(),
            Some(Some(ending)) => Some(self.end(ending, now)),
            None => None,
        };
        self.contact = Some(Contact { pointer, origin: position, has_moved: false, last_heard: now });
        ending.into_iter().chain([Gesture::Land { tool: pointer.tool(), position, pressure }]).collect()
    }

    fn end(&mut self, ending: Gesture, now: Ms) -> Gesture {
        if self.contact.take().is_some_and(|contact| contact.pointer.is_pen()) {
            self.pen_lifted = Some(now);
        }
        ending
    }
}

impl Contact {
    /// How this contact ends when another pointer is pressed, or `None` if it holds its ground.
    fn gives_way_to(self, rival: Pointer, now: Ms) -> Option<Gesture> {
        let is_resting_hand = self.pointer.is_finger() && (rival.is_pen() || !self.has_moved);
        let is_palm_beside_pen = self.pointer.is_pen() && rival.is_finger();
        if self.pointer == rival {
            Some(Gesture::Lost)
        } else if is_resting_hand {
            Some(Gesture::Withdraw)
        } else {
            (rival.is_pen() || (!is_palm_beside_pen && now >= self.last_heard + SILENCE))
                .then_some(Gesture::Lost)
        }
    }
}

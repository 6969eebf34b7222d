//! All that there is to show at one moment.

use std::cell;

use kurbo::Point;

use crate::game::Cell;
use crate::ink::{Ms, Sample};
use crate::session::Session;

/// The time between two frames of an animation.
pub const ANIMATION_STEP: Ms = 16;

/// A card that lies over the page until it is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    Menu,
    Help,
}

/// The state of the buttons and cards, none of which is part of the game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Controls {
    pub card: Option<Card>,
    /// The middle of the button under the pointer, in logical pixels.
    pub hovered: Option<Point>,
    pub is_pressed: bool,
    /// The cell that Enter would click.
    pub focus: Option<Cell>,
    pub shows_insight: bool,
    /// The app's own word, such as where a picture was saved. It stands in for the message.
    pub notice: Option<String>,
    pub can_go_back: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Playing,
    Watching { is_paused: bool },
}

pub struct Scene<'a> {
    pub session: &'a Session,
    pub controls: &'a Controls,
    pub activity: Activity,
    /// Strokes that the app is drawing, as far as they have got.
    pub sketches: Vec<&'a [Sample]>,
    pub clock: Clock,
}

/// Tells the time, and notes from what it is asked when the picture will next change by itself.
#[derive(Debug)]
pub struct Clock {
    pub now: Ms,
    next_change: cell::Cell<Option<Ms>>,
}

impl Clock {
    pub fn at(now: Ms) -> Self {
        Self { now, next_change: cell::Cell::new(None) }
    }

    pub fn has_reached(&self, moment: Ms) -> bool {
        if self.now < moment {
            self.next_change.set(Some(self.next_change.get().map_or(moment, |next| next.min(moment))));
        }
        self.now >= moment
    }

    /// How far an animation has got, from 0 to 1.
    pub fn progress(&self, start: Ms, takes: Ms) -> f64 {
        if self.has_reached(start) {
            self.has_reached((self.now + ANIMATION_STEP).min(start + takes));
        }
        (self.now.saturating_sub(start) as f64 / takes as f64).min(1.0)
    }

    /// `None` if the picture is at rest.
    pub fn next_change(&self) -> Option<Ms> {
        self.next_change.get()
    }
}

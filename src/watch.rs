//! Draws a game again at its own pace, by showing an ever longer prefix of its events.

use std::collections::VecDeque;

use crate::ink::{Ms, Sample, Tool, until};
use crate::session::{Event, Session};

/// Pauses are cut short at this length.
const LONGEST_PAUSE: Ms = 900;

#[derive(Debug)]
pub struct Watch {
    shown: Session,
    to_come: VecDeque<Event>,
    /// The moment that is being shown, by the game's own clock.
    time: Ms,
    /// When something last happened, by that clock.
    last_stir: Ms,
    /// When `time` was last advanced, by the app's clock. `None` while paused.
    advanced: Option<Ms>,
}

impl Watch {
    /// Begins at the given entry of a session.
    pub fn new(session: &Session, from: usize, now: Ms) -> Self {
        let mut watch = Self {
            shown: Session::default(),
            to_come: session.events().cloned().collect(),
            time: 0,
            last_stir: 0,
            advanced: Some(now),
        };
        (0..from).for_each(|_| watch.show_next());
        watch.time = watch.to_come.front().map_or(0, |event| event.span().0);
        watch.last_stir = watch.time;
        watch
    }

    pub fn session(&self) -> &Session {
        &self.shown
    }

    pub fn time(&self) -> Ms {
        self.time
    }

    pub fn is_paused(&self) -> bool {
        self.advanced.is_none()
    }

    pub fn toggle_pause(&mut self, now: Ms) {
        self.advanced = self.is_paused().then_some(now);
    }

    /// Whether all has been shown, and has had a moment to be seen.
    pub fn is_over(&self) -> bool {
        self.to_come.is_empty() && self.time >= self.last_stir + LONGEST_PAUSE
    }

    /// The strokes that are on the paper but not yet in the session, as far as they have got.
    pub fn sketches(&self) -> Vec<&[Sample]> {
        let mut sketches: Vec<&[Sample]> =
            self.shown.loose().drawn.iter().map(|stroke| stroke.samples()).collect();
        if let Some(Event::Stroke(stroke)) = self.to_come.front()
            && stroke.tool != Tool::Eraser
        {
            sketches.push(until(stroke.samples(), self.time));
        }
        sketches
    }

    pub fn advance(&mut self, now: Ms) {
        let Some(advanced) = &mut self.advanced else { return };
        let before = self.time;
        self.time += now - std::mem::replace(advanced, now);
        if self.next_stir(before).is_some_and(|next| next <= self.time) {
            self.last_stir = self.time;
        } else if let Some(next) =
            self.next_stir(self.time).filter(|_| self.time >= self.last_stir + LONGEST_PAUSE)
        {
            (self.time, self.last_stir) = (next, next);
        }
        while self.to_come.front().is_some_and(|event| event.span().1 <= self.time) {
            self.show_next();
        }
    }

    /// The time of the next event, or of the next sample after `time`.
    fn next_stir(&self, time: Ms) -> Option<Ms> {
        Some(match self.to_come.front()? {
            Event::Stroke(stroke) => {
                let samples = stroke.samples();
                samples.get(until(samples, time).len()).map_or(stroke.end(), |next| next.at)
            }
            event => event.span().0,
        })
    }

    fn show_next(&mut self) {
        if let Some(event) = self.to_come.pop_front() {
            let appended = self.shown.append(event);
            debug_assert_eq!(appended, Ok(()), "these events were appended once before");
        }
    }
}

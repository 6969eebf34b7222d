//! A game in progress, with its clock and its saving.

use crate::autosave::{Destination, Plan, Saver, Waker};
use crate::ink::{Ms, Tool};
use crate::session::{By, Entry, Event, REFUSED_INK_LASTS, Session};
use crate::table::Table;

pub struct Sitting {
    pub table: Table,
    pub saver: Saver,
    /// Whether it is an opened file that nobody has played on. Such a game isn't saved, and so
    /// doesn't displace the one that the app comes back to.
    pub is_only_opened: bool,
    /// One moment, by the window's clock and by the session's.
    clocks: (Ms, Ms),
    followed: usize,
}

impl Sitting {
    pub fn new(session: Session, plan: Plan, destination: Destination, seed: u64, waker: &Waker) -> Self {
        let (saver, followed) =
            (Saver::start(&session, plan, destination, waker.clone()), session.entries().len());
        Self { table: Table::new(session, seed), saver, is_only_opened: false, clocks: (0, 0), followed }
    }

    /// Sets the session's clock going, so far past its last event that all has come to rest.
    pub fn start_clock(&mut self, window_time: Ms) {
        let session = self.table.session();
        let rested = if session.entries().is_empty() { 0 } else { session.latest() + REFUSED_INK_LASTS };
        self.clocks = (window_time, rested);
        self.table.drop_reply();
    }

    pub fn session_time(&self, window_time: Ms) -> Ms {
        self.clocks.1 + window_time.saturating_sub(self.clocks.0)
    }

    pub fn window_time(&self, session_time: Ms) -> Ms {
        self.clocks.0 + session_time.saturating_sub(self.clocks.1)
    }

    /// Saves what has happened since the last call, and says whether anything has.
    pub fn follow(&mut self) -> bool {
        let session = self.table.session();
        let news = &session.entries()[self.followed..];
        self.followed = session.entries().len();
        self.is_only_opened &= !news.iter().any(is_play);
        if !self.is_only_opened {
            self.saver.follow(session);
        }
        !news.is_empty()
    }
}

fn is_play(entry: &Entry) -> bool {
    match &entry.event {
        Event::Stroke(stroke) => stroke.tool != Tool::App,
        Event::Ruling(ruling) => ruling.by != By::Computer,
        Event::Players { .. } => false,
        _ => true,
    }
}

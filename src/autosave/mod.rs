//! Saves each event as it happens: to one file for `--record`, and otherwise to a file for each game.

mod folder;
mod writer;

use std::io;

pub use folder::{Folder, create, first_free, reopen};
pub use writer::Destination;

use crate::app::Waker;
use crate::recording;
use crate::session::{Entry, Event, PageId, Ruling, Session};
use writer::{FileKey, Writer};

/// How a session is divided among files, and how much of it is on disk already.
#[derive(Clone, Copy, Debug)]
pub enum Plan {
    /// All in one empty file.
    Record,
    /// What there is so far is in file 0.
    Resume,
    /// Nothing is on disk. What there is so far is copied to file 0 once something more happens.
    Copy,
}

#[derive(Debug)]
pub struct Saver {
    writer: Writer,
    /// The pages up to this one share file 0.
    last_shared: PageId,
    /// How many of the session's entries are dealt with.
    seen: usize,
    /// Whether file 0 still lacks its header and those entries.
    is_blank: bool,
    current: FileKey,
}

impl Saver {
    pub fn start(session: &Session, plan: Plan, destination: Destination, waker: Waker) -> Self {
        let mut saver = Self {
            writer: Writer::start(destination, waker),
            last_shared: if let Plan::Record = plan { PageId::MAX } else { session.last_page() },
            seen: session.entries().len(),
            is_blank: !matches!(plan, Plan::Resume),
            current: 0,
        };
        if let Plan::Record = plan {
            saver.begin_first_file(session);
        }
        saver
    }

    /// Saves whatever has happened since the last call. It never waits for the disk.
    pub fn follow(&mut self, session: &Session) {
        for entry in &session.entries()[self.seen..] {
            self.begin_first_file(session);
            self.save(entry);
        }
        self.seen = session.entries().len();
    }

    /// Waits for the disk, so that whatever is saved next becomes the game that the app comes back to.
    pub fn step_aside(&self) {
        self.writer.flush();
    }

    /// Makes this the game that the app comes back to.
    pub fn claim_latest(&self) {
        if !self.is_blank {
            self.writer.append(self.current, String::new());
        }
    }

    /// Why saving last failed, if it has since the last call. It is tried again with each event.
    pub fn failure(&self) -> Option<io::Error> {
        self.writer.failure()
    }

    fn begin_first_file(&mut self, session: &Session) {
        if std::mem::take(&mut self.is_blank) {
            self.writer.append(0, recording::write(session.events().take(self.seen)));
        }
    }

    fn save(&mut self, Entry { event, page, opening }: &Entry) {
        let key = if *page <= self.last_shared { 0 } else { *page };
        if key == self.current {
            return self.writer.append(key, recording::lines([event]));
        }
        // The event that turns a page belongs to neither game. The game left behind stays as it
        // stood, less loose ink such as the next board's lines, so undo can come back to its file.
        self.writer.append(self.current, recording::lines([&Event::Ruling(Ruling::sweep(event.span().1))]));
        self.writer.append(key, opening.as_deref().map(recording::write).unwrap_or_default());
        self.current = key;
    }
}

//! Saves each event as it happens: to one file for `--record`, and otherwise to a file for each game.

mod disk;
mod folder;
mod writer;

use std::io;

pub use disk::Destination;
pub use folder::{Folder, create, is_out_of_reach, reopen};
pub use writer::Waker;

use crate::ink::Tool;
use crate::recording;
use crate::session::{By, Entry, Event, PageId, Ruling, Session, Setup, Verdict};
use disk::{Disk, FileKey};
use writer::Writer;

/// How a session is divided among files, and how much of it is on disk already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        let held = if plan == Plan::Resume { recording::write(session.events()) } else { String::new() };
        let mut saver = Self {
            writer: Writer::start(Disk::new(destination, held), waker),
            last_shared: if plan == Plan::Record { PageId::MAX } else { session.last_page() },
            seen: session.entries().len(),
            is_blank: plan != Plan::Resume,
            current: 0,
        };
        if plan == Plan::Record {
            saver.begin_first_file(session);
        }
        saver
    }

    /// Saves whatever has happened since the last call. It never waits for the disk.
    pub fn follow(&mut self, session: &Session) {
        for (index, entry) in session.entries().iter().enumerate().skip(self.seen) {
            self.begin_first_file(session);
            self.save(entry, &session.entries()[..index]);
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

    fn save(&mut self, Entry { event, page, setup }: &Entry, earlier: &[Entry]) {
        let key = if *page <= self.last_shared { 0 } else { *page };
        if key == self.current {
            return self.writer.append(key, recording::lines([event]));
        }
        // The event that turns a page belongs to neither game. The game left behind stays as it
        // stood, less loose ink such as the next board's lines, so undo can come back to its file.
        self.writer.append(self.current, recording::lines([&Event::Ruling(Ruling::sweep(event.span().1))]));
        let opening = setup.as_deref().map(|setup| recording::write(&opening(setup, event, earlier)));
        self.writer.append(key, opening.unwrap_or_default());
        self.current = key;
    }
}

/// The events that bring an empty session to the page that `cause` began: its players, its tally,
/// and its board if it began with one.
fn opening(
    &Setup { opponent, computer_starts, tally }: &Setup,
    cause: &Event,
    earlier: &[Entry],
) -> Vec<Event> {
    let board = if let Event::Ruling(ruling) = cause { Some(ruling) } else { None };
    let stroke_numbered = |id: &_| {
        earlier.iter().rev().find_map(|entry| match &entry.event {
            Event::Stroke(stroke) if stroke.id == *id => Some(stroke),
            _ => None,
        })
    };
    let lines: Vec<_> = board.iter().flat_map(|board| &board.strokes).filter_map(stroke_numbered).collect();
    let at = lines.first().map_or(cause.span().0, |first| first.start());
    let mut events =
        vec![Event::Players { at, opponent, computer_starts }, Event::Tally { at, count: tally }];
    for (count, line) in (1..).zip(&lines) {
        events.push(Event::Stroke((*line).clone()));
        // Each line but the last was ruled to wait. With no ruling, it would be refereed again.
        if line.tool != Tool::App && count < lines.len() {
            let verdict = Verdict::Line { hint: None };
            events.push(Event::Ruling(Ruling {
                at: line.end(),
                by: By::Ink,
                strokes: vec![line.id],
                verdict,
            }));
        }
    }
    events.extend(board.cloned().map(Event::Ruling));
    events
}

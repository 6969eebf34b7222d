//! One append-only list of events, and the page, game and tally that follow from it.

mod event;
mod loose;
mod page;
mod rulings;
mod tally;
mod undo;

pub use event::{By, Event, Refusal, Ruling, Verdict};
pub use loose::{Input, Loose, MOST_LOOSE, REFUSED_INK_LASTS, Refused, recent};
pub use page::{Mistake, Move, Page, PageId};
pub use rulings::Unfit;
pub use tally::Tally;

use crate::ink::{Ms, Sample, Stroke, StrokeId, Tool};

/// An event, with the page that lay on top once it had happened.
#[derive(Clone, Debug)]
pub struct Entry {
    pub event: Event,
    pub page: PageId,
    /// Where the event began a page: the events that would begin that page on its own.
    pub opening: Option<Box<[Event]>>,
}

#[derive(Debug, Default)]
pub struct Session {
    entries: Vec<Entry>,
    page: Page,
    /// The pages underneath, which undo comes back to.
    earlier: Vec<Page>,
    /// What redo brings back, last first.
    undone: Vec<undo::Step>,
    loose: Loose,
    last_page: PageId,
    next_stroke: StrokeId,
    latest: Ms,
}

impl Session {
    /// An empty session whose own strokes are numbered from `first`, clear of those in a file.
    pub fn numbering_from(first: StrokeId) -> Self {
        Self { next_stroke: first, ..Self::default() }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.entries.iter().map(|entry| &entry.event)
    }

    pub fn page(&self) -> &Page {
        &self.page
    }

    pub fn loose(&self) -> &Loose {
        &self.loose
    }

    /// The highest page number so far.
    pub fn last_page(&self) -> PageId {
        self.last_page
    }

    /// The latest time that any event names.
    pub fn latest(&self) -> Ms {
        self.latest
    }

    /// Appends a stroke under the next free number. No samples make no stroke.
    pub fn add_stroke(&mut self, tool: Tool, samples: Vec<Sample>) -> Option<StrokeId> {
        let id = self.next_stroke;
        self.append(Event::Stroke(Stroke::new(id, tool, samples)?)).ok().map(|()| id)
    }

    /// Appends an event. Only a ruling can be unfit, and then it is not appended.
    pub fn append(&mut self, event: Event) -> Result<(), Unfit> {
        let pages_before = self.last_page;
        match event {
            Event::Stroke(ref stroke) => {
                self.next_stroke = self.next_stroke.max(stroke.id + 1);
                self.loose.add(stroke.clone());
            }
            Event::Click { at, position } => self.loose.unread.push_back(Input::Click { at, position }),
            Event::Ruling(ref ruling) => self.apply(ruling)?,
            Event::Undo { .. } => self.undo(),
            Event::Redo { .. } => self.redo(),
            Event::NewGame { .. } => {
                self.loose = Loose::default();
                if self.page.board.is_some() {
                    self.turn_page();
                }
            }
            Event::Players { opponent, computer_starts, .. } => {
                (self.page.opponent, self.page.computer_starts) = (opponent, computer_starts);
            }
            Event::Tally { count, .. } => {
                (self.page.earlier_games, self.page.result_is_spent) = (count, self.page.game().is_over());
            }
        }
        self.latest = self.latest.max(event.span().1);
        let opening = (self.last_page > pages_before).then(|| self.opening(&event));
        self.entries.push(Entry { event, page: self.page.id, opening });
        Ok(())
    }

    /// The events that bring an empty session to the page that `cause` has just begun.
    fn opening(&self, cause: &Event) -> Box<[Event]> {
        let Page { opponent, computer_starts, earlier_games, .. } = self.page;
        let ink = self.page.board.as_ref().map_or(&[][..], |board| &board.ink);
        let at = ink.first().map_or(cause.span().0, |first| first.start());
        let mut events =
            vec![Event::Players { at, opponent, computer_starts }, Event::Tally { at, count: earlier_games }];
        for (index, stroke) in ink.iter().enumerate() {
            events.push(Event::Stroke(stroke.clone()));
            if stroke.tool != Tool::App && index + 1 < ink.len() {
                let verdict = Verdict::Line { hint: None };
                events.push(Event::Ruling(Ruling {
                    at: stroke.end(),
                    by: By::Ink,
                    strokes: vec![stroke.id],
                    verdict,
                }));
            }
        }
        events.extend(self.page.board.is_some().then(|| cause.clone()));
        events.extend(self.loose.unread.iter().map(|input| match *input {
            Input::Stroke(ref stroke) => Event::Stroke(stroke.clone()),
            Input::Click { at, position } => Event::Click { at, position },
        }));
        events.into()
    }

    fn turn_page(&mut self) {
        self.last_page += 1;
        let next = self.page.next(self.last_page);
        self.earlier.push(std::mem::replace(&mut self.page, next));
        self.undone.clear();
    }
}

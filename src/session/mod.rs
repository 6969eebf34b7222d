//! One append-only list of events, and the page, game and tally that follow from it.

mod event;
mod fields;
mod loose;
mod page;
mod rulings;
mod tally;
mod undo;

use kurbo::Point;

pub use event::{By, Event, Refusal, Ruling, Verdict};
pub use loose::{Input, Loose, MOST_LOOSE, REFUSED_INK_LASTS, Refused, recent};
pub use page::{Mistake, Move, Page, PageId, Setup};
pub use rulings::Unfit;
pub use tally::Tally;

use crate::ink::{Ms, Sample, Stroke, StrokeId, Tool};

/// An event, with the page that lay on top once it had happened.
#[derive(Clone, Debug)]
pub struct Entry {
    pub event: Event,
    pub page: PageId,
    /// Present where the event began that page.
    pub setup: Option<Box<Setup>>,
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

    pub fn add_click(&mut self, position: Point, at: Ms) {
        let appended = self.append(Event::Click { at, position });
        debug_assert_eq!(appended, Ok(()));
    }

    /// Appends an event. Only a ruling can be unfit. It is then left out, and the ink it names is lost.
    pub fn append(&mut self, event: Event) -> Result<(), Unfit> {
        let pages_before = self.last_page;
        match event {
            Event::Stroke(ref stroke) => {
                self.next_stroke = self.next_stroke.max(stroke.id + 1);
                self.page.pen_has_drawn |= stroke.tool == Tool::Pen;
                self.loose.add(stroke.clone());
            }
            Event::Click { at, position } => self.loose.unread.push_back(Input::Click { at, position }),
            Event::Ruling(ref ruling) => self.apply(ruling)?,
            Event::Undo { .. } => self.undo(),
            Event::Redo { .. } => self.redo(),
            Event::NewGame { .. } if self.page.board.is_some() => self.turn_page(),
            Event::NewGame { .. } => {
                (self.page, self.loose) = (self.page.next(self.page.id), Loose::default());
            }
            Event::Players { opponent, computer_starts, .. } => {
                (self.page.opponent, self.page.computer_starts) = (opponent, computer_starts);
            }
            Event::Tally { count, .. } => {
                (self.page.earlier_games, self.page.result_is_spent) = (count, self.page.game().is_over());
            }
        }
        self.latest = self.latest.max(event.span().1);
        let setup = (self.last_page > pages_before).then(|| Box::new(self.page.setup()));
        self.entries.push(Entry { event, page: self.page.id, setup });
        Ok(())
    }

    fn turn_page(&mut self) {
        self.last_page += 1;
        let next = self.page.next(self.last_page);
        self.earlier.push(std::mem::replace(&mut self.page, next));
        self.loose = Loose::default();
        self.undone.clear();
    }
}

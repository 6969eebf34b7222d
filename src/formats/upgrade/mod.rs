//! Brings the records of earlier versions up to date.
//!
//! Versions 1 and 2 had no seats. Whoever opened a game was its Player 1, two people's wins were kept by
//! mark, and all of the computer's levels shared one score.

mod pages;
mod undo;

use super::file::{Entry, PageAction, Record, VERSION};
use super::problem::Problem;
use crate::game::{Mark, Opponent};
use crate::sheet::{Event, Pile, Ruling, Score, Sheet, Verdict};
use pages::Pages;

/// The level under which an old score is read, and stays if its file names no other.
pub(super) const SHARED_LEVEL: Opponent = Opponent::Classic;

pub(super) struct Upgrade {
    has_seats: bool,
    /// The level that gets the computer's score: the latest that was chosen, or else the first to be.
    level: Opponent,
    /// For version 1.
    pages: Option<Pages>,
}

impl Upgrade {
    pub fn from_version(version: u64, entries: &[Entry]) -> Self {
        let level = entries.iter().find_map(|entry| level_chosen_by(&entry.record)).unwrap_or(SHARED_LEVEL);
        Self { has_seats: version == VERSION, level, pages: (version == 1).then(Pages::default) }
    }

    /// Whether any ink that is unread before this record was meant to be. Version 1 held all ink while
    /// the computer moved, and could sweep it away in place of a ruling.
    pub fn leaves_ink_unread(&self, next: Option<&Record>, sheet: &Sheet) -> bool {
        let is_sweep = matches!(next, Some(Record::OnPage(_, PageAction::Sweep)));
        self.pages.is_some() && (is_sweep || sheet.is_computers_turn())
    }

    /// Does to the sheets what a record did when it was written.
    pub fn admit(&mut self, mut record: Record, pile: &mut Pile) -> Result<(), Problem> {
        if !self.has_seats {
            self.seat_players(&mut record, pile.top_mut())?;
        }
        match (&mut self.pages, record) {
            (Some(pages), record) => pages.apply(record, pile)?,
            (None, Record::Event(event)) => pile.top_mut().append(event).map_err(Problem::new)?,
            (None, Record::TurnTo(number)) => pile.turn_to(number),
            (None, Record::OnPage(..)) => {}
        }
        Ok(())
    }

    /// Whoever opened a sheet's first game stays Player 1 on that sheet, and has the wins of their mark.
    fn seat_players(&mut self, record: &mut Record, sheet: &mut Sheet) -> Result<(), Problem> {
        self.level = level_chosen_by(record).unwrap_or(self.level);
        let score = match record {
            Record::Event(Event::Begin(opening)) => &mut opening.score,
            Record::Event(Event::Score { score, .. }) => &mut **score,
            &mut Record::Event(Event::Ruling(Ruling { at, verdict: Verdict::Move { mark, .. }, .. }))
                if sheet.rounds().iter().all(|round| round.moves.is_empty()) =>
            {
                let score = Box::new(with_first_mark(sheet.score(), mark));
                let is_news = *score != sheet.score() && !sheet.players().opponent.is_computer();
                return if is_news {
                    sheet.append(Event::Score { at, score }).map_err(Problem::new)
                } else {
                    Ok(())
                };
            }
            _ => return Ok(()),
        };
        score[self.level] = std::mem::take(&mut score[SHARED_LEVEL]);
        *score = with_first_mark(*score, sheet.lineup().first_mark);
        Ok(())
    }
}

fn level_chosen_by(record: &Record) -> Option<Opponent> {
    let players = match record {
        Record::Event(Event::Begin(opening)) => opening.players,
        Record::Event(Event::Players { players, .. }) => *players,
        _ => return None,
    };
    Some(players.opponent).filter(|opponent| opponent.is_computer())
}

/// The same score for each of two people's marks, with this one as Player 1's.
fn with_first_mark(mut score: Score, mark: Mark) -> Score {
    let tally = &mut score[Opponent::Human];
    if tally.first_mark == Some(mark.other()) {
        tally.first_mark = Some(mark);
        tally.wins.reverse();
    }
    score
}

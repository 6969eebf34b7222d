//! Writes version 1's records into sheets, so that they go on meaning what they did.
//!
//! Version 1 had a page for each game, and each page becomes a sheet. It wiped ink that a sheet would
//! keep, so each wiping becomes a ruling by the app that names the ink.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use crate::board::Board;
use crate::formats::file::{PageAction, Record};
use crate::formats::limits;
use crate::formats::problem::Problem;
use crate::ink::{Hand, Ink, SheetTime, Stroke, StrokeId};
use crate::sheet::{
    By, Event, FIRST_SHEET, InkState, Input, MOST_NAMED, Move, Pile, Ruling, Sheet, SheetNumber, Verdict,
};

/// Version 1 kept this many waiting lines, and dropped the oldest.
const MOST_LINES: usize = 11;

/// Something that an undo took off the paper.
#[derive(Debug)]
pub(super) enum Undone {
    Line(StrokeId),
    Move(Rc<Move>),
    /// Doodles came and went with their board.
    Board {
        layout: Rc<Board>,
        lines: Vec<StrokeId>,
        doodles: Vec<StrokeId>,
    },
    Page(SheetNumber),
}

/// What version 1 remembered beyond the page on top.
#[derive(Debug, Default)]
pub(super) struct Pages {
    /// The pages underneath, which its undo came back to.
    pub(super) earlier: Vec<SheetNumber>,
    /// What its redo brought back, last first.
    pub(super) undone: Vec<Undone>,
    /// The pages that began with their board, so that undo took both at once.
    pub(super) begun_with_board: HashSet<SheetNumber>,
    /// The pages whose tally was set after their game ended, and so has the last word on it.
    pub(super) tallied: HashSet<SheetNumber>,
    strokes: HashMap<StrokeId, Rc<Stroke>>,
    /// The time of the record in hand.
    at: SheetTime,
    work: usize,
}

pub(super) type Migrated = Result<(), Problem>;

impl Pages {
    /// Does to the sheets what one more record did to the pages.
    pub fn apply(&mut self, record: Record, pile: &mut Pile) -> Migrated {
        self.at = record.span().map_or(self.at, |span| span.1);
        match record {
            Record::OnPage(_, PageAction::Undo) => self.undo(pile),
            Record::OnPage(_, PageAction::Redo) => self.redo(pile),
            Record::OnPage(_, PageAction::NewGame) => self.turn_page(pile),
            Record::OnPage(_, PageAction::Sweep) => self.sweep(pile),
            Record::Event(Event::Ruling(ruling)) => self.rule(ruling, pile),
            Record::Event(event) => {
                if let Event::Stroke(stroke) = &event {
                    self.strokes.insert(stroke.id, stroke.clone());
                } else if matches!(event, Event::Score { .. }) && pile.top().game().is_over() {
                    self.tallied.insert(pile.top_number());
                }
                self.append(event, pile)
            }
            Record::TurnTo(_) => Ok(()),
        }
    }

    fn rule(&mut self, mut ruling: Ruling, pile: &mut Pile) -> Migrated {
        let sheet = pile.top();
        let mut wiped_after = Vec::new();
        match &mut ruling.verdict {
            Verdict::Line { .. } => {
                self.undone.clear();
                let too_many = (sheet.unsettled(Hand::HOST).lines().count() + ruling.strokes.len())
                    .saturating_sub(MOST_LINES);
                wiped_after.extend(sheet.unsettled(Hand::HOST).lines().take(too_many).map(|line| line.id));
            }
            Verdict::Board { .. } => {
                if sheet.round().is_some() {
                    self.turn_page(pile)?;
                    self.begun_with_board.insert(pile.top_number());
                    self.bring(&ruling.strokes, pile)?;
                }
                self.undone.clear();
                self.wipe_lines(&ruling.strokes, pile)?;
            }
            Verdict::MoreBoard { board, .. } => *board = sheet.in_play().unwrap_or(0),
            Verdict::Move { board, .. } => {
                *board = sheet.in_play().unwrap_or(0);
                self.undone.clear();
                self.tallied.remove(&pile.top_number());
            }
            Verdict::TakeBack => {
                self.note_moves_undone(sheet);
                self.wipe_lines(&[], pile)?;
            }
            Verdict::Cleared { .. } => ruling.strokes.retain(|&id| is_loose(sheet, id)),
            // All refused ink faded.
            Verdict::Refused { kind, .. } if kind.ink_stays() => wiped_after.clone_from(&ruling.strokes),
            _ => {}
        }
        self.append(Event::Ruling(ruling), pile)?;
        self.wipe(&wiped_after, pile)
    }

    /// Begins a fresh page. One with no board was emptied instead, so undo never came back to it.
    fn turn_page(&mut self, pile: &mut Pile) -> Migrated {
        self.sweep(pile)?;
        if pile.top().round().is_some() {
            self.earlier.push(pile.top_number());
            self.undone.clear();
        }
        let next = Sheet::new(pile.top().next_opening());
        pile.turn_to(FIRST_SHEET + pile.sheets().len() as SheetNumber);
        *pile.top_mut() = next;
        Ok(())
    }

    pub(super) fn sweep(&mut self, pile: &mut Pile) -> Migrated {
        self.wipe_unsettled_ink(pile)?;
        self.wipe_lines(&[], pile)
    }

    /// Wipes all that is unread, refused or part of a mark.
    pub(super) fn wipe_unsettled_ink(&mut self, pile: &mut Pile) -> Migrated {
        while let Some(input) = pile.top().unsettled(Hand::HOST).next_input() {
            let cleared = Verdict::Cleared { advice: None };
            match input {
                Input::Stroke(stroke) => self.decree(By::App, vec![stroke.id], cleared, pile)?,
                Input::Click { .. } => self.decree(By::Click, Vec::new(), cleared, pile)?,
            }
        }
        self.wipe(&pile.top().unsettled(Hand::HOST).fleeting(self.at).ids(), pile)
    }

    fn wipe_lines(&mut self, except: &[StrokeId], pile: &mut Pile) -> Migrated {
        let lines = pile.top().unsettled(Hand::HOST).lines().map(|line| line.id);
        self.wipe(&lines.filter(|id| !except.contains(id)).collect::<Vec<_>>(), pile)
    }

    pub(super) fn wipe(&mut self, ids: &[StrokeId], pile: &mut Pile) -> Migrated {
        self.decree_on_all(ids, &Verdict::Cleared { advice: None }, pile)
    }

    /// Gives the same verdict on any number of strokes.
    pub(super) fn decree_on_all(&mut self, ids: &[StrokeId], verdict: &Verdict, pile: &mut Pile) -> Migrated {
        ids.chunks(MOST_NAMED).try_for_each(|ids| self.decree(By::App, ids.to_vec(), verdict.clone(), pile))
    }

    pub(super) fn decree(
        &mut self,
        by: By,
        strokes: Vec<StrokeId>,
        verdict: Verdict,
        pile: &mut Pile,
    ) -> Migrated {
        self.count_work(strokes.len())?;
        self.bring(&strokes, pile)?;
        self.append(Event::Ruling(Ruling { by, ..Ruling::by_app(self.at, strokes, verdict) }), pile)
    }

    /// Copies onto the top sheet those of some strokes that were drawn on another.
    fn bring(&mut self, ids: &[StrokeId], pile: &mut Pile) -> Migrated {
        for id in ids {
            if let Some(stroke) = self.strokes.get(id).filter(|_| pile.top().stroke(*id).is_none()).cloned() {
                // The stroke before gets a ruling, or the referee would be asked for one when the copy is opened.
                let before = pile.top().unsettled(Hand::HOST).unread().next().map(|before| vec![before.id]);
                if let Some(strokes) = before {
                    let verdict = Verdict::Line { hint: None };
                    self.append(Event::Ruling(Ruling::by_app(self.at, strokes, verdict)), pile)?;
                }
                self.append(Event::Stroke(stroke), pile)?;
            }
        }
        Ok(())
    }

    pub(super) fn append(&mut self, event: Event, pile: &mut Pile) -> Migrated {
        self.count_work(1)?;
        pile.top_mut().append(event).map_err(Problem::new)
    }

    pub(super) fn count_work(&mut self, more: usize) -> Migrated {
        self.work += more;
        limits::MIGRATED.check(self.work)
    }

    pub(super) fn now(&self) -> SheetTime {
        self.at
    }
}

/// Whether a stroke is on the sheet and no part of its game. Version 1 could clear no other.
fn is_loose(sheet: &Sheet, id: StrokeId) -> bool {
    sheet.stroke(id).is_some_and(|(_, state)| {
        !matches!(state, InkState::Board(_) | InkState::Mark(_) | InkState::Strike(_))
    })
}

//! Version 1's undo and redo, which named nothing.
//!
//! Its undo took the first there was of: part of a mark, a waiting line, the latest mark, the board, the
//! page. It passed over doodles and refused ink.

use super::pages::{Migrated, Pages, Undone};
use crate::game::Rules;
use crate::ink::{Hand, Ink, StrokeId};
use crate::sheet::{By, Event, InkState, Move, Pile, Ruling, Sheet, Verdict};

impl Pages {
    pub(super) fn undo(&mut self, pile: &mut Pile) -> Migrated {
        let had_part = !pile.top().unsettled(Hand::HOST).part().is_empty();
        self.wipe_unsettled_ink(pile)?;
        let sheet = pile.top();
        let last_line = sheet.unsettled(Hand::HOST).lines().next_back().map(|line| line.id);
        if had_part {
            Ok(())
        } else if let Some(line) = last_line {
            self.undone.push(Undone::Line(line));
            self.wipe(&[line], pile)
        } else if !sheet.latest_moves().is_empty() {
            self.note_moves_undone(sheet);
            let ink = sheet.latest_moves().iter().flat_map(|played| played.ink.ids()).collect();
            self.decree(By::App, ink, Verdict::TakeBack, pile)
        } else if sheet.round().is_some() && !self.begun_with_board.contains(&pile.top_number()) {
            self.undo_board(pile)
        } else if let Some(earlier) = self.earlier.pop() {
            self.undone.push(Undone::Page(pile.top_number()));
            pile.turn_to(earlier);
            Ok(())
        } else {
            Ok(())
        }
    }

    /// A mark came back together with the computer's reply to it.
    pub(super) fn redo(&mut self, pile: &mut Pile) -> Migrated {
        let page = pile.top_number();
        self.restore(pile)?;
        let is_reply_next =
            pile.top().is_computers_turn() && matches!(self.undone.last(), Some(Undone::Move(_)));
        if pile.top_number() == page && is_reply_next { self.restore(pile) } else { Ok(()) }
    }

    pub(super) fn note_moves_undone(&mut self, sheet: &Sheet) {
        self.undone.extend(sheet.latest_moves().iter().rev().cloned().map(Undone::Move));
    }

    /// The computer's opening went with the board.
    fn undo_board(&mut self, pile: &mut Pile) -> Migrated {
        let sheet = pile.top();
        let Some(round) = sheet.round() else { return Ok(()) };
        self.count_work(sheet.strokes().len())?;
        let ids = |is_wanted: fn(InkState) -> bool| -> Vec<StrokeId> {
            sheet.ink().filter(|(_, state)| is_wanted(*state)).map(|(stroke, _)| stroke.id).collect()
        };
        let (lines, doodles) = (ids(|state| matches!(state, InkState::Board(_))), ids(InkState::is_note));
        self.undone.extend(round.moves.last().cloned().map(Undone::Move));
        self.undone.push(Undone::Board {
            layout: round.board.clone(),
            lines: lines.clone(),
            doodles: doodles.clone(),
        });
        self.wipe(&doodles, pile)?;
        let gone = Ruling::by_app(self.now(), Vec::new(), Verdict::Cleared { advice: None });
        self.append(Event::Ruling(Ruling { withdraws: lines, ..gone }), pile)
    }

    fn restore(&mut self, pile: &mut Pile) -> Migrated {
        let Some(undone) = self.undone.pop() else { return Ok(()) };
        match undone {
            Undone::Line(_) => self.wipe_unsettled_ink(pile)?,
            _ => self.sweep(pile)?,
        }
        match undone {
            Undone::Line(line) => self.decree(By::App, vec![line], Verdict::Line { hint: None }, pile),
            Undone::Move(played) => self.restore_move(&played, pile),
            Undone::Board { layout, lines, doodles } => {
                self.decree(
                    By::App,
                    lines,
                    Verdict::Board { rules: Rules::ThreeInARow, layout, replaces: Vec::new() },
                    pile,
                )?;
                self.decree_on_all(&doodles, &Verdict::Note, pile)
            }
            Undone::Page(page) => {
                self.earlier.push(pile.top_number());
                pile.turn_to(page);
                Ok(())
            }
        }
    }

    fn restore_move(&mut self, played: &Move, pile: &mut Pile) -> Migrated {
        let (score, board) = (pile.top().score(), pile.top().in_play().unwrap_or(0));
        let by = if played.by == By::Computer { By::Computer } else { By::App };
        self.decree(
            by,
            played.ink.ids(),
            Verdict::Move { board, mark: played.mark, cell: played.cell },
            pile,
        )?;
        match self.tallied.contains(&pile.top_number()) {
            true => self.append(Event::Score { at: self.now(), score: Box::new(score) }, pile),
            false => Ok(()),
        }
    }
}

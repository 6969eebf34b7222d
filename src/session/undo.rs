//! Stepping back through waiting ink, moves, boards and games, and forward again.

use std::mem;
use std::rc::Rc;

use super::page::DrawnBoard;
use super::{Loose, Move, Page, Session};
use crate::ink::Stroke;

/// Something that undo took off the paper.
#[derive(Debug)]
pub enum Step {
    Line(Rc<Stroke>),
    Move(Move),
    Board(Box<DrawnBoard>),
    Page(Box<Page>),
}

impl Session {
    pub fn can_undo(&self) -> bool {
        self.page.board.is_some() || !self.earlier.is_empty() || !self.loose.lines.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn undo(&mut self) {
        let Loose { mut lines, part, .. } = mem::take(&mut self.loose);
        if part.is_empty() {
            match lines.pop() {
                Some(line) => self.undone.push(Step::Line(line)),
                None => self.step_back(),
            }
        }
        self.loose.lines = lines;
    }

    fn step_back(&mut self) {
        if !self.page.latest_moves().is_empty() {
            self.take_back_latest();
        } else if self.page.board.is_some() && !self.page.began_with_board {
            // The computer would only open again, so its opening goes with the board.
            self.undone.extend(self.page.moves.pop().map(Step::Move));
            self.undone.extend(self.page.board.take().map(|board| Step::Board(Box::new(board))));
        } else if let Some(earlier) = self.earlier.pop() {
            // A page is turned back as it stands, so that its own file still describes it.
            self.undone.push(Step::Page(Box::new(mem::replace(&mut self.page, earlier))));
        }
    }

    /// Takes back the latest mark, with any reply to it.
    pub(super) fn take_back_latest(&mut self) {
        let kept = self.page.moves.len() - self.page.latest_moves().len();
        self.undone.extend(self.page.moves.drain(kept..).rev().map(Step::Move));
    }

    pub(super) fn redo(&mut self) {
        let page = self.page.id;
        self.restore_step();
        if self.page.id == page
            && self.page.is_computers_turn()
            && matches!(self.undone.last(), Some(Step::Move(_)))
        {
            self.restore_step();
        }
    }

    fn restore_step(&mut self) {
        let Some(step) = self.undone.pop() else { return };
        let mut lines = mem::take(&mut self.loose).lines;
        match step {
            Step::Line(line) => {
                lines.push(line);
                self.loose.lines = lines;
            }
            Step::Move(played) => self.page.moves.push(played),
            Step::Board(board) => self.page.board = Some(*board),
            Step::Page(page) => self.earlier.push(mem::replace(&mut self.page, *page)),
        }
    }
}

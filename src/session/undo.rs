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

    /// Takes back one step, or two where the computer would only play its move again.
    pub(super) fn step_back(&mut self) {
        let had_moves = !self.page.moves.is_empty();
        // A page is turned back as it stands, so that its own file still describes it.
        if let [opening] = self.page.moves.as_slice()
            && self.page.began_with_board
            && self.page.computers_mark() == Some(opening.mark)
        {
            return self.turn_back();
        }
        self.take_step();
        if had_moves && self.page.is_computers_turn() {
            self.take_step();
        }
    }

    fn take_step(&mut self) {
        if let Some(played) = self.page.moves.pop() {
            self.undone.push(Step::Move(played));
        } else if let Some(board) = self.page.board.take_if(|_| !self.page.began_with_board) {
            self.undone.push(Step::Board(Box::new(board)));
        } else {
            self.turn_back();
        }
    }

    fn turn_back(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            self.undone.push(Step::Page(Box::new(mem::replace(&mut self.page, earlier))));
        }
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

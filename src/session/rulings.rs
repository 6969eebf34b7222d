//! What each verdict does to the page.

use std::rc::Rc;

use ink_recognizer::Board;
use kurbo::Point;

use super::loose::{heap_up, take_recent};
use super::page::{DrawnBoard, Mistake};
use super::{By, Loose, Move, Refusal, Refused, Ruling, Session, Verdict};
use crate::game::{Cell, Foul, Mark};
use crate::ink::{Ink, Stroke, StrokeId, Tool};

/// The most strokes that one mark may be made of. The referee never names as many.
const MOST_IN_A_MARK: usize = 32;

/// Why a ruling doesn't fit the page. The referee's always do; a file's may not.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Unfit {
    #[error("stroke {0} is not on the page awaiting a ruling")]
    NoSuchStroke(StrokeId),
    #[error("there is no board yet")]
    NoBoard,
    #[error("there is no such mark on the board")]
    NoSuchMark,
    #[error("a move names from 1 to {MOST_IN_A_MARK} strokes")]
    StrokeCount,
    #[error("the move can't be played: {0}")]
    Foul(#[from] Foul),
}

impl Session {
    pub(super) fn apply(&mut self, ruling: &Ruling) -> Result<(), Unfit> {
        let ink = self.take_ink(ruling)?;
        // The click that calls up a board goes on to play in it.
        let answers_click = ruling.by == By::Click && !matches!(ruling.verdict, Verdict::Board(_));
        let click = if answers_click { self.loose.take_click() } else { None };
        match &ruling.verdict {
            Verdict::Line { hint } => {
                heap_up(&mut self.loose.lines, ink);
                self.loose.hint.clone_from(hint);
                self.undone.clear();
                // What was said about the old game is of no more use once the next board is begun.
                if self.page.board.is_some() {
                    (self.loose.refused, self.loose.message) = (None, None);
                }
            }
            Verdict::Part { hint } => {
                self.page.board.as_ref().ok_or(Unfit::NoBoard)?;
                heap_up(&mut self.loose.part, ink);
                self.loose.hint.clone_from(hint);
            }
            Verdict::Board(shape) => self.accept_board(shape, ink, ruling),
            Verdict::MoreBoard(shape) => {
                let board = self.page.board.as_mut().ok_or(Unfit::NoBoard)?;
                board.grid = Board::clone(shape);
                board.ink.extend(ink);
            }
            &Verdict::Move { mark, cell } => self.play(mark, cell, ink, ruling)?,
            Verdict::TouchUp { cell } => {
                let touched = self.page.moves.iter_mut().find(|played| played.cell == *cell);
                touched.ok_or(Unfit::NoSuchMark)?.touch_ups.extend(ink);
            }
            Verdict::Strike => self.page.moves.last_mut().ok_or(Unfit::NoSuchMark)?.strikes.extend(ink),
            Verdict::Doodle => self.page.board.as_mut().ok_or(Unfit::NoBoard)?.doodles.extend(ink),
            Verdict::Refused { kind, message } => self.refuse(*kind, message, ink, click, ruling),
            Verdict::AlsoRefused => {
                if let Some(refused) = &mut self.loose.refused {
                    heap_up(&mut refused.ink, ink);
                    refused.at = ruling.at;
                }
            }
            Verdict::TakeBack => {
                self.loose.tidy();
                self.take_back_latest();
            }
            Verdict::Swept => self.loose = Loose::default(),
            Verdict::Cleared { message } => {
                self.loose.message = message.clone().or(self.loose.message.take());
            }
        }
        if self.loose.part.is_empty() && !matches!(ruling.verdict, Verdict::Line { .. }) {
            self.loose.hint = None;
        }
        Ok(())
    }

    /// Takes the strokes that a ruling names from where they lie. What is gone needs no clearing.
    fn take_ink(&mut self, ruling: &Ruling) -> Result<Vec<Rc<Stroke>>, Unfit> {
        let mut ink = Vec::new();
        for &id in &ruling.strokes {
            let doodles = self.page.board.as_mut().map(|board| &mut board.doodles);
            match self.loose.take(id).or_else(|| take_recent(doodles?, id)) {
                Some(stroke) => ink.push(stroke),
                None if matches!(ruling.verdict, Verdict::Cleared { .. }) => {}
                None => return Err(Unfit::NoSuchStroke(id)),
            }
        }
        Ok(ink)
    }

    fn accept_board(&mut self, shape: &Board, ink: Vec<Rc<Stroke>>, ruling: &Ruling) {
        if self.page.board.is_some() {
            self.turn_page();
            self.page.began_with_board = true;
            self.page.pen_has_drawn = ink.iter().any(|line| line.tool == Tool::Pen);
        }
        let (by, at) = (ruling.by, ruling.at);
        self.page.board = Some(DrawnBoard { grid: shape.clone(), ink, doodles: Vec::new(), by, at });
        self.loose.tidy();
        self.undone.clear();
    }

    fn play(&mut self, mark: Mark, cell: Cell, ink: Vec<Rc<Stroke>>, ruling: &Ruling) -> Result<(), Unfit> {
        self.page.board.as_ref().ok_or(Unfit::NoBoard)?;
        if !(1..=MOST_IN_A_MARK).contains(&ink.len()) {
            return Err(Unfit::StrokeCount);
        }
        let (game, by, at) = (self.page.game().after(mark, cell)?, ruling.by, ruling.at);
        let (touch_ups, strikes) = (Vec::new(), Vec::new());
        self.page.moves.push(Move { mark, cell, by, at, ink, touch_ups, strikes, game });
        self.page.result_is_spent = false;
        self.loose.tidy();
        self.undone.clear();
        Ok(())
    }

    fn refuse(
        &mut self,
        kind: Refusal,
        message: &str,
        ink: Vec<Rc<Stroke>>,
        click: Option<Point>,
        ruling: &Ruling,
    ) {
        let stroke = ink.first().map(|stroke| stroke.id);
        self.page.mistakes.push(Mistake { kind, stroke, message: message.to_owned() });
        let mut refused =
            Refused { kind, at: ruling.at, ink: Vec::new(), centre: click.unwrap_or(ink.centre()) };
        heap_up(&mut refused.ink, ink);
        self.loose.refused = Some(refused);
        self.loose.message = Some(message.to_owned());
        // Nothing in the margin disturbs a mark that is under way.
        if kind != Refusal::OffBoard {
            self.loose.part.clear();
        }
    }
}

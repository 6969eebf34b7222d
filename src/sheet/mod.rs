//! A sheet of paper: its log, and the ink, games and score that follow from the log alone.
//!
//! Nothing here reads ink. The referee's rulings are records like any other, and [`rulings`] says what
//! each does to the sheet.

mod advice;
mod board;
mod event;
mod mistakes;
mod paper;
mod pending;
mod pile;
mod rulings;
mod score;
#[cfg(test)]
mod tests;
mod undo;
mod unfit;

use std::rc::Rc;

pub use advice::{Advice, Refusal};
pub use board::{Board, Move};
pub use event::{BoardNumber, By, Event, Opening, Players, Ruling, Verdict};
pub use mistakes::Mistake;
pub use paper::Role;
pub use pending::{Input, Pending, REFUSED_INK_LASTS, Refused, Remark, wait_ends};
pub use pile::{FIRST_SHEET, Pile, SheetNumber};
pub use score::Score;
pub use unfit::{MOST_NAMED, Unfit};

use crate::game::{Game, Mark};
use crate::ink::{Ms, PAGE_SIDE, Stroke, StrokeId, Tool};
use paper::Paper;
use undo::Step;

/// Two waiting lines of this length hide the faint board: a little under one of its cells.
const LONG_LINE: f64 = PAGE_SIDE / 4.0;

/// How many of the latest waiting lines are looked at for that.
const LINES_LOOKED_AT: usize = 256;

#[derive(Debug)]
pub struct Sheet {
    log: Vec<Event>,
    paper: Paper,
    pending: Pending,
    mistakes: Vec<Mistake>,
    /// What undo takes back and what redo brings back, each latest last.
    done: Vec<Step>,
    undone: Vec<Step>,
    /// The players as they are now, and the score as it was last set.
    setup: Opening,
    /// The score just before it was last set.
    score_before: Score,
    /// The places in the log where the score was last set, and where a pen last drew.
    score_set: usize,
    pen_drew: Option<usize>,
    next_stroke: StrokeId,
    latest: Ms,
}

impl Default for Sheet {
    fn default() -> Self {
        Self::new(Opening::default())
    }
}

impl Sheet {
    pub fn new(opening: Opening) -> Self {
        Self {
            log: vec![Event::Begin(opening)],
            paper: Paper::default(),
            pending: Pending::default(),
            mistakes: Vec::new(),
            done: Vec::new(),
            undone: Vec::new(),
            setup: opening,
            score_before: opening.score,
            score_set: 0,
            pen_drew: None,
            next_stroke: 0,
            latest: 0,
        }
    }

    /// The sheet that comes after this one, with the same players and score.
    pub fn next(&self) -> Self {
        Self::new(Opening { players: self.players(), score: self.score(), has_faint_board: true })
    }

    /// Appends a record. One that doesn't fit is left out, and changes nothing.
    pub fn append(&mut self, event: Event) -> Result<(), Unfit> {
        match event {
            Event::Begin(_) => return Err(Unfit::AlreadyBegun),
            Event::Stroke(ref stroke) => self.add_stroke(stroke)?,
            Event::Click { at, position } => self.await_ruling(Input::Click { at, position }),
            Event::Ruling(ref ruling) => self.apply(ruling)?,
            Event::Undo { stroke, at } => self.undo(stroke, at)?,
            Event::Redo { stroke, .. } => self.redo(stroke)?,
            Event::Players { players, .. } => self.setup.players = players,
            Event::Score { score, .. } => {
                self.score_before = self.score();
                (self.setup.score, self.score_set) = (score, self.log.len());
            }
        }
        self.latest = self.latest.max(event.span().1);
        self.log.push(event);
        Ok(())
    }

    pub fn log(&self) -> &[Event] {
        &self.log
    }

    /// The latest time that any record names.
    pub fn latest(&self) -> Ms {
        self.latest
    }

    /// An id above that of every stroke so far.
    pub fn next_stroke(&self) -> StrokeId {
        self.next_stroke
    }

    pub fn players(&self) -> Players {
        self.setup.players
    }

    pub fn pending(&self) -> &Pending {
        &self.pending
    }

    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// Every board, in the order they were drawn. Those that were replaced are among them.
    pub fn boards(&self) -> &[Board] {
        &self.paper.boards
    }

    /// The number of the board that was last drawn or played on.
    pub fn in_play(&self) -> Option<BoardNumber> {
        self.paper.in_play
    }

    /// The board in play. Its game may be over.
    pub fn board(&self) -> Option<&Board> {
        self.in_play().map(|number| &self.boards()[number])
    }

    /// The position on the board in play, or an empty one.
    pub fn game(&self) -> Game {
        self.board().map(Board::game).unwrap_or_default()
    }

    pub fn computers_mark(&self) -> Option<Mark> {
        self.board()?.computers_mark(self.players())
    }

    pub fn is_computers_turn(&self) -> bool {
        self.computers_mark().is_some_and(|mark| mark == self.game().mover() && !self.game().is_over())
    }

    /// What a scribble or an eraser can take back. See [`Board::latest_moves`].
    pub fn latest_moves(&self) -> &[Rc<Move>] {
        self.board().map_or(&[], |board| board.latest_moves(self.players()))
    }

    /// The score as it was last set, with every game that has ended since.
    pub fn score(&self) -> Score {
        let counts = |board: &&Board| board.moves.last().is_some_and(|last| last.record > self.score_set);
        self.boards().iter().filter(counts).fold(self.setup.score, |score, board| {
            let computer = board.moves.iter().find(|played| played.by == By::Computer);
            score.with(board.game().outcome(), computer.map(|played| played.mark))
        })
    }

    /// Every stroke of the log with the part that it plays, whether it shows or not.
    pub fn strokes(&self) -> &[(Rc<Stroke>, Role)] {
        self.paper.strokes()
    }

    pub fn stroke(&self, id: StrokeId) -> Option<&(Rc<Stroke>, Role)> {
        self.paper.stroke(id)
    }

    /// Whether a stroke in this role is on the paper to stay.
    pub fn shows(&self, role: Role) -> bool {
        self.paper.shows(role)
    }

    /// The strokes that are on the paper to stay, oldest first. [`Pending`] has the rest of what shows.
    pub fn ink(&self) -> impl DoubleEndedIterator<Item = &(Rc<Stroke>, Role)> {
        self.strokes().iter().filter(|(_, role)| self.shows(*role))
    }

    /// The notes that were taken for lines of a board to come, oldest first.
    pub fn waiting_lines(&self) -> impl DoubleEndedIterator<Item = &Rc<Stroke>> + ExactSizeIterator {
        self.paper.lines()
    }

    pub fn shows_faint_board(&self) -> bool {
        let latest = self.waiting_lines().rev().take(LINES_LOOKED_AT);
        self.setup.has_faint_board
            && self.boards().is_empty()
            && latest.filter(|line| line.extent() >= LONG_LINE).nth(1).is_none()
    }

    /// Whether a pen has drawn in the game in play.
    pub fn pen_has_drawn(&self) -> bool {
        self.board().map_or(self.pen_drew.is_some(), |board| {
            self.pen_drew > Some(board.record) || board.lines.iter().any(|line| line.tool == Tool::Pen)
        })
    }

    fn add_stroke(&mut self, stroke: &Rc<Stroke>) -> Result<(), Unfit> {
        if !self.paper.add(stroke) {
            return Err(Unfit::SecondStroke(stroke.id));
        }
        self.next_stroke = self.next_stroke.max(stroke.id + 1);
        if stroke.tool == Tool::Pen {
            self.pen_drew = Some(self.log.len());
        }
        match stroke.tool {
            Tool::App => pending::heap_up(&mut self.pending.drawn, std::slice::from_ref(stroke)),
            _ => self.await_ruling(Input::Stroke(stroke.clone())),
        }
        Ok(())
    }

    fn await_ruling(&mut self, input: Input) {
        self.pending.drawn.clear();
        self.pending.unread.push_back(input);
    }
}

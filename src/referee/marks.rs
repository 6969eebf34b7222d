//! Ink in a cell: a mark, part of one, a touch-up or a scribble.

use std::rc::Rc;

use ink_recognizer::{Board, Reading, Reason, read_mark};

use super::{Call, Referee, followed_by, messages, mistakes, picked};
use crate::game::{Cell, Foul, Mark};
use crate::ink::{Ink, Ms, Stroke};
use crate::session::{Move, Refusal, Session, Verdict};

/// The most earlier strokes that a new one is read with. An O in four arcs is the most a person needs.
const MOST_PARTS: usize = 4;

/// The smallest mark, in cells. Below it lies a dot, whose jitter can take any shape.
const SMALLEST_MARK: f64 = 0.05;

/// The largest mark, in cells. Beyond it nobody could say which cell was meant.
const LARGEST_MARK: f64 = 2.4;

/// The largest touch-up that need not retrace its mark, as a share of that mark.
const SMALL_TOUCH_UP: f64 = 0.5;

/// How soon after an X its writer may still be finishing it, unaware that a stray line had already
/// supplied the other diagonal.
const FOLLOW_THROUGH: Ms = 1500;

/// What some ink is, once its size on this board is taken into account.
pub(super) enum Found {
    Mark { mark: Mark, cell: Option<Cell>, ink: Vec<Rc<Stroke>> },
    Part(Reason),
    Nothing(String),
}

/// A mark as the recognizer names it.
fn as_recognized(mark: Mark) -> ink_recognizer::Mark {
    match mark {
        Mark::X => ink_recognizer::Mark::X,
        Mark::O => ink_recognizer::Mark::O,
    }
}

/// The cell and the ink that "Count it anyway" would play.
pub fn countable(session: &Session, now: Ms) -> Option<(Cell, &[Rc<Stroke>])> {
    let page = session.page();
    let refused = session.loose().showing(now).filter(|refused| refused.kind == Refusal::Unrecognized)?;
    let board = page.grid()?;
    let cell = board.cell_at(refused.centre)?;
    let free = page.is_in_play() && !page.is_computers_turn() && page.move_in(cell).is_none();
    (free && !is_dot(&refused.ink, board)).then_some((cell, &refused.ink))
}

fn is_dot(ink: &[Rc<Stroke>], board: &Board) -> bool {
    ink.extent() < SMALLEST_MARK * board.cell_size()
}

impl Referee<'_> {
    pub(super) fn in_cell(self, stroke: &Rc<Stroke>, cell: Cell) -> Call {
        let part = &self.loose.part;
        let waits_elsewhere = !part.is_empty() && self.board.cell_at(part.centre()) != Some(cell);
        if self.page.move_in(cell).is_some() && stroke.shape().is_scribble() {
            return if waits_elsewhere { self.end_wait() } else { self.scribble(stroke, cell) };
        }
        let found = self.read(&followed_by(&self.pairable(stroke), stroke));
        // The strokes of a mark that spills over a line may have their centres in different cells.
        let completes =
            matches!(&found, Found::Mark { ink, .. } if ink.iter().any(|s| part.ids().contains(&s.id)));
        if waits_elsewhere && !completes {
            return self.end_wait();
        }
        let so_far = followed_by(part, stroke);
        match found {
            Found::Mark { mark, cell: Some(cell), ink } => Call::on(&ink, self.play(mark, cell)),
            Found::Mark { cell: None, ink, .. } => Call::on(&ink, self.off_board()),
            Found::Part(reason) if part.len() < MOST_PARTS => {
                let advice = || self.advice(&so_far, messages::unread(reason, self.page));
                let hint = self.touched_up(&so_far).is_none().then(advice);
                Call::on_one(stroke, Verdict::Part { hint })
            }
            Found::Part(reason) => self.no_mark(&so_far, messages::unread(reason, self.page)),
            Found::Nothing(message) => self.no_mark(&so_far, message),
        }
    }

    /// Rules on the waiting part of a mark as it stands.
    pub(super) fn end_wait(self) -> Call {
        let message = self.loose.hint.clone().unwrap_or_else(|| messages::no_mark(self.page));
        self.no_mark(&self.loose.part, message)
    }

    /// The move, or its refusal.
    pub(super) fn play(self, mark: Mark, cell: Cell) -> Verdict {
        let game = self.page.game();
        let (kind, message) = match game.after(mark, cell) {
            Ok(_) => return Verdict::Move { mark, cell },
            Err(Foul::NoSuchCell) => return self.off_board(),
            Err(Foul::GameOver) => (Refusal::GameOver, messages::GAME_OVER.to_owned()),
            Err(Foul::Occupied) => (Refusal::Occupied, messages::occupied(game)),
            Err(Foul::WrongTurn) => (Refusal::WrongTurn, messages::wrong_turn(game)),
        };
        Verdict::Refused { kind, message }
    }

    /// Reads the last stroke of some ink, with those before it.
    pub(super) fn read(self, ink: &[Rc<Stroke>]) -> Found {
        let due = self.page.game().due().map(as_recognized);
        let ink = &ink[ink.len().saturating_sub(MOST_PARTS + 1)..];
        if is_dot(ink, self.board) {
            return Found::Part(Reason::OnlyADot);
        }
        let (shape, ink) = match read_mark(&ink.shapes(), due) {
            Reading::Whole { shape, strokes } => (shape, picked(ink, &strokes)),
            Reading::Partial(reason) => return Found::Part(reason),
            Reading::Refused(reason) => return Found::Nothing(messages::unread(reason, self.page)),
        };
        let Some(mark) = [Mark::X, Mark::O].into_iter().find(|&mark| as_recognized(mark) == shape.mark)
        else {
            return Found::Nothing(messages::no_mark(self.page));
        };
        // The mark may be only some of the strokes, so it is sized again.
        if is_dot(&ink, self.board) {
            Found::Part(Reason::OnlyADot)
        } else if ink.extent() / self.board.cell_size() >= LARGEST_MARK {
            Found::Nothing(messages::too_large(self.page))
        } else {
            Found::Mark { mark, cell: self.board.cell_at(shape.centre), ink }
        }
    }

    /// The ink that a new stroke may complete: what is waiting, and unread ink that is still visible.
    fn pairable(self, stroke: &Stroke) -> Vec<Rc<Stroke>> {
        let refused = self.loose.showing(stroke.start()).filter(|refused| {
            refused.kind == Refusal::Unrecognized && mistakes::is_near(refused.ink.bounds(), stroke.bounds())
        });
        refused.into_iter().flat_map(|refused| &refused.ink).chain(&self.loose.part).cloned().collect()
    }

    fn scribble(self, stroke: &Rc<Stroke>, cell: Cell) -> Call {
        if self.is_latest(cell) {
            return Call::on_one(stroke, Verdict::TakeBack);
        }
        let ink = followed_by(&self.loose.part, stroke);
        mistakes::refuse_unreadable(self.loose, &ink, Refusal::Unrecognized, messages::ONLY_LATEST.to_owned())
    }

    fn no_mark(self, ink: &[Rc<Stroke>], message: String) -> Call {
        match self.touched_up(ink) {
            Some(latest) => Call::on(ink, Verdict::TouchUp { cell: latest.cell }),
            None => {
                mistakes::refuse_unreadable(self.loose, ink, Refusal::Unrecognized, self.advice(ink, message))
            }
        }
    }

    /// What to say of ink that is no mark. In a filled cell its shape is beside the point.
    fn advice(self, ink: &[Rc<Stroke>], about_shape: String) -> String {
        let filled = self.board.cell_at(ink.centre()).filter(|&cell| self.page.move_in(cell).is_some());
        filled.filter(|_| self.page.is_in_play()).map_or(about_shape, |cell| self.taken(cell))
    }

    fn taken(self, cell: Cell) -> String {
        if self.is_latest(cell) {
            messages::ON_LATEST.to_owned()
        } else {
            messages::occupied(self.page.game())
        }
    }

    fn is_latest(self, cell: Cell) -> bool {
        self.page.latest_moves().iter().any(|latest| latest.cell == cell)
    }

    /// The latest mark, if all of this ink only touches it up.
    fn touched_up(&self, ink: &[Rc<Stroke>]) -> Option<&Move> {
        let touches_up = |latest: &Move, stroke: &Stroke| {
            let shape = stroke.shape();
            let in_its_cell = self.board.cell_at(shape.centre_of_mass()) == Some(latest.cell);
            let small = stroke.bounds().size().max_side() <= SMALL_TOUCH_UP * latest.ink.extent();
            (in_its_cell && (small || follows_through(latest, stroke)))
                || shape.retraces(&latest.ink.shapes())
        };
        self.page.latest_moves().iter().find(|latest| ink.iter().all(|stroke| touches_up(latest, stroke)))
    }
}

/// Whether a stroke finishes a mark that was accepted without it: an O's last arc, or an X's second diagonal.
fn follows_through(latest: &Move, stroke: &Stroke) -> bool {
    let earlier = match (latest.mark, latest.ink.as_slice()) {
        (Mark::O, ink) => ink,
        (Mark::X, ink @ [_, .., last]) if stroke.start() < last.end() + FOLLOW_THROUGH => {
            &ink[ink.len() - 1..]
        }
        (Mark::X, _) => return false,
    };
    let (mark, ink) = (as_recognized(latest.mark), [earlier.shapes(), vec![stroke.shape()]].concat());
    matches!(read_mark(&ink, Some(mark)), Reading::Whole { shape, strokes } if shape.mark == mark && strokes.len() > 1)
}

//! What each verdict does to the sheet.

use std::rc::Rc;

use ink_recognizer::Grid;
use kurbo::{Point, Rect};

use super::board::size_of;
use super::paper::{Change, MoveName, Role};
use super::pending::heap_up;
use super::{
    Advice, Board, BoardNumber, By, Mistake, Move, Refusal, Refused, Remark, Ruling, Sheet, Verdict,
};
use crate::game::{Cell, Foul, Mark};
use crate::ink::{Ink, Stroke, StrokeId};

/// The most strokes, or boards, that one ruling may name.
pub const MOST_NAMED: usize = 1000;

/// The most strokes that a mark may be made of, and that a board keeps to be read again.
const MOST_IN_A_SHAPE: usize = 32;

/// How many of the latest mistakes can still be withdrawn.
const MOST_WITHDRAWN: usize = 32;

/// Unread ink under this share of the size of the unread ink before it is a speck, and doesn't take
/// that drawing's place as what may still be counted.
const SPECK: f64 = 0.3;

/// Why a record doesn't fit the sheet. The app's own always do; a file's may not.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Unfit {
    #[error("the sheet has begun already")]
    AlreadyBegun,
    #[error("a second stroke has the id {0}")]
    SecondStroke(StrokeId),
    #[error("there is no stroke {0} on the sheet")]
    NoSuchStroke(StrokeId),
    #[error("there is no such board")]
    NoSuchBoard,
    #[error("there is no such mark on the board")]
    NoSuchMark,
    #[error("a board with marks on it can't change its size")]
    BoardHasMarks,
    #[error("a move names from 1 to {MOST_IN_A_SHAPE} strokes, and no ruling more than {MOST_NAMED}")]
    StrokeCount,
    #[error("the move can't be played: {}", foul_in_words(*.0))]
    Foul(Foul),
    #[error("there is nothing with stroke {0} to take back or bring back")]
    NoSuchStep(StrokeId),
}

fn foul_in_words(foul: Foul) -> &'static str {
    match foul {
        Foul::GameOver => "the game is over",
        Foul::NoSuchCell => "the board has no such cell",
        Foul::Occupied => "that cell is taken",
        Foul::WrongTurn => "it is the other mark's turn",
    }
}

impl Sheet {
    /// Whether a ruling could be appended.
    pub fn check(&self, ruling: &Ruling) -> Result<(), Unfit> {
        let board = |number: Option<BoardNumber>| {
            self.boards().get(number.ok_or(Unfit::NoSuchBoard)?).ok_or(Unfit::NoSuchBoard)
        };
        let require = |holds: bool, unfit: Unfit| if holds { Ok(()) } else { Err(unfit) };
        require(ruling.strokes.len() <= MOST_NAMED, Unfit::StrokeCount)?;
        ruling
            .strokes
            .iter()
            .try_for_each(|&id| require(self.stroke(id).is_some(), Unfit::NoSuchStroke(id)))?;
        match ruling.verdict {
            Verdict::Board { ref replaces, .. } => {
                require(replaces.len() <= MOST_NAMED, Unfit::StrokeCount)?;
                replaces.iter().try_for_each(|&number| board(Some(number)).map(drop))
            }
            Verdict::MoreBoard { board: number, ref grid } => {
                let board = board(Some(number))?;
                require(board.moves.is_empty() || size_of(grid) == size_of(&board.grid), Unfit::BoardHasMarks)
            }
            Verdict::NoBoard | Verdict::Part { .. } => board(self.in_play()).map(drop),
            Verdict::Move { board: number, mark, cell } => {
                board(Some(number))?.game().after(mark, cell).map_err(Unfit::Foul)?;
                require((1..=MOST_IN_A_SHAPE).contains(&ruling.strokes.len()), Unfit::StrokeCount)
            }
            Verdict::TouchUp { cell } => {
                require(board(self.in_play())?.move_in(cell).is_some(), Unfit::NoSuchMark)
            }
            Verdict::Strike => require(!board(self.in_play())?.moves.is_empty(), Unfit::NoSuchMark),
            _ => Ok(()),
        }
    }

    pub(super) fn apply(&mut self, ruling: &Ruling) -> Result<(), Unfit> {
        self.check(ruling)?;
        let ink: Vec<Rc<Stroke>> =
            ruling.strokes.iter().filter_map(|&id| Some(self.stroke(id)?.0.clone())).collect();
        self.pending.remove(&ruling.strokes);
        // The click that calls up a board goes on to play in it.
        let answers_click = ruling.by == By::Click && !matches!(ruling.verdict, Verdict::Board { .. });
        let click = if answers_click { self.pending.take_click() } else { None };
        let about = click.map_or(ink.bounds(), |click| Rect::from_points(click, click));
        let remark =
            |advice: &Option<Advice>| advice.clone().map(|advice| Remark { advice, about, at: ruling.at });

        let changes = match &ruling.verdict {
            Verdict::Note => new_roles(&ink, Role::Note),
            Verdict::Line { hint } => {
                if hint.is_some() {
                    (self.pending.board_hint, self.pending.remark) = (remark(hint), None);
                }
                new_roles(&ink, Role::Line)
            }
            Verdict::BesideBoard => {
                self.pending.beside_board.clear();
                heap_up(&mut self.pending.beside_board, &ink);
                new_roles(&ink, Role::Note)
            }
            Verdict::Board { grid, replaces } => self.accept_board(grid, replaces, &ink, ruling),
            Verdict::MoreBoard { board, grid } => self.amend_board(*board, grid, &ink, ruling),
            Verdict::NoBoard => self.drop_board(&ink),
            Verdict::Part { hint } => {
                heap_up(&mut self.pending.part, &ink);
                self.pending.part_hint.clone_from(hint);
                Vec::new()
            }
            &Verdict::Move { board, mark, cell } => self.play(board, mark, cell, ink, ruling),
            Verdict::TouchUp { cell } => self.attach(&ink, Some(*cell), Role::Mark),
            Verdict::Strike => self.attach(&ink, None, Role::Strike),
            Verdict::Refused { kind, advice } => {
                self.pending.remark = remark(&Some(advice.clone()));
                self.begin_mistake(*kind, advice, ruling, click.unwrap_or(ink.centre()));
                self.add_to_mistake(&ink, ruling)
            }
            Verdict::AlsoRefused => self.add_to_mistake(&ink, ruling),
            Verdict::TakeBack => self.take_back(&ink),
            Verdict::Cleared { advice } => {
                self.pending.remark = remark(advice).or(self.pending.remark.take());
                new_roles(&ink, Role::Absent)
            }
        };
        self.make_step(ruling, changes);
        Ok(())
    }

    fn accept_board(
        &mut self,
        grid: &Rc<Grid>,
        replaces: &[BoardNumber],
        ink: &[Rc<Stroke>],
        ruling: &Ruling,
    ) -> Vec<Change> {
        let number = self.boards().len();
        let board = Board {
            grid: grid.clone(),
            lines: ink.iter().take(MOST_IN_A_SHAPE).cloned().collect(),
            moves: Vec::new(),
            at: ruling.at,
            is_replaced: false,
            record: self.log.len(),
        };
        self.withdraw_mistakes(ruling);
        self.pending.tidy();
        let standing = replaces.iter().filter(|&&old| !self.boards()[old].is_replaced);
        let replaced = standing.map(|&old| self.edited(old, |board| board.is_replaced = true));
        let begun = [Change::Board(number, Some(board)), Change::InPlay(Some(number))];
        replaced.chain(begun).chain(new_roles(ink, Role::Board(number))).collect()
    }

    fn amend_board(
        &mut self,
        number: BoardNumber,
        grid: &Rc<Grid>,
        ink: &[Rc<Stroke>],
        ruling: &Ruling,
    ) -> Vec<Change> {
        self.withdraw_mistakes(ruling);
        self.pending.board_hint = None;
        let amended = self.edited(number, |board| {
            if size_of(grid) != size_of(&board.grid) {
                board.at = ruling.at;
            }
            board.grid = grid.clone();
            board.lines.extend_from_slice(ink);
            board.lines.truncate(MOST_IN_A_SHAPE);
        });
        [amended].into_iter().chain(new_roles(ink, Role::Board(number))).collect()
    }

    fn drop_board(&mut self, ink: &[Rc<Stroke>]) -> Vec<Change> {
        self.pending.tidy();
        let last = self.boards().len() - 1;
        let dropped = [Change::Board(last, None), Change::InPlay(last.checked_sub(1))];
        new_roles(ink, Role::Absent).into_iter().chain(dropped).collect()
    }

    fn play(
        &mut self,
        board: BoardNumber,
        mark: Mark,
        cell: Cell,
        ink: Vec<Rc<Stroke>>,
        ruling: &Ruling,
    ) -> Vec<Change> {
        let part = std::mem::take(&mut self.pending.part);
        self.pending.tidy();
        if ruling.by == By::PlayingOn {
            // What is waiting is the start of the mark that answered this one.
            self.pending.part = part;
            self.withdraw_mistakes(ruling);
        }
        // Undo takes the whole mark, even a stroke of it that was once a note.
        self.set_roles_for_good(&ink, Role::Absent);
        let mut changes = new_roles(&ink, Role::Mark(MoveName { board, mark, first_stroke: ink[0].id }));
        let game = self.boards()[board].game().after(mark, cell).expect("the ruling was checked");
        let played = Move { mark, cell, by: ruling.by, at: ruling.at, ink, game, record: self.log.len() };
        changes.push(self.edited(board, |board| board.moves.push(Rc::new(played))));
        changes.push(Change::InPlay(Some(board)));
        changes
    }

    /// Gives ink to the move in a cell of the board in play, or else to its last move.
    fn attach(&self, ink: &[Rc<Stroke>], cell: Option<Cell>, role: fn(MoveName) -> Role) -> Vec<Change> {
        let name = self.in_play().and_then(|board| {
            let mut moves = self.boards()[board].moves.iter();
            let played = moves.rfind(|played| cell.is_none_or(|cell| cell == played.cell))?;
            Some(MoveName { board, mark: played.mark, first_stroke: played.ink[0].id })
        });
        new_roles(ink, name.map_or(Role::Absent, role))
    }

    fn take_back(&mut self, ink: &[Rc<Stroke>]) -> Vec<Change> {
        self.pending.tidy();
        let taken = self.latest_moves().len();
        let shorten = |board: &mut Board| board.moves.truncate(board.moves.len() - taken);
        let board = self.in_play().filter(|_| taken > 0).map(|number| self.edited(number, shorten));
        new_roles(ink, Role::Absent).into_iter().chain(board).collect()
    }

    fn begin_mistake(&mut self, kind: Refusal, advice: &Advice, ruling: &Ruling, centre: Point) {
        self.mistakes.push(Mistake {
            kind,
            advice: advice.clone(),
            stroke: ruling.strokes.first().copied(),
            board: self.in_play().unwrap_or(0),
            game: self.game(),
        });
        self.pending.refused = Some(Refused { kind, at: ruling.at, ink: Vec::new(), centre });
        // Nothing in the margin disturbs a mark that is under way.
        if kind != Refusal::OffBoard {
            (self.pending.part, self.pending.part_hint) = (Vec::new(), None);
        }
    }

    fn add_to_mistake(&mut self, ink: &[Rc<Stroke>], ruling: &Ruling) -> Vec<Change> {
        let Some(refused) = &mut self.pending.refused else { return Vec::new() };
        heap_up(&mut refused.ink, ink);
        refused.at = ruling.at;
        let kind = refused.kind;
        if kind == Refusal::Unrecognized && refused.ink.extent() >= SPECK * self.pending.misread.extent() {
            self.pending.misread.clone_from(&refused.ink);
        }
        if kind.ink_stays() {
            return new_roles(ink, Role::Note);
        }
        self.set_roles_for_good(ink, Role::Refused(kind));
        Vec::new()
    }

    /// Forgets the refusals of ink that has turned out to be a board or a move.
    fn withdraw_mistakes(&mut self, ruling: &Ruling) {
        let mut latest = self.mistakes.split_off(self.mistakes.len().saturating_sub(MOST_WITHDRAWN));
        latest.retain(|mistake| !mistake.stroke.is_some_and(|id| ruling.strokes.contains(&id)));
        self.mistakes.append(&mut latest);
    }

    /// Gives strokes a role in a way that undo doesn't reverse.
    pub(super) fn set_roles_for_good(&mut self, ink: &[Rc<Stroke>], role: Role) {
        new_roles(ink, role).iter_mut().for_each(|change| self.paper.exchange(change));
    }

    fn edited(&self, number: BoardNumber, edit: impl FnOnce(&mut Board)) -> Change {
        let mut board = self.boards()[number].clone();
        edit(&mut board);
        Change::Board(number, Some(board))
    }
}

/// The changes that give each of some strokes a role.
fn new_roles(ink: &[Rc<Stroke>], role: Role) -> Vec<Change> {
    ink.iter().map(|stroke| Change::Role(stroke.id, role)).collect()
}

//! What each verdict does to the sheet.

use std::rc::Rc;

use ink_recognizer::Grid;
use kurbo::Rect;

use super::board::size_of;
use super::paper::{Change, MoveName, Role};
use super::pending::heap_up;
use super::unfit::MOST_IN_A_SHAPE;
use super::{Advice, Board, BoardNumber, By, Move, Remark, Ruling, Sheet, Unfit, Verdict};
use crate::game::{Cell, Mark};
use crate::ink::{Ink, Stroke, StrokeId};

impl Sheet {
    pub(super) fn apply(&mut self, ruling: &Ruling) -> Result<(), Unfit> {
        self.check(ruling)?;
        let ink: Vec<Rc<Stroke>> =
            ruling.strokes.iter().filter_map(|&id| Some(self.stroke(id)?.0.clone())).collect();
        let rubbed_out = self.pending.rubbed_out_by(ruling, &ink);
        self.pending.remove(&ruling.strokes);
        // The click that calls up a board goes on to play in it.
        let answers_click = ruling.by == By::Click && !matches!(ruling.verdict, Verdict::Board { .. });
        let click = if answers_click { self.pending.take_click() } else { None };
        let about = click.map_or(ink.bounds(), |click| Rect::from_points(click, click));
        let remark =
            |advice: &Option<Advice>| advice.clone().map(|advice| Remark { advice, about, at: ruling.at });

        let changes = match &ruling.verdict {
            Verdict::Note => {
                self.withdraw_mistakes(ruling);
                self.paper.new_roles(&ink, Role::Note)
            }
            Verdict::Line { hint } => {
                if hint.is_some() {
                    (self.pending.board_hint, self.pending.remark) = (remark(hint), None);
                }
                self.paper.new_roles(&ink, Role::Line)
            }
            Verdict::BesideBoard => {
                self.pending.beside_board.clear();
                heap_up(&mut self.pending.beside_board, &ink);
                self.paper.new_roles(&ink, Role::Note)
            }
            Verdict::Board { grid, replaces } => self.accept_board(grid, replaces, &ink, ruling),
            Verdict::MoreBoard { board, grid, releases } => {
                self.amend_board(*board, grid, releases, &ink, ruling)
            }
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
                self.paper.new_roles(&ink, Role::Absent)
            }
        };
        self.make_step(ruling, changes, rubbed_out);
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
        let mut board = Board {
            grid: grid.clone(),
            lines: Vec::new(),
            roles_before: Vec::new(),
            moves: Vec::new(),
            at: ruling.at,
            is_replaced: false,
            record: self.log.len(),
        };
        self.add_lines(&mut board, ink);
        self.withdraw_mistakes(ruling);
        self.pending.tidy();
        let standing = replaces.iter().filter(|&&old| !self.boards()[old].is_replaced);
        let replaced = standing.map(|&old| self.edited(old, |board| board.is_replaced = true));
        let begun = [Change::Board(number, Some(board)), Change::InPlay(Some(number))];
        replaced.chain(begun).chain(self.paper.new_roles(ink, Role::Board(number))).collect()
    }

    fn amend_board(
        &mut self,
        number: BoardNumber,
        grid: &Rc<Grid>,
        releases: &[StrokeId],
        ink: &[Rc<Stroke>],
        ruling: &Ruling,
    ) -> Vec<Change> {
        self.withdraw_mistakes(ruling);
        self.pending.board_hint = None;
        let mut changes = Vec::new();
        let amended = self.edited(number, |board| {
            if size_of(grid) != size_of(&board.grid) {
                board.at = ruling.at;
            }
            board.grid = grid.clone();
            while let Some(place) = board.lines.iter().position(|line| releases.contains(&line.id)) {
                changes.extend(
                    self.paper.new_roles(&[board.lines.remove(place)], board.roles_before.remove(place)),
                );
            }
            self.add_lines(board, ink);
        });
        changes.into_iter().chain([amended]).chain(self.paper.new_roles(ink, Role::Board(number))).collect()
    }

    fn add_lines(&self, board: &mut Board, ink: &[Rc<Stroke>]) {
        for line in ink.iter().take(MOST_IN_A_SHAPE.saturating_sub(board.lines.len())) {
            let role = self.stroke(line.id).map(|&(_, role)| role).filter(|role| *role != Role::Absent);
            board.lines.push(line.clone());
            board.roles_before.push(role.unwrap_or(Role::Line));
        }
    }

    fn drop_board(&mut self, ink: &[Rc<Stroke>]) -> Vec<Change> {
        self.pending.tidy();
        let last = self.boards().len() - 1;
        let dropped = [Change::Board(last, None), Change::InPlay(last.checked_sub(1))];
        self.paper.new_roles(ink, Role::Absent).into_iter().chain(dropped).collect()
    }

    fn play(
        &mut self,
        board: BoardNumber,
        mark: Mark,
        cell: Cell,
        ink: Vec<Rc<Stroke>>,
        ruling: &Ruling,
    ) -> Vec<Change> {
        self.withdraw_dot_in(board, cell);
        let part = std::mem::take(&mut self.pending.part);
        self.pending.tidy();
        if ruling.by == By::PlayingOn {
            // What is waiting is the start of the mark that answered this one.
            self.pending.part = part;
            self.withdraw_mistakes(ruling);
        }
        // Undo takes the whole mark, even a stroke of it that was once a note.
        self.set_roles_for_good(&ink, Role::Absent);
        let mut changes =
            self.paper.new_roles(&ink, Role::Mark(MoveName { board, mark, first_stroke: ink[0].id }));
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
        self.paper.new_roles(ink, name.map_or(Role::Absent, role))
    }

    fn take_back(&mut self, ink: &[Rc<Stroke>]) -> Vec<Change> {
        self.pending.tidy();
        let taken = self.latest_moves().len();
        let shorten = |board: &mut Board| board.moves.truncate(board.moves.len() - taken);
        let board = self.in_play().filter(|_| taken > 0).map(|number| self.edited(number, shorten));
        self.paper.new_roles(ink, Role::Absent).into_iter().chain(board).collect()
    }

    /// Gives strokes a role in a way that undo doesn't reverse.
    pub(super) fn set_roles_for_good(&mut self, ink: &[Rc<Stroke>], role: Role) {
        self.paper.new_roles(ink, role).iter_mut().for_each(|change| self.paper.exchange(change));
    }

    fn edited(&self, number: BoardNumber, edit: impl FnOnce(&mut Board)) -> Change {
        let mut board = self.boards()[number].clone();
        edit(&mut board);
        Change::Board(number, Some(board))
    }
}

//! What each verdict does to a sheet's contents.

use std::rc::Rc;

use super::contents::{Change, Contents};
use super::event::{BoardNumber, By, Ruling, Verdict};
use super::history::{Step, StepKind};
use super::ink_state::{InkState, MoveName};
use super::round::{Move, Round, empty_game};
use super::seats::{Lineup, Players};
use super::unsettled::Unsettled;
use crate::board::Board;
use crate::game::{Cell, Mark, Rules};
use crate::ink::{Stroke, StrokeId, Tool};

/// The most strokes that a board keeps as its own. Any more are notes.
const MOST_LINES: usize = 128;

const CHECKED: &str = "the ruling was checked";

/// Applies a ruling that [fits](super::unfit::check), and stands at `record` in the log. Returns the
/// step that would take it back, unless no player would see that.
pub(super) fn apply(
    ruling: &Ruling,
    record: usize,
    players: Players,
    contents: &mut Contents,
) -> Option<Step> {
    let ink = ruling.strokes.iter().filter_map(|&id| Some(contents.paper.stroke(id)?.0.clone())).collect();
    let mut work = Work { contents, ruling, record, ink, changes: Vec::new() };
    ruling.withdraws.iter().for_each(|&stroke| work.withdraw(stroke));
    let state = work.carry_out(players);
    work.put_ink_in(state);

    let Work { contents, changes, .. } = work;
    let kind = match ruling.by {
        _ if state.is_fleeting(ruling.at) => StepKind::Fleeting,
        By::Computer => StepKind::Consequence,
        By::App if matches!(ruling.verdict, Verdict::MoreBoard { .. }) => StepKind::Consequence,
        By::PlayingOn => StepKind::Answered,
        _ => StepKind::Lasting,
    };
    let latest = contents.paper.strokes().last().map_or(0, |(stroke, _)| stroke.id);
    let stroke = Some(ruling.strokes.last().copied().unwrap_or(latest));
    let shows = changes.iter().any(|change| contents.would_show(change, ruling.at));
    shows.then_some(Step {
        stroke,
        hand: ruling.hand,
        record,
        changes: changes.into(),
        kind,
        is_move: matches!(ruling.verdict, Verdict::Move { .. }),
    })
}

/// A ruling that is being applied.
struct Work<'a> {
    contents: &'a mut Contents,
    ruling: &'a Ruling,
    record: usize,
    /// The strokes that it is on.
    ink: Vec<Rc<Stroke>>,
    /// What was there before each change so far.
    changes: Vec<Change>,
}

impl Work<'_> {
    /// Does all but change the ruling's own ink, and returns the state that this is to be in.
    fn carry_out(&mut self, players: Players) -> InkState {
        let (Ruling { at, hand, verdict, .. }, record) = (self.ruling, self.record);
        let unsettled = Unsettled { paper: &self.contents.paper, hand: *hand };
        match *verdict {
            Verdict::Note => InkState::Note,
            Verdict::Line { .. } => InkState::Line,
            Verdict::Lone => self.in_place_of(unsettled.lone(), InkState::Lone),
            Verdict::Part { .. } => self.together_with(unsettled.part(), InkState::Part),
            Verdict::Refused { kind, .. } => {
                // Nothing in the margin disturbs a mark that is under way.
                let given_up = if kind.ink_stays() { Vec::new() } else { unsettled.part() };
                self.in_place_of(given_up, InkState::Refused { record, kind, at: *at })
            }
            Verdict::AlsoRefused => unsettled.refusals().pop().map_or(InkState::Gone, |mistake| {
                let state = self.state_of(&mistake.ink[0]).brought_back(*at);
                self.together_with(mistake.ink, state)
            }),
            Verdict::Board { rules, ref layout, ref replaces } => self.accept_board(rules, layout, replaces),
            Verdict::MoreBoard { board, rules, ref layout, ref releases } => {
                self.amend_board(board, rules, layout, releases)
            }
            Verdict::Move { board, mark, cell } => self.play(board, mark, cell, players),
            Verdict::TouchUp { cell } => InkState::Mark(self.move_in_play(Some(cell))),
            Verdict::Claim { cell } => InkState::Claim(self.move_in_play(Some(cell))),
            Verdict::Strike => InkState::Strike(self.move_in_play(None)),
            Verdict::TakeBack => {
                let taken = self
                    .contents
                    .round_in_play()
                    .map_or(0, |round| round.latest_moves(players.opponent).len());
                if let Some(board) = self.contents.in_play.filter(|_| taken > 0) {
                    self.edit(board, |round| round.keep_moves(round.moves.len() - taken));
                }
                InkState::Gone
            }
            Verdict::Cleared { .. } => InkState::Gone,
        }
    }

    /// Takes off the sheet the move or the board that a stroke belongs to.
    fn withdraw(&mut self, stroke: StrokeId) {
        match self.contents.paper.stroke(stroke).expect(CHECKED).1 {
            InkState::Mark(name) if self.contents.played(name).is_some() => self.edit(name.board, |round| {
                round.keep_moves(round.moves.partition_point(|played| played.record < name.record));
            }),
            InkState::Board(board) if board + 1 == self.contents.rounds.len() => {
                for line in self.contents.rounds[board].lines.clone() {
                    self.make(Change::Ink(
                        self.contents.paper.place_of(line.id).expect(CHECKED),
                        InkState::Gone,
                    ));
                }
                self.make(Change::Round(board, None));
                self.make(Change::InPlay(self.contents.in_play.min(board.checked_sub(1))));
            }
            _ => {}
        }
    }

    /// The ruling's ink joins a drawing that is under way.
    fn together_with(&mut self, drawing: Vec<Rc<Stroke>>, state: InkState) -> InkState {
        self.ink.splice(..0, drawing.into_iter().filter(|it| !self.ruling.strokes.contains(&it.id)));
        state
    }

    /// The ruling's ink ends the wait of another drawing.
    fn in_place_of(&mut self, drawing: Vec<Rc<Stroke>>, state: InkState) -> InkState {
        for stroke in drawing {
            self.set(&stroke, self.state_of(&stroke).after_play_moved_on());
        }
        state
    }

    fn accept_board(&mut self, rules: Rules, layout: &Rc<Board>, replaces: &[BoardNumber]) -> InkState {
        for &old in replaces {
            if !self.contents.rounds[old].is_replaced {
                self.edit(old, |round| round.is_replaced = true);
            }
        }
        let mut round = Round {
            board: layout.clone(),
            lines: Vec::new(),
            states_before: Rc::default(),
            moves: Vec::new(),
            game: empty_game(rules, layout).expect(CHECKED),
            at: self.ruling.at,
            by: self.ruling.by,
            is_replaced: false,
            record: self.record,
        };
        let number = self.contents.rounds.len();
        let state = self.add_lines_to(&mut round, number);
        self.make(Change::Round(number, Some(Box::new(round))));
        self.make(Change::InPlay(Some(number)));
        state
    }

    fn amend_board(
        &mut self,
        number: BoardNumber,
        rules: Rules,
        layout: &Rc<Board>,
        releases: &[StrokeId],
    ) -> InkState {
        let mut round = Round { board: layout.clone(), ..self.contents.rounds[number].clone() };
        let game = empty_game(rules, layout).expect(CHECKED);
        if game != round.game.emptied() {
            (round.game, round.moves, round.at) = (game, Vec::new(), self.ruling.at);
        }
        while let Some(index) = round.lines.iter().position(|line| releases.contains(&line.id)) {
            let place = self.contents.paper.place_of(round.lines.remove(index).id).expect(CHECKED);
            self.make(Change::Ink(place, Rc::make_mut(&mut round.states_before).remove(index)));
        }
        let state = self.add_lines_to(&mut round, number);
        self.make(Change::Round(number, Some(Box::new(round))));
        state
    }

    fn add_lines_to(&self, round: &mut Round, number: BoardNumber) -> InkState {
        if round.lines.len() + self.ink.len() > MOST_LINES {
            return InkState::Note;
        }
        for line in &self.ink {
            round.lines.push(line.clone());
            Rc::make_mut(&mut round.states_before).push(match self.state_of(line) {
                InkState::Unread | InkState::Part => InkState::Line,
                state => state.to_come_back_to(),
            });
        }
        InkState::Board(number)
    }

    fn play(&mut self, board: BoardNumber, mark: Mark, cell: Cell, players: Players) -> InkState {
        let (&Ruling { at, by, .. }, record) = (self.ruling, self.record);
        let (lineup, before) = (self.lineup_with(board, mark, players), self.contents.rounds[board].game);
        let played = Rc::new(Move { mark, cell, by, at, ink: self.ink.clone(), lineup, before, record });
        self.edit(board, |round| {
            round.game = before.after(mark, cell).expect(CHECKED);
            round.moves.push(played);
        });
        self.make(Change::InPlay(Some(board)));
        InkState::Mark(MoveName { board, record })
    }

    /// Who has played a game once this mark is in it. It belongs to whoever last moved for Player 2, so
    /// that choosing another opponent gives them no result that they didn't play for.
    fn lineup_with(&self, board: BoardNumber, mark: Mark, Players { opponent, .. }: Players) -> Lineup {
        let first_mark = match self.contents.rounds[board].lineup() {
            _ if self.ruling.by == By::Computer => mark.other(),
            Some(so_far) if mark == so_far.first_mark => return so_far,
            Some(so_far) => so_far.first_mark,
            // Whoever opens against the computer is Player 1, with the mark that they like.
            None if opponent.is_computer() => mark,
            None if self.contents.seating.is_empty() => self.contents.first_mark(opponent).unwrap_or(mark),
            // A guest's seat came with its mark.
            None => self.contents.first_mark(opponent).unwrap_or(Mark::O),
        };
        Lineup { opponent, first_mark }
    }

    /// The move in a cell of the board in play, or else its last move.
    fn move_in_play(&self, cell: Option<Cell>) -> MoveName {
        let board = self.contents.in_play.expect(CHECKED);
        let mut moves = self.contents.rounds[board].moves.iter();
        let played = moves.rfind(|played| cell.is_none_or(|cell| cell == played.cell)).expect(CHECKED);
        MoveName { board, record: played.record }
    }

    fn put_ink_in(&mut self, state: InkState) {
        let is_erasure = self.ink.last().is_some_and(|last| last.tool == Tool::Eraser);
        for stroke in std::mem::take(&mut self.ink) {
            let before = match self.set(&stroke, state) {
                // Undo takes a whole mark or mistake, even a stroke of it that was once a note.
                _ if matches!(self.ruling.verdict, Verdict::Move { .. }) => InkState::Gone,
                _ if state.is_fleeting(self.ruling.at) => InkState::Gone,
                before if is_erasure && stroke.tool != Tool::Eraser => before,
                before => before.to_come_back_to(),
            };
            self.changes.push(Change::Ink(self.contents.paper.place_of(stroke.id).expect(CHECKED), before));
        }
    }

    fn state_of(&self, stroke: &Stroke) -> InkState {
        self.contents.paper.stroke(stroke.id).expect(CHECKED).1
    }

    /// Changes a stroke's state in a way that undo doesn't know of, and returns the one that it was in.
    fn set(&mut self, stroke: &Stroke, state: InkState) -> InkState {
        self.contents.paper.set(self.contents.paper.place_of(stroke.id).expect(CHECKED), state)
    }

    fn edit(&mut self, number: BoardNumber, edit: impl FnOnce(&mut Round)) {
        let mut round = Box::new(self.contents.rounds[number].clone());
        edit(&mut round);
        self.make(Change::Round(number, Some(round)));
    }

    fn make(&mut self, mut change: Change) {
        self.contents.exchange(&mut change);
        self.changes.push(change);
    }
}

//! All of a sheet that undo restores, and the one way in which it changes.

use super::event::BoardNumber;
use super::ink_state::{InkState, MoveName};
use super::paper::{Paper, StrokePlace};
use super::round::{Move, Round};
use super::seats::{Lineup, Score, Seating};
use crate::game::{Mark, Opponent};
use crate::ink::SheetTime;

/// One thing on the sheet, and another value for it. Exchanging the two does, undoes and redoes a change.
#[derive(Debug)]
pub(super) enum Change {
    Ink(StrokePlace, InkState),
    /// `None` is for the last board only.
    Round(BoardNumber, Option<Box<Round>>),
    InPlay(Option<BoardNumber>),
    Score(Box<SetScore>),
}

/// The score as it was last set, and the place in the log where that was.
#[derive(Debug, Default)]
pub(super) struct SetScore {
    pub score: Score,
    pub record: usize,
}

#[derive(Debug, Default)]
pub(super) struct Contents {
    pub paper: Paper,
    pub rounds: Vec<Round>,
    /// The board that was last drawn or played on.
    pub in_play: Option<BoardNumber>,
    pub set_score: SetScore,
    /// No undo changes it.
    pub seating: Seating,
}

impl Contents {
    /// Puts the change's value on the sheet, and what was there into the change.
    pub fn exchange(&mut self, change: &mut Change) {
        match change {
            Change::Ink(place, state) => *state = self.paper.set(*place, *state),
            Change::Round(number, round) => match (self.rounds.get_mut(*number), round.as_deref_mut()) {
                (Some(there), Some(other)) => std::mem::swap(there, other),
                (Some(_), None) => *round = self.rounds.pop().map(Box::new),
                (None, _) => self.rounds.extend(round.take().map(|round| *round)),
            },
            Change::InPlay(number) => std::mem::swap(&mut self.in_play, number),
            Change::Score(score) => std::mem::swap(&mut self.set_score, score),
        }
    }

    /// Whether a player would see any difference if the change were made at this time.
    pub fn would_show(&self, change: &Change, now: SheetTime) -> bool {
        let shows = |state: InkState| self.lasts(state) || state.is_fleeting(now);
        match *change {
            Change::Ink(place, other) => shows(self.paper.strokes()[place].1) != shows(other),
            Change::Round(..) | Change::Score(_) => true,
            Change::InPlay(_) => false,
        }
    }

    /// Whether a stroke in this state is on the paper to stay.
    pub fn lasts(&self, state: InkState) -> bool {
        let stands = |number: BoardNumber| self.rounds.get(number).is_some_and(|round| !round.is_replaced);
        match (state, state.move_name()) {
            (InkState::Board(number), _) => stands(number),
            (_, Some(name)) => stands(name.board) && self.played(name).is_some(),
            _ => state.is_note(),
        }
    }

    /// The move with this name, unless it was taken back.
    pub fn played(&self, name: MoveName) -> Option<&Move> {
        self.rounds.get(name.board)?.move_ruled_at(name.record)
    }

    pub fn round_in_play(&self) -> Option<&Round> {
        self.in_play.map(|number| &self.rounds[number])
    }

    /// The score as it was last set, with every game that has been played on since.
    pub fn score(&self) -> Score {
        let mut score = self.set_score.score;
        for (round, lineup) in self.played_since_score_was_set() {
            let tally = &mut score[lineup.opponent];
            tally.first_mark = Some(lineup.first_mark);
            if round.game.is_over() {
                tally.count(round.winner());
            }
        }
        score
    }

    /// The [score](Self::score)'s mark for Player 1 against an opponent, without counting every game.
    pub fn first_mark(&self, opponent: Opponent) -> Option<Mark> {
        let latest = self.played_since_score_was_set().rfind(|(_, lineup)| lineup.opponent == opponent);
        latest.map(|(_, lineup)| lineup.first_mark).or(self.set_score.score[opponent].first_mark)
    }

    fn played_since_score_was_set(&self) -> impl DoubleEndedIterator<Item = (&Round, Lineup)> {
        self.rounds.iter().filter_map(|round| {
            let last = round.moves.last().filter(|last| last.record > self.set_score.record)?;
            Some((round, last.lineup))
        })
    }
}

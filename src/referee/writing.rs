//! Letters or tally bars side by side are writing, and stay as a note even where a mark could be played.
//!
//! Each new stroke is read with those just before it, as letters. If it makes a word of them, whatever they
//! were taken for is withdrawn.

use std::rc::Rc;

use ink_recognizer::{Spacing, spacing};
use kurbo::Point;

use super::call::Call;
use super::places::{self, Place};
use super::reading::{DOT, FoundMark};
use crate::board::Board;
use crate::game::Cell;
use crate::ink::{Hand, Ink, Ms, SheetTime, Stroke, StrokeId, Tool};
use crate::sheet::{BoardNumber, By, Event, InkState, Move, Ruling, Sheet, Verdict};

/// The longest pause between two strokes of a word.
const LONGEST_PAUSE: Ms = 3000;

/// The widest gap between two letters, as a share of the later one's size. Marks in neighbouring cells
/// come that near too, so after what may be a mark in another cell it must be less.
const WIDEST_GAP: f64 = 1.0;
const WIDEST_GAP_BETWEEN_CELLS: f64 = 0.4;

/// The largest letter that is small for its cell, in cells.
pub(super) const SMALL: f64 = 1.0 / 3.0;

/// The largest dot or accent, as a share of its letter's longest stroke.
const LARGEST_DOT: f64 = 0.25;

/// How many of a sheet's latest strokes may be of the word, and how many are looked at for an older note
/// beside it. They bound the work of a ruling.
const MOST_IN_A_WORD: usize = 24;
const LOOKED_AT: usize = 1024;

/// Some strokes that lie over each other, and where.
struct Letter {
    ink: Vec<Rc<Stroke>>,
    /// Far smaller strokes by it, which don't count towards its size.
    dots: Vec<Rc<Stroke>>,
    /// That of its latest stroke.
    state: InkState,
    /// Its board, which is `None` for the faint one, and its cell.
    cell: Option<(Option<BoardNumber>, Cell)>,
    /// 0 in the margin.
    cell_size: f64,
    /// Whether it lies where any mark is a move at once.
    is_between_lines: bool,
}

/// The note that a stroke is part of, if it is writing. `mark` is the one that it would otherwise complete.
pub(super) fn rule(sheet: &Sheet, stroke: &Rc<Stroke>, mark: Option<&FoundMark>) -> Option<Call> {
    let begun = mark.map_or_else(|| vec![stroke.clone()], |mark| mark.ink.clone());
    let word = word_of(sheet, latest_letters(sheet, stroke, begun));
    let (new, played) = (&word[0], played_in(sheet, &word));
    let marks_on_board = new.cell.and_then(|(board, _)| board).map_or(0, |it| sheet.rounds()[it].moves.len());
    let has_other_marks = marks_on_board > played.map_or(0, |_| sheet.latest_moves().len());
    // In mid-game, a mark beside ink that went unread is a second try.
    let is_retry = |earlier: &Letter| {
        mark.is_some()
            && has_other_marks
            && new.is_between_lines
            && !earlier.state.is_note()
            && played.is_none()
    };
    let is_word_with =
        |earlier: &Letter| earlier.makes_a_word_with(new, has_other_marks) && !is_retry(earlier);
    if !word[1..].iter().any(is_word_with) && !notes_near(sheet, new).any(|note| is_word_with(&note)) {
        return None;
    }
    let earlier =
        word.iter().flat_map(|it| it.ink.iter().chain(&it.dots)).filter(|other| other.id != stroke.id);
    let mut ink = Vec::from_iter(earlier.filter(|other| !is_plain_note(sheet, other.id)).cloned());
    ink.sort_by_key(|other| other.id);
    ink.push(stroke.clone());
    Some(Call {
        withdraws: played.map(|it| all_that_came_of(sheet, it)).unwrap_or_default(),
        ..Call::on(&ink, Verdict::Note)
    })
}

/// Whether a tap is the dot of a letter that was just written.
pub(super) fn is_a_dot(sheet: &Sheet, hand: Hand, position: Point, at: SheetTime) -> bool {
    let mut notes =
        strokes_before(sheet, hand, at).take_while(|(_, state)| state.is_note() || *state == InkState::Part);
    notes.any(|(letter, state)| {
        let is_small = Letter::new(vec![letter.clone()], *state).placed(sheet).is_small();
        (*state == InkState::Note || is_small) && is_within_reach(std::slice::from_ref(letter), position)
    })
}

/// Where a tap was played as a click, if this ruling finds that it dotted a letter. The app is to draw that dot.
pub fn withdrawn_tap(sheet: &Sheet, ruling: &Ruling) -> Option<Point> {
    let is_word = ruling.verdict == Verdict::Note && !ruling.withdraws.is_empty();
    is_word.then(|| latest_tap(sheet))?.map(|(_, position)| position)
}

impl Letter {
    /// It is in the margin until it is [placed](Self::placed).
    fn new(ink: Vec<Rc<Stroke>>, state: InkState) -> Self {
        Self { ink, dots: Vec::new(), state, cell: None, cell_size: 0.0, is_between_lines: false }
    }

    fn placed(self, sheet: &Sheet) -> Self {
        let (ink, state) = (&self.ink, self.state);
        let (cell, cell_size, is_between_lines) = match places::at(sheet, ink.centre()) {
            Place::Open(place) | Place::Finished(place) => {
                let takes_moves = place.round.is_open() || matches!(state, InkState::Mark(_));
                (
                    Some((Some(place.number), place.cell)),
                    place.cell_size(),
                    place.is_between_lines && takes_moves,
                )
            }
            Place::Margin => {
                let faint = sheet.shows_faint_board().then(Board::faint);
                let cell = faint.and_then(|faint| Some((faint.cell_at(ink.centre())?, faint.cell_size())));
                (cell.map(|(cell, _)| (None, cell)), cell.map_or(0.0, |(_, size)| size), false)
            }
        };
        Self { cell, cell_size, is_between_lines, ..self }
    }

    /// Whether an earlier stroke is more of this letter. An underline or a board's line isn't, though a letter
    /// is a mere dot beside it.
    fn has_room_for(&self, earlier: &Stroke, state: InkState) -> bool {
        if self.is_played() || matches!(state, InkState::Mark(_)) {
            return state == self.state;
        }
        let could_be_its = SMALL * earlier.extent() <= self.ink.extent() || self.ink.extent() < 2.0 * DOT;
        could_be_its && spacing(&[earlier.shape()], &self.ink.shapes()) == Spacing::OneLetter
    }

    fn add(&mut self, earlier: &Rc<Stroke>) {
        let strokes = [&self.ink[..], &self.dots, std::slice::from_ref(earlier)].concat();
        let largest = strokes.iter().map(|it| it.extent()).fold(0.0, f64::max);
        (self.ink, self.dots) = strokes.into_iter().partition(|it| it.extent() >= LARGEST_DOT * largest);
    }

    fn is_small(&self) -> bool {
        self.ink.extent() < SMALL * self.cell_size
    }

    fn is_played(&self) -> bool {
        matches!(self.state, InkState::Mark(_))
    }

    fn is_within(&self, widest_gap: f64, later: &Self) -> bool {
        matches!(spacing(&self.ink.shapes(), &later.ink.shapes()), Spacing::SideBySide(gap) if gap <= widest_gap)
    }

    fn are_both_small(&self, other: &Self) -> bool {
        self.ink.extent().max(other.ink.extent()) < SMALL * self.cell_size.max(other.cell_size)
    }

    /// Whether these two are enough to make a word.
    fn makes_a_word_with(&self, later: &Self, has_other_marks: bool) -> bool {
        let is_one_cell = self.cell == later.cell;
        if self.are_both_small(later) {
            self.is_within(WIDEST_GAP, later)
        } else if self.is_between_lines || later.is_between_lines {
            let are_both_between = self.is_between_lines && later.is_between_lines;
            are_both_between && is_one_cell && !has_other_marks && self.is_within(WIDEST_GAP, later)
        } else if is_one_cell || self.cell.is_none() || later.cell.is_none() {
            self.is_within(WIDEST_GAP, later)
        } else {
            match self.state {
                InkState::Mark(_) | InkState::Lone => false,
                InkState::Note | InkState::Line => self.is_within(WIDEST_GAP, later),
                _ => self.is_within(WIDEST_GAP_BETWEEN_CELLS, later),
            }
        }
    }

    /// Whether a word that has the later letter would have this one too.
    fn carries_on_with(&self, later: &Self) -> bool {
        let is_move_next_door = self.is_played() && self.cell != later.cell && !self.are_both_small(later);
        self.is_within(if is_move_next_door { WIDEST_GAP_BETWEEN_CELLS } else { WIDEST_GAP }, later)
    }
}

/// The letter that a stroke belongs to, which has at least the ink that it has `begun` with, and then those
/// before it. Of a game's ink only the latest move can be one.
fn latest_letters(sheet: &Sheet, stroke: &Stroke, begun: Vec<Rc<Stroke>>) -> Vec<Letter> {
    let latest = sheet.latest_moves().first().map(|played| played.record);
    let is_loose = |state: InkState| match state {
        InkState::Mark(name) => Some(name.record) == latest,
        other => other.may_be_read_again(),
    };
    let (own, mut letters) = (begun.ids(), vec![Letter::new(begun, InkState::Unread)]);
    for (other, state) in strokes_before(sheet, stroke.hand, stroke.start()) {
        if own.contains(&other.id) || !is_loose(*state) {
            continue;
        }
        match letters.iter_mut().find(|letter| letter.has_room_for(other, *state)) {
            Some(letter) => letter.add(other),
            None => letters.push(Letter::new(vec![other.clone()], *state)),
        }
    }
    letters
}

/// The first of some letters and those that run on from it, each placed. A move is one only if it could be a letter.
fn word_of(sheet: &Sheet, letters: Vec<Letter>) -> Vec<Letter> {
    let is_first_move = sheet.round().is_some_and(|round| round.moves.len() == sheet.latest_moves().len());
    let may_be_letter =
        |it: &Letter| !it.is_played() || is_first_move || it.is_small() || !it.is_between_lines;
    let mut letters = letters.into_iter();
    let mut word = Vec::from_iter(letters.next().map(|new| new.placed(sheet)));
    for earlier in letters {
        // Placing takes a look at every board, so it comes after the test that most letters fail.
        let near =
            word.iter().any(|later| earlier.is_within(WIDEST_GAP, later)).then(|| earlier.placed(sheet));
        word.extend(
            near.filter(|it| may_be_letter(it) && word.iter().any(|later| it.carries_on_with(later))),
        );
    }
    word
}

/// A hand's latest strokes with no long pause between them, latest first.
fn strokes_before(
    sheet: &Sheet,
    hand: Hand,
    mut until: SheetTime,
) -> impl Iterator<Item = &(Rc<Stroke>, InkState)> {
    let latest = sheet.strokes().iter().rev().take(MOST_IN_A_WORD);
    let own = latest
        .filter(move |(it, state)| it.hand == hand && it.tool != Tool::App && *state != InkState::Unread);
    own.take_while(move |(earlier, _)| {
        std::mem::replace(&mut until, earlier.start()) < earlier.end() + LONGEST_PAUSE
    })
}

/// The notes of any age that could be the letter next to this one.
fn notes_near<'a>(sheet: &'a Sheet, letter: &'a Letter) -> impl Iterator<Item = Letter> {
    let (reach, own) = (WIDEST_GAP * letter.ink.extent(), letter.ink.ids());
    let around = letter.ink.bounds().inflate(reach, reach);
    let latest = sheet.strokes().iter().rev().take(LOOKED_AT);
    let near = latest.filter(move |(note, state)| {
        state.is_note() && around.overlaps(note.bounds()) && !own.contains(&note.id)
    });
    near.take(MOST_IN_A_WORD).map(|(note, state)| Letter::new(vec![note.clone()], *state).placed(sheet))
}

/// The latest move, if it was one of a word's letters, or a tap that dotted one.
fn played_in<'a>(sheet: &'a Sheet, word: &[Letter]) -> Option<&'a Move> {
    let (latest, tap) = (sheet.latest_moves().first()?, latest_tap(sheet));
    let dots = |letter: &Letter| {
        let is_near = |(at, position)| {
            letter.ink[0].start() < at + LONGEST_PAUSE && is_within_reach(&letter.ink, position)
        };
        letter.is_small() && tap.is_some_and(is_near)
    };
    word.iter().any(|letter| letter.is_played() || dots(letter)).then_some(latest)
}

/// The click that made the latest move, if one did.
fn latest_tap(sheet: &Sheet) -> Option<(SheetTime, Point)> {
    let latest = sheet.latest_moves().first().filter(|latest| latest.by == By::Click)?;
    sheet.log()[..latest.record].iter().rev().take(MOST_IN_A_WORD).find_map(|event| match *event {
        Event::Click { at, position, .. } => Some((at, position)),
        _ => None,
    })
}

/// The strokes that name a move, and the board that it called up, if it did.
fn all_that_came_of(sheet: &Sheet, played: &Move) -> Vec<StrokeId> {
    let called_up = match sheet.rounds() {
        [only] if only.is_ready_made() && only.by.is_referee() && only.moves[0].record == played.record => {
            only.lines.first()
        }
        _ => None,
    };
    played.ink.first().into_iter().chain(called_up).map(|stroke| stroke.id).collect()
}

fn is_within_reach(letter: &[Rc<Stroke>], point: Point) -> bool {
    letter.bounds().inflate(letter.extent(), letter.extent()).contains(point)
}

fn is_plain_note(sheet: &Sheet, stroke: StrokeId) -> bool {
    sheet.stroke(stroke).is_some_and(|(_, state)| matches!(state, InkState::Note | InkState::Line))
}

//! Lines that become a board, or join one.

use std::rc::Rc;

use ink_recognizer::{Reading, read_grid};
use kurbo::Point;

use super::call::{Call, followed_by, picked};
use super::waiting_lines::waiting_near;
use super::{places, winners_line};
use crate::board::Board;
use crate::game::{Rules, Size};
use crate::ink::{Ink, Stroke};
use crate::sheet::{Round, Sheet, Verdict};

/// The smallest cells of a new board, as a share of the last board's. Below it lies the sign in "#2".
const SMALLEST_NEXT_BOARD: f64 = 0.25;

/// The most that a line is lengthened once play has begun, in cells. A longer stroke that carries on from
/// its end is a line of the next board.
const MOST_LENGTHENED: f64 = 1.5;

/// A board that some strokes make, and what is played on it.
struct FoundBoard {
    layout: Rc<Board>,
    rules: Rules,
    ink: Vec<Rc<Stroke>>,
}

/// The new board that a stroke completes with the lines that wait near it.
pub(super) fn completed(sheet: &Sheet, waiting: &[Rc<Stroke>], stroke: &Rc<Stroke>) -> Option<Call> {
    let FoundBoard { layout, rules, ink } = best_reading(&followed_by(waiting, stroke), sheet.round())?;
    // The lines' ends show where the middle of a large board will be, even while it lacks some lines.
    let middle = layout.bounds().center();
    let lies_on = |number: &usize| sheet.rounds()[*number].board.cells_past_ends(middle) <= 0.0;
    let is_tiny = |last: &Round| layout.cell_size() < SMALLEST_NEXT_BOARD * last.board.cell_size();
    if sheet.rounds().last().is_some_and(is_tiny) || places::open(sheet).any(|open| lies_on(&open)) {
        return None;
    }
    let replaces = places::standing(sheet).filter(lies_on).collect();
    Some(Call::on(&ink, Verdict::Board { rules, layout, replaces }))
}

/// Until the board in play has a mark, a new line has all of its lines read afresh. One that crosses
/// the board but makes no better one waits for more. A stroke that could be the first mark is taken
/// only if it finishes a further line.
pub(super) fn growth(sheet: &Sheet, stroke: &Rc<Stroke>) -> Option<Call> {
    let (number, round) = sheet.in_play().zip(sheet.round()).filter(|(_, round)| round.moves.is_empty())?;
    let grid = round.board.grid();
    // What waits as part of a mark may have been the first piece of a line.
    let part = sheet.unsettled(stroke.hand).part();
    let mut ink = [round.lines.clone(), part, waiting_near(sheet, stroke)?, vec![stroke.clone()]].concat();
    ink.sort_by_key(|line| (line.id == stroke.id, line.start()));
    let underneath =
        number.checked_sub(1).map(|before| &sheet.rounds()[before]).filter(|old| old.is_replaced);
    if let Some(FoundBoard { layout, rules, ink: mut members }) = best_reading(&ink, underneath) {
        let (kept, releases): (Vec<_>, _) =
            round.lines.ids().into_iter().partition(|id| members.ids().contains(id));
        members.retain(|line| !kept.contains(&line.id));
        let is_same_board = kept.len() >= 2;
        let adds_a_line = layout.lines().len() > grid.lines().len();
        if is_same_board && (adds_a_line || grid.could_have_as_a_line(stroke.shape())) {
            return Some(Call::on(&members, Verdict::MoreBoard { board: number, rules, layout, releases }));
        }
    }
    let is_on_board = grid.cell_at(stroke.shape().as_line()?.midpoint()).is_some();
    let waits = || Call::on_one(stroke, Verdict::Line { hint: None });
    (is_on_board && grid.has_a_line_like(stroke.shape()))
        .then(|| amendment(sheet, stroke).unwrap_or_else(waits))
}

/// A line of an open board that is drawn again or lengthened, or a box around it.
pub(super) fn amendment(sheet: &Sheet, stroke: &Stroke) -> Option<Call> {
    places::open(sheet).find_map(|number| {
        let round = &sheet.rounds()[number];
        // Only the board in play is lengthened from beyond its lines' ends.
        let is_near = sheet.in_play() == Some(number) || round.board.bounds().overlaps(stroke.bounds());
        let amended = is_near.then(|| round.board.grid().amended_by(stroke.shape()))??;
        let reaches_far = |end: &Point| round.board.cells_past_ends(*end) > MOST_LENGTHENED;
        if !round.moves.is_empty() && amended.ends().iter().any(reaches_far) {
            return None;
        }
        let (rules, layout) =
            (round.game().rules(), Board::of(&amended).map_or(round.board.clone(), Rc::new));
        Some(Call::on_one(stroke, Verdict::MoreBoard { board: number, rules, layout, releases: Vec::new() }))
    })
}

/// The board that the last stroke makes with the others. A line through the winning row of the game
/// underneath may be only the winner's, so it is used only if the board is the better for it.
fn best_reading(ink: &[Rc<Stroke>], underneath: Option<&Round>) -> Option<FoundBoard> {
    let (last, earlier) = ink.split_last()?;
    let is_sure =
        |line: &&Rc<Stroke>| !underneath.is_some_and(|round| winners_line::may_be_no_more(round, line));
    let sure: Vec<_> = earlier.iter().filter(is_sure).chain([last]).cloned().collect();
    let without_strike = (sure.len() < ink.len()).then(|| read(&sure)).flatten();
    let unevenness = |found: &FoundBoard| found.layout.grid().unevenness();
    without_strike
        .into_iter()
        .chain(read(ink))
        .min_by(|one, other| unevenness(one).total_cmp(&unevenness(other)))
}

fn read(ink: &[Rc<Stroke>]) -> Option<FoundBoard> {
    let Reading::Whole { shape, strokes } = read_grid(&ink.shapes()) else { return None };
    let rules = Rules::usual_for(Size::new(shape.rows(), shape.columns())?);
    Some(FoundBoard { layout: Rc::new(Board::of(&shape)?), rules, ink: picked(ink, &strokes) })
}

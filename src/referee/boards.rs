//! Lines that become a board, or join one.

use std::rc::Rc;

use ink_recognizer::{Reading, Reason, read_grid};

use super::call::{Call, followed_by, picked};
use super::reading::FoundMark;
use super::waiting_lines::{is_tiny, waiting_around, waiting_near};
use super::{places, small_boards, winners_line};
use crate::board::Board;
use crate::game::{Rules, Size};
use crate::ink::{Ink, Stroke};
use crate::sheet::{Advice, Refusal, Round, Sheet, Verdict};

/// The most that a line is lengthened once play has begun, in cells. A longer stroke that carries on from
/// its end is a line of the next board.
const MOST_LENGTHENED: f64 = 1.5;

/// The widest break between a line and a stroke that lengthens it, and the shortest such stroke, in cells.
/// Beyond them lie the letters of a name, and the next board.
const WIDEST_BREAK: f64 = 0.12;
const SHORTEST_LENGTHENING: f64 = 0.5;

/// The largest stroke that is more of a board, as a share of that board. A big #'s lines have 3 or more.
const LONGEST_ADDITION: f64 = 2.2;

/// The most strokes of a 3 by 3 that can't have been meant for a larger board.
const MOST_IN_A_PLAIN_BOARD: usize = 6;

/// The most strokes for each of its lines with which a board is still read afresh. One that has been gone over more
/// often is settled, so a heap of lines is not searched again for every one.
const MOST_STROKES_TO_A_LINE: usize = 4;

/// A board that some strokes make, and what is played on it.
struct FoundBoard {
    layout: Rc<Board>,
    rules: Rules,
    ink: Vec<Rc<Stroke>>,
}

impl FoundBoard {
    /// Whether a stray or missed line may have gone into it. Nobody mistakes a 3 by 3 of a few strokes.
    fn is_unsure(&self) -> bool {
        self.layout.size() != Size::default() || self.ink.len() > MOST_IN_A_PLAIN_BOARD
    }
}

/// The new board that a stroke completes with the lines that wait near it. A tiny one waits for its first mark.
pub(super) fn completed(sheet: &Sheet, waiting: &[Rc<Stroke>], stroke: &Rc<Stroke>) -> Option<Call> {
    let ink = followed_by(waiting, stroke);
    match best_reading(&ink, sheet.round()) {
        Ok(found) => (!is_tiny(sheet, found.layout.cell_size())).then(|| accepted(sheet, found))?,
        Err(reason) => (reason == Reason::TooManyLines).then(|| too_large(&ink)),
    }
}

/// The tiny board that a mark is drawn in. The mark's last stroke stays unread, and is ruled on next.
pub(super) fn begun_by(sheet: &Sheet, mark: &FoundMark) -> Option<Call> {
    let lines = waiting_around(sheet, &mark.ink);
    // The recognizer finds the board of the last line, and the last few may be of something else.
    let mut readings = (1..=lines.len()).rev().take(3).filter_map(|count| read(&lines[..count]).ok());
    let found = readings.find(|FoundBoard { layout, .. }| {
        let cell_size = layout.cell_size();
        is_tiny(sheet, cell_size) && mark.fits(cell_size) && layout.cells_past_ends(mark.centre) <= 0.0
    });
    accepted(sheet, found?)
}

/// A board may be drawn over a finished game, and over no other.
fn accepted(sheet: &Sheet, found: FoundBoard) -> Option<Call> {
    let (is_unsure, FoundBoard { layout, rules, ink }) = (found.is_unsure(), found);
    if let Some(call) = small_boards::enclosed_by(sheet, &layout, &ink) {
        return Some(call);
    }
    // The lines' ends show where the middle of a large board will be, even while it lacks some lines.
    let middle = layout.bounds().center();
    let lies_on = |number: &usize| sheet.rounds()[*number].board.cells_past_ends(middle) <= 0.0;
    let replaces = Vec::from_iter(places::standing(sheet).filter(lies_on));
    let is_clear = !replaces.iter().any(|&number| sheet.rounds()[number].is_open());
    is_clear.then(|| Call { is_unsure, ..Call::on(&ink, Verdict::Board { rules, layout, replaces }) })
}

/// Until the board in play has a mark, a new line has all of its lines read afresh. One that crosses
/// the board but makes no better one waits for more. A stroke that could be the first mark is taken
/// only if it finishes a further line.
pub(super) fn growth(sheet: &Sheet, stroke: &Rc<Stroke>) -> Option<Call> {
    let (number, round) = sheet
        .in_play()
        .zip(sheet.round())
        .filter(|(_, round)| may_take(round, stroke) && round.moves.is_empty())?;
    let grid = round.board.grid();
    if round.game().rules() == Rules::Ultimate
        || round.lines.len() > MOST_STROKES_TO_A_LINE * grid.lines().len()
    {
        return None;
    }
    // What waits as part of a mark may have been the first piece of a line.
    let part = sheet.unsettled(stroke.hand).part();
    let new_lines = followed_by(&waiting_near(sheet, stroke)?, stroke);
    let mut ink = [round.lines.clone(), part, new_lines.clone()].concat();
    ink.sort_by_key(|line| (line.id == stroke.id, line.start()));
    let underneath =
        number.checked_sub(1).map(|before| &sheet.rounds()[before]).filter(|old| old.is_replaced);
    match best_reading(&ink, underneath) {
        Ok(found) => {
            let (is_unsure, FoundBoard { layout, rules, ink: mut members }) = (found.is_unsure(), found);
            let (kept, releases): (Vec<_>, _) =
                round.lines.ids().into_iter().partition(|id| members.iter().any(|line| line.id == *id));
            members.retain(|line| !kept.contains(&line.id));
            let is_same_board = kept.len() >= 2;
            let adds_a_line = layout.grid().lines().len() > grid.lines().len();
            if is_same_board && (adds_a_line || grid.could_have_as_a_line(stroke.shape())) {
                let verdict = Verdict::MoreBoard { board: number, rules, layout, releases };
                let call = Call { is_unsure, ..Call::on(&members, verdict) };
                return (!make_the_next_board(&new_lines, round)).then_some(call);
            }
        }
        Err(Reason::TooManyLines) if !round.is_ready_made() => {
            return Some(Call { withdraws: vec![round.lines.first()?.id], ..too_large(&ink) });
        }
        Err(_) => {}
    }
    let is_on_board = grid.cell_at(stroke.shape().as_line()?.midpoint()).is_some();
    let waits = || Call::on_one(stroke, Verdict::Line { hint: None });
    (is_on_board && grid.has_a_line_like(stroke.shape()))
        .then(|| amendment(sheet, stroke).unwrap_or_else(waits))
}

/// Whether some lines make a board of their own beside a round's. In line with that one's they look just like
/// more pieces of them, and only the order in which they were drawn tells the two apart.
fn make_the_next_board(lines: &[Rc<Stroke>], round: &Round) -> bool {
    read(lines).is_ok_and(|next| round.board.cells_past_ends(next.layout.bounds().center()) > 0.0)
}

/// A line of an open board that is drawn again or lengthened, or a box around it.
pub(super) fn amendment(sheet: &Sheet, stroke: &Stroke) -> Option<Call> {
    places::open(sheet).find_map(|number| {
        let (round, board) = (&sheet.rounds()[number], &sheet.rounds()[number].board);
        let is_near = sheet.in_play() == Some(number) || board.bounds().overlaps(stroke.bounds());
        let amended =
            (is_near && may_take(round, stroke)).then(|| board.grid().amended_by(stroke.shape()))??;
        let gain = amended.ends().iter().map(|&end| board.cells_past_ends(end)).fold(0.0, f64::max);
        let samples = stroke.samples();
        let touches = [samples[0], samples[samples.len() - 1]]
            .iter()
            .any(|it| board.cells_past_ends(it.position) < WIDEST_BREAK);
        let is_lengthening = touches && stroke.extent() >= SHORTEST_LENGTHENING * board.cell_size();
        if gain > WIDEST_BREAK && (!is_lengthening || (gain > MOST_LENGTHENED && !round.moves.is_empty())) {
            return None;
        }
        let plain = Board::of(&amended).filter(|_| board.small_boards().is_empty());
        let (rules, layout) = (round.game().rules(), plain.map_or(board.clone(), Rc::new));
        Some(Call::on_one(stroke, Verdict::MoreBoard { board: number, rules, layout, releases: Vec::new() }))
    })
}

/// Whether a stroke is so much longer than a board that it is part of a big # around it.
pub(super) fn is_dwarfed(round: &Round, stroke: &Stroke) -> bool {
    stroke.extent() >= LONGEST_ADDITION * round.board.bounds().size().max_side()
}

/// Whether a stroke is of a size to be more of a board. Among small boards, a shorter one than a big cell is
/// part of a mark.
fn may_take(round: &Round, stroke: &Stroke) -> bool {
    let shortest = if round.board.small_boards().is_empty() { 0.0 } else { round.board.grid().cell_size() };
    stroke.extent() >= shortest && !is_dwarfed(round, stroke)
}

/// The board that the last stroke makes with the others. A line through the winning row of the game
/// underneath may be only the winner's, so it is used only if the board is the better for it.
fn best_reading(ink: &[Rc<Stroke>], underneath: Option<&Round>) -> Result<FoundBoard, Reason> {
    let is_sure = |line: &&Rc<Stroke>| {
        ink.last() == Some(line) || !underneath.is_some_and(|round| winners_line::may_be_no_more(round, line))
    };
    let sure = Vec::from_iter(ink.iter().filter(is_sure).cloned());
    let unevenness = |found: &FoundBoard| found.layout.grid().unevenness();
    match ((sure.len() < ink.len()).then(|| read(&sure)), read(ink)) {
        (Some(Ok(without)), Ok(with)) if unevenness(&with) < unevenness(&without) => Ok(with),
        (Some(Ok(without)), _) => Ok(without),
        (_, with) => with,
    }
}

/// The refusal of a grid with more lines than any board has.
fn too_large(ink: &[Rc<Stroke>]) -> Call {
    let (kind, advice) = (Refusal::NotABoard, Advice::NoBoardYet(Reason::TooManyLines));
    Call::on(ink, Verdict::Refused { kind, advice, on: None })
}

fn read(ink: &[Rc<Stroke>]) -> Result<FoundBoard, Reason> {
    match read_grid(&ink.shapes()) {
        Reading::Whole { shape, strokes } => {
            let layout = Rc::new(Board::of(&shape).ok_or(Reason::LinesTooClose)?);
            Ok(FoundBoard { rules: Rules::usual_for(layout.size()), layout, ink: picked(ink, &strokes) })
        }
        Reading::Partial(reason) | Reading::Refused(reason) => Err(reason),
    }
}

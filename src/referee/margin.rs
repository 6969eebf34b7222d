//! Ink that is on no board: the lines of the next one, or a note.

use std::rc::Rc;

use ink_recognizer::Due;

use super::{Call, boards, cells, faint_board, followed_by, mistakes, places, reading};
use crate::ink::{Ink, PAGE_SIDE, Stroke};
use crate::sheet::{Advice, Refusal, Sheet, Verdict, wait_ends};

/// On a sheet with no board, ink up to this size is writing, and anything larger a try at a board.
const LARGEST_WRITING: f64 = PAGE_SIDE / 3.0;

/// How far past the ends of a board's lines a mark was still meant for it, in cells.
const NEAR_MISS: f64 = 1.0;

/// The widest gap between two letters of a word, as a share of a letter's size.
const LETTER_GAP: f64 = 1.0;

/// How many of the latest strokes are looked at for a mark's neighbours.
const NEIGHBOURS_LOOKED_AT: usize = 4096;

pub(super) fn rule(sheet: &Sheet, stroke: &Rc<Stroke>) -> Call {
    let call = cells::completed_from_margin(sheet, stroke)
        .or_else(|| boards::completed(sheet, stroke))
        .or_else(|| faint_board::rule(sheet, stroke))
        .or_else(|| not_a_board(sheet, stroke))
        .or_else(|| beside_board(sheet, stroke));
    call.unwrap_or_else(|| boards::line_or_note(sheet, stroke))
}

/// Rules on the mark beside the board, whose wait is over. With other ink next to it, it is a letter.
pub(super) fn end_wait(sheet: &Sheet) -> Call {
    let ink = &sheet.pending().beside_board;
    let in_time = sheet.pending().unread_strokes().take(1).filter(|next| Some(next.start()) < wait_ends(ink));
    match has_neighbour(sheet, ink, in_time) {
        true => Call::on(ink, Verdict::Note),
        false => Call::on(ink, Verdict::Refused { kind: Refusal::OffBoard, advice: Advice::OffBoard }),
    }
}

fn not_a_board(sheet: &Sheet, stroke: &Rc<Stroke>) -> Option<Call> {
    let is_a_try = sheet.boards().is_empty() && stroke.extent() > LARGEST_WRITING;
    (is_a_try && !stroke.shape().may_be_of_a_board()).then(|| {
        let ink = std::slice::from_ref(stroke);
        let is_mark = reading::read(ink, Due::Neither, stroke.extent()).mark().is_some();
        let advice = if is_mark { Advice::BoardFirst } else { Advice::NotALine };
        mistakes::refuse_unreadable(sheet, ink, Refusal::NotABoard, advice)
    })
}

/// The mover's own mark, alone and just off the board in play.
fn beside_board(sheet: &Sheet, stroke: &Rc<Stroke>) -> Option<Call> {
    let number = sheet.in_play().filter(|&number| places::open(sheet).any(|open| open == number))?;
    let (board, grid) = (&sheet.boards()[number], &sheet.boards()[number].grid);
    let ink = followed_by(reading::note_before(sheet, stroke).as_slice(), stroke);
    let found = reading::read(&ink, Due::Neither, grid.cell_size()).mark()?;
    let is_movers = board.game().due().is_none_or(|due| due == found.mark) && !found.is_plus();
    let is_near = grid.cells_past_ends(found.centre) <= NEAR_MISS;
    (is_movers && is_near && !has_neighbour(sheet, &found.ink, [].into_iter()))
        .then(|| Call::on(&found.ink, Verdict::BesideBoard))
}

/// Whether a note, or one of some more strokes, lies as close to a mark as the next letter of a word would.
fn has_neighbour<'a>(
    sheet: &'a Sheet,
    mark: &[Rc<Stroke>],
    more: impl Iterator<Item = &'a Rc<Stroke>>,
) -> bool {
    let gap = LETTER_GAP * mark.extent();
    let (around, own) = (mark.bounds().inflate(gap, gap), mark.ids());
    let latest = sheet.strokes().iter().rev().take(NEIGHBOURS_LOOKED_AT);
    let notes = latest.filter(|(_, role)| role.is_note()).map(|(note, _)| note);
    notes.chain(more).any(|other| other.bounds().overlaps(around) && !own.contains(&other.id))
}

//! The rules of play, with synthetic ink on either side of each limit.

mod after_game;
mod boards;
mod cells;
mod eraser;
mod growth;
mod hands;
mod margin;
mod playing_on;
mod rights;
mod small_boards;
mod untidy;
mod writing;

use crate::game::Opponent;
use crate::ink::Hand;
use crate::rig::scripted_sheet::ScriptedSheet;
use crate::rig::*;
use crate::sheet::Refusal::*;
use crate::sheet::{Advice, Deed, InkState, Refusal};

/// The keys with which O wins along the top row.
const WON: &str = "14253";

/// A board with these cells clicked, once some more ink has been drawn and all waiting is over.
fn settled(keys: &str, ink: &[Line]) -> ScriptedSheet {
    let mut scripted = ScriptedSheet::after(keys);
    scripted.draw(ink).wait(4000);
    scripted
}

fn on_a_blank_sheet(ink: &[Line]) -> ScriptedSheet {
    let mut scripted = ScriptedSheet::blank();
    scripted.draw(ink).wait(4000);
    scripted
}

fn marks_and_refusals(keys: &str, ink: &[Line]) -> (usize, Vec<Refusal>) {
    let scripted = settled(keys, ink);
    (scripted.marks(), scripted.refusals())
}

/// A line through a cell, between two offsets from its middle.
fn line_in(cell: usize, from: (f64, f64), to: (f64, f64)) -> Line {
    let (x, y) = middle(cell);
    through(&[(x + from.0, y + from.1), (x + to.0, y + to.1)])
}

/// A point so many cells to the right of the board's middle, and below it.
fn cells_off(right: f64, down: f64) -> (f64, f64) {
    (middle(4).0 + right * CELL, middle(4).1 + down * CELL)
}

/// Ink that is no mark, and is refused at once.
fn scrawl(cell: usize) -> Vec<Line> {
    zigzag(middle(cell), 50.0, 6)
}

fn advice(scripted: &ScriptedSheet) -> Option<Advice> {
    scripted.sheet.remark(Hand::HOST, scripted.now).map(|remark| remark.advice.clone())
}

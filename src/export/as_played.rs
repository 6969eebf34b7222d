//! One game with all that the players did round it, mistakes and notes included, for reporting a misreading.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use kurbo::Point;

use crate::formats::{Problem, recording};
use crate::ink::{Stroke, StrokeId};
use crate::play::replay::{self, Rulings};
use crate::sheet::{BoardNumber, By, Event, InkState, Opening, Pile, Round, Ruling, Sheet, Verdict};

/// A sheet that has the stretch of a log from the game before to the game after, ruled on afresh. Games that were
/// played on other boards meanwhile are left out.
pub fn one_game(sheet: &Sheet, board: BoardNumber) -> Result<Pile, Problem> {
    let (stretch, others) = stretch_of(sheet, board);
    let is_the_apps_undo = |event: &Event| {
        matches!(event, Event::Ruling(Ruling { by: By::App, verdict: Verdict::TakeBack, .. }))
    };
    if sheet.log()[stretch.clone()].iter().any(is_the_apps_undo) {
        return Err(Problem::new(
            "that game has an undo from format version 1, so it can't be ruled on afresh",
        ));
    }
    let is_elsewhere = |point: Point| {
        let beyond = sheet.rounds()[board].board.cells_past_ends(point);
        let holds = |other: &&Round| {
            other.board.cell_at(point).is_some() && other.board.cells_past_ends(point) < beyond
        };
        beyond > 0.0 && others.iter().any(holds)
    };
    let is_anothers = |stroke: &Stroke| match sheet.stroke(stroke.id).map(|(_, state)| *state) {
        Some(InkState::Board(number)) => number != board,
        Some(InkState::Mark(name)) => name.board != board,
        _ => is_elsewhere(stroke.bounds().center()),
    };

    let mut strokes = BTreeSet::<StrokeId>::new();
    let kept = sheet.log()[stretch.clone()].iter().filter_map(|event| match event {
        Event::Stroke(stroke) => (!is_anothers(stroke) && strokes.insert(stroke.id)).then(|| event.clone()),
        Event::Click { position, .. } => (!is_elsewhere(*position)).then(|| event.clone()),
        Event::Undo { stroke, .. } | Event::Redo { stroke, .. } => {
            stroke.is_some_and(|id| strokes.contains(&id)).then(|| event.clone())
        }
        Event::Ruling(ruling) => not_the_referees(ruling, board)
            .filter(|ruling| ruling.strokes.iter().all(|id| strokes.contains(id)))
            .map(Event::Ruling),
        Event::Opener { .. } | Event::Players { .. } | Event::Seating { .. } => Some(event.clone()),
        Event::Begin(_) | Event::Score { .. } | Event::Name { .. } => None,
    });
    let opening =
        Opening { has_faint_board: stretch.start == 1, ..super::settled::opening_for(sheet, board) };
    let text = recording::write(&Sheet::new(opening)) + &recording::lines(&Vec::from_iter(kept));
    Ok(replay::to_the_end("", text.as_bytes(), Rulings::Trusted)?.pile)
}

/// The places in the log between the last game that was over before this one and the first that was begun after
/// it, and the other games that went on in that stretch.
fn stretch_of(sheet: &Sheet, board: BoardNumber) -> (Range<usize>, Vec<&Round>) {
    let (log, rounds) = (sheet.log(), sheet.rounds());
    let record_of = BTreeMap::from_iter(log.iter().enumerate().filter_map(|(record, event)| match event {
        Event::Stroke(stroke) => Some((stroke.id, record)),
        _ => None,
    }));
    let first_record =
        |round: &Round| round.lines.iter().map(|line| record_of[&line.id]).min().unwrap_or(round.record);
    let last_record = |round: &Round| round.moves.last().map_or(round.record, |played| played.record);
    let (first, last) = (first_record(&rounds[board]), last_record(&rounds[board]));
    let start = rounds.iter().map(last_record).filter(|&record| record < first).max().unwrap_or(0) + 1;
    let end = rounds.iter().map(first_record).filter(|&record| record > last).min().unwrap_or(log.len());
    let went_on = |round: &&Round| first_record(round) < end && last_record(round) >= start;
    (start..end, rounds.iter().filter(went_on).filter(|round| round.record != rounds[board].record).collect())
}

/// A ruling that ink alone would not bring back, as it would be on a sheet that had only the chosen board.
fn not_the_referees(ruling: &Ruling, chosen: BoardNumber) -> Option<Ruling> {
    let mut kept = ruling.clone();
    match (ruling.by, &mut kept.verdict) {
        (By::App, Verdict::Board { replaces, .. }) => replaces.clear(),
        (By::Overrule, Verdict::Move { board, .. } | Verdict::MoreBoard { board, .. })
            if *board == chosen =>
        {
            *board = 0;
        }
        _ => return None,
    }
    Some(kept)
}

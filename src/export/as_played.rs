//! One game with all that the players did round it, mistakes and notes included, for reporting a misreading.

use std::collections::{BTreeMap, BTreeSet};

use crate::formats::{Problem, recording};
use crate::ink::StrokeId;
use crate::play::replay::{self, Rulings};
use crate::sheet::{BoardNumber, By, Event, Opening, Pile, Round, Ruling, Sheet, Verdict};

/// A sheet that has the stretch of a log from the game before to the game after, ruled on afresh.
pub fn one_game(sheet: &Sheet, board: BoardNumber) -> Result<Pile, Problem> {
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

    let mut strokes = BTreeSet::<StrokeId>::new();
    let kept = log[start..end].iter().filter_map(|event| match event {
        Event::Stroke(stroke) => strokes.insert(stroke.id).then(|| event.clone()),
        Event::Undo { stroke, .. } | Event::Redo { stroke, .. } => {
            stroke.is_some_and(|id| strokes.contains(&id)).then(|| event.clone())
        }
        Event::Ruling(ruling) => not_the_referees(ruling).map(Event::Ruling),
        Event::Click { .. } | Event::Opener { .. } | Event::Players { .. } | Event::Seating { .. } => {
            Some(event.clone())
        }
        Event::Begin(_) | Event::Score { .. } | Event::Name { .. } => None,
    });
    let opening = Opening { has_faint_board: start == 1, ..super::settled::opening_for(sheet, board) };
    let text = recording::write(&Sheet::new(opening)) + &recording::lines(&Vec::from_iter(kept));
    Ok(replay::to_the_end("", text.as_bytes(), Rulings::Trusted)?.pile)
}

/// A ruling that ink alone would not bring back, as it would be on a sheet with one board.
fn not_the_referees(ruling: &Ruling) -> Option<Ruling> {
    let mut kept = ruling.clone();
    match (ruling.by, &mut kept.verdict) {
        (By::App, Verdict::Board { replaces, .. }) => replaces.clear(),
        (By::Overrule, Verdict::Move { board, .. } | Verdict::MoreBoard { board, .. }) => *board = 0,
        _ => return None,
    }
    Some(kept)
}

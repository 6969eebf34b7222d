//! One game of a sheet, copied to a sheet of its own.

use std::collections::HashSet;
use std::rc::Rc;

use crate::ink::{Ink, Stroke, StrokeId, Tool};
use crate::sheet::{BoardNumber, By, Event, Move, Opening, Role, Ruling, Sheet, Unfit, Verdict};

/// The board and its marks, with their touch-ups and the winner's line, even if another board has replaced them.
pub fn one_game(sheet: &Sheet, number: BoardNumber) -> Result<Sheet, Unfit> {
    let board = &sheet.boards()[number];
    let mut copy = Sheet::new(Opening { players: sheet.players(), ..Opening::default() });
    let verdict = Verdict::Board { grid: board.grid.clone(), replaces: Vec::new() };
    add(&mut copy, &board.lines, By::App, verdict)?;
    for played in &board.moves {
        // The referee is not to be asked again: it ruled among other ink.
        let by = if played.by.is_referee() { By::App } else { played.by };
        add(&mut copy, &played.ink, by, Verdict::Move { board: 0, mark: played.mark, cell: played.cell })?;
    }
    for (stroke, role) in sheet.strokes() {
        let move_begun_with = |id: StrokeId| board.moves.iter().find(|played| played.ink[0].id == id);
        let verdict = match *role {
            Role::Board(its) if its == number => {
                Some(Verdict::MoreBoard { board: 0, grid: board.grid.clone(), releases: Vec::new() })
            }
            Role::Mark(name) => {
                move_begun_with(name.first_stroke).map(|it: &Rc<Move>| Verdict::TouchUp { cell: it.cell })
            }
            Role::Strike(name) => move_begun_with(name.first_stroke).map(|_| Verdict::Strike),
            _ => None,
        };
        if let Some(verdict) = verdict.filter(|_| copy.stroke(stroke.id).is_none()) {
            add(&mut copy, std::slice::from_ref(stroke), By::App, verdict)?;
        }
    }
    Ok(copy)
}

/// Appends some ink and its ruling. Until the last stroke comes the others are notes, so that
/// none is left for a referee to rule on.
fn add(sheet: &mut Sheet, ink: &[Rc<Stroke>], by: By, verdict: Verdict) -> Result<(), Unfit> {
    let mut seen = HashSet::new();
    let new: Vec<_> = ink.iter().filter(|it| sheet.stroke(it.id).is_none() && seen.insert(it.id)).collect();
    for (index, &stroke) in new.iter().enumerate() {
        sheet.append(Event::Stroke(stroke.clone()))?;
        if index + 1 < new.len() && stroke.tool != Tool::App {
            rule(sheet, By::App, vec![stroke.id], Verdict::Note)?;
        }
    }
    rule(sheet, by, ink.ids(), verdict)
}

fn rule(sheet: &mut Sheet, by: By, strokes: Vec<StrokeId>, verdict: Verdict) -> Result<(), Unfit> {
    sheet.append(Event::Ruling(Ruling { at: sheet.latest(), by, strokes, verdict }))
}

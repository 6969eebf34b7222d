//! All the ink that shows on a sheet, as InkML that replays to the games that show.
//!
//! InkML has no place for a ruling, so each draft is replayed before it is trusted. A mark or board that
//! is not read as it stands is drawn by the app instead. Other ink that would disturb a game goes last,
//! in a group that the referee passes over.

#[cfg(test)]
mod tests;
mod turns;

use std::rc::Rc;

use ink_recognizer::Grid;
use rand::prelude::*;

use crate::formats::inkml::{self, Trace};
use crate::ink::{Ink, Ms, PAGE_SIDE, StrokeId};
use crate::play::replay::{self, Rulings};
use crate::sheet::{By, Sheet};
use crate::ui::Theme;
use crate::view::Palette;
use turns::{Part, Turn};

/// The pause before a turn, and between its strokes. Neither lets a wait run out.
const BETWEEN_TURNS: Ms = 800;
const BETWEEN_STROKES: Ms = 250;

/// The most work that goes into drafts before every game is redrawn, in points replayed. It is enough
/// for a hundred drafts of a sheet with a dozen games.
const MOST_WORK: usize = 6_000_000;

/// What a stroke costs to rule on, in points.
const STROKE_WORK: usize = 300;

/// Which ink goes in the group that is not ruled on.
#[derive(Clone, Copy)]
enum Aside {
    Nothing,
    Notes,
    AllButTheGames,
}

impl Aside {
    fn takes(self, turn: &Turn) -> bool {
        matches!(
            (self, turn.part),
            (Self::Notes, Part::Note) | (Self::AllButTheGames, Part::Note | Part::Flourish(_))
        )
    }
}

enum Outcome {
    Right(String),
    /// With the place of the first board or move that was not read, if one is to blame.
    Wrong(Option<usize>),
}

struct Draft {
    turns: Vec<Turn>,
    grids: Vec<Rc<Grid>>,
    rng: StdRng,
}

pub fn write(sheet: &Sheet) -> Result<String, String> {
    let grids = turns::boards_that_show(sheet).map(|board| board.grid.clone()).collect();
    let mut draft = Draft { turns: turns::of(sheet), grids, rng: StdRng::seed_from_u64(0) };
    let work: usize = sheet.ink().map(|(stroke, _)| STROKE_WORK + stroke.samples().len()).sum();
    let drafts = MOST_WORK / work.max(1);
    // A small sheet's ink is kept in the order it was drawn, wherever that replays rightly.
    let in_order: &[Aside] = if drafts >= 4 { &[Aside::Nothing, Aside::Notes] } else { &[] };
    let Some(text) = draft.mended(drafts.max(1))?.map_or_else(|| draft.redrawn(), |text| Ok(Some(text)))?
    else {
        return Err("no ink could be found that replays as these games".to_owned());
    };
    for &aside in in_order {
        if !draft.turns.iter().any(|turn| Aside::AllButTheGames.takes(turn) && !aside.takes(turn)) {
            break;
        }
        if let Ok(Outcome::Right(text)) = draft.try_out(aside) {
            return Ok(text);
        }
    }
    Ok(text)
}

impl Draft {
    /// Redraws one board or move after another, until the games replay or the drafts are used up.
    fn mended(&mut self, drafts: usize) -> Result<Option<String>, String> {
        for _ in 0..drafts {
            match self.try_out(Aside::AllButTheGames)? {
                Outcome::Right(text) => return Ok(Some(text)),
                Outcome::Wrong(Some(place)) if !self.turns[place].is_redrawn => {
                    self.turns[place].redraw(&self.grids, &mut self.rng);
                }
                Outcome::Wrong(_) => break,
            }
        }
        Ok(None)
    }

    /// The last resort, for boards that no referee would accept where they lie: all games on ready boards.
    fn redrawn(&mut self) -> Result<Option<String>, String> {
        let all_ink: Vec<_> = self.turns.iter().flat_map(|turn| &turn.ink).cloned().collect();
        let Some(grids) = turns::laid_out_afresh(&self.grids, all_ink.extent().max(PAGE_SIDE)) else {
            return Ok(None);
        };
        self.turns.iter_mut().for_each(|turn| turn.redraw(&grids, &mut self.rng));
        Ok(match self.try_out(Aside::AllButTheGames)? {
            Outcome::Right(text) => Some(text),
            Outcome::Wrong(_) => None,
        })
    }

    fn try_out(&self, aside: Aside) -> Result<Outcome, String> {
        let traces = |is_aside: bool| -> Vec<Trace<'_>> {
            self.turns.iter().filter(|turn| aside.takes(turn) == is_aside).flat_map(traces_of).collect()
        };
        let (played, notes) = (traces(false), traces(true));
        let text = inkml::write(&played, &notes);
        let replayed = replay::to_the_end("", text.as_bytes(), Rulings::Trusted)
            .map_err(|why| format!("as InkML it would not open: {why}"))?;
        let sheet = replayed.pile.top();

        // The strokes of InkML are numbered in file order.
        let mut first = 0;
        for (place, turn) in self.turns.iter().enumerate().filter(|(_, turn)| !aside.takes(turn)) {
            let strokes = first..first + turn.ink.len() as StrokeId;
            first = strokes.end;
            if !self.is_read(turn, strokes, sheet) {
                return Ok(Outcome::Wrong(Some(place)));
            }
        }
        let moves = self.turns.iter().filter(|turn| matches!(turn.part, Part::Move { .. })).count();
        let has_no_more = sheet.boards().len() == self.grids.len()
            && sheet.boards().iter().map(|board| board.moves.len()).sum::<usize>() == moves;
        Ok(if has_no_more && sheet.mistakes().is_empty() {
            Outcome::Right(text)
        } else {
            Outcome::Wrong(None)
        })
    }

    /// Whether a turn's strokes all show on the replayed sheet, and are what they were.
    fn is_read(&self, turn: &Turn, strokes: std::ops::Range<StrokeId>, replayed: &Sheet) -> bool {
        let shows = |id| replayed.stroke(id).is_some_and(|(_, role)| replayed.shows(*role));
        let is_its_part = match turn.part {
            Part::Board(number) => replayed.boards().get(number).is_some_and(|board| {
                let size = |grid: &Grid| (grid.rows(), grid.columns());
                size(&board.grid) == size(&self.grids[number])
                    && board.lines.iter().any(|it| strokes.contains(&it.id))
            }),
            Part::Move { board, number, mark, cell } => {
                replayed.boards()[board].moves.get(number).is_some_and(|played| {
                    (played.mark, played.cell, played.by) == (mark, cell, By::Ink)
                        && strokes.contains(&played.ink[0].id)
                })
            }
            Part::Flourish(_) => true,
            Part::Note => replayed.stroke(strokes.start).is_some_and(|(_, role)| role.is_note()),
        };
        is_its_part && strokes.into_iter().all(shows)
    }
}

fn traces_of(turn: &Turn) -> impl Iterator<Item = Trace<'_>> {
    let colour = Palette::of(Theme::Light).ink_of(turn.mark()).rgb;
    turn.ink.iter().enumerate().map(move |(index, stroke)| {
        let pause = if index == 0 { BETWEEN_TURNS } else { BETWEEN_STROKES };
        Trace { samples: stroke.samples(), pause, colour }
    })
}

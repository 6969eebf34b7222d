//! The computer's turn: it seems to think, draws its mark stroke by stroke, and then the move is played.

use kurbo::{Line, ParamCurve, Shape};
use rand::Rng;

use crate::ink::handwriting::{self, Drawing};
use crate::ink::{Ms, Sample, SheetTime};
use crate::sheet::{Sheet, Verdict};

/// How long the computer seems to think before it draws.
const THINKING: Ms = 450;

/// How long it waits before it opens on a board that a player drew, which may still grow.
const ROOM_TO_GROW: Ms = 2000;

/// The computer's move, while it is being drawn.
#[derive(Debug)]
pub struct Reply {
    pub(super) verdict: Verdict,
    pub strokes: Vec<Vec<Sample>>,
    pub begins: SheetTime,
    pub ends: SheetTime,
}

impl Reply {
    /// `None` unless it is the computer's turn.
    pub(super) fn plan(
        sheet: &Sheet,
        now: SheetTime,
        choices: &mut impl Rng,
        pen: &mut impl Rng,
    ) -> Option<Self> {
        let (board, game) = (sheet.in_play().filter(|_| sheet.is_computers_turn())?, sheet.game());
        let cell = sheet.players().opponent.choose(game, choices)?;
        let verdict = Verdict::Move { board, mark: game.mover(), cell };
        let drawing = drawing_for(sheet, &verdict, pen);
        let begins = now + if sheet.rounds()[board].may_grow() { ROOM_TO_GROW } else { THINKING };
        Some(Self { verdict, begins, ends: begins + drawing.duration(), strokes: drawing.begun_at(begins) })
    }
}

/// What the app draws for a board or a move that nobody drew.
pub(super) fn drawing_for(sheet: &Sheet, verdict: &Verdict, pen: &mut impl Rng) -> Drawing {
    match *verdict {
        Verdict::Board { ref layout, .. } if layout.is_large() && layout.small_boards().is_empty() => {
            let border = layout.bounds().path_segments(0.0).map(|side| Line::new(side.start(), side.end()));
            handwriting::lines(&[], &Vec::from_iter(layout.grid().lines().into_iter().chain(border)), pen)
        }
        Verdict::Board { ref layout, .. } => {
            handwriting::lines(&layout.grid().lines(), &layout.small_lines(true), pen)
        }
        Verdict::MoreBoard { board, ref layout, .. } => {
            let (mut new, there) = (layout.small_lines(true), sheet.rounds()[board].board.small_lines(true));
            new.retain(|line| !there.contains(line));
            handwriting::lines(&new, &[], pen)
        }
        Verdict::Move { board, mark, cell } => {
            handwriting::mark_in(sheet.rounds()[board].board.cell_outline(cell), mark.into(), pen)
        }
        _ => Drawing::default(),
    }
}

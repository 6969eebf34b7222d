//! When the app itself moves the paper: to show what has just happened or been pointed to out of sight, and for nothing else.

use kurbo::{Affine, Rect};

use crate::game::Cell;
use crate::ink::{Sample, bounds_of};
use crate::sheet::{BoardNumber, Sheet};
use crate::ui::Chalk;
use crate::view::Camera;

/// A mark is in sight if this share of it is, about its middle. So one drawn up to the paper's edge stays put.
const SEEN_SHARE: f64 = 0.5;

/// Remembers what it has shown, so that the player is free to look away from it.
#[derive(Debug, Default)]
pub struct Following {
    /// The board in play, and the place in the log of its latest move.
    latest: (Option<BoardNumber>, Option<usize>),
    /// Around what the computer or a watched player is drawing.
    coming: Option<Rect>,
    focused: Option<Cell>,
    /// The cells that the coach points to.
    chalked: Vec<Cell>,
}

/// Ink that is appearing with no pen to draw it, whole.
#[derive(Clone, Copy)]
pub enum Coming<'a> {
    Nothing,
    ComputersMark(&'a [Vec<Sample>]),
    Watched(&'a [Sample]),
}

impl Following {
    /// For a sheet that has just been fitted, on which nothing is new.
    pub fn of(sheet: &Sheet) -> Self {
        Self { latest: latest(sheet), ..Self::default() }
    }

    /// Moves the camera if it must. `focused` is the cell that shows the keyboard's focus.
    pub fn follow(&mut self, camera: &mut Camera, sheet: &Sheet, coming: Coming<'_>, focused: Option<Cell>) {
        let before = std::mem::replace(&mut self.latest, latest(sheet));
        if let Some(round) = sheet.round().filter(|_| before != self.latest) {
            let is_new = before.0 != self.latest.0 || before.1 < self.latest.1;
            // Undo or watching can leave the board in play out of sight.
            if !camera.is_players() && !sees_game(camera, sheet) {
                camera.fit(sheet);
            } else if let Some(played) = round.moves.last().filter(|_| is_new) {
                let ink = played.ink.iter().map(|stroke| stroke.bounds()).reduce(|all, one| all.union(one));
                show(camera, ink, around_cell(sheet, played.cell));
            }
        }

        let samples = match coming {
            Coming::Nothing => Vec::new(),
            Coming::ComputersMark(strokes) => strokes.iter().map(Vec::as_slice).collect(),
            Coming::Watched(samples) => vec![samples],
        };
        let ink = bounds_of(samples.into_iter().flatten().map(|sample| sample.position));
        if let Some(ink) = ink.filter(|_| std::mem::replace(&mut self.coming, ink) != ink) {
            let is_on_a_game = sheet.round().is_some_and(|round| round.is_open()) && sees_game(camera, sheet);
            match coming {
                Coming::Watched(_) if camera.is_players() || is_on_a_game => {}
                _ => show(camera, Some(ink), scaled(ink, 1.0 / SEEN_SHARE)),
            }
        }

        if let Some(cell) = focused.filter(|_| self.focused != focused) {
            camera.reveal(around_cell(sheet, cell));
        }
        self.focused = focused;
    }

    /// Shows all the cells that the coach has just pointed to, if any is out of sight.
    pub fn follow_coach(&mut self, camera: &mut Camera, sheet: &Sheet, chalk: Option<&Chalk>) {
        let cells = chalk.into_iter().flat_map(|chalk| {
            chalk.faint.iter().map(|&(_, cell)| cell).chain(chalk.ringed).chain([chalk.starred])
        });
        let before = std::mem::replace(&mut self.chalked, cells.collect());
        let places = self.chalked.iter().map(|&cell| around_cell(sheet, cell));
        if before != self.chalked && !places.clone().all(|place| camera.sees(scaled(place, SEEN_SHARE))) {
            camera.reveal(places.reduce(|all, one| all.union(one)).unwrap_or_default());
        }
    }
}

fn latest(sheet: &Sheet) -> (Option<BoardNumber>, Option<usize>) {
    (sheet.in_play(), sheet.round().and_then(|round| round.moves.last()).map(|played| played.record))
}

/// Reveals `place` if `ink` is out of sight.
fn show(camera: &mut Camera, ink: Option<Rect>, place: Rect) {
    if ink.is_some_and(|ink| !camera.sees(scaled(ink, SEEN_SHARE))) {
        camera.reveal(place);
    }
}

/// Whether the middle of every cell is in view. The ends of the lines may have been drawn off the paper.
fn sees_game(camera: &Camera, sheet: &Sheet) -> bool {
    let board = sheet.board();
    bounds_of((0..sheet.game().size().cells()).map(|cell| board.cell_centre(cell)))
        .is_some_and(|it| camera.sees(it))
}

fn around_cell(sheet: &Sheet, cell: Cell) -> Rect {
    bounds_of(sheet.board().cell_outline(cell)).unwrap_or_default()
}

fn scaled(rect: Rect, times: f64) -> Rect {
    Affine::scale_about(times, rect.center()).transform_rect_bbox(rect)
}

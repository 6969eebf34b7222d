//! The app as a player meets it, by scripted input.

mod devices;
mod limits;
mod matches;
mod messages;
mod monkey;
mod saving;
mod screen;
mod sharing;

use std::path::PathBuf;

use tempfile::TempDir;
use tiny_skia::Pixmap;

use super::rig::*;
use super::*;
use crate::game::Opponent;
use crate::ink::{Stroke, Tool};
use crate::input::{Command, Key, Phase, Pointer};
use crate::playback::{self, Played, Rulings};
use crate::session::{Event, Refusal};

/// A rig, and the folder it saves in.
struct Player {
    rig: Rig,
    folder: TempDir,
}

impl std::ops::Deref for Player {
    type Target = Rig;

    fn deref(&self) -> &Rig {
        &self.rig
    }
}

impl std::ops::DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Rig {
        &mut self.rig
    }
}

fn empty_page() -> Player {
    let folder = TempDir::new().unwrap();
    Player { rig: Rig::saving_in(folder.path()), folder }
}

fn on_a_board() -> Player {
    let mut player = empty_page();
    player.draw(&board());
    player
}

fn checked(bytes: &[u8]) -> Played {
    playback::from_bytes(bytes, Rulings::Checked).unwrap().run_out()
}

fn zigzag(cell: usize, passes: u32) -> Vec<Line> {
    let (x, y) = middle(cell);
    let corner = |i: u32| {
        (
            x + if i.is_multiple_of(2) { -55.0 } else { 55.0 },
            y - 40.0 + 80.0 * f64::from(i) / f64::from(passes),
        )
    };
    vec![through(&(0..=passes).map(corner).collect::<Vec<_>>())]
}

impl Player {
    /// Closes the app and starts it again.
    fn restarted(self) -> Self {
        let Self { rig, folder } = self;
        drop(rig);
        Self { rig: Rig::saving_in(folder.path()), folder }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}

impl Rig {
    fn cells(&self) -> String {
        let cells = self.app.session().page().game().cells();
        cells.map(|cell| cell.map_or(".".to_owned(), |mark| mark.to_string())).concat()
    }

    fn marks(&self) -> usize {
        self.app.session().page().moves.len()
    }

    fn has_board(&self) -> bool {
        self.app.session().page().board.is_some()
    }

    fn refusals(&self) -> Vec<Refusal> {
        self.app.session().page().mistakes.iter().map(|mistake| mistake.kind).collect()
    }

    /// The players' own strokes.
    fn strokes(&self) -> Vec<&Stroke> {
        let drawn = self.app.session().events().filter_map(|event| match event {
            Event::Stroke(stroke) if stroke.tool != Tool::App => Some(&**stroke),
            _ => None,
        });
        drawn.collect()
    }

    fn message(&self) -> String {
        crate::view::message(&self.app.scene())
    }

    fn click(&mut self, at: (f64, f64)) {
        self.stroke(&[at]);
        self.wait(150);
    }

    fn type_keys(&mut self, letters: &str) {
        letters.chars().for_each(|letter| self.type_key(letter));
    }

    fn undo(&mut self) {
        self.key(Key::Char('z'), true);
    }

    fn redo(&mut self) {
        self.key(Key::Char('y'), true);
    }

    fn button(&self, command: Command) -> Option<(f64, f64)> {
        let buttons = crate::view::buttons(&self.app.scene(), self.app.viewport);
        let button = buttons.into_iter().find(|button| button.command == command)?;
        Some((self.app.viewport.logical_to_window() * button.rect.center()).into())
    }

    fn press_button(&mut self, command: Command) {
        self.click(self.button(command).unwrap_or_else(|| panic!("there is no button for {command:?}")));
    }

    fn picture(&mut self) -> Pixmap {
        self.app.frame(self.now).unwrap().pixmap.clone()
    }

    /// Whether the pixel at a position is clearly darker than the paper.
    fn is_inked(&mut self, (x, y): (f64, f64)) -> bool {
        self.picture().pixel(x as u32, y as u32).unwrap().green() < 180
    }
}

//! Drives the app with scripted input and no window, for tests, benchmarks and the fuzzer.

use std::f64::consts::TAU;
use std::path::Path;
use std::sync::Arc;

use kurbo::Point;

use super::{App, Launch, Options};
use crate::autosave::Folder;
use crate::export::Format;
use crate::ink::Ms;
use crate::input::{Key, KeyPress, PenEvent, Phase, Pointer};
use crate::playback::{self, Played, Rulings};

/// A path in the window's pixels.
pub type Line = Vec<(f64, f64)>;

/// The width of a cell of the rig's board, in pixels. The hinted board's are about the same.
pub const CELL: f64 = 180.0;

/// The app in an imagined window of 1280 by 800, with a clock that moves only when told to.
pub struct Rig {
    pub(super) app: App,
    pub(super) now: Ms,
    pub(super) pointer: Pointer,
    pub(super) pressure: Option<f64>,
}

impl Rig {
    /// Starts as the program does with no arguments, saving under the given folder.
    pub fn saving_in(folder: &Path) -> Self {
        Self::with(Options { folder: Some(Folder::at(folder.to_owned())), ..Options::default() })
    }

    pub(super) fn with(options: Options) -> Self {
        let launch = Launch::check(options).and_then(|launch| launch.start(Arc::new(|| {})));
        let mut app = launch.unwrap_or_else(|why| panic!("the app didn't start: {why}"));
        app.resize(1280, 800, 1.0);
        Self { app, now: 0, pointer: Pointer::Mouse, pressure: None }
    }

    /// Lets time pass, waking the app at each of its deadlines.
    pub fn wait(&mut self, time: Ms) {
        let end = self.now + time;
        while self.now < end {
            self.now = self.app.deadline().unwrap_or(end).clamp(self.now + 1, end);
            self.app.tick(self.now);
        }
    }

    /// Draws a frame if the app wants one, and returns how many pixels it changed.
    pub fn paint(&mut self) -> u32 {
        let frame = self.app.needs_frame().then(|| self.app.frame(self.now)).flatten();
        frame.map_or(0, |frame| frame.damage.iter().map(|rect| rect.width() * rect.height()).sum())
    }

    pub(super) fn send(&mut self, pointer: Pointer, phase: Phase, at: (f64, f64)) {
        self.app.pen(
            PenEvent { pressure: self.pressure, ..PenEvent::new(pointer, phase, at.into(), self.now) },
            self.now,
        );
        self.app.tick(self.now);
    }

    /// Lands the pointer.
    pub fn press(&mut self, at: (f64, f64)) {
        self.send(self.pointer, Phase::Press, at);
    }

    /// Moves the pointer, 8 ms after the last event.
    pub fn drag(&mut self, to: (f64, f64)) {
        self.wait(8);
        self.send(self.pointer, Phase::Move, to);
    }

    /// Lifts the pointer.
    pub fn release(&mut self, at: (f64, f64)) {
        self.send(self.pointer, Phase::Release, at);
    }

    /// Draws a stroke, and returns as it lifts.
    pub fn stroke(&mut self, path: &[(f64, f64)]) {
        self.press(path[0]);
        path[1..].iter().for_each(|&point| self.drag(point));
        self.release(path[path.len() - 1]);
    }

    /// Draws strokes, with a pause after each.
    pub fn draw(&mut self, strokes: &[Line]) {
        for stroke in strokes {
            self.stroke(stroke);
            self.wait(200);
        }
    }

    /// Types a letter or a digit, and pauses.
    pub fn type_key(&mut self, letter: char) {
        self.key(Key::Char(letter), false);
    }

    pub(super) fn key(&mut self, key: Key, command: bool) {
        self.app.key(KeyPress { key, command, shift: false }, self.now);
        self.wait(20);
    }

    /// The window's title, less the app's name.
    pub fn status(&self) -> String {
        self.app.title().replace("Ink Tac Toe - ", "")
    }
}

/// The middle of a cell, on the rig's board and on the hinted one.
pub fn middle(cell: usize) -> (f64, f64) {
    (640.0 + CELL * ((cell % 3) as f64 - 1.0), 450.0 + CELL * ((cell / 3) as f64 - 1.0))
}

/// Straight lines through some corners, a sample every few pixels.
pub fn through(corners: &[(f64, f64)]) -> Line {
    let leg = |pair: &[(f64, f64)]| {
        let (from, to) = (Point::from(pair[0]), Point::from(pair[1]));
        let steps = (from.distance(to) / 6.0).ceil() as u32;
        (1..=steps).map(move |step| from.lerp(to, f64::from(step) / f64::from(steps)).into())
    };
    corners.iter().copied().take(1).chain(corners.windows(2).flat_map(leg)).collect()
}

/// So many turns of a circle, from its top.
pub fn arc((x, y): (f64, f64), radius: f64, turns: f64) -> Line {
    let angles = (0..=(60.0 * turns) as u32).map(|step| TAU * f64::from(step) / 60.0);
    angles.map(|angle| (x - radius * angle.sin(), y - radius * angle.cos())).collect()
}

/// A board in the middle of the paper.
pub fn board() -> Vec<Line> {
    let (x, y) = middle(4);
    let upright =
        |side: f64| through(&[(x + side * CELL, y - 1.5 * CELL), (x + side * CELL, y + 1.5 * CELL)]);
    let level = |side: f64| through(&[(x - 1.5 * CELL, y + side * CELL), (x + 1.5 * CELL, y + side * CELL)]);
    vec![upright(-0.5), upright(0.5), level(-0.5), level(0.5)]
}

/// An O in a cell.
pub fn o(cell: usize) -> Vec<Line> {
    vec![arc(middle(cell), 50.0, 1.05)]
}

/// An X in a cell.
pub fn x(cell: usize) -> Vec<Line> {
    let (x, y) = middle(cell);
    [-45.0, 45.0].map(|side| through(&[(x + side, y - 50.0), (x - side, y + 50.0)])).into()
}

/// Does with a file's bytes all that `replay --check` and `export` do, short of painting. It panics
/// if what it writes doesn't read back as the same game.
pub fn open_and_export(bytes: &[u8]) {
    let Ok(played) = playback::from_bytes(bytes, Rulings::Checked) else { return };
    let session = played.run_out().session;
    for format in [Format::Recording, Format::InkMl] {
        let written = format.render(&session).expect("only pictures have a limit");
        let again = playback::from_bytes(&written, Rulings::Trusted).map(Played::run_out);
        assert_eq!(again.map(|again| again.session.page().game()), Ok(session.page().game()), "{format:?}");
    }
}

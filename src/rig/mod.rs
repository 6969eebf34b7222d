//! Drives the app with scripted input and no window, for tests, benchmarks and the fuzzer.

mod fingers;
mod guests;
#[cfg(feature = "rig")]
mod looking;
mod round_trip;
#[cfg(test)]
pub(crate) mod scripted_sheet;
pub(crate) mod store;
mod synthetic;

use std::cell::Cell;
use std::path::Path;

use chrono::TimeDelta;
use kurbo::Point;

pub use crate::game::{Game, Mark, Opponent, Outcome, Rules, Size};
pub use guests::hear_from_guests;
pub use round_trip::open_and_export;
pub use synthetic::*;

use crate::app::{App, Effect, Message, Start};
use crate::disk::{self, Folder, Paths};
use crate::ink::Ms;
use crate::input::{Key, KeyPress, PenEvent, Phase, Pointer, ShellTime};
use crate::keeper::Date;
use crate::ui::Whereabouts;
use store::{Medium, Memory, Store};

/// The app in an imagined window of 1280 by 800, with a clock that moves only when told to.
pub struct Rig {
    pub(crate) app: App,
    pub(crate) now: ShellTime,
    pub(crate) pointer: Pointer,
    pub(crate) pressure: Option<f64>,
    /// The date at [`ShellTime::START`].
    date: Date,
    /// All that the app has asked for, but of the store.
    pub(crate) effects: Vec<Effect>,
    /// It answers within the step that asked, unless it hangs.
    pub(crate) store: Store,
}

impl Default for Rig {
    /// The app with a blank sheet, and a store in memory.
    fn default() -> Self {
        Self::with(Start::default(), Medium::Memory(Memory::default()))
    }
}

impl Rig {
    /// Starts as the program does with no arguments, saving under the given folder.
    pub fn saving_in(folder: &Path) -> Self {
        Self::on_disk(Start::default(), folder, None)
    }

    pub(crate) fn on_disk(start: Start, folder: &Path, record: Option<&Path>) -> Self {
        let paths = Paths {
            data: Some(folder.to_owned()),
            settings: Some(folder.join("settings.txt")),
            ..Paths::default()
        };
        let mut folder = match record {
            Some(path) => {
                Folder::of_recording(paths, path).unwrap_or_else(|why| panic!("the app didn't start: {why}"))
            }
            None => Folder::of_pad(paths),
        };
        let start =
            Start { recording: record.map(disk::name_of), is_second_window: !folder.join_windows(), ..start };
        Self::with(start, Medium::Folder(folder))
    }

    pub(crate) fn with(start: Start, medium: Medium) -> Self {
        Self::with_store(start, Store::on(medium))
    }

    /// Each rig of a thread starts an hour after the last, from 27 March 2026 at 19:05.
    pub(crate) fn with_store(start: Start, store: Store) -> Self {
        thread_local!(static STARTS: Cell<u32> = const { Cell::new(0) });
        let starts = STARTS.replace(STARTS.get() + 1);
        let date = Date::UNIX_EPOCH + TimeDelta::seconds(1_774_638_300) + TimeDelta::hours(starts.into());
        let whereabouts = Whereabouts::Disk("~/.local/share/ink-tac-toe/games".to_owned());
        let app =
            App::new(Start { can_exit: true, seed_of_names: starts.into(), date, whereabouts, ..start });
        let (now, pointer) = (ShellTime::START, Pointer::Mouse);
        let mut rig = Self { app, now, date, pointer, pressure: None, effects: Vec::new(), store };
        rig.tell(Message::Tick);
        rig.resize(1280, 800, 1.0);
        rig
    }

    /// Gives the app a message, and then the store's answers to all that comes of it.
    pub(crate) fn tell(&mut self, message: Message) {
        self.app
            .set_date(self.date + TimeDelta::milliseconds(self.now.since(ShellTime::START).cast_signed()));
        let mut next = Some(message);
        while let Some(message) = next {
            self.app.handle(message, self.now);
            for effect in self.app.take_effects() {
                match effect {
                    Effect::Store(operation) => self.store.take(operation),
                    effect => self.effects.push(effect),
                }
            }
            next = self.store.next_answer().map(Message::Stored);
        }
    }

    /// Gives the window a size in physical pixels.
    pub fn resize(&mut self, width: u32, height: u32, scale_factor: f64) {
        self.tell(Message::Resize { width, height, scale_factor });
    }

    /// Lets time pass, waking the app at each of its deadlines.
    pub fn wait(&mut self, time: Ms) {
        let end = self.now + time;
        while self.now < end {
            self.now = self.app.deadline().unwrap_or(end).clamp(self.now + 1, end);
            self.tell(Message::Tick);
        }
    }

    /// Draws a frame if the app wants one, and returns how many pixels it changed.
    pub fn paint(&mut self) -> u32 {
        let frame = self.app.needs_frame().then(|| self.app.frame(self.now)).flatten();
        frame.map_or(0, |frame| frame.damage.iter().map(|rect| rect.width() * rect.height()).sum())
    }

    /// Draws every frame that the app wants at this moment, as a shell would.
    pub fn paint_all(&mut self) -> u32 {
        std::iter::from_fn(|| self.paint_part()).sum()
    }

    /// Draws the next of those, if there is one.
    pub fn paint_part(&mut self) -> Option<u32> {
        self.tell(Message::Tick);
        self.app.needs_frame().then(|| self.paint())
    }

    pub(crate) fn send(&mut self, pointer: Pointer, phase: Phase, at: (f64, f64)) {
        let event = PenEvent::new(pointer, phase, Point::from(at), self.now);
        self.tell(Message::Pen(PenEvent { pressure: self.pressure, ..event }));
        self.tell(Message::Tick);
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

    pub(crate) fn key(&mut self, key: Key, command: bool) {
        self.tell(Message::Key(KeyPress { key, command, shift: false }));
        self.wait(20);
    }

    /// The window's title, less the app's name.
    pub fn status(&self) -> String {
        self.app.title().replace("Ink Tac Toe - ", "")
    }
}

impl Drop for Rig {
    /// Ends as the program does when it is told to.
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.tell(Message::Terminate);
        }
    }
}

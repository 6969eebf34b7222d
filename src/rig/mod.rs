//! Drives the app with scripted input and no window, for tests, benchmarks and the fuzzer.

#[cfg(feature = "rig")]
mod looking;
mod round_trip;
#[cfg(test)]
pub(crate) mod scripted_sheet;
mod synthetic;

use std::path::Path;
use std::sync::mpsc::{self, Receiver};

use kurbo::Point;

pub use crate::game::{Game, Mark, Opponent, Outcome, Rules, Size};
pub use round_trip::open_and_export;
pub use synthetic::*;

use crate::app::storage::{Answer, Request};
use crate::app::{App, Effect, Message, Start};
use crate::disk::{Paths, Store};
use crate::ink::Ms;
use crate::input::{Key, KeyPress, PenEvent, Phase, Pointer, ShellTime};

/// The app in an imagined window of 1280 by 800, with a clock that moves only when told to.
pub struct Rig {
    pub(crate) app: App,
    pub(crate) now: ShellTime,
    pub(crate) pointer: Pointer,
    pub(crate) pressure: Option<f64>,
    /// All that the app has asked for and no store has taken.
    pub(crate) effects: Vec<Effect>,
    /// The desktop's own store. The rig waits for it after every step.
    store: Option<(Store, Receiver<Answer>)>,
}

impl Default for Rig {
    /// The app with a blank sheet, and nowhere to save it.
    fn default() -> Self {
        Self::with(Start::default(), None)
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
            pictures: None,
        };
        let (answer, answers) = mpsc::channel();
        let started = Store::start(&paths, record, move |it| drop(answer.send(it)));
        let (store, found) = started.unwrap_or_else(|why| panic!("the app didn't start: {why}"));
        let start =
            Start { home: found.home, settings: found.settings, is_recording: record.is_some(), ..start };
        Self::with(start, Some((store, answers)))
    }

    pub(crate) fn with(start: Start, store: Option<(Store, Receiver<Answer>)>) -> Self {
        let app = App::new(Start { can_exit: true, ..start });
        let mut rig = Self {
            app,
            now: ShellTime::START,
            pointer: Pointer::Mouse,
            pressure: None,
            effects: Vec::new(),
            store,
        };
        rig.resize(1280, 800, 1.0);
        rig
    }

    /// Gives the app a message, and the store what comes of it.
    pub(crate) fn tell(&mut self, message: Message) {
        self.app.handle(message, self.now);
        let mut has_asked = false;
        for effect in self.app.take_effects() {
            match (effect, &self.store) {
                (Effect::Store(request), Some((store, _))) => {
                    store.send(request);
                    has_asked = true;
                }
                (effect, _) => self.effects.push(effect),
            }
        }
        if has_asked {
            self.await_store().into_iter().for_each(|answer| self.tell(Message::Stored(answer)));
        }
    }

    /// The store answers in order, so once it has saved, the answer to a peek at no sheet is its last.
    fn await_store(&self) -> Vec<Answer> {
        let Some((store, answers)) = &self.store else { return Vec::new() };
        store.send(Request::Retry);
        store.send(Request::Peek { name: String::new() });
        answers
            .iter()
            .take_while(|answer| !matches!(answer, Answer::Peeked { name, .. } if name.is_empty()))
            .collect()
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

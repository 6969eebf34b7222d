//! The app with what it needs of a desktop, apart from a window: a clock, the store and the disk.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::mailbox::Mailbox;
use super::signals;
use super::stderr::complain;
use crate::app::{App, Effect, Message, Start};
use crate::disk::{self, Paths, Store};
use crate::export;
use crate::ink::Ms;
use crate::input::ShellTime;

/// What the command line asks of a window.
#[derive(Debug)]
pub struct Launch {
    /// The shell fills in what it finds in the store.
    pub start: Start,
    /// The file for `--record`.
    pub record: Option<PathBuf>,
}

/// An effect that only the window can carry out.
pub enum WindowEffect {
    ChooseFile { folder: Option<PathBuf> },
    ToggleFullScreen,
    Exit,
}

pub struct Host {
    pub app: App,
    store: Store,
    paths: Paths,
    /// The instant that the app knows as [`ShellTime::START`].
    origin: Instant,
}

impl Host {
    pub fn start(Launch { start, record }: Launch, mailbox: &Mailbox<Message>) -> Result<Self, String> {
        let (paths, for_answers, for_signals) = (Paths::usual(), mailbox.clone(), mailbox.clone());
        let answer = move |answer| for_answers.post(Message::Stored(answer));
        let (store, found) = Store::start(&paths, record.as_deref(), answer)?;
        // Without the watcher a signal ends the program at once, and only the stroke under the pen is lost.
        let _ = signals::on_termination(move || for_signals.post(Message::Terminate));
        let is_recording = record.is_some();
        let app = App::new(Start {
            home: found.home,
            settings: found.settings,
            is_recording,
            can_exit: true,
            ..start
        });
        Ok(Self { app, store, paths, origin: Instant::now() })
    }

    pub fn now(&self) -> ShellTime {
        ShellTime::START + self.origin.elapsed().as_millis() as Ms
    }

    /// When the app is next to be told the time. `None` at rest.
    pub fn deadline(&self) -> Option<Instant> {
        self.origin.checked_add(Duration::from_millis(self.app.deadline()?.since(ShellTime::START)))
    }

    pub fn tell(&mut self, message: Message) {
        self.app.handle(message, self.now());
    }

    pub fn open(&mut self, path: &Path) {
        let name = path.file_name().unwrap_or(path.as_os_str()).display().to_string();
        let bytes = disk::read_bounded(path).map_err(|why| why.to_string());
        self.tell(Message::FileChosen { name, bytes });
    }

    /// Does all that the app asks for, and returns what is left for the window.
    pub fn carry_out_effects(&mut self) -> Vec<WindowEffect> {
        let mut left = Vec::new();
        for effect in self.app.take_effects() {
            match effect {
                Effect::Store(request) => self.store.send(request),
                Effect::Export { format, bytes } => {
                    let folder = self.paths.pictures.as_deref().ok_or("there is no home folder".to_owned());
                    let saved =
                        folder.and_then(|it| disk::save_numbered(it, export::extension(format), &bytes));
                    self.tell(Message::Exported(saved.map(|path| path.display().to_string())));
                }
                Effect::Complain(message) => complain(&message),
                Effect::ChooseFile => left.push(WindowEffect::ChooseFile { folder: self.paths.sheets() }),
                Effect::ToggleFullScreen => left.push(WindowEffect::ToggleFullScreen),
                Effect::Exit => left.push(WindowEffect::Exit),
            }
        }
        left
    }

    /// Saves all there is, the stroke under the pen too, however the window came to close.
    pub fn finish(mut self) -> Result<(), String> {
        self.tell(Message::Terminate);
        self.carry_out_effects();
        self.store.finish().map_err(|why| format!("the game could not be saved: {why}"))
    }
}

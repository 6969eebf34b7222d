//! The app with what it needs of a desktop, apart from a window: clocks, the disk and the guests' server.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use chrono::{DateTime, Local, NaiveDateTime, Utc};

use super::door::{self, Place};
use super::mailbox::Mailbox;
use super::server::Server;
use super::signals;
use super::stderr::complain;
use crate::app::{App, Door, Effect, Message, Start};
use crate::disk::{self, Folder, Paths, Worker};
use crate::export;
use crate::formats::about;
use crate::ink::Ms;
use crate::input::ShellTime;
use crate::ui::{Delivery, Language, Whereabouts};

/// What the command line asks of a window.
#[derive(Debug)]
pub struct Launch {
    /// The shell fills in what it knows of the disk.
    pub start: Start,
    /// The file for `--record`.
    pub record: Option<PathBuf>,
    /// Where to invite guests from the start.
    pub invite: Option<Place>,
}

/// An effect that only the window can carry out.
pub enum WindowEffect {
    ChooseFile { folder: Option<PathBuf> },
    ToggleFullScreen,
    Exit,
}

pub struct Host {
    pub app: App,
    worker: Worker,
    paths: Paths,
    /// The folder or the recording that sheets are saved in.
    place: Option<PathBuf>,
    /// The instant that the app knows as [`ShellTime::START`].
    origin: Instant,
    mailbox: Mailbox<Message>,
    server: Option<Server>,
    /// The last one, which may still be saying its farewells.
    stopping: Option<JoinHandle<()>>,
    /// The link that was last printed, if the command line asked for an invitation.
    printed: Option<String>,
}

impl Host {
    /// Returns once the app has its settings and its sheet, or has given up waiting for them.
    pub fn start(
        Launch { start, record, invite }: Launch,
        mailbox: &Mailbox<Message>,
    ) -> Result<Self, String> {
        let (server, opened) = invite.map(|place| door::open(place, mailbox)).unzip();
        let server = server.transpose().map_err(|obstacle| obstacle.described().to_string())?;
        let (paths, for_answers, for_signals) = (Paths::usual(), mailbox.clone(), mailbox.clone());
        let mut folder = match &record {
            Some(path) => Folder::of_recording(paths.clone(), path).map_err(|why| about(path, why))?,
            None => Folder::of_pad(paths.clone()),
        };
        // Without the watcher a signal ends the program at once, and only the stroke under the pen is lost.
        let _ = signals::on_termination(move || for_signals.post(Message::Terminate));
        let place = record.clone().or(paths.sheets());
        let app = App::new(Start {
            recording: record.as_deref().map(disk::name_of),
            is_second_window: !folder.join_windows(),
            whereabouts: place
                .as_ref()
                .map_or(Whereabouts::Nowhere, |it| Whereabouts::Disk(it.display().to_string())),
            seed_of_names: rand::random(),
            date: Utc::now(),
            local_time: Some(local_time),
            language: Language::best_of(sys_locale::get_locales()),
            can_exit: true,
            ..start
        });
        let worker = Worker::start(folder, move || for_answers.post(Message::Tick));
        let (mailbox, printed) = (mailbox.clone(), invite.map(|_| String::new()));
        let mut host = Self {
            app,
            worker,
            paths,
            place,
            origin: Instant::now(),
            mailbox,
            server,
            stopping: None,
            printed,
        };
        host.wait_while(App::is_starting);
        opened.into_iter().for_each(|opened| host.tell(opened));
        Ok(host)
    }

    pub fn now(&self) -> ShellTime {
        ShellTime::START + self.origin.elapsed().as_millis() as Ms
    }

    /// When the app is next to be told the time. `None` at rest.
    pub fn deadline(&self) -> Option<Instant> {
        let update = self.server.as_ref().and_then(|it| self.app.next_update_due(|line| it.has_room(line)));
        let due = self.app.deadline().into_iter().chain(update).min()?;
        self.origin.checked_add(Duration::from_millis(due.since(ShellTime::START)))
    }

    /// Brings one guest up to date, if any is due.
    pub fn serve_a_guest(&mut self) {
        let Some(server) = &self.server else { return };
        if let Some((line, update)) = self.app.next_update(|line| server.has_room(line)) {
            server.send(line, update);
        }
    }

    pub fn tell(&mut self, message: Message) {
        self.app.set_date(Utc::now());
        self.app.handle(message, self.now());
    }

    pub fn open(&mut self, path: &Path) {
        self.tell(Message::FileChosen { name: disk::name_of(path), bytes: disk::read_chosen(path) });
    }

    /// Gives the app the disk's answers, does all that it asks for, and returns what is left for the window.
    pub fn carry_out_effects(&mut self) -> Vec<WindowEffect> {
        while self.hear_from_disk(Duration::ZERO) {}
        let (mut operations, mut left) = (Vec::new(), Vec::new());
        for effect in self.app.take_effects() {
            match effect {
                Effect::Store(operation) => operations.push(operation),
                Effect::Export { format, bytes } => {
                    self.save(self.paths.pictures.clone(), "ink-tac-toe", export::extension(format), &bytes);
                }
                Effect::SaveBackup(zip) => {
                    self.save(self.paths.documents.clone(), "ink-tac-toe-pad", "zip", &zip);
                }
                Effect::Door(door) => self.mind(door),
                Effect::Complain(message) => complain(&message),
                Effect::ChooseFile => left.push(WindowEffect::ChooseFile { folder: self.paths.sheets() }),
                Effect::ChooseBackup => {
                    left.push(WindowEffect::ChooseFile { folder: self.paths.documents.clone() });
                }
                Effect::ToggleFullScreen => left.push(WindowEffect::ToggleFullScreen),
                Effect::Exit => left.push(WindowEffect::Exit),
            }
        }
        self.worker.send(operations);
        self.print_link();
        left
    }

    /// Saves all there is, the stroke under the pen too, however the window came to close.
    pub fn finish(mut self) -> Result<(), String> {
        self.tell(Message::Terminate);
        self.wait_while(App::is_waiting_for_store);
        let _ = self.stopping.take().map(JoinHandle::join);
        let Some(why) = self.app.why_unsaved() else { return Ok(()) };
        let why = self.place.as_ref().map_or(why.to_owned(), |place| about(place, why));
        Err(format!("the game could not be saved: {why}"))
    }

    fn mind(&mut self, door: Door) {
        match door {
            Door::Open(address) => {
                let (server, opened) =
                    door::open(address.map_or(Place::Usual, Place::Address), &self.mailbox);
                self.server = server.ok();
                self.tell(opened);
            }
            Door::HangUp(line, farewell) => self.server.iter().for_each(|it| it.hang_up(line, farewell)),
            Door::Close => self.stopping = self.server.take().map(Server::stop),
        }
    }

    fn print_link(&mut self) {
        if let Some(printed) = &mut self.printed
            && let Some(link) = self.app.link().filter(|link| link != printed)
        {
            let _ = writeln!(io::stdout(), "{link}");
            *printed = link;
        }
    }

    fn wait_while(&mut self, is_waiting: fn(&App) -> bool) {
        self.carry_out_effects();
        while is_waiting(&self.app) {
            self.hear_from_disk(self.deadline().map_or(Duration::ZERO, |due| due - Instant::now()));
            self.tell(Message::Tick);
            self.carry_out_effects();
        }
    }

    /// Returns whether there was anything to hear.
    fn hear_from_disk(&mut self, patience: Duration) -> bool {
        let answers = self.worker.answers_within(patience);
        answers.into_iter().map(|answer| self.tell(Message::Stored(answer))).count() > 0
    }

    fn save(&mut self, folder: Option<PathBuf>, stem: &str, extension: &str, bytes: &[u8]) {
        let folder = folder.ok_or("there is no home folder".to_owned());
        let saved = folder.and_then(|folder| disk::save_numbered(&folder, stem, extension, bytes));
        self.tell(Message::Exported(saved.map(|path| Delivery::Saved(path.display().to_string()))));
    }
}

/// A date in the system's time zone.
pub fn local_time(date: DateTime<Utc>) -> NaiveDateTime {
    date.with_timezone(&Local).naive_local()
}

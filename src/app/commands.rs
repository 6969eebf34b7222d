//! What the buttons and keys do.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::launch::{name_of, opened_notice};
use super::{App, Request, Sitting};
use crate::autosave::{self, Destination, Folder, Plan};
use crate::export::Format;
use crate::file::GameFile;
use crate::game::Cell;
use crate::ink::Ms;
use crate::input::{Command, KeyPress};
use crate::referee;
use crate::session::Event;
use crate::view::Card;
use crate::watch::Watch;

/// Where the keyboard's cell first appears.
const MIDDLE: Cell = 4;

impl App {
    pub fn key(&mut self, press: KeyPress, now: Ms) {
        self.set_time(now);
        if let Some(command) = Command::for_key(press) {
            self.obey(command);
        }
    }

    /// Opens a file. The game in progress stays saved, and is set aside to come back to.
    pub fn open(&mut self, path: &Path, now: Ms) {
        self.set_time(now);
        self.finish_ink();
        self.controls.card = None;
        match GameFile::open(path).and_then(|file| file.played_out()) {
            Ok(session) => {
                let destination = Destination { folder: self.options.folder.clone(), first: None };
                let opened =
                    Sitting::new(session, Plan::Copy, destination, self.options.seed, self.waker.clone());
                let before = std::mem::replace(&mut self.sitting, Sitting { is_opened: true, ..opened });
                before.saver.step_aside();
                if !before.is_opened || self.set_aside.is_none() {
                    self.set_aside = Some(before);
                }
                self.take_up_sitting();
                self.notify(format!("{} B goes back to your game.", opened_notice(path)));
            }
            Err(why) => {
                crate::cli::complain(&format!("{}: {why}", path.display()));
                self.notify(format!("Can't open {}: {why}", name_of(path)));
            }
        }
    }

    /// The file dialog was cancelled, or this desktop has none.
    pub fn nothing_chosen(&mut self, now: Ms) {
        self.set_time(now);
        self.notify(
            "No file was chosen. You can also drop one here, or name it on the command line.".to_owned(),
        );
    }

    pub(super) fn obey(&mut self, command: Command) {
        self.finish_ink();
        self.contacts.forget_click();
        self.scene_changed = true;
        self.controls.notice = None;
        let card = self.controls.card.take();
        // Only what looks at the game leaves it being watched.
        let watch = self.watch.take();
        let (now, page) = (self.now, self.session().page());
        let (opponent, computer_starts) = (page.opponent, page.computer_starts);
        let table = &mut self.sitting.table;
        match command {
            Command::NewGame => table.new_game(now),
            Command::Exit => self.request = Some(Request::Exit),
            Command::Undo if table.session().can_undo() => table.act(Event::Undo { at: now }),
            Command::Redo if table.session().can_redo() => table.act(Event::Redo { at: now }),
            Command::Undo | Command::Redo => {}
            Command::CountAnyway => table.count_anyway(now),
            Command::Menu => self.controls.card = Some(Card::Menu).filter(|menu| card != Some(*menu)),
            Command::Help => self.controls.card = Some(Card::Help).filter(|help| card != Some(*help)),
            Command::Close => {}
            Command::Opponent(_) | Command::SwapStarter | Command::ResetTally => {
                match command {
                    Command::Opponent(opponent) => table.seat(opponent, computer_starts, now),
                    Command::SwapStarter => table.seat(opponent, !computer_starts, now),
                    _ => table.reset_tally(now),
                }
                self.controls.card = card;
            }
            Command::Open => {
                self.request =
                    Some(Request::ChooseFile { folder: self.options.folder.as_ref().map(Folder::games) })
            }
            Command::GoBack => self.go_back(),
            Command::Watch => self.start_watching(),
            Command::Export(format) => self.share(format),
            Command::Insight => {
                self.controls.shows_insight ^= true;
                self.watch = watch;
            }
            Command::Select if watch.is_some() => {
                self.watch = watch;
                self.watch.iter_mut().for_each(|watch| watch.toggle_pause(now));
            }
            // With a card open or a game being watched, these keys only get back to the page.
            Command::ClickCell(_) | Command::MoveFocus(..) | Command::Select
                if card.is_some() || watch.is_some() => {}
            Command::ClickCell(cell) => self.click_cell(cell),
            Command::MoveFocus(columns, rows) => self.move_focus(columns, rows),
            Command::Select => {
                let cell = *self.controls.focus.get_or_insert(MIDDLE);
                self.click_cell(cell);
            }
        }
        self.advance();
    }

    fn click_cell(&mut self, cell: Cell) {
        let ready = referee::ready_board();
        self.click(referee::cell_centre(self.session().page().shape().unwrap_or(&ready), cell), self.now);
    }

    fn move_focus(&mut self, columns: i8, rows: i8) {
        let from = self.controls.focus.unwrap_or(MIDDLE);
        let step = |index: usize, by: i8| index.saturating_add_signed(by.into()).min(2);
        self.controls.focus = Some(3 * step(from / 3, rows) + step(from % 3, columns));
    }

    fn go_back(&mut self) {
        if let Some(sitting) = self.set_aside.take() {
            self.sitting = sitting;
            self.sitting.saver.claim_latest();
            self.take_up_sitting();
        }
    }

    /// Watches the whole of a file that was just opened, and otherwise the game on the page.
    fn start_watching(&mut self) {
        let session = self.session();
        let from = session
            .entries()
            .iter()
            .position(|entry| self.sitting.is_opened || entry.page == session.page().id);
        self.watch = from.map(|from| Watch::new(session, from, self.now));
    }

    fn share(&mut self, format: Format) {
        self.notify(match self.save_as(format) {
            Ok(path) => format!("Saved as {}", path.display()),
            Err(why) => format!("The page can't be saved: {why}"),
        });
    }

    fn save_as(&self, format: Format) -> Result<PathBuf, String> {
        let folder = self.options.pictures.as_ref().ok_or("there is no home folder")?;
        let bytes = format.render(self.session())?;
        let name = |number| folder.join(format!("ink-tac-toe-{number}.{}", format.extension()));
        let saved =
            autosave::first_free(0, name).and_then(|(path, mut file)| file.write_all(&bytes).map(|()| path));
        saved.map_err(|why| format!("{}: {why}", folder.display()))
    }
}

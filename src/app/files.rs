//! Opening a file, coming back from it, and saving the page to share.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::{App, Sitting, launch};
use crate::export::Format;
use crate::file::about;
use crate::ink::Ms;
use crate::{numbered, playback, stderr};

/// The game that was in progress when a file was opened.
pub enum SetAside {
    InHand(Box<Sitting>),
    /// It is not read until it is wanted, so another window may take it up meanwhile.
    Saved(PathBuf),
}

impl App {
    /// Opens a file. The game in progress stays saved, and is set aside to come back to.
    pub fn open(&mut self, path: &Path, now: Ms) {
        self.set_time(now);
        self.finish_ink();
        self.controls.card = None;
        match playback::session_of(path) {
            Ok(session) => {
                let opened = launch::only_opened(session, &self.options, &self.waker);
                let before = std::mem::replace(&mut self.sitting, opened);
                before.saver.step_aside();
                if !before.is_only_opened || self.set_aside.is_none() {
                    self.set_aside = Some(SetAside::InHand(Box::new(before)));
                }
                self.take_up_sitting();
                self.notify(opened_notice(path, true));
            }
            Err(why) => {
                stderr::complain(&about(path, &why));
                self.notify(format!("Can't open {}: {why}", name_of(path)));
            }
        }
    }

    /// The file dialog was cancelled, or this desktop has none.
    pub fn nothing_chosen(&mut self, now: Ms) {
        self.set_time(now);
        self.notify(
            "No file was chosen. If no dialog opened, drop one here or name it on the command line."
                .to_owned(),
        );
    }

    pub(super) fn go_back(&mut self) {
        let (sitting, notice) = match self.set_aside.take() {
            Some(SetAside::InHand(sitting)) => (*sitting, None),
            Some(SetAside::Saved(game)) => launch::resumed(Some(&game), &self.options, &self.waker),
            None => return,
        };
        self.sitting = sitting;
        self.sitting.saver.claim_latest();
        self.take_up_sitting();
        self.controls.notice = notice;
    }

    pub(super) fn share(&mut self, format: Format) {
        self.notify(match self.save_as(format) {
            Ok(path) => format!("Saved as {}", path.display()),
            Err(why) => format!("The page can't be saved: {why}"),
        });
    }

    fn save_as(&self, format: Format) -> Result<PathBuf, String> {
        let folder = self.options.pictures.as_ref().ok_or("there is no home folder")?;
        let bytes = format.render(self.session())?;
        let name = |number| folder.join(format!("ink-tac-toe-{number}.{}", format.extension()));
        let created = numbered::first_free(0, name, |path| std::fs::File::create_new(path));
        let saved = created.and_then(|(path, mut file)| file.write_all(&bytes).map(|()| path));
        saved.map_err(|why| about(folder, why))
    }
}

pub(super) fn opened_notice(path: &Path, can_go_back: bool) -> String {
    let way_back = if can_go_back { " B goes back to your game." } else { "" };
    format!("Opened {}. Press W to watch it being drawn.{way_back}", name_of(path))
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

//! Opening a file, coming back from it, and saving the page to share.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::{App, Sitting};
use crate::autosave::{Destination, Plan};
use crate::export::Format;
use crate::ink::Ms;
use crate::{numbered, playback, stderr};

impl App {
    /// Opens a file. The game in progress stays saved, and is set aside to come back to.
    pub fn open(&mut self, path: &Path, now: Ms) {
        self.set_time(now);
        self.finish_ink();
        self.controls.card = None;
        match playback::session_of(path) {
            Ok(session) => {
                let destination = Destination { folder: self.options.folder.clone(), first: None };
                let opened =
                    Sitting::new(session, Plan::Copy, destination, self.options.seed, self.waker.clone());
                let before = std::mem::replace(&mut self.sitting, opened);
                before.saver.step_aside();
                if !before.is_only_opened || self.set_aside.is_none() {
                    self.set_aside = Some(before);
                }
                self.sitting.is_only_opened = true;
                self.take_up_sitting();
                self.notify(format!("{} B goes back to your game.", opened_notice(path)));
            }
            Err(why) => {
                stderr::complain(&format!("{}: {why}", path.display()));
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

    pub(super) fn go_back(&mut self) {
        if let Some(sitting) = self.set_aside.take() {
            self.sitting = sitting;
            self.sitting.saver.claim_latest();
            self.take_up_sitting();
        }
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
        saved.map_err(|why| format!("{}: {why}", folder.display()))
    }
}

pub(super) fn opened_notice(path: &Path) -> String {
    format!("Opened {}. Press W to watch it being drawn.", name_of(path))
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

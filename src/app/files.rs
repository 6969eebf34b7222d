//! What comes of reading and writing: opening files and saved sheets, exporting, and failures.

use super::exiting::Exiting;
use super::storage::{Answer, Listing, Request, SheetName, Taken};
use super::{App, Effect};
use crate::export;
use crate::formats::Problem;
use crate::play::Watch;
use crate::play::replay::{self, Rulings};
use crate::sheet::Pile;
use crate::ui::{Format, notices};

/// What the app is waiting to hear from the store.
#[derive(Debug, Default)]
pub(super) struct Files {
    /// A saved sheet that was asked for, other than for its thumbnail.
    wanted: Option<(SheetName, Purpose)>,
    is_failing: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Purpose {
    Watch,
    Export(Format),
}

impl Files {
    pub fn is_failing(&self) -> bool {
        self.is_failing
    }
}

impl App {
    /// Begins with the sheet that was left on top. One that can't be read stays as it is.
    pub(super) fn come_back_to(&mut self, home: Taken) {
        let name = home.name.clone();
        if let Err(why) = self.pad.open_saved(home, self.now) {
            self.effects.push(Effect::Complain(format!("{name}: {why}")));
            self.notify(notices::began_afresh(&name, why));
        }
    }

    pub(super) fn open_file(&mut self, name: &str, bytes: Result<Vec<u8>, String>) {
        self.finish_ink();
        match read(name, bytes) {
            Ok(pile) => self.show_file(name, pile),
            Err(why) => self.report_unreadable(name, &why),
        }
    }

    pub(super) fn show_file(&mut self, name: &str, pile: Pile) {
        self.stop_watching();
        self.pad.open_file(pile, self.now);
        self.notify(notices::opened(name, self.pad.can_go_back()));
    }

    pub(super) fn read_saved(&mut self, name: SheetName, purpose: Purpose) {
        self.files.wanted = Some((name.clone(), purpose));
        self.pad.request(Request::Peek { name });
    }

    pub(super) fn ask_for_previews(&mut self) {
        self.display
            .take_wanted_previews()
            .into_iter()
            .for_each(|name| self.pad.request(Request::Peek { name }));
    }

    pub(super) fn export_top_sheet(&mut self, format: Format) {
        self.export(format, export::render(format, self.pad.sheet()));
    }

    pub(super) fn save_settings(&mut self) {
        self.pad.request(Request::SaveSettings { text: self.settings().to_text() });
    }

    pub(super) fn hear_from_store(&mut self, answer: Answer) {
        match answer {
            Answer::Created { key, name } => {
                if self.pad.note_name(key, &name) {
                    self.effects
                        .push(Effect::Complain(format!("the recording was full, and goes on in {name}")));
                    self.notify(notices::recording_goes_on(&name));
                }
            }
            Answer::Taken(taken) => {
                self.finish_ink();
                let name = taken.name.clone();
                if let Err(why) = self.pad.open_saved(taken, self.now) {
                    self.report_unreadable(&name, &why);
                }
            }
            Answer::Listed(listing) => {
                let used = listing.into_iter().filter(|it| Some(&it.name) != self.pad.unused_name());
                let listing = used.map(|Listing { name, changed }| (name, changed));
                self.display.controls_mut().pad().set_listing(listing.collect());
            }
            Answer::Peeked { name, bytes } => self.use_saved(&name, read(&name, bytes)),
            Answer::Failed { why } => {
                self.files.is_failing = true;
                self.notify(notices::cannot_save(&why));
                if self.exiting != Exiting::NotAsked {
                    self.exiting = Exiting::Unsaved(why);
                }
            }
            Answer::Saved if self.exiting != Exiting::NotAsked => self.exit(),
            Answer::Saved => {
                if std::mem::take(&mut self.files.is_failing) {
                    self.notify(notices::saved_after_all());
                }
            }
            Answer::KeptBoth { name } => self.notify(notices::kept_both(&name)),
        }
    }

    fn use_saved(&mut self, name: &SheetName, pile: Result<Pile, Problem>) {
        let preview = pile.as_ref().map(Pile::top).map_err(Problem::to_string);
        self.display.controls_mut().pad().set_preview(name, preview);
        let Some((_, purpose)) = self.files.wanted.take_if(|(wanted, _)| wanted == name) else { return };
        match (pile, purpose) {
            (Ok(pile), Purpose::Watch) => {
                self.finish_ink();
                self.watch = Some(Watch::new(pile.sheets()));
                self.display.fit(pile.top());
            }
            (Ok(pile), Purpose::Export(format)) => self.export(format, export::render_all(format, &pile)),
            (Err(why), _) => self.report_unreadable(name, &why),
        }
    }

    fn export(&mut self, format: Format, bytes: Result<Vec<u8>, String>) {
        match bytes {
            Ok(bytes) => self.effects.push(Effect::Export { format, bytes }),
            Err(why) => self.notify(notices::cannot_export(why)),
        }
    }

    fn report_unreadable(&mut self, name: &str, why: &Problem) {
        self.effects.push(Effect::Complain(format!("{name}: {why}")));
        self.notify(notices::cannot_open(name, why));
    }
}

fn read(name: &str, bytes: Result<Vec<u8>, String>) -> Result<Pile, Problem> {
    Ok(replay::to_the_end(name, &bytes.map_err(Problem::new)?, Rulings::Trusted)?.pile)
}

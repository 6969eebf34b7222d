//! Files that come in from elsewhere, and those that go out.

use super::opened::Opened;
use super::{App, Effect};
use crate::export::{self, Locale};
use crate::formats::Problem;
use crate::keeper::Backup;
use crate::ui::{Delivery, Format, Notice, notices};

impl App {
    pub(super) fn open_file(&mut self, name: &str, bytes: Result<Vec<u8>, String>) {
        self.finish_ink();
        match bytes.map_err(Problem::new).and_then(|bytes| Opened::read(name.to_owned(), bytes)) {
            Ok(opened) => self.show_file(opened),
            Err(why) => {
                self.effects.push(Effect::Complain(format!("{name}: {why}")));
                self.show_notice(notices::cannot_open(name, &why.in_plain_words()));
            }
        }
    }

    pub(super) fn show_file(&mut self, opened: Opened) {
        match opened {
            Opened::Sheets { name, pile, .. } if pile.sheets().iter().all(|sheet| sheet.log().len() == 1) => {
                self.show_notice(notices::has_nothing(&name));
            }
            Opened::Sheets { name, pile, cut_off_at } => {
                self.stop_watching();
                self.pad.open_file(pile, self.now);
                self.show_notice(notices::opened(
                    &name,
                    cut_off_at,
                    self.pad.can_keep_file(),
                    self.pad.can_go_back(),
                ));
            }
            Opened::Backup(_) if !self.can_back_up() => self.show_notice(notices::cannot_restore_now()),
            Opened::Backup(zip) => {
                self.show_pad();
                self.pad.keeper_mut().restore(zip);
            }
        }
    }

    /// Exports the sheet that shows, which for a recording is all of its file.
    pub(super) fn export_shown(&mut self, format: Format) {
        let bytes = match &self.watched {
            Some(watched) => export::render_all(format, &watched.pile, self.locale()),
            None => {
                let (sheets, top) = self.pad.sheets_of_file();
                export::render_among(format, &sheets, top, self.locale())
            }
        };
        self.export(format, bytes);
    }

    pub(super) fn locale(&self) -> Locale {
        Locale { language: self.language(), local_time: self.told.local_time }
    }

    pub(super) fn export(&mut self, format: Format, bytes: Result<Vec<u8>, String>) {
        self.backup_on_its_way = None;
        match bytes {
            Ok(bytes) => self.effects.push(Effect::Export { format, bytes }),
            Err(why) => self.notify(notices::cannot_export(&why)),
        }
    }

    pub(super) fn can_back_up(&self) -> bool {
        !self.pad.is_recording() && self.pad.keeper().progress().is_none()
    }

    pub(super) fn save_backup(&mut self, backup: Result<Backup, String>) {
        match backup {
            Ok(Backup { zip, sheets, left_out }) => {
                (self.notice, self.backup_on_its_way) = (None, Some((sheets, left_out.len())));
                self.effects.push(Effect::SaveBackup(zip));
            }
            Err(why) => self.notify(notices::cannot_back_up(&why)),
        }
    }

    pub(super) fn hear_of_export(&mut self, delivery: Result<Delivery, String>) {
        let notice = match (delivery, self.backup_on_its_way.take()) {
            (Ok(delivery), None) => notices::exported(&delivery),
            (Ok(delivery), Some((sheets, lacking))) => notices::backup_delivered(sheets, lacking, &delivery),
            (Err(why), None) => notices::cannot_export(&why),
            (Err(why), Some(_)) => notices::cannot_back_up(&why),
        };
        self.notify(notice);
    }

    /// A file can be dropped on any card, which would hide what came of it.
    fn show_notice(&mut self, notice: Notice) {
        self.display.controls_mut().close_cards();
        self.notify(notice);
    }
}

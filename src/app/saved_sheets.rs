//! What can be done with a sheet of the pad: playing on it, watching it, exporting it, and the bin.

use super::{App, Effect};
use crate::export;
use crate::formats::Problem;
use crate::keeper::{SavedSheet, SheetKey, SheetName};
use crate::play::Watch;
use crate::play::replay::{self, Rulings};
use crate::sheet::Pile;
use crate::ui::{Format, Notice, notices};

/// What the keeper was asked for, and what for.
#[derive(Debug, Default)]
pub(super) struct Awaited {
    /// A sheet that is being read for more than its thumbnail.
    wanted: Option<(SheetName, Purpose)>,
    /// The top sheet, while it is on its way to the bin.
    leaving: Option<(SheetName, SheetKey)>,
    /// The sheets that Undo would bring back, last first, each with whether it was on top.
    pub thrown_away: Vec<(SavedSheet, bool)>,
    /// Those that it is bringing back.
    returning: Vec<(SavedSheet, bool)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Purpose {
    PlayOn,
    Watch,
    Export(Format),
}

/// A sheet of the pad that is being watched.
#[derive(Debug)]
pub(super) struct Watched {
    pub name: SheetName,
    pub bytes: Vec<u8>,
    pub pile: Pile,
}

impl App {
    pub(super) fn show_pad(&mut self) {
        self.display.controls_mut().show_pad();
        self.pad.keeper_mut().list();
    }

    pub(super) fn list_and_notify(&mut self, notice: Notice) {
        self.pad.keeper_mut().list();
        self.notify(notice);
    }

    pub(super) fn read_saved(&mut self, sheet: SavedSheet, purpose: Purpose) {
        self.awaited.wanted = Some((sheet.name.clone(), purpose));
        self.pad.keeper_mut().read(sheet);
    }

    pub(super) fn use_saved(&mut self, sheet: SavedSheet, bytes: Result<Vec<u8>, String>) {
        let read =
            |bytes: Vec<u8>| Ok((replay::to_the_end(&sheet.name, &bytes, Rulings::Trusted)?.pile, bytes));
        let found = bytes.map_err(Problem::new).and_then(read).map_err(|why| why.in_plain_words());
        let preview =
            found.as_ref().map(|(pile, _)| pile.top()).map_err(|why| notices::cannot_read_sheet(why).text);
        self.display.controls_mut().pad().set_preview(&sheet, preview);
        let Some((name, purpose)) = self.awaited.wanted.take_if(|(name, _)| *name == sheet.name) else {
            return;
        };
        self.finish_ink();
        let used = found.and_then(|(pile, bytes)| {
            match purpose {
                Purpose::PlayOn => return self.play_on(name, bytes),
                Purpose::Export(format) => {
                    self.export(format, export::render_all(format, &pile, self.locale()));
                }
                Purpose::Watch => {
                    self.watch = Some(Watch::new(pile.sheets()));
                    self.display.fit(pile.top());
                    self.watched = Some(Watched { name, bytes, pile });
                }
            }
            Ok(())
        });
        used.unwrap_or_else(|why| self.notify(notices::cannot_read_sheet(&why)));
    }

    /// Puts a saved sheet on top. If it can't be read, nothing changes.
    pub(super) fn play_on(&mut self, name: SheetName, bytes: Vec<u8>) -> Result<(), String> {
        let cut_off_at = self.pad.open_saved(name.clone(), bytes, self.now).map_err(|why| {
            self.effects.push(Effect::Complain(format!("{name}: {why}")));
            why.in_plain_words()
        })?;
        self.stop_watching();
        cut_off_at.into_iter().for_each(|line| self.notify(notices::sheet_breaks_off(line)));
        Ok(())
    }

    pub(super) fn throw_away(&mut self, sheet: SavedSheet) {
        if self.pad.name() == Some(&sheet.name) {
            self.awaited.leaving = Some((sheet.name.clone(), self.pad.key()));
        }
        self.pad.forget_named(&sheet.name);
        self.pad.keeper_mut().throw_away(sheet);
    }

    pub(super) fn hear_of_throwing_away(&mut self, sheet: SavedSheet, outcome: Result<(), String>) {
        let leaving = self.awaited.leaving.take_if(|(name, _)| *name == sheet.name);
        if let Err(why) = outcome {
            return self.list_and_notify(notices::cannot_throw_away(&why));
        }
        let was_on_top = leaving.is_some_and(|(_, key)| key == self.pad.key());
        if was_on_top {
            self.finish_ink();
            if !self.pad.leave_thrown_away(self.now) {
                return self.list_and_notify(notices::played_on_meanwhile());
            }
        }
        self.awaited.thrown_away.push((sheet, was_on_top));
        self.list_and_notify(notices::thrown_away());
    }

    pub(super) fn undo_throwing_away(&mut self) {
        if let Some((sheet, was_on_top)) = self.awaited.thrown_away.pop() {
            self.awaited.returning.push((sheet.clone(), was_on_top));
            self.pad.keeper_mut().bring_back(sheet);
        }
    }

    pub(super) fn hear_of_bringing_back(&mut self, sheet: SavedSheet, outcome: Result<(), String>) {
        let is_it = |(it, _): &mut (SavedSheet, bool)| it.name == sheet.name;
        let undone = self.awaited.returning.extract_if(.., is_it).next();
        self.list_and_notify(notices::brought_back(&outcome));
        if outcome.is_err() {
            return self.awaited.thrown_away.extend(undone);
        }
        self.awaited.thrown_away.retain(|(it, _)| it.name != sheet.name);
        if undone.is_some_and(|(_, was_on_top)| was_on_top) {
            self.read_saved(sheet, Purpose::PlayOn);
        }
    }
}

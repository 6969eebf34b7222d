//! What the app makes of the keeper's news, and how it tells the player whether all is saved.

use super::{App, Effect};
use crate::keeper::{Home, News, Progress};
use crate::ui::{Keeping, LocalTime, Notice, Settings, Whereabouts, notices};

/// What the player has been told of the keeper's work.
#[derive(Debug, Default)]
pub(super) struct Told {
    pub whereabouts: Whereabouts,
    pub local_time: Option<LocalTime>,
    /// It stands from a failure until the store has all the ink.
    pub why_unsaved: Option<String>,
    /// What to say once the store has all the ink, and no sooner.
    pub once_saved: Option<Notice>,
    /// The settings as they were last read, or given to the keeper.
    pub settings: Settings,
    pub is_stuck: bool,
    pub progress: Option<Progress>,
}

impl App {
    /// Lets the keeper work, and acts on all that comes of it.
    pub(super) fn keep(&mut self) {
        loop {
            let news = self.pad.keeper_mut().advance(self.now);
            if news.is_empty() {
                break;
            }
            self.display.mark_changed();
            news.into_iter().for_each(|news| self.hear(news));
        }
        self.tell_how_saving_stands();
    }

    pub(super) fn keeping(&self) -> Keeping<'_> {
        Keeping {
            whereabouts: self.told.whereabouts.clone(),
            local_time: self.told.local_time,
            in_use: self.pad.name().map(String::as_str),
            why_unsaved: self.told.why_unsaved.as_deref(),
            is_exit_in_question: self.exiting.is_in_question(),
            is_stuck: self.told.is_stuck,
            can_back_up: self.can_back_up(),
            can_keep_file: self.pad.can_keep_file() && self.watched.is_none(),
        }
    }

    pub(super) fn save_settings(&mut self) {
        let settings = self.settings();
        let changes = settings.changes_since(std::mem::replace(&mut self.told.settings, settings));
        self.pad.keeper_mut().change_settings(changes);
    }

    fn hear(&mut self, news: News) {
        match news {
            News::Settings(text) => self.adopt_settings(&text),
            News::SettingsSaved(Ok(())) => {}
            News::SettingsSaved(Err(why)) => self.warn(notices::cannot_save_settings(&why)),
            News::Home(home) => self.come_back_to(home),
            News::Listed { sheets, failure } => {
                self.display.controls_mut().pad().set_listing(sheets, failure);
            }
            News::Read(sheet, bytes) => self.use_saved(sheet, bytes),
            News::ThrownAway(sheet, outcome) => self.hear_of_throwing_away(sheet, outcome),
            News::BroughtBack(sheet, outcome) => self.hear_of_bringing_back(sheet, outcome),
            News::BinEmptied(outcome) => {
                self.awaited.thrown_away.clear();
                self.list_and_notify(notices::bin_emptied(&outcome));
            }
            News::BackedUp(backup) => self.save_backup(backup),
            News::Restored(restored) => self.list_and_notify(notices::restored(&restored)),
            News::KeptBoth => self.list_and_notify(notices::kept_both()),
            News::RecordingMoved(name) => self.warn(notices::recording_goes_on(&name)),
        }
    }

    fn tell_how_saving_stands(&mut self) {
        let keeper = self.pad.keeper();
        let (is_stuck, progress, is_all_saved) =
            (keeper.is_stuck(), keeper.progress(), keeper.is_all_saved());
        let new_failure = keeper.why_unsaved().filter(|why| self.told.why_unsaved.as_deref() != Some(why));
        if let Some(why) = new_failure.map(str::to_owned) {
            self.notify(notices::cannot_save(&why));
            self.told.why_unsaved = Some(why);
        } else if is_all_saved {
            let after_all = self.told.why_unsaved.take().map(|_| notices::saved_after_all());
            self.told.once_saved.take().or(after_all).into_iter().for_each(|notice| self.notify(notice));
        }
        if std::mem::replace(&mut self.told.progress, progress) != progress {
            progress.into_iter().for_each(|progress| self.notify(notices::progress(progress)));
        }
        if std::mem::replace(&mut self.told.is_stuck, is_stuck) != is_stuck {
            self.display.mark_changed();
        }
    }

    fn adopt_settings(&mut self, text: &str) {
        let (settings, typos) = Settings::from_text(text);
        self.told.settings = settings;
        self.display.controls_mut().set_settings(settings);
        self.fit_page();
        if let Some(first) = typos.first() {
            self.warn(notices::typos(first, typos.len()));
        }
    }

    /// A sheet that can't be read stays as it is, and so does one that arrives after play has begun.
    fn come_back_to(&mut self, home: Home) {
        if !self.pad.is_untouched() || self.pointing.wet().is_some() {
            return;
        }
        match home {
            Home::Nothing => {}
            Home::Unused(text) => self.pad.open_unused(&text, self.now),
            Home::Saved(name, bytes) => {
                if let Err(why) = self.play_on(name, bytes) {
                    self.notify(notices::began_afresh(&why));
                }
            }
            Home::Unreadable(why) => self.warn(notices::began_afresh(&why)),
        }
    }

    /// Tells the terminal too.
    fn warn(&mut self, notice: Notice) {
        self.effects.push(Effect::Complain(notice.text.to_string()));
        self.notify(notice);
    }
}

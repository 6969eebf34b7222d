//! The pad and its bin: saved sheets as thumbnails, a page at a time. Only the sheets on show are ever read.

use std::collections::HashMap;
use std::rc::Rc;

use kurbo::{Rect, Size};

use super::files;
use super::frame::{self, Contents, HEADER, Paging, Row};
use crate::keeper::{Date, NO_ANSWER, SavedSheet, Shelf, names};
use crate::sheet::Sheet;
use crate::ui::command::{Action, Card, Command};
use crate::ui::language::{Phrase, phrase};
use crate::ui::situation::{Keeping, Situation, Whereabouts};
use crate::ui::widgets::{Align, FINGER, Icon, Look, Preview, Role, Voice, Weight, Widget};
use crate::ui::words::notices::{because, legible};
use crate::ui::words::{self, commentary};

/// The size that a thumbnail is nearest to, with its words, and the space between two.
const TILE: Size = Size::new(240.0, 210.0);
const GAP: f64 = 14.0;

/// The most columns and rows on a page, however large the window.
const MOST: (f64, f64) = (6.0, 4.0);

/// The space at the bottom, for a notice or else for where the pad is kept.
pub const FOOTER: f64 = 60.0;

#[derive(Debug)]
enum Reading {
    Asked,
    Read { preview: Rc<Preview>, summary: Phrase, date: Option<Date> },
    Failed(Phrase),
}

#[derive(Debug, Default)]
pub struct PadCard {
    /// Newest first. `None` until it has arrived.
    listing: Option<Vec<SavedSheet>>,
    /// Why the listing is not whole.
    failure: Option<String>,
    /// Only of the sheets that are on show.
    readings: HashMap<SavedSheet, Reading>,
    pub(in crate::ui) pages: HashMap<Shelf, usize>,
    pub(in crate::ui) has_changed: bool,
}

impl PadCard {
    pub fn set_listing(&mut self, listing: Vec<SavedSheet>, failure: Option<String>) {
        (self.listing, self.failure, self.has_changed) = (Some(listing), failure, true);
    }

    /// Those of the sheets on show that have yet to be asked for.
    pub fn take_wanted(&mut self, on_show: &[SavedSheet]) -> Vec<SavedSheet> {
        self.readings.retain(|sheet, _| on_show.contains(sheet));
        let wanted =
            Vec::from_iter(on_show.iter().filter(|sheet| !self.readings.contains_key(sheet)).cloned());
        self.readings.extend(wanted.iter().map(|sheet| (sheet.clone(), Reading::Asked)));
        wanted
    }

    /// Takes a sheet that was asked for, or why it can't be read.
    pub fn set_preview(&mut self, saved: &SavedSheet, sheet: Result<&Sheet, Phrase>) {
        if let Some(reading) = self.readings.get_mut(saved) {
            *reading = sheet.map_or_else(Reading::Failed, |sheet| Reading::Read {
                preview: Rc::new(Preview::of(sheet)),
                summary: commentary::summary(sheet),
                date: sheet.date().and_then(names::if_likely),
            });
            self.has_changed = true;
        }
    }

    /// The widgets of a shelf's open page, and the sheets on it.
    pub(in crate::ui) fn lay_out(
        &self,
        shelf: Shelf,
        situation: &Situation<'_>,
        window: Size,
    ) -> (Vec<Widget>, Paging, Vec<SavedSheet>) {
        let keeping = &situation.keeping;
        let room = Rect::new(GAP, HEADER + FINGER + GAP, window.width - GAP, window.height - FOOTER);
        let columns = (room.width() / TILE.width).round().clamp(2.0, MOST.0);
        let rows = (room.height() / TILE.height.min(room.width() / columns)).round().clamp(1.0, MOST.1);
        let step = Size::new((room.width() + GAP) / columns, (room.height() + GAP) / rows);
        let (columns, per_page) = (columns as usize, (columns * rows) as usize);

        let count = self.on(shelf).count();
        let pages = count.div_ceil(per_page).max(1);
        let paging = Paging { page: self.pages.get(&shelf).map_or(0, |&page| page.min(pages - 1)), pages };
        let on_show = Vec::from_iter(self.on(shelf).skip(paging.page * per_page).take(per_page).cloned());
        let title = &situation.say(if shelf == Shelf::Bin { "bin-title" } else { "pad-title" });
        let mut widgets = vec![Widget::new(Role::Dialog, title, Look::Backdrop).at(window.to_rect())];
        widgets.extend(on_show.iter().enumerate().map(|(index, sheet)| {
            let origin = (
                room.x0 + step.width * (index % columns) as f64,
                room.y0 + step.height * (index / columns) as f64,
            );
            let tile = self.thumbnail(sheet, &self.date_of(sheet, situation), situation);
            let rect = Rect::from_origin_size(origin, (step.width - GAP, step.height - GAP));
            tile.in_role(Role::Button).doing(Card::Sheet(sheet.clone())).named(("sheet", index)).at(rect)
        }));
        let failure = self.failure.as_deref().or(keeping.is_stuck.then_some(NO_ANSWER));
        let trouble = failure.map(|why| because("pad-unreadable", why));
        let middle = match (&trouble, shelf) {
            _ if count > 0 => None,
            (Some(trouble), _) => Some((trouble.clone(), Voice::Warning)),
            _ if self.listing.is_none() => None,
            (None, Shelf::Bin) => Some((phrase!("bin-is-empty"), Voice::Quiet)),
            (None, _) => Some((phrase!("pad-empty"), Voice::Quiet)),
        };
        widgets.extend(
            middle.map(|(words, voice)| {
                Widget::text(&situation.say(words), 22.0, Align::Centre, voice).at(room)
            }),
        );
        if situation.notice.is_none() {
            let (words, voice) = footnote(shelf, keeping, trouble.filter(|_| count > 0));
            let rect = Rect { y0: room.y1 + 4.0, y1: window.height - 4.0, ..room };
            widgets.push(Widget::text(&situation.say(words), 17.0, Align::Centre, voice).at(rect));
        }
        // Until there are sheets, no button takes the focus from the first of them.
        widgets.extend(self.listing.iter().flat_map(|_| self.buttons(shelf, situation, room.width())));
        widgets.extend(frame::header(title, Action::Close, paging, window.to_rect(), situation.language));
        (widgets, paging, on_show)
    }

    /// The card of one sheet.
    pub(in crate::ui) fn sheet(&self, sheet: &SavedSheet, situation: &Situation<'_>) -> Contents {
        let (picture, is_readable) = match self.readings.get(sheet) {
            Some(Reading::Failed(why)) => {
                (Widget::text(&situation.say(why.clone()), 19.0, Align::Centre, Voice::Warning), false)
            }
            _ => (self.thumbnail(sheet, "", situation), true),
        };
        let button = |key, command: fn(SavedSheet) -> Command| {
            Widget::button(&situation.say(key), command(sheet.clone()))
        };
        let mut rows = vec![Row::of([picture]).of_height(250.0)];
        if sheet.shelf == Shelf::Bin {
            rows.push(Row::of([button("sheet-bring-back", Command::BringBack).weighing(Weight::Strong)]));
        } else {
            let [pictures, others] = files::save_rows(
                situation,
                |format| Command::ExportSheet(sheet.clone(), format),
                is_readable,
            );
            rows.extend([
                Row::of([
                    button("sheet-play-on", Command::OpenSheet)
                        .weighing(Weight::Strong)
                        .enabled_if(is_readable),
                    button("sheet-watch", Command::WatchSheet).with_icon(Icon::Play).enabled_if(is_readable),
                ]),
                pictures,
                others,
                Row::of([button("sheet-throw-away", Command::ThrowAway).with_icon(Icon::Bin)]),
            ]);
        }
        Contents::new(&self.date_of(sheet, situation), rows)
    }

    pub(in crate::ui) fn question_of_bin(&self, situation: &Situation<'_>) -> Contents {
        let names = Vec::from_iter(self.on(Shelf::Bin).map(|sheet| sheet.name.clone()));
        let words = situation.say(phrase!("bin-warning", count = names.len()));
        let buttons = [
            Widget::button(&situation.say("bin-no"), Action::Close).weighing(Weight::Strong),
            Widget::button(&situation.say("bin-yes"), Command::EmptyBin(names)),
        ];
        Contents::new(
            &situation.say("bin-question"),
            vec![Row::of([Widget::text(&words, 19.0, Align::Left, Voice::Warning)]), Row::of(buttons)],
        )
    }

    fn on(&self, shelf: Shelf) -> impl Iterator<Item = &SavedSheet> {
        self.listing.iter().flatten().filter(move |sheet| sheet.shelf == shelf)
    }

    /// In a row below the title.
    fn buttons(&self, shelf: Shelf, situation: &Situation<'_>, width: f64) -> Vec<Widget> {
        let (say, keeping) = (|key| situation.say(key), &situation.keeping);
        let has_sheets = self.on(shelf).next().is_some();
        let mut buttons = match shelf {
            Shelf::Bin => vec![
                Widget::button(&say("bin-empty"), Card::EmptyBin).with_icon(Icon::Bin).enabled_if(has_sheets),
            ],
            _ => vec![
                Widget::button(&say("pad-back-up"), Command::BackUp)
                    .enabled_if(keeping.can_back_up && has_sheets),
                Widget::button(&say("pad-restore"), Command::RestoreBackup)
                    .labelled(say("pad-restore-label"))
                    .enabled_if(keeping.can_back_up),
                Widget::button(&say("bin-button"), Card::Bin).with_icon(Icon::Bin),
            ],
        };
        let natural: f64 = buttons.iter().map(Widget::natural_width).sum();
        let (mut left, squeeze) = (GAP, ((width - 16.0) / natural).min(1.0));
        for button in &mut buttons {
            button.rect = Rect::from_origin_size((left, HEADER), (squeeze * button.natural_width(), FINGER));
            left = button.rect.x1 + 8.0;
        }
        buttons
    }

    fn date_of(&self, sheet: &SavedSheet, situation: &Situation<'_>) -> String {
        let date = if let Some(&Reading::Read { date: Some(own), .. }) = self.readings.get(sheet) {
            own
        } else {
            sheet.date
        };
        situation.say(words::date(situation.keeping.local_time.map_or(date.naive_utc(), |local| local(date))))
    }

    fn thumbnail(&self, sheet: &SavedSheet, date: &str, situation: &Situation<'_>) -> Widget {
        let (preview, note) = match self.readings.get(sheet) {
            Some(Reading::Read { preview, summary, .. }) => {
                (Some(preview.clone()), situation.say(summary.clone()))
            }
            Some(Reading::Failed(_)) => (None, situation.say("sheet-unreadable")),
            Some(Reading::Asked) | None => (None, String::new()),
        };
        let is_in_use = sheet.shelf == Shelf::Pad && situation.keeping.in_use == Some(&sheet.name);
        let label = format!("{date} {note}").trim().to_owned();
        let label =
            if is_in_use { situation.say(phrase!("sheet-in-use-label", sheet = label)) } else { label };
        let tab = is_in_use.then(|| situation.say("sheet-in-use"));
        Widget::new(Role::Picture, date, Look::Thumbnail { preview, note, tab }).labelled(label)
    }
}

/// What is wrong, or else where the sheets are.
fn footnote(shelf: Shelf, keeping: &Keeping<'_>, trouble: Option<Phrase>) -> (Phrase, Voice) {
    match (trouble.or(keeping.why_unsaved.map(|why| because("unsaved-ink", why))), &keeping.whereabouts) {
        (Some(trouble), _) => (trouble, Voice::Warning),
        _ if shelf == Shelf::Bin => (phrase!("bin-footnote"), Voice::Quiet),
        (_, Whereabouts::Disk(path)) => (phrase!("pad-on-disk", path = legible(path)), Voice::Quiet),
        (_, Whereabouts::Browser { is_lasting: true }) => (phrase!("pad-in-browser"), Voice::Quiet),
        (_, Whereabouts::Browser { .. }) => (phrase!("pad-in-browser-for-now"), Voice::Warning),
        (_, Whereabouts::Nowhere) => (phrase!("pad-nowhere"), Voice::Warning),
    }
}

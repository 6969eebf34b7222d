//! The pad: earlier sheets as thumbnails, a page at a time. Only the sheets on show are ever read.

use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;

use kurbo::{Rect, Size};

use super::frame::{self, Contents, HEADER, Paging, Row};
use super::menu;
use crate::sheet::Sheet;
use crate::ui::command::{Action, Card, Command};
use crate::ui::widgets::{Align, Icon, Look, Preview, Role, Voice, Weight, Widget};
use crate::ui::words::commentary;

/// The size that a thumbnail is nearest to, with its words, and the space between two.
const TILE: Size = Size::new(240.0, 210.0);
const GAP: f64 = 14.0;

/// The most columns and rows on a page, however large the window.
const MOST: (f64, f64) = (6.0, 4.0);

/// The space that is left at the bottom for a notice.
pub const FOOTER: f64 = 60.0;

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// A local time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: i32,
    /// From 1.
    pub month: u8,
    pub day: u8,
    pub hour: u8,
    pub minute: u8,
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let month = MONTHS[usize::from(self.month.clamp(1, 12)) - 1];
        write!(f, "{} {month} {}, {:02}:{:02}", self.day, self.year, self.hour, self.minute)
    }
}

#[derive(Debug)]
enum Reading {
    Asked,
    Read { preview: Rc<Preview>, summary: String },
    Failed(String),
}

#[derive(Debug, Default)]
pub struct PadCard {
    /// Newest first. `None` until it has arrived.
    listing: Option<Vec<(String, Date)>>,
    /// Only of the sheets that are on show.
    readings: HashMap<String, Reading>,
    pub(in crate::ui) page: usize,
    pub(in crate::ui) has_changed: bool,
}

impl PadCard {
    /// The saved sheets' names and dates, newest first.
    pub fn set_listing(&mut self, listing: Vec<(String, Date)>) {
        (self.listing, self.has_changed) = (Some(listing), true);
    }

    /// Those of the sheets on show that have yet to be asked for.
    pub fn take_wanted(&mut self, on_show: &[String]) -> Vec<String> {
        self.readings.retain(|name, _| on_show.contains(name));
        let wanted: Vec<String> =
            on_show.iter().filter(|name| !self.readings.contains_key(*name)).cloned().collect();
        self.readings.extend(wanted.iter().map(|name| (name.clone(), Reading::Asked)));
        wanted
    }

    /// Takes a sheet that was asked for, or why it can't be read.
    pub fn set_preview(&mut self, name: &str, sheet: Result<&Sheet, String>) {
        if let Some(reading) = self.readings.get_mut(name) {
            *reading = sheet.map_or_else(Reading::Failed, |sheet| Reading::Read {
                preview: Rc::new(Preview::of(sheet)),
                summary: commentary::summary(sheet),
            });
            self.has_changed = true;
        }
    }

    /// The widgets of the page that is open, and the names of the sheets on it.
    pub(in crate::ui) fn lay_out(&self, window: Size) -> (Vec<Widget>, Paging, Vec<String>) {
        let room = Rect::new(GAP, HEADER, window.width - GAP, window.height - FOOTER);
        let columns = (room.width() / TILE.width).round().clamp(2.0, MOST.0);
        let rows = (room.height() / TILE.height.min(room.width() / columns)).round().clamp(1.0, MOST.1);
        let step = Size::new((room.width() + GAP) / columns, (room.height() + GAP) / rows);
        let (columns, per_page) = (columns as usize, (columns * rows) as usize);

        let listing = self.listing.as_deref().unwrap_or_default();
        let pages = listing.len().div_ceil(per_page).max(1);
        let paging = Paging { page: self.page.min(pages - 1), pages };
        let on_show = listing.chunks(per_page).nth(paging.page).unwrap_or_default();
        let mut widgets =
            vec![Widget::new(Role::Dialog, "Earlier sheets", Look::Backdrop).at(window.to_rect())];
        widgets.extend(on_show.iter().enumerate().map(|(index, (name, date))| {
            let origin = (
                room.x0 + step.width * (index % columns) as f64,
                room.y0 + step.height * (index / columns) as f64,
            );
            let tile = self
                .thumbnail(name, &date.to_string())
                .in_role(Role::Button)
                .doing(Card::Sheet(name.clone()));
            tile.named(("sheet", index))
                .at(Rect::from_origin_size(origin, (step.width - GAP, step.height - GAP)))
        }));
        if self.listing.as_ref().is_some_and(Vec::is_empty) {
            widgets.push(
                Widget::text(
                    "The sheets that you play on will be kept here.",
                    22.0,
                    Align::Centre,
                    Voice::Quiet,
                )
                .at(room),
            );
        }
        widgets.extend(frame::header("Earlier sheets", Action::Close, paging, window.to_rect()));
        (widgets, paging, on_show.iter().map(|(name, _)| name.clone()).collect())
    }

    /// The card of one sheet.
    pub(in crate::ui) fn sheet(&self, name: &str) -> Contents {
        let date = self.listing.iter().flatten().find(|(it, _)| it == name).map(|(_, date)| date.to_string());
        let (picture, is_readable) = match self.readings.get(name) {
            Some(Reading::Failed(why)) => (Widget::text(why, 19.0, Align::Centre, Voice::Warning), false),
            _ => (self.thumbnail(name, ""), true),
        };
        let rows = vec![
            Row::of([picture]).of_height(250.0),
            Row::of([
                Widget::button("Play on", Command::OpenSheet(name.to_owned()))
                    .weighing(Weight::Strong)
                    .enabled_if(is_readable),
                Widget::button("Watch", Command::WatchSheet(name.to_owned()))
                    .with_icon(Icon::Play)
                    .enabled_if(is_readable),
            ]),
            menu::save_row(|format| Command::ExportSheet(name.to_owned(), format), is_readable),
            Row::of([
                Widget::button("Throw away", Command::DiscardSheet(name.to_owned())).with_icon(Icon::Bin)
            ]),
        ];
        Contents::new(date.as_deref().unwrap_or("Sheet"), rows)
    }

    fn thumbnail(&self, name: &str, caption: &str) -> Widget {
        let (preview, note) = match self.readings.get(name) {
            Some(Reading::Read { preview, summary }) => (Some(preview.clone()), summary.clone()),
            Some(Reading::Failed(_)) => (None, "Can't be read".to_owned()),
            Some(Reading::Asked) | None => (None, String::new()),
        };
        let label = format!("{caption} {note}").trim().to_owned();
        Widget::new(Role::Picture, caption, Look::Thumbnail { preview, note }).labelled(label)
    }
}

//! A sheet that the app has in memory, and what is known of its file.

use crate::formats::limits::Usage;
use crate::ink::Tool;
use crate::keeper::{SheetKey, SheetName};
use crate::sheet::{By, Event, Pile, Sheet, SheetNumber};

/// The share of a file's limits at which a sheet takes no more. The rest is room for the stroke under
/// the pen, and for the rulings that follow it.
const FULL: f64 = 0.9;

#[derive(Debug)]
pub struct OpenSheet {
    pub sheet: Sheet,
    pub key: SheetKey,
    /// The sheet of the pad that it was read from, if that can't be added to.
    pub original: Option<SheetName>,
    pub file: File,
    /// The other sheets of the file that it was opened from, and its own place among them.
    pub others_in_file: Vec<Sheet>,
    pub place_in_file: usize,
    /// Whether that file is from elsewhere, and its sheets have not been put into the pad.
    pub is_from_elsewhere: bool,
    /// What the first `measured` records take up.
    usage: Usage,
    measured: usize,
}

/// How a sheet stands to its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum File {
    /// It has none, and gets one as soon as it has been used.
    Due,
    /// It has none that can be added to, and gets one when a player has added to these records.
    /// So a sheet that is only looked at is never copied.
    DueOnceUsed { records: usize, replaces_original: bool },
    /// Its own file holds so many records.
    Own { records: usize },
    /// A recording of several sheets holds so many, under this number.
    InRecording { records: usize, recording: SheetKey, number: SheetNumber },
}

impl OpenSheet {
    pub fn new(sheet: Sheet, key: SheetKey, file: File) -> Self {
        let (usage, measured) = (Usage::default().with(sheet.log()), sheet.log().len());
        Self {
            sheet,
            key,
            original: None,
            file,
            others_in_file: Vec::new(),
            place_in_file: 0,
            is_from_elsewhere: false,
            usage,
            measured,
        }
    }

    /// The top sheet of a pile, which gets a file only if a player adds to it.
    pub fn unsaved(pile: Pile, key: SheetKey, replaces_original: bool) -> Self {
        let (place_in_file, (sheet, others_in_file)) = (pile.top_place(), pile.into_top_and_rest());
        let file = File::DueOnceUsed { records: sheet.log().len(), replaces_original };
        Self { others_in_file, place_in_file, ..Self::new(sheet, key, file) }
    }

    /// Takes note of any new records, and returns whether there were some.
    pub fn measure(&mut self) -> bool {
        let news = &self.sheet.log()[self.measured..];
        (self.usage, self.measured) = (self.usage.with(news), self.sheet.log().len());
        !news.is_empty()
    }

    /// Whether more records could make a file that is past the limits.
    pub fn is_full(&self) -> bool {
        self.usage.share() > FULL
    }

    /// Whether it is waiting for a player before it gets a file.
    pub fn is_only_looked_at(&self) -> bool {
        matches!(self.file, File::DueOnceUsed { records, .. } if !self.sheet.log()[records..].iter().any(is_players_doing))
    }

    pub fn is_unused(&self) -> bool {
        !is_used(&self.sheet)
    }
}

/// Whether a player has ever drawn or clicked on a sheet.
pub fn is_used(sheet: &Sheet) -> bool {
    sheet.log().iter().any(is_ink_or_click)
}

fn is_ink_or_click(event: &Event) -> bool {
    matches!(event, Event::Click { .. }) || matches!(event, Event::Stroke(stroke) if stroke.tool != Tool::App)
}

fn is_players_doing(event: &Event) -> bool {
    match event {
        Event::Stroke(_) | Event::Click { .. } => is_ink_or_click(event),
        Event::Ruling(ruling) => ruling.by == By::Overrule,
        Event::Begin(_) | Event::Seating { .. } => false,
        Event::Undo { .. }
        | Event::Redo { .. }
        | Event::Players { .. }
        | Event::Opener { .. }
        | Event::Score { .. }
        | Event::Name { .. } => true,
    }
}

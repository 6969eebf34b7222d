//! A sheet that the app has in memory, and what is known of its file.

use crate::app::storage::{SheetKey, SheetName};
use crate::formats::limits::Usage;
use crate::ink::Tool;
use crate::sheet::{By, Event, Sheet, SheetNumber};

/// The share of a file's limits at which a sheet takes no more. The rest is room for the stroke under
/// the pen, and for the rulings that follow it.
const FULL: f64 = 0.9;

#[derive(Debug)]
pub struct OpenSheet {
    pub sheet: Sheet,
    pub key: SheetKey,
    /// Its name in the pad, once it has one.
    pub name: Option<SheetName>,
    pub file: File,
    /// The other sheets of the file that it was opened from, so that they can be watched.
    pub others_in_file: Vec<Sheet>,
    /// What the first `measured` records take up.
    usage: Usage,
    measured: usize,
}

/// How a sheet stands to its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum File {
    /// It has none, and gets one when it is next saved.
    Due,
    /// It has none that can be added to, and gets one when a player has added to these records.
    /// So a sheet that is only looked at is never copied.
    DueOnceUsed { records: usize, replaces: Option<SheetName> },
    /// Its own file holds so many records.
    Own { records: usize, is_new: bool },
    /// A recording of several sheets holds so many, under this number.
    InRecording { records: usize, recording: SheetKey, number: SheetNumber },
}

impl OpenSheet {
    pub fn new(sheet: Sheet, key: SheetKey, file: File) -> Self {
        let (usage, measured) = (Usage::default().with(sheet.log()), sheet.log().len());
        Self { sheet, key, name: None, file, others_in_file: Vec::new(), usage, measured }
    }

    /// A sheet that gets a file only if a player adds to it.
    pub fn unsaved(sheet: Sheet, key: SheetKey, replaces: Option<SheetName>) -> Self {
        let records = sheet.log().len();
        Self::new(sheet, key, File::DueOnceUsed { records, replaces })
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

    /// Whether no player has ever drawn or clicked on it.
    pub fn is_unused(&self) -> bool {
        !self.sheet.log().iter().any(is_ink_or_click)
    }
}

fn is_ink_or_click(event: &Event) -> bool {
    matches!(event, Event::Click { .. }) || matches!(event, Event::Stroke(stroke) if stroke.tool != Tool::App)
}

fn is_players_doing(event: &Event) -> bool {
    match event {
        Event::Stroke(_) | Event::Click { .. } => is_ink_or_click(event),
        Event::Ruling(ruling) => ruling.by == By::Overrule,
        Event::Begin(_) => false,
        Event::Undo { .. }
        | Event::Redo { .. }
        | Event::Players { .. }
        | Event::Score { .. }
        | Event::Name { .. } => true,
    }
}

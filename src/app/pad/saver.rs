//! Turns each sheet's new records into requests to store them. It writes the log and nothing else.

use super::open_sheet::{File, OpenSheet};
use crate::app::storage::{Request, SheetKey};
use crate::formats::limits::Usage;
use crate::formats::recording;
use crate::sheet::{Event, FIRST_SHEET, SheetNumber};

#[derive(Debug, Default)]
pub struct Saver {
    requests: Vec<Request>,
    /// Present if all sheets go into one recording, and absent if each has a file in the pad.
    recording: Option<Recording>,
}

/// The file that a whole sitting is recorded in. When it is full the next is begun.
#[derive(Debug, Default)]
struct Recording {
    /// 0 until the first file is begun, and then counted from 1.
    key: SheetKey,
    usage: Usage,
    last_number: SheetNumber,
    /// The sheet that its next records would belong to.
    on_top: SheetNumber,
}

impl Saver {
    pub fn new(is_recording: bool) -> Self {
        Self { requests: Vec::new(), recording: is_recording.then(Recording::default) }
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Whether the file with this key carries on a recording that was full.
    pub fn continues_recording(&self, key: SheetKey) -> bool {
        self.recording.is_some() && key > 1
    }

    /// Stores what is new on the top sheet.
    pub fn save(&mut self, top: &mut OpenSheet) {
        if top.is_only_looked_at() {
            return;
        }
        if let Some(recording) = &mut self.recording {
            return self.requests.extend(recording.add(top));
        }
        let (key, log) = (top.key, top.sheet.log());
        let replaces = match &mut top.file {
            File::Own { records, .. } => {
                let news = &log[std::mem::replace(records, log.len())..];
                return self.requests.extend(
                    (!news.is_empty()).then(|| Request::Append { key, text: recording::lines(news) }),
                );
            }
            File::DueOnceUsed { replaces, .. } => replaces.take(),
            File::Due | File::InRecording { .. } => None,
        };
        top.file = File::Own { records: log.len(), is_new: true };
        self.requests.extend([
            Request::Create { key, text: recording::write(&top.sheet), replaces },
            Request::Show { key },
        ]);
    }

    /// Makes the top sheet the one to come back to, if it is in the pad.
    pub fn show(&mut self, top: &mut OpenSheet) {
        self.save(top);
        if self.recording.is_none() && (top.name.is_some() || matches!(top.file, File::Own { .. })) {
            self.request(Request::Show { key: top.key });
        }
    }

    /// A sheet that is left unused doesn't clutter the pad. It gets a file again if it is come back to.
    pub fn leave(&mut self, left: &mut OpenSheet) {
        if matches!(left.file, File::Own { is_new: true, .. }) && left.is_unused() {
            (left.file, left.name) = (File::Due, None);
            self.request(Request::Delete { key: left.key });
        }
    }

    pub fn forget(&mut self, sheet: OpenSheet) {
        if self.recording.is_none() {
            self.request(Request::Release { key: sheet.key });
        }
    }
}

impl Recording {
    /// The request that brings the file up to date with the top sheet, and says that it is on top.
    fn add(&mut self, top: &mut OpenSheet) -> Option<Request> {
        let log = top.sheet.log();
        let (number, news) = match top.file {
            File::InRecording { records, recording, number } if recording == self.key => {
                (number, &log[records..])
            }
            _ => (self.last_number + 1, log),
        };
        let turns = number != self.on_top;
        // The record that turns to a sheet is no longer than the one that begins it.
        let usage = self.usage.with(log.iter().take(usize::from(turns)).chain(news));
        let request = if self.key == 0 || usage.share() > 1.0 {
            Some(self.begin_file(log))
        } else {
            (self.usage, self.on_top, self.last_number) = (usage, number, self.last_number.max(number));
            let text =
                if turns { recording::turn_to(number) } else { String::new() } + &recording::lines(news);
            (!text.is_empty()).then_some(Request::Append { key: self.key, text })
        };
        top.file = File::InRecording { records: log.len(), recording: self.key, number: self.on_top };
        request
    }

    /// Each file stands alone, so it begins with the whole of the sheet that is on top.
    fn begin_file(&mut self, log: &[Event]) -> Request {
        let usage = Usage::default().with(log);
        *self = Self { key: self.key + 1, usage, last_number: FIRST_SHEET, on_top: FIRST_SHEET };
        Request::Create {
            key: self.key,
            text: recording::HEADER.to_owned() + &recording::lines(log),
            replaces: None,
        }
    }
}

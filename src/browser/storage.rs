//! Carries the keeper's operations to the page's store, and the answers back.

use wasm_bindgen::prelude::wasm_bindgen;

use super::Shell;
use super::page::Store;
use crate::app::Message;
use crate::keeper::{Answer, Checksum, Date, Failure, Memo, Operation, Reply, SavedSheet, Shelf};

pub fn send(store: &Store, operation: Operation) {
    let key_of = |memo| if memo == Memo::Latest { "latest" } else { "settings" };
    match operation {
        Operation::List => store.list(),
        Operation::Read(shelf, name) => store.read(&name, shelf == Shelf::Bin),
        Operation::Append { name, date, after, bytes } => {
            let date = date.timestamp_millis() as f64;
            store.append(&name, date, &piece_id(after), &piece_id(after.then(&bytes)), &bytes);
        }
        Operation::Move { name, to, .. } => store.shelve(&name, to == Shelf::Bin, to == Shelf::Replaced),
        Operation::Remove(name) => store.remove(&name),
        Operation::ReadMemo(memo) => store.read_memo(key_of(memo)),
        Operation::WriteMemo(memo, bytes) => store.write_memo(key_of(memo), &String::from_utf8_lossy(&bytes)),
    }
}

/// A piece of a sheet is known by all the text up to its end, so it can only ever follow the right text.
fn piece_id(Checksum { length, crc }: Checksum) -> String {
    if length == 0 { String::new() } else { format!("{length}-{crc:08x}") }
}

/// One method for each kind of [`Answer`], and what else the store has to tell.
#[wasm_bindgen]
impl Shell {
    pub fn done(&mut self, now: f64) {
        self.answer(Ok(Reply::Done), now);
    }

    pub fn found(&mut self, bytes: Vec<u8>, now: f64) {
        self.answer(Ok(Reply::Bytes(bytes)), now);
    }

    /// `json` is a list of `[name, milliseconds since 1970, is in the bin, is replaced]`.
    pub fn listed(&mut self, json: &str, now: f64) {
        let sheet = |(name, date, is_in_bin, is_replaced): (String, i64, bool, bool)| SavedSheet {
            shelf: if is_in_bin {
                Shelf::Bin
            } else if is_replaced {
                Shelf::Replaced
            } else {
                Shelf::Pad
            },
            name,
            date: Date::from_timestamp_millis(date).unwrap_or_default(),
        };
        let rows = serde_json::from_str::<Vec<_>>(json)
            .map_err(|_| Failure::Other("its list is damaged".to_owned()));
        self.answer(rows.map(|rows| Reply::Sheets(rows.into_iter().map(sheet).collect())), now);
    }

    pub fn missing(&mut self, now: f64) {
        self.answer(Err(Failure::Missing), now);
    }

    pub fn changed(&mut self, now: f64) {
        self.answer(Err(Failure::Changed), now);
    }

    pub fn failed(&mut self, why: String, now: f64) {
        self.answer(Err(Failure::Other(why)), now);
    }

    /// The browser or another tab may have changed what is stored.
    #[wasm_bindgen(js_name = doubtStore)]
    pub fn doubt_store(&mut self, now: f64) {
        self.tell(Message::StoreInDoubt, now);
    }

    /// The browser has promised not to clear the pad by itself.
    #[wasm_bindgen(js_name = storeLasts)]
    pub fn store_lasts(&mut self, now: f64) {
        self.tell(Message::StoreLasts, now);
    }

    #[wasm_bindgen(js_name = hasUnsavedInk)]
    pub fn has_unsaved_ink(&self) -> bool {
        self.app.why_unsaved().is_some()
    }

    fn answer(&mut self, answer: Answer, now: f64) {
        self.tell(Message::Stored(answer), now);
    }
}

//! Carries the app's storage requests to the page's store, and the answers back.

use wasm_bindgen::prelude::wasm_bindgen;

use super::page::{Found, Store};
use super::{Shell, read_outcome};
use crate::app::Message;
use crate::app::storage::{Answer, Date, HOME_KEY, Listing, Request, SheetKey, Taken};

pub fn send(store: &Store, request: Request) {
    match request {
        Request::Create { key, text, replaces } => store.create(key as f64, &text, replaces.as_deref()),
        Request::Append { key, text } => store.append(key as f64, &text),
        Request::Show { key } => store.show(key as f64),
        Request::Release { key } => store.release(key as f64),
        Request::Delete { key } => store.delete(key as f64),
        Request::Take { key, name } => store.take(key as f64, &name),
        Request::List => store.list(),
        Request::Peek { name } => store.peek(&name),
        Request::Discard { name } => store.discard(&name),
        Request::Restore { name } => store.restore(&name),
        Request::SaveSettings { text } => store.save_settings(&text),
        Request::Retry => store.retry(),
    }
}

/// The sheet to come back to.
pub fn home(found: &Found) -> Option<Taken> {
    Some(Taken { key: HOME_KEY, name: found.name()?, bytes: Ok(found.text()?.into_bytes()), is_ours: true })
}

/// One method for each [`Answer`]. Where a read can fail, it has either the text or why there is none.
#[wasm_bindgen]
impl Shell {
    pub fn created(&mut self, key: f64, name: String, now: f64) {
        self.answer(Answer::Created { key: key as SheetKey, name }, now);
    }

    /// Every sheet is ours, since the store keeps both if another tab plays on the same one.
    pub fn taken(&mut self, key: f64, name: String, text: Option<String>, why: Option<String>, now: f64) {
        let bytes = read_outcome(text.map(String::into_bytes), why);
        self.answer(Answer::Taken(Taken { key: key as SheetKey, name, bytes, is_ours: true }), now);
    }

    /// `json` is a list of `[name, year, month, day, hour, minute]`.
    pub fn listed(&mut self, json: &str, now: f64) {
        let rows: Vec<(String, i32, u8, u8, u8, u8)> = serde_json::from_str(json).unwrap_or_default();
        let listing = |(name, year, month, day, hour, minute)| Listing {
            name,
            changed: Date { year, month, day, hour, minute },
        };
        self.answer(Answer::Listed(rows.into_iter().map(listing).collect()), now);
    }

    pub fn peeked(&mut self, name: String, text: Option<String>, why: Option<String>, now: f64) {
        self.answer(Answer::Peeked { name, bytes: read_outcome(text.map(String::into_bytes), why) }, now);
    }

    pub fn failed(&mut self, why: String, now: f64) {
        self.answer(Answer::Failed { why }, now);
    }

    pub fn saved(&mut self, now: f64) {
        self.answer(Answer::Saved, now);
    }

    #[wasm_bindgen(js_name = keptBoth)]
    pub fn kept_both(&mut self, name: String, now: f64) {
        self.answer(Answer::KeptBoth { name }, now);
    }

    fn answer(&mut self, answer: Answer, now: f64) {
        self.tell(Message::Stored(answer), now);
    }
}

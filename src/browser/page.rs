//! What the game uses of the page: the browser's events, and the objects of `src/browser/site/app/`.
//!
//! None of these calls back into the game before it has returned.

use chrono::{NaiveDateTime, TimeDelta};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::keeper;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub fn log_error(message: &str);

    #[wasm_bindgen(typescript_type = "PointerEvent")]
    pub type PointerEvent;
    #[wasm_bindgen(method, getter = type)]
    pub fn name(this: &PointerEvent) -> String;
    #[wasm_bindgen(method, getter = pointerType)]
    pub fn device(this: &PointerEvent) -> String;
    #[wasm_bindgen(method, getter = pointerId)]
    pub fn id(this: &PointerEvent) -> i32;
    #[wasm_bindgen(method, getter)]
    pub fn buttons(this: &PointerEvent) -> u16;

    #[wasm_bindgen(typescript_type = "KeyboardEvent")]
    pub type KeyboardEvent;
    /// What the key types, or its name. A browser that fills in a form sends a key event with none.
    #[wasm_bindgen(method, getter = key)]
    pub fn meaning(this: &KeyboardEvent) -> Option<String>;
    /// Where the key lies, named as on a US keyboard.
    #[wasm_bindgen(method, getter = code)]
    pub fn place(this: &KeyboardEvent) -> Option<String>;
    #[wasm_bindgen(method, getter = ctrlKey)]
    pub fn has_control(this: &KeyboardEvent) -> bool;
    #[wasm_bindgen(method, getter = metaKey)]
    pub fn has_meta(this: &KeyboardEvent) -> bool;
    #[wasm_bindgen(method, getter = altKey)]
    pub fn has_alt(this: &KeyboardEvent) -> bool;
    #[wasm_bindgen(method, getter = shiftKey)]
    pub fn has_shift(this: &KeyboardEvent) -> bool;
    #[wasm_bindgen(method, getter = repeat)]
    pub fn is_repeat(this: &KeyboardEvent) -> bool;

    pub type Screen;
    #[wasm_bindgen(method)]
    pub fn paint(this: &Screen, rows: Clamped<&[u8]>, row_width: u32, left: i32, top: i32, width: u32);
    #[wasm_bindgen(method, js_name = setTitle)]
    pub fn set_title(this: &Screen, title: &str);
    #[wasm_bindgen(method, js_name = setCursor)]
    pub fn set_cursor(this: &Screen, cursor: &str);
    #[wasm_bindgen(method, js_name = setSurround)]
    pub fn set_surround(this: &Screen, colour: &str);
    #[wasm_bindgen(method, js_name = toggleFullScreen)]
    pub fn toggle_full_screen(this: &Screen);

    pub type Mirror;
    #[wasm_bindgen(method)]
    pub fn show(this: &Mirror, json: &str, dialog: Option<&str>, language: &str);
    #[wasm_bindgen(method)]
    pub fn focus(this: &Mirror, id: Option<f64>);
    #[wasm_bindgen(method)]
    pub fn announce(this: &Mirror, text: &str);

    pub type Files;
    #[wasm_bindgen(method)]
    pub fn choose(this: &Files);
    #[wasm_bindgen(method)]
    pub fn save(this: &Files, bytes: &[u8], name: &str, media_type: &str);

    pub type Store;
    #[wasm_bindgen(method)]
    pub fn list(this: &Store);
    #[wasm_bindgen(method)]
    pub fn read(this: &Store, name: &str, is_in_bin: bool);
    #[wasm_bindgen(method)]
    pub fn append(this: &Store, name: &str, date: f64, after: &str, id: &str, bytes: &[u8]);
    #[wasm_bindgen(method)]
    pub fn shelve(this: &Store, name: &str, is_in_bin: bool, is_replaced: bool);
    #[wasm_bindgen(method)]
    pub fn remove(this: &Store, name: &str);
    #[wasm_bindgen(method, js_name = readMemo)]
    pub fn read_memo(this: &Store, key: &str);
    #[wasm_bindgen(method, js_name = writeMemo)]
    pub fn write_memo(this: &Store, key: &str, text: &str);

    type Date;
    #[wasm_bindgen(constructor)]
    fn new(milliseconds: f64) -> Date;
    #[wasm_bindgen(static_method_of = Date)]
    fn now() -> f64;
    /// How many minutes UTC is ahead of local time.
    #[wasm_bindgen(method, js_name = getTimezoneOffset)]
    fn offset(this: &Date) -> f64;
}

pub fn date() -> keeper::Date {
    keeper::Date::from_timestamp_millis(Date::now() as i64).unwrap_or_default()
}

/// Only the browser knows its time zone.
pub fn local_time(date: keeper::Date) -> NaiveDateTime {
    let offset = TimeDelta::minutes(Date::new(date.timestamp_millis() as f64).offset() as i64);
    date.checked_sub_signed(offset).unwrap_or(date).naive_utc()
}

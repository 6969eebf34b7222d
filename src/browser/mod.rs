//! The shell in a browser: hands the page's events to the app, then does what the app asks for.
//!
//! The scripts in `src/browser/site/app/` own the page, its clock and its database. They call the methods of
//! [`Shell`], each with `now` in milliseconds since the page began, and are called back through [`page`].

mod keys;
mod mirror;
mod page;
mod pointers;
mod screen;
mod storage;

use std::process::ExitCode;

use kurbo::Point;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::{App, Effect, Message, Start};
use crate::export;
use crate::ink::Ms;
use crate::input::{Key, KeyPress, ShellTime, Wheel};
use crate::keeper;
use crate::ui::{Appearance, Delivery, Format, Language, Whereabouts, WidgetId};
use mirror::Mirror;
use pointers::{PointerSample, Pointers};
use screen::Screen;

/// Runs as the module is loaded. The page then makes the [`Shell`].
pub fn run() -> ExitCode {
    // Otherwise a panic would tell the console only that something was unreachable.
    std::panic::set_hook(Box::new(|panic| page::log_error(&panic.to_string())));
    ExitCode::SUCCESS
}

/// The app on its page.
#[wasm_bindgen]
pub struct Shell {
    app: App,
    pointers: Pointers,
    screen: Screen,
    mirror: Mirror,
    files: page::Files,
    store: page::Store,
}

#[wasm_bindgen]
impl Shell {
    /// `languages` has the tags of the player's, best first, with commas between.
    #[wasm_bindgen(constructor)]
    pub fn new(
        screen: page::Screen,
        mirror: page::Mirror,
        files: page::Files,
        store: page::Store,
        languages: &str,
        seed: f64,
        now: f64,
    ) -> Self {
        let start = Start {
            seed: seed as u64,
            seed_of_names: seed as u64,
            whereabouts: Whereabouts::Browser { is_lasting: false },
            date: page::date(),
            local_time: Some(page::local_time),
            language: Language::best_of(languages.split(',')),
            now: shell_time(now),
            ..Start::default()
        };
        Self {
            app: App::new(start),
            pointers: Pointers::default(),
            screen: Screen::new(screen),
            mirror: Mirror::new(mirror),
            files,
            store,
        }
    }

    /// One sample of a pointer's event: its place in the canvas's own pixels, its pressure and its time.
    pub fn pointer(
        &mut self,
        event: &page::PointerEvent,
        x: f64,
        y: f64,
        pressure: Option<f64>,
        at: f64,
        now: f64,
    ) {
        let sample = PointerSample { position: Point::new(x, y), pressure, at: shell_time(at.min(now)) };
        if let Some(event) = self.pointers.translate(event, sample) {
            self.tell(Message::Pen(event), now);
        }
    }

    /// Returns whether the key is the app's, so that the browser must not act on it.
    pub fn key(&mut self, event: &page::KeyboardEvent, now: f64) -> bool {
        let Some(press) = keys::press(event, self.app.layout()) else { return false };
        if !event.is_repeat() || press.repeats() {
            self.tell(Message::Key(press), now);
        }
        true
    }

    /// The distances are in CSS pixels. Returns whether the turn is the app's: over a card, Ctrl with the wheel
    /// is left to zoom the page, which makes the controls larger as it does on the desktop.
    pub fn wheel(&mut self, right: f64, down: f64, command: bool, shift: bool, now: f64) -> bool {
        let is_ours = !(command && self.app.layout().has_card());
        if is_ours {
            self.tell(Message::Wheel(Wheel::new(right, down, command, shift)), now);
        }
        is_ours
    }

    /// Safari's own event for two fingers on a touchpad, which have spread so many times since the last.
    pub fn pinch(&mut self, zoom: f64, now: f64) {
        if !self.app.layout().has_card() {
            self.tell(Message::Wheel(Wheel::of_pinch(zoom)), now);
        }
    }

    /// A widget's element was clicked, which only a screen reader can do.
    pub fn press(&mut self, id: f64, now: f64) {
        self.tell(Message::Press(WidgetId(id as u64)), now);
    }

    /// A widget's element was given the focus.
    pub fn focus(&mut self, id: f64, now: f64) {
        self.tell(Message::Focus(WidgetId(id as u64)), now);
    }

    /// The name's field now has this text.
    pub fn typed(&mut self, text: String, now: f64) {
        self.tell(Message::Typed(text), now);
    }

    /// The browser's Back was pressed while a card was open.
    #[wasm_bindgen(js_name = closeCard)]
    pub fn close_card(&mut self, now: f64) {
        self.tell(Message::Key(KeyPress { key: Key::Escape, command: false, shift: false }), now);
    }

    #[wasm_bindgen(js_name = loseFocus)]
    pub fn lose_focus(&mut self, now: f64) {
        self.tell(Message::FocusLost, now);
    }

    pub fn resize(&mut self, width: u32, height: u32, scale_factor: f64, now: f64) {
        self.tell(Message::Resize { width, height, scale_factor }, now);
    }

    #[wasm_bindgen(js_name = setAppearance)]
    pub fn set_appearance(
        &mut self,
        is_dark: bool,
        wants_contrast: bool,
        wants_less_motion: bool,
        is_touched: bool,
        lacks_full_screen: bool,
        now: f64,
    ) {
        self.tell(
            Message::Appearance(Appearance {
                is_dark,
                wants_contrast,
                wants_less_motion,
                is_touched,
                lacks_full_screen,
            }),
            now,
        );
    }

    /// How much to read of a file that begins so and has this size. It throws why, if none of it is wanted.
    #[wasm_bindgen(js_name = bytesToRead)]
    pub fn bytes_to_read(start: &[u8], size: f64) -> Result<f64, String> {
        keeper::bytes_to_read(start, size as u64).map(|most| most as f64)
    }

    /// A file was chosen or dropped. It has either its bytes, or why it can't be read.
    pub fn open(&mut self, name: String, bytes: Option<Vec<u8>>, why: Option<String>, now: f64) {
        self.tell(Message::FileChosen { name, bytes: bytes.ok_or(why.unwrap_or_default()) }, now);
    }

    /// The browser has been asked to download a file. It never says whether it did.
    pub fn exported(&mut self, name: String, is_secure: bool, now: f64) {
        self.tell(Message::Exported(Ok(Delivery::Download { name, is_secure })), now);
    }

    /// Follows every other call, and the deadline: lets time pass, and carries out the app's effects.
    #[wasm_bindgen(js_name = endBatch)]
    pub fn end_batch(&mut self, now: f64) {
        self.tell(Message::Tick, now);
        for effect in self.app.take_effects() {
            self.carry_out(effect);
        }
        self.screen.show_cursor(self.app.cursor());
    }

    /// Whether the app is still waiting for its settings and its sheet.
    #[wasm_bindgen(js_name = isStarting)]
    pub fn is_starting(&self) -> bool {
        self.app.is_starting()
    }

    /// When `endBatch` is next due, unless the app is at rest.
    pub fn deadline(&self) -> Option<f64> {
        self.app.deadline().map(|due| due.since(ShellTime::START) as f64)
    }

    #[wasm_bindgen(js_name = needsFrame)]
    pub fn needs_frame(&self) -> bool {
        self.app.needs_frame()
    }

    /// Paints what has changed, or all of the picture if the canvas has lost it. The title and the mirror
    /// follow here too, since a frame comes less often than a pen's event.
    pub fn draw(&mut self, is_blank: bool, now: f64) {
        self.tell(Message::BeforeFrame, now);
        if let Some(frame) = self.app.frame(shell_time(now)) {
            self.screen.present(&frame, is_blank);
        }
        self.screen.show_title(self.app.title());
        self.mirror.follow(self.app.layout());
    }

    fn tell(&mut self, message: Message, now: f64) {
        self.app.set_date(page::date());
        self.app.handle(message, shell_time(now));
    }

    fn carry_out(&self, effect: Effect) {
        match effect {
            Effect::Store(operation) => storage::send(&self.store, operation),
            Effect::ChooseFile | Effect::ChooseBackup => self.files.choose(),
            Effect::Export { format, bytes } => {
                self.files.save(
                    &bytes,
                    &file_name("ink-tac-toe", export::extension(format)),
                    media_type(format),
                );
            }
            Effect::SaveBackup(zip) => {
                self.files.save(&zip, &file_name("ink-tac-toe-pad", "zip"), "application/zip");
            }
            Effect::ToggleFullScreen => self.screen.toggle_full_screen(),
            Effect::Complain(complaint) => page::log_error(&complaint),
            // A page can't close itself, and the app was told so.
            Effect::Door(_) | Effect::Exit => {}
        }
    }
}

fn shell_time(page_time: f64) -> ShellTime {
    ShellTime::START + page_time as Ms
}

/// Downloads are told apart by when they were made.
fn file_name(stem: &str, extension: &str) -> String {
    format!("{stem}-{}.{extension}", page::local_time(page::date()).format("%Y-%m-%d-%H%M%S"))
}

fn media_type(format: Format) -> &'static str {
    match format {
        Format::Png => "image/png",
        Format::Svg => "image/svg+xml",
        Format::Pdf => "application/pdf",
        Format::InkMl => "application/inkml+xml",
        // Given any type that they know, some browsers add that type's extension to the name.
        Format::Recording => "application/octet-stream",
    }
}

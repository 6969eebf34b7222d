//! Shows the app's frames, title and cursor, and touches the page only for what has changed.

use tiny_skia::{BYTES_PER_PIXEL, IntRect, Pixmap, PremultipliedColorU8};
use wasm_bindgen::Clamped;

use super::page;
use crate::app::Cursor;
use crate::view::Frame;

pub struct Screen {
    page: page::Screen,
    title: String,
    cursor: Cursor,
    surround: Option<PremultipliedColorU8>,
}

impl Screen {
    pub fn new(page: page::Screen) -> Self {
        Self { page, title: String::new(), cursor: Cursor::Arrow, surround: None }
    }

    pub fn present(&mut self, Frame { pixmap, damage }: &Frame<'_>, is_blank: bool) {
        let whole = IntRect::from_xywh(0, 0, pixmap.width(), pixmap.height());
        for rect in if is_blank { whole.as_slice() } else { damage } {
            self.paint(pixmap, *rect);
        }
        // The strips beside a notch take the colour of the picture's corner, whatever the theme.
        let corner = pixmap.pixels()[0];
        if self.surround.replace(corner) != Some(corner) {
            self.page.set_surround(&format!(
                "#{:02x}{:02x}{:02x}",
                corner.red(),
                corner.green(),
                corner.blue()
            ));
        }
    }

    pub fn show_title(&mut self, title: String) {
        if title != self.title {
            self.page.set_title(&title);
            self.title = title;
        }
    }

    pub fn show_cursor(&mut self, cursor: Cursor) {
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            self.page.set_cursor(match cursor {
                Cursor::Arrow => "arrow",
                Cursor::Button => "button",
                Cursor::Nib => "nib",
                Cursor::Eraser => "eraser",
            });
        }
    }

    pub fn toggle_full_screen(&self) {
        self.page.toggle_full_screen();
    }

    /// The page reads the pixels where they lie. They are opaque, so premultiplying changed none.
    fn paint(&self, pixmap: &Pixmap, rect: IntRect) {
        let start_of = |row: i32| row as usize * pixmap.width() as usize * BYTES_PER_PIXEL;
        let rows = &pixmap.data()[start_of(rect.top())..start_of(rect.bottom())];
        self.page.paint(Clamped(rows), pixmap.width(), rect.left(), rect.top(), rect.width());
    }
}

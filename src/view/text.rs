//! Text, as outlines from the embedded font.

use kurbo::{Affine, BezPath, Point, Rect};
use skrifa::MetadataProvider;
use skrifa::instance::Size;
use skrifa::outline::OutlinePen;

use super::palette::Colour;
use super::shape::Painter;
use crate::ui::Align;
use crate::ui::lettering::{FONT, LEADING, advance, fitted, glyph, units_per_em, width};

/// The height of a capital, as a share of the size.
const CAPITAL: f64 = 0.66;

impl Painter {
    /// Writes words midway between a box's top and bottom, at the given size or as near as fits.
    pub fn write(&mut self, text: &str, within: Rect, largest: f64, align: Align, colour: Colour) {
        let (lines, size) = fitted(text, largest, within.size());
        let first = within.center().y + size * (CAPITAL - LEADING * (lines.len() as f64 - 1.0)) / 2.0;
        for (row, line) in (0..).zip(&lines) {
            let baseline = self.in_whole_pixels(first + size * LEADING * f64::from(row));
            let mut x = match align {
                Align::Left => within.x0,
                Align::Centre => within.center().x - width(line, size) / 2.0,
            };
            // A word is a shape of its own, so that a tile paints only the words that touch it.
            for word in line.split_inclusive(' ') {
                let place = Affine::translate((x, baseline)) * Affine::scale_non_uniform(size, -size);
                self.fill(&(place * outline(word)), colour);
                x += width(word, size);
            }
        }
    }
}

/// A word's outline at size 1, with y upward from its baseline.
fn outline(word: &str) -> BezPath {
    let glyphs = FONT.outline_glyphs();
    let mut pen = Pen { path: BezPath::new(), left: 0.0 };
    for letter in word.chars() {
        // A glyph that can't be drawn is left blank.
        let _ =
            glyph(letter).and_then(|id| glyphs.get(id)).map(|glyph| glyph.draw(Size::unscaled(), &mut pen));
        pen.left += advance(letter);
    }
    pen.path
}

struct Pen {
    path: BezPath,
    left: f64,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> Point {
        Point::new(self.left + f64::from(x) / units_per_em(), f64::from(y) / units_per_em())
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.at(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.at(x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.path.quad_to(self.at(cx, cy), self.at(x, y));
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.path.curve_to(self.at(cx0, cy0), self.at(cx1, cy1), self.at(x, y));
    }

    fn close(&mut self) {
        self.path.close_path();
    }
}

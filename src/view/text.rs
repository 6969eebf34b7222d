//! Text, as outlines from the embedded font.

use std::sync::LazyLock;

use kurbo::{Affine, BezPath, Point, Rect};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::palette::Colour;
use super::shape::Sheet;

/// Patrick Hand, under the SIL Open Font License.
static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::new(include_bytes!("../../assets/PatrickHand-Regular.ttf")).expect("the embedded font is a font")
});

/// The smallest size that text is shrunk to, in logical pixels. Below it, it is cut short instead.
const SMALLEST: f64 = 13.0;

/// The distance between baselines, and the height of a capital, as shares of the size.
const LEADING: f64 = 1.08;
const CAPITAL: f64 = 0.66;

/// More characters than any box holds.
const LONGEST: usize = 400;

#[derive(Clone, Copy, Debug)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Words in a box. They wrap and shrink to fit, and sit midway between its top and bottom.
/// However low the box, it holds one line.
#[derive(Clone, Copy, Debug)]
pub struct Label<'a> {
    pub text: &'a str,
    pub within: Rect,
    /// The largest size wanted.
    pub size: f64,
    pub align: Align,
    pub colour: Colour,
}

impl Label<'_> {
    /// The same words, shrunk rather than wrapped.
    pub fn on_one_line(self) -> Self {
        Self { within: Rect::from_center_size(self.within.center(), (self.within.width(), 0.0)), ..self }
    }

    pub fn draw(self, sheet: &mut Sheet) {
        let (lines, size) = self.fitted();
        let first = self.within.center().y + size * (CAPITAL - LEADING * (lines.len() as f64 - 1.0)) / 2.0;
        for (row, line) in (0..).zip(&lines) {
            let spare = self.within.width() - size * width(line);
            let mut x = self.within.x0
                + match self.align {
                    Align::Left => 0.0,
                    Align::Centre => spare / 2.0,
                    Align::Right => spare,
                };
            // A word is a shape of its own, so that a tile paints only the words that touch it.
            for word in line.split_inclusive(' ') {
                let origin = Point::new(x, (first + size * LEADING * f64::from(row)).round());
                let place = Affine::translate(origin.to_vec2()) * Affine::scale_non_uniform(size, -size);
                sheet.fill(&(place * outline(word)), self.colour);
                x += size * width(word);
            }
        }
    }

    /// The lines, and the size at which they fit.
    fn fitted(self) -> (Vec<String>, f64) {
        let text: String = self.text.chars().take(LONGEST).collect();
        let mut size = self.size;
        loop {
            let mut lines = wrapped(&text, self.within.width() / size);
            let room = ((self.within.height() / (size * LEADING)) as usize).max(1);
            if lines.len() <= room {
                return (lines, size);
            }
            if size <= SMALLEST {
                lines.truncate(room);
                let last = &mut lines[room - 1];
                while size * (width(last) + width("…")) > self.within.width() && last.pop().is_some() {}
                last.push('…');
                return (lines, size);
            }
            size = (size - 1.0).max(SMALLEST);
        }
    }
}

/// Breaks text into lines of at most the given width at size 1: between words, or else within one.
fn wrapped(text: &str, most: f64) -> Vec<String> {
    let mut lines = Vec::new();
    let (mut line, mut used) = (String::new(), 0.0);
    for letter in text.chars() {
        used += advance(letter);
        if used > most && letter != ' ' && !line.is_empty() {
            let carried = line.split_off(line.rfind([' ', '/', '\\']).map_or(line.len(), |gap| gap + 1));
            lines.push(std::mem::replace(&mut line, carried).trim_end().to_owned());
            used = width(&line) + advance(letter);
        }
        line.push(letter);
    }
    lines.push(line);
    lines
}

/// The width of text at size 1.
pub fn width(text: &str) -> f64 {
    text.chars().map(advance).sum()
}

fn glyph(letter: char) -> GlyphId {
    static CHARMAP: LazyLock<skrifa::charmap::Charmap<'static>> = LazyLock::new(|| FONT.charmap());
    CHARMAP.map(letter).or_else(|| CHARMAP.map('?')).unwrap_or_default()
}

fn per_em() -> f64 {
    static PER_EM: LazyLock<f64> =
        LazyLock::new(|| FONT.metrics(Size::unscaled(), LocationRef::default()).units_per_em.into());
    *PER_EM
}

fn advance(letter: char) -> f64 {
    static METRICS: LazyLock<skrifa::metrics::GlyphMetrics<'static>> =
        LazyLock::new(|| FONT.glyph_metrics(Size::unscaled(), LocationRef::default()));
    f64::from(METRICS.advance_width(glyph(letter)).unwrap_or_default()) / per_em()
}

/// A word's outline at size 1, with y upward from its baseline.
fn outline(word: &str) -> BezPath {
    let glyphs = FONT.outline_glyphs();
    let mut pen = Pen { path: BezPath::new(), left: 0.0 };
    for letter in word.chars() {
        // A glyph that can't be drawn is left blank.
        let _ = glyphs.get(glyph(letter)).map(|glyph| glyph.draw(Size::unscaled(), &mut pen));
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
        Point::new(self.left + f64::from(x) / per_em(), f64::from(y) / per_em())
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::palette::TEXT;

    fn fitted(text: &str, width: f64, height: f64) -> (Vec<String>, f64) {
        Label {
            text,
            within: Rect::new(0.0, 0.0, width, height),
            size: 20.0,
            align: Align::Left,
            colour: TEXT,
        }
        .fitted()
    }

    #[test]
    fn text_wraps_between_words_then_shrinks_then_is_cut_short() {
        assert_eq!(fitted("Player 1 won!", 200.0, 50.0), (vec!["Player 1 won!".to_owned()], 20.0));
        assert_eq!(
            fitted("Player 1 won!", 80.0, 50.0),
            (vec!["Player 1".to_owned(), "won!".to_owned()], 20.0)
        );
        let (lines, size) = fitted("Player 1 won!", 80.0, 22.0);
        assert!(lines.len() == 1 && size < 20.0 && size * width(&lines[0]) <= 80.0);
        let (lines, size) = fitted(&"é".repeat(5000), 80.0, 30.0);
        assert!(lines.len() == 2 && lines[1].ends_with('…') && size * width(&lines[1]) <= 80.0);
    }
}

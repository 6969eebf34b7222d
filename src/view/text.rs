//! Text, as outlines from the embedded font.

use kurbo::{Affine, Point, Rect};

use super::doodles;
use super::palette::Colour;
use super::shape::Painter;
use crate::ui::Align;
use crate::ui::lettering::{LEADING, fitted, marks, outline, width};

/// The height of a capital, as a share of the size.
const CAPITAL: f64 = 0.66;

impl Painter {
    /// Writes words midway between a box's top and bottom, at the given size or as near as fits.
    pub fn write(&mut self, text: &str, within: Rect, largest: f64, align: Align, colour: Colour) {
        let (lines, size) = fitted(text, largest, within.size());
        #[cfg(test)]
        self.written.push((text.to_owned(), lines.clone()));
        let first = within.center().y + size * (CAPITAL - LEADING * (lines.len() as f64 - 1.0)) / 2.0;
        for (row, line) in (0..).zip(&lines) {
            let exact = first + size * LEADING * f64::from(row);
            // On the page, half of all places are above the origin.
            let baseline = self.in_whole_pixels(exact.abs()).copysign(exact);
            let mut x = match align {
                Align::Left => within.x0,
                Align::Centre => within.center().x - width(line, size) / 2.0,
            };
            // A word is a shape of its own, so that a tile paints only the words that touch it.
            for word in line.split_inclusive(' ') {
                let place = Affine::translate((x, baseline)) * Affine::scale_non_uniform(size, -size);
                self.fill(&(place * outline(word)), colour);
                for (mark, along) in marks(word) {
                    let centre = Point::new(x + size * along, baseline - size * CAPITAL / 2.0);
                    // On a chosen button, the mark's own colour would not show.
                    let colour =
                        if colour == self.palette.on_accent { colour } else { self.palette.ink_of(mark) };
                    doodles::mark_in_colour(self, mark, centre, 0.33 * size, 0.12 * size, colour);
                }
                x += width(word, size);
            }
        }
    }
}

//! What a window shows.

use kurbo::Point;

/// Red, green and blue.
pub type Colour = [u8; 3];

pub const PAPER: Colour = [0xFB, 0xF6, 0xEA];
pub const O_INK: Colour = [0xC0, 0x39, 0x2B];
pub const X_INK: Colour = [0x1F, 0x5F, 0xBF];
pub const STRIKE: Colour = [0xF2, 0xBC, 0x3A];

/// How far a channel may be from a colour's and still count as it. Paper has a grain, and ink has soft edges.
const TOLERANCE: u8 = 40;

/// Pixels, row by row.
#[derive(Clone, Default, PartialEq)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<Colour>,
}

impl Picture {
    /// From four bytes a pixel, blue first, as both X11 and Wayland keep them.
    pub fn from_bgrx(width: usize, bytes: &[u8]) -> Self {
        Self { width, pixels: bytes.as_chunks().0.iter().map(|&[b, g, r, _]| [r, g, b]).collect() }
    }

    /// From pixels of `size` bytes in rows of whole words, given the lowest bit and the width of each colour.
    pub fn from_packed(width: usize, bytes: &[u8], size: usize, fields: [(u32, u32); 3]) -> Self {
        let colour = |pixel: &[u8]| {
            let bits = pixel.iter().rev().fold(0, |bits, &byte| bits << 8 | u32::from(byte));
            fields.map(|(lowest, count)| (((bits >> lowest) % (1 << count)) << 8 >> count) as u8)
        };
        let rows = bytes.chunks((width * size).next_multiple_of(4));
        Self { width, pixels: rows.flat_map(|row| row.chunks(size).take(width).map(colour)).collect() }
    }

    /// Whether `colour` shows within a pixel of `point`.
    pub fn shows(&self, colour: Colour, point: Point) -> bool {
        self.around(point).any(|pixel| is_close(pixel, colour))
    }

    /// Whether ink of any colour shows within a pixel of `point`. The hinted board is too faint to count.
    pub fn is_inked(&self, point: Point) -> bool {
        self.around(point).any(is_ink)
    }

    /// How many pixels thick the level line through `point` is.
    pub fn thickness(&self, point: Point) -> usize {
        (-20..=20).filter_map(|dy| self.pixel(point, 0, dy)).filter(|&pixel| is_ink(pixel)).count()
    }

    fn around(&self, point: Point) -> impl Iterator<Item = Colour> {
        (0..9).filter_map(move |i| self.pixel(point, i % 3 - 1, i / 3 - 1))
    }

    fn pixel(&self, point: Point, dx: isize, dy: isize) -> Option<Colour> {
        let x = (point.x as usize).checked_add_signed(dx).filter(|&x| x < self.width)?;
        self.pixels.get((point.y as usize).checked_add_signed(dy)? * self.width + x).copied()
    }
}

fn is_close(pixel: Colour, colour: Colour) -> bool {
    pixel.into_iter().zip(colour).all(|(a, b)| a.abs_diff(b) <= TOLERANCE)
}

/// Every ink is dark in its green.
fn is_ink([_, green, _]: Colour) -> bool {
    green < 160
}

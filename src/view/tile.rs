//! One square of the window.
//!
//! The rounding in a pixel's colour depends on where a path is clipped. So every pixel is always painted
//! as part of the same tile, and a partial repaint gives exactly the pixels of a full one.

use std::ops::Range;

use kurbo::Rect;
use tiny_skia::{IntRect, Pixmap};

use super::palette::Colour;
use super::pixel::{self, Pixel};
use super::shape::Shape;

/// A tile's side, in pixels. A row of it has one bit of a `u64` for each pixel.
pub const SIDE: u32 = u64::BITS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile {
    pub row: u32,
    pub column: u32,
}

impl Tile {
    pub fn rect(self) -> Rect {
        Rect::from_origin_size(
            (f64::from(self.column * SIDE), f64::from(self.row * SIDE)),
            (f64::from(SIDE), f64::from(SIDE)),
        )
    }

    /// As much of it as lies in a pixmap.
    pub fn within(self, pixmap: &Pixmap) -> Option<IntRect> {
        let (left, top) = (self.column * SIDE, self.row * SIDE);
        let (width, height) = (pixmap.width().checked_sub(left)?, pixmap.height().checked_sub(top)?);
        IntRect::from_xywh(left.cast_signed(), top.cast_signed(), width.min(SIDE), height.min(SIDE))
    }

    pub fn is_covered_by(self, shape: &Shape) -> bool {
        shape.solid.is_some_and(|solid| solid.contains_rect(self.rect()))
    }

    /// Whether nothing that lies beneath a shape can be seen here.
    pub fn is_hidden_by(self, shape: &Shape) -> bool {
        shape.colour.alpha == u8::MAX && self.is_covered_by(shape)
    }

    pub fn pixels(self, pixmap: &mut Pixmap) -> TilePixels<'_> {
        let (stride, height) = (pixmap.width() as usize, pixmap.height() as usize);
        let [left, top, side] = [self.column * SIDE, self.row * SIDE, SIDE].map(|pixels| pixels as usize);
        TilePixels {
            from_corner: &mut pixmap.data_mut().as_chunks_mut().0[top * stride + left..],
            stride,
            width: side.min(stride - left),
            height: side.min(height - top),
        }
    }
}

/// The part of a pixmap that a tile takes up.
pub struct TilePixels<'a> {
    from_corner: &'a mut [Pixel],
    stride: usize,
    width: usize,
    height: usize,
}

impl TilePixels<'_> {
    /// Those of some pixels in a row that there are.
    #[inline(always)]
    pub fn run(&mut self, row: usize, columns: Range<usize>) -> &mut [Pixel] {
        let (start, end) = (row * self.stride, columns.end.min(self.width));
        self.from_corner.get_mut(start + columns.start..start + end).unwrap_or_default()
    }

    /// Lays a colour over all of it.
    pub fn wash(&mut self, colour: Colour) {
        let (over, weight) = (pixel::opaque(colour), pixel::weight_of(colour));
        self.rows().for_each(|row| pixel::lay(row, over, weight));
    }

    pub fn save(&mut self) -> Vec<Pixel> {
        let mut saved = Vec::with_capacity(self.width * self.height);
        self.rows().for_each(|row| saved.extend_from_slice(row));
        saved
    }

    pub fn restore(&mut self, saved: &[Pixel]) {
        let saved = saved.chunks_exact(self.width);
        self.rows().zip(saved).for_each(|(row, saved)| row.copy_from_slice(saved));
    }

    fn rows(&mut self) -> impl Iterator<Item = &mut [Pixel]> {
        let width = self.width;
        self.from_corner.chunks_mut(self.stride).take(self.height).map(move |row| &mut row[..width])
    }
}

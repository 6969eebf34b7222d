//! One square of the window, and how shapes are painted in it.
//!
//! A rasteriser's anti-aliasing depends on where a path is clipped. So every pixel is always painted
//! as part of the same tile, and a partial repaint gives exactly the pixels of a full one.

use std::ops::Range;

use kurbo::Rect;
use tiny_skia::{BYTES_PER_PIXEL, Pixmap, Transform};

use super::palette::Colour;
use super::shape::Shape;

/// A tile's side, in pixels. Smaller tiles repaint less, and build each path's edges more often.
pub const SIDE: u32 = 64;

pub type Pixel = [u8; BYTES_PER_PIXEL];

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

    /// Its left, top, right and bottom, cut to fit a pixmap.
    pub fn edges(self, pixmap: &Pixmap) -> (u32, u32, u32, u32) {
        let (left, top) = (self.column * SIDE, self.row * SIDE);
        (left, top, (left + SIDE).min(pixmap.width()), (top + SIDE).min(pixmap.height()))
    }

    /// Whether nothing that lies beneath a shape can be seen here.
    pub fn is_hidden_by(self, shape: &Shape) -> bool {
        shape.colour.alpha == u8::MAX && self.is_covered_by(shape)
    }

    fn is_covered_by(self, shape: &Shape) -> bool {
        shape.solid.is_some_and(|solid| solid.contains_rect(self.rect()))
    }

    /// The bytes that each of its rows takes up in a pixmap.
    fn rows(self, pixmap: &Pixmap) -> impl Iterator<Item = Range<usize>> + use<> {
        let ((left, top, right, bottom), width) = (self.edges(pixmap), pixmap.width());
        let byte = move |x: u32, y: u32| (y * width + x) as usize * BYTES_PER_PIXEL;
        (top..bottom).map(move |y| byte(left, y)..byte(right, y))
    }
}

/// The pixels of one tile, while it is being painted.
pub struct Easel(Pixmap);

impl Default for Easel {
    fn default() -> Self {
        Self(Pixmap::new(SIDE, SIDE).expect("a tile has a size"))
    }
}

impl Easel {
    /// Row by row.
    pub fn pixels(&mut self) -> &mut [Pixel] {
        self.0.data_mut().as_chunks_mut().0
    }

    pub fn load(&mut self, from: &Pixmap, tile: Tile) {
        for (row, bytes) in
            self.0.data_mut().chunks_exact_mut(SIDE as usize * BYTES_PER_PIXEL).zip(tile.rows(from))
        {
            row[..bytes.len()].copy_from_slice(&from.data()[bytes]);
        }
    }

    pub fn store(&self, to: &mut Pixmap, tile: Tile) {
        for (row, bytes) in self.0.data().chunks_exact(SIDE as usize * BYTES_PER_PIXEL).zip(tile.rows(to)) {
            to.data_mut()[bytes.clone()].copy_from_slice(&row[..bytes.len()]);
        }
    }

    /// Lays a colour over the whole tile.
    pub fn wash(&mut self, colour: Colour) {
        let (over, alpha) = (Colour { alpha: u8::MAX, ..colour }.to_rgba(), u16::from(colour.alpha));
        let blend = |under: Pixel| -> Pixel {
            std::array::from_fn(|i| {
                ((u16::from(under[i]) * (255 - alpha) + u16::from(over[i]) * alpha + 127) / 255) as u8
            })
        };
        match colour.alpha {
            u8::MAX => self.pixels().fill(over),
            _ => {
                // Most of a tile is one colour, which need be blended only once.
                let mut last = (over, over);
                for pixel in self.pixels() {
                    last = if last.0 == *pixel { last } else { (*pixel, blend(*pixel)) };
                    *pixel = last.1;
                }
            }
        }
    }

    pub fn paint(&mut self, tile: Tile, shape: &Shape) {
        if tile.is_covered_by(shape) {
            return self.wash(shape.colour);
        }
        let rect = tile.rect();
        shape.fill(&mut self.0, Transform::from_translate(-rect.x0 as f32, -rect.y0 as f32));
    }
}

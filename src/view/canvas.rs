//! Paints shapes into a pixmap, and repaints only the tiles whose shapes have changed.
//!
//! A rasteriser's anti-aliasing depends on where a path is clipped. So every pixel is always painted
//! as part of the same tile, and a partial repaint gives exactly the pixels of a full one.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use tiny_skia::{BYTES_PER_PIXEL, FillRule, IntRect, Paint, Pixmap, Transform};

use super::palette::PAPER;
use super::shape::Shape;

/// A tile's side, in pixels. Smaller tiles repaint less, and build each path's edges more often.
const TILE: u32 = 64;

const TILE_ROW_BYTES: usize = TILE as usize * BYTES_PER_PIXEL;

/// A tile's row and column.
type Tile = (u32, u32);

/// A picture, and the parts of it that differ from the one before.
pub struct Frame<'a> {
    /// Opaque.
    pub pixmap: &'a Pixmap,
    pub damage: Vec<IntRect>,
}

pub struct Canvas {
    /// Everything but the tip.
    settled: Pixmap,
    shown: Pixmap,
    /// For each tile of `settled`, a digest of the shapes in it.
    digests: Vec<Option<u64>>,
    /// The tiles of `shown` that are out of date or have the tip on them.
    stale: BTreeSet<Tile>,
    scratch: Pixmap,
}

impl Canvas {
    /// Gives `None` for an empty size.
    pub fn new(width: u32, height: u32) -> Option<Self> {
        Some(Self {
            settled: Pixmap::new(width, height)?,
            shown: Pixmap::new(width, height)?,
            digests: vec![None; (width.div_ceil(TILE) * height.div_ceil(TILE)) as usize],
            stale: BTreeSet::new(),
            scratch: Pixmap::new(TILE, TILE)?,
        })
    }

    /// Makes these the shapes on the paper, back to front.
    pub fn set<'a>(&mut self, shapes: impl Iterator<Item = &'a Shape>) {
        let mut in_tile: Vec<Vec<&Shape>> = vec![Vec::new(); self.digests.len()];
        for shape in shapes {
            self.tiles_under(shape).for_each(|tile| in_tile[self.index_of(tile)].push(shape));
        }
        let columns = self.shown.width().div_ceil(TILE);
        for (index, shapes) in (0..).zip(in_tile) {
            let digest = Some(shapes.iter().fold(0, |digest, shape| digest_with(digest, shape)));
            if std::mem::replace(&mut self.digests[index as usize], digest) != digest {
                let tile = (index / columns, index % columns);
                self.scratch.fill(PAPER.to_skia());
                shapes.iter().for_each(|shape| paint(&mut self.scratch, tile, shape));
                store(&self.scratch, &mut self.settled, tile);
                self.stale.insert(tile);
            }
        }
    }

    /// Adds a shape on top, at a cost that doesn't depend on what lies beneath.
    pub fn add(&mut self, shape: &Shape) {
        for tile in self.tiles_under(shape) {
            load(&mut self.scratch, &self.settled, tile);
            paint(&mut self.scratch, tile, shape);
            store(&self.scratch, &mut self.settled, tile);
            let index = self.index_of(tile);
            self.digests[index] = self.digests[index].map(|digest| digest_with(digest, shape));
            self.stale.insert(tile);
        }
    }

    /// The picture, with the still changing end of a stroke on top for this frame alone.
    pub fn frame(&mut self, tip: &[Shape]) -> Frame<'_> {
        let under_tip: BTreeSet<Tile> = tip.iter().flat_map(|shape| self.tiles_under(shape)).collect();
        let mut damage: Vec<IntRect> = Vec::new();
        for &tile in self.stale.union(&under_tip) {
            load(&mut self.scratch, &self.settled, tile);
            for shape in tip {
                if self.tiles_under(shape).any(|under| under == tile) {
                    paint(&mut self.scratch, tile, shape);
                }
            }
            store(&self.scratch, &mut self.shown, tile);
            let (left, top, right, bottom) = edges(tile, &self.shown);
            let beside = damage.pop_if(|last| (last.top(), last.right()) == (top as i32, left as i32));
            let left = beside.map_or(left as i32, |beside| beside.left());
            damage.extend(IntRect::from_ltrb(left, top as i32, right as i32, bottom as i32));
        }
        self.stale = under_tip;
        Frame { pixmap: &self.shown, damage }
    }

    fn index_of(&self, (row, column): Tile) -> usize {
        (row * self.shown.width().div_ceil(TILE) + column) as usize
    }

    fn tiles_under(&self, shape: &Shape) -> impl Iterator<Item = Tile> + use<> {
        let bounds = shape.outline.bounds();
        // Casting takes what lies above or left of the window to tile 0.
        let span = |from: f64, to: f64, side: u32| {
            (from / f64::from(TILE)) as u32..((to / f64::from(TILE)).ceil() as u32).min(side.div_ceil(TILE))
        };
        let rows = span(bounds.y0.max(shape.top.into()), bounds.y1, self.shown.height());
        let columns = span(bounds.x0, bounds.x1, self.shown.width());
        rows.flat_map(move |row| columns.clone().map(move |column| (row, column)))
    }
}

fn digest_with(digest: u64, shape: &Shape) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one((digest, shape))
}

fn paint(scratch: &mut Pixmap, (row, column): Tile, shape: &Shape) {
    let spared = shape.top.saturating_sub(row * TILE).min(TILE) as usize * TILE_ROW_BYTES;
    let above = scratch.data()[..spared].to_vec();
    let mut paint = Paint::default();
    paint.set_color(shape.colour.to_skia());
    let to_tile = Transform::from_translate(-((column * TILE) as f32), -((row * TILE) as f32));
    scratch.fill_path(&shape.outline.path, &paint, FillRule::Winding, to_tile, None);
    scratch.data_mut()[..spared].copy_from_slice(&above);
}

/// A tile's left, top, right and bottom, cut to fit a pixmap.
fn edges((row, column): Tile, pixmap: &Pixmap) -> (u32, u32, u32, u32) {
    let (left, top) = (column * TILE, row * TILE);
    (left, top, (left + TILE).min(pixmap.width()), (top + TILE).min(pixmap.height()))
}

/// The bytes that each of a tile's rows takes up in a pixmap.
fn rows(tile: Tile, pixmap: &Pixmap) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
    let ((left, top, right, bottom), width) = (edges(tile, pixmap), pixmap.width());
    let byte = move |x: u32, y: u32| (y * width + x) as usize * BYTES_PER_PIXEL;
    (top..bottom).map(move |y| byte(left, y)..byte(right, y))
}

fn load(scratch: &mut Pixmap, from: &Pixmap, tile: Tile) {
    for (row, bytes) in scratch.data_mut().chunks_exact_mut(TILE_ROW_BYTES).zip(rows(tile, from)) {
        row[..bytes.len()].copy_from_slice(&from.data()[bytes]);
    }
}

fn store(scratch: &Pixmap, to: &mut Pixmap, tile: Tile) {
    for (row, bytes) in scratch.data().chunks_exact(TILE_ROW_BYTES).zip(rows(tile, to)) {
        to.data_mut()[bytes.clone()].copy_from_slice(&row[..bytes.len()]);
    }
}

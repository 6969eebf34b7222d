//! Paints shapes into a pixmap, and repaints only the tiles whose shapes have changed.

use std::collections::BTreeSet;
use std::ops::Range;

use kurbo::Rect;
use tiny_skia::{BYTES_PER_PIXEL, IntRect, IntSize, Pixmap};

use super::coverage::{Coverage, Effort};
use super::palette::Colour;
use super::pixel::Pixel;
use super::shape::{Shape, digest_with};
use super::stretch::Stretch;
use super::tile::{SIDE, Tile};

/// The most of a crowded sheet that is painted for one frame: about 4 ms. More, and a pen waits for it.
pub const SLICE: Effort = 180_000;

/// What it takes to lay a colour over a tile.
const WASH: Effort = 400;

/// A picture, and the parts of it that differ from the one before.
pub struct Frame<'a> {
    /// Opaque.
    pub pixmap: &'a Pixmap,
    pub damage: Vec<IntRect>,
}

/// What the shapes are painted on.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub colour: Colour,
    /// Where ink may go, in pixels.
    pub paper: Rect,
    pub stretch: Option<&'a Stretch>,
}

pub struct Canvas {
    pixmap: Pixmap,
    paper: Rect,
    /// For each tile, a digest of its ground and of the shapes on it, less the tip.
    digests: Vec<Option<u64>>,
    /// The tiles that the tip is on, as they are without it.
    under_tip: Vec<(Tile, Vec<Pixel>)>,
    damaged: BTreeSet<Tile>,
    coverage: Coverage,
}

impl Canvas {
    /// Gives `None` for an empty size. The memory of an old picture is used again, since fresh
    /// memory costs more than painting it does.
    pub fn new(width: u32, height: u32, old: Option<Pixmap>) -> Option<Self> {
        let size = IntSize::from_wh(width, height)?;
        let length = width as usize * height as usize * BYTES_PER_PIXEL;
        let mut bytes = old.map_or_else(|| vec![0; length], Pixmap::take);
        bytes.reserve_exact(length.saturating_sub(bytes.len()));
        bytes.resize(length, 0);
        bytes.shrink_to(length + length / 4);
        Some(Self {
            pixmap: Pixmap::from_vec(bytes, size)?,
            paper: Rect::ZERO,
            digests: vec![None; (width.div_ceil(SIDE) * height.div_ceil(SIDE)) as usize],
            under_tip: Vec::new(),
            damaged: BTreeSet::new(),
            coverage: Coverage::default(),
        })
    }

    pub fn into_pixmap(mut self) -> Pixmap {
        self.lift_tip();
        self.pixmap
    }

    pub fn picture(&mut self) -> &Pixmap {
        self.lift_tip();
        &self.pixmap
    }

    /// Makes these the shapes of the picture, back to front. Once it has taken so much effort, the other tiles
    /// stay as they were until a later call. Returns whether the picture is finished.
    pub fn set(&mut self, ground: Ground<'_>, shapes: &[&Shape], most: Effort) -> bool {
        self.lift_tip();
        self.paper = ground.paper;
        let (bare, stretched) = (Ground { stretch: None, ..ground }.digest(), ground.digest());
        let digest_of_ground = |tile: Tile| if ground.is_stretched_in(tile) { stretched } else { bare };
        let mut digests = Vec::from_iter(self.tiles().map(digest_of_ground));
        for shape in shapes {
            let digest = shape.digest();
            self.for_tiles_under(shape, |index| digests[index] = digest_with(digests[index], digest));
        }
        if digests.iter().zip(&self.digests).all(|(new, old)| Some(*new) == *old) {
            return true;
        }
        self.lay_stretch(ground);
        let mut changed: Vec<Option<Vec<&Shape>>> =
            digests.iter().zip(&self.digests).map(|(new, old)| (Some(*new) != *old).then(Vec::new)).collect();
        for shape in shapes {
            self.for_tiles_under(shape, |index| changed[index].iter_mut().for_each(|it| it.push(shape)));
        }
        let (mut spent, mut is_finished) = (0, true);
        for (index, (tile, in_tile)) in self.tiles().zip(changed).enumerate() {
            let Some(in_tile) = in_tile else { continue };
            if spent < most {
                spent = spent.saturating_add(self.repaint(tile, ground, digest_of_ground(tile), &in_tile));
                self.digests[index] = Some(digests[index]);
            } else {
                is_finished = false;
                if self.digests[index].is_none() {
                    self.repaint(tile, ground, bare, &[]);
                    self.digests[index] = Some(bare);
                }
            }
        }
        is_finished
    }

    /// Adds a shape on top, at a cost that doesn't depend on what lies beneath.
    pub fn add(&mut self, shape: &Shape) {
        self.lift_tip();
        for tile in self.tiles_under(shape) {
            self.paint(tile, shape);
            self.damaged.insert(tile);
            let index = self.index_of(tile);
            self.digests[index] = self.digests[index].map(|digest| digest_with(digest, shape.digest()));
        }
    }

    /// The picture, with the still changing end of a stroke on top for this frame alone.
    pub fn frame(&mut self, tip: &[Shape]) -> Frame<'_> {
        self.lift_tip();
        for shape in tip {
            for tile in self.tiles_under(shape) {
                if self.under_tip.iter().all(|(saved, _)| *saved != tile) {
                    self.under_tip.push((tile, tile.pixels(&mut self.pixmap).save()));
                    self.damaged.insert(tile);
                }
                self.paint(tile, shape);
            }
        }
        let mut damage: Vec<IntRect> = Vec::new();
        for rect in std::mem::take(&mut self.damaged).into_iter().filter_map(|it| it.within(&self.pixmap)) {
            let beside = damage.pop_if(|last| (last.top(), last.right()) == (rect.top(), rect.left()));
            let left = beside.unwrap_or(rect).left();
            damage.extend(IntRect::from_ltrb(left, rect.top(), rect.right(), rect.bottom()));
        }
        Frame { pixmap: &self.pixmap, damage }
    }

    /// Paints the ground of all the tiles that have a stretched picture.
    fn lay_stretch(&mut self, ground: Ground<'_>) {
        let Some(stretch) = ground.stretch else { return };
        let (mut area, digest) = (None::<Rect>, ground.digest());
        for (index, tile) in self.tiles().enumerate().filter(|&(_, tile)| ground.is_stretched_in(tile)) {
            self.digests[index] = Some(digest);
            self.damaged.insert(tile);
            area = Some(area.map_or(tile.rect(), |area| area.union(tile.rect())));
        }
        stretch.paint(&mut self.pixmap, area.unwrap_or_default(), ground.colour);
    }

    /// Paints only the shapes that can be seen, and of those only the ones that the tile still lacks. `digest`
    /// is that of its ground.
    fn repaint(&mut self, tile: Tile, ground: Ground<'_>, digest: u64, shapes: &[&Shape]) -> Effort {
        let painted = self.digests[self.index_of(tile)];
        let growing = shapes.iter().scan(digest, |digest, shape| {
            *digest = digest_with(*digest, shape.digest());
            Some(*digest)
        });
        let first_lacking = [digest].into_iter().chain(growing).position(|digest| Some(digest) == painted);
        let first = first_lacking
            .max(shapes.iter().rposition(|shape| tile.is_hidden_by(shape)))
            .unwrap_or_else(|| {
                tile.pixels(&mut self.pixmap).wash(ground.colour);
                0
            });
        self.damaged.insert(tile);
        shapes[first..].iter().fold(WASH, |spent, shape| spent.saturating_add(self.paint(tile, shape)))
    }

    fn paint(&mut self, tile: Tile, shape: &Shape) -> Effort {
        if tile.is_covered_by(shape) && !shape.keeps_to_paper {
            tile.pixels(&mut self.pixmap).wash(shape.colour);
            return WASH;
        }
        let clip = if shape.keeps_to_paper { self.paper } else { tile.rect() };
        self.coverage.fill(shape, tile, clip, &mut self.pixmap)
    }

    fn lift_tip(&mut self) {
        for (tile, saved) in self.under_tip.drain(..) {
            tile.pixels(&mut self.pixmap).restore(&saved);
            self.damaged.insert(tile);
        }
    }

    /// Row by row.
    fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let (rows, columns) = (self.pixmap.height().div_ceil(SIDE), self.pixmap.width().div_ceil(SIDE));
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Tile { row, column }))
    }

    fn index_of(&self, tile: Tile) -> usize {
        (tile.row * self.pixmap.width().div_ceil(SIDE) + tile.column) as usize
    }

    fn tiles_under(&self, shape: &Shape) -> impl Iterator<Item = Tile> + use<> {
        let (rows, columns) = self.rows_and_columns_under(shape);
        rows.flat_map(move |row| columns.clone().map(move |column| Tile { row, column }))
    }

    /// Calls back with each one's index. It runs for every shape of every picture, so it is plain loops.
    fn for_tiles_under(&self, shape: &Shape, mut visit: impl FnMut(usize)) {
        let (rows, columns) = self.rows_and_columns_under(shape);
        for row in rows {
            for column in columns.clone() {
                visit(self.index_of(Tile { row, column }));
            }
        }
    }

    fn rows_and_columns_under(&self, shape: &Shape) -> (Range<u32>, Range<u32>) {
        let Rect { x0, y0, x1, y1 } = shape.bounds();
        // Casting takes what lies above or left of the window to pixel 0.
        let span =
            |from: f64, to: f64, side: u32| from as u32 / SIDE..((to + 1.0) as u32).min(side).div_ceil(SIDE);
        (span(y0, y1, self.pixmap.height()), span(x0, x1, self.pixmap.width()))
    }
}

impl Ground<'_> {
    /// A tile with no paper in it has no stretched picture, and so is not painted again as that moves.
    fn is_stretched_in(self, tile: Tile) -> bool {
        self.stretch.is_some() && !self.paper.intersect(tile.rect()).is_zero_area()
    }

    fn digest(self) -> u64 {
        let Rect { x0, y0, x1, y1 } = self.paper;
        let colour = u32::from_le_bytes(self.colour.to_rgba()).into();
        [x0, y0, x1, y1]
            .map(f64::to_bits)
            .into_iter()
            .chain(self.stretch.map(Stretch::digest))
            .fold(colour, digest_with)
    }
}

//! Paints shapes into a pixmap, and repaints only the tiles whose shapes have changed.

use std::collections::{BTreeMap, BTreeSet};

use kurbo::Rect;
use tiny_skia::{BYTES_PER_PIXEL, IntRect, IntSize, Pixmap};

use super::coverage::Coverage;
use super::palette::Colour;
use super::shape::{Shape, digest_with};
use super::stretch::Stretch;
use super::tile::{Easel, SIDE, Tile};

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
    under_tip: BTreeMap<Tile, Easel>,
    damaged: BTreeSet<Tile>,
    easel: Easel,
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
            under_tip: BTreeMap::new(),
            damaged: BTreeSet::new(),
            easel: Easel::default(),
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

    /// Makes these the shapes of the picture, back to front.
    pub fn set<'a>(&mut self, ground: Ground<'_>, shapes: impl Iterator<Item = &'a Shape> + Clone) {
        self.lift_tip();
        self.paper = ground.paper;
        let mut digests: Vec<u64> = self.tiles().map(|tile| ground.of(tile).digest()).collect();
        for shape in shapes.clone() {
            let digest = shape.digest();
            for index in self.tiles_under(shape).map(|tile| self.index_of(tile)) {
                digests[index] = digest_with(digests[index], digest);
            }
        }
        if digests.iter().zip(&self.digests).all(|(new, old)| Some(*new) == *old) {
            return;
        }
        if let Some(stretch) = ground.stretch {
            let mut area: Option<Rect> = None;
            for tile in self.tiles().filter(|&tile| ground.of(tile).stretch.is_some()) {
                let index = self.index_of(tile);
                self.digests[index] = Some(ground.digest());
                self.damaged.insert(tile);
                area = Some(area.map_or(tile.rect(), |area| area.union(tile.rect())));
            }
            stretch.paint(&mut self.pixmap, area.unwrap_or_default(), ground.colour);
        }
        let mut changed: Vec<Option<Vec<&Shape>>> =
            digests.iter().zip(&self.digests).map(|(new, old)| (Some(*new) != *old).then(Vec::new)).collect();
        for shape in shapes {
            for tile in self.tiles_under(shape) {
                changed[self.index_of(tile)].iter_mut().for_each(|in_tile| in_tile.push(shape));
            }
        }
        for (tile, in_tile) in self.tiles().zip(changed) {
            if let Some(in_tile) = in_tile {
                self.repaint(tile, ground.of(tile), &in_tile);
            }
        }
        self.digests = digests.into_iter().map(Some).collect();
    }

    /// Adds a shape on top, at a cost that doesn't depend on what lies beneath.
    pub fn add(&mut self, shape: &Shape) {
        self.lift_tip();
        for tile in self.tiles_under(shape) {
            self.paint_over(tile, shape);
            let index = self.index_of(tile);
            self.digests[index] = self.digests[index].map(|digest| digest_with(digest, shape.digest()));
        }
    }

    /// The picture, with the still changing end of a stroke on top for this frame alone.
    pub fn frame(&mut self, tip: &[Shape]) -> Frame<'_> {
        self.lift_tip();
        for shape in tip {
            for tile in self.tiles_under(shape) {
                self.under_tip.entry(tile).or_insert_with(|| {
                    let mut saved = Easel::default();
                    saved.load(&self.pixmap, tile);
                    saved
                });
                self.paint_over(tile, shape);
            }
        }
        let mut damage: Vec<IntRect> = Vec::new();
        for tile in std::mem::take(&mut self.damaged) {
            let (left, top, right, bottom) = tile.edges(&self.pixmap);
            let beside = damage.pop_if(|last| (last.top(), last.right()) == (top as i32, left as i32));
            let left = beside.map_or(left as i32, |beside| beside.left());
            damage.extend(IntRect::from_ltrb(left, top as i32, right as i32, bottom as i32));
        }
        Frame { pixmap: &self.pixmap, damage }
    }

    /// Paints only the shapes that can be seen, and of those only the ones that the tile still lacks.
    fn repaint(&mut self, tile: Tile, ground: Ground<'_>, shapes: &[&Shape]) {
        let (painted, mut digest) = (self.digests[self.index_of(tile)], ground.digest());
        let last_painted = shapes.iter().position(|shape| {
            digest = digest_with(digest, shape.digest());
            Some(digest) == painted
        });
        let first = match (shapes.iter().rposition(|shape| tile.is_hidden_by(shape)), last_painted) {
            (Some(hiding), _) if Some(hiding) > last_painted => hiding,
            (_, Some(last)) => {
                self.easel.load(&self.pixmap, tile);
                last + 1
            }
            (_, None) if ground.stretch.is_some() => {
                self.easel.load(&self.pixmap, tile);
                0
            }
            (_, None) => {
                self.easel.wash(ground.colour);
                0
            }
        };
        shapes[first..].iter().for_each(|shape| self.paint(tile, shape));
        self.easel.store(&mut self.pixmap, tile);
        self.damaged.insert(tile);
    }

    fn paint_over(&mut self, tile: Tile, shape: &Shape) {
        self.easel.load(&self.pixmap, tile);
        self.paint(tile, shape);
        self.easel.store(&mut self.pixmap, tile);
        self.damaged.insert(tile);
    }

    fn paint(&mut self, tile: Tile, shape: &Shape) {
        match shape.keeps_to_paper {
            true => self.coverage.fill(shape, tile, self.paper, self.easel.pixels()),
            false => self.easel.paint(tile, shape),
        }
    }

    fn lift_tip(&mut self) {
        for (tile, saved) in std::mem::take(&mut self.under_tip) {
            saved.store(&mut self.pixmap, tile);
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
        let bounds = shape.path.bounds();
        // Casting takes what lies above or left of the window to pixel 0.
        let span =
            |from: f32, to: f32, side: u32| from as u32 / SIDE..((to + 1.0) as u32).min(side).div_ceil(SIDE);
        let rows = span(bounds.top(), bounds.bottom(), self.pixmap.height());
        let columns = span(bounds.left(), bounds.right(), self.pixmap.width());
        rows.flat_map(move |row| columns.clone().map(move |column| Tile { row, column }))
    }
}

impl Ground<'_> {
    /// A tile with no paper in it has no stretched picture, and so is not painted again as that moves.
    fn of(self, tile: Tile) -> Self {
        Self { stretch: self.stretch.filter(|_| !self.paper.intersect(tile.rect()).is_zero_area()), ..self }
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

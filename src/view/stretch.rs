//! The last picture of a crowded sheet, which stands in for its ink while the window is being resized.

use kurbo::{Affine, Point, Rect};
use tiny_skia::Pixmap;

use super::shape::digest_with;
use super::tile::{Easel, Pixel, SIDE, Tile};

pub struct Stretch {
    picture: Pixmap,
    /// The part of it that was paper.
    paper: Rect,
    page_to_picture: Affine,
    window_to_picture: Affine,
}

impl Stretch {
    pub fn new(picture: Pixmap, paper: Rect, page_to_picture: Affine) -> Self {
        let paper = paper.intersect(Rect::new(0.0, 0.0, picture.width().into(), picture.height().into()));
        Self { picture, paper, page_to_picture, window_to_picture: Affine::IDENTITY }
    }

    /// Puts the picture where the page now lies. The transform only moves and scales.
    pub fn follow(&mut self, page_to_window: Affine) {
        self.window_to_picture = self.page_to_picture * page_to_window.inverse();
    }

    pub fn digest(&self) -> u64 {
        self.window_to_picture.as_coeffs().map(f64::to_bits).into_iter().fold(0, digest_with)
    }

    /// Gives each pixel of a tile that of the picture which is nearest, if there is one.
    pub fn paint(&self, easel: &mut Easel, tile: Tile) {
        let origin = tile.rect().origin();
        let sources: [Point; SIDE as usize] = std::array::from_fn(|step| {
            self.window_to_picture * Point::new(origin.x + step as f64 + 0.5, origin.y + step as f64 + 0.5)
        });
        let first = sources.partition_point(|source| source.x < self.paper.x0);
        let last = sources.partition_point(|source| source.x < self.paper.x1).max(first);
        let columns = sources.map(|source| source.x as u32);
        let (pixels, width): (&[Pixel], _) =
            (self.picture.data().as_chunks().0, self.picture.width() as usize);
        for (row, source) in easel.pixels().chunks_exact_mut(SIDE as usize).zip(sources) {
            if (self.paper.y0..self.paper.y1).contains(&source.y) {
                let from = &pixels[source.y as usize * width..][..width];
                row[first..last]
                    .iter_mut()
                    .zip(&columns[first..last])
                    .for_each(|(pixel, &x)| *pixel = from[x as usize]);
            }
        }
    }
}

//! A picture of the paper, moved and scaled to where the page now lies.

use kurbo::{Affine, Point, Rect};
use tiny_skia::Pixmap;

use super::outlines::Place;
use super::palette::Colour;
use super::pixel::Pixel;
use super::shape::digest_with;

pub struct Stretch {
    picture: Pixmap,
    /// The part of it that was paper.
    paper: Rect,
    page_to_picture: Affine,
    window_to_picture: Affine,
}

impl Stretch {
    pub fn new(picture: Pixmap, Place { page_to_window: page_to_picture, paper }: Place) -> Self {
        let paper = paper.intersect(Rect::new(0.0, 0.0, picture.width().into(), picture.height().into()));
        Self { picture, paper, page_to_picture, window_to_picture: Affine::IDENTITY }
    }

    /// Puts the picture where the page now lies. The transform only moves and scales.
    pub fn follow(&mut self, page_to_window: Affine) {
        self.window_to_picture = self.page_to_picture * page_to_window.inverse();
    }

    /// Whether it has little left to show: a third of the paper is outside it, or its pixels are twice their size.
    pub fn is_worn(&self, paper: Rect) -> bool {
        let wanted = self.window_to_picture.transform_rect_bbox(paper);
        wanted.intersect(self.paper).area() < wanted.area() * 2.0 / 3.0
            || 2.0 * wanted.width() < paper.width()
    }

    pub fn digest(&self) -> u64 {
        let coefficients =
            self.page_to_picture.as_coeffs().into_iter().chain(self.window_to_picture.as_coeffs());
        coefficients.map(f64::to_bits).fold(0, digest_with)
    }

    /// Gives each pixel in an area of the window that of the picture which is nearest, or else `colour`. It goes
    /// row by row, which at 4K is much faster than tile by tile.
    pub fn paint(&self, window: &mut Pixmap, area: Rect, colour: Colour) {
        let source = |step: usize| self.window_to_picture * Point::new(step as f64 + 0.5, step as f64 + 0.5);
        let (width, picture_width) = (window.width() as usize, self.picture.width() as usize);
        let within = (area.x0 as usize).min(width)..(area.x1 as usize).min(width);
        let across: Vec<f64> = within.clone().map(|column| source(column).x).collect();
        let first = across.partition_point(|&x| x < self.paper.x0);
        let last = across.partition_point(|&x| x < self.paper.x1).max(first);
        let columns: Vec<u32> = across[first..last].iter().map(|&x| x as u32).collect();

        let (picture, bare): (&[Pixel], _) = (self.picture.data().as_chunks().0, colour.to_rgba());
        let rows = window.data_mut().as_chunks_mut().0.chunks_exact_mut(width).enumerate();
        for (number, row) in rows.take(area.y1 as usize).skip(area.y0 as usize) {
            let (row, y) = (&mut row[within.clone()], source(number).y);
            if !(self.paper.y0..self.paper.y1).contains(&y) {
                row.fill(bare);
                continue;
            }
            let from = &picture[y as usize * picture_width..][..picture_width];
            row[..first].fill(bare);
            row[first..last].iter_mut().zip(&columns).for_each(|(pixel, &x)| *pixel = from[x as usize]);
            row[last..].fill(bare);
        }
    }
}

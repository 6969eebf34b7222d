//! Fills what lies on the paper into one tile, by adding up the area that each edge leaves in each pixel.
//!
//! Ink is thousands of small outlines. A general rasteriser sorts each one's edges and walks them four times
//! for each row of pixels, which is too slow to paint a crowded sheet afresh as soon as the paper comes to rest.

use std::ops::Range;

use kurbo::Rect;
use tiny_skia::{PathSegment, Point};

use super::shape::Shape;
use super::tile::{Pixel, SIDE, Tile};

/// A row has two cells past the tile's side, for edges that lie on that.
const ROW: usize = SIDE as usize + 2;
const EDGE: f32 = SIDE as f32;

/// How far a curve's chords may stray from it, in pixels, and the most chords to a curve.
const FLATNESS: f32 = 0.1;
const MOST_CHORDS: u8 = 64;

/// A share of a pixel that is too small to change its colour.
const UNSEEN: f32 = 1.0 / 512.0;

/// For each pixel, how much more of it is covered than of the one to its left. It is all 0 between shapes.
pub struct Coverage(Vec<f32>);

impl Default for Coverage {
    fn default() -> Self {
        Self(vec![0.0; ROW * SIDE as usize])
    }
}

impl Coverage {
    /// Paints a shape on a tile's opaque pixels, as far as they are on the paper. Where parts of an outline
    /// overlap they must go round the same way.
    pub fn fill(&mut self, shape: &Shape, tile: Tile, paper: Rect, pixels: &mut [Pixel]) {
        let origin = tile.rect().origin();
        let corner = Point::from_xy(origin.x as f32, origin.y as f32);
        let (mut start, mut at) = (Point::zero(), Point::zero());
        for segment in shape.path.segments() {
            let from = at;
            match segment {
                PathSegment::MoveTo(to) => {
                    self.add_line(from, start);
                    (start, at) = (to - corner, to - corner);
                }
                PathSegment::LineTo(to) => {
                    at = to - corner;
                    self.add_line(from, at);
                }
                PathSegment::QuadTo(control, to) => {
                    at = to - corner;
                    let [first, second] = [from, at].map(|end| between(end, control - corner, 2.0 / 3.0));
                    self.add_curve([from, first, second, at]);
                }
                PathSegment::CubicTo(first, second, to) => {
                    at = to - corner;
                    self.add_curve([from, first - corner, second - corner, at]);
                }
                PathSegment::Close => {
                    at = start;
                    self.add_line(from, at);
                }
            }
        }
        self.add_line(at, start);

        // A pixel more each way takes in whatever rounding has put outside the bounds.
        let (bounds, paper) = (shape.path.bounds(), paper - origin.to_vec2());
        let rows = span(bounds.top() - corner.y - 1.0, bounds.bottom() - corner.y + 2.0, SIDE as usize);
        let columns = span(bounds.left() - corner.x - 1.0, bounds.right() - corner.x + 3.0, ROW);
        let [across, down] = [(paper.x0, paper.x1), (paper.y0, paper.y1)]
            .map(|(from, to)| span(from as f32, to as f32, SIDE as usize));
        let ([red, green, blue], strength) =
            (shape.colour.rgb, f32::from(shape.colour.alpha) * 256.0 / 255.0);
        for row in rows {
            let (mut covered, is_on_paper) = (0.0, down.contains(&row));
            for (cell, column) in self.0[row * ROW..][columns.clone()].iter_mut().zip(columns.clone()) {
                covered += std::mem::take(cell);
                if covered.abs() > UNSEEN && is_on_paper && across.contains(&column) {
                    let weight = (covered.abs().min(1.0) * strength + 0.5) as u32;
                    blend(&mut pixels[row * SIDE as usize + column], [red, green, blue, u8::MAX], weight);
                }
            }
        }
    }

    fn add_curve(&mut self, [a, b, c, d]: [Point; 4]) {
        let [first, second] = [a - b - b + c, b - c - c + d].map(|bend| bend.dot(bend));
        let chords = ((0.75 * first.max(second).sqrt() / FLATNESS).sqrt() as u8).min(MOST_CHORDS - 1) + 1;
        let mut from = a;
        for chord in 1..chords {
            let along = f32::from(chord) / f32::from(chords);
            let (ab, bc, cd) = (between(a, b, along), between(b, c, along), between(c, d, along));
            let to = between(between(ab, bc, along), between(bc, cd, along), along);
            self.add_line(std::mem::replace(&mut from, to), to);
        }
        self.add_line(from, d);
    }

    fn add_line(&mut self, from: Point, to: Point) {
        let (sign, top, bottom) = if from.y < to.y { (1.0, from, to) } else { (-1.0, to, from) };
        if bottom.y <= 0.0 || top.y >= EDGE || (from.x >= EDGE && to.x >= EDGE) {
            return;
        }
        let x_at = |y: f32| top.x + (bottom.x - top.x) * ((y - top.y) / (bottom.y - top.y));
        let (mut x, mut y) = if top.y < 0.0 { (x_at(0.0), 0.0) } else { (top.x, top.y) };
        for row in y as u8..SIDE as u8 {
            let foot = f32::from(row + 1);
            let is_last = bottom.y <= foot;
            let (next_x, next_y) = if is_last { (bottom.x, bottom.y) } else { (x_at(foot), foot) };
            let (left, right) = if x < next_x { (x, next_x) } else { (next_x, x) };
            add_across(&mut self.0[usize::from(row) * ROW..][..ROW], left, right, sign * (next_y - y));
            if is_last {
                break;
            }
            (x, y) = (next_x, next_y);
        }
    }
}

/// Adds the part of an edge that lies in one row, from `left` to `right`, and is so high.
fn add_across(row: &mut [f32], left: f32, right: f32, height: f32) {
    let mut add = |column: u8, middle: f32, height: f32| {
        let beyond = height * (middle - f32::from(column));
        row[usize::from(column)] += height - beyond;
        row[usize::from(column) + 1] += beyond;
    };
    let mut column = left as u8;
    if right <= 0.0 {
        add(0, 0.0, height);
    } else if (0.0..EDGE).contains(&left) && right <= f32::from(column + 1) {
        add(column, (left + right) / 2.0, height);
    } else if left < EDGE {
        let (mut x, end, width) = (left.max(0.0), right.min(EDGE), right - left);
        if left < 0.0 {
            add(0, 0.0, height * (-left / width));
        }
        while x < end {
            let side = f32::from(column + 1);
            let next = if side < end { side } else { end };
            add(column, (x + next) / 2.0, height * ((next - x) / width));
            (column, x) = (column + 1, next);
        }
    }
}

/// `weight` is from 0 to 256. Two channels are worked on at once.
fn blend(pixel: &mut Pixel, colour: Pixel, weight: u32) {
    const EVERY_OTHER: u32 = 0x00FF_00FF;
    let (under, over) = (u32::from_le_bytes(*pixel), u32::from_le_bytes(colour));
    let mixed = |shift: u32| {
        let sum = (under >> shift & EVERY_OTHER) * (256 - weight) + (over >> shift & EVERY_OTHER) * weight;
        ((sum + 0x0080_0080) >> 8 & EVERY_OTHER) << shift
    };
    *pixel = (mixed(0) | mixed(8)).to_le_bytes();
}

fn between(from: Point, to: Point, along: f32) -> Point {
    Point::from_xy(from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along)
}

/// Casting takes what is negative to 0.
fn span(from: f32, to: f32, most: usize) -> Range<usize> {
    (from as usize).min(most)..(to as usize).min(most)
}

#[cfg(test)]
mod tests {
    use kurbo::Affine;
    use rand::prelude::*;
    use tiny_skia::{Pixmap, Transform};

    use super::*;
    use crate::ink::{Sample, SheetTime};
    use crate::ui::Theme;
    use crate::view::palette::Palette;
    use crate::view::shape::Painter;

    #[test]
    fn ink_at_any_zoom_and_place_is_as_a_general_rasteriser_paints_it_and_leaves_nothing_behind() {
        let (mut chance, mut coverage) = (StdRng::seed_from_u64(1), Coverage::default());
        let (palette, tile) = (Palette::of(Theme::Light), Tile { row: 0, column: 0 });
        let (mut inked, mut error) = (0, 0);
        for _ in 0..100 {
            let (zoom, reach) =
                (chance.random_range(0.3..6.0), *[40.0, 90.0, 20_000.0].choose(&mut chance).unwrap());
            let samples = [0.0, 30.0, reach, 20.0].map(|reach: f64| {
                let [x, y] = [(); 2].map(|()| chance.random_range(-reach..=reach));
                Sample::new((x, y).into(), SheetTime::START, None)
            });
            let mut painter =
                Painter::on_paper(Affine::scale(zoom).then_translate((32.0, 32.0).into()), palette);
            painter.ink(&samples, 1.0, palette.ink);
            let mut general = Pixmap::new(SIDE, SIDE).unwrap();
            general.fill(palette.paper.to_skia());
            let mut ours = general.clone();
            for shape in &painter.shapes {
                shape.fill(&mut general, Transform::identity());
                coverage.fill(shape, tile, tile.rect(), ours.data_mut().as_chunks_mut().0);
                assert!(coverage.0.iter().all(|&cell| cell == 0.0));
            }
            for (one, other) in general.pixels().iter().zip(ours.pixels()) {
                inked += u32::from(palette.paper.rgb[0] - one.red());
                error += u32::from(one.red().abs_diff(other.red()));
            }
        }
        assert!(inked > 1_000_000 && error < inked / 30, "{error} of {inked}");
    }
}

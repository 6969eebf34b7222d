//! Fills a shape into one tile, by adding up the area that each edge leaves in each pixel.
//!
//! Ink is thousands of small outlines. A general rasteriser sorts each one's edges and walks them four times
//! for each row of pixels, which is too slow to paint a crowded sheet afresh as soon as the paper comes to rest.
//! Here only the pixels on an edge are worked out, and those between two edges are one run.

use kurbo::Rect;
use tiny_skia::{PathSegment, Pixmap, Point};

use super::pixel;
use super::shape::Shape;
use super::tile::{SIDE, Tile};

const ROWS: usize = SIDE as usize;
const EDGE: f32 = SIDE as f32;

/// How far a curve's chords may stray from it, in pixels, and the most chords to a curve.
const FLATNESS: f32 = 0.1;
const MOST_CHORDS: u8 = 64;

/// An amount of painting, in which a line of an outline and a pixel on its edge each count as 1.
pub type Effort = u32;

#[derive(Clone, Copy)]
struct Row {
    /// For each pixel, how much more of it is covered than of the one to its left. One more takes what
    /// spills past the tile, and is never read.
    steps: [f32; ROWS + 1],
    /// A bit for each step that may not be 0.
    touched: u64,
}

/// It is empty between shapes.
pub struct Coverage {
    rows: Box<[Row; ROWS]>,
    effort: Effort,
}

impl Default for Coverage {
    fn default() -> Self {
        Self { rows: Box::new([Row { steps: [0.0; ROWS + 1], touched: 0 }; ROWS]), effort: 0 }
    }
}

impl Coverage {
    /// Paints a shape on a tile's opaque pixels, as far as they lie within `clip`. Where parts of an outline
    /// overlap they must go round the same way.
    pub fn fill(&mut self, shape: &Shape, tile: Tile, clip: Rect, pixmap: &mut Pixmap) -> Effort {
        self.add_outline(shape, tile);
        let (clip, mut pixels) = (clip - tile.rect().origin().to_vec2(), tile.pixels(pixmap));
        // Casting takes what is negative to 0.
        let [left, top, right, bottom] = [clip.x0, clip.y0, clip.x1, clip.y1].map(|side| side as usize);
        let (colour, full) = (pixel::opaque(shape.colour), pixel::weight_of(shape.colour));
        for (number, row) in self.rows.iter_mut().enumerate() {
            let (mut covered, mut touched) = (0.0_f32, std::mem::take(&mut row.touched));
            let is_seen = top <= number && number < bottom;
            while touched != 0 {
                let column = touched.trailing_zeros() as usize;
                touched &= touched - 1;
                covered += std::mem::take(&mut row.steps[column]);
                let weight = ((covered.abs() * full as f32 + 0.5) as u32).min(full);
                if weight > 0 && is_seen {
                    let next = touched.trailing_zeros() as usize;
                    pixel::lay(pixels.run(number, column.max(left)..next.min(right)), colour, weight);
                }
                self.effort += 1;
            }
        }
        std::mem::take(&mut self.effort)
    }

    fn add_outline(&mut self, shape: &Shape, tile: Tile) {
        let shift = shape.placing().translation - tile.rect().origin().to_vec2();
        let (scale, across, down) = (shape.placing().scale as f32, shift.x as f32, shift.y as f32);
        let place = |point: Point| Point { x: point.x * scale + across, y: point.y * scale + down };
        let (mut start, mut at) = (Point::zero(), Point::zero());
        for segment in shape.path().segments() {
            let from = at;
            match segment {
                PathSegment::MoveTo(to) => {
                    self.add_line(from, start);
                    (start, at) = (place(to), place(to));
                }
                PathSegment::LineTo(to) => {
                    at = place(to);
                    self.add_line(from, at);
                }
                PathSegment::QuadTo(control, to) => {
                    at = place(to);
                    let control = place(control);
                    self.add_curve([
                        from,
                        between(from, control, 2.0 / 3.0),
                        between(at, control, 2.0 / 3.0),
                        at,
                    ]);
                }
                PathSegment::CubicTo(first, second, to) => {
                    at = place(to);
                    self.add_curve([from, place(first), place(second), at]);
                }
                PathSegment::Close => {
                    at = start;
                    self.add_line(from, at);
                }
            }
        }
        self.add_line(at, start);
    }

    fn add_curve(&mut self, [a, b, c, d]: [Point; 4]) {
        // Beside the tile, all that counts of a curve is where it ends.
        if sides_beyond(a) & sides_beyond(b) & sides_beyond(c) & sides_beyond(d) != 0 {
            return self.add_line(a, d);
        }
        let [first, second] = [a - b - b + c, b - c - c + d];
        let (first, second) = (first.dot(first), second.dot(second));
        let bend = if first > second { first } else { second }.sqrt();
        let chords = ((0.75 * bend / FLATNESS).sqrt() as u8).min(MOST_CHORDS - 1) + 1;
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
        self.effort += 1;
        let (sign, top, bottom) = if from.y < to.y { (1.0, from, to) } else { (-1.0, to, from) };
        if bottom.y <= 0.0 || top.y >= EDGE || top.y == bottom.y || (from.x >= EDGE && to.x >= EDGE) {
            return;
        }
        let slope = (bottom.x - top.x) / (bottom.y - top.y);
        let (mut x, mut y) = if top.y < 0.0 { (top.x - top.y * slope, 0.0) } else { (top.x, top.y) };
        let mut foot = f32::from(y as u8);
        for row in &mut self.rows[usize::from(y as u8)..] {
            foot += 1.0;
            if bottom.y <= foot {
                return row.add(x, bottom.x, sign * (bottom.y - y));
            }
            let next_x = top.x + (foot - top.y) * slope;
            row.add(x, next_x, sign * (foot - y));
            (x, y) = (next_x, foot);
        }
    }
}

impl Row {
    /// Adds the part of an edge that lies in this row, between two places across it, and is so high.
    #[inline(always)]
    fn add(&mut self, one: f32, other: f32, height: f32) {
        let (left, right) = if one < other { (one, other) } else { (other, one) };
        let mut column = left as u8;
        if right <= 0.0 {
            self.add_in(0, 0.0, height);
        } else if (0.0..EDGE).contains(&left) && right <= f32::from(column + 1) {
            self.add_in(column, (left + right) / 2.0, height);
        } else if left < EDGE {
            let (mut x, end, rise) = (left, if right < EDGE { right } else { EDGE }, height / (right - left));
            if left < 0.0 {
                self.add_in(0, 0.0, rise * -std::mem::take(&mut x));
            }
            while x < end {
                let side = f32::from(column + 1);
                let next = if side < end { side } else { end };
                self.add_in(column, (x + next) / 2.0, rise * (next - x));
                (column, x) = (column + 1, next);
            }
        }
    }

    /// The same for a part that lies in one pixel, with its middle so far across the tile.
    #[inline(always)]
    fn add_in(&mut self, column: u8, middle: f32, height: f32) {
        let beyond = height * (middle - f32::from(column));
        self.steps[usize::from(column)] += height - beyond;
        self.steps[usize::from(column) + 1] += beyond;
        self.touched |= 0b11 << column;
    }
}

/// A bit for each side of the tile that a point lies beyond.
#[inline(always)]
fn sides_beyond(Point { x, y }: Point) -> u8 {
    u8::from(x <= 0.0) | u8::from(y <= 0.0) << 1 | u8::from(x >= EDGE) << 2 | u8::from(y >= EDGE) << 3
}

#[inline(always)]
fn between(from: Point, to: Point, along: f32) -> Point {
    Point { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along }
}

#[cfg(test)]
mod tests {
    use kurbo::Affine;
    use rand::prelude::*;
    use tiny_skia::{FillRule, Paint, Transform};

    use super::*;
    use crate::ink::{Sample, SheetTime};
    use crate::ui::{Align, Theme};
    use crate::view::palette::Palette;
    use crate::view::shape::Painter;

    /// Draws a hundred times at any zoom, and holds the tile against what tiny-skia paints.
    fn compare_with_a_general_rasteriser(draw: impl Fn(&mut Painter, &mut StdRng)) {
        let (mut chance, mut coverage) = (StdRng::seed_from_u64(1), Coverage::default());
        let (palette, tile) = (Palette::of(Theme::Light), Tile { row: 0, column: 0 });
        let (mut inked, mut error) = (0, 0);
        for _ in 0..100 {
            let zoom = Affine::scale(chance.random_range(0.3..6.0));
            let mut painter = Painter::new(zoom.then_translate((32.0, 32.0).into()), palette);
            draw(&mut painter, &mut chance);
            // It is smaller than a tile, as at a window's corner.
            let mut ours = Pixmap::new(SIDE, SIDE - 5).unwrap();
            tile.pixels(&mut ours).wash(palette.paper);
            let mut general = ours.clone();
            for shape in &painter.shapes {
                let (mut paint, [red, green, blue, alpha]) = (Paint::default(), shape.colour.to_rgba());
                paint.set_color_rgba8(red, green, blue, alpha);
                general.fill_path(shape.path(), &paint, FillRule::Winding, Transform::identity(), None);
                coverage.fill(shape, tile, tile.rect(), &mut ours);
                assert!(coverage.rows.iter().all(|row| row.touched == 0 && row.steps[..ROWS] == [0.0; ROWS]));
            }
            for (one, other) in general.pixels().iter().zip(ours.pixels()) {
                inked += u32::from(palette.paper.rgb[0] - one.red());
                error += u32::from(one.red().abs_diff(other.red()));
            }
        }
        assert!(inked > 1_000_000 && error < inked / 30, "{error} of {inked}");
    }

    #[test]
    fn ink_at_any_zoom_and_place_is_as_a_general_rasteriser_paints_it_and_leaves_nothing_behind() {
        compare_with_a_general_rasteriser(|painter, chance| {
            let reach = *[40.0, 90.0, 20_000.0].choose(chance).unwrap();
            let samples = [0.0, 30.0, reach, 20.0].map(|reach: f64| {
                let [x, y] = [(); 2].map(|()| chance.random_range(-reach..=reach));
                Sample::new((x, y).into(), SheetTime::START, None)
            });
            painter.ink(&samples, 1.0, painter.palette.ink);
        });
    }

    #[test]
    fn so_are_letters_with_holes_and_a_veil() {
        compare_with_a_general_rasteriser(|painter, chance| {
            let within = Rect::from_center_size((chance.random_range(-9.0..9.0), 0.0), (90.0, 30.0));
            painter.write("Bö 8 ça", within, 24.0, Align::Centre, painter.palette.text);
            painter.slab(Rect::new(3.0, -9.0, 20.0, 2.0), 4.0, painter.palette.veil);
        });
    }
}

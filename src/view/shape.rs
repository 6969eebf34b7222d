//! The one thing that is ever painted: an outline filled with a colour.

use kurbo::{Affine, PathEl, Point, Rect, RoundedRect, Shape as _, Stroke, StrokeOpts};
use tiny_skia::{FillRule, Paint, Path, PathBuilder, PathSegment, Pixmap, Transform};

use super::nib::Nib;
use super::palette::{Colour, Palette};
use super::ribbon;
use crate::ink::Sample;

/// How far a curve's approximation may stray, in the units it is given in.
const TOLERANCE: f64 = 0.02;

/// Folds a number into a digest. It runs for every shape in every tile, so it is one multiplication.
pub fn digest_with(digest: u64, value: u64) -> u64 {
    let product = u128::from(digest ^ value ^ 0x2545_F491_4F6C_DD1D) * 0x9E37_79B9_7F4A_7C15;
    (product >> 64) as u64 ^ product as u64
}

/// In the window's pixels.
#[derive(Clone, Debug)]
pub struct Shape {
    pub path: Path,
    pub colour: Colour,
    /// A part that it covers completely, if it is known to have one.
    pub solid: Option<Rect>,
    /// Whether it stops at the paper's edge, as ink does.
    pub keeps_to_paper: bool,
    path_digest: u64,
}

impl Shape {
    /// Gives `None` for a path that encloses nothing.
    fn new(
        elements: impl Iterator<Item = PathEl>,
        to_window: Affine,
        colour: Colour,
        keeps_to_paper: bool,
    ) -> Option<Self> {
        let mut builder = PathBuilder::new();
        let mut path_digest = u64::from(keeps_to_paper);
        let mut place = |point: Point| {
            // It is rounded as a path keeps it, so that `placed` gives the very same shape.
            let Point { x, y } = to_window * Point::new((point.x as f32).into(), (point.y as f32).into());
            let bits = u64::from((x as f32).to_bits()) << 32 | u64::from((y as f32).to_bits());
            path_digest = digest_with(path_digest, bits);
            (x as f32, y as f32)
        };
        for element in elements {
            match element {
                PathEl::MoveTo(to) => {
                    let (x, y) = place(to);
                    builder.move_to(x, y);
                }
                PathEl::LineTo(to) => {
                    let (x, y) = place(to);
                    builder.line_to(x, y);
                }
                PathEl::QuadTo(control, to) => {
                    let [control, to] = [control, to].map(&mut place);
                    builder.quad_to(control.0, control.1, to.0, to.1);
                }
                PathEl::CurveTo(first, second, to) => {
                    let [first, second, to] = [first, second, to].map(&mut place);
                    builder.cubic_to(first.0, first.1, second.0, second.1, to.0, to.1);
                }
                PathEl::ClosePath => builder.close(),
            }
        }
        Some(Self { path: builder.finish()?, colour, solid: None, keeps_to_paper, path_digest })
    }

    /// A shape that was made in page units, in the window. `None` if it lies outside `seen` there.
    pub fn placed(&self, to_window: Affine, seen: Rect) -> Option<Self> {
        let wide = |point: tiny_skia::Point| Point::new(point.x.into(), point.y.into());
        let bounds = self.path.bounds();
        let bounds = Rect::new(
            bounds.left().into(),
            bounds.top().into(),
            bounds.right().into(),
            bounds.bottom().into(),
        );
        if !to_window.transform_rect_bbox(bounds).overlaps(seen) {
            return None;
        }
        let elements = self.path.segments().map(|segment| match segment {
            PathSegment::MoveTo(to) => PathEl::MoveTo(wide(to)),
            PathSegment::LineTo(to) => PathEl::LineTo(wide(to)),
            PathSegment::QuadTo(control, to) => PathEl::QuadTo(wide(control), wide(to)),
            PathSegment::CubicTo(first, second, to) => PathEl::CurveTo(wide(first), wide(second), wide(to)),
            PathSegment::Close => PathEl::ClosePath,
        });
        Self::new(elements, to_window, self.colour, self.keeps_to_paper)
    }

    pub fn fill(&self, pixmap: &mut Pixmap, transform: Transform) {
        let mut paint = Paint::default();
        paint.set_color(self.colour.to_skia());
        pixmap.fill_path(&self.path, &paint, FillRule::Winding, transform, None);
    }

    /// The same for two shapes that paint the same pixels.
    pub fn digest(&self) -> u64 {
        self.path_digest.wrapping_add(u32::from_le_bytes(self.colour.to_rgba()).into())
    }
}

/// Collects shapes, back to front, from one coordinate space.
pub struct Painter {
    pub shapes: Vec<Shape>,
    pub to_window: Affine,
    pub palette: &'static Palette,
    keeps_to_paper: bool,
    /// Each text that was written, and the lines that showed.
    #[cfg(test)]
    pub written: Vec<(String, Vec<String>)>,
}

impl Painter {
    pub fn new(to_window: Affine, palette: &'static Palette) -> Self {
        Self {
            shapes: Vec::new(),
            to_window,
            palette,
            keeps_to_paper: false,
            #[cfg(test)]
            written: Vec::new(),
        }
    }

    /// One whose shapes stop at the paper's edge.
    pub fn on_paper(to_window: Affine, palette: &'static Palette) -> Self {
        Self { keeps_to_paper: true, ..Self::new(to_window, palette) }
    }

    pub fn fill(&mut self, shape: &impl kurbo::Shape, colour: Colour) {
        self.shapes.extend(Shape::new(
            shape.path_elements(TOLERANCE),
            self.to_window,
            colour,
            self.keeps_to_paper,
        ));
    }

    /// Fills an upright rectangle with rounded corners. Its middle is quick to paint, however large.
    pub fn slab(&mut self, rect: Rect, radius: f64, colour: Colour) {
        let solid = Some(self.to_window.transform_rect_bbox(rect.inset(-0.3 * radius)));
        let outline = RoundedRect::from_rect(rect, radius);
        let shape = Shape::new(outline.path_elements(TOLERANCE), self.to_window, colour, self.keeps_to_paper);
        self.shapes.extend(shape.map(|shape| Shape { solid, ..shape }));
    }

    /// A slab with a rim inside its edge, which is a whole number of pixels wide.
    pub fn rimmed(&mut self, rect: Rect, radius: f64, (width, rim): (f64, Colour), fill: Colour) {
        let width = self.in_whole_pixels(width);
        self.slab(rect, radius, rim);
        self.slab(rect.inset(-width), (radius - width).max(0.0), fill);
    }

    /// The length nearest to this one that is one or more whole pixels.
    pub fn in_whole_pixels(&self, length: f64) -> f64 {
        let pixels = self.to_window.determinant().abs().sqrt();
        (length * pixels).round().max(1.0) / pixels
    }

    /// Draws an even line along a shape's edge.
    pub fn line(&mut self, shape: &impl kurbo::Shape, width: f64, colour: Colour) {
        let path = shape.path_elements(TOLERANCE);
        self.fill(&kurbo::stroke(path, &Stroke::new(width), &StrokeOpts::default(), TOLERANCE), colour);
    }

    /// Draws samples as ink, so many times its usual width.
    pub fn ink(&mut self, samples: &[Sample], boldness: f64, colour: Colour) {
        let nib = Nib::along(samples).bolder(boldness);
        (0..nib.pieces()).for_each(|number| self.fill(&ribbon::around(&nib.piece(number)), colour));
    }

    /// Draws in a coordinate space within this one.
    pub fn within(&mut self, place: Affine, draw: impl FnOnce(&mut Self)) {
        let outer = self.to_window;
        self.to_window = outer * place;
        draw(self);
        self.to_window = outer;
    }
}

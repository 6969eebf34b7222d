//! The one thing that is ever painted: an outline filled with a colour.

use kurbo::{Affine, PathEl, Point, Rect, RoundedRect, Shape as _, Stroke, StrokeOpts, TranslateScale};
use tiny_skia::{Path, PathBuilder, PathSegment};

use super::nib::Nib;
use super::palette::{Colour, Palette};
use super::ribbon;
use crate::ink::Sample;

/// How far a curve's approximation may stray, in the units it is given in.
const TOLERANCE: f64 = 0.02;

/// Folds a number into a digest. It runs for every shape in every tile, so it is one multiplication, and of
/// no more than 64 bits, since WebAssembly has no wider.
pub fn digest_with(digest: u64, value: u64) -> u64 {
    let product = (digest ^ value ^ value >> 32 ^ 0x2545_F491_4F6C_DD1D).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    product ^ product >> 32
}

/// An outline with a colour, and a place in the window.
#[derive(Clone, Debug)]
pub struct Shape {
    path: Path,
    /// From the path to the window's pixels. The paper moves by changing this alone.
    placing: TranslateScale,
    pub colour: Colour,
    /// A part of the window that it covers completely, if it is known to have one.
    pub solid: Option<Rect>,
    /// Whether it stops at the paper's edge, as ink does.
    pub keeps_to_paper: bool,
    path_digest: u64,
}

impl Shape {
    /// Gives `None` for a path that encloses nothing.
    fn new(
        elements: &mut dyn Iterator<Item = PathEl>,
        transform: Affine,
        colour: Colour,
        keeps_to_paper: bool,
    ) -> Option<Self> {
        let mut builder = PathBuilder::new();
        for element in elements {
            match transform * element {
                PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
                PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
                PathEl::QuadTo(via, to) => {
                    builder.quad_to(via.x as f32, via.y as f32, to.x as f32, to.y as f32);
                }
                PathEl::CurveTo(first, second, to) => {
                    let [first, second, to] = [first, second, to].map(|it| (it.x as f32, it.y as f32));
                    builder.cubic_to(first.0, first.1, second.0, second.1, to.0, to.1);
                }
                PathEl::ClosePath => builder.close(),
            }
        }
        let path = builder.finish()?;
        let bits = path.points().iter().map(|it| u64::from(it.x.to_bits()) << 32 | u64::from(it.y.to_bits()));
        let path_digest = bits.fold(keeps_to_paper.into(), digest_with);
        Some(Self {
            path,
            placing: TranslateScale::default(),
            colour,
            solid: None,
            keeps_to_paper,
            path_digest,
        })
    }

    /// Puts a shape that was made in page units into the window. The transform only moves and scales.
    pub fn place(&mut self, page_to_window: Affine) {
        self.placing = TranslateScale::new(page_to_window.translation(), page_to_window.as_coeffs()[0]);
    }

    /// Before it is placed.
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn placing(&self) -> TranslateScale {
        self.placing
    }

    /// In the window.
    pub fn outline(&self) -> impl Iterator<Item = PathEl> {
        let placed = |point: tiny_skia::Point| self.placing * Point::new(point.x.into(), point.y.into());
        self.path.segments().map(move |segment| match segment {
            PathSegment::MoveTo(to) => PathEl::MoveTo(placed(to)),
            PathSegment::LineTo(to) => PathEl::LineTo(placed(to)),
            PathSegment::QuadTo(via, to) => PathEl::QuadTo(placed(via), placed(to)),
            PathSegment::CubicTo(first, second, to) => {
                PathEl::CurveTo(placed(first), placed(second), placed(to))
            }
            PathSegment::Close => PathEl::ClosePath,
        })
    }

    /// In the window.
    pub fn bounds(&self) -> Rect {
        let (bounds, TranslateScale { translation, scale }) = (self.path.bounds(), self.placing);
        let scaled = |side: f32| scale * f64::from(side);
        Rect::new(
            scaled(bounds.left()),
            scaled(bounds.top()),
            scaled(bounds.right()),
            scaled(bounds.bottom()),
        ) + translation
    }

    /// The same for two shapes that paint the same pixels.
    pub fn digest(&self) -> u64 {
        let TranslateScale { translation, scale } = self.placing;
        let colour = u32::from_le_bytes(self.colour.to_rgba()).into();
        [translation.x.to_bits(), translation.y.to_bits(), scale.to_bits(), colour]
            .into_iter()
            .fold(self.path_digest, digest_with)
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
            &mut shape.path_elements(TOLERANCE),
            self.to_window,
            colour,
            self.keeps_to_paper,
        ));
    }

    /// Fills an upright rectangle with rounded corners. Its middle is quick to paint, however large.
    pub fn slab(&mut self, rect: Rect, radius: f64, colour: Colour) {
        let solid = Some(self.to_window.transform_rect_bbox(rect.inset(-0.3 * radius)));
        let outline = RoundedRect::from_rect(rect, radius);
        let shape =
            Shape::new(&mut outline.path_elements(TOLERANCE), self.to_window, colour, self.keeps_to_paper);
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
        // The stroker is large, and is compiled once for each type that it is given.
        let path = shape.to_path(TOLERANCE);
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

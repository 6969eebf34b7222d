//! The one thing that is ever painted: an outline filled with a colour.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use kurbo::{Affine, PathEl, Point, Rect, Stroke, StrokeOpts};
use tiny_skia::{Path, PathBuilder};

use super::palette::Colour;

/// How far a curve's approximation may stray, in the units it is given in.
const TOLERANCE: f64 = 0.02;

/// A path in the window's pixels. It is cheap to clone and to compare.
#[derive(Clone, Debug)]
pub struct Outline {
    pub path: Rc<Path>,
    digest: u64,
}

impl Outline {
    /// Gives `None` for a path that encloses nothing.
    pub fn new(shape: &impl kurbo::Shape, to_window: Affine) -> Option<Self> {
        let mut builder = PathBuilder::new();
        let mut digest = DefaultHasher::new();
        let mut place = |point: Point| {
            let Point { x, y } = to_window * point;
            digest.write_u64(u64::from((x as f32).to_bits()) << 32 | u64::from((y as f32).to_bits()));
            (x as f32, y as f32)
        };
        for element in shape.path_elements(TOLERANCE) {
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
        Some(Self { path: Rc::new(builder.finish()?), digest: digest.finish() })
    }

    pub fn bounds(&self) -> Rect {
        let bounds = self.path.bounds();
        Rect::new(bounds.left().into(), bounds.top().into(), bounds.right().into(), bounds.bottom().into())
    }
}

#[derive(Clone, Debug)]
pub struct Shape {
    pub outline: Outline,
    pub colour: Colour,
    /// Rows above this one are left untouched, which keeps ink out of the band.
    pub top: u32,
}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.outline.digest, self.colour, self.top).hash(state);
    }
}

/// Collects shapes, back to front, from one coordinate space.
pub struct Sheet {
    pub shapes: Vec<Shape>,
    pub to_window: Affine,
    pub top: u32,
}

impl Sheet {
    pub fn new(to_window: Affine, top: u32) -> Self {
        Self { shapes: Vec::new(), to_window, top }
    }

    pub fn add(&mut self, outlines: impl IntoIterator<Item = Outline>, colour: Colour) {
        self.shapes.extend(outlines.into_iter().map(|outline| Shape { outline, colour, top: self.top }));
    }

    pub fn fill(&mut self, shape: &impl kurbo::Shape, colour: Colour) {
        self.add(Outline::new(shape, self.to_window), colour);
    }

    /// Draws an even line along a shape's edge.
    pub fn line(&mut self, shape: &impl kurbo::Shape, width: f64, colour: Colour) {
        let path = shape.path_elements(TOLERANCE);
        self.fill(&kurbo::stroke(path, &Stroke::new(width), &StrokeOpts::default(), TOLERANCE), colour);
    }

    /// Draws in a coordinate space within this one.
    pub fn within(&mut self, place: Affine, draw: impl FnOnce(&mut Self)) {
        let outer = self.to_window;
        self.to_window = outer * place;
        draw(self);
        self.to_window = outer;
    }
}

//! The stroke under the pen, drawn a piece at a time.

use std::ops::Range;

use kurbo::{Affine, Point};

use super::canvas::Canvas;
use super::nib::{Knot, Nib};
use super::palette::{Colour, Palette};
use super::ribbon;
use super::shape::{Painter, Shape};
use crate::ink::Sample;

pub struct WetInk {
    pub serial: u64,
    colour: Colour,
    nib: Nib,
    page_to_window: Affine,
    /// It has the pieces that will never change again, which are on the canvas already. They are made as a
    /// finished stroke's are, so that nothing need be painted again when the pen lifts.
    painter: Painter,
    pieces: usize,
    /// The rest of the stroke, and its predicted end.
    pub tip: Vec<Shape>,
}

impl WetInk {
    pub fn new(serial: u64, colour: Colour, page_to_window: Affine, palette: &'static Palette) -> Self {
        let painter = Painter::on_paper(Affine::IDENTITY, palette);
        Self { serial, colour, nib: Nib::default(), page_to_window, painter, pieces: 0, tip: Vec::new() }
    }

    pub fn settled(&self) -> &[Shape] {
        &self.painter.shapes
    }

    /// Adds the newly final pieces to the canvas, and draws the tip again.
    pub fn follow(&mut self, samples: &[Sample], predicted: &[Point], canvas: &mut Canvas) {
        self.nib.follow(samples);
        let on_canvas = self.painter.shapes.len();
        self.draw(self.pieces..self.nib.final_pieces());
        self.pieces = self.nib.final_pieces();
        let settled = self.painter.shapes.len();
        self.draw(self.pieces..self.nib.pieces());
        if let Some(end) = self.nib.end().filter(|_| !predicted.is_empty()) {
            let ahead = predicted.iter().map(|&centre| Knot { centre, radius: 0.85 * end.radius });
            self.painter.fill(&ribbon::around(&Vec::from_iter([end].into_iter().chain(ahead))), self.colour);
        }
        self.painter.shapes[on_canvas..].iter_mut().for_each(|shape| shape.place(self.page_to_window));
        self.tip = self.painter.shapes.split_off(settled);
        self.painter.shapes[on_canvas..].iter().for_each(|shape| canvas.add(shape));
    }

    fn draw(&mut self, pieces: Range<usize>) {
        pieces.for_each(|piece| self.painter.fill(&ribbon::around(&self.nib.piece(piece)), self.colour));
    }
}

//! The stroke under the pen, drawn a piece at a time.

use super::canvas::Canvas;
use super::nib::Nib;
use super::palette::Colour;
use super::ribbon;
use super::shape::{Shape, Sheet};
use crate::ink::Sample;

pub struct WetInk {
    pub serial: u64,
    colour: Colour,
    nib: Nib,
    /// The pieces that will never change again, which are on the canvas already.
    sheet: Sheet,
    pieces: usize,
    /// The rest of the stroke.
    pub tip: Vec<Shape>,
}

impl WetInk {
    pub fn new(serial: u64, colour: Colour, sheet: Sheet) -> Self {
        Self { serial, colour, nib: Nib::default(), sheet, pieces: 0, tip: Vec::new() }
    }

    pub fn settled(&self) -> &[Shape] {
        &self.sheet.shapes
    }

    /// Adds the newly final pieces to the canvas, and draws the tip again.
    pub fn follow(&mut self, samples: &[Sample], canvas: &mut Canvas) {
        self.nib.follow(samples);
        let on_canvas = self.sheet.shapes.len();
        self.draw(self.pieces..self.nib.final_pieces());
        self.pieces = self.nib.final_pieces();
        self.sheet.shapes[on_canvas..].iter().for_each(|shape| canvas.add(shape));
        let settled = self.sheet.shapes.len();
        self.draw(self.pieces..self.nib.pieces());
        self.tip = self.sheet.shapes.split_off(settled);
    }

    fn draw(&mut self, pieces: std::ops::Range<usize>) {
        pieces.for_each(|piece| self.sheet.fill(&ribbon::around(&self.nib.piece(piece)), self.colour));
    }
}

//! Strokes that others are drawing. Each new stretch is laid on the last and never painted again, so however
//! many draw at once, a frame of this device's own ink costs no more.

use std::collections::BTreeMap;

use super::canvas::Canvas;
use super::inks::expected_colour;
use super::nib::{Knot, Nib};
use super::palette::{Colour, Palette};
use super::ribbon;
use super::scene::{Pen, Scene};
use super::shape::{Painter, Shape};
use crate::sheet::Sheet;

/// How far one pen has been followed.
#[derive(Debug)]
pub struct Trail {
    pub colour: Colour,
    nib: Nib,
    taken: usize,
}

impl Trail {
    pub fn behind(pen: &Pen<'_>, sheet: &Sheet, palette: &Palette) -> Self {
        let colour = match pen.hand {
            Some(_) => expected_colour(sheet, pen.samples[0].position, palette),
            None => palette.ink_of(sheet.game().mover()),
        };
        Self { colour, nib: Nib::default(), taken: 0 }
    }

    pub fn has_followed(&self, pen: &Pen<'_>) -> bool {
        self.taken >= pen.samples.len()
    }

    /// Catches up with the pen, and returns the points that it went through.
    pub fn follow(&mut self, pen: &Pen<'_>) -> Vec<Knot> {
        let taken = std::mem::replace(&mut self.taken, pen.samples.len());
        let reached = (taken + 1..=pen.samples.len()).filter_map(|count| {
            self.nib.follow(&pen.samples[..count]);
            self.nib.end()
        });
        reached.collect()
    }
}

/// The guests' trails in the window, each with its shapes, by its pen's name.
#[derive(Default)]
pub struct Trails(BTreeMap<u64, (Trail, Vec<Shape>)>);

impl Trails {
    /// Forgets those whose pens have lifted, and returns whether there were any.
    pub fn drop_dried(&mut self, pens: &[Pen<'_>]) -> bool {
        self.0.extract_if(.., |name, _| pens.iter().all(|pen| pen.name != *name)).count() > 0
    }

    pub fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.0.values().flat_map(|(_, shapes)| shapes)
    }

    /// Adds what is new to the canvas.
    pub fn follow(&mut self, scene: &Scene<'_>, canvas: &mut Canvas) {
        let palette = Palette::of(scene.layout.theme);
        for pen in scene.guests {
            let (trail, shapes) = self
                .0
                .entry(pen.name)
                .or_insert_with(|| (Trail::behind(pen, scene.sheet, palette), Vec::new()));
            if !trail.has_followed(pen) {
                let line = Vec::from_iter(trail.nib.end().into_iter().chain(trail.follow(pen)));
                let mut painter = Painter::on_paper(scene.layout.page_to_window, palette);
                painter.fill(&ribbon::around(&line), trail.colour);
                painter.shapes.iter().for_each(|shape| canvas.add(shape));
                shapes.append(&mut painter.shapes);
            }
        }
    }
}

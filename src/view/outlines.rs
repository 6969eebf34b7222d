//! The shapes of finished strokes, which are kept from one picture to the next.

use std::collections::HashMap;
use std::rc::Rc;

use kurbo::Affine;

use super::inks::{Form, Inked};
use super::nib::Nib;
use super::palette::{Colour, Palette};
use super::ribbon;
use super::shape::{Painter, Shape};
use crate::ink::Stroke;

/// A stroke's address, which of its flourishes is meant if any, and the bits of the share that is drawn.
type Key = (*const Stroke, Option<Option<usize>>, u64);

/// How many times as wide as other ink a claim to a small board is.
const CLAIM_BOLDNESS: f64 = 3.5;

struct Outlined {
    key: Key,
    /// Holding the stroke keeps its address from being given to another.
    _stroke: Rc<Stroke>,
    colour: Colour,
    shapes: Box<[Shape]>,
}

/// It must be cleared when the transform or the boldness changes.
#[derive(Default)]
pub struct Outlines(Vec<Outlined>);

impl Outlines {
    /// Makes these the strokes. Only those that are new are outlined.
    pub fn set(&mut self, inks: &[Inked<'_>], to_window: Affine, boldness: f64, palette: &'static Palette) {
        let same = self.0.iter().zip(inks).take_while(|(old, new)| old.key == key_of(new)).count();
        let mut others: HashMap<Key, Outlined> = self.0.drain(same..).map(|old| (old.key, old)).collect();
        for inked in &inks[same..] {
            let known = others.remove(&key_of(inked));
            self.0.push(
                known.unwrap_or_else(|| outline(inked, Painter::on_paper(to_window, palette), boldness)),
            );
        }
        for (outlined, inked) in self.0.iter_mut().zip(inks).filter(|(old, new)| old.colour != new.colour) {
            outlined.colour = inked.colour;
            outlined.shapes.iter_mut().for_each(|shape| shape.colour = inked.colour);
        }
    }

    /// Each stroke's shapes, back to front.
    pub fn strokes(&self) -> impl Iterator<Item = &[Shape]> + Clone {
        self.0.iter().map(|outlined| &*outlined.shapes)
    }

    pub fn shapes(&self) -> impl Iterator<Item = &Shape> + Clone {
        self.strokes().flatten()
    }
}

fn key_of(inked: &Inked<'_>) -> Key {
    let flourish = if let Form::Flourish(flourish) = inked.form { Some(flourish.claims) } else { None };
    (Rc::as_ptr(&inked.stroke), flourish, inked.share.to_bits())
}

fn outline(inked: &Inked<'_>, mut painter: Painter, boldness: f64) -> Outlined {
    let part = |count: usize| ..(inked.share * count as f64).ceil() as usize;
    let samples = inked.stroke.samples();
    match inked.form {
        Form::Solid => painter.ink(&samples[part(samples.len())], boldness, inked.colour),
        Form::Dashed => {
            ribbon::dashed(&Nib::along(samples).bolder(boldness))
                .for_each(|piece| painter.fill(&piece, inked.colour));
        }
        Form::Flourish(flourish) => {
            let boldness = boldness * if flourish.claims.is_some() { CLAIM_BOLDNESS } else { 1.0 };
            flourish.strokes().iter().for_each(|it| painter.ink(&it[part(it.len())], boldness, inked.colour));
        }
    }
    Outlined {
        key: key_of(inked),
        _stroke: inked.stroke.clone(),
        colour: inked.colour,
        shapes: painter.shapes.into(),
    }
}

//! The shapes of finished strokes, which are kept from one picture to the next.

use std::collections::HashMap;
use std::rc::Rc;

use kurbo::{Affine, Rect};

use super::inks::{Form, Inked};
use super::nib::Nib;
use super::palette::Palette;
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
    /// In page units, so that the paper can move without the stroke being outlined again.
    shapes: Box<[Shape]>,
}

/// Where the page lies in a picture.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Place {
    pub page_to_window: Affine,
    /// The part of the picture in which ink is seen.
    pub paper: Rect,
}

/// It must be cleared when the boldness changes.
#[derive(Default)]
pub struct Outlines {
    strokes: Vec<Outlined>,
    place: Place,
}

impl Outlines {
    /// Makes these the strokes. Only those that are new are outlined.
    pub fn set(&mut self, inks: &[Inked<'_>], place: Place, boldness: f64, palette: &'static Palette) {
        let same = self.strokes.iter().zip(inks).take_while(|(old, new)| old.key == key_of(new)).count();
        let mut others: HashMap<Key, Outlined> =
            self.strokes.drain(same..).map(|old| (old.key, old)).collect();
        self.strokes.extend(inks[same..].iter().map(|inked| {
            let painter = Painter::on_paper(Affine::IDENTITY, palette);
            others.remove(&key_of(inked)).unwrap_or_else(|| outline(inked, painter, boldness))
        }));
        for (outlined, inked) in self.strokes.iter_mut().zip(inks) {
            outlined.shapes.iter_mut().for_each(|shape| shape.colour = inked.colour);
        }
        self.move_to(place);
    }

    pub fn move_to(&mut self, place: Place) {
        self.place = place;
        let shapes = self.strokes.iter_mut().flat_map(|outlined| &mut outlined.shapes);
        shapes.for_each(|shape| shape.place(place.page_to_window));
    }

    /// Each stroke's shapes, back to front.
    pub fn strokes(&self) -> impl Iterator<Item = &[Shape]> + Clone {
        self.strokes.iter().map(|outlined| &*outlined.shapes)
    }

    /// Those that are in sight.
    pub fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.strokes().flatten().filter(|shape| shape.bounds().overlaps(self.place.paper))
    }
}

fn key_of(inked: &Inked<'_>) -> Key {
    let flourish = if let Form::Flourish(flourish) = inked.form { Some(flourish.claims) } else { None };
    (Rc::as_ptr(&inked.stroke), flourish, inked.share.to_bits())
}

/// The shapes of one piece of ink, in page units.
pub fn shapes_of(inked: &Inked<'_>, palette: &'static Palette) -> Box<[Shape]> {
    outline(inked, Painter::on_paper(Affine::IDENTITY, palette), 1.0).shapes
}

fn outline(inked: &Inked<'_>, mut painter: Painter, boldness: f64) -> Outlined {
    let part = |count: usize| ..(inked.share * count as f64).ceil() as usize;
    let samples = inked.stroke.samples();
    match inked.form {
        Form::Solid => painter.ink(&samples[part(samples.len())], boldness, inked.colour),
        Form::Dashed => {
            ribbon::dashed(&Nib::along(&samples).bolder(boldness))
                .for_each(|piece| painter.fill(&piece, inked.colour));
        }
        Form::Flourish(flourish) => {
            let boldness = boldness
                * if flourish.claims.is_some() { CLAIM_BOLDNESS } else { flourish.strike_boldness() };
            flourish.strokes().iter().for_each(|it| painter.ink(&it[part(it.len())], boldness, inked.colour));
        }
    }
    Outlined { key: key_of(inked), _stroke: inked.stroke.clone(), shapes: painter.shapes.into() }
}

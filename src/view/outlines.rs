//! The shapes of finished strokes, which are kept from one picture to the next.

use std::collections::HashMap;
use std::rc::Rc;

use kurbo::{Affine, Rect};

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
    /// In page units, so that the paper can move without the stroke being outlined again.
    on_page: Box<[Shape]>,
    /// Those that are in sight, in the window, and the place that they were made for.
    shapes: Box<[Shape]>,
    place: Option<Place>,
}

/// The transform from the page to the window, and the part of the window in which ink is seen.
pub type Place = (Affine, Rect);

/// It must be cleared when the boldness changes.
#[derive(Default)]
pub struct Outlines(Vec<Outlined>);

impl Outlines {
    /// Makes these the strokes. Only those that are new are outlined.
    pub fn set(&mut self, inks: &[Inked<'_>], place: Place, boldness: f64, palette: &'static Palette) {
        let same = self.0.iter().zip(inks).take_while(|(old, new)| old.key == key_of(new)).count();
        let mut others: HashMap<Key, Outlined> = self.0.drain(same..).map(|old| (old.key, old)).collect();
        for inked in &inks[same..] {
            let known = others.remove(&key_of(inked));
            self.0.push(
                known.unwrap_or_else(|| {
                    outline(inked, Painter::on_paper(Affine::IDENTITY, palette), boldness)
                }),
            );
        }
        for (outlined, inked) in self.0.iter_mut().zip(inks) {
            if std::mem::replace(&mut outlined.colour, inked.colour) != inked.colour {
                outlined
                    .on_page
                    .iter_mut()
                    .chain(&mut outlined.shapes)
                    .for_each(|it| it.colour = inked.colour);
            }
            if outlined.place.replace(place) != Some(place) {
                outlined.shapes =
                    outlined.on_page.iter().filter_map(|it| it.placed(place.0, place.1)).collect();
            }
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
            let boldness = boldness
                * if flourish.claims.is_some() { CLAIM_BOLDNESS } else { flourish.strike_boldness() };
            flourish.strokes().iter().for_each(|it| painter.ink(&it[part(it.len())], boldness, inked.colour));
        }
    }
    Outlined {
        key: key_of(inked),
        _stroke: inked.stroke.clone(),
        colour: inked.colour,
        on_page: painter.shapes.into(),
        shapes: Box::default(),
        place: None,
    }
}

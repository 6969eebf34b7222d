//! Draws a state into a pixmap. It needs no window, so exports and tests use it too.

mod band;
mod button;
mod canvas;
mod cards;
mod cues;
mod inks;
mod insight;
mod nib;
mod palette;
mod picture;
mod ribbon;
mod scene;
mod shape;
mod text;
mod viewport;
mod wet;
mod wording;

use std::collections::HashMap;

use kurbo::{Affine, Point};

pub use button::Button;
pub use canvas::Frame;
pub use picture::{png, svg};
pub use scene::{ANIMATION_STEP, Activity, Card, Clock, Controls, Scene};
pub use viewport::Viewport;

use crate::ink::{Sample, StrokeId, Tool};
use crate::stroke_buffer::Wet;
use band::Band;
use button::Standing;
use canvas::Canvas;
use nib::Nib;
use palette::Colour;
use ribbon::Style;
use shape::{Outline, Sheet};
use wet::WetInk;

/// What lies at a point of the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Button(Button),
    Paper,
    /// The page around an open card.
    Veil,
    Nothing,
}

/// The buttons that can be pressed.
pub fn buttons(scene: &Scene<'_>, viewport: Viewport) -> Vec<Button> {
    let size = viewport.logical_size();
    let mut buttons = Band::lay_out(scene, size.width).buttons;
    if let Some(card) = scene.controls.card.map(|card| cards::Placed::lay_out(card, scene, size)) {
        buttons.retain(|button| !button.rect.overlaps(card.rect()));
        buttons.extend(card.buttons);
    }
    buttons.retain(|button| button.standing != Standing::Disabled);
    buttons
}

/// The words under the status.
#[cfg(test)]
pub fn message(scene: &Scene<'_>) -> String {
    wording::message(scene).0
}

/// What lies at a position in physical pixels.
pub fn target_at(position: Point, scene: &Scene<'_>, viewport: Viewport) -> Target {
    let spot = viewport.logical_to_window().inverse() * position;
    let card = scene.controls.card.map(|card| cards::Placed::lay_out(card, scene, viewport.logical_size()));
    match (buttons(scene, viewport).into_iter().find(|button| button.rect.contains(spot)), card) {
        (Some(button), _) => Target::Button(button),
        (None, Some(card)) if !card.rect().contains(spot) => Target::Veil,
        (None, None) if viewport.paper().contains(position) => Target::Paper,
        _ => Target::Nothing,
    }
}

/// The picture in a window of one size.
pub struct View {
    viewport: Viewport,
    canvas: Canvas,
    page_to_window: Affine,
    /// The outlines of the strokes that are showing.
    outlines: HashMap<(StrokeId, Style), Vec<Outline>>,
    wet: Option<WetInk>,
}

impl View {
    /// Gives `None` for an empty window.
    pub fn new(viewport: Viewport) -> Option<Self> {
        let canvas = Canvas::new(viewport.width, viewport.height)?;
        Some(Self { viewport, canvas, page_to_window: Affine::IDENTITY, outlines: HashMap::new(), wet: None })
    }

    /// Brings the picture up to date, and returns whether that took the whole scene. Unless
    /// `has_changed`, only the stroke under the pen is drawn, at a cost that depends on nothing else.
    pub fn update(&mut self, scene: &Scene<'_>, has_changed: bool, wet: Option<&Wet>) -> bool {
        let wet = wet.filter(|wet| wet.tool != Tool::Eraser);
        let has_dried = self.wet.take_if(|ink| wet.is_none_or(|wet| wet.serial != ink.serial)).is_some();
        if has_changed || has_dried {
            self.compose(scene);
        }
        if let Some(wet) = wet {
            let sheet = self.paper_sheet();
            let ink = self
                .wet
                .get_or_insert_with(|| WetInk::new(wet.serial, inks::expected_colour(scene.session), sheet));
            ink.follow(&wet.samples, &mut self.canvas);
        }
        has_changed || has_dried
    }

    pub fn frame(&mut self) -> Frame<'_> {
        self.canvas.frame(self.wet.as_ref().map_or(&[], |wet| &wet.tip))
    }

    fn paper_sheet(&self) -> Sheet {
        Sheet::new(self.page_to_window, self.viewport.paper().y0 as u32)
    }

    fn compose(&mut self, scene: &Scene<'_>) {
        let page_to_window = self.viewport.page_to_window(scene.session);
        if std::mem::replace(&mut self.page_to_window, page_to_window) != page_to_window {
            self.outlines.clear();
            self.wet = None;
        }
        let mut sheet = self.paper_sheet();
        cues::draw(&mut sheet, scene);
        self.draw_ink(&mut sheet, scene);

        sheet.to_window = self.viewport.logical_to_window();
        let size = self.viewport.logical_size();
        if scene.controls.shows_insight {
            let from_page = sheet.to_window.inverse() * page_to_window;
            insight::draw(&mut sheet, scene.session, from_page, size.width);
        }
        sheet.top = 0;
        Band::lay_out(scene, size.width).draw(&mut sheet, scene);
        if let Some(card) = scene.controls.card {
            cards::Placed::lay_out(card, scene, size).draw(&mut sheet, scene);
        }
        self.canvas.set(sheet.shapes.iter().chain(self.wet.iter().flat_map(WetInk::settled)));
    }

    fn draw_ink(&mut self, sheet: &mut Sheet, scene: &Scene<'_>) {
        let mut strokes = inks::strokes(scene.session, &scene.clock);
        // On a page with too much ink, the game's own comes before doodles.
        let mut room = inks::MOST_INK;
        strokes.reverse();
        strokes.retain(|inked| {
            let fits = inked.cost() <= room;
            room -= if fits { inked.cost() } else { 0.0 };
            fits
        });
        let mut known = std::mem::take(&mut self.outlines);
        for inked in strokes.iter().rev() {
            let key = (inked.stroke.id, inked.style);
            let outlines = known.remove(&key).unwrap_or_else(|| {
                let nib = Nib::along(inked.stroke.samples());
                ribbon::of_stroke(&nib, inked.style)
                    .filter_map(|piece| Outline::new(&piece, sheet.to_window))
                    .collect()
            });
            sheet.add(outlines.iter().cloned(), inked.colour);
            self.outlines.insert(key, outlines);
        }
        if let Some((line, colour)) = inks::strike(scene.session, &scene.clock) {
            draw_samples(sheet, &line, 1.0, colour);
        }
        let page = scene.session.page();
        let colour = if page.is_in_play() { palette::ink_of(page.game().mover()) } else { palette::PENCIL };
        scene.sketches.iter().for_each(|sketch| draw_samples(sheet, sketch, 1.0, colour));
    }
}

/// Draws samples as ink, so many times its usual width.
fn draw_samples(sheet: &mut Sheet, samples: &[Sample], boldness: f64, colour: Colour) {
    let nib = Nib::along(samples);
    for mut piece in (0..nib.pieces()).map(|number| nib.piece(number)) {
        piece.iter_mut().for_each(|knot| knot.radius *= boldness);
        sheet.fill(&ribbon::around(&piece), colour);
    }
}

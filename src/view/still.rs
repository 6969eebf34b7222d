//! A whole sheet at rest, centred in a square and filling it.

use kurbo::{Affine, Rect};
use tiny_skia::{Pixmap, Transform};

use super::inks::{self, Form};
use super::outlines::Outlines;
use super::palette::{Colour, Palette};
use super::scene::Clock;
use crate::ink::{PAGE_SIDE, bounds_of};
use crate::sheet::Sheet;
use crate::ui::Theme;
use crate::ui::inks::{MOST_INK, is_overfull};

/// The empty margin, as a share of the side.
const MARGIN: f64 = 0.05;

/// Ink is drawn as wide as if the page had at least and at most so many pixels to a unit. Otherwise
/// that of a small board would be fat, and that of a vast sheet too thin to see.
const INK_SCALES: (f64, f64) = (0.4, 2.0);

pub struct Still {
    side: u32,
    outlines: Outlines,
}

impl Still {
    /// The side is in pixels.
    pub fn of(sheet: &Sheet, side: u32) -> Result<Self, String> {
        let palette = Palette::of(Theme::Light);
        let inks = inks::standing(sheet, &Clock::at(sheet.latest(), false), palette);
        let bounds = inks.iter().filter_map(|inked| match inked.form {
            Form::Flourish(flourish) => {
                bounds_of(flourish.strokes().iter().flatten().map(|sample| sample.position))
            }
            Form::Solid | Form::Dashed => Some(inked.stroke.bounds()),
        });
        let bounds = bounds.reduce(|all, one| all.union(one)).unwrap_or_default();
        let scale = f64::from(side) * (1.0 - 2.0 * MARGIN) / bounds.size().max_side().max(PAGE_SIDE / 100.0);
        if is_overfull(sheet, scale.max(1.0)) {
            let times = MOST_INK / PAGE_SIDE;
            return Err(format!("the ink is past the limit of {times} times a picture's width in length"));
        }
        let middle = f64::from(side) / 2.0;
        let to_picture = Affine::translate((middle, middle))
            * Affine::scale(scale)
            * Affine::translate(-bounds.center().to_vec2());
        let mut outlines = Outlines::default();
        let place = (to_picture, Rect::new(0.0, 0.0, side.into(), side.into()));
        outlines.set(&inks, place, scale.clamp(INK_SCALES.0, INK_SCALES.1) / scale, palette);
        Ok(Self { side, outlines })
    }

    pub fn paper(&self) -> Colour {
        Palette::of(Theme::Light).paper
    }

    /// Each stroke's colour and the outlines of its pieces, back to front.
    pub fn strokes(&self) -> impl Iterator<Item = (Colour, impl Iterator<Item = &tiny_skia::Path>)> {
        self.outlines
            .strokes()
            .filter_map(|shapes| Some((shapes.first()?.colour, shapes.iter().map(|shape| &shape.path))))
    }

    /// `None` if its side is 0.
    pub fn pixmap(&self) -> Option<Pixmap> {
        let mut pixmap = Pixmap::new(self.side, self.side)?;
        pixmap.fill(self.paper().to_skia());
        self.outlines.shapes().for_each(|shape| shape.fill(&mut pixmap, Transform::identity()));
        Some(pixmap)
    }
}

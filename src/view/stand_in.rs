//! The last picture of a crowded sheet, which stands in for its ink while the paper moves or is resized.

use super::canvas::{Canvas, Ground, SLICE};
use super::coverage::Effort;
use super::outlines::{Outlines, Place};
use super::palette::Colour;
use super::stretch::Stretch;
use crate::input::ShellTime;

pub struct StandIn {
    stretch: Stretch,
    /// The paper's.
    colour: Colour,
    /// `None` once it has given way. It is kept until the ink is all painted, in case the paper moves again.
    pub shows_until: Option<ShellTime>,
    /// The picture that will replace a worn one, which is painted out of sight, a slice for each frame.
    retake: Option<(Canvas, Place)>,
}

impl StandIn {
    /// Takes the ink's picture from the canvas that shows it at this place.
    pub fn taken_from(canvas: &mut Canvas, ink: &Outlines, place: Place, colour: Colour) -> Self {
        paint(canvas, ink, place, colour, Effort::MAX);
        Self {
            stretch: Stretch::new(canvas.picture().clone(), place),
            colour,
            shows_until: None,
            retake: None,
        }
    }

    /// Its picture, unless it has given way.
    pub fn shown(&self) -> Option<&Stretch> {
        self.shows_until.map(|_| &self.stretch)
    }

    /// Puts the picture where the page now lies, and works on the next if it is worn.
    pub fn follow(&mut self, place: Place, ink: &mut Outlines) {
        self.stretch.follow(place.page_to_window);
        if self.retake.is_none() && self.stretch.is_worn(place.paper) {
            let canvas = Canvas::new(place.paper.x1 as u32, place.paper.y1 as u32, None);
            self.retake = canvas.map(|canvas| (canvas, place));
        }
        let is_finished = |(canvas, taken_at): &mut (Canvas, Place)| {
            ink.move_to(*taken_at);
            paint(canvas, ink, *taken_at, self.colour, SLICE)
        };
        if let Some((canvas, taken_at)) = self.retake.take_if(is_finished) {
            self.stretch = Stretch::new(canvas.into_pixmap(), taken_at);
            self.stretch.follow(place.page_to_window);
        }
    }
}

fn paint(canvas: &mut Canvas, ink: &Outlines, place: Place, colour: Colour, most: Effort) -> bool {
    canvas.set(Ground { colour, paper: place.paper, stretch: None }, &Vec::from_iter(ink.shapes()), most)
}

//! A whole sheet at rest, as a square picture or a printed page.

use kurbo::{Affine, BezPath, Insets, Point, Rect, Size};
use tiny_skia::Pixmap;

use super::canvas::{Canvas, Ground};
use super::coverage::Effort;
use super::inks::{self, Form, Inked};
use super::outlines::{Outlines, Place};
use super::palette::{Colour, Palette};
use super::scene::Clock;
use super::shape::{Painter, Shape};
use crate::ink::{PAGE_SIDE, bounds_of};
use crate::sheet::Sheet;
use crate::ui::inks::{MOST_INK, is_overfull};
use crate::ui::{Align, Theme};

/// A square picture's empty margin, as a share of its side.
const MARGIN: f64 = 0.05;

/// Ink is drawn as wide as if the page had at least and at most so many pixels to a unit. Otherwise
/// that of a small board would be fat, and that of a vast sheet too thin to see.
const INK_SCALES: (f64, f64) = (0.4, 2.0);

/// Upright A4, and its margin of 18 mm, which any printer can keep to.
const A4: Size = Size::new(210.0 * MILLIMETRE, 297.0 * MILLIMETRE);
const PAGE_MARGIN: f64 = 18.0 * MILLIMETRE;
const MILLIMETRE: f64 = Still::PIXELS_TO_AN_INCH / 25.4;

/// The height of each line of a page's heading, in pixels.
const HEADING_LINES: [f64; 2] = [64.0, 40.0];

/// Ink is turned sideways only if it is so many times as wide as high, so that one board never is.
const WIDE: f64 = 1.2;

pub struct Still {
    /// In pixels.
    pub size: Size,
    pub paper: Colour,
    /// Each line of the heading, and the box that it is written in.
    pub heading: Vec<(String, Rect)>,
    lettering: Vec<Shape>,
    outlines: Outlines,
}

impl Still {
    /// On a printed page. It is then about as wide as a square picture, and its ink as bold.
    pub const PIXELS_TO_AN_INCH: f64 = 144.0;

    /// The ink as it looks on the screen, centred in a square of so many pixels and filling it.
    pub fn square(sheet: &Sheet, side: u32) -> Result<Self, String> {
        let size = Size::new(side.into(), side.into());
        let inks = inks::standing(sheet, &Clock::at(sheet.latest(), false), Palette::of(Theme::Light));
        Self::fitted(
            sheet,
            &inks,
            size,
            size.to_rect().inset(-MARGIN * size.width),
            Palette::of(Theme::Light),
        )
    }

    /// The ink on white A4 under two lines of heading, whichever way up suits it.
    pub fn page(sheet: &Sheet, heading: [String; 2]) -> Result<Self, String> {
        let palette = Palette::for_print();
        let inks = inks::standing(sheet, &Clock::at(sheet.latest(), false), palette);
        let ink = bounds(&inks).size();
        let size = if ink.width > WIDE * ink.height { Size::new(A4.height, A4.width) } else { A4 };
        let mut room = size.to_rect().inset(-PAGE_MARGIN);
        let (mut painter, mut lines) = (Painter::new(Affine::IDENTITY, palette), Vec::new());
        for ((words, height), colour) in
            heading.into_iter().zip(HEADING_LINES).zip([palette.text, palette.quiet])
        {
            let line = Rect { y1: room.y0 + height, ..room };
            painter.write(&words, line, 0.75 * height, Align::Left, colour);
            lines.push((words, line));
            room.y0 = line.y1;
        }
        let room = room - Insets::new(0.0, PAGE_MARGIN / 2.0, 0.0, 0.0);
        Ok(Self {
            heading: lines,
            lettering: painter.shapes,
            ..Self::fitted(sheet, &inks, size, room, palette)?
        })
    }

    fn fitted(
        sheet: &Sheet,
        inks: &[Inked<'_>],
        size: Size,
        room: Rect,
        palette: &'static Palette,
    ) -> Result<Self, String> {
        let (bounds, least) = (bounds(inks), PAGE_SIDE / 100.0);
        let scale =
            (room.width() / bounds.width().max(least)).min(room.height() / bounds.height().max(least));
        if is_overfull(sheet, scale.max(1.0)) {
            let times = MOST_INK / PAGE_SIDE;
            return Err(format!("the ink is past the limit of {times} times a picture's width in length"));
        }
        let page_to_window = Affine::translate(Point::ORIGIN - bounds.center())
            .then_scale(scale)
            .then_translate(room.center().to_vec2());
        let mut outlines = Outlines::default();
        let boldness = scale.clamp(INK_SCALES.0, INK_SCALES.1) / scale;
        outlines.set(inks, Place { page_to_window, paper: size.to_rect() }, boldness, palette);
        Ok(Self { size, paper: palette.paper, heading: Vec::new(), lettering: Vec::new(), outlines })
    }

    /// The outline and colour of each word and each stroke, back to front.
    pub fn fills(&self) -> impl Iterator<Item = (BezPath, Colour)> {
        let all = self.lettering.chunks(1).chain(self.outlines.strokes());
        all.filter_map(|shapes| {
            Some((shapes.iter().flat_map(Shape::outline).collect(), shapes.first()?.colour))
        })
    }

    /// `None` if it has no size.
    pub fn pixmap(&self) -> Option<Pixmap> {
        let mut canvas = Canvas::new(self.size.width as u32, self.size.height as u32, None)?;
        let ground = Ground { colour: self.paper, paper: self.size.to_rect(), stretch: None };
        canvas.set(ground, &Vec::from_iter(self.lettering.iter().chain(self.outlines.shapes())), Effort::MAX);
        Some(canvas.into_pixmap())
    }
}

fn bounds(inks: &[Inked<'_>]) -> Rect {
    let each = inks.iter().filter_map(|inked| match inked.form {
        Form::Flourish(flourish) => {
            bounds_of(flourish.strokes().iter().flatten().map(|sample| sample.position))
        }
        Form::Solid | Form::Dashed => Some(inked.stroke.bounds()),
    });
    each.reduce(|all, one| all.union(one)).unwrap_or_default()
}

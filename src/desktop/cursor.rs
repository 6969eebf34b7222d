//! The cursors: the system's own over the band, and a drawn dot or ring over the paper.

use tiny_skia::{Color, Paint, PathBuilder, Pixmap, Stroke, Transform};
use winit::event_loop::ActiveEventLoop;
use winit::window::{self, CursorIcon, CustomCursor, Window};

use crate::app::Cursor;

/// A drawn cursor's width and height in logical pixels. It points with its centre.
pub const SIDE: u16 = 24;

/// A drawn cursor: a dark circle, edged in white so that it shows over ink.
#[derive(Clone, Copy)]
pub struct Circle {
    /// To the middle of the line, in logical pixels.
    radius: f32,
    line_width: f32,
}

impl Circle {
    /// A dot, small enough not to hide the ink that comes out of it.
    pub const NIB: Self = Self { radius: 1.1, line_width: 2.2 };
    pub const ERASER: Self = Self { radius: 9.0, line_width: 1.4 };

    /// The picture, `side` physical pixels across. `None` if that is 0.
    pub fn draw(self, side: u16) -> Option<Pixmap> {
        let mut pixmap = Pixmap::new(side.into(), side.into())?;
        let (centre, scale) = (f32::from(SIDE) / 2.0, f32::from(side) / f32::from(SIDE));
        let path = PathBuilder::from_circle(centre, centre, self.radius)?;
        for (colour, edge) in [(Color::WHITE, 2.0), (Color::from_rgba8(40, 40, 46, 255), 0.0)] {
            let mut paint = Paint::default();
            paint.set_color(colour);
            let stroke = Stroke { width: self.line_width + edge, ..Stroke::default() };
            pixmap.stroke_path(&path, &paint, &stroke, Transform::from_scale(scale, scale), None);
        }
        Some(pixmap)
    }
}

/// The window's cursors, at one scale factor.
pub struct Cursors {
    nib: window::Cursor,
    eraser: window::Cursor,
}

impl Cursors {
    pub fn new(event_loop: &ActiveEventLoop, window: &Window) -> Self {
        let scale = if super::display::is_composited(window) { 1.0 } else { window.scale_factor() };
        let half = (f64::from(SIDE / 2) * scale).round() as u16;
        let side = half.saturating_mul(2);
        let create = |circle: Circle| {
            circle
                .draw(side)
                .and_then(|image| {
                    CustomCursor::from_rgba(image.take_demultiplied(), side, side, half, half).ok()
                })
                .map_or(CursorIcon::Crosshair.into(), |source| event_loop.create_custom_cursor(source).into())
        };
        Self { nib: create(Circle::NIB), eraser: create(Circle::ERASER) }
    }

    pub fn get(&self, cursor: Cursor) -> window::Cursor {
        match cursor {
            Cursor::Arrow => CursorIcon::Default.into(),
            Cursor::Button => CursorIcon::Pointer.into(),
            Cursor::Nib => self.nib.clone(),
            Cursor::Eraser => self.eraser.clone(),
        }
    }
}

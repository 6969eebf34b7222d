//! The window's size, and how it is shared between the band and the paper.

use kurbo::{Affine, Rect, Size};

use super::settings::{Edge, Settings};

/// The band's depth, in units.
pub const BAND_DEPTH: f64 = 100.0;

/// The least width and height that controls are laid out for, in units.
const LEAST_SIDE: f64 = 360.0;

/// The longest side that is drawn, in physical pixels. It bounds the memory that a window takes.
const LONGEST_SIDE: u32 = 8192;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In physical pixels.
    pub width: u32,
    pub height: u32,
    pub scale_factor: f64,
}

impl Viewport {
    /// Makes a valid viewport of whatever the system reported.
    pub fn new(width: u32, height: u32, scale_factor: f64) -> Self {
        let scale_factor = if scale_factor.is_finite() { scale_factor.clamp(0.25, 16.0) } else { 1.0 };
        Self { width: width.min(LONGEST_SIDE), height: height.min(LONGEST_SIDE), scale_factor }
    }
}

/// The window as the controls see it. They are laid out in units, which are logical pixels at the
/// default scale.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room {
    /// Physical pixels to a unit.
    pub unit: f64,
    /// The whole window, in units.
    pub size: Size,
    pub edge: Edge,
}

impl Room {
    /// Controls are as large as the settings ask, or as the window has room for.
    pub fn new(viewport: Viewport, settings: &Settings) -> Self {
        let pixels = Size::new(viewport.width.max(1).into(), viewport.height.max(1).into());
        let wanted = viewport.scale_factor * f64::from(settings.scale) / 100.0;
        let unit = wanted.min(pixels.min_side() / LEAST_SIDE);
        Self { unit, size: pixels / unit, edge: settings.edge }
    }

    /// In units.
    pub fn band(self) -> Rect {
        self.split().0
    }

    /// In units.
    pub fn paper(self) -> Rect {
        self.split().1
    }

    /// A rectangle in units as whole physical pixels.
    pub fn in_pixels(self, rect: Rect) -> Rect {
        rect.scale_from_origin(self.unit).round()
    }

    fn split(self) -> (Rect, Rect) {
        let all = self.size.to_rect();
        let (right, bottom) = (all.x1 - BAND_DEPTH, all.y1 - BAND_DEPTH);
        match self.edge {
            Edge::Top => (Rect { y1: BAND_DEPTH, ..all }, Rect { y0: BAND_DEPTH, ..all }),
            Edge::Left => (Rect { x1: BAND_DEPTH, ..all }, Rect { x0: BAND_DEPTH, ..all }),
            Edge::Right => (Rect { x0: right, ..all }, Rect { x1: right, ..all }),
            Edge::Bottom | Edge::Opposite => (Rect { y0: bottom, ..all }, Rect { y1: bottom, ..all }),
        }
    }
}

impl Edge {
    /// Looks at a rectangle as its reader does. Gives its size the right way up, and the transform
    /// from there, with the origin at the reader's top left, to where the rectangle lies.
    pub fn upright(self, rect: Rect) -> (Size, Affine) {
        let (size, turned) = (rect.size(), Size::new(rect.height(), rect.width()));
        match self {
            Self::Top | Self::Bottom => (size, Affine::translate((rect.x0, rect.y0))),
            Self::Left => (turned, Affine::new([0.0, -1.0, 1.0, 0.0, rect.x0, rect.y1])),
            Self::Right => (turned, Affine::new([0.0, 1.0, -1.0, 0.0, rect.x1, rect.y0])),
            Self::Opposite => (size, Affine::new([-1.0, 0.0, 0.0, -1.0, rect.x1, rect.y1])),
        }
    }
}

//! Where a drawn name lies: on the slate that it is written on, and wherever it is shown.

use kurbo::{Affine, Rect, Size};

use crate::ink::bounds_of;
use crate::sheet::Name;

/// The slate's own units, which a drawn name is kept in.
pub const SLATE: Size = Size::new(316.0, 132.0);

/// From the slate's units to a rectangle that shows it.
pub fn slate_in(rect: Rect) -> Affine {
    fit(SLATE.to_rect(), rect)
}

/// The box round a name's ink. However little there is, it is not shown larger than a letter would be.
pub fn bounds_of_name(name: &Name) -> Rect {
    let bounds = bounds_of(name.ink.iter().flatten().copied()).unwrap_or_default();
    Rect::from_center_size(bounds.center(), bounds.size().max(Size::new(30.0, 30.0)))
}

/// Where ink can go on a slate that is shown in this rectangle, in the slate's units. That is a little past its
/// rim, since people overshoot.
pub fn reach_of_slate(rect: Rect) -> Rect {
    slate_in(rect).inverse().transform_rect_bbox(rect).inset(12.0)
}

/// Brings a name's ink onto a slate that is shown in this rectangle, unless it is there.
pub fn fit_name(name: &Name, rect: Rect) -> Affine {
    let reach = reach_of_slate(rect).inset(2.0);
    let is_there = name.ink.iter().flatten().all(|&point| reach.contains(point));
    if is_there { Affine::IDENTITY } else { fit(bounds_of_name(name), SLATE.to_rect().inset(-8.0)) }
}

/// Puts one rectangle in the middle of another, as large as fits.
pub fn fit(what: Rect, into: Rect) -> Affine {
    let scale = (into.width() / what.width()).min(into.height() / what.height());
    Affine::translate(into.center().to_vec2())
        * Affine::scale(scale)
        * Affine::translate(-what.center().to_vec2())
}

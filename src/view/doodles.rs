//! Small drawings: icons, a mark, a pencil, a crown, a star and a player's name.

use std::f64::consts::TAU;

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Vec2};
use rand::prelude::*;

use super::nib::Knot;
use super::palette::Colour;
use super::ribbon;
use super::shape::Painter;
use crate::game::Mark;
use crate::ink::{SheetTime, handwriting};
use crate::sheet::Name;
use crate::ui::{Icon, bounds_of_name, fit};

/// Draws an icon, which is 24 units square, about a point.
pub fn icon(painter: &mut Painter, icon: Icon, centre: Point, colour: Colour) {
    let (lines, filled) = match icon {
        Icon::Undo => ("M9 4L4 9L9 14M4 9H14.5A5.5 5.5 0 0 1 14.5 20H10", ""),
        Icon::Redo => ("M15 4L20 9L15 14M20 9H9.5A5.5 5.5 0 0 0 9.5 20H14", ""),
        Icon::Menu => ("M4 6H20M4 12H20M4 18H20", ""),
        Icon::Help => (
            "M2.5 12A9.5 9.5 0 0 1 21.5 12A9.5 9.5 0 0 1 2.5 12M9.2 9.4C9.4 6 15 6.2 14.8 9.6C14.7 11.6 12 11.6 12 13.4M12 16.9V17",
            "",
        ),
        Icon::Close => ("M6 6L18 18M18 6L6 18", ""),
        Icon::Left => ("M15 5L8 12L15 19", ""),
        Icon::Right => ("M9 5L16 12L9 19", ""),
        Icon::Play => ("M8 6L18 12L8 18Z", "M8 6L18 12L8 18Z"),
        Icon::Pause => ("M7.5 6H9V18H7.5ZM15 6H16.5V18H15Z", ""),
        Icon::StepBack => ("M15 6L9 12L15 18", ""),
        Icon::StepForward => ("M9 6L15 12L9 18", ""),
        Icon::GameBefore => ("M6 6V18M18 7L10 12L18 17Z", "M18 7L10 12L18 17Z"),
        Icon::GameAfter => ("M18 6V18M6 7L14 12L6 17Z", "M6 7L14 12L6 17Z"),
        Icon::Minus => ("M5 12H19", ""),
        Icon::Plus => ("M5 12H19M12 5V19", ""),
        Icon::Pad => ("M5 5H19V21H5ZM9 2.5V7M15 2.5V7M9 12H15M9 16H13", ""),
        Icon::Folder => ("M3 19V5.5H9.5L11.5 8.5H21V19Z", ""),
        Icon::Sliders => ("M4 8H20M4 16H20M9 5V11M15 13V19", ""),
        Icon::Stop => ("M7 7H17V17H7Z", "M7 7H17V17H7Z"),
        Icon::Again => ("M19.5 13A7.7 7.7 0 1 1 18 7.5M19.5 3V8.5H14", ""),
        Icon::Bulb => ("M9.5 16C9.5 13.5 6 12.5 6 9A6 6 0 0 1 18 9C18 12.5 14.5 13.5 14.5 16ZM10 20H14", ""),
        Icon::Globe => {
            ("M3 12A9 9 0 0 1 21 12A9 9 0 0 1 3 12H21M12 3C6.5 8 6.5 16 12 21C17.5 16 17.5 8 12 3", "")
        }
        Icon::Bin => ("M4 7H20M9.5 7V4H14.5V7M6 7L7 20H17L18 7", ""),
    };
    painter.within(Affine::translate((centre.x - 12.0, centre.y - 12.0)), |painter| {
        painter.line(&path(lines), 2.0, colour);
        painter.fill(&path(filled), colour);
    });
}

/// A mark in the app's own hand, with a line about so wide.
pub fn mark(painter: &mut Painter, mark: Mark, centre: Point, radius: f64, width: f64) {
    mark_in_colour(painter, mark, centre, radius, width, painter.palette.ink_of(mark));
}

pub fn mark_in_colour(
    painter: &mut Painter,
    mark: Mark,
    centre: Point,
    radius: f64,
    width: f64,
    colour: Colour,
) {
    /// It is drawn at a cell's size and then shrunk, since the nib is made for that size.
    const FULL_SIZE: f64 = 60.0;
    const FULL_WIDTH: f64 = 6.5;
    let shrink = radius / FULL_SIZE;
    let strokes = handwriting::mark(mark.into(), Affine::scale(FULL_SIZE), &mut StdRng::seed_from_u64(0))
        .begun_at(SheetTime::START);
    painter.within(Affine::translate(centre.to_vec2()) * Affine::scale(shrink), |painter| {
        strokes.iter().for_each(|stroke| painter.ink(stroke, width / (FULL_WIDTH * shrink), colour));
    });
}

/// A pencil that leans to the right, with its point on the given spot.
pub fn pencil(painter: &mut Painter, point: Point, length: f64) {
    const OUTLINE: &str = "M0 0L20 -7H96Q100 -7 100 -3V3Q100 7 96 7H20Z";
    let palette = painter.palette;
    let place = Affine::translate(point.to_vec2()) * Affine::rotate(-0.85) * Affine::scale(length / 100.0);
    painter.within(place, |painter| {
        painter.fill(&path(OUTLINE), palette.card);
        painter.fill(&Rect::new(20.0, -7.0, 84.0, 7.0), palette.faded(palette.accent, 0.8));
        painter.fill(&path("M89 -7H96Q100 -7 100 -3V3Q100 7 96 7H89Z"), palette.faded(palette.o, 0.5));
        painter.fill(&path("M0 0L7 -2.5V2.5Z"), palette.ink);
        painter.line(&path(&format!("{OUTLINE}M20 -7V7M84 -7V7M89 -7V7")), 1.0 + 60.0 / length, palette.ink);
    });
}

/// A crown whose base is so wide, and has its middle on the given spot.
pub fn crown(painter: &mut Painter, base: Point, width: f64) {
    let place = Affine::translate(base.to_vec2()) * Affine::rotate(-0.15) * Affine::scale(width / 20.0);
    let outline = place * path("M-10 0L-13 -14L-5.5 -8L0 -17L5.5 -8L13 -14L10 0Z");
    painter.fill(&outline, painter.palette.gold);
    painter.line(&outline, 0.6 + width / 30.0, painter.palette.ink);
}

pub fn star(centre: Point, radius: f64) -> BezPath {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { 0.45 * radius };
        centre + reach * Vec2::from_angle(TAU * (f64::from(index) / 10.0 - 0.25))
    };
    let sides = (1..10).map(|index| PathEl::LineTo(corner(index)));
    [PathEl::MoveTo(corner(0))].into_iter().chain(sides).chain([PathEl::ClosePath]).collect()
}

/// A line through some points, as a pen of this width would leave it.
pub fn scrawl(painter: &mut Painter, points: &[Point], place: Affine, width: f64, colour: Colour) {
    let knots =
        Vec::from_iter(points.iter().map(|&point| Knot { centre: place * point, radius: width / 2.0 }));
    painter.fill(&ribbon::around(&knots), colour);
}

/// A name as its player drew it, as large as fits.
pub fn name(painter: &mut Painter, name: &Name, within: Rect, colour: Colour) {
    let place = fit(bounds_of_name(name), within.inset(-1.0));
    let width = (4.0 * place.as_coeffs()[0]).clamp(1.5, 3.0);
    name.ink.iter().for_each(|stroke| scrawl(painter, stroke, place, width, colour));
}

pub fn path(svg: &str) -> BezPath {
    BezPath::from_svg(svg).expect("the drawings here are well formed")
}

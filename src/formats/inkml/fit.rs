//! Centres a file's ink on the paper and scales it to fit, the same on both axes.

use kurbo::{Affine, Point, Rect};

use super::strokes::FileStroke;
use crate::ink::{PAGE_SIDE, bounds_of};

/// The share of the paper that a file's ink fills.
const FILL: f64 = 0.9;

/// How many times further out than is usual a point may lie before it counts as a glitch, which is
/// clipped and not allowed to shrink the rest.
const GLITCH: f64 = 200.0;

/// Where the file says where on the page some of its ink lay, as a rectangle in each, all goes back there.
/// Also brings forces to at most 1, where no channel gave their `max`.
pub fn to_the_paper(strokes: &mut [FileStroke], anchor: Option<(Rect, Rect)>) {
    let back_in_place = anchor.and_then(|(in_file, on_page)| {
        let scale =
            Some(on_page.size().max_side() / in_file.size().max_side()).filter(|it| it.is_normal())?;
        Some(
            Affine::translate(-in_file.center().to_vec2())
                .then_scale(scale)
                .then_translate(on_page.center().to_vec2()),
        )
    });
    let to_page = back_in_place.unwrap_or_else(|| transform(strokes));
    let hardest =
        strokes.iter().flat_map(|stroke| &stroke.points).filter_map(|point| point.force).fold(1.0, f64::max);
    for point in strokes.iter_mut().flat_map(|stroke| &mut stroke.points) {
        point.position = to_page * point.position;
        point.force = point.force.map(|force| force / hardest);
    }
}

fn transform(strokes: &[FileStroke]) -> Affine {
    let points = || strokes.iter().flat_map(|stroke| &stroke.points).map(|point| point.position);
    let middle = median(points().map(|point| point.x)).zip(median(points().map(|point| point.y)));
    let middle = middle.map_or(Point::ZERO, Point::from);
    let usual = median(points().map(|point| point.distance(middle)).filter(|distance| *distance > 0.0));
    let is_near = |point: &Point| point.distance(middle) <= GLITCH * usual.unwrap_or(0.0);
    let bounds = bounds_of(points().filter(is_near)).unwrap_or_default();
    let scale = Some(FILL * PAGE_SIDE / bounds.size().max_side()).filter(|scale| scale.is_finite());
    Affine::scale(scale.unwrap_or(1.0)) * Affine::translate(-bounds.center().to_vec2())
}

pub fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.collect();
    let middle = values.len().checked_sub(1)?.div_ceil(2);
    Some(*values.select_nth_unstable_by(middle, f64::total_cmp).1)
}

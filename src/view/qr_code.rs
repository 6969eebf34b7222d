//! A QR code, black on white in any theme, since some cameras read no other.

use kurbo::{BezPath, Rect, Shape as _};

use super::palette::Colour;
use super::shape::Painter;

/// The blank margin that a reader needs, in modules.
const QUIET: usize = 4;

/// `modules` says row by row which are dark. Each is a whole number of pixels.
pub fn draw(painter: &mut Painter, modules: &[bool], within: Rect) {
    let (count, pixel) = (modules.len().isqrt(), painter.in_whole_pixels(0.0));
    let across = (count + 2 * QUIET) as f64;
    let module = (within.size().min_side() / across / pixel).floor().max(1.0) * pixel;
    let corner =
        [within.width(), within.height()].map(|side| painter.in_whole_pixels((side - across * module) / 2.0));
    let square = |left: usize, top: usize, side: f64| {
        let origin = (corner[0] + left as f64 * module, corner[1] + top as f64 * module);
        Rect::from_origin_size(origin, (side * module, side * module))
    };
    let [black, white] = [0, u8::MAX].map(|level| Colour { rgb: [level; 3], alpha: u8::MAX });
    painter.slab(square(0, 0, across), module, white);
    for (row, modules) in modules.chunks(count).enumerate() {
        let dark = (0..count).filter(|&column| modules[column]);
        let outline = dark.flat_map(|column| square(QUIET + column, QUIET + row, 1.0).path_elements(0.0));
        painter.fill(&BezPath::from_iter(outline), black);
    }
}

//! A sheet as a picture to share.

use kurbo::{PathEl, Point};

use crate::sheet::Sheet;
use crate::view::Still;

/// A picture's width and height, in pixels.
const SIDE: u32 = 1200;

pub fn png(sheet: &Sheet) -> Result<Vec<u8>, String> {
    let pixmap = Still::square(sheet, SIDE)?.pixmap().ok_or("there is no room for the picture")?;
    pixmap.encode_png().map_err(|error| error.to_string())
}

pub fn svg(sheet: &Sheet, title: &str) -> Result<String, String> {
    let still = Still::square(sheet, SIDE)?;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{SIDE}\" height=\"{SIDE}\" viewBox=\"0 0 {SIDE} {SIDE}\">\n\
         <title>{}</title>\n<rect width=\"{SIDE}\" height=\"{SIDE}\" fill=\"{}\"/>\n",
        quick_xml::escape::partial_escape(title),
        still.paper.to_css()
    );
    for (outline, colour) in still.fills() {
        let path: String = outline.iter().map(path_data).collect();
        svg += &format!("<path fill=\"{}\" d=\"{path}\"/>\n", colour.to_css());
    }
    Ok(svg + "</svg>\n")
}

fn path_data(element: PathEl) -> String {
    let command = |letter: char, points: &[Point]| {
        let pairs: Vec<String> =
            points.iter().map(|point| format!("{:.2},{:.2}", point.x, point.y)).collect();
        format!("{letter}{}", pairs.join(" "))
    };
    match element {
        PathEl::MoveTo(to) => command('M', &[to]),
        PathEl::LineTo(to) => command('L', &[to]),
        PathEl::QuadTo(control, to) => command('Q', &[control, to]),
        PathEl::CurveTo(first, second, to) => command('C', &[first, second, to]),
        PathEl::ClosePath => command('Z', &[]),
    }
}

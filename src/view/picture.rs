//! The page as a picture to share.

use kurbo::{Affine, BezPath, Rect};

use super::canvas::Canvas;
use super::inks::{self, Inked, MOST_INK};
use super::nib::Nib;
use super::palette::{Colour, PAPER};
use super::ribbon::{self, Style};
use super::scene::Clock;
use super::shape::Sheet;
use super::viewport;
use crate::board;
use crate::ink::PAGE_SIDE;
use crate::session::{REFUSED_INK_LASTS, Session};

/// A picture's width and height, in pixels.
const SIDE: u32 = 1200;

/// Each stroke's outlines in the picture's pixels, back to front, once all has come to rest.
fn outlines(session: &Session) -> Result<Vec<(Vec<BezPath>, Colour)>, String> {
    let clock = Clock::at(session.latest() + REFUSED_INK_LASTS);
    let strokes = inks::strokes(session, &clock);
    if strokes.iter().map(Inked::cost).sum::<f64>() > MOST_INK {
        return Err(format!(
            "the page's ink is past the limit of {MOST_INK} page units of length for a picture"
        ));
    }
    let lines = strokes.iter().map(|inked| (Nib::along(inked.stroke.samples()), inked.colour));
    let strike = inks::strike(session, &clock).map(|(line, colour)| (Nib::along(&line), colour));
    let mut all: Vec<(Vec<BezPath>, Colour)> = lines
        .chain(strike)
        .map(|(nib, colour)| (ribbon::of_stroke(&nib, Style::Solid).collect(), colour))
        .collect();
    let ink =
        all.iter().flat_map(|(pieces, _)| pieces).map(BezPath::control_box).reduce(|all, one| all.union(one));
    // Doodles are shown as far as a wide screen would show them, and no further.
    let board = session.page().grid().map(board::bounds).unwrap_or_default();
    let in_sight = board.union(Rect::from_center_size((0.0, 0.0), (2.0 * PAGE_SIDE, 2.0 * PAGE_SIDE)));
    let ink = ink.map(|ink| ink.intersect(in_sight));
    let to_picture =
        viewport::page_onto(Rect::new(0.0, 0.0, SIDE.into(), SIDE.into()), ink.unwrap_or_default());
    all.iter_mut().flat_map(|(pieces, _)| pieces).for_each(|piece| piece.apply_affine(to_picture));
    Ok(all)
}

pub fn png(session: &Session) -> Result<Vec<u8>, String> {
    let mut sheet = Sheet::new(Affine::IDENTITY, 0);
    for (pieces, colour) in outlines(session)? {
        pieces.iter().for_each(|piece| sheet.fill(piece, colour));
    }
    let mut canvas = Canvas::new(SIDE, SIDE).ok_or("there is no room for the picture")?;
    canvas.set(sheet.shapes.iter());
    canvas.frame(&[]).pixmap.encode_png().map_err(|error| error.to_string())
}

/// It holds no text but the status, which is ours.
pub fn svg(session: &Session) -> Result<String, String> {
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{SIDE}\" height=\"{SIDE}\" viewBox=\"0 0 {SIDE} {SIDE}\">\n\
         <title>Ink Tac Toe - {}</title>\n<rect width=\"{SIDE}\" height=\"{SIDE}\" fill=\"{}\"/>\n",
        session.page().status(),
        PAPER.to_css()
    );
    for (pieces, colour) in outlines(session)? {
        let path: BezPath = pieces.iter().flatten().map(rounded).collect();
        svg += &format!("<path fill=\"{}\" d=\"{}\"/>\n", colour.to_css(), path.to_svg());
    }
    Ok(svg + "</svg>\n")
}

fn rounded(element: kurbo::PathEl) -> kurbo::PathEl {
    use kurbo::PathEl::{ClosePath, CurveTo, LineTo, MoveTo, QuadTo};
    let round = crate::ink::on_page;
    match element {
        MoveTo(to) => MoveTo(round(to)),
        LineTo(to) => LineTo(round(to)),
        QuadTo(control, to) => QuadTo(round(control), round(to)),
        CurveTo(first, second, to) => CurveTo(round(first), round(second), round(to)),
        ClosePath => ClosePath,
    }
}

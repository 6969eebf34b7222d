//! What the recognizer saw: intersection points, directed segments, cell numbers, centres of mass
//! and the measures of the latest ink.

use std::rc::Rc;

use ink_recognizer::Board;
use kurbo::{Affine, BezPath, Circle, Line, Point, Rect, Vec2};

use super::palette::{CARD, EDGE, INSIGHT};
use super::shape::Sheet;
use super::text::{Align, Label};
use super::viewport::BAND_HEIGHT;
use crate::board::cell_centre;
use crate::ink::{Ink, Stroke};
use crate::session::Session;

/// The height of a row of measures, in logical pixels.
const ROW: f64 = 19.0;

/// The width of window from which the measures have a panel. In a narrower one it would hide the
/// board, and they take the message's place.
pub const PANEL_FROM: f64 = 800.0;

const NO_MEASURES: &str = "No mark to measure yet";

/// Draws in logical pixels, so that the marks are the same size on any board.
pub fn draw(sheet: &mut Sheet, session: &Session, from_page: Affine, window_width: f64) {
    if let Some(board) = session.page().grid() {
        draw_board(sheet, board, from_page);
    }
    for centre in inks(session).map(|ink| from_page * ink.centre()) {
        sheet.fill(&Circle::new(centre, 6.0), CARD);
        sheet.line(&Circle::new(centre, 6.0), 1.5, INSIGHT);
        sheet.fill(&Circle::new(centre, 2.0), INSIGHT);
    }
    if window_width >= PANEL_FROM {
        draw_measures(sheet, measures(session));
    }
}

pub fn in_a_line(session: &Session) -> String {
    let named = measures(session).into_iter().map(|(name, value)| format!("{name} {value:.2}"));
    named.reduce(|line, next| line + ", " + &next).unwrap_or(NO_MEASURES.to_owned())
}

/// The marks, then any refused or waiting ink.
fn inks(session: &Session) -> impl Iterator<Item = &[Rc<Stroke>]> {
    let loose = session.loose();
    let played = session.page().moves.iter().map(|played| &played.ink);
    let refused = loose.refused.iter().map(|refused| &refused.ink);
    played.chain(refused).chain([&loose.part]).map(Vec::as_slice).filter(|ink| !ink.is_empty())
}

fn measures(session: &Session) -> Vec<(&'static str, f64)> {
    inks(session).last().map(|ink| ink_recognizer::measures(&ink.shapes())).unwrap_or_default()
}

fn draw_board(sheet: &mut Sheet, board: &Board, from_page: Affine) {
    let corners = board.corners().map(|corner| from_page * corner);
    for (index, &from) in corners.iter().enumerate() {
        let segment = Line::new(from, corners[(index + 1) % 4]);
        let (middle, ahead) = (segment.midpoint(), 9.0 * (segment.p1 - from).normalize());
        let mut arrow = BezPath::new();
        arrow.move_to(middle + ahead);
        arrow.line_to(middle - ahead + ahead.turn_90());
        arrow.line_to(middle - ahead - ahead.turn_90());
        sheet.line(&segment, 5.0, CARD);
        sheet.line(&segment, 2.5, INSIGHT);
        sheet.fill(&arrow, INSIGHT);
    }
    for corner in corners {
        sheet.fill(&Circle::new(corner, 8.0), CARD);
        sheet.fill(&Circle::new(corner, 6.0), INSIGHT);
    }
    for cell in 0..9 {
        let spot = from_page * board.cell_outline(cell)[0].lerp(cell_centre(board, cell), 0.25);
        let within = Rect::from_center_size(spot, (24.0, 24.0));
        Label { text: &cell.to_string(), within, size: 20.0, align: Align::Centre, colour: INSIGHT }
            .draw(sheet);
    }
}

fn draw_measures(sheet: &mut Sheet, measures: Vec<(&str, f64)>) {
    let heading = if measures.is_empty() { NO_MEASURES } else { "The latest ink" };
    let rows = measures.iter().map(|(name, value)| (*name, format!("{value:.2}")));
    let rows: Vec<(&str, String)> = [(heading, String::new())].into_iter().chain(rows).collect();
    let origin = Point::new(8.0, BAND_HEIGHT + 8.0);
    let panel = Rect::from_origin_size(origin, (164.0, ROW * rows.len() as f64 + 12.0)).to_rounded_rect(8.0);
    sheet.fill(&panel, CARD);
    sheet.line(&panel, 1.0, EDGE);
    for (row, (name, value)) in (0..).zip(&rows) {
        let within =
            Rect::from_origin_size(origin + Vec2::new(8.0, 6.0 + ROW * f64::from(row)), (148.0, ROW));
        for (text, align) in [(*name, Align::Left), (value.as_str(), Align::Right)] {
            Label { text, within, size: 16.0, align, colour: INSIGHT }.draw(sheet);
        }
    }
}

//! A sheet as one page to print.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use kurbo::{BezPath, PathEl, Point, QuadBez};
use pdf_writer::types::TextRenderingMode;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use crate::sheet::Sheet;
use crate::ui::spoken;
use crate::view::Still;

/// A PDF's unit is 1/72 of an inch.
const POINTS_TO_A_PIXEL: f64 = 72.0 / Still::PIXELS_TO_AN_INCH;

const UNSEEN_FONT: Name<'static> = Name(b"Unseen");

/// The unseen words' size, as a share of their line's height, at which they are about as wide as the seen ones.
const UNSEEN_SIZE: f64 = 0.6;

pub fn write(sheet: &Sheet, title: &str, heading: [String; 2]) -> Result<Vec<u8>, String> {
    let still = Still::page(sheet, heading)?;
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
    let packed =
        packer.write_all(&content(&still)).and_then(|()| packer.finish()).map_err(|why| why.to_string())?;

    let [catalogue, pages, page, contents, font, about] = [1, 2, 3, 4, 5, 6].map(Ref::new);
    let (mut pdf, size) = (Pdf::new(), still.size * POINTS_TO_A_PIXEL);
    pdf.catalog(catalogue).pages(pages);
    pdf.pages(pages).kids([page]).count(1);
    let mut page = pdf.page(page);
    page.parent(pages)
        .media_box(Rect::new(0.0, 0.0, size.width as f32, size.height as f32))
        .contents(contents);
    page.resources().fonts().pair(UNSEEN_FONT, font);
    page.finish();
    pdf.stream(contents, &packed).filter(Filter::FlateDecode);
    pdf.type1_font(font).base_font(Name(b"Helvetica")).encoding_predefined(Name(b"WinAnsiEncoding"));
    pdf.document_info(about).title(TextStr(title));
    Ok(pdf.finish())
}

/// It has no ground, so the paper stays bare.
fn content(still: &Still) -> Vec<u8> {
    let mut content = Content::new();
    let (scale, height) = (POINTS_TO_A_PIXEL as f32, still.size.height as f32);
    content.transform([scale, 0.0, 0.0, -scale, 0.0, scale * height]);
    for (outline, colour) in still.fills() {
        let [red, green, blue] = colour.rgb.map(|channel| f32::from(channel) / 255.0);
        content.set_fill_rgb(red, green, blue);
        trace(&mut content, &outline);
        content.fill_nonzero();
    }
    still.heading.iter().for_each(|(words, line)| write_unseen(&mut content, &spoken(words), *line));
    content.finish().into_vec()
}

fn trace(content: &mut Content, outline: &BezPath) {
    // Further digits would be far finer than any printer, and double the file.
    let rounded = |point: Point| [point.x, point.y].map(|side| ((side * 100.0).round() / 100.0) as f32);
    let curve = |content: &mut Content, points: [Point; 3]| {
        let [[x1, y1], [x2, y2], [x3, y3]] = points.map(rounded);
        content.cubic_to(x1, y1, x2, y2, x3, y3);
    };
    let mut at = Point::ORIGIN;
    for element in outline.iter() {
        let [x, y] = rounded(element.end_point().unwrap_or(at));
        match element {
            PathEl::MoveTo(_) => _ = content.move_to(x, y),
            PathEl::LineTo(_) => _ = content.line_to(x, y),
            PathEl::QuadTo(via, to) => {
                let cubic = QuadBez::new(at, via, to).raise();
                curve(content, [cubic.p1, cubic.p2, to]);
            }
            PathEl::CurveTo(first, second, to) => curve(content, [first, second, to]),
            PathEl::ClosePath => _ = content.close_path(),
        }
        at = element.end_point().unwrap_or(at);
    }
}

/// The words that show are outlines. This lays them there again as text, to be searched and read aloud.
fn write_unseen(content: &mut Content, words: &str, line: kurbo::Rect) {
    let in_latin_1 = Vec::from_iter(words.chars().map(|letter| u8::try_from(letter).unwrap_or(b'?')));
    let size = UNSEEN_SIZE * line.height();
    content.begin_marked_content_with_properties(Name(b"Span")).properties().actual_text(TextStr(words));
    content
        .begin_text()
        .set_text_rendering_mode(TextRenderingMode::Invisible)
        .set_font(UNSEEN_FONT, size as f32)
        .set_text_matrix([1.0, 0.0, 0.0, -1.0, line.x0 as f32, (line.center().y + 0.4 * size) as f32])
        .show(Str(&in_latin_1))
        .end_text()
        .end_marked_content();
}

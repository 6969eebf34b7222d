//! A sheet as the bytes of a file to share.

mod as_played;
mod inkml;
mod pdf;
pub mod picture;
mod settled;
#[cfg(test)]
mod tests;

pub use settled::game_until;

use std::path::Path;

use crate::formats::limits::Usage;
use crate::formats::recording;
use crate::keeper::names;
use crate::sheet::{BoardNumber, Pile, Sheet};
use crate::ui::{Format, Language, LocalTime, words};

/// How a picture's words and dates are written. The default is English, and UTC.
#[derive(Clone, Copy, Default)]
pub struct Locale {
    pub language: Language,
    pub local_time: Option<LocalTime>,
}

pub fn extension(format: Format) -> &'static str {
    match format {
        Format::Png => "png",
        Format::Svg => "svg",
        Format::Pdf => "pdf",
        Format::InkMl => "inkml",
        Format::Recording => recording::EXTENSION,
    }
}

/// The format that a file's name asks for.
pub fn format_of(path: &Path) -> Option<Format> {
    let asked = path.extension()?;
    let all = [Format::Png, Format::Svg, Format::Pdf, Format::InkMl, Format::Recording];
    all.into_iter().find(|&format| asked.eq_ignore_ascii_case(extension(format)))
}

/// The bytes of the file, or why there can be none.
pub fn render(format: Format, sheet: &Sheet, locale: Locale) -> Result<Vec<u8>, String> {
    let title = || locale.language.say(words::title(sheet));
    match format {
        Format::Png => picture::png(sheet),
        Format::Svg => picture::svg(sheet, &title()).map(String::into_bytes),
        Format::Pdf => pdf::write(sheet, &title(), heading(sheet, locale)),
        Format::InkMl => within_limits(inkml::write(sheet)?, &[sheet]),
        Format::Recording => within_limits(recording::write(sheet), &[sheet]),
    }
}

/// A recording holds all of a file's sheets. The other formats show the top one.
pub fn render_all(format: Format, pile: &Pile, locale: Locale) -> Result<Vec<u8>, String> {
    render_among(format, &Vec::from_iter(pile.sheets()), pile.top_place(), locale)
}

/// As [`render_all`], with the sheet at the place `top` on top.
pub fn render_among(
    format: Format,
    sheets: &[&Sheet],
    top: usize,
    locale: Locale,
) -> Result<Vec<u8>, String> {
    match format {
        Format::Recording => within_limits(recording::write_all(sheets, top), sheets),
        _ => render(format, sheets[top], locale),
    }
}

/// One game of a sheet, with none of the ink around it.
pub fn render_game(
    format: Format,
    sheet: &Sheet,
    board: BoardNumber,
    locale: Locale,
) -> Result<Vec<u8>, String> {
    render(format, &settled::one_game(sheet, board).map_err(|unfit| unfit.to_string())?, locale)
}

/// One game of a sheet with the notes and mistakes that were made round it, as today's referee rules on them.
pub fn render_as_played(
    format: Format,
    sheet: &Sheet,
    board: BoardNumber,
    locale: Locale,
) -> Result<Vec<u8>, String> {
    render_all(format, &as_played::one_game(sheet, board).map_err(|problem| problem.to_string())?, locale)
}

/// A printed page's score, and its date if the sheet knows that.
fn heading(sheet: &Sheet, Locale { language, local_time }: Locale) -> [String; 2] {
    let date = sheet
        .date()
        .and_then(names::if_likely)
        .map(|date| local_time.map_or(date.naive_utc(), |it| it(date)));
    let date = date.map(|date| format!(", {}", language.say(words::date(date))));
    [language.say(words::score_with_marks(sheet)), format!("Ink Tac Toe{}", date.unwrap_or_default())]
}

/// Whatever we write, we can open. Only a file that may be near the limits is read back to be sure.
fn within_limits(text: String, sheets: &[&Sheet]) -> Result<Vec<u8>, String> {
    if Usage::default().with(sheets.iter().flat_map(|sheet| sheet.log())).share() > 0.5 {
        crate::formats::read(text.as_bytes())
            .map_err(|why| format!("as such a file it would not open: {why}"))?;
    }
    Ok(text.into_bytes())
}

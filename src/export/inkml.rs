//! The players' own ink as InkML, with the rulings on it, so that it opens to the games that show.

use super::settled;
use crate::formats::inkml::{self, Group};
use crate::sheet::Sheet;
use crate::ui::Theme;
use crate::view::Palette;

pub fn write(sheet: &Sheet) -> Result<String, String> {
    let (pieces, palette) = (settled::all_that_shows(sheet), Palette::of(Theme::Light));
    if pieces.iter().any(|piece| piece.ink.is_empty()) {
        return Err("a board on this sheet has no ink".to_owned());
    }
    let groups = pieces.iter().map(|piece| Group {
        ink: &piece.ink,
        verdict: &piece.verdict,
        colour: palette.ink_of(piece.mark).rgb,
    });
    Ok(inkml::write(&Vec::from_iter(groups)))
}

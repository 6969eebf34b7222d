//! The page's own words and colours. It needs them before it has shown the secret, so they are the same for all.

use serde_json::{Map, Value, json};

use crate::ui::{Language, Theme, guest};
use crate::view::Palette;

const THEMES: [(&str, Theme); 3] =
    [("light", Theme::Light), ("dark", Theme::Dark), ("high-contrast", Theme::HighContrast)];

pub fn theme_named(name: &str) -> Theme {
    THEMES.iter().find(|(known, _)| *known == name).map_or(Theme::Light, |(_, theme)| *theme)
}

/// As JSON: the words in each language, and the colours of each theme.
pub fn look() -> String {
    let words = Language::all().map(|it| (it.tag().to_owned(), Value::from_iter(guest::own_words(it))));
    let themes = THEMES.map(|(name, theme)| (name.to_owned(), colours(Palette::of(theme))));
    json!({ "words": Map::from_iter(words), "themes": Map::from_iter(themes) }).to_string()
}

fn colours(palette: &Palette) -> Value {
    let colours = [
        ("paper", palette.paper),
        ("band", palette.band),
        ("card", palette.card),
        ("edge", palette.edge),
        ("accent", palette.accent),
        ("on-accent", palette.on_accent),
        ("text", palette.text),
        ("quiet", palette.quiet),
        ("disabled", palette.disabled),
        ("warning", palette.warning),
        ("warning-ground", palette.warning_ground),
        ("refused", palette.refused),
        ("ink", palette.ink),
        ("o", palette.o),
        ("x", palette.x),
    ];
    Value::from_iter(colours.map(|(name, colour)| (name, colour.to_css())))
}

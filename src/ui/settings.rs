//! How the player wants the controls to look, and the text in which that is remembered.

use super::language::Language;
use crate::keeper::{Change, settings_in};

/// The sizes that the controls can have, in percent.
const SCALES: [u16; 7] = [80, 100, 125, 150, 175, 200, 250];

/// The sides that a remembered window may have, in logical pixels.
const WINDOW_SIDES: std::ops::RangeInclusive<u32> = 200..=16_384;

/// What the system says of the player's wishes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Appearance {
    pub is_dark: bool,
    pub wants_contrast: bool,
    pub wants_less_motion: bool,
    /// Whether its main pointer is a finger.
    pub is_touched: bool,
    /// Whether there is no full screen that one can draw in.
    pub lacks_full_screen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    Light,
    Dark,
    HighContrast,
}

/// Where the band lies. At the sides it is turned a quarter, so that two people who face each other
/// can both read it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Edge {
    #[default]
    Top,
    Left,
    Right,
    Bottom,
    /// Along the bottom and upside down, which is the far edge for whoever sits opposite.
    Opposite,
}

const THEMES: [(&str, Option<Theme>); 4] = [
    ("system", None),
    ("light", Some(Theme::Light)),
    ("dark", Some(Theme::Dark)),
    ("high-contrast", Some(Theme::HighContrast)),
];
const SWITCH: [(&str, Option<bool>); 3] = [("system", None), ("on", Some(true)), ("off", Some(false))];
const EDGES: [(&str, Edge); 5] = [
    ("top", Edge::Top),
    ("left", Edge::Left),
    ("right", Edge::Right),
    ("bottom", Edge::Bottom),
    ("opposite", Edge::Opposite),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the system.
    pub theme: Option<Theme>,
    /// The size of the controls, in percent.
    pub scale: u16,
    /// `None` follows the system.
    pub animations: Option<bool>,
    pub edge: Edge,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// The window's width and height, in logical pixels.
    pub window: Option<(u32, u32)>,
}

/// A word in the settings' text that makes no sense.
#[derive(Debug, PartialEq, Eq)]
pub struct Typo {
    pub line: usize,
    pub word: String,
    /// The setting that it is given as a value of. `None` if it stands for a setting's name.
    pub setting: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { theme: None, scale: 100, animations: None, edge: Edge::Top, language: None, window: None }
    }
}

impl Settings {
    /// A line that makes no sense leaves its setting as it was. A name that is unknown here is no typo in the
    /// file of a later version.
    pub fn from_text(text: &str) -> (Self, Vec<Typo>) {
        let lines = settings_in(text);
        let is_later = lines
            .iter()
            .any(|(_, name, value)| name == "version" && value.parse().is_ok_and(|it: u32| it > 1));
        let mut settings = Self::default();
        let typo = |(line, name, value): (usize, String, String)| {
            let is_understood = match name.as_str() {
                "theme" => named(&THEMES, &value).map(|it| settings.theme = it).is_some(),
                "scale" => scale_from(&value).map(|it| settings.scale = it).is_some(),
                "animations" => named(&SWITCH, &value).map(|it| settings.animations = it).is_some(),
                "band" => named(&EDGES, &value).map(|it| settings.edge = it).is_some(),
                "language" => language_from(&value).map(|it| settings.language = it).is_some(),
                "window" => window_from(&value).map(|it| settings.window = Some(it)).is_some(),
                "version" => true,
                _ => return (!is_later).then_some(Typo { line, word: name, setting: None }),
            };
            (!is_understood).then_some(Typo { line, word: value, setting: Some(name) })
        };
        let typos = lines.into_iter().filter_map(typo).collect();
        (settings, typos)
    }

    /// The lines that must change for a text that gave `before` to give these.
    pub fn changes_since(self, before: Self) -> Vec<Change> {
        let before = before.lines();
        self.lines().into_iter().filter(|line| !before.contains(line)).collect()
    }

    fn lines(self) -> Vec<Change> {
        let mut lines = vec![
            ("theme", name_of(&THEMES, self.theme)),
            ("scale", self.scale.to_string()),
            ("animations", name_of(&SWITCH, self.animations)),
            ("band", name_of(&EDGES, self.edge)),
            ("language", self.language.map_or("system", Language::tag).to_owned()),
        ];
        lines.extend(self.window.map(|(width, height)| ("window", format!("{width}x{height}"))));
        lines
    }

    /// The theme in force.
    pub fn theme_under(self, system: Appearance) -> Theme {
        self.theme.unwrap_or(match system {
            Appearance { wants_contrast: true, .. } => Theme::HighContrast,
            Appearance { is_dark: true, .. } => Theme::Dark,
            Appearance { .. } => Theme::Light,
        })
    }

    pub fn is_animated_under(self, system: Appearance) -> bool {
        self.animations.unwrap_or(!system.wants_less_motion)
    }

    /// With the controls one step larger, if there is such a step.
    pub(super) fn larger(self) -> Option<Self> {
        SCALES.into_iter().find(|&scale| scale > self.scale).map(|scale| Self { scale, ..self })
    }

    pub(super) fn smaller(self) -> Option<Self> {
        SCALES.into_iter().rfind(|&scale| scale < self.scale).map(|scale| Self { scale, ..self })
    }
}

fn named<T: Copy>(names: &[(&str, T)], wanted: &str) -> Option<T> {
    names.iter().find(|(name, _)| *name == wanted).map(|(_, value)| *value)
}

fn name_of<T: PartialEq>(names: &[(&str, T)], wanted: T) -> String {
    names.iter().filter(|(_, value)| *value == wanted).map(|(name, _)| *name).collect()
}

fn language_from(text: &str) -> Option<Option<Language>> {
    if text == "system" { Some(None) } else { Language::tagged(text).map(Some) }
}

fn scale_from(text: &str) -> Option<u16> {
    let percent: u16 = text.trim_end_matches('%').trim().parse().ok()?;
    Some(percent.clamp(SCALES[0], SCALES[SCALES.len() - 1]))
}

fn window_from(text: &str) -> Option<(u32, u32)> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| WINDOW_SIDES.contains(side));
    let (width, height) = text.split_once('x')?;
    Some((side(width)?, side(height)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    const CHOSEN: Settings = Settings {
        theme: Some(Theme::HighContrast),
        scale: 150,
        animations: Some(false),
        edge: Edge::Left,
        language: Some(Language::ENGLISH),
        window: Some((900, 700)),
    };

    #[test]
    fn settings_come_back_from_their_text() {
        for (settings, before) in [(Settings::default(), CHOSEN), (CHOSEN, Settings::default())] {
            let lines =
                settings.changes_since(before).into_iter().map(|(name, value)| format!("{name} = {value}\n"));
            assert_eq!(Settings::from_text(&String::from_iter(lines)), (settings, Vec::new()));
        }
    }

    #[test]
    fn a_file_that_was_edited_by_hand_or_by_a_later_version_is_read() {
        let text = "\u{feff}Theme=\"High-Contrast\"\r\n# mine\r\nversion = 7\r\n\tscale = 150% # larger\r\n\
                    sound = on\r\nanimations = OFF\r\nband = left\r\nlanguage = en_GB\r\nwindow = 900 x 700";
        assert_eq!(Settings::from_text(text), (CHOSEN, Vec::new()));
    }

    #[test]
    fn nonsense_leaves_the_defaults_and_is_named() {
        let text = "theme = plaid\nscale = -3\nanimations\nband = \0\nwindow = 0x99999999999\n===";
        let (settings, typos) = Settings::from_text(text);
        assert_eq!(settings, Settings::default());
        assert_eq!(Vec::from_iter(typos.iter().map(|typo| typo.line)), [1, 2, 3, 4, 5, 6]);
        assert_eq!(
            Settings::from_text("# mine\r\nthme = dark").1,
            [Typo { line: 2, word: "thme".into(), setting: None }]
        );
        assert_eq!(Settings::from_text("scale = 9000").0.scale, 250);
    }

    #[test]
    fn the_system_is_followed_until_the_player_chooses() {
        let system = Appearance { is_dark: true, wants_less_motion: true, ..Appearance::default() };
        assert_eq!(Settings::default().theme_under(system), Theme::Dark);
        assert!(!Settings::default().is_animated_under(system));
        let chosen = Settings { theme: Some(Theme::Light), animations: Some(true), ..Settings::default() };
        assert_eq!(chosen.theme_under(system), Theme::Light);
        assert!(chosen.is_animated_under(system));
    }
}

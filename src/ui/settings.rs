//! How the player wants the controls to look, and the text in which that is remembered.

use std::fmt::Write;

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

const THEMES: [(&str, Theme); 3] =
    [("light", Theme::Light), ("dark", Theme::Dark), ("high-contrast", Theme::HighContrast)];
const SWITCH: [(&str, bool); 2] = [("on", true), ("off", false)];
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
    /// The window's width and height, in logical pixels.
    pub window: Option<(u32, u32)>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { theme: None, scale: 100, animations: None, edge: Edge::Top, window: None }
    }
}

impl Settings {
    /// Reads lines of `name = value`. A line that makes no sense, or comes from a later version,
    /// leaves its setting as it is by default.
    pub fn from_text(text: &str) -> Self {
        let mut settings = Self::default();
        let text = text.trim_start_matches('\u{feff}').to_lowercase();
        let lines = text.split(['\n', '\r']).filter_map(|line| line.split('#').next()?.split_once('='));
        for (name, value) in lines {
            let value = value.trim().trim_matches(['"', '\'']);
            match name.trim() {
                "theme" => settings.theme = named(&THEMES, value),
                "scale" => settings.scale = scale_from(value).unwrap_or(settings.scale),
                "animations" => settings.animations = named(&SWITCH, value),
                "band" => settings.edge = named(&EDGES, value).unwrap_or_default(),
                "window" => settings.window = window_from(value),
                _ => {}
            }
        }
        settings
    }

    pub fn to_text(self) -> String {
        let mut text = format!(
            "version = 1\ntheme = {}\nscale = {}\nanimations = {}\nband = {}\n",
            name_of(&THEMES, self.theme),
            self.scale,
            name_of(&SWITCH, self.animations),
            name_of(&EDGES, Some(self.edge)),
        );
        if let Some((width, height)) = self.window {
            // Writing to a string can't fail.
            let _ = writeln!(text, "window = {width}x{height}");
        }
        text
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

fn name_of<T: PartialEq>(names: &[(&'static str, T)], wanted: Option<T>) -> &'static str {
    names.iter().find(|(_, value)| Some(value) == wanted.as_ref()).map_or("system", |(name, _)| name)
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
        window: Some((900, 700)),
    };

    #[test]
    fn settings_come_back_from_their_text() {
        for settings in [Settings::default(), CHOSEN] {
            assert_eq!(Settings::from_text(&settings.to_text()), settings);
        }
    }

    #[test]
    fn a_file_that_was_edited_by_hand_or_by_a_later_version_is_read() {
        let text = "\u{feff}Theme=\"High-Contrast\"\r\n# mine\r\nversion = 7\r\n\tscale = 150% # larger\r\n\
                    sound = on\r\nanimations = OFF\r\nband = left\r\nwindow = 900 x 700";
        assert_eq!(Settings::from_text(text), CHOSEN);
    }

    #[test]
    fn nonsense_leaves_the_defaults() {
        let text = "theme = plaid\nscale = -3\nanimations\nband = \0\nwindow = 0x99999999999\n===";
        assert_eq!(Settings::from_text(text), Settings::default());
        assert_eq!(Settings::from_text("scale = 9000").scale, 250);
    }

    #[test]
    fn the_system_is_followed_until_the_player_chooses() {
        let system = Appearance { is_dark: true, wants_contrast: false, wants_less_motion: true };
        assert_eq!(Settings::default().theme_under(system), Theme::Dark);
        assert!(!Settings::default().is_animated_under(system));
        let chosen = Settings { theme: Some(Theme::Light), animations: Some(true), ..Settings::default() };
        assert_eq!(chosen.theme_under(system), Theme::Light);
        assert!(chosen.is_animated_under(system));
    }
}

//! The colours of each theme. Text has a contrast of at least 4.5 to 1 with what is behind it, and ink 3 to 1.

use crate::game::Mark;
use crate::ui::{Theme, Voice};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour {
    pub rgb: [u8; 3],
    pub alpha: u8,
}

#[derive(Debug, PartialEq)]
pub struct Palette {
    pub paper: Colour,
    pub band: Colour,
    pub card: Colour,
    pub edge: Colour,
    pub hovered: Colour,
    pub pressed: Colour,
    /// What is chosen, or is the thing to press, and the words on it.
    pub accent: Colour,
    pub accent_hovered: Colour,
    pub on_accent: Colour,
    pub veil: Colour,

    pub text: Colour,
    pub quiet: Colour,
    pub disabled: Colour,
    pub warning: Colour,
    pub warning_ground: Colour,

    /// Boards and notes.
    pub ink: Colour,
    pub o: Colour,
    pub x: Colour,
    pub refused: Colour,
    pub faint_board: Colour,
    pub accepted: Colour,
    pub insight: Colour,
    /// A winner's crown and stars, and the broad line beneath a winning row.
    pub gold: Colour,
    pub strike: Colour,
    /// How much shows of the ink of an earlier game.
    earlier: f64,
}

const LIGHT: Palette = Palette {
    paper: hex(0xFBF6EA),
    band: hex(0xF1E8D3),
    card: hex(0xFFFDF7),
    edge: hex(0xC9BB9B),
    hovered: hex(0xF7EBC9),
    pressed: hex(0xE6D6AD),
    accent: hex(0x2E5E4E),
    accent_hovered: hex(0x3D7362),
    on_accent: hex(0xFFFDF7),
    veil: Colour { alpha: 90, ..hex(0x2F2B26) },
    text: hex(0x2F2B26),
    quiet: hex(0x5F5749),
    disabled: hex(0xB3A88F),
    warning: hex(0x7A3F00),
    warning_ground: hex(0xFFF0D2),
    ink: hex(0x3A3835),
    o: hex(0xB92D20),
    x: hex(0x1552B3),
    refused: hex(0xB0620A),
    faint_board: hex(0xE4D9BF),
    accepted: hex(0x6FB081),
    insight: hex(0x0B6B5D),
    gold: hex(0xF2B824),
    strike: hex(0xF2BC3A),
    earlier: PALER,
};

const DARK: Palette = Palette {
    paper: hex(0x212428),
    band: hex(0x16181B),
    card: hex(0x2C3036),
    edge: hex(0x4D545D),
    hovered: hex(0x383D45),
    pressed: hex(0x424852),
    accent: hex(0x8FD0B8),
    accent_hovered: hex(0xADE2CE),
    on_accent: hex(0x12201B),
    veil: Colour { alpha: 140, ..hex(0x000000) },
    text: hex(0xEEEAE1),
    quiet: hex(0xC2BEB5),
    disabled: hex(0x5E646D),
    warning: hex(0xF6C478),
    warning_ground: hex(0x3B3122),
    ink: hex(0xDEDBD2),
    o: hex(0xFF8576),
    x: hex(0x7DB3FF),
    refused: hex(0xE9A548),
    faint_board: hex(0x3A3F46),
    accepted: hex(0x5FB88A),
    insight: hex(0x6FE0C6),
    gold: hex(0xE0AE2C),
    strike: hex(0x7D6316),
    earlier: PALER,
};

const HIGH_CONTRAST: Palette = Palette {
    paper: hex(0x000000),
    band: hex(0x000000),
    card: hex(0x000000),
    edge: hex(0xFFFFFF),
    hovered: hex(0x303030),
    pressed: hex(0x484848),
    accent: hex(0xFFE600),
    accent_hovered: hex(0xFFF59A),
    on_accent: hex(0x000000),
    veil: Colour { alpha: 190, ..hex(0x000000) },
    text: hex(0xFFFFFF),
    quiet: hex(0xFFFFFF),
    disabled: hex(0x7A7A7A),
    warning: hex(0xFFE600),
    warning_ground: hex(0x000000),
    ink: hex(0xFFFFFF),
    o: hex(0xFF8080),
    x: hex(0x70C0FF),
    refused: hex(0xFFE600),
    faint_board: hex(0x666666),
    accepted: hex(0x50FF90),
    insight: hex(0x50FFD0),
    gold: hex(0xFFE600),
    strike: hex(0x756A00),
    earlier: PALER,
};

const PRINT: Palette = Palette { paper: hex(0xFFFFFF), earlier: 1.0, ..LIGHT };

const PALER: f64 = 0.68;

const fn hex(rgb: u32) -> Colour {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Colour { rgb: [red, green, blue], alpha: u8::MAX }
}

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
            Theme::HighContrast => &HIGH_CONTRAST,
        }
    }

    /// White paper, with every game at full strength.
    pub fn for_print() -> &'static Self {
        &PRINT
    }

    /// The colour of a mark, or of ink that is none.
    pub fn ink_of(&self, mark: impl Into<Option<Mark>>) -> Colour {
        match mark.into() {
            Some(Mark::X) => self.x,
            Some(Mark::O) => self.o,
            None => self.ink,
        }
    }

    pub fn voice(&self, voice: Voice) -> Colour {
        match voice {
            Voice::Plain => self.text,
            Voice::Quiet => self.quiet,
            Voice::Warning => self.warning,
            Voice::Of(mark) => self.ink_of(mark),
        }
    }

    /// What a colour looks like on the paper at the given opacity. Being opaque, it shows no darker
    /// patch where ink overlaps.
    pub fn faded(&self, colour: Colour, opacity: f64) -> Colour {
        self.paper.mixed(colour, opacity)
    }

    pub fn paler(&self, colour: Colour) -> Colour {
        self.faded(colour, self.earlier)
    }
}

impl Colour {
    /// From 0, invisible, to 1.
    pub fn with_opacity(self, opacity: f64) -> Self {
        Self { alpha: (opacity * 255.0).round() as u8, ..self }
    }

    /// With a share of another colour, from 0 to 1.
    pub fn mixed(self, other: Self, share: f64) -> Self {
        let mix = |channel: usize| {
            let (from, to) = (f64::from(self.rgb[channel]), f64::from(other.rgb[channel]));
            (from + share * (to - from)).round() as u8
        };
        Self { rgb: std::array::from_fn(mix), ..self }
    }

    pub fn to_rgba(self) -> [u8; 4] {
        [self.rgb[0], self.rgb[1], self.rgb[2], self.alpha]
    }

    pub fn to_css(self) -> String {
        format!("#{:02x}{:02x}{:02x}", self.rgb[0], self.rgb[1], self.rgb[2])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2 defines it.
    fn contrast(one: Colour, other: Colour) -> f64 {
        let luminance = |colour: Colour| {
            let linear = colour.rgb.map(|value| match f64::from(value) / 255.0 {
                dark @ ..=0.04045 => dark / 12.92,
                light => ((light + 0.055) / 1.055).powf(2.4),
            });
            0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
        };
        (luminance(one) / luminance(other)).max(luminance(other) / luminance(one))
    }

    #[test]
    fn all_text_is_legible_in_every_theme() {
        for it in [&LIGHT, &DARK, &HIGH_CONTRAST] {
            let grounds = [it.paper, it.band, it.card, it.hovered, it.pressed, it.warning_ground];
            let plain = grounds
                .into_iter()
                .flat_map(|ground| [it.text, it.quiet, it.warning].map(|text| (text, ground)));
            let coloured = [it.paper, it.band, it.card]
                .into_iter()
                .flat_map(|ground| [it.o, it.x, it.insight].map(|text| (text, ground)));
            for (text, ground) in
                plain.chain(coloured).chain([(it.on_accent, it.accent), (it.on_accent, it.accent_hovered)])
            {
                assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
            }
        }
    }

    #[test]
    fn all_ink_shows_in_every_theme_even_that_of_an_earlier_game() {
        for it in [&LIGHT, &DARK, &HIGH_CONTRAST] {
            for ink in [it.ink, it.o, it.x]
                .into_iter()
                .flat_map(|ink| [ink, it.paler(ink)])
                .chain([it.refused, it.accent])
            {
                assert!(contrast(ink, it.paper) >= 3.0, "{ink:?} on {:?}", it.paper);
            }
        }
        assert!(contrast(HIGH_CONTRAST.faint_board, HIGH_CONTRAST.paper) >= 3.0);
    }
}

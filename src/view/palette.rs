//! The colours. All text has a contrast of at least 4.5 to 1 with what is behind it.

use crate::game::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour {
    pub rgb: [u8; 3],
    pub alpha: u8,
}

pub const PAPER: Colour = hex(0xFBF6EA);
pub const BAND: Colour = hex(0xF2E9D4);
pub const EDGE: Colour = hex(0xCBBD9E);
pub const CARD: Colour = hex(0xFFFCF4);
pub const HOVERED: Colour = hex(0xFBEBC3);
pub const PRESSED: Colour = hex(0xE5D2A4);
pub const CHOSEN: Colour = hex(0x35594A);
pub const CHOSEN_HOVERED: Colour = hex(0x47705F);

pub const TEXT: Colour = hex(0x35302A);
pub const QUIET_TEXT: Colour = hex(0x5F5749);
pub const WARNING: Colour = hex(0x824400);

pub const O_INK: Colour = hex(0xC0392B);
pub const X_INK: Colour = hex(0x1F5FBF);
pub const BOARD_INK: Colour = hex(0x3A3835);
/// Ink that is not yet anything in particular.
pub const PENCIL: Colour = hex(0x6F6B66);
pub const DOODLE: Colour = hex(0x9A968F);
pub const REFUSED_INK: Colour = hex(0xB8690F);
pub const HINT_INK: Colour = hex(0xE8DFC9);
pub const ACCEPTED: Colour = hex(0x7DB58A);
pub const INSIGHT: Colour = hex(0x0B6B5D);

const fn hex(rgb: u32) -> Colour {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Colour { rgb: [red, green, blue], alpha: u8::MAX }
}

pub fn ink_of(mark: Mark) -> Colour {
    match mark {
        Mark::X => X_INK,
        Mark::O => O_INK,
    }
}

impl Colour {
    /// From 0, invisible, to 1.
    pub fn with_opacity(self, opacity: f64) -> Self {
        Self { alpha: (opacity * 255.0).round() as u8, ..self }
    }

    /// The colour that this one has on the paper at the given opacity. Being opaque, it shows no
    /// darker patch where ink overlaps.
    pub fn faded(self, opacity: f64) -> Self {
        let mix = |channel: usize| {
            let (paper, ink) = (f64::from(PAPER.rgb[channel]), f64::from(self.rgb[channel]));
            (paper + opacity * (ink - paper)).round() as u8
        };
        Self { rgb: std::array::from_fn(mix), ..self }
    }

    pub fn to_skia(self) -> tiny_skia::Color {
        tiny_skia::Color::from_rgba8(self.rgb[0], self.rgb[1], self.rgb[2], self.alpha)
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
    fn all_text_is_legible() {
        for ground in [PAPER, BAND, CARD, HOVERED, PRESSED] {
            for text in [TEXT, QUIET_TEXT, WARNING] {
                assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
            }
        }
        for (text, ground) in [(CARD, CHOSEN), (CARD, CHOSEN_HOVERED), (CARD, TEXT), (INSIGHT, PAPER)] {
            assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
        }
    }

    #[test]
    fn ink_that_matters_shows_in_greyscale() {
        for ink in [O_INK, X_INK, BOARD_INK, PENCIL, REFUSED_INK] {
            assert!(contrast(ink, PAPER) >= 3.0, "{ink:?}");
        }
    }
}

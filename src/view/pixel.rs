//! Laying a colour over opaque pixels.
//!
//! These are the innermost loops of all painting. They are inlined by force, since the browser's build is
//! optimised for size.

use super::palette::Colour;

/// Red, green, blue and alpha.
pub type Pixel = [u8; 4];

/// The weight of a colour that hides what is beneath it.
const FULL: u32 = 256;

pub fn opaque(colour: Colour) -> Pixel {
    Colour { alpha: u8::MAX, ..colour }.to_rgba()
}

/// A colour's alpha, out of 256.
pub fn weight_of(colour: Colour) -> u32 {
    u32::from(colour.alpha) + u32::from(colour.alpha >> 7)
}

/// Lays a colour over a run of pixels, with a weight out of 256.
#[inline(always)]
pub fn lay(run: &mut [Pixel], colour: Pixel, weight: u32) {
    if let [pixel] = run {
        *pixel = mixed(*pixel, colour, weight);
        return;
    }
    let (fours, rest) = run.as_chunks_mut::<4>();
    if weight == FULL {
        fours.fill([colour; 4]);
    } else {
        // Most of what lies under a veil is one colour, which need be mixed only once.
        let (mut under, mut result) = (u128::MAX, None);
        for four in fours {
            let bits = u128::from_ne_bytes(four.as_flattened().try_into().unwrap_or_default());
            *four = match result {
                Some(known) if bits == under => known,
                _ => *result.insert(four.map(|pixel| mixed(pixel, colour, weight))),
            };
            under = bits;
        }
    }
    for pixel in rest {
        *pixel = mixed(*pixel, colour, weight);
    }
}

/// Two channels are worked on at once.
#[inline(always)]
fn mixed(under: Pixel, over: Pixel, weight: u32) -> Pixel {
    const EVERY_OTHER: u32 = 0x00FF_00FF;
    const HALVES: u32 = 0x0080_0080;
    let (under, over) = (u32::from_le_bytes(under), u32::from_le_bytes(over));
    let even = (under & EVERY_OTHER) * (FULL - weight) + (over & EVERY_OTHER) * weight + HALVES;
    let odd = (under >> 8 & EVERY_OTHER) * (FULL - weight) + (over >> 8 & EVERY_OTHER) * weight + HALVES;
    (even >> 8 & EVERY_OTHER | odd & !EVERY_OTHER).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_of_any_length_is_mixed_as_each_of_its_pixels_would_be_and_stays_opaque() {
        let under = |place: usize| if place % 13 == 9 { [0, 40, 80, 255] } else { [255; 4] };
        for (length, weight) in (0..30).flat_map(|length| [0, 1, 128, FULL].map(|weight| (length, weight))) {
            let mut run = Vec::from_iter((0..length).map(under));
            lay(&mut run, [200, 100, 0, 255], weight);
            for (place, pixel) in run.into_iter().enumerate() {
                let share = f64::from(weight) / 256.0;
                let exact = |channel: usize| {
                    f64::from(under(place)[channel]) * (1.0 - share)
                        + [200.0, 100.0, 0.0, 255.0][channel] * share
                };
                assert_eq!(pixel, std::array::from_fn(|channel| exact(channel).round() as u8));
            }
        }
    }
}

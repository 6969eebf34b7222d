//! The ways in which people draw a mark.

use super::due::Mark;
use super::{bowed, crossed, ring, slashed, traced};
use crate::measure::{Fit, Tolerance};
use crate::stroke::Stroke;

/// The most strokes in one mark. An X drawn arm by arm has 4.
pub(super) const MAX_PARTS: usize = 4;

/// One way to draw a mark, with measures of its own.
#[derive(Clone, Copy)]
pub(super) enum Form {
    Ring,
    Crossed,
    Traced,
    Bowed,
    /// Two bows, of which the second could pass for an open O.
    BowedWithOpenRing,
    Slashed,
}

impl Form {
    /// The forms that this many strokes can take. X's come first, as the looser O would take some of them.
    ///
    /// Bows and slashes are X's only where a move is due. Elsewhere they are as likely to be other letters.
    pub fn all_of(strokes: usize, is_move_due: bool) -> &'static [Self] {
        match strokes {
            1 if is_move_due => &[Self::Traced, Self::Bowed, Self::Ring],
            2 if is_move_due => &[Self::Crossed, Self::Bowed, Self::Slashed, Self::Ring],
            2 => &[Self::Crossed, Self::Ring],
            1..=MAX_PARTS => &[Self::Traced, Self::Ring],
            _ => &[],
        }
    }

    pub fn mark(self) -> Mark {
        match self {
            Self::Ring => Mark::O,
            Self::Crossed | Self::Traced | Self::Bowed | Self::BowedWithOpenRing | Self::Slashed => Mark::X,
        }
    }

    /// Measures at least one stroke as this form; `None` if the ink lacks the parts to be measured.
    pub fn fit(self, ink: &[&Stroke]) -> Option<Fit> {
        match (self, ink) {
            (Self::Ring, _) => Some(ring::fit(ink)),
            (Self::Traced, _) => traced::fit(ink),
            (Self::Crossed, [first, second]) => Some(crossed::fit(first, second)),
            (Self::Bowed, [only]) => bowed::fit_joined(only),
            (Self::Bowed, [first, second]) => bowed::fit(first, second),
            (Self::BowedWithOpenRing, [first, second]) => {
                bowed::fit(first, second).filter(|_| ring::is_open(second))
            }
            (Self::Slashed, [first, second]) => [slashed::fit(first, second), slashed::fit(second, first)]
                .into_iter()
                .flatten()
                .min_by(|a, b| a.fault(Tolerance::Due).total_cmp(&b.fault(Tolerance::Due))),
            (Self::Crossed | Self::Bowed | Self::BowedWithOpenRing | Self::Slashed, _) => None,
        }
    }
}

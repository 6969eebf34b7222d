//! Sets of cells as bits, so that one shift steps along every row of a board at once.

use std::ops::{BitAnd, BitOr, Shl, Shr, Sub};

/// The bits from one row to the next. A board has at most 15 columns, so no run wraps round to another row.
const STRIDE: usize = 16;

/// The bits from a square to its neighbour: across, down, down to the right, and down to the left.
pub(super) const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// Some of a board's cells, by row and column. Single squares compare in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Squares {
    /// The rows from the ninth on.
    high: u128,
    low: u128,
}

impl Squares {
    pub fn at(row: usize, column: usize) -> Self {
        Self { high: 0, low: 1 } << (row * STRIDE + column)
    }

    /// Every square of a board of this size.
    pub fn block(rows: usize, columns: usize) -> Self {
        let top = Self { high: 0, low: (1 << columns) - 1 };
        (0..rows).map(|row| top << (row * STRIDE)).collect()
    }

    pub fn is_empty(self) -> bool {
        self.high | self.low == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The first square in reading order alone, or none of none.
    pub fn first(self) -> Self {
        let high = if self.low == 0 { self.high & self.high.wrapping_neg() } else { 0 };
        Self { high, low: self.low & self.low.wrapping_neg() }
    }

    /// Each square alone, in reading order.
    pub fn each(mut self) -> impl Iterator<Item = Self> + Clone {
        std::iter::from_fn(move || {
            let first = self.first();
            self = self - first;
            (!first.is_empty()).then_some(first)
        })
    }

    /// Each square's row and column, in reading order.
    pub fn places(self) -> impl Iterator<Item = (usize, usize)> + Clone {
        let bit =
            |Self { high, low }| if low == 0 { 128 + high.trailing_zeros() } else { low.trailing_zeros() };
        self.each().map(bit).map(|bit| (bit as usize / STRIDE, bit as usize % STRIDE))
    }

    /// The squares that would each make a run of `length` with these. Some may be taken, or off the board.
    pub fn completions(self, length: usize) -> Self {
        let with_gap = |step: usize, gap: usize| {
            let others = (0..length).filter(|&place| place != gap).map(|place| self >> (place * step));
            others.reduce(BitAnd::bitand).unwrap_or_default() << (gap * step)
        };
        STEPS.into_iter().flat_map(|step| (0..length).map(move |gap| with_gap(step, gap))).collect()
    }

    /// Each run of `length` of these squares that goes by `step`, in reading order.
    pub fn runs(self, step: usize, length: usize) -> impl Iterator<Item = Self> {
        let starts = (1..length).fold(self, |starts, place| starts & self >> (place * step));
        starts.each().map(move |start| (0..length).map(|place| start << (place * step)).collect())
    }

    /// The whole of the first run of `length` or more of these squares that goes by `step`.
    pub fn first_whole_run(self, step: usize, length: usize) -> Option<Self> {
        let grown = |&run: &Self| Some(run | (run << step & self)).filter(|&longer| longer != run);
        std::iter::successors(self.runs(step, length).next(), grown).last()
    }
}

impl FromIterator<Self> for Squares {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::default(), BitOr::bitor)
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { high: self.high & other.high, low: self.low & other.low }
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { high: self.high | other.high, low: self.low | other.low }
    }
}

impl Sub for Squares {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { high: self.high & !other.high, low: self.low & !other.low }
    }
}

impl Shl<usize> for Squares {
    type Output = Self;

    /// By fewer than 256 bits.
    fn shl(self, bits: usize) -> Self {
        match bits {
            0 => self,
            1..128 => Self { high: self.high << bits | self.low >> (128 - bits), low: self.low << bits },
            _ => Self { high: self.low << (bits - 128), low: 0 },
        }
    }
}

impl Shr<usize> for Squares {
    type Output = Self;

    /// By fewer than 128 bits.
    fn shr(self, bits: usize) -> Self {
        match bits {
            0 => self,
            _ => Self { high: self.high >> bits, low: self.low >> bits | self.high << (128 - bits) },
        }
    }
}

//! Sets of cells as the bits of a word, so that one shift steps along every row of a board at once.

use std::ops::{BitAnd, BitOr, Sub};

/// The bits from one row to the next. A board has at most six columns, so no run wraps round to another row.
const STRIDE: usize = 8;

/// The bits from a square to its neighbour: across, down, down to the right, and down to the left.
pub(super) const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// Some of a board's cells, by row and column. Single squares compare in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Squares(u64);

impl Squares {
    pub fn at(row: usize, column: usize) -> Self {
        Self(1 << (row * STRIDE + column))
    }

    /// Every square of a board of this size.
    pub fn block(rows: usize, columns: usize) -> Self {
        Self((0..rows).map(|row| ((1 << columns) - 1) << (row * STRIDE)).sum())
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The first square in reading order alone, or none of none.
    pub fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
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
        self.each().map(|square| square.0.trailing_zeros() as usize).map(|bit| (bit / STRIDE, bit % STRIDE))
    }

    /// The squares that would each make a run of `length` with these. Some may be taken, or off the board.
    pub fn completions(self, length: usize) -> Self {
        let mut completions = 0;
        for step in STEPS {
            for gap in 0..length {
                let others = (0..length).filter(|&place| place != gap);

                let starts = others.fold(u64::MAX, |starts, place| starts & self.0 >> (place * step));
                completions |= starts << (gap * step);
            }
        }
        Self(completions)
    }

    /// Each run of `length` of these squares that goes by `step`, in reading order.
    pub fn runs(self, step: usize, length: usize) -> impl Iterator<Item = Self> {
        let starts = (1..length).fold(self.0, |starts, place| starts & self.0 >> (place * step));
        Self(starts).each().map(move |start| Self((0..length).map(|place| start.0 << (place * step)).sum()))
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Squares {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

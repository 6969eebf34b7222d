//! Time on a sheet. Only a shell reads a clock; the rest is told the time.

use std::ops::{Add, AddAssign, Sub};

/// A length of time, in milliseconds.
pub type Ms = u64;

/// A moment by one sheet's own clock, which stands still while the sheet is put away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SheetTime(pub Ms);

impl SheetTime {
    pub const START: Self = Self(0);
    /// Later than the end of any wait.
    pub const NEVER: Self = Self(Ms::MAX);

    /// How long after another moment this is, or 0 if it is earlier.
    pub fn since(self, earlier: Self) -> Ms {
        self.0.saturating_sub(earlier.0)
    }
}

impl Add<Ms> for SheetTime {
    type Output = Self;

    fn add(self, time: Ms) -> Self {
        Self(self.0.saturating_add(time))
    }
}

impl AddAssign<Ms> for SheetTime {
    fn add_assign(&mut self, time: Ms) {
        *self = *self + time;
    }
}

/// It stops at [`SheetTime::START`].
impl Sub<Ms> for SheetTime {
    type Output = Self;

    fn sub(self, time: Ms) -> Self {
        Self(self.0.saturating_sub(time))
    }
}

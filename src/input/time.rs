//! The shell's clock.

use std::ops::{Add, AddAssign};

use crate::ink::Ms;

/// A moment by the shell's clock, which starts with the app and runs on whatever sheet is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ShellTime(Ms);

impl ShellTime {
    pub const START: Self = Self(0);

    /// How long it is after an earlier moment. It is 0 after a later one.
    pub fn since(self, earlier: Self) -> Ms {
        self.0.saturating_sub(earlier.0)
    }

    /// The moment so long before, unless the clock had not started then.
    pub fn before(self, length: Ms) -> Option<Self> {
        self.0.checked_sub(length).map(Self)
    }
}

impl Add<Ms> for ShellTime {
    type Output = Self;

    fn add(self, length: Ms) -> Self {
        Self(self.0.saturating_add(length))
    }
}

impl AddAssign<Ms> for ShellTime {
    fn add_assign(&mut self, length: Ms) {
        *self = *self + length;
    }
}

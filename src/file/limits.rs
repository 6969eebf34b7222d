//! How much a file may hold. A long evening's play is under a twentieth of each limit.

use super::Problem;

/// A limit on one thing that a file holds.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub most: u64,
    of: &'static str,
}

pub const BYTES: Limit = Limit { most: 64 << 20, of: "bytes" };
pub const STROKES: Limit = Limit { most: 30_000, of: "strokes" };
pub const POINTS: Limit = Limit { most: 3_000_000, of: "points" };
pub const RECORDS: Limit = Limit { most: 200_000, of: "records" };
pub const ELEMENTS: Limit = Limit { most: 500_000, of: "XML elements" };
pub const NESTING: Limit = Limit { most: 100, of: "levels of nesting" };
/// Over 300 years, and far from overflowing when added to.
pub const TIME: Limit = Limit { most: 10_000_000_000_000, of: "milliseconds" };
/// Small enough to be exact in any JSON reader.
pub const STROKE_ID: Limit = Limit { most: 1_000_000_000_000_000, of: "for a stroke's id" };

impl Limit {
    pub fn check(self, count: impl TryInto<u64>) -> Result<(), Problem> {
        match count.try_into() {
            Ok(count) if count <= self.most => Ok(()),
            _ => Err(Problem::new(format!("past the limit of {} {}", self.most, self.of))),
        }
    }
}

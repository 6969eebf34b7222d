//! What a position is worth, and what earlier visits found out about that.

use super::board::Spot;

/// A position's worth to the player to move. It is 0 for a tie. Of two wins, the sooner is worth more.
pub(super) type Worth = i32;

/// A worth further than this from 0 is a proved win or loss.
pub(super) const PROVED: Worth = 2_000_000;

/// A worth further than this from 0 is a win or loss against every defence that was tried.
pub(super) const PRESUMED: Worth = 1_000_000;

/// More than any worth.
pub(super) const UNBOUNDED: Worth = 2 * PROVED;

/// A floor and a ceiling. A search gives the exact worth only between them, and otherwise a bound.
pub(super) type Window = [Worth; 2];

/// How far there is left to look.
pub(super) type Depth = i32;

/// The depth that the likeliest move takes.
pub(super) const PLY: Depth = 16;

#[derive(Clone, Copy, Default)]
pub(super) struct Visit {
    pub digest: u64,
    pub depth: Depth,
    pub window: Window,
    pub worth: Worth,
    pub best: Spot,
}

impl Visit {
    /// Its worth, if that is as good as a new search's.
    pub fn answers(self, depth: Depth, [floor, ceiling]: Window) -> Option<Worth> {
        let (is_at_least, is_at_most) = (self.worth > self.window[0], self.worth < self.window[1]);
        let is_enough = (is_at_least || self.worth <= floor) && (is_at_most || self.worth >= ceiling);
        (self.depth >= depth && is_enough).then_some(self.worth)
    }
}

/// The latest visit for each of some slots, which positions share.
pub(super) struct Known(Vec<Visit>);

impl Known {
    /// Few of a search's positions have their moves tried, and only those are kept.
    pub fn for_search_of(positions: u32, free_cells: i32) -> Self {
        let slots = (positions / 8).min(4 << free_cells.min(16));
        Self(vec![Visit::default(); slots.next_power_of_two() as usize])
    }

    pub fn get(&self, digest: u64) -> Option<Visit> {
        Some(self.0[self.slot(digest)]).filter(|visit| visit.digest == digest)
    }

    pub fn keep(&mut self, visit: Visit) {
        let slot = self.slot(visit.digest);
        self.0[slot] = visit;
    }

    fn slot(&self, digest: u64) -> usize {
        digest as usize & (self.0.len() - 1)
    }
}

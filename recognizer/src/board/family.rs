//! Lines that run side by side.

use kurbo::{Line, Vec2};

use super::grid::MOST_LINES;
use crate::line;
use crate::path::{greatest, least};

/// The sine of the widest angle within a family. Parallel lines have 0; this is 28 degrees.
/// Higher, and a stray stroke can stand in for a line.
pub(super) const MAX_SPLAY: f64 = 0.47;

/// A family's shortest line over its longest. An even board has 1, and 0.6 with a line that ends at a
/// crossing. Lower, and a stray stroke can stand in for a line.
pub(super) const MIN_MATCH: f64 = 0.4;

/// The two to five lines of a board that run one way, all pointing that way.
#[derive(Clone, Copy)]
pub(super) struct Family {
    lines: [Line; MOST_LINES],
    count: usize,
    /// Their mean direction, of unit length.
    pub way: Vec2,
}

impl Family {
    /// Takes two to five lines. `None` if they are too far from parallel.
    pub fn new(members: &[Line]) -> Option<Self> {
        let (first, count) = (members[0], members.len());
        let mut lines = [first; MOST_LINES];
        let mut ways = [Vec2::ZERO; MOST_LINES];
        let mut splay = 0.0;
        for (index, &member) in members.iter().enumerate() {
            lines[index] = line::pointing(member, first.p1 - first.p0);
            ways[index] = (lines[index].p1 - lines[index].p0).normalize();
            splay = greatest(ways[..index].iter().map(|way| way.cross(ways[index]).abs())).max(splay);
        }
        let way = ways.into_iter().sum::<Vec2>().normalize();
        (splay <= MAX_SPLAY && way.is_finite()).then_some(Self { lines, count, way })
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines[..self.count]
    }

    /// Whether the lines are about as long as each other.
    pub fn is_matched(&self) -> bool {
        let lengths = self.lines().iter().map(|line| line.length());
        least(lengths.clone()) >= MIN_MATCH * greatest(lengths)
    }

    /// The line from the mean of their starts to the mean of their ends.
    pub fn middle(&self) -> Line {
        let mean = |end: fn(&Line) -> Vec2| {
            (self.lines().iter().map(end).sum::<Vec2>() / self.count as f64).to_point()
        };
        Line::new(mean(|line| line.p0.to_vec2()), mean(|line| line.p1.to_vec2()))
    }
}

//! Lines that run side by side.

use kurbo::{Line, Vec2};

use crate::line;
use crate::path::{greatest, least};

/// The sine of the widest angle within a family. Parallel lines have 0; this is 28 degrees.
/// Higher, and a stray stroke can stand in for a line.
pub(super) const MAX_SPLAY: f64 = 0.47;

/// A family's shortest line over its longest. An even board has 1, and 0.6 with a line that ends at a
/// crossing. Lower, and a stray stroke can stand in for a line.
pub(super) const MIN_MATCH: f64 = 0.4;

/// The two or more lines of a board that run one way, all pointing that way.
pub(super) struct Family {
    lines: Vec<Line>,
    /// Their mean direction, of unit length.
    pub way: Vec2,
}

impl Family {
    /// Takes two or more lines. `None` if they are too far from parallel.
    pub fn new(members: &[Line]) -> Option<Self> {
        let lines: Vec<Line> =
            members.iter().map(|&member| line::pointing(member, members[0].p1 - members[0].p0)).collect();
        let way = lines.iter().map(|line| (line.p1 - line.p0).normalize()).sum::<Vec2>().normalize();
        let is_parallel = members.iter().all(|&a| members.iter().all(|&b| line::is_within(MAX_SPLAY, a, b)));
        (is_parallel && way.is_finite()).then_some(Self { lines, way })
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// Whether the lines are about as long as each other.
    pub fn is_matched(&self) -> bool {
        let lengths = self.lines().iter().map(|line| line.length());
        least(lengths.clone()) >= MIN_MATCH * greatest(lengths)
    }

    /// The line from the mean of their starts to the mean of their ends.
    pub fn middle(&self) -> Line {
        let mean = |end: fn(&Line) -> Vec2| {
            (self.lines().iter().map(end).sum::<Vec2>() / self.lines.len() as f64).to_point()
        };
        Line::new(mean(|line| line.p0.to_vec2()), mean(|line| line.p1.to_vec2()))
    }
}

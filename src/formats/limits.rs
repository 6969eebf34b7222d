//! How much a file may hold. A long evening's play is under a twentieth of each limit.

use super::problem::Problem;
use crate::board::Board;
use crate::sheet::{Advice, Event, Name, Ruling, Verdict};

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
/// Undo keeps what each ruling changed of each stroke.
pub const NAMED: Limit = Limit { most: 2_000_000, of: "strokes and boards named in rulings" };
pub const NAME_BYTES: Limit = Limit { most: 200, of: "bytes in a name" };
pub const NAME_POINTS: Limit = Limit { most: 5000, of: "points in a name" };
pub const ELEMENTS: Limit = Limit { most: 500_000, of: "XML elements" };
pub const NESTING: Limit = Limit { most: 100, of: "levels of nesting" };
/// Bringing version 1 up to date names each stroke again whenever its board is undone or redone.
pub const MIGRATED: Limit =
    Limit { most: 2_000_000, of: "strokes and records in bringing version 1 up to date" };
/// Each costs as much as all the ink that it passes over.
pub const UNRULED_ERASERS: Limit = Limit { most: 200, of: "eraser strokes to rule on" };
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

/// How much of the limits some records take up in a recording.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// No fewer than they are written in. Bytes run out before points do.
    bytes: u64,
    strokes: u64,
    records: u64,
    named: u64,
    latest: u64,
    highest_id: u64,
}

impl Usage {
    pub fn with<'a>(mut self, events: impl IntoIterator<Item = &'a Event>) -> Self {
        for event in events {
            self.bytes += most_bytes(event) as u64;
            self.records += 1;
            self.named += named_by(event) as u64;
            self.latest = self.latest.max(event.span().1.0);
            if let Event::Stroke(stroke) = event {
                self.strokes += 1;
                self.highest_id = self.highest_id.max(stroke.id);
            }
        }
        self
    }

    /// The share that is used of the nearest limit. Above 1, the recording would not open.
    pub fn share(self) -> f64 {
        let counts = [self.bytes, self.strokes, self.records, self.named, self.latest, self.highest_id];
        let shares = counts.into_iter().zip([BYTES, STROKES, RECORDS, NAMED, TIME, STROKE_ID]);
        shares.map(|(count, limit)| count as f64 / limit.most as f64).fold(0.0, f64::max)
    }
}

/// How much a record counts toward [`NAMED`].
pub fn named_by(event: &Event) -> usize {
    match event {
        Event::Ruling(Ruling { strokes, withdraws, verdict: Verdict::Board { replaces, .. }, .. }) => {
            strokes.len() + withdraws.len() + replaces.len()
        }
        Event::Ruling(ruling) => ruling.strokes.len() + ruling.withdraws.len(),
        _ => 0,
    }
}

/// The longest that a record's line can be, with every number at its longest.
fn most_bytes(event: &Event) -> usize {
    const RECORD: usize = 240;
    const SAMPLE: usize = 44;
    const POINT: usize = 22;
    const NUMBER: usize = 17;
    const ESCAPED_BYTE: usize = 6;
    const GRID: usize = 60;
    const SCORE: usize = 400;
    let name_bytes = |name: &Name| {
        ESCAPED_BYTE * name.text.len() + POINT * name.ink.iter().map(|it| it.len() + 1).sum::<usize>()
    };
    let board_bytes = |board: &Board| {
        let grids = board.small_boards().iter().map(|small| &small.grid).chain([board.grid()]);
        grids.map(|grid| GRID + POINT * (grid.crossings().len() + grid.ends().len())).sum::<usize>()
    };
    let details = match event {
        Event::Begin(opening) => {
            SCORE + opening.names.iter().flatten().map(|it| name_bytes(it)).sum::<usize>()
        }
        Event::Score { .. } => SCORE,
        Event::Name { name, .. } => name_bytes(name),
        Event::Stroke(stroke) => SAMPLE * stroke.sample_count(),
        Event::Ruling(Ruling { verdict, .. }) => match (verdict, verdict.advice()) {
            (Verdict::Board { layout, .. }, _) => board_bytes(layout),
            (Verdict::MoreBoard { layout, releases, .. }, _) => board_bytes(layout) + NUMBER * releases.len(),
            (_, Some(Advice::Words(words))) => ESCAPED_BYTE * words.len(),
            _ => 0,
        },
        _ => 0,
    };
    RECORD + NUMBER * named_by(event) + details
}

#[cfg(test)]
mod tests {
    use crate::formats::recording::{HEADER, read};

    #[test]
    fn rulings_may_not_name_strokes_without_end() {
        let ruling =
            format!("{{\"ruling\":{{\"at\":0,\"strokes\":{:?},\"verdict\":\"note\"}}}}\n", [0; 1000]);
        let failure = read(&(HEADER.to_owned() + &ruling.repeat(2001))).unwrap_err().to_string();
        assert_eq!(failure, "line 2002: past the limit of 2000000 strokes and boards named in rulings");
    }
}

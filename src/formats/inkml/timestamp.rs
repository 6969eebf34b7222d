//! Reads the moment that a `<timestamp>` stands for.

use std::collections::HashMap;

use chrono::{DateTime, NaiveDateTime, Utc};

use super::element::{ElementId, Fault, Kind};
use super::tree::Tree;
use crate::formats::limits;

/// The timestamps that have been read, in milliseconds since 1970 or from no stated origin.
#[derive(Default)]
pub struct Timestamps(HashMap<ElementId, f64>);

impl Timestamps {
    pub fn read(&mut self, tree: &Tree, id: ElementId) -> Result<f64, Fault> {
        self.read_at_depth(tree, id, 0)
    }

    fn read_at_depth(&mut self, tree: &Tree, id: ElementId, depth: u64) -> Result<f64, Fault> {
        if let Some(&known) = self.0.get(&id) {
            return Ok(known);
        }
        let timestamp = &tree[id];
        if depth > limits::NESTING.most {
            return Err(
                timestamp.fault("timestampRef leads round in a circle, or through too many timestamps")
            );
        }
        let base = if let Some(time) = timestamp.number("time")? {
            time
        } else if let Some(text) = timestamp.attribute("timeString") {
            let unsupported = || format!("timeString=\"{text:.40}\" is not a date like 2024-11-29T17:56:50");
            date_and_time(text).ok_or_else(|| timestamp.fault(unsupported()))?
        } else if let Some(earlier) = tree.follow(id, "timestampRef", Kind::Timestamp)? {
            self.read_at_depth(tree, earlier, depth + 1)?
        } else {
            0.0
        };
        let moment = base + timestamp.number("timeOffset")?.unwrap_or(0.0);
        self.0.insert(id, moment);
        Ok(moment)
    }
}

/// An XML Schema `dateTime`, in milliseconds since 1970. Wacom writes a space for its `T`.
fn date_and_time(text: &str) -> Option<f64> {
    let text = text.replacen(' ', "T", 1);
    let moment =
        text.parse::<DateTime<Utc>>().or_else(|_| text.parse().map(|it: NaiveDateTime| it.and_utc()));
    moment.ok().map(|moment| moment.timestamp_micros() as f64 / 1000.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_read_with_their_zones() {
        for (text, expected) in [
            ("1970-01-01T00:00:00Z", Some(0.0)),
            ("2000-02-29 23:59:59.5", Some(951_868_799_500.0)),
            ("2024-03-01T05:30:00+05:30", Some(1_709_251_200_000.0)),
            ("2024-02-29T16:00:00-08:00", Some(1_709_251_200_000.0)),
            ("last Tuesday", None),
        ] {
            assert_eq!(date_and_time(text), expected, "{text}");
        }
    }
}

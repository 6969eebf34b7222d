//! Reads the moment that a `<timestamp>` stands for.

use std::collections::HashMap;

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
    let (date, time) = text.split_once(['T', ' '])?;
    let (time, zone) = time.split_at(time.find(['Z', '+', '-']).unwrap_or(time.len()));
    let ahead = match zone.split_at_checked(1) {
        Some(("+", hours)) => seconds_in(hours)?,
        Some(("-", hours)) => -seconds_in(hours)?,
        _ => 0.0,
    };
    let mut parts = date.splitn(3, '-').map(|part| part.parse::<u16>().ok().map(i64::from));
    let days = days_since_1970(parts.next()??, parts.next()??, parts.next()??);
    Some(1000.0 * (86_400.0 * days as f64 + seconds_in(time)? - ahead))
}

/// Of `hh:mm` or `hh:mm:ss.sss`.
fn seconds_in(clock: &str) -> Option<f64> {
    let number = |part: &str| part.trim().parse::<f64>().ok().filter(|number| (0.0..=61.0).contains(number));
    clock.splitn(3, ':').zip([3600.0, 60.0, 1.0]).map(|(part, seconds)| Some(number(part)? * seconds)).sum()
}

fn days_since_1970(year: i64, month: i64, day: i64) -> i64 {
    // Years begin in March here, which puts the leap day last. Five months then take 153 days.
    let (year, month) = if month <= 2 { (year - 1, month + 9) } else { (year, month - 3) };
    let days_before_1970 = 719_469;
    365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day - days_before_1970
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

//! Puts a file's strokes in the order they were drawn, and gives each point a time that a hand could make.

use super::fit::median;
use super::strokes::FileStroke;

/// How long a stroke takes in a file that has no times, in milliseconds.
const UNTIMED_STROKE: f64 = 400.0;

/// The pause before a stroke that has no time, or whose time is at odds with the one before.
const UNTIMED_PAUSE: f64 = 300.0;

/// How long a hand's usual stroke may take, in milliseconds. A file in seconds has under 3, and
/// one in microseconds over 50,000.
const QUICKEST_STROKE: f64 = 5.0;
const SLOWEST_STROKE: f64 = 30_000.0;

/// The fastest that a hand gets from one stroke to the next, in page units a millisecond. Where T
/// only counts the points, most pauses are several times faster.
const FASTEST_HAND: f64 = 25.0;

/// The share of the pauses that may be faster still, before the times count as no hand's.
const MOST_LEAPS: f64 = 0.4;

/// The share of the strokes that may begin before the last has ended, as two players' can. Where T
/// starts again in each trace, nearly all do.
const MOST_OVERLAPS: f64 = 0.1;

/// Sorts strokes that are in page units, and gives each point its time since the first stroke began.
pub fn set_times(strokes: &mut Vec<FileStroke>) {
    let is_one_clock = sort_by_start(strokes);
    let is_paced = is_pace_of_a_hand(strokes);
    // Where the stroke before ended: by the file's clock, whether the file says so, and by ours.
    let mut ended: Option<(Option<f64>, bool, f64)> = None;
    for stroke in strokes {
        let stated = stated_duration(stroke).filter(|_| is_paced);
        let start = ended.map_or(0.0, |(written, is_stated, ours)| {
            ours + match stroke.start.zip(written).filter(|_| is_paced).map(|(start, end)| start - end) {
                Some(pause @ 0.0..) if is_stated && is_one_clock => pause,
                pause => pause.unwrap_or(0.0).max(UNTIMED_PAUSE),
            }
        });
        let takes = spread_times(stroke, start, stated);
        ended = Some((stroke.start.map(|written| written + takes), stated.is_some(), start + takes));
    }
}

/// From the first point's time to the last's, unless a long stroke has one time all along.
fn span_of_points(stroke: &FileStroke) -> Option<f64> {
    let mut times = stroke.points.iter().filter_map(|point| point.time);
    let first = times.next()?;
    Some((times.next_back().unwrap_or(first) - first).max(0.0))
        .filter(|span| *span > 0.0 || stroke.points.len() <= 2)
}

fn stated_duration(stroke: &FileStroke) -> Option<f64> {
    span_of_points(stroke).or(stroke.duration)
}

/// Returns whether the times can be one clock's. If not, the strokes stay in file order.
fn sort_by_start(strokes: &mut Vec<FileStroke>) -> bool {
    let span = |stroke: &FileStroke| {
        stroke.start.map(|start| (start, start + stated_duration(stroke).unwrap_or(0.0)))
    };
    let mut spans: Vec<(f64, f64)> = strokes.iter().filter_map(span).collect();
    spans.sort_by(|one, other| one.0.total_cmp(&other.0));
    let overlaps = spans.windows(2).filter(|pair| pair[1].0 < pair[0].1).count();
    if overlaps as f64 > MOST_OVERLAPS * spans.len() as f64 {
        return false;
    }
    // A stroke with no time stays behind the one before it.
    let mut latest = f64::NEG_INFINITY;
    let with_key = |stroke: FileStroke| {
        latest = stroke.start.unwrap_or(latest);
        (latest, stroke)
    };
    let mut keyed: Vec<(f64, FileStroke)> = strokes.drain(..).map(with_key).collect();
    keyed.sort_by(|one, other| one.0.total_cmp(&other.0));
    strokes.extend(keyed.into_iter().map(|(_, stroke)| stroke));
    true
}

/// Whether the times are milliseconds of a hand at work. If not, they tell nothing but the order.
fn is_pace_of_a_hand(strokes: &[FileStroke]) -> bool {
    let unitless = strokes.iter().filter(|stroke| !stroke.has_time_unit);
    let usual = median(unitless.filter_map(span_of_points).filter(|span| *span > 0.0));
    let is_leap = |pair: &&[FileStroke]| {
        let pause = || Some(pair[1].start? - pair[0].start? - stated_duration(&pair[0])?);
        let way = pair[0].points[pair[0].points.len() - 1].position.distance(pair[1].points[0].position);
        pause().is_some_and(|pause| pause >= 0.0 && way > FASTEST_HAND * pause.max(1.0))
    };
    usual.is_none_or(|usual| (QUICKEST_STROKE..=SLOWEST_STROKE).contains(&usual))
        && strokes.windows(2).filter(is_leap).count() as f64 <= MOST_LEAPS * strokes.len() as f64
}

/// Gives the points times from `start` that never decrease. Returns how long the stroke takes.
fn spread_times(stroke: &mut FileStroke, start: f64, stated: Option<f64>) -> f64 {
    let first = stated.and(span_of_points(stroke)).and(stroke.points.iter().find_map(|point| point.time));
    let step = stated.unwrap_or(UNTIMED_STROKE) / (stroke.points.len() - 1).max(1) as f64;
    let mut elapsed = 0.0;
    for (index, point) in stroke.points.iter_mut().enumerate() {
        elapsed =
            first.map_or(step * index as f64, |first| (point.time.unwrap_or(first) - first).max(elapsed));
        point.time = Some(start + elapsed);
    }
    elapsed
}

//! Brings a file's traces onto the page, onto one clock, and through the stroke buffer.

use kurbo::{Affine, Point};

use super::trace::RawPoint;
use crate::file::{GameFile, Problem, Record, limits};
use crate::ink::{Ms, PAGE_SIDE, Sample, Stroke, StrokeId, Tool, bounds_of};
use crate::session::Event;
use crate::stroke_buffer::{StrokeBuffer, Wet};

/// How long a stroke takes in a file that has no times.
const UNTIMED_STROKE: f64 = 400.0;

/// The pause before a stroke that has no time, or whose time is at odds with the one before.
const UNTIMED_PAUSE: f64 = 300.0;

/// The share of the paper that a file's ink fills.
const FILL: f64 = 0.9;

/// How many times further out than is usual a point may lie before it counts as a glitch, which is
/// clipped and not allowed to shrink the rest.
const GLITCH: f64 = 200.0;

/// A trace of at least one point.
pub struct Trace {
    pub points: Vec<RawPoint>,
    pub time_offset: f64,
}

impl Trace {
    fn start(&self) -> f64 {
        match self.points[0].time {
            // T counts either from the document's origin or from the trace's own offset.
            Some(time) if time >= self.time_offset => time,
            time => self.time_offset + time.unwrap_or(0.0),
        }
    }

    /// Each point's time since the first, never decreasing.
    fn elapsed(&self) -> Vec<f64> {
        let count = self.points.len();
        match (self.points[0].time, self.points[count - 1].time) {
            (Some(first), Some(last)) if last > first || count <= 2 => {
                let running = |latest: &mut f64, point: &RawPoint| {
                    *latest = latest.max(point.time.unwrap_or(first) - first);
                    Some(*latest)
                };
                self.points.iter().scan(0.0, running).collect()
            }
            _ => (0..count).map(|index| UNTIMED_STROKE * index as f64 / (count - 1).max(1) as f64).collect(),
        }
    }
}

pub fn on_the_page(traces: Vec<Trace>) -> Result<GameFile, Problem> {
    let mut file = GameFile::default();
    let to_page = fit(&traces);
    let hardest =
        traces.iter().flat_map(|trace| &trace.points).filter_map(|point| point.force).fold(1.0, f64::max);
    let mut traces: Vec<(StrokeId, Trace)> = (0..).zip(traces).collect();
    for (id, trace) in &traces {
        file.as_written
            .note(*id, bounds_of(trace.points.iter().map(|point| point.position)).unwrap_or_default());
    }
    traces.sort_by(|(_, one), (_, other)| one.start().total_cmp(&other.start()));

    let mut keep = |id: StrokeId, wet: Wet| {
        let stroke = Stroke::new(id, wet.tool, wet.samples);
        file.records.extend(stroke.map(|stroke| Record { line: 0, event: Event::Stroke(stroke) }));
    };
    let mut buffer = StrokeBuffer::default();
    let mut first_piece = traces.first().map_or(0, |(id, _)| *id);
    // Where the trace before ended: by the file's clock, and by ours.
    let mut ended: Option<(f64, f64)> = None;
    for (id, trace) in traces {
        let start = ended.map_or(0.0, |(written, ours)| match trace.start() - written {
            pause @ 0.0.. if trace.start() > 0.0 => ours + pause,
            _ => ours + UNTIMED_PAUSE,
        });
        let elapsed = trace.elapsed();
        let takes = elapsed[elapsed.len() - 1];
        limits::TIME.check((start + takes) as Ms)?;
        let mut samples = trace.points.iter().zip(elapsed).map(|(point, elapsed)| {
            Sample::new(
                to_page * point.position,
                (start + elapsed).round() as Ms,
                point.force.map(|f| f / hardest),
            )
        });
        if let Some(finished) = samples.next().and_then(|first| buffer.land(Tool::Pen, first)) {
            keep(std::mem::replace(&mut first_piece, id), finished);
        }
        samples.for_each(|sample| buffer.extend(sample));
        buffer.lift((start + takes).round() as Ms, false);
        ended = Some((trace.start() + takes, start + takes));
    }
    buffer.take().into_iter().for_each(|last| keep(first_piece, last));
    Ok(file)
}

/// Centres the ink on the paper and scales it to fit, the same on both axes.
fn fit(traces: &[Trace]) -> Affine {
    let points = || traces.iter().flat_map(|trace| &trace.points).map(|point| point.position);
    let middle = Point::new(median(points().map(|point| point.x)), median(points().map(|point| point.y)));
    let usual = median(points().map(|point| point.distance(middle)).filter(|distance| *distance > 0.0));
    let bounds =
        bounds_of(points().filter(|point| point.distance(middle) <= GLITCH * usual)).unwrap_or_default();
    let scale = Some(FILL * PAGE_SIDE / bounds.size().max_side()).filter(|scale| scale.is_finite());
    Affine::scale(scale.unwrap_or(1.0)) * Affine::translate(-bounds.center().to_vec2())
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    match values.len() {
        0 => 0.0,
        count => *values.select_nth_unstable_by(count / 2, f64::total_cmp).1,
    }
}

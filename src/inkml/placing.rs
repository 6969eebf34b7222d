//! Lays a file's strokes on the page, through the stroke buffer, as if a pen were drawing them.

use super::strokes::FileStroke;
use super::trace::RawPoint;
use super::{fit, timing};
use crate::file::{AsWritten, GameFile, Problem, Record, limits};
use crate::ink::{Ms, Sample, Stroke, StrokeId, Tool};
use crate::session::Event;
use crate::stroke_buffer::{StrokeBuffer, Wet};

/// A stroke's id is the place in the file of its first piece.
pub fn place(mut strokes: Vec<FileStroke>, as_written: AsWritten) -> Result<GameFile, Problem> {
    fit::to_the_paper(&mut strokes);
    timing::set_times(&mut strokes);

    let mut file = GameFile { as_written, ..GameFile::default() };
    let mut keep = |wet: Wet, (id, pieces): (StrokeId, usize)| {
        let stroke = Stroke::new(id, wet.tool, wet.samples);
        file.records.extend(stroke.map(|stroke| Record { line: 0, event: Event::Stroke(stroke) }));
        file.as_written.joined_from.extend((pieces > 1).then_some((id, pieces)));
    };
    let sample =
        |point: &RawPoint| Sample::new(point.position, point.time.unwrap_or(0.0).round() as Ms, point.force);
    let mut buffer = StrokeBuffer::default();
    // The id of the stroke in the buffer, and how many pieces it has.
    let mut wet = (strokes.first().map_or(0, |first| first.index as StrokeId), 0);
    for FileStroke { index, pieces, points, .. } in strokes {
        let end = sample(&points[points.len() - 1]).at;
        limits::TIME.check(end)?;
        if let Some(finished) = buffer.land(Tool::Pen, sample(&points[0])) {
            keep(finished, std::mem::replace(&mut wet, (index as StrokeId, 0)));
        }
        wet.1 += pieces;
        points[1..].iter().for_each(|point| buffer.extend(sample(point)));
        buffer.lift(end, false);
    }
    buffer.take().into_iter().for_each(|last| keep(last, wet));
    Ok(file)
}

/// A trace that the writer is about to write, with at least one point and times in milliseconds.
pub struct Trace {
    pub points: Vec<RawPoint>,
    pub time_offset: f64,
}

/// What reading those traces would give.
pub fn on_the_page(traces: Vec<Trace>) -> Result<GameFile, Problem> {
    let stroke = |(index, Trace { points, time_offset }): (usize, Trace)| {
        let start = points[0].time.map(|time| time_offset + time);
        FileStroke { index, pieces: 1, points, start, duration: None, has_time_unit: true }
    };
    place(traces.into_iter().enumerate().map(stroke).collect(), AsWritten::default())
}

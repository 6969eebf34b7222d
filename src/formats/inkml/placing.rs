//! Lays a file's strokes on the page, through the stroke buffer, as if a pen were drawing them.

use super::strokes::FileStroke;
use super::trace::RawPoint;
use super::{fit, timing};
use crate::formats::{AsWritten, Entry, GameFile, Problem, Record, limits};
use crate::ink::buffer::{StrokeBuffer, Wet};
use crate::ink::{Ms, Sample, Stroke, StrokeId, Tool};
use crate::sheet::{By, Event, Opening, Ruling, Verdict};

/// A stroke's id is the place in the file of its first piece.
pub fn place(mut strokes: Vec<FileStroke>, as_written: AsWritten) -> Result<GameFile, Problem> {
    fit::to_the_paper(&mut strokes);
    timing::set_times(&mut strokes);

    let entry = |event| Entry { line: 0, record: Record::Event(event) };
    let opening = Event::Begin(Opening { has_faint_board: false, ..Opening::default() });
    let mut file = GameFile { entries: vec![entry(opening)], as_written, ..GameFile::default() };
    let mut keep = |wet: Wet, (id, pieces, is_note): (StrokeId, usize, bool)| {
        let Some(stroke) = Stroke::new(id, wet.tool, wet.samples) else { return };
        let note = Ruling { at: stroke.end(), by: By::App, strokes: vec![id], verdict: Verdict::Note };
        file.entries.push(entry(Event::Stroke(stroke)));
        file.entries.extend(is_note.then(|| entry(Event::Ruling(note))));
        file.as_written.note_joined(id, pieces);
    };
    let sample =
        |point: &RawPoint| Sample::new(point.position, point.time.unwrap_or(0.0).round() as Ms, point.force);
    let mut buffer = StrokeBuffer::default();
    // The id of the stroke in the buffer, how many pieces it has, and whether it is a note.
    let mut wet = strokes.first().map_or((0, 0, false), |first| (first.index as StrokeId, 0, first.is_note));
    for FileStroke { index, pieces, points, is_note, .. } in strokes {
        let end = sample(&points[points.len() - 1]).at;
        limits::TIME.check(end)?;
        if let Some(finished) = buffer.land(Tool::Pen, sample(&points[0])) {
            keep(finished, std::mem::replace(&mut wet, (index as StrokeId, 0, is_note)));
        }
        wet.1 += pieces;
        points[1..].iter().for_each(|point| buffer.extend(sample(point)));
        buffer.lift(end);
    }
    buffer.take().into_iter().for_each(|last| keep(last, wet));
    Ok(file)
}

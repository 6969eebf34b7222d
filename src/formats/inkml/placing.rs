//! Lays a file's strokes on the page, through the stroke buffer, as if a pen were drawing them.

use std::collections::{BTreeMap, HashMap};

use super::element::ElementId;
use super::rulings::GroupRuling;
use super::strokes::FileStroke;
use super::trace::RawPoint;
use super::{fit, timing};
use crate::formats::as_written::AsWritten;
use crate::formats::file::{Entry, GameFile, Record};
use crate::formats::limits;
use crate::formats::problem::Problem;
use crate::ink::buffer::{StrokeBuffer, Wet};
use crate::ink::{Hand, Ms, Sample, SheetTime, Stroke, StrokeId, Tool, bounds_of};
use crate::sheet::{Event, Opening, Ruling, Verdict};

/// A stroke as a pen would have made it, of one or more of the file's.
struct Joined {
    wet: Wet,
    /// The place in the file of its first piece.
    id: StrokeId,
    pieces: usize,
    ruled_by: Option<ElementId>,
}

/// Each ruling follows the last of its strokes.
pub fn place(
    mut strokes: Vec<FileStroke>,
    mut rulings: BTreeMap<ElementId, GroupRuling>,
    as_written: AsWritten,
) -> Result<GameFile, Problem> {
    let first_board = rulings.iter().find(|(_, ruling)| matches!(ruling.verdict, Verdict::Board { .. }));
    let anchor = first_board.and_then(|(&holder, ruling)| {
        let lines = strokes.iter().filter(|stroke| stroke.ruled_by == Some(holder));
        bounds_of(lines.flat_map(|line| &line.points).map(|point| point.position)).zip(ruling.bounds)
    });
    fit::to_the_paper(&mut strokes, anchor);
    timing::set_times(&mut strokes);
    let strokes = joined(strokes)?;

    let mut named: HashMap<ElementId, Vec<StrokeId>> = HashMap::new();
    for stroke in &strokes {
        stroke.ruled_by.into_iter().for_each(|holder| named.entry(holder).or_default().push(stroke.id));
    }
    let mut file = GameFile { as_written, ..GameFile::default() };
    let mut events = vec![Event::Begin(Box::new(Opening { has_faint_board: false, ..Opening::default() }))];
    for Joined { wet, id, pieces, ruled_by } in strokes {
        let Some(stroke) = Stroke::new(id, Hand::HOST, wet.tool, wet.samples) else { continue };
        let ruling = ruled_by.filter(|holder| named[holder].last() == Some(&id)).and_then(|holder| {
            Some(Ruling::by_app(stroke.end(), named.remove(&holder)?, rulings.remove(&holder)?.verdict))
        });
        events.push(Event::Stroke(stroke));
        events.extend(ruling.map(Event::Ruling));
        file.as_written.note_joined(id, pieces);
    }
    limits::NAMED.check(events.iter().map(limits::named_by).sum::<usize>())?;
    file.entries = events.into_iter().map(|event| Entry { line: 0, record: Record::Event(event) }).collect();
    Ok(file)
}

fn joined(strokes: Vec<FileStroke>) -> Result<Vec<Joined>, Problem> {
    let sample = |point: &RawPoint| {
        Sample::new(point.position, SheetTime(point.time.unwrap_or(0.0).round() as Ms), point.force)
    };
    let (mut buffer, mut finished) = (StrokeBuffer::default(), Vec::new());
    // For each stroke that the buffer has begun: its id, its pieces and its ruling.
    let mut origins: Vec<(StrokeId, usize, Option<ElementId>)> = Vec::new();
    for FileStroke { index, pieces, points, ruled_by, .. } in strokes {
        let end = sample(&points[points.len() - 1]).at;
        limits::TIME.check(end.0)?;
        finished.extend(buffer.land(Tool::Pen, sample(&points[0])));
        match origins.get_mut(finished.len()) {
            Some((_, so_far, _)) => *so_far += pieces,
            None => origins.push((index as StrokeId, pieces, ruled_by)),
        }
        points[1..].iter().for_each(|point| buffer.extend(sample(point)));
        buffer.lift(end);
    }
    let all = finished.into_iter().chain(buffer.take()).zip(origins);
    Ok(all.map(|(wet, (id, pieces, ruled_by))| Joined { wet, id, pieces, ruled_by }).collect())
}

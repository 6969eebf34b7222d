//! Brings a file's pieces onto one canvas and one clock, and joins those that continue each other.

use std::collections::HashMap;

use kurbo::Affine;

use super::element::{ElementId, Fault, LARGEST_NUMBER};
use super::pieces::Piece;
use super::rulings;
use super::trace::RawPoint;
use super::tree::Tree;

/// A time past this many milliseconds is a date, after 1973, and not the time since something began.
const EARLIEST_DATE: f64 = 1e11;

/// A stroke of at least one point, as the file tells of it. Its points' times count from any origin.
pub struct FileStroke {
    /// The place of its first piece among the file's strokes as written, and how many pieces it has.
    pub index: usize,
    pub pieces: usize,
    pub points: Vec<RawPoint>,
    /// In milliseconds, on a clock that the whole file shares.
    pub start: Option<f64>,
    /// For a stroke whose points have no times.
    pub duration: Option<f64>,
    /// Whether the file says what unit T is in.
    pub has_time_unit: bool,
    /// The [holder](rulings::holder) of the ruling on it.
    pub ruled_by: Option<ElementId>,
}

pub fn of(tree: &Tree, mut pieces: Vec<Piece>) -> Result<Vec<FileStroke>, Fault> {
    move_to_canvas(tree, &mut pieces)?;
    let next = continuations(&pieces);
    let mut is_continuation = vec![false; pieces.len()];
    next.values().for_each(|&index| is_continuation[index] = true);
    let starts = starts(&pieces, &is_continuation);
    let alone = |(index, (piece, start)): (usize, (Piece, Option<f64>))| {
        let has_time_unit = piece.context.format.time_unit.is_some();
        let ruled_by = rulings::holder(tree, piece.trace);
        Some(FileStroke {
            index,
            pieces: 1,
            points: piece.points,
            start,
            duration: piece.duration,
            has_time_unit,
            ruled_by,
        })
    };
    let traces: Vec<ElementId> = pieces.iter().map(|piece| piece.trace).collect();
    let mut left: Vec<Option<FileStroke>> = pieces.into_iter().zip(starts).enumerate().map(alone).collect();
    let mut strokes = Vec::new();
    for first in (0..left.len()).filter(|&index| !is_continuation[index]) {
        let chain = std::iter::successors(Some(first), |index| next.get(index).copied());
        strokes.extend(chain.map_while(|index| left[index].take()).reduce(FileStroke::followed_by));
    }
    match left.iter().position(Option::is_some) {
        Some(index) => Err(tree[traces[index]].fault("priorRef leads round in a circle")),
        None => Ok(strokes),
    }
}

impl FileStroke {
    fn followed_by(mut self, mut more: Self) -> Self {
        let gap = self.start.zip(more.start).map(|(own, next)| next - own);
        if let (Some(first), Some(last), Some(resumed)) =
            (self.points[0].time, self.points[self.points.len() - 1].time, more.points[0].time)
        {
            // T may start again in each piece.
            let shift = last.max(first + gap.unwrap_or(0.0)) - resumed;
            more.points.iter_mut().for_each(|point| point.time = point.time.map(|time| time + shift));
        }
        self.duration = gap.filter(|gap| *gap > 0.0).or(self.duration).zip(more.duration).map(|(a, b)| a + b);
        self.pieces += more.pieces;
        self.points.append(&mut more.points);
        self
    }
}

fn move_to_canvas(tree: &Tree, pieces: &mut [Piece]) -> Result<(), Fault> {
    // Transforms that scale differently already bring their devices to one scale.
    let area = |piece: &Piece| piece.context.to_canvas.determinant().abs();
    let scale_alike = pieces.windows(2).all(|pair| (area(&pair[0]) / area(&pair[1]) - 1.0).abs() < 0.01);
    let common_step = pieces.iter().find_map(|piece| piece.context.step).filter(|_| scale_alike);
    for Piece { context, points, trace, .. } in pieces {
        let scale = context.step.zip(common_step).map_or(1.0, |(own, common)| own / common);
        let to_canvas = context.to_canvas * Affine::scale(scale) * context.upright;
        points.iter_mut().for_each(|point| point.position = to_canvas * point.position);
        if !points.iter().all(|point| point.position.to_vec2().hypot() <= 2.0 * LARGEST_NUMBER) {
            return Err(tree[*trace].fault("this trace's context takes it out of range"));
        }
    }
    Ok(())
}

/// For each piece that is carried on, the piece that does so.
fn continuations(pieces: &[Piece]) -> HashMap<usize, usize> {
    let numbered = || pieces.iter().enumerate();
    let ends: HashMap<ElementId, usize> = numbered()
        .filter(|(_, piece)| piece.closes_trace)
        .map(|(index, piece)| (piece.trace, index))
        .collect();
    let mut next = HashMap::new();
    // Some programs name a stroke's first trace in all of its later ones.
    let mut latest_after = HashMap::new();
    for (index, piece) in numbered().filter(|(_, piece)| piece.opens_trace) {
        if let Some(&prior) = piece.prior.and_then(|prior| ends.get(&prior)) {
            next.entry(latest_after.insert(prior, index).unwrap_or(prior)).or_insert(index);
        }
    }
    next
}

/// When each piece begins, where the file says.
fn starts(pieces: &[Piece], is_continuation: &[bool]) -> Vec<Option<f64>> {
    let first_time = |piece: &Piece| piece.points[0].time;
    // T counts either from the trace's `timeOffset`, or from where that does.
    let time_includes_offset = pieces
        .iter()
        .filter_map(|piece| first_time(piece).zip(piece.time_offset))
        .all(|(time, offset)| time >= offset / 2.0);
    let stated = |piece: &Piece| {
        let (timestamp, offset) = (piece.context.timestamp, piece.time_offset);
        let (origin, since) = match (first_time(piece), piece.context.time_origin) {
            (Some(time), Some(origin)) if offset.is_none() || time > 0.0 || time_includes_offset => {
                (origin, time)
            }
            (Some(time), _) if time_includes_offset => (timestamp, time),
            (Some(time), _) => (timestamp, offset.unwrap_or(0.0) + time),
            (None, _) => (timestamp, offset.filter(|_| piece.opens_trace)?),
        };
        Some(if origin >= EARLIEST_DATE && since >= EARLIEST_DATE { since } else { origin + since })
    };
    let mut starts: Vec<Option<f64>> = pieces.iter().map(stated).collect();

    let mut by_timestamp: HashMap<u64, Vec<usize>> = HashMap::new();
    for (index, piece) in pieces.iter().enumerate() {
        let is_later_part = is_continuation[index] || (index > 0 && pieces[index - 1].trace == piece.trace);
        if !is_later_part {
            starts[index] =
                starts[index].or(piece.time_offset.map(|offset| piece.context.timestamp + offset));
            by_timestamp.entry(piece.context.timestamp.to_bits()).or_default().push(index);
        }
    }
    for sharing in by_timestamp.values() {
        for index in begin_at_timestamp(sharing, pieces, &starts) {
            starts[index] = Some(pieces[index].context.timestamp);
        }
    }

    // Times with no date, among others that have one, count from the earliest date.
    let dates = pieces.iter().map(|piece| piece.context.timestamp).filter(|moment| *moment >= EARLIEST_DATE);
    let first_date = dates.reduce(f64::min).unwrap_or(0.0);
    let dated = |start: f64| if start < EARLIEST_DATE { first_date + start } else { start };
    starts.into_iter().map(|start| start.map(dated)).collect()
}

/// Of the pieces that share a timestamp, those with no time that begin at it. The rest with no time
/// just follow the piece before them.
fn begin_at_timestamp(sharing: &[usize], pieces: &[Piece], starts: &[Option<f64>]) -> Vec<usize> {
    let (timed, mut untimed): (Vec<usize>, Vec<usize>) =
        sharing.iter().partition(|&&it| starts[it].is_some());
    // Office leaves out a `timeOffset` of 0, wherever in the file that trace stands.
    let has_offset = |&index: &usize| pieces[index].time_offset.is_some_and(|offset| offset != 0.0);
    if timed.is_empty() || !timed.iter().all(has_offset) {
        untimed.retain(|&index| index == sharing[0]);
    }
    untimed
}

//! Decodes the traces that show, and parts each where the tip leaves the paper.

use std::collections::HashMap;

use super::context::Context;
use super::element::{Element, ElementId, Fault, Kind};
use super::shown::Shown;
use super::trace::{Decoded, Decoder, RawPoint};
use super::tree::Tree;
use crate::formats::limits;

/// One of the file's pen-down strokes, as written: a stretch of one trace, with at least one point.
pub struct Piece {
    pub trace: ElementId,
    pub context: Context,
    pub points: Vec<RawPoint>,
    /// Whether it has its trace's first point, and its last.
    pub opens_trace: bool,
    pub closes_trace: bool,
    /// The trace that its own carries on.
    pub prior: Option<ElementId>,
    /// Its trace's, in milliseconds.
    pub time_offset: Option<f64>,
    /// Its trace's, if it is all of that.
    pub duration: Option<f64>,
}

struct DecodedTrace {
    /// `None` is in the air, or already shown by another view.
    points: Vec<Option<RawPoint>>,
    prior: Option<ElementId>,
    decoder: Decoder,
}

pub fn of(tree: &Tree, shown: Vec<Shown>) -> Result<Vec<Piece>, Fault> {
    let mut decoded: HashMap<ElementId, DecodedTrace> = HashMap::new();
    let (mut pieces, mut points_decoded, mut points_shown) = (Vec::new(), 0, 0);
    let mut unfinished = None;
    for Shown { trace, context, points: range } in shown {
        let element = &tree[trace];
        if !decoded.contains_key(&trace) {
            let prior = prior_of(tree, trace, &mut unfinished)?;
            let mut decoder =
                prior.and_then(|prior| decoded.get(&prior)).map(|it| it.decoder).unwrap_or_default();
            let all = decoder.decode(element, &context.format, points_decoded)?;
            points_decoded += all.len();
            decoded
                .insert(trace, DecodedTrace { points: on_the_paper(all, element, &context), prior, decoder });
        }
        let Some(DecodedTrace { points, prior, .. }) = decoded.get_mut(&trace) else { continue };
        let (count, mut next) = (points.len(), range.start);
        let selected = points.get_mut(range.start..range.end.min(count)).unwrap_or_default();
        points_shown += selected.len();
        limits::POINTS.check(points_shown).map_err(|why| element.fault(why))?;
        let (time_offset, duration) = (element.number("timeOffset")?, element.number("duration")?);
        for run in selected.split_mut(Option::is_none) {
            let (opens_trace, closes_trace) = (next == 0, next + run.len() == count);
            next += run.len() + 1;
            if !run.is_empty() {
                let points = run.iter_mut().filter_map(Option::take).collect();
                let duration = duration.filter(|duration| opens_trace && closes_trace && *duration > 0.0);
                let prior = *prior;
                pieces.push(Piece {
                    trace,
                    context,
                    points,
                    opens_trace,
                    closes_trace,
                    prior,
                    time_offset,
                    duration,
                });
                limits::STROKES.check(pieces.len()).map_err(|why| element.fault(why))?;
            }
        }
        if !element.is_definition {
            *points = Vec::new();
        }
    }
    Ok(pieces)
}

/// The trace that this one continues: by `priorRef`, or else the latest that was left `unfinished`.
fn prior_of(
    tree: &Tree,
    trace: ElementId,
    unfinished: &mut Option<ElementId>,
) -> Result<Option<ElementId>, Fault> {
    let named = || tree.follow(trace, "priorRef", Kind::Trace);
    Ok(match tree[trace].attribute("continuation") {
        None => named()?,
        Some("begin") => {
            *unfinished = Some(trace);
            None
        }
        Some("middle") => named()?.or(unfinished.replace(trace)),
        Some("end") => named()?.or(unfinished.take()),
        Some(other) => {
            return Err(tree[trace].fault(format!("continuation=\"{other:.40}\" is not supported")));
        }
    })
}

/// The points, with `None` for each that is in the air. One with no position is left out.
fn on_the_paper(points: Vec<Decoded>, trace: &Element, context: &Context) -> Vec<Option<RawPoint>> {
    let is_pressed = |decoded: &Decoded| Some(decoded.point?.force? > 0.0);
    let first_switch = points.iter().find_map(|decoded| decoded.switch);
    let goes_by_force = first_switch.is_none()
        && trace.attribute("type") == Some("indeterminate")
        && points.iter().any(|decoded| is_pressed(decoded) == Some(true));
    // An intermittent switch is given when it changes, and holds until it is given again.
    let mut is_down = first_switch.is_none_or(|first| context.format.default_switch.unwrap_or(!first));
    let placed = |decoded: Decoded| {
        is_down = if goes_by_force { is_pressed(&decoded) } else { decoded.switch }.unwrap_or(is_down);
        if is_down { decoded.point.map(Some) } else { Some(None) }
    };
    points.into_iter().filter_map(placed).collect()
}

//! The rulings that our own exports hold: each on the strokes of the group that it annotates.

use kurbo::Rect;

use super::element::{ElementId, Fault, Kind, LARGEST_NUMBER};
use super::tree::Tree;
use crate::formats::recording;
use crate::sheet::Verdict;

/// The id of a group whose strokes are all notes, in files that version 1.1 exported.
const NOTES_GROUP: &str = "ink-tac-toe-notes";

/// A verdict on a group's strokes.
pub struct GroupRuling {
    pub verdict: Verdict,
    /// Where those strokes lay on the page.
    pub bounds: Option<Rect>,
}

/// The element that holds the ruling on a trace, if there is one.
pub fn holder(tree: &Tree, trace: ElementId) -> Option<ElementId> {
    let group = tree[trace].parent?;
    let annotation = tree[group].children.first().filter(|&&first| tree[first].kind == Kind::Annotation);
    let ruling = annotation.and_then(|&annotation| tree[annotation].children.first().copied());
    ruling.or((tree[group].attribute("id") == Some(NOTES_GROUP)).then_some(trace))
}

pub fn read(tree: &Tree, holder: ElementId) -> Result<GroupRuling, Fault> {
    let element = &tree[holder];
    if element.kind == Kind::Trace {
        return Ok(GroupRuling { verdict: Verdict::Note, bounds: None });
    }
    let verdict = recording::read_verdict(&element.text);
    let verdict = verdict.map_err(|why| element.fault(format!("damaged ruling: {why}")))?;
    let numbers = element.attribute("bounds").unwrap_or_default().split_whitespace();
    let usable =
        numbers.filter_map(|number| number.parse().ok().filter(|it: &f64| it.abs() <= LARGEST_NUMBER));
    let bounds =
        <[f64; 4]>::try_from(Vec::from_iter(usable)).ok().map(|[x0, y0, x1, y1]| Rect::new(x0, y0, x1, y1));
    Ok(GroupRuling { verdict, bounds })
}

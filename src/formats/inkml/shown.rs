//! Finds the traces that a document shows: those among its ink, and the defined ones that a view shows.

use std::ops::Range;

use super::context::{Context, Contexts};
use super::element::{ElementId, Fault, Kind};
use super::tree::Tree;
use crate::formats::limits;

/// Some or all of a trace that is not hovering.
pub struct Shown {
    pub trace: ElementId,
    pub context: Context,
    /// Which of its points, from 0. The range may run past the last.
    pub points: Range<usize>,
}

/// A view's `from` and `to`: places from 1, each within the one before, and both included.
#[derive(Clone, Copy, Default)]
struct Selection<'a> {
    from: &'a [usize],
    to: &'a [usize],
}

impl Selection<'_> {
    fn outermost(self) -> Range<usize> {
        self.from.first().map_or(0, |first| first - 1)..self.to.first().copied().unwrap_or(usize::MAX)
    }

    /// What is selected of the item at an index in the outermost range.
    fn within(self, index: usize) -> Self {
        let [from, to] = [self.from, self.to].map(|path| path.strip_prefix(&[index + 1]).unwrap_or_default());
        Self { from, to }
    }
}

struct Walk<'a> {
    tree: &'a Tree,
    contexts: Contexts<'a>,
    has_defined_traces: bool,
    /// How many elements views have led to. Views of views could make it grow without end.
    viewed: usize,
    shown: Vec<Shown>,
}

/// In file order. A defined trace stands where the view of it does.
pub fn traces(tree: &Tree) -> Result<Vec<Shown>, Fault> {
    let has_defined_traces = tree.ids().any(|id| tree[id].kind == Kind::Trace && tree[id].is_definition);
    let mut walk =
        Walk { tree, contexts: Contexts::new(tree), has_defined_traces, viewed: 0, shown: Vec::new() };
    let mut ink_with_traces = None;
    for id in tree.ids().filter(|&id| tree[id].ink.is_some() && !tree[id].is_definition) {
        let element = &tree[id];
        match (element.kind, element.parent.map(|parent| tree[parent].kind)) {
            (Kind::Trace, _) if *ink_with_traces.get_or_insert(element.ink) != element.ink => {
                return Err(element.fault("a file with traces in more than one <ink> is not supported"));
            }
            (Kind::Trace, _) => walk.show(id, Selection::default(), None)?,
            (Kind::TraceView, _) => walk.follow_view(id, walk.context_referrer(id), 0)?,
            (_, Some(Kind::Ink | Kind::TraceGroup)) => walk.contexts.pass(id)?,
            _ => {}
        }
    }
    Ok(walk.shown)
}

impl Walk<'_> {
    fn context_referrer(&self, id: ElementId) -> Option<ElementId> {
        self.tree.ancestry(id).find(|&id| self.tree[id].attribute("contextRef").is_some())
    }

    /// `viewer` names the context, if neither the trace nor its groups do.
    fn show(
        &mut self,
        trace: ElementId,
        selection: Selection<'_>,
        viewer: Option<ElementId>,
    ) -> Result<(), Fault> {
        if self.tree[trace].attribute("type") == Some("penUp") {
            return Ok(());
        }
        limits::STROKES.check(self.shown.len() + 1).map_err(|why| self.tree[trace].fault(why))?;
        let context = self.contexts.named_by(self.context_referrer(trace).or(viewer))?;
        self.shown.push(Shown { trace, context, points: selection.outermost() });
        Ok(())
    }

    fn follow_view(&mut self, id: ElementId, viewer: Option<ElementId>, depth: u64) -> Result<(), Fault> {
        let view = &self.tree[id];
        let Some(reference) = view.attribute("traceDataRef") else { return Ok(()) };
        let kinds = [Kind::Trace, Kind::TraceGroup, Kind::TraceView];
        match kinds.into_iter().find_map(|kind| self.tree.find(id, reference, kind)) {
            Some(target) if self.tree[target].is_definition => {
                let (from, to) = (self.places(id, "from")?, self.places(id, "to")?);
                self.view(target, Selection { from: &from, to: &to }, viewer, depth + 1)
            }
            None if self.has_defined_traces || view.refers_to_another_file("traceDataRef") => {
                Err(view.dangling("traceDataRef"))
            }
            // Ink outside the definitions shows where it stands, and must not be doubled.
            _ => Ok(()),
        }
    }

    fn view(
        &mut self,
        id: ElementId,
        selection: Selection<'_>,
        viewer: Option<ElementId>,
        depth: u64,
    ) -> Result<(), Fault> {
        let tree = self.tree;
        let element = &tree[id];
        self.viewed += 1 + element.children.len();
        limits::ELEMENTS.check(self.viewed).map_err(|why| element.fault(format!("views lead {why}")))?;
        if depth > limits::NESTING.most {
            return Err(element.fault("traceDataRef leads round in a circle, or through too many views"));
        }
        match (element.kind, element.attribute("traceDataRef")) {
            (Kind::Trace, _) => self.show(id, selection, viewer),
            (_, Some(_))
                if selection.outermost() == Selection::default().outermost() && selection.from.len() < 2 =>
            {
                self.follow_view(id, viewer, depth)
            }
            (_, Some(_)) => {
                Err(element.fault("from and to on a traceView of this traceView are not supported"))
            }
            (_, None) => {
                let is_ink = |id: &&ElementId| {
                    matches!(tree[**id].kind, Kind::Trace | Kind::TraceGroup | Kind::TraceView)
                };
                let mut items = element.children.iter().filter(is_ink).enumerate();
                items.try_for_each(|(index, &item)| match selection.outermost().contains(&index) {
                    true => self.view(item, selection.within(index), viewer, depth + 1),
                    false => Ok(()),
                })
            }
        }
    }

    fn places(&self, view: ElementId, attribute: &str) -> Result<Vec<usize>, Fault> {
        let Some(text) = self.tree[view].attribute(attribute) else { return Ok(Vec::new()) };
        let places: Option<_> =
            text.split(':').map(|it| it.trim().parse().ok().filter(|it| *it > 0)).collect();
        let wrong = || format!("{attribute}=\"{text:.40}\" is not a traceView's place, such as 1 or 2:5");
        places.ok_or_else(|| self.tree[view].fault(wrong()))
    }
}

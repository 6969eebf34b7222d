//! Parses the XML into a tree of the elements that bear on the ink.

use std::collections::HashMap;
use std::ops::Index;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::element::{Element, ElementId, Fault, Kind};
use crate::formats::limits;
use crate::formats::text::line_ends;

/// The `type` of the `annotationXML` in which our own exports keep their rulings.
pub const OUR_ANNOTATION: &str = "ink-tac-toe";

#[derive(Default)]
pub struct Tree {
    elements: Vec<Element>,
    /// Research sets give a trace and a group the same id, so each kind has its own names.
    named: HashMap<(Kind, String), Vec<ElementId>>,
    counts: HashMap<Kind, usize>,
}

impl Index<ElementId> for Tree {
    type Output = Element;

    fn index(&self, id: ElementId) -> &Element {
        &self.elements[id]
    }
}

impl Tree {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        let mut builder = Builder::default();
        // The reader's positions leave out a byte-order mark.
        let skipped = text.len() - text.strip_prefix('\u{feff}').unwrap_or(text).len();
        loop {
            let start = skipped + reader.buffer_position() as usize;
            let event =
                reader.read_event().map_err(|why| Fault::new(start, format!("damaged XML: {why}")))?;
            let markup = text.get(start..skipped + reader.buffer_position() as usize).unwrap_or_default();
            match event {
                Event::Start(tag) => builder.enter(&tag, start)?,
                Event::End(_) => drop(builder.open.pop()),
                Event::Text(content) => builder.add_text(&content),
                Event::CData(content) => builder.add_text(&content),
                Event::GeneralRef(_) => builder.add_text(&unescaped(markup)),
                Event::Eof => return builder.finish(start),
                _ => builder.add_text(&" \n".repeat(line_ends(markup))),
            }
        }
    }

    pub fn ids(&self) -> std::ops::Range<ElementId> {
        0..self.elements.len()
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.counts.get(&kind).copied().unwrap_or(0)
    }

    pub fn children(&self, parent: ElementId, kind: Kind) -> impl Iterator<Item = ElementId> {
        self[parent].children.iter().copied().filter(move |&child| self[child].kind == kind)
    }

    /// An element, then all that it stands in, from the inside out.
    pub fn ancestry(&self, id: ElementId) -> impl Iterator<Item = ElementId> {
        std::iter::successors(Some(id), |&id| self[id].parent)
    }

    /// What a reference names, with or without its `#`. Of several, it is the latest before the referrer.
    pub fn find(&self, referrer: ElementId, reference: &str, kind: Kind) -> Option<ElementId> {
        let all = self.named.get(&(kind, reference.trim_start_matches('#').to_owned()))?;
        Some(all[all.partition_point(|&id| id < referrer).saturating_sub(1)])
    }

    /// What an attribute refers to, if the element has that attribute.
    pub fn follow(&self, id: ElementId, attribute: &str, kind: Kind) -> Result<Option<ElementId>, Fault> {
        let target = |reference| self.find(id, reference, kind).ok_or_else(|| self[id].dangling(attribute));
        self[id].attribute(attribute).map(target).transpose()
    }
}

/// What an entity stands for, on one line. One that is unknown is kept, for the trace's decoder to refuse.
fn unescaped(entity: &str) -> String {
    quick_xml::escape::unescape(entity).unwrap_or(entity.into()).replace(['\n', '\r'], " ")
}

#[derive(Default)]
struct Builder {
    tree: Tree,
    /// The open elements. `None` is another program's annotation, or something in one or in a trace.
    open: Vec<Option<ElementId>>,
    seen: usize,
    root: Option<String>,
}

impl Builder {
    fn enter(&mut self, tag: &BytesStart<'_>, offset: usize) -> Result<(), Fault> {
        self.seen += 1;
        let within_limits = limits::ELEMENTS.check(self.seen).and(limits::NESTING.check(self.open.len() + 1));
        within_limits.map_err(|why| Fault::new(offset, why))?;
        let name = tag.local_name().into_inner();
        self.root.get_or_insert_with(|| name.to_owned());
        let is_in_skipped =
            self.open.last().is_some_and(|open| open.is_none_or(|id| self.tree[id].kind == Kind::Trace));
        let is_ours =
            || tag.try_get_attribute("type").is_ok_and(|it| it.is_some_and(|it| it.value == OUR_ANNOTATION));
        if is_in_skipped || name == "annotation" || (name == "annotationXML" && !is_ours()) {
            self.open.push(None);
            return Ok(());
        }

        let (id, parent) = (self.tree.elements.len(), self.open.last().copied().flatten());
        let element = Element::new(tag, offset, parent.map(|parent| (parent, &self.tree[parent])))?;
        if let Some(name) = element.attribute("id") {
            let name = name.trim_start_matches('#').to_owned();
            self.tree.named.entry((element.kind, name)).or_default().push(id);
        }
        *self.tree.counts.entry(element.kind).or_default() += 1;
        if let Some(parent) = parent {
            self.tree.elements[parent].children.push(id);
        }
        self.tree.elements.push(element);
        self.open.push(Some(id));
        Ok(())
    }

    fn add_text(&mut self, text: &str) {
        let innermost = self.open.last().copied().flatten().map(|id| &mut self.tree.elements[id]);
        if let Some(element) =
            innermost.filter(|it| matches!(it.kind, Kind::Trace | Kind::Affine | Kind::Ruling))
        {
            element.text.push_str(text);
        }
    }

    fn finish(self, offset: usize) -> Result<Tree, Fault> {
        match (self.root, self.tree.count(Kind::Ink)) {
            (Some(root), 0) => Err(Fault::new(
                0,
                format!("this is not InkML: it begins with <{root:.40}>, and has no <ink>"),
            )),
            (Some(_), _) if self.open.is_empty() => Ok(self.tree),
            _ => Err(Fault::new(offset, "the file ends before </ink>")),
        }
    }
}

//! Walks an InkML document, and finds each trace with the format that applies to it.

use std::collections::HashMap;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::trace::Format;
use crate::file::{Problem, limits};

/// The longest chain of references that is followed to a format. It also ends a circle of them.
const LONGEST_CHAIN: usize = 16;

/// A pen-down trace, not yet decoded.
pub struct Written {
    pub text: String,
    pub format: Format,
    /// In milliseconds.
    pub time_offset: f64,
    /// Where in the document it begins, in bytes.
    pub offset: usize,
}

/// A format, or the way to one. A reference may come before what it names.
#[derive(Clone, Copy)]
enum Source {
    Format(Format),
    Named(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Ink,
    Context,
    InkSource,
    TraceFormat,
    Trace,
    /// Annotations and hovering, with all that they hold.
    Skipped,
    Other,
}

/// An element that is open.
struct Open {
    kind: Kind,
    name: Option<usize>,
    source: Option<Source>,
}

#[derive(Default)]
struct Walk {
    open: Vec<Open>,
    elements: usize,
    names: HashMap<String, usize>,
    named: HashMap<usize, Source>,
    /// From the latest top-level context or bare format.
    current: Option<Source>,
    /// The format whose channels are being listed.
    listing: Format,
    /// Each trace, with the sources of its format in order of precedence.
    traces: Vec<(Written, [Option<Source>; 2])>,
}

/// The document's pen-down traces in file order, or what is wrong and at which byte.
pub fn traces(text: &str) -> Result<Vec<Written>, (usize, Problem)> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut walk = Walk::default();
    loop {
        let offset = reader.buffer_position() as usize;
        let event =
            reader.read_event().map_err(|error| (offset, Problem::new(format!("damaged XML: {error}"))))?;
        match event {
            Event::Start(tag) => walk.enter(&tag, offset).map_err(|problem| (offset, problem))?,
            Event::End(_) => walk.leave(),
            Event::Text(text) => walk.text(&text),
            Event::CData(text) => walk.text(&text),
            Event::GeneralRef(name) => walk.text(&unescaped(&name)),
            Event::Eof if walk.elements > 0 && walk.open.is_empty() => return Ok(walk.resolved()),
            Event::Eof => return Err((offset, Problem::new("the file ends before </ink>"))),
            _ => {}
        }
    }
}

/// What an entity stands for. One that is unknown is kept, for the trace's decoder to refuse.
fn unescaped(name: &str) -> String {
    let entity = format!("&{name};");
    quick_xml::escape::unescape(&entity).map_or_else(|_| entity.clone(), String::from)
}

/// An attribute by its local name, so that `xml:id` and `id` are one.
fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let mut all = tag.attributes();
    let found =
        all.with_checks(false).map_while(Result::ok).find(|it| it.key.local_name().into_inner() == name)?;
    Some(found.value.trim().to_owned())
}

impl Walk {
    fn enter(&mut self, tag: &BytesStart<'_>, offset: usize) -> Result<(), Problem> {
        self.elements += 1;
        limits::ELEMENTS.check(self.elements)?;
        limits::NESTING.check(self.open.len() + 1)?;
        let number = |name| {
            attribute(tag, name).and_then(|value| value.parse().ok()).filter(|it: &f64| it.is_finite())
        };
        let parent = self.open.last().map(|parent| parent.kind);
        let inherited = self.open.last().and_then(|parent| parent.source);
        let references = ["traceFormatRef", "inkSourceRef", "contextRef"];
        let referred = references.into_iter().find_map(|name| self.number_of(tag, name)).map(Source::Named);
        let kind = match (parent, tag.local_name().into_inner()) {
            (None, "ink") => Kind::Ink,
            (None, other) => {
                return Err(Problem::new(format!("this is not InkML: it begins with <{other}>, not <ink>")));
            }
            (Some(Kind::Skipped | Kind::Trace), _) | (_, "annotation" | "annotationXML") => Kind::Skipped,
            (_, "trace") if attribute(tag, "type").is_some_and(|kind| kind == "penUp") => Kind::Skipped,
            (_, "trace") => {
                limits::STROKES.check(self.traces.len() + 1)?;
                let time_offset = number("timeOffset").unwrap_or(0.0);
                let written = Written { text: String::new(), format: Format::XY, time_offset, offset };
                self.traces.push((written, [referred.or(inherited), self.current]));
                Kind::Trace
            }
            (_, "context") => Kind::Context,
            (_, "inkSource") => Kind::InkSource,
            (_, "traceFormat") => {
                self.listing = Format::default();
                Kind::TraceFormat
            }
            (_, "channel") => {
                let text = |name| attribute(tag, name).unwrap_or_default();
                self.listing.add_channel(&text("name"), &text("units"), number("max"));
                Kind::Other
            }
            _ => Kind::Other,
        };
        let name = self.number_of(tag, "id");
        self.open.push(Open { kind, name, source: referred.or(inherited) });
        Ok(())
    }

    /// Hands a finished format up to the source, context or document that holds it.
    fn leave(&mut self) {
        let Some(closed) = self.open.pop() else { return };
        let source = match (closed.kind, closed.source) {
            (Kind::TraceFormat, _) => Source::Format(self.listing),
            (Kind::Context | Kind::InkSource, Some(source)) => source,
            _ => return,
        };
        self.named.extend(closed.name.map(|name| (name, source)));
        let Some(parent) = self.open.last_mut() else { return };
        match (parent.kind, closed.kind) {
            (Kind::Ink, _) => self.current = Some(source),
            // A context's own format comes before that of its source.
            (Kind::Context, Kind::InkSource) if matches!(parent.source, Some(Source::Format(_))) => {}
            (Kind::Context | Kind::InkSource, _) => parent.source = Some(source),
            _ => {}
        }
    }

    fn text(&mut self, text: &str) {
        if let (Some(Open { kind: Kind::Trace, .. }), Some((trace, _))) =
            (self.open.last(), self.traces.last_mut())
        {
            trace.text.push_str(text);
        }
    }

    /// A number for the name in an attribute, which is the same with or without a `#`.
    fn number_of(&mut self, tag: &BytesStart<'_>, attribute_name: &str) -> Option<usize> {
        let name = attribute(tag, attribute_name)?.trim_start_matches('#').to_owned();
        let next = self.names.len();
        Some(*self.names.entry(name).or_insert(next))
    }

    fn resolved(self) -> Vec<Written> {
        let format_of = |source: Option<Source>| {
            let next = |source: &Source| match source {
                Source::Named(name) => self.named.get(name).copied(),
                Source::Format(_) => None,
            };
            match std::iter::successors(source, next).take(LONGEST_CHAIN).last()? {
                Source::Format(format) => Some(format),
                Source::Named(_) => None,
            }
        };
        let with_format = |(written, sources): (Written, [Option<Source>; 2])| Written {
            format: sources.into_iter().find_map(format_of).unwrap_or(Format::XY),
            ..written
        };
        self.traces.into_iter().map(with_format).collect()
    }
}

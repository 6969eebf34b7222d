//! One element of an InkML document, and how a fault in it is placed.

use quick_xml::events::BytesStart;

use crate::formats::problem::Problem;
use crate::formats::text::line_ends;

/// An element's place in the document, in the order of the start tags.
pub type ElementId = usize;

/// The attributes that are read, by local name, so that `xml:id` and `id` are one.
#[rustfmt::skip]
const ATTRIBUTES: [&str; 28] = [
    "id", "type", "name", "units", "min", "max", "default", "orientation", "respectTo", "channel", "value",
    "time", "timeString", "timeOffset", "duration", "continuation", "from", "to",
    "contextRef", "traceFormatRef", "inkSourceRef", "canvasRef", "canvasTransformRef", "mappingRef",
    "timestampRef", "priorRef", "traceDataRef", "bounds",
];

/// The most bytes in the value of such an attribute. A reference may be looked up very many times.
const LONGEST_ATTRIBUTE: usize = 500;

/// The largest magnitude of any number. Products and squares of such numbers stay finite.
pub const LARGEST_NUMBER: f64 = 1e100;

/// What is wrong with a document, and where.
#[derive(Debug)]
pub struct Fault {
    /// In bytes from the document's start.
    offset: usize,
    lines_further: usize,
    why: String,
}

impl Fault {
    pub fn new(offset: usize, why: impl ToString) -> Self {
        Self { offset, lines_further: 0, why: why.to_string() }
    }

    pub fn in_document(self, text: &str) -> Problem {
        let before = &text[..text.floor_char_boundary(self.offset)];
        let problem = if self.why.starts_with("damaged XML") { Problem::of_parser } else { Problem::new };
        problem(self.why).on_line(1 + line_ends(before) + self.lines_further)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Ink,
    Definitions,
    Trace,
    TraceGroup,
    TraceView,
    Context,
    TraceFormat,
    IntermittentChannels,
    Channel,
    InkSource,
    ChannelProperties,
    ChannelProperty,
    Timestamp,
    Canvas,
    CanvasTransform,
    Mapping,
    Bind,
    Affine,
    /// One of our own annotations, and the ruling in it. No other annotation is an element.
    Annotation,
    Ruling,
    Other,
}

impl Kind {
    /// By local name, since files give the namespace with a prefix, wrongly, or not at all.
    fn named(name: &str) -> Self {
        match name {
            "ink" => Self::Ink,
            "definitions" => Self::Definitions,
            "trace" => Self::Trace,
            "traceGroup" => Self::TraceGroup,
            "traceView" => Self::TraceView,
            "context" => Self::Context,
            "traceFormat" => Self::TraceFormat,
            "intermittentChannels" => Self::IntermittentChannels,
            "channel" => Self::Channel,
            "inkSource" => Self::InkSource,
            "channelProperties" => Self::ChannelProperties,
            "channelProperty" => Self::ChannelProperty,
            "timestamp" => Self::Timestamp,
            "canvas" => Self::Canvas,
            "canvasTransform" => Self::CanvasTransform,
            "mapping" => Self::Mapping,
            "bind" => Self::Bind,
            "affine" | "matrix" => Self::Affine,
            "annotationXML" => Self::Annotation,
            "ruling" => Self::Ruling,
            _ => Self::Other,
        }
    }
}

pub struct Element {
    pub kind: Kind,
    pub parent: Option<ElementId>,
    pub children: Vec<ElementId>,
    /// The `<ink>` that it stands in.
    pub ink: Option<ElementId>,
    /// Whether it stands in `<definitions>`, where it has no effect until something refers to it.
    pub is_definition: bool,
    /// Of a trace, a matrix or a ruling. It has as many line ends as the document has there.
    pub text: String,
    attributes: Vec<(&'static str, String)>,
    /// Where the start tag begins, in bytes, and how many lines end within it.
    offset: usize,
    lines_in_tag: usize,
}

impl Element {
    pub fn new(
        tag: &BytesStart<'_>,
        offset: usize,
        parent: Option<(ElementId, &Self)>,
    ) -> Result<Self, Fault> {
        let kind = Kind::named(tag.local_name().into_inner());
        let mut element = Self {
            kind,
            parent: parent.map(|(id, _)| id),
            children: Vec::new(),
            ink: parent.and_then(|(id, parent)| parent.ink.or((parent.kind == Kind::Ink).then_some(id))),
            is_definition: parent.is_some_and(|(_, it)| it.is_definition || it.kind == Kind::Definitions),
            text: String::new(),
            attributes: Vec::new(),
            offset,
            lines_in_tag: line_ends(tag),
        };
        if !matches!(kind, Kind::Other | Kind::Ink) {
            element.read_attributes(tag)?;
        }
        Ok(element)
    }

    fn read_attributes(&mut self, tag: &BytesStart<'_>) -> Result<(), Fault> {
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(|why| self.fault(format!("damaged XML: {why}")))?;
            let (name, value) = (attribute.key.local_name().into_inner(), attribute.value.trim());
            let Some(name) = ATTRIBUTES.into_iter().find(|known| *known == name) else { continue };
            if value.len() > LONGEST_ATTRIBUTE {
                return Err(self.fault(format!("{name} is past the limit of {LONGEST_ATTRIBUTE} bytes")));
            }
            if !value.is_empty() && self.attribute(name).is_none() {
                let value = quick_xml::escape::unescape(value).unwrap_or(value.into());
                self.attributes.push((name, value.into_owned()));
            }
        }
        Ok(())
    }

    /// An empty attribute counts as absent.
    pub fn attribute(&self, name: &str) -> Option<&str> {
        debug_assert!(ATTRIBUTES.contains(&name));
        self.attributes.iter().find(|(its_name, _)| *its_name == name).map(|(_, value)| value.as_str())
    }

    pub fn number(&self, name: &str) -> Result<Option<f64>, Fault> {
        let parse = |value: &str| {
            let number = value.parse().ok().filter(|number: &f64| number.abs() <= LARGEST_NUMBER);
            number.ok_or_else(|| self.fault(format!("{name}=\"{value:.40}\" is not a usable number")))
        };
        self.attribute(name).map(parse).transpose()
    }

    pub fn fault(&self, why: impl ToString) -> Fault {
        Fault::new(self.offset, why)
    }

    /// A fault so many bytes into the element's text.
    pub fn fault_in_text(&self, at: usize, why: impl ToString) -> Fault {
        Fault { lines_further: self.lines_in_tag + line_ends(&self.text[..at]), ..self.fault(why) }
    }

    pub fn refers_to_another_file(&self, attribute: &str) -> bool {
        self.attribute(attribute).is_some_and(|reference| reference.trim_start_matches('#').contains('#'))
    }

    /// The fault of a reference that leads nowhere.
    pub fn dangling(&self, attribute: &str) -> Fault {
        let why = match self.refers_to_another_file(attribute) {
            true => "refers to another file, which is not supported",
            false => "names nothing that this file defines",
        };
        self.fault(format!("{attribute}=\"{:.80}\" {why}", self.attribute(attribute).unwrap_or_default()))
    }
}

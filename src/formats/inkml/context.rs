//! Works out the context of a trace: its format, its scale, its canvas and its clock.

use std::collections::HashMap;

use kurbo::Affine;

use super::element::{ElementId, Fault, Kind};
use super::mapping::{self, Transform};
use super::timestamp::Timestamps;
use super::trace_format::{Resolution, TraceFormat};
use super::tree::Tree;
use crate::formats::limits;

/// All that is needed to make sense of a trace's values.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    pub format: TraceFormat,
    /// The millimetres that a step of 1 in X stands for, if the file says.
    pub step: Option<f64>,
    /// Turns the values as written so that x runs right and y down.
    pub upright: Affine,
    /// From there to the canvas.
    pub to_canvas: Affine,
    /// The moment that `timeOffset` counts from, in milliseconds.
    pub timestamp: f64,
    /// The moment that T counts from, if its channel names another.
    pub time_origin: Option<f64>,
}

/// The elements that make up a context. Each is inherited unless the context has its own.
#[derive(Clone, Copy, Default)]
struct Parts {
    /// `Some(None)` is the default format, asked for by name.
    format: Option<Option<ElementId>>,
    source: Option<ElementId>,
    canvas: Option<ElementId>,
    transform: Option<ElementId>,
    timestamp: Option<ElementId>,
}

/// The contexts of a document that is being read from top to bottom. No element is read twice.
pub struct Contexts<'a> {
    tree: &'a Tree,
    current: Parts,
    /// The latest `<traceFormat>` outside any context. It also serves contexts that have none.
    bare_format: Option<ElementId>,
    parts: HashMap<ElementId, Parts>,
    children: HashMap<(ElementId, Kind), Option<ElementId>>,
    formats: HashMap<ElementId, TraceFormat>,
    resolutions: HashMap<ElementId, Option<Resolution>>,
    mappings: HashMap<ElementId, Option<Transform>>,
    timestamps: Timestamps,
}

impl<'a> Contexts<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        Self {
            tree,
            current: Parts::default(),
            bare_format: None,
            parts: HashMap::new(),
            children: HashMap::new(),
            formats: HashMap::new(),
            resolutions: HashMap::new(),
            mappings: HashMap::new(),
            timestamps: Timestamps::default(),
        }
    }

    /// Takes note of an element among the traces, which may change the context of those after it.
    pub fn pass(&mut self, id: ElementId) -> Result<(), Fault> {
        match self.tree[id].kind {
            Kind::Context => self.current = self.parts_of(id, 0)?,
            Kind::TraceFormat => (self.current.format, self.bare_format) = (Some(Some(id)), Some(id)),
            Kind::InkSource => {
                self.current.source = Some(id);
                self.current.format = self.child(id, Kind::TraceFormat).map(Some).or(self.current.format);
            }
            _ => {}
        }
        Ok(())
    }

    /// The context that an element's `contextRef` names, or with no such element the current one.
    pub fn named_by(&mut self, referrer: Option<ElementId>) -> Result<Context, Fault> {
        let parts = referrer.map_or(Ok(self.current), |referrer| self.referred(referrer, 0))?;
        let mut format = self.format(parts.format.unwrap_or(self.bare_format));
        let resolution = parts.source.and_then(|source| {
            *self.resolutions.entry(source).or_insert_with(|| Resolution::read(self.tree, source))
        });
        let unit = format.axes[0].unit;
        let step = resolution.map(|it| it.length.or(unit).unwrap_or(1.0) / it.steps).or(unit);
        let to_canvas = self.canvas_transform(parts, &mut format)?;
        let timestamp = self.moment(parts.timestamp)?;
        let respected = format.time_channel.and_then(|channel| {
            self.tree.find(channel, self.tree[channel].attribute("respectTo")?, Kind::Timestamp)
        });
        let time_origin = match respected.filter(|&id| Some(id) != parts.timestamp) {
            Some(other) => Some(self.moment(Some(other))?),
            None => None,
        };
        Ok(Context { format, step, upright: format.upright(), to_canvas, timestamp, time_origin })
    }

    fn referred(&mut self, referrer: ElementId, depth: u64) -> Result<Parts, Fault> {
        let element = &self.tree[referrer];
        let reference = element.attribute("contextRef").unwrap_or_default();
        match self.tree.find(referrer, reference, Kind::Context) {
            Some(context) => self.parts_of(context, depth + 1),
            None if is_default(reference) => Ok(Parts { format: Some(None), ..Parts::default() }),
            // With no context defined, there is none to mistake it for.
            None if self.tree.count(Kind::Context) == 0 && !element.refers_to_another_file("contextRef") => {
                Ok(self.current)
            }
            None => Err(element.dangling("contextRef")),
        }
    }

    fn parts_of(&mut self, id: ElementId, depth: u64) -> Result<Parts, Fault> {
        if let Some(&known) = self.parts.get(&id) {
            return Ok(known);
        }
        let context = &self.tree[id];
        if depth > limits::NESTING.most {
            return Err(context.fault("contextRef leads round in a circle, or through too many contexts"));
        }
        let base = match context.attribute("contextRef") {
            Some(_) => self.referred(id, depth)?,
            None if context.is_definition => Parts::default(),
            None => self.current,
        };
        let source = self.own(id, Kind::InkSource, "inkSourceRef")?;
        let source_format = source.flatten().and_then(|source| self.child(source, Kind::TraceFormat));
        let parts = Parts {
            format: self
                .own(id, Kind::TraceFormat, "traceFormatRef")?
                .or(source_format.map(Some))
                .or(base.format),
            source: source.unwrap_or(base.source),
            // Programs name a canvas that they share without defining it.
            canvas: self.own(id, Kind::Canvas, "canvasRef").unwrap_or(Some(None)).unwrap_or(base.canvas),
            transform: self.own(id, Kind::CanvasTransform, "canvasTransformRef")?.unwrap_or(base.transform),
            timestamp: self.own(id, Kind::Timestamp, "timestampRef")?.unwrap_or(base.timestamp),
        };
        self.parts.insert(id, parts);
        Ok(parts)
    }

    /// The part that an element holds or refers to. `Some(None)` is the default one, asked for by name.
    fn own(
        &mut self,
        id: ElementId,
        kind: Kind,
        attribute: &str,
    ) -> Result<Option<Option<ElementId>>, Fault> {
        if let Some(child) = self.child(id, kind) {
            return Ok(Some(Some(child)));
        }
        match self.tree.follow(id, attribute, kind) {
            Err(_) if self.tree[id].attribute(attribute).is_some_and(is_default) => Ok(Some(None)),
            followed => Ok(followed?.map(Some)),
        }
    }

    fn child(&mut self, id: ElementId, kind: Kind) -> Option<ElementId> {
        *self.children.entry((id, kind)).or_insert_with(|| self.tree.children(id, kind).next())
    }

    fn format(&mut self, id: Option<ElementId>) -> TraceFormat {
        id.map_or_else(TraceFormat::xy, |id| {
            *self.formats.entry(id).or_insert_with(|| TraceFormat::read(self.tree, id))
        })
    }

    fn moment(&mut self, timestamp: Option<ElementId>) -> Result<f64, Fault> {
        match timestamp.map(|id| self.timestamps.read(self.tree, id)) {
            // A lone timestamp orders nothing, so it need not make sense.
            Some(Err(_)) if self.tree.count(Kind::Timestamp) == 1 => Ok(0.0),
            moment => moment.unwrap_or(Ok(0.0)),
        }
    }

    /// Also clears the format's `orientation` for an axis that the transform itself turns round.
    fn canvas_transform(&mut self, parts: Parts, format: &mut TraceFormat) -> Result<Affine, Fault> {
        // A second mapping is only the way back.
        let Some(written) = parts.transform.and_then(|transform| self.child(transform, Kind::Mapping)) else {
            return Ok(Affine::IDENTITY);
        };
        let id = self.tree.follow(written, "mappingRef", Kind::Mapping)?.unwrap_or(written);
        let mapped = self.mappings.get(&id).copied().map_or_else(|| mapping::read(self.tree, id), Ok)?;
        self.mappings.insert(id, mapped);
        let Some(Transform { affine, maps_all_channels }) = mapped else { return Ok(Affine::IDENTITY) };
        if maps_all_channels && format.places[..2] != [Some(0), Some(1)] {
            return Err(self.tree[id]
                .fault("an affine mapping of all channels is supported only if X and Y come first"));
        }
        let [x_to_x, _, _, y_to_y, ..] = affine.as_coeffs();
        for (axis, factor) in format.axes.iter_mut().zip([x_to_x, y_to_y]) {
            axis.reversed_about = axis.reversed_about.filter(|_| factor >= 0.0);
        }
        let canvas_format = match parts.canvas {
            Some(canvas) => self.own(canvas, Kind::TraceFormat, "traceFormatRef")?.flatten(),
            None => None,
        };
        Ok(self.format(canvas_format).upright() * affine)
    }
}

/// The standard's `#DefaultContext`, `#DefaultTraceFormat` and the like need no definition.
fn is_default(reference: &str) -> bool {
    reference.trim_start_matches('#').starts_with("Default")
}

//! Writes strokes as InkML, with the context, ink source, units and brushes that Office's files have.

use std::collections::BTreeSet;
use std::fmt::{self, Write};
use std::rc::Rc;

use kurbo::{Point, Rect};

use super::tree::OUR_ANNOTATION;
use crate::formats::recording;
use crate::ink::{Ink, Ms, Sample, Stroke};
use crate::sheet::Verdict;

/// The file counts in hundredths of a millimetre, as Office does. So the paper's shorter side is 20 cm.
const STEPS_PER_PAGE_UNIT: f64 = 20.0;

/// The value of F at full pressure.
const MOST_FORCE: f32 = 32767.0;

/// The pressure written for a device that measured none.
const EVEN_PRESSURE: f32 = 0.5;

/// The longest that a stroke is said to take, so that no sheet's times add up past the limit.
const LONGEST_STROKE: Ms = 600_000;

/// The pause before a group, and between its strokes.
const BETWEEN_GROUPS: Ms = 800;
const BETWEEN_STROKES: Ms = 250;

/// The width of the pen, in centimetres.
const PEN_WIDTH: f64 = 0.1;

const OPENING: &str = r##"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<ink xmlns="http://www.w3.org/2003/InkML">
  <definitions>
    <context xml:id="ctx0">
      <inkSource xml:id="inkSrc0">
        <traceFormat>
          <channel name="X" type="integer" min="0" max="2147483647" units="cm"/>
          <channel name="Y" type="integer" min="0" max="2147483647" units="cm"/>
          <channel name="T" type="integer" units="ms" respectTo="#ts0"/>
          <channel name="F" type="integer" min="0" max="32767" units="dev"/>
        </traceFormat>
        <channelProperties>
          <channelProperty channel="X" name="resolution" value="1000" units="1/cm"/>
          <channelProperty channel="Y" name="resolution" value="1000" units="1/cm"/>
          <channelProperty channel="T" name="resolution" value="1" units="1/ms"/>
          <channelProperty channel="F" name="resolution" value="0" units="1/dev"/>
        </channelProperties>
      </inkSource>
      <timestamp xml:id="ts0" time="0"/>
    </context>
"##;

/// Some strokes, and what they are.
pub struct Group<'a> {
    /// At least one.
    pub ink: &'a [Rc<Stroke>],
    pub verdict: &'a Verdict,
    /// Red, green and blue.
    pub colour: [u8; 3],
}

pub fn write(groups: &[Group<'_>]) -> String {
    let corner = groups.iter().map(|group| group.ink.bounds()).reduce(|all, one| all.union(one));
    let brushes = BTreeSet::from_iter(groups.iter().map(|group| group.colour)).into_iter().collect();
    let mut writer =
        Writer { text: OPENING.to_owned(), brushes, corner: corner.unwrap_or_default().origin(), now: 0 };
    writer.document(groups).expect("a string takes any text");
    writer.text
}

struct Writer {
    text: String,
    brushes: Vec<[u8; 3]>,
    /// The top left of all the ink, which is the file's origin.
    corner: Point,
    now: Ms,
}

impl Writer {
    fn document(&mut self, groups: &[Group<'_>]) -> fmt::Result {
        for (number, [red, green, blue]) in self.brushes.iter().enumerate() {
            writeln!(
                self.text,
                r##"    <brush xml:id="br{number}">
      <brushProperty name="width" value="{PEN_WIDTH}" units="cm"/>
      <brushProperty name="height" value="{PEN_WIDTH}" units="cm"/>
      <brushProperty name="color" value="#{red:02X}{green:02X}{blue:02X}"/>
      <brushProperty name="fitToCurve" value="1"/>
    </brush>"##
            )?;
        }
        self.text += "  </definitions>\n";
        groups.iter().try_for_each(|group| self.group(group))?;
        self.text.write_str("</ink>\n")
    }

    fn group(&mut self, Group { ink, verdict, colour }: &Group<'_>) -> fmt::Result {
        let (Rect { x0, y0, x1, y1 }, verdict) = (ink.bounds(), recording::verdict_text(verdict));
        writeln!(
            self.text,
            r#"  <traceGroup>
    <annotationXML type="{OUR_ANNOTATION}"><ruling xmlns="urn:ink-tac-toe" bounds="{x0} {y0} {x1} {y1}">{}</ruling></annotationXML>"#,
            quick_xml::escape::partial_escape(&verdict)
        )?;
        let brush = self.brushes.partition_point(|other| other < colour);
        for (index, stroke) in ink.iter().enumerate() {
            self.trace(
                &stroke.samples(),
                self.now + if index == 0 { BETWEEN_GROUPS } else { BETWEEN_STROKES },
                brush,
            )?;
        }
        self.text.write_str("  </traceGroup>\n")
    }

    fn trace(&mut self, samples: &[Sample], start: Ms, brush: usize) -> fmt::Result {
        write!(self.text, r##"    <trace contextRef="#ctx0" brushRef="#br{brush}" timeOffset="{start}">"##)?;
        for (index, sample) in samples.iter().enumerate() {
            let steps = (STEPS_PER_PAGE_UNIT * (sample.position - self.corner)).round();
            let force = (MOST_FORCE * sample.pressure.unwrap_or(EVEN_PRESSURE)).round();
            self.now = start + sample.at.since(samples[0].at).min(LONGEST_STROKE);
            let comma = if index == 0 { "" } else { "," };
            write!(self.text, "{comma}{} {} {} {}", steps.x as u32, steps.y as u32, self.now, force as u32)?;
        }
        self.text.write_str("</trace>\n")
    }
}

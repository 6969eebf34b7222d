//! Writes strokes as InkML, with the context, ink source, units and brushes that Office's files have.

use std::fmt::{self, Write};

use kurbo::Point;

use super::NOTES_GROUP;
use crate::ink::{Ms, Sample, bounds_of};

/// The file counts in hundredths of a millimetre, as Office does. So the paper's shorter side is 20 cm.
const STEPS_PER_PAGE_UNIT: f64 = 20.0;

/// The value of F at full pressure.
const MOST_FORCE: f32 = 32767.0;

/// The pressure written for a device that measured none.
const EVEN_PRESSURE: f32 = 0.5;

/// The longest that a stroke is said to take, so that no sheet's times add up past the limit.
const LONGEST_STROKE: Ms = 600_000;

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

/// A stroke to be written, with at least one sample.
pub struct Trace<'a> {
    pub samples: &'a [Sample],
    /// The time from the end of the trace before it.
    pub pause: Ms,
    /// Red, green and blue.
    pub colour: [u8; 3],
}

/// A document of some traces, and after them some `notes`: ink that this app shows but doesn't rule on.
pub fn write(traces: &[Trace<'_>], notes: &[Trace<'_>]) -> String {
    let all = || traces.iter().chain(notes);
    let points = all().flat_map(|trace| trace.samples).map(|sample| sample.position);
    let mut brushes: Vec<[u8; 3]> = all().map(|trace| trace.colour).collect();
    brushes.sort_unstable();
    brushes.dedup();
    let corner = bounds_of(points).unwrap_or_default().origin();
    let mut writer = Writer { text: OPENING.to_owned(), brushes, corner, now: 0 };
    writer.document(traces, notes).expect("a string takes any text");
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
    fn document(&mut self, traces: &[Trace<'_>], notes: &[Trace<'_>]) -> fmt::Result {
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
        traces.iter().try_for_each(|trace| self.trace(trace, "  "))?;
        if !notes.is_empty() {
            writeln!(self.text, r#"  <traceGroup xml:id="{NOTES_GROUP}">"#)?;
            notes.iter().try_for_each(|note| self.trace(note, "    "))?;
            self.text += "  </traceGroup>\n";
        }
        self.text.write_str("</ink>\n")
    }

    fn trace(&mut self, Trace { samples, pause, colour }: &Trace<'_>, indent: &str) -> fmt::Result {
        let (start, brush) = (self.now + pause, self.brushes.partition_point(|other| other < colour));
        write!(
            self.text,
            r##"{indent}<trace contextRef="#ctx0" brushRef="#br{brush}" timeOffset="{start}">"##
        )?;
        for (index, sample) in samples.iter().enumerate() {
            let steps = (STEPS_PER_PAGE_UNIT * (sample.position - self.corner)).round();
            let force = (MOST_FORCE * sample.pressure.unwrap_or(EVEN_PRESSURE)).round();
            self.now = start + (sample.at - samples[0].at).min(LONGEST_STROKE);
            let comma = if index == 0 { "" } else { "," };
            write!(self.text, "{comma}{} {} {} {}", steps.x as u32, steps.y as u32, self.now, force as u32)?;
        }
        self.text.write_str("</trace>\n")
    }
}

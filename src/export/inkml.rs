//! The ink that shows on a sheet, as InkML.

use crate::ink::{Ms, Sample};
use crate::sheet::Sheet;

/// The pause between two strokes, which leaves no wait to run out.
const PAUSE: Ms = 400;

/// The pressure written for a device that measured none.
const EVEN_PRESSURE: f32 = 0.5;

const OPENING: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<ink xmlns="http://www.w3.org/2003/InkML">
  <traceFormat>
    <channel name="X" type="decimal"/>
    <channel name="Y" type="decimal"/>
    <channel name="T" type="integer" units="ms"/>
    <channel name="F" type="decimal" min="0" max="1"/>
  </traceFormat>
"#;

pub fn write(sheet: &Sheet) -> Result<String, String> {
    let (mut text, mut start) = (OPENING.to_owned(), 0);
    for (stroke, _) in sheet.ink() {
        let point = |Sample { position, at, pressure }: &Sample| {
            let time = start + at - stroke.start();
            format!("{} {} {time} {}", position.x, position.y, pressure.unwrap_or(EVEN_PRESSURE))
        };
        text += &format!(
            "  <trace>{}</trace>\n",
            stroke.samples().iter().map(point).collect::<Vec<_>>().join(", ")
        );
        start += stroke.end() - stroke.start() + PAUSE;
    }
    Ok(text + "</ink>\n")
}

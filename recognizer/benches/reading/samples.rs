//! Labelled handwriting, read from a folder of JSON Lines files.

use std::error::Error;
use std::fs;
use std::path::Path;

use serde_json::Value;

/// Glyphs that are one loop with a tail or an opening. Real O's look like them all, so either answer is fair.
const LOOPS: &str =
    r"6,9,b,d,e,g,p,q,P,G,C,c,U,\partial,\ell,\subset,\supset,\cup,\cap,spiral,snail,tree,paper clip";

pub struct Sample {
    /// `x`, `o` or `board`; anything else is none of them.
    pub label: String,
    /// Whether its glyph is one of [`LOOPS`].
    pub is_a_loop: bool,
    /// Whether its writer is one of the quarter that thresholds are not tuned on.
    pub set_aside: bool,
    pub strokes: Vec<Vec<(f64, f64)>>,
}

/// The samples of `NAME.jsonl`. Each line is like `{"label":"x","strokes":[[[x,y],…],…]}`, and may also
/// give a `glyph`, a `source`, and a `writer` or an `id`.
pub fn load(folder: &Path, name: &str) -> Result<Vec<Sample>, Box<dyn Error>> {
    let file = folder.join(name).with_extension("jsonl");
    let text = fs::read_to_string(&file).map_err(|error| format!("{}: {error}", file.display()))?;
    let sample = |(index, line)| parse(line).ok_or(format!("{}:{}: not a sample", file.display(), index + 1));
    Ok(text.lines().enumerate().map(sample).collect::<Result<_, _>>()?)
}

fn parse(line: &str) -> Option<Sample> {
    let json: Value = serde_json::from_str(line).ok()?;
    let point = |point: &Value| Some((point[0].as_f64()?, point[1].as_f64()?));
    let stroke = |stroke: &Value| stroke.as_array()?.iter().map(point).collect();
    let writer = json["writer"].as_str().or(json["id"].as_str()).unwrap_or_default();
    Some(Sample {
        label: json["label"].as_str()?.to_owned(),
        is_a_loop: LOOPS.split(',').any(|glyph| json["glyph"] == glyph),
        set_aside: crc32(&format!("{}/{writer}", json["source"].as_str().unwrap_or_default()))
            .is_multiple_of(4),
        strokes: json["strokes"].as_array()?.iter().map(stroke).collect::<Option<_>>()?,
    })
}

/// The CRC-32 of zip files, which every language has, so that any tool can set the same writers aside.
fn crc32(text: &str) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xEDB8_8320);
    !text.bytes().fold(!0, |crc, byte| (0..8).fold(crc ^ u32::from(byte), shift))
}

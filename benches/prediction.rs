//! How near the predicted tip is to where the pen really is 16 ms later.
//!
//! `cargo bench --bench prediction -- FOLDER`. The folder has JSON Lines files with the names
//! below, each line like `{"strokes":[[[x,y,ms],…],…]}`. Strokes without times are passed over.

#[path = "../src/input/prediction.rs"]
mod prediction;

#[path = "../src/ink/time.rs"]
#[expect(dead_code, reason = "the predictor needs only some of it")]
mod time;

/// What the predictor needs of the app's ink.
mod ink {
    pub use crate::time::{Ms, SheetTime};

    #[derive(Clone, Copy)]
    pub struct Sample {
        pub position: kurbo::Point,
        pub at: SheetTime,
    }
}

use std::error::Error;
use std::fs;
use std::path::Path;

use ink::{Sample, SheetTime};
use kurbo::Point;
use prediction::predict;
use serde_json::Value;

const FILES: [&str; 6] = ["x", "o", "x-one-stroke", "letter", "line", "scratch-out"];
const LATER: u64 = 16;

type Stroke = Vec<Sample>;

fn load(file: &Path) -> Result<Vec<Stroke>, Box<dyn Error>> {
    let sample = |point: &Value| {
        let position = Point::new(point[0].as_f64()?, point[1].as_f64()?);
        Some(Sample { position, at: SheetTime(point[2].as_f64()? as u64) })
    };
    let mut strokes = Vec::new();
    for line in fs::read_to_string(file)?.lines() {
        let json: Value = serde_json::from_str(line)?;
        let listed = json["strokes"].as_array().ok_or("a line has no strokes")?;
        strokes.extend(
            listed.iter().filter_map(|it| it.as_array()?.iter().map(sample).collect::<Option<Stroke>>()),
        );
    }
    for stroke in &mut strokes {
        (1..stroke.len()).for_each(|i| stroke[i].at = stroke[i].at.max(stroke[i - 1].at));
    }
    Ok(strokes)
}

/// Of the samples that share a time, keeps the last. They arrived together, so no frame ends on the others.
fn as_frames_see_it(stroke: &Stroke) -> Stroke {
    stroke.chunk_by(|one, next| one.at == next.at).filter_map(|batch| batch.last().copied()).collect()
}

/// `None` once the stroke is over.
fn position_at(stroke: &[Sample], time: SheetTime) -> Option<Point> {
    let next = stroke.partition_point(|sample| sample.at < time);
    let (from, to) = (stroke.get(next.checked_sub(1)?)?, stroke.get(next)?);
    Some(from.position.lerp(to.position, time.since(from.at) as f64 / to.at.since(from.at) as f64))
}

fn mean_and_p99(mut gaps: Vec<f64>) -> (f64, f64) {
    gaps.sort_by(f64::total_cmp);
    (gaps.iter().sum::<f64>() / gaps.len() as f64, gaps[gaps.len() * 99 / 100])
}

fn report(name: &str, strokes: &[Stroke]) -> Result<(), &'static str> {
    let (mut plain, mut predicted) = (Vec::new(), Vec::new());
    for stroke in strokes {
        for (index, sample) in stroke.iter().enumerate() {
            let Some(pen) = position_at(stroke, sample.at + LATER) else { break };
            let tip = predict(&stroke[..=index], sample.at).map_or(sample.position, |tip| tip.position);
            plain.push(pen.distance(sample.position));
            predicted.push(pen.distance(tip));
        }
    }
    let points = Some(plain.len()).filter(|count| *count > 0).ok_or("no stroke has times")?;
    let (plain, predicted) = (mean_and_p99(plain), mean_and_p99(predicted));
    println!("{name}: {points} points");
    for (what, plain, predicted) in [("mean", plain.0, predicted.0), ("p99", plain.1, predicted.1)] {
        println!(
            "  {what:4} gap {plain:6.1} plain, {predicted:6.1} predicted: {:.3} of it",
            predicted / plain
        );
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo adds `--bench` to the arguments.
    let Some(folder) = std::env::args().skip(1).find(|argument| !argument.starts_with("--")) else {
        println!("This benchmark needs a folder of handwriting: --bench prediction -- FOLDER");
        return Ok(());
    };
    let mut strokes = Vec::new();
    for name in FILES {
        let file = Path::new(&folder).join(name).with_extension("jsonl");
        strokes.extend(load(&file).map_err(|error| format!("{}: {error}", file.display()))?);
    }
    report("One point for each timestamp", &strokes.iter().map(as_frames_see_it).collect::<Vec<_>>())?;
    Ok(report("Every point, even of a batch that shares a timestamp", &strokes)?)
}

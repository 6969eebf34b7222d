//! Speed and accuracy: `cargo bench -p ink-recognizer -- FOLDER`.
//!
//! Without a folder of samples, only synthetic ink is timed.

mod samples;

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use ink_recognizer::{Due, Mark, Reading, Stroke, read_grid, read_move};
use q_recognizer::gesture::Gesture;
use q_recognizer::q_point_cloud_recognizer::{QParameters, classify};
use samples::{Sample, load};

/// How many templates $Q is given, and how many other samples both recognizers then read.
const TEMPLATES: usize = 340;
const RACED: usize = 1000;

fn main() -> Result<(), Box<dyn Error>> {
    time_synthetic_ink();
    let Some(folder) = std::env::args().skip(1).find(|argument| !argument.starts_with("--")) else {
        return Ok(());
    };
    let folder = Path::new(&folder);
    let mut sets = Vec::new();
    for name in ["x", "x-one-stroke", "o", "letter"] {
        sets.push((name, load(folder, name)?));
    }
    let (loops, others) = load(folder, "not-a-mark")?.into_iter().partition(|sample| sample.is_a_loop);
    sets.extend([("not-a-mark", others), ("loop", loops)]);
    for (heading, due) in [("Either due", Due::Either), ("Neither due", Due::Neither)] {
        report_heading(heading);
        for (name, samples) in &sets {
            report(name, samples, |sample| first_mark(sample, due) == labelled_mark(sample));
        }
    }

    report_heading("Other ink");
    for name in ["board", "not-a-board"] {
        report(name, &load(folder, name)?, |sample| holds_a_board(sample) == (sample.label == "board"));
    }
    let scratch_outs = load(folder, "scratch-out")?;
    let samples: Vec<Sample> = sets.into_iter().flat_map(|(_, samples)| samples).collect();
    let marks = || samples.iter().filter(|sample| labelled_mark(sample).is_some());
    for (name, is_one) in
        [("scribble", Stroke::is_scribble as fn(&Stroke) -> bool), ("scratch", Stroke::is_scratch)]
    {
        let has_one = |sample: &Sample| strokes(sample).iter().any(is_one);
        report(name, &scratch_outs, has_one);
        println!(
            "  and {} of {} X's and O's hold one",
            marks().filter(|mark| has_one(mark)).count(),
            marks().count()
        );
    }
    race(&samples);
    Ok(())
}

fn strokes(sample: &Sample) -> Vec<Stroke> {
    sample.strokes.iter().map(|points| Stroke::new(points.iter().copied())).collect()
}

/// The first whole shape that `read` finds, as the sample's strokes arrive one at a time.
fn first_whole<T>(sample: &Sample, read: impl Fn(&[&Stroke]) -> Reading<T>) -> Option<T> {
    let strokes = strokes(sample);
    let strokes: Vec<&Stroke> = strokes.iter().collect();
    (1..=strokes.len()).find_map(|count| match read(&strokes[..count]) {
        Reading::Whole { shape, .. } => Some(shape),
        Reading::Partial(_) | Reading::Refused(_) => None,
    })
}

fn first_mark(sample: &Sample, due: Due) -> Option<Mark> {
    first_whole(sample, |strokes| read_move(strokes, due)).map(|placed| placed.mark)
}

fn holds_a_board(sample: &Sample) -> bool {
    first_whole(sample, read_grid).is_some()
}

fn labelled_mark(sample: &Sample) -> Option<Mark> {
    match sample.label.as_str() {
        "x" => Some(Mark::X),
        "o" => Some(Mark::O),
        _ => None,
    }
}

fn report_heading(heading: &str) {
    println!("\n{heading:14}{:>22}{:>22}", "tuning writers", "set-aside writers");
}

fn report(name: &str, samples: &[Sample], is_right: impl Fn(&Sample) -> bool) {
    let [tuning, set_aside] = [false, true].map(|set_aside| {
        let share = || samples.iter().filter(|sample| sample.set_aside == set_aside);
        let (right, all) = (share().filter(|sample| is_right(sample)).count(), share().count());
        format!("{:.2}% of {all:4}", 100.0 * right as f64 / all as f64)
    });
    println!("{name:14}{tuning:>22}{set_aside:>22}");
}

/// The least time that `work` takes in `rounds` tries, in microseconds.
fn microseconds<T>(rounds: u32, work: impl Fn() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e6
    };
    (0..rounds).map(time).fold(f64::INFINITY, f64::min)
}

/// Times both recognizers from raw points to a verdict, on the same samples.
fn race(samples: &[Sample]) {
    let gesture = |sample: &Sample| {
        let points = sample.strokes.iter().zip(0..).flat_map(|(points, stroke)| {
            points.iter().map(move |&(x, y)| q_recognizer::point::Point::new(x as f32, y as f32, stroke))
        });
        Gesture::new(points.collect(), &sample.label)
    };
    let spread = |set_aside: bool, count: usize| -> Vec<&Sample> {
        let share: Vec<&Sample> = samples.iter().filter(|sample| sample.set_aside == set_aside).collect();
        share.iter().step_by((share.len() / count).max(1)).take(count).copied().collect()
    };
    let templates: Vec<Gesture> = spread(false, TEMPLATES).into_iter().map(gesture).collect();
    let raced = spread(true, RACED);
    let each = |read: &dyn Fn(&Sample)| {
        raced.iter().map(|sample| microseconds(3, || read(sample))).sum::<f64>() / raced.len() as f64
    };
    let ours = each(&|sample| _ = black_box(first_mark(sample, Due::Either)));
    let theirs =
        each(&|sample| _ = black_box(classify(&gesture(sample), &templates, &QParameters::default())));
    println!("\nReading one of {} samples takes {ours:.1} µs", raced.len());
    println!(
        "$Q with {} templates takes {theirs:.0} µs, or {:.0} times as long",
        templates.len(),
        theirs / ours
    );
}

fn time_synthetic_ink() {
    let arc = |points: u32, turns: f64| -> Vec<(f64, f64)> {
        (0..points)
            .map(|i| (turns * std::f64::consts::TAU * f64::from(i) / f64::from(points)).sin_cos())
            .collect()
    };
    for points in [100, 1_000, 10_000, 100_000] {
        let ring = arc(points, 1.0);
        let time = microseconds(50, || read_move(&[&Stroke::new(ring.iter().copied())], Due::Either));
        println!("An O of {points} points takes {time:.1} µs");
    }

    // No group of these arcs is a mark, so the search can't stop early.
    let arc = Stroke::new(arc(100, 0.6));
    println!("Five waiting arcs take {:.1} µs", microseconds(500, || read_move(&[&arc; 5], Due::Either)));
}

//! How long `read_grid` takes, on plain boards and among as many lines as it will consider:
//! `cargo bench -p ink-recognizer --bench boards`. All the ink is synthetic.

use std::hint::black_box;
use std::time::{Duration, Instant};

use ink_recognizer::{Stroke, read_grid};

/// Each time is the least of this many readings, so that other work on the machine counts for little.
const READINGS: usize = 500;

/// `count` strokes across a square of 600, upright and level by turns. `shape` draws the nth upright one.
fn woven(count: u32, shape: impl Fn(f64) -> Vec<(f64, f64)>) -> Vec<Stroke> {
    let stroke = |index: u32| {
        let points = shape(f64::from(index / 2)).into_iter();
        Stroke::new(points.map(|(x, y)| if index.is_multiple_of(2) { (x, y) } else { (y, x) }))
    };
    (0..count).map(stroke).collect()
}

fn upright(x: f64) -> Vec<(f64, f64)> {
    vec![(x, 0.0), (x, 600.0)]
}

fn time_to_read(strokes: &[Stroke]) -> Duration {
    let strokes: Vec<&Stroke> = strokes.iter().collect();
    let time = |_| {
        let start = Instant::now();
        black_box(read_grid(black_box(&strokes)));
        start.elapsed()
    };
    (0..READINGS).map(time).min().unwrap_or_default()
}

fn main() {
    let scattered = |nth: f64| nth * 230.0 % 590.0;
    let cases = [
        ("3x3", woven(4, |nth| upright(200.0 + 200.0 * nth))),
        ("6x6", woven(10, |nth| upright(100.0 + 100.0 * nth))),
        ("15x15", woven(28, |nth| upright(40.0 + 40.0 * nth))),
        (
            "15x15, bowed",
            woven(28, |nth| {
                vec![(40.0 + 40.0 * nth, 0.0), (55.0 + 40.0 * nth, 300.0), (40.0 + 40.0 * nth, 600.0)]
            }),
        ),
        ("a lattice of 64 lines", woven(64, |nth| upright(scattered(nth)))),
        ("a lattice of 64 N's", woven(64, |nth| [0.0, 100.0].map(|x| upright(scattered(nth) + x)).concat())),
    ];
    for (name, strokes) in cases {
        println!("{name:22} {:8.1?}", time_to_read(&strokes));
    }
}

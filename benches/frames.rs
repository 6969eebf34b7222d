//! What a frame costs during a stroke: on an empty page and a full one, early in the stroke and late.
//!
//! `cargo bench --features rig --bench frames`

use std::time::Instant;

use ink_tac_toe::rig::{self, Rig};

/// The stroke goes round one circle again and again, so early and late frames cover the same pixels.
const LAPS: usize = 60;
const LAPS_COMPARED: usize = 5;
const ROUNDS: usize = 15;

/// A board with eight marks, and 300 doodles of 180 points in its margin.
fn fill_page(rig: &mut Rig) {
    rig.draw(&rig::board());
    for (turn, cell) in [0, 1, 2, 4, 3, 5, 7, 6].into_iter().enumerate() {
        rig.draw(&if turn % 2 == 0 { rig::o(cell) } else { rig::x(cell) });
    }
    for doodle in 0..300 {
        let (x, y) =
            (f64::from(20 + doodle % 10 * 14 + doodle % 2 * 1000), f64::from(120 + doodle / 10 * 21));
        rig.draw(&[(0..180)
            .map(f64::from)
            .map(|step| (x + step / 2.0, y + 12.0 * (step / 5.0).sin()))
            .collect()]);
    }
}

/// The time of each frame of one long stroke, in microseconds, from the event to the pixmap.
fn long_stroke(rig: &mut Rig) -> Vec<f64> {
    let lap = rig::through(&rig::arc((330.0, 450.0), 280.0, 1.0));
    rig.wait(10_000);
    rig.press(lap[0]);
    rig.paint();
    let frame = |&point: &(f64, f64)| {
        let start = Instant::now();
        rig.drag(point);
        assert!(rig.paint() > 0);
        start.elapsed().as_secs_f64() * 1e6
    };
    lap[1..].iter().cycle().take(LAPS * (lap.len() - 1)).map(frame).collect()
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn main() -> std::io::Result<()> {
    let mut means: [Vec<f64>; 4] = Default::default();
    for round in 0..2 * ROUNDS {
        let folder = tempfile::tempdir()?;
        let mut rig = Rig::saving_in(folder.path());
        if round % 2 == 1 {
            fill_page(&mut rig);
        }
        let times = long_stroke(&mut rig);
        let count = times.len() / LAPS * LAPS_COMPARED;
        for (part, times) in [&times[..count], &times[times.len() - count..]].into_iter().enumerate() {
            means[2 * (round % 2) + part].push(times.iter().sum::<f64>() / count as f64);
        }
    }
    let [empty_early, empty_late, full_early, full_late] = means.map(median);
    println!("Mean frame in µs, median of {ROUNDS} strokes");
    println!("empty page: early {empty_early:.1}, late {empty_late:.1}");
    println!("full page:  early {full_early:.1}, late {full_late:.1}");
    println!("full / empty: {:.2}", (full_early + full_late) / (empty_early + empty_late));
    println!("late / early: {:.2}", (empty_late + full_late) / (empty_early + full_early));
    Ok(())
}

//! How `replay`, `export` and start-up grow with what has been played.
//!
//! `cargo bench --features rig --bench files`. Memory is measured where GNU time is installed.

use std::error::Error;
use std::f64::consts::TAU;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use ink_tac_toe::rig::{self, Line, Rig};
use rand::prelude::*;

/// A long evening: a game every three minutes for three hours.
const EVENING: usize = 60;
/// Just under the limit for one file.
const MOST_STROKES: usize = 29_900;
const ROUNDS: usize = 5;

const APP: &str = env!("CARGO_BIN_EXE_ink-tac-toe");

/// A board, and a tie on it.
fn game() -> Vec<Line> {
    let mark = |(turn, cell): (usize, usize)| if turn % 2 == 0 { rig::o(cell) } else { rig::x(cell) };
    rig::board()
        .into_iter()
        .chain([0, 1, 2, 4, 3, 5, 7, 6, 8].into_iter().enumerate().flat_map(mark))
        .collect()
}

/// As many straight lines of one length as a file can hold, each starting anywhere in a square.
fn scattered_lines(length: f64, square_side: f64) -> Vec<Line> {
    let mut random = StdRng::seed_from_u64(1);
    let line = |_| {
        let (x, y) = (random.random_range(0.0..square_side), random.random_range(0.0..square_side));
        let (down, across) = random.random_range(0.0..TAU).sin_cos();
        vec![(x, y), (x + length * across, y + length * down)]
    };
    (0..MOST_STROKES).map(line).collect()
}

/// As many boards as a file can hold, in rows. They are small, to keep within the limit on ink in a picture.
fn rows_of_boards() -> Vec<Line> {
    let middle = |number: usize| ((number % 90) as f64 * 100.0, (number / 90) as f64 * 100.0);
    (0..MOST_STROKES / 4).flat_map(|number| rig::grid(middle(number), 3, 3, 20.0)).collect()
}

fn inkml(lines: &[Line]) -> String {
    let point = |(x, y): &(f64, f64)| format!("{x:.2} {y:.2}");
    let trace =
        |line: &Line| format!("<trace>{}</trace>\n", line.iter().map(point).collect::<Vec<_>>().join(","));
    format!("<ink>\n{}</ink>\n", lines.iter().map(trace).collect::<String>())
}

/// The least time that something takes, in milliseconds.
fn best_ms(mut run: impl FnMut()) -> f64 {
    let timed = |_| {
        let start = Instant::now();
        run();
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..ROUNDS).map(timed).fold(f64::INFINITY, f64::min)
}

fn measure(folder: &Path, arguments: &[&str]) -> String {
    let run =
        |command: &mut Command| command.args(arguments).current_dir(folder).stdout(Stdio::null()).output();
    let mut complaint = Vec::new();
    let time = best_ms(|| complaint = run(&mut Command::new(APP)).expect("the app runs").stderr);
    if !complaint.is_empty() {
        return format!("{time:7.1} ms to say: {}", String::from_utf8_lossy(&complaint).trim());
    }
    let peak = run(Command::new("time").args(["-f", "%M", APP])).ok();
    let kilobytes = peak.and_then(|ran| String::from_utf8_lossy(&ran.stderr).trim().parse::<f64>().ok());
    format!("{time:7.1} ms, {:5.1} MB", kilobytes.unwrap_or(f64::NAN) / 1024.0)
}

/// Prints what one file in a folder costs.
fn report(label: &str, folder: &Path, name: &str) -> std::io::Result<()> {
    let megabytes = fs::metadata(folder.join(name))?.len() as f64 / 1e6;
    let replay = measure(folder, &["replay", "--json", name]);
    let export = measure(folder, &["export", name, "a.png"]);
    println!("{label:>16}, {name:7} {megabytes:5.1} MB: replay {replay}; export {export}");
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    for games in [EVENING, 10 * EVENING] {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("a.inkml"), inkml(&vec![game(); games].concat()))?;
        Command::new(APP).args(["export", "a.inkml", "a.ttt"]).current_dir(&folder).status()?;
        for name in ["a.ttt", "a.inkml"] {
            report(&format!("{games} games"), folder.path(), name)?;
        }
    }
    for (label, lines) in [
        ("scattered lines", scattered_lines(300.0, 20_000.0)),
        ("heaped lines", scattered_lines(1500.0, 2000.0)),
        ("rows of boards", rows_of_boards()),
    ] {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("a.inkml"), inkml(&lines))?;
        report(label, folder.path(), "a.inkml")?;
    }
    for games in [1, 1000] {
        let folder = tempfile::tempdir()?;
        let mut rig = Rig::saving_in(folder.path());
        for _ in 0..games {
            rig.type_key('n');
            rig.draw(&game());
        }
        drop(rig);
        let time = best_ms(|| assert_eq!(Rig::saving_in(folder.path()).status(), "Game tied!"));
        println!("coming back to the latest of {games:4} saved sheets: {time:.2} ms");
    }
    Ok(())
}

//! How `replay`, `export` and start-up grow with what has been played.
//!
//! `cargo bench --features rig --bench files`. Memory is measured where GNU time is installed.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use ink_tac_toe::rig::{self, Line, Rig};

/// A long evening: a game every three minutes for three hours.
const EVENING: usize = 60;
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

fn inkml(games: usize) -> String {
    let point = |(x, y): &(f64, f64)| format!("{x:.2} {y:.2}");
    let trace =
        |line: &Line| format!("<trace>{}</trace>\n", line.iter().map(point).collect::<Vec<_>>().join(","));
    format!("<ink>\n{}</ink>\n", game().iter().map(trace).collect::<String>().repeat(games))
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
    let time = best_ms(|| assert!(run(&mut Command::new(APP)).is_ok_and(|ran| ran.status.success())));
    let peak = run(Command::new("time").args(["-f", "%M", APP])).ok();
    let kilobytes = peak.and_then(|ran| String::from_utf8_lossy(&ran.stderr).trim().parse::<f64>().ok());
    format!("{time:7.1} ms, {:5.1} MB", kilobytes.unwrap_or(f64::NAN) / 1024.0)
}

fn main() -> Result<(), Box<dyn Error>> {
    for games in [EVENING, 10 * EVENING] {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("a.inkml"), inkml(games))?;
        Command::new(APP).args(["export", "a.inkml", "a.ttt"]).current_dir(&folder).status()?;
        for name in ["a.ttt", "a.inkml"] {
            let megabytes = fs::metadata(folder.path().join(name))?.len() as f64 / 1e6;
            let replay = measure(folder.path(), &["replay", "--json", name]);
            let export = measure(folder.path(), &["export", name, "a.png"]);
            println!("{games:4} games, {name:7} {megabytes:5.1} MB: replay {replay}; export {export}");
        }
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

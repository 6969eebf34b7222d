//! What it costs to back up and restore a pad of 5,000 sheets, with the real program and a real disk.
//!
//! `cargo bench --features rig --bench backup`. It runs on Linux only, where `XDG_DATA_HOME` moves the pad.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use ink_tac_toe::rig::{self, Rig};

const SHEETS: usize = 5000;

/// The recording of a tie that was drawn by pen, with a shaky hand so that it packs no better than real ink.
fn recording(folder: &Path) -> io::Result<String> {
    let marks = [0, 1, 2, 4, 3, 5, 7, 6, 8].into_iter().enumerate();
    let marks = marks.flat_map(|(turn, cell)| if turn % 2 == 0 { rig::o(cell) } else { rig::x(cell) });
    let shaken =
        |line: rig::Line| line.into_iter().map(|(x, y)| (x + (y * 7.3).sin(), y + (x * 5.1).sin())).collect();
    let mut rig = Rig::saving_in(folder);
    rig.use_pen(0.5);
    rig.draw(&Vec::from_iter(rig::board().into_iter().chain(marks).map(shaken)));
    assert_eq!(rig.status(), "Game tied!");
    drop(rig);
    fs::read_to_string(folder.join("games").join(fs::read_to_string(folder.join("latest"))?))
}

fn peak_mb(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().strip_suffix(" kB")?;
    Some(kilobytes.parse::<f64>().ok()? / 1024.0)
}

/// The peak of its memory is the last that was seen, 2 ms or less before it ended.
fn measure(label: &str, data: &Path, task: &str, zip: &Path) -> io::Result<()> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ink-tac-toe"));
    command.arg(task).arg(zip).env("XDG_DATA_HOME", data).stdout(Stdio::null()).stderr(Stdio::null());
    let (start, mut process, mut peak) = (Instant::now(), command.spawn()?, 0.0);
    while process.try_wait()?.is_none() {
        peak = peak_mb(process.id()).unwrap_or(peak);
        thread::sleep(Duration::from_millis(2));
    }
    assert!(process.wait()?.success());
    println!("{label}: {:.1} s, {peak:.0} MB", start.elapsed().as_secs_f64());
    assert_eq!(fs::read_dir(data.join("ink-tac-toe/games"))?.count(), SHEETS);
    Ok(())
}

fn main() -> io::Result<()> {
    if !cfg!(target_os = "linux") {
        return Err(io::Error::other("on this system it would work on your own pad"));
    }
    let folder = tempfile::tempdir()?;
    let [one, other, zip] = ["one", "other", "pad.zip"].map(|name| folder.path().join(name));
    let (text, games) = (recording(&folder.path().join("first"))?, one.join("ink-tac-toe/games"));
    fs::create_dir_all(&games)?;
    for number in 0..SHEETS {
        let dated = text.replacen("\"date\":\"2026", &format!("\"date\":\"{}", 2000 + number), 1);
        fs::write(games.join(format!("game-{number:05}.ttt")), dated)?;
    }
    println!("{SHEETS} sheets of {} KB", text.len() / 1000);
    measure("backing up", &one, "backup", &zip)?;
    println!("the backup has {} MB", fs::metadata(&zip)?.len() / 1_000_000);
    measure("restoring into an empty pad", &other, "restore", &zip)?;
    measure("restoring again, which adds nothing", &other, "restore", &zip)
}

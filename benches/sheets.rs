//! What a long sitting costs: memory as the games add up, and a ruling on a crowded sheet.
//!
//! `cargo bench --features rig --bench sheets`. Memory is measured on Linux only.

use std::time::Instant;

use ink_tac_toe::rig::{self, Line, Rig};

/// The cells of a tie, in the order they are played.
const TIE: [u32; 9] = [0, 1, 2, 4, 3, 5, 7, 6, 8];

/// A board with its middle there, and a tie on it.
fn game((x, y): (f64, f64), cell: f64) -> Vec<Line> {
    let marks = (0..).zip(TIE).flat_map(|(turn, played): (u32, u32)| {
        let centre = (x + cell * (f64::from(played % 3) - 1.0), y + cell * (f64::from(played / 3) - 1.0));
        if turn % 2 == 0 { rig::ring(centre, 0.28 * cell) } else { rig::cross(centre, 0.28 * cell) }
    });
    rig::grid((x, y), 3, 3, cell).into_iter().chain(marks).collect()
}

fn resident_mb() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.trim().strip_suffix(" kB")?;
    Some(kilobytes.parse::<f64>().ok()? / 1024.0)
}

/// Each game is drawn, painted and saved, on a sheet of its own or over the game before.
fn memory(turns_sheets: bool) -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let mut rig = Rig::saving_in(folder.path());
    let mut resident_after = |games: usize| {
        for _ in 0..games {
            if turns_sheets {
                rig.type_key('n');
            }
            rig.draw(&game(rig::middle(4), rig::CELL));
            rig.paint();
            assert_eq!(rig.status(), "Game tied!");
        }
        resident_mb().unwrap_or(f64::NAN)
    };
    let (early, late) = (resident_after(10), resident_after(990));
    let how = if turns_sheets { "each on a fresh sheet" } else { "all on one sheet" };
    println!("memory, {how}: {early:.1} MB after 10 games, {late:.1} MB after 1,000 ({:+.1})", late - early);
    Ok(())
}

/// The time from each stroke's end until it is ruled on and the widgets are laid out again, in microseconds.
fn ruling_times(rig: &mut Rig, strokes: &[Line]) -> Vec<f64> {
    let timed = |stroke: &Line| {
        rig.stroke(stroke);
        let start = Instant::now();
        rig.wait(41);
        let took = start.elapsed().as_secs_f64() * 1e6;
        rig.wait(200);
        took
    };
    strokes.iter().map(timed).collect()
}

fn rulings() {
    let mut rig = Rig::default();
    let place = |number: u32| (120.0 + 150.0 * f64::from(number % 8), 190.0 + 150.0 * f64::from(number / 8));
    (0..20).for_each(|number| rig.draw(&game(place(number), 36.0)));
    // Half of the notes are straight, and so wait as lines.
    let note = |number: u32| {
        let (x, y) = (20.0 + 12.4 * f64::from(number % 100), 600.0 + 9.5 * f64::from(number / 100));
        if number.is_multiple_of(2) {
            vec![rig::through(&[(x, y), (x + 1.0, y + 7.0)])]
        } else {
            rig::zigzag((x, y), 4.0, 3)
        }
    };
    (0..2000).for_each(|number| rig.draw(&note(number)));
    let notes: Vec<Line> = (0..100).flat_map(note).collect();
    let games: Vec<Line> = (20..24).flat_map(|number| game(place(number), 36.0)).collect();
    let mut times = ruling_times(&mut rig, &[notes, games].concat());
    assert_eq!(rig.status(), "Game tied!");
    times.sort_by(f64::total_cmp);
    let [median, most] = [times[times.len() / 2], times[times.len() - 1]];
    println!(
        "a ruling among 20 games and 2,000 notes: median {median:.0} µs, at most {most:.0} µs, of {}",
        times.len()
    );
}

fn main() -> std::io::Result<()> {
    memory(true)?;
    memory(false)?;
    rulings();
    Ok(())
}

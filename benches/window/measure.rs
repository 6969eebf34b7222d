//! The four measurements, and their table.

use std::thread::sleep;
use std::time::{Duration, Instant};

use kurbo::Point;

use crate::rig::desk::{Desk, LEFT};
use crate::rig::game::{Game, Home};
use crate::rig::sketch;

const STARTS: usize = 15;
const REST: Duration = Duration::from_secs(10);
/// How far the pointer jumps, in pixels.
const STEP: usize = 20;
/// The pause between jumps, so that each finds the game asleep.
pub const PAUSE: Duration = Duration::from_millis(20);
/// How long to sleep between looks at the screen. Spinning would take a core from the game or the server.
const POLL: Duration = Duration::from_micros(20);

/// Prints one row for each renderer.
pub fn report() {
    let Some(desk) = Desk::new() else { return };
    println!(
        "| Renderer | First frame | Memory at 1280x800 | Wake-ups in {REST:?} | Pointer to pixel | Its p95 |"
    );
    println!("|---|---|---|---|---|---|");
    for renderer in ["software", "auto", "gpu"] {
        let start = |home: &Home| desk.start(home.command("--renderer").arg(renderer));
        let starts = (0..STARTS).map(|_| first_frame(start)).collect();

        let home = Home::new();
        let game = start(&home);
        game.wait_for_rest(Duration::from_secs(1));
        play(&desk, &game);
        desk.resize(1280, 800);
        game.wait_for_rest(Duration::from_secs(1));
        let delays = pointer_to_pixel(&desk);
        game.wait_for_rest(Duration::from_secs(5));
        let wake_ups = game.wake_ups_during(|| sleep(REST));

        println!(
            "| {renderer} ({}) | {:.0} ms | {:.1} MB | {wake_ups} | {:.2} ms | {:.2} ms |",
            if game.is_on_gpu() { "pixels" } else { "softbuffer" },
            percentile_ms(starts, 50),
            game.memory_kb("VmRSS") as f64 / 1024.0,
            percentile_ms(delays.clone(), 50),
            percentile_ms(delays, 95),
        );
    }
}

/// From starting the process to paper on the screen.
fn first_frame(start: impl Fn(&Home) -> Game) -> Duration {
    let (home, before) = (Home::new(), Instant::now());
    let _game = start(&home);
    before.elapsed()
}

/// Draws a board and six marks, so that the page isn't empty.
fn play(desk: &Desk, game: &Game) {
    let marks = [(4, 0), (2, 6), (3, 5)].map(|(o, x)| [&[sketch::o(o)], &sketch::x(x)[..]].concat());
    for path in sketch::board().iter().chain(marks.iter().flatten()) {
        game.stroke_from(|| desk.drag(LEFT, path));
    }
}

/// From each jump of a held mouse until there is ink right under it.
pub fn pointer_to_pixel(desk: &Desk) -> Vec<Duration> {
    let mut delays = Vec::new();
    // Lines down the margin, where ink stays and plays nothing.
    for x in (40..200).step_by(STEP) {
        let mut points = (140..760).step_by(STEP).map(|y| Point::new(x.into(), y.into()));
        desk.move_mouse(points.next().unwrap());
        desk.press(LEFT);
        for point in points {
            sleep(PAUSE);
            delays.push(time_to_ink(desk, point, || desk.move_mouse(point)));
        }
        desk.release(LEFT);
        sleep(10 * PAUSE);
    }
    delays
}

/// From the start of an act until the pixels at a point have changed.
pub fn time_to_ink(desk: &Desk, point: Point, act: impl FnOnce()) -> Duration {
    let (blank, before) = (desk.patch(point), Instant::now());
    act();
    while desk.patch(point) == blank {
        assert!(before.elapsed() < REST, "no ink came at {point}");
        sleep(POLL);
    }
    before.elapsed()
}

pub fn percentile_ms(mut times: Vec<Duration>, percent: usize) -> f64 {
    times.sort();
    times[times.len() * percent / 100].as_secs_f64() * 1000.0
}

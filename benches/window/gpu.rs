//! What the GPU is sent, and how often it presents.

use std::thread::sleep;
use std::time::{Duration, Instant};

use kurbo::{Point, Vec2};

use crate::rig::compositor::Compositor;
use crate::rig::desk::{Desk, LEFT};
use crate::rig::game::Home;
use crate::rig::{sketch, wait_until};

const EVENTS_A_SECOND: u32 = 1000;
const SECONDS: u32 = 3;
const QUIET: Duration = Duration::from_millis(500);

pub fn report() {
    if let Some(shares) = uploads_at_4k() {
        let (mean, most) =
            (shares.iter().sum::<f64>() / shares.len() as f64, shares.iter().copied().fold(0.0, f64::max));
        println!(
            "A pen event at 4K uploads {:.3}% of the frame, and at most {:.3}%.",
            100.0 * mean,
            100.0 * most
        );
    }
    // An emulated GPU can outrun the screen only in a small window.
    for size in [(360, 360), (3840, 2160)] {
        let Some(rate) = presents_a_second(size) else { return };
        println!(
            "{EVENTS_A_SECOND} events a second at {}x{} cause {rate:.1} presents a second.",
            size.0, size.1
        );
    }
}

/// The share of the frame that is uploaded for each move of a pen round an O, at a scale factor of 2.
fn uploads_at_4k() -> Option<Vec<f64>> {
    let home = Home::new();
    let (compositor, game) = Compositor::start(&mut home.command("--renderer gpu"))?;
    game.wait_for_gpu()?;
    compositor.resize(1920, 1080);
    compositor.set_scale(2.0);
    compositor.expect_picture("4K", |picture| picture.width == 3840);
    let (pen, path) = (compositor.plug_in_pen(), sketch::o(4));
    pen.land(&path[..2], 0.5);
    game.wait_for_rest(QUIET);

    let first = game.uploaded_shares().len();
    for &point in &path[2..] {
        let before = game.uploaded_shares().len();
        pen.slide(&[point], 0.5);
        wait_until("a present", || game.uploaded_shares().len() > before);
    }
    Some(game.uploaded_shares().split_off(first))
}

/// While a held mouse goes round and round. Xvfb names no refresh rate, so the game takes it for 60 Hz.
fn presents_a_second((width, height): (u32, u32)) -> Option<f64> {
    let (desk, home) = (Desk::with("-screen 0 3840x2160x24")?, Home::new());
    let game = desk.start(&mut home.command("--renderer gpu"));
    game.wait_for_gpu()?;
    desk.resize(width, height);
    let spiral = |step: u32| {
        Point::new(180.0, 240.0) + (100.0 - f64::from(step) / 40.0) * Vec2::from_angle(f64::from(step) / 25.0)
    };
    desk.move_mouse(spiral(0));
    game.wait_for_rest(QUIET);
    desk.press(LEFT);
    game.wait_for_rest(QUIET);

    let (before, began) = (game.uploaded_shares().len(), Instant::now());
    for step in 1..=SECONDS * EVENTS_A_SECOND {
        sleep((Duration::from_secs(step.into()) / EVENTS_A_SECOND).saturating_sub(began.elapsed()));
        desk.move_mouse(spiral(step));
    }
    let rate = (game.uploaded_shares().len() - before) as f64 / began.elapsed().as_secs_f64();
    desk.release(LEFT);
    Some(rate)
}

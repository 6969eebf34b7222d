//! What guests cost the host: from a guest's sample to the window's pixels, and the host's own pen among eight.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use kurbo::Point;

use crate::measure::{PAUSE, percentile_ms, pointer_to_pixel, time_to_ink};
use crate::rig::desk::Desk;
use crate::rig::game::Home;
use crate::rig::guest::{Guest, Link, invite};

/// The middle of the paper in a window of 1280 by 800, and the page units to one of its pixels.
const MIDDLE: Point = Point::new(640.0, 450.0);
const PIXEL: f64 = 1000.0 / 700.0;

/// The time between two samples of a page on plain HTTP, which gets one for each frame.
const FRAME: Duration = Duration::from_micros(16_667);

/// Each round measures with no guests and with eight, so that both meet the same machine.
const ROUNDS: usize = 3;

pub fn report() {
    let Some(desk) = Desk::new() else { return };
    let print = |what: &str, delays: Vec<Duration>| {
        let [median, p95] = [50, 95].map(|percent| percentile_ms(delays.clone(), percent));
        println!("{what}: {median:.2} ms at the median, {p95:.2} ms at p95, of {}", delays.len());
    };
    print("a guest's sample to the host's pixels", hosting(&desk, |link| sample_to_pixel(&desk, link)));
    let (mut alone, mut among_eight) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        alone.extend(hosting(&desk, |_| pointer_to_pixel(&desk)));
        among_eight.extend(hosting(&desk, |link| while_eight_draw(link, || pointer_to_pixel(&desk))));
    }
    print("the host's pointer to pixel with no guests", alone);
    print("with eight guests drawing", among_eight);
}

fn hosting<T>(desk: &Desk, measure: impl FnOnce(&Link) -> T) -> T {
    let home = Home::new();
    let (game, link) = invite(desk, &home);
    desk.resize(1280, 800);
    game.wait_for_rest(Duration::from_secs(1));
    measure(&link)
}

/// From sending each sample of some lines down the margin until there is ink right under it.
fn sample_to_pixel(desk: &Desk, link: &Link) -> Vec<Duration> {
    let (mut guest, mut delays) = (Guest::join(link), Vec::new());
    let on_page = |point: Point| ((point - MIDDLE) * PIXEL).into();
    for x in (40..240).step_by(20) {
        let mut points = (140..680).step_by(20).map(|y| Point::new(x.into(), y.into()));
        guest.draw_to(on_page(points.next().unwrap()), true);
        for point in points {
            sleep(PAUSE);
            delays.push(time_to_ink(desk, point, || guest.draw_to(on_page(point), false)));
        }
        guest.lift();
        sleep(10 * PAUSE);
    }
    delays
}

/// Each writes a wavy word in the right margin for two thirds of a second, rests for a sixth, and reads all
/// that it is sent.
fn while_eight_draw<T>(link: &Link, measure: impl FnOnce() -> T) -> T {
    let (mut guests, is_over) = ([(); 8].map(|()| Guest::join(link)), AtomicBool::new(false));
    guests.iter().for_each(|guest| guest.socket.get_ref().set_nonblocking(true).unwrap());
    scope(|scope| {
        scope.spawn(|| {
            let start = Instant::now();
            for turn in (0_u32..).take_while(|_| !is_over.load(Ordering::Relaxed)) {
                // They take turns, evenly spread over each frame.
                sleep((start + FRAME * turn / 8).saturating_duration_since(Instant::now()));
                let (number, frame) = (turn % 8, turn / 8 + 6 * (turn % 8));
                let (guest, word, step) = (&mut guests[number as usize], frame / 50, f64::from(frame % 50));
                let x = 500.0 + 95.0 * f64::from(word % 4) + 2.0 * step;
                let y = -440.0
                    + 110.0 * f64::from(number)
                    + 30.0 * f64::from(word / 4 % 3)
                    + 12.0 * (step / 2.0).sin();
                match frame % 50 {
                    0..40 => guest.draw_to((x, y), frame % 50 == 0),
                    40 => guest.lift(),
                    _ => {}
                }
                while let Ok(message) = guest.socket.read() {
                    assert!(!message.is_close(), "a guest was dropped");
                }
            }
        });
        sleep(Duration::from_secs(1));
        let measured = measure();
        is_over.store(true, Ordering::Relaxed);
        measured
    })
}

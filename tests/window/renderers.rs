//! Both ways of presenting, under Xvfb. The GPU is Mesa's lavapipe, which emulates one.

use std::time::{Duration, Instant};

use crate::mouse_and_keys::open_play;
use crate::rig::desk::{Desk, LEFT};
use crate::rig::game::{Game, Home, TURNS};
use crate::rig::picture::{PAPER, Picture};
use crate::rig::{sketch, wait_until};

/// Starts the game with a move made. `None` means that the test is to be skipped.
fn start(home: &Home, renderer: &str) -> Option<(Desk, Game)> {
    let desk = Desk::new()?;
    let game = desk.start(home.command("--renderer").arg(renderer));
    if renderer == "gpu" {
        game.wait_for_gpu()?;
    }
    open_play(&desk, &game);
    Some((desk, game))
}

/// The picture once nothing moves, with the mouse out of the way.
fn settled(desk: &Desk, game: &Game) -> Picture {
    desk.move_mouse((1500.0, 1100.0).into());
    game.wait_for_rest(Duration::from_secs(1));
    desk.picture()
}

fn survives_a_storm_of_resizes(renderer: &str) {
    let home = Home::new();
    let Some((desk, mut game)) = start(&home, renderer) else { return };
    let before = settled(&desk, &game);
    for step in 0..200 {
        desk.resize(1 + step * 397 % 1500, 1 + step * 211 % 1100);
        // Some sizes last long enough to be drawn, and some don't.
        std::thread::sleep(Duration::from_millis((step % 4 * 5).into()));
    }
    for (width, height) in [(1, 1), (9000, 300), (1400, 1000)] {
        desk.resize(width, height);
        game.wait_for_rest(Duration::from_millis(200));
    }
    desk.expect_picture("paper in the new corner", |picture| picture.shows(PAPER, (1390.0, 990.0).into()));
    desk.resize(1000, 760);
    desk.expect_picture("the picture from before the storm", |picture| *picture == before);

    for path in sketch::x(0) {
        game.stroke_from(|| desk.drag(LEFT, &path));
    }
    desk.expect_status(TURNS[0]);
    assert_eq!(game.is_on_gpu(), renderer == "gpu");
    desk.shortcut('q');
    assert_eq!(game.exit_code(), Some(0));
    assert!(!game.stderr().contains("panicked"));
}

fn repaints_what_was_covered(renderer: &str) {
    let home = Home::new();
    let Some((desk, game)) = start(&home, renderer) else { return };
    let before = settled(&desk, &game);
    desk.covered(|| assert!(desk.picture() != before));
    desk.expect_picture("the picture from before", |picture| *picture == before);
}

#[test]
fn software_survives_a_storm_of_resizes() {
    survives_a_storm_of_resizes("software");
}

#[test]
fn the_gpu_survives_a_storm_of_resizes() {
    survives_a_storm_of_resizes("gpu");
}

#[test]
fn software_repaints_what_was_covered() {
    repaints_what_was_covered("software");
}

#[test]
fn the_gpu_repaints_what_was_covered() {
    repaints_what_was_covered("gpu");
}

#[test]
fn both_renderers_show_the_same_pixels() {
    let home = Home::new();
    let Some((desk, game)) = start(&home, "gpu") else { return };
    let on_gpu = settled(&desk, &game);
    drop(game);
    let _game = desk.start(&mut home.command("--renderer software"));
    // The band may say that the game was resumed.
    let paper = 100 * on_gpu.width..;
    desk.expect_picture("the same paper", |picture| {
        picture.pixels[paper.clone()] == on_gpu.pixels[paper.clone()]
    });
}

#[test]
fn the_gpu_is_sent_only_what_changed_and_no_more_frames_than_the_screen_can_show() {
    let home = Home::new();
    let Some((desk, game)) = start(&home, "gpu") else { return };
    let path = sketch::line(sketch::MARGIN, sketch::MARGIN + (0.0, 48.0));
    desk.move_mouse(path[0]);
    desk.press(LEFT);
    game.wait_for_rest(Duration::from_secs(1));

    let (before, began) = (game.uploaded_shares().len(), Instant::now());
    for &point in &path[1..] {
        desk.move_mouse(point);
        std::thread::sleep(Duration::from_millis(3));
    }
    wait_until("the newest ink", || desk.patch(path[path.len() - 1]).is_inked((1.0, 1.0).into()));
    wait_until("its line in the log", || game.uploaded_shares().len() > before);
    let shares = game.uploaded_shares().split_off(before);
    // A busy machine only makes this bound looser.
    let refreshes = 1.0 + 60.0 * began.elapsed().as_secs_f64();
    assert!(
        shares.len() as f64 <= refreshes && shares.iter().all(|share| *share < 0.05),
        "{shares:?} in {refreshes}"
    );
}

#[test]
fn the_first_frame_does_not_wait_for_the_gpus_driver() {
    let (Some(desk), home) = (Desk::new(), Home::new()) else { return };
    // The Vulkan loader waits for ever to read a list of drivers that is a pipe.
    let drivers = home.path("drivers.json");
    rustix::fs::mkfifoat(rustix::fs::CWD, &drivers, rustix::fs::Mode::RWXU).unwrap();
    let mut game = desk.start(home.command("--renderer gpu").env("VK_DRIVER_FILES", drivers));
    open_play(&desk, &game);
    assert_eq!(game.stderr(), "", "the driver was neither loaded nor given up");
    game.kill();
}

#[test]
fn without_a_gpu_the_game_runs_in_software() {
    let Some(desk) = Desk::new() else { return };
    for (renderer, says_so) in [("auto", false), ("gpu", true)] {
        let home = Home::new();
        // Linux has no Metal.
        let game = desk.start(home.command("--renderer").arg(renderer).env("WGPU_BACKEND", "metal"));
        open_play(&desk, &game);
        game.wait_for_rest(Duration::from_millis(200));
        assert!(!game.is_on_gpu());
        assert_eq!(game.stderr().contains("drawn in software"), says_so);
    }
}

#[test]
fn auto_passes_over_an_emulated_gpu() {
    let (Some(desk), home) = (Desk::new(), Home::new()) else { return };
    // The machine may have a real GPU too, so Vulkan is shown only lavapipe.
    let game = desk.start(home.command("--renderer auto").env("VK_LOADER_DRIVERS_SELECT", "lvp*"));
    game.wait_for_rest(Duration::from_millis(500));
    assert!(!game.is_on_gpu());
}

/// Pages of code are left out: a debug build has many, and the kernel decides how many of them are resident.
#[test]
fn software_keeps_under_20_mb_of_data() {
    let home = Home::new();
    let Some((desk, game)) = start(&home, "software") else { return };
    desk.resize(1280, 800);
    desk.expect_picture("the new size", |picture| picture.shows(PAPER, (1270.0, 790.0).into()));
    let data = game.memory_kb("RssAnon") + game.memory_kb("RssShmem");
    assert!(data < 20 * 1024, "{data} kB");
}

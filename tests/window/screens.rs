//! X servers that are out of the ordinary.

use kurbo::Point;

use crate::mouse_and_keys::open_play;
use crate::rig::desk::Desk;
use crate::rig::game::{Game, Home};
use crate::rig::picture::PAPER;
use crate::rig::wait_until;

#[test]
fn a_4k_window_is_drawn_without_shared_memory() {
    let (Some(desk), home) = (Desk::with("-screen 0 3840x2160x24 -extension MIT-SHM"), Home::new()) else {
        return;
    };
    let game = desk.start(&mut home.command("--renderer software"));
    open_play(&desk, &game);
    desk.resize(3840, 2160);
    wait_until("paper in the far corner", || {
        desk.patch(Point::new(3830.0, 2150.0)).shows(PAPER, Point::ZERO)
    });
}

#[test]
fn screens_16_and_30_bits_deep_are_drawn_in_the_right_colours() {
    for depth in [16, 30] {
        let (Some(desk), home) = (Desk::with(&format!("-screen 0 1280x900x{depth}")), Home::new()) else {
            return;
        };
        let game = desk.start(&mut home.command("--renderer software"));
        open_play(&desk, &game);
    }
}

#[test]
fn a_screen_of_256_colours_is_refused_plainly() {
    let (Some(desk), home) = (Desk::with("-screen 0 1280x900x8"), Home::new()) else { return };
    assert!(Game::complaint(desk.host(&mut home.command(""))).contains("24 bits"));
}

#[test]
fn a_scale_of_nothing_says_what_to_set() {
    let (Some(desk), home) = (Desk::new(), Home::new()) else { return };
    desk.set_resources("Xft.dpi: 0\n");
    for factor in ["", "0", "large"] {
        let message = Game::complaint(desk.host(home.command("").env("WINIT_X11_SCALE_FACTOR", factor)));
        assert!(message.contains("Xft.dpi") && message.contains("WINIT_X11_SCALE_FACTOR=1"), "{message}");
    }
    desk.start(&mut home.command("--renderer software"));
}

#[test]
fn the_first_window_fits_a_small_screen() {
    let (Some(desk), home) = (Desk::with("-screen 0 1366x768x24"), Home::new()) else { return };
    let _game = desk.start(home.command("--renderer software").env("WINIT_X11_SCALE_FACTOR", "1.25"));
    let (width, height) = desk.window_size();
    assert!(width <= 1366 && height <= 768 - 100, "{width}x{height}");
}

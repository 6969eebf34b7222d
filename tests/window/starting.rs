//! What the game says when it can't have a window.

use crate::rig::desk::Desk;
use crate::rig::game::{Game, Home};

#[test]
fn no_display_gives_a_plain_message_and_leaves_no_recording() {
    let home = Home::new();
    assert!(Game::complaint(&mut home.command("--record game.ttt")).contains("There is no display"));
    assert!(!home.path("game.ttt").exists());
}

#[test]
fn a_display_that_does_not_answer_is_named() {
    let home = Home::new();
    let message = Game::complaint(home.command("").env("WAYLAND_DISPLAY", home.path("gone")));
    assert!(message.contains("/gone") || message.contains("apt install"), "{message}");
}

#[test]
fn a_missing_library_is_named_with_its_package() {
    let Some(desk) = Desk::new() else { return };
    for (library, package) in [
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libXcursor.so.1", "libxcursor1"),
        ("libwayland-client.so.0", "libwayland-client0"),
    ] {
        // The loader stops at the first file of the name, so an empty one hides the system's.
        let home = Home::new();
        std::fs::write(home.path(library), "").unwrap();
        let mut command = home.command("");
        if library.contains("wayland") {
            command.env("WAYLAND_DISPLAY", home.path("wayland"));
        }
        let message = Game::complaint(desk.host(&mut command).env("LD_LIBRARY_PATH", home.path("")));
        assert!(
            message.contains(library) && message.contains(&format!("apt install {package}")),
            "{message}"
        );
    }
}

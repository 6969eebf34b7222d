//! Ending the game when not all is saved yet.

use std::time::Duration;

use rustix::process::Signal;

use crate::mouse_and_keys::open_play;
use crate::rig::desk::{Desk, LEFT};
use crate::rig::game::{Home, TURNS};
use crate::rig::picture::PAPER;
use crate::rig::{sketch, wait_until};

#[test]
fn a_signal_to_end_saves_the_stroke_under_the_pen() {
    let (Some(desk), home) = (Desk::new(), Home::new()) else { return };
    let mut game = desk.start(&mut home.command("--renderer software"));
    open_play(&desk, &game);
    let (before, path) = (game.strokes().len(), sketch::line(sketch::MARGIN, sketch::MARGIN + (0.0, 120.0)));
    desk.move_mouse(path[0]);
    desk.press(LEFT);
    path.iter().for_each(|&point| desk.move_mouse(point));
    desk.expect_picture("the stroke", |picture| picture.is_inked(path[24]));
    game.signal(Signal::TERM);
    assert_eq!(game.exit_code(), Some(0));
    assert!(game.strokes()[before].sample_count() >= path.len());
}

#[test]
fn exiting_with_a_game_that_cannot_be_saved_asks_first_and_then_fails() {
    let (Some(desk), home) = (Desk::new(), Home::new()) else { return };
    // Not even root can make a folder inside a file.
    std::fs::write(home.path("file"), "").unwrap();
    let mut game = desk.start(home.command("--renderer software").env("XDG_DATA_HOME", home.path("file")));
    desk.key('5');
    desk.expect_status(TURNS[1]);
    let paper = desk.patch(sketch::MARGIN);
    assert!(paper.shows(PAPER, (1.0, 1.0).into()));

    desk.shortcut('q');
    wait_until("the question to veil the paper", || desk.patch(sketch::MARGIN) != paper);
    game.wait_for_rest(Duration::from_millis(300));
    desk.expect_status(TURNS[1]);
    desk.shortcut('q');
    assert_eq!(game.exit_code(), Some(1));
    assert!(game.stderr().contains("could not be saved"), "{}", game.stderr());
}

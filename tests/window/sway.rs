//! Both renderers on a real Wayland compositor, which answers a commit only when it has something to draw.

use std::time::Duration;

use crate::rig::game::{Game, Home, TURNS};
use crate::rig::picture::O_INK;
use crate::rig::sketch;
use crate::rig::sway::{LEFT, RIGHT, Sway};

/// Starts the game with a board drawn. `None` means that the test is to be skipped.
fn start(home: &Home, renderer: &str) -> Option<(Sway, Game)> {
    let sway = Sway::new()?;
    let game = sway.start(home.command("--renderer").arg(renderer));
    if renderer == "gpu" {
        game.wait_for_gpu()?;
    }
    for line in sketch::board() {
        game.stroke_from(|| sway.drag(LEFT, &line));
    }
    sway.expect_status(TURNS[0]);
    Some((sway, game))
}

fn plays_on_after_frames_that_change_nothing(renderer: &str) {
    let home = Home::new();
    let Some((sway, mut game)) = start(&home, renderer) else { return };
    for path in [&[sketch::o(0)][..], &sketch::x(3), &[sketch::o(1)], &sketch::x(4), &[sketch::o(2)]].concat()
    {
        // Rubbing at bare paper asks for frames, and changes no pixel.
        sway.drag(RIGHT, &sketch::across(7)[..6]);
        game.wait_for_rest(Duration::from_millis(100));
        game.stroke_from(|| sway.drag(LEFT, &path));
    }
    sway.expect_status("Player 1 won!");
    sway.expect_picture("the last O", |picture| picture.shows(O_INK, sketch::on_o(2)));
    assert_eq!(game.is_on_gpu(), renderer == "gpu");
    sway.ask(&["kill"]);
    assert_eq!(game.exit_code(), Some(0));
}

fn draws_again_after_being_hidden_and_closes_while_hidden(renderer: &str) {
    let home = Home::new();
    let Some((sway, mut game)) = start(&home, renderer) else { return };
    game.stroke_from(|| {
        sway.drag(LEFT, &sketch::o(4));
        sway.ask(&["workspace", "2"]);
    });
    sway.expect_status(TURNS[1]);
    game.wait_for_rest(Duration::from_millis(500));
    sway.ask(&["workspace", "1"]);
    sway.expect_picture("the O", |picture| picture.shows(O_INK, sketch::on_o(4)));

    sway.drag(LEFT, &[sketch::centre(0)]);
    sway.ask(&["workspace", "2"]);
    sway.expect_status(TURNS[0]);
    sway.ask(&["[app_id=ink-tac-toe]", "kill"]);
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
fn software_plays_on_after_frames_that_change_nothing() {
    plays_on_after_frames_that_change_nothing("software");
}

#[test]
fn the_gpu_plays_on_after_frames_that_change_nothing() {
    plays_on_after_frames_that_change_nothing("gpu");
}

#[test]
fn software_draws_again_after_being_hidden_and_closes_while_hidden() {
    draws_again_after_being_hidden_and_closes_while_hidden("software");
}

#[test]
fn the_gpu_draws_again_after_being_hidden_and_closes_while_hidden() {
    draws_again_after_being_hidden_and_closes_while_hidden("gpu");
}

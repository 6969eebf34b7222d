//! Whole games with the mouse and the keyboard, under Xvfb.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use kurbo::{Affine, Point};

use crate::rig::desk::{Desk, LEFT, RIGHT, WHEEL_UP};
use crate::rig::game::{Game, Home, NO_BOARD, TURNS};
use crate::rig::picture::{O_INK, Picture, STRIKE, X_INK};
use crate::rig::{sketch, wait_until};

const RECORD: &str = "--renderer software --record game.ttt";

/// Draws a board, and an O in the middle of it.
pub fn open_play(desk: &Desk, game: &Game) {
    for path in sketch::board().iter().chain([&sketch::o(4)]) {
        game.stroke_from(|| desk.drag(LEFT, path));
    }
    desk.expect_status(TURNS[1]);
    desk.expect_picture("the O", |picture| picture.shows(O_INK, sketch::on_o(4)));
}

#[test]
fn a_game_is_won_by_ink() {
    let (Some(desk), home) = (Desk::new(), Home::new()) else { return };
    let mut game = desk.start(&mut home.command(RECORD));
    desk.expect_status(NO_BOARD);
    open_play(&desk, &game);
    for (x, o, status) in [(0, 3, TURNS[1]), (8, 5, "Player 1 won!")] {
        for path in sketch::x(x) {
            game.stroke_from(|| desk.drag(LEFT, &path));
        }
        desk.expect_status(TURNS[0]);
        desk.expect_picture("the X", |picture| picture.shows(X_INK, sketch::centre(x)));
        assert_eq!(game.stroke_from(|| desk.drag(LEFT, &sketch::o(o))).tool, "mouse");
        desk.expect_status(status);
    }
    desk.expect_picture("the winning line", |picture| picture.shows(STRIKE, sketch::centre(4)));

    desk.shortcut('q');
    assert_eq!((game.exit_code(), game.stderr().as_str()), (Some(0), ""));
    let replay = home.replay("game.ttt");
    assert_eq!((&replay["cells"], &replay["outcome"]), (&"X..OOO..X".into(), &"o-won".into()));
}

#[test]
fn a_game_is_tied_by_clicks() {
    let (Some(desk), home) = (Desk::new(), Home::new()) else { return };
    let _game = desk.start(&mut home.command(RECORD));
    for (turn, cell) in [4, 0, 2, 6, 3, 5, 1, 7, 8].into_iter().enumerate() {
        desk.click(sketch::centre(cell));
        desk.expect_status(if turn == 8 { "Game tied!" } else { TURNS[(turn + 1) % 2] });
        let (ink, path) = ([O_INK, X_INK][turn % 2], sketch::across(cell));
        let (from, to) = (path[0] + (-10.0, 15.0), path[path.len() - 1] + (10.0, 15.0));
        desk.expect_picture("the mark", |picture| {
            (0..100).any(|i| picture.shows(ink, from.lerp(to, f64::from(i) / 100.0)))
        });
    }
    wait_until("the tie to be saved", || home.replay("game.ttt")["outcome"] == "tie");
    assert_eq!(home.replay("game.ttt")["cells"], "XOOOOXXXO");
}

#[test]
fn keys_play_undo_and_start_again() {
    let (Some(desk), home) = (Desk::new(), Home::new()) else { return };
    let game = desk.start(&mut home.command(RECORD));
    open_play(&desk, &game);
    desk.key('1');
    desk.expect_status(TURNS[0]);
    desk.shortcut('z');
    desk.expect_status(TURNS[1]);
    desk.key('n');
    desk.expect_status(NO_BOARD);
}

#[test]
fn control_with_the_wheel_zooms_the_paper_and_0_shows_the_whole_sheet() {
    let (Some(desk), home) = (Desk::new(), Home::new()) else { return };
    let game = desk.start(&mut home.command("--renderer software"));
    desk.move_mouse(sketch::MARGIN);
    game.wait_for_rest(Duration::from_millis(500));
    let paper = |picture: &Picture| picture.pixels[150 * picture.width..].to_vec();
    let before = paper(&desk.picture());
    desk.with_control(|| desk.drag(WHEEL_UP, &[sketch::MARGIN]));
    desk.expect_picture("a larger board", |picture| paper(picture) != before);
    desk.key('0');
    desk.expect_picture("the paper as it was", |picture| paper(picture) == before);
}

#[test]
fn the_right_button_rubs_out_the_latest_mark() {
    let (Some(desk), home) = (Desk::new(), Home::new()) else { return };
    let game = desk.start(&mut home.command(RECORD));
    open_play(&desk, &game);
    desk.drag(RIGHT, &sketch::across(4));
    desk.expect_status(TURNS[0]);
    desk.expect_picture("the O to go", |picture| !picture.is_inked(sketch::on_o(4)));
}

#[test]
fn a_drag_that_leaves_the_window_is_one_stroke() {
    let (Some(desk), home) = (Desk::new(), Home::new()) else { return };
    let game = desk.start(&mut home.command(RECORD));
    open_play(&desk, &game);
    let out = sketch::line(Point::new(900.0, 350.0), Point::new(1200.0, 350.0));
    assert_eq!(game.stroke_from(|| desk.drag(LEFT, &out)).sample_count(), out.len());
    // The way back is a hover, so the next stroke to be saved is the next one drawn.
    out.iter().rev().for_each(|&point| desk.move_mouse(point));
    let next = &sketch::line(sketch::MARGIN, sketch::MARGIN + (0.0, 120.0));
    assert_eq!(game.stroke_from(|| desk.drag(LEFT, next)).sample_count(), next.len());
}

#[test]
fn ink_reaches_the_pointer_at_a_fractional_scale() {
    let (Some(desk), home) = (Desk::new(), Home::new()) else { return };
    let _game = desk.start(home.command(RECORD).env("WINIT_X11_SCALE_FACTOR", "1.5"));
    assert_eq!(desk.picture().width, 1500);
    let path: Vec<_> = sketch::board()[0].iter().map(|&point| Affine::scale(1.5) * point).collect();
    desk.move_mouse(path[0]);
    desk.press(LEFT);
    for &point in &path[1..] {
        desk.move_mouse(point);
        wait_until("ink under the pointer", || desk.patch(point).is_inked(Point::new(1.0, 1.0)));
    }
}

#[test]
fn the_game_comes_back_after_a_kill_and_after_exit() {
    let (Some(desk), home) = (Desk::new(), Home::new()) else { return };
    let start = || desk.start(&mut home.command("--renderer software"));
    let mut game = start();
    open_play(&desk, &game);
    game.kill();

    let mut game = start();
    desk.expect_status(TURNS[1]);
    desk.expect_picture("the O", |picture| picture.shows(O_INK, sketch::on_o(4)));
    // No wait between the two: exiting has to finish the saving.
    desk.key('1');
    desk.shortcut('q');
    assert_eq!(game.exit_code(), Some(0));

    let _game = start();
    desk.expect_status(TURNS[0]);
}

#[test]
fn nothing_wakes_the_game_at_rest() {
    let (Some(desk), home) = (Desk::new(), Home::new()) else { return };
    let game = desk.start(&mut home.command(RECORD));
    open_play(&desk, &game);
    game.wait_for_rest(Duration::from_secs(3));

    let outside = sketch::line(Point::new(1100.0, 100.0), Point::new(1500.0, 900.0));
    desk.move_mouse(outside[0]);
    game.wait_for_rest(Duration::from_millis(500));
    let wander = || outside.iter().for_each(|&point| desk.move_mouse(point));
    assert_eq!(game.wake_ups_during(wander), 0, "the mouse moved outside the window");

    desk.covered(|| game.wait_for_rest(Duration::from_secs(3)));
}

#[test]
fn play_goes_on_while_the_file_dialog_is_open() {
    let (Some(desk), home) = (Desk::new(), Home::new()) else { return };
    // With no desktop portal the dialog is zenity's. This one answers when the test has made up its mind.
    let zenity =
        "#!/bin/sh\ncd; : > asked\nwhile [ -e asked ]; do /bin/sleep 0.05; done\necho ~/chosen.inkml\n";
    fs::write(home.path("zenity"), zenity).unwrap();
    fs::set_permissions(home.path("zenity"), fs::Permissions::from_mode(0o755)).unwrap();
    let traces = sketch::board().map(|line| {
        let points: Vec<_> = line.iter().map(|point| format!("{} {}", point.x, point.y)).collect();
        format!("<trace>{}</trace>", points.join(","))
    });
    let board = format!("<ink xmlns='http://www.w3.org/2003/InkML'>{}</ink>", traces.concat());
    fs::write(home.path("chosen.inkml"), board).unwrap();

    let game = desk.start(home.command("--renderer software").env("PATH", home.path("")));
    desk.shortcut('o');
    wait_until("the dialog", || home.path("asked").exists());
    open_play(&desk, &game);
    fs::remove_file(home.path("asked")).unwrap();
    desk.expect_status(TURNS[0]);
}

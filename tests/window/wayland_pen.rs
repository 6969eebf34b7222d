//! A pen, its eraser, a pad and a touch screen on Wayland.

use std::time::Duration;

use kurbo::Affine;

use crate::rig::compositor::Compositor;
use crate::rig::game::{Game, Home, TURNS};
use crate::rig::picture::{O_INK, PAPER};
use crate::rig::sketch;

fn start(home: &Home) -> Option<(Compositor, Game)> {
    Compositor::start(&mut home.command("--renderer software --record game.ttt"))
}

/// Draws a board, and an O in the middle of it.
fn open_play(compositor: &Compositor, game: &Game) {
    let pen = compositor.plug_in_pen();
    for path in sketch::board().iter().chain([&sketch::o(4)]) {
        game.stroke_from(|| pen.draw(path, 0.5));
    }
    compositor.expect_status(TURNS[1]);
}

#[test]
fn pressure_is_saved_and_widens_the_ink() {
    let home = Home::new();
    let Some((compositor, game)) = start(&home) else { return };
    let (pen, [line, ..]) = (compositor.plug_in_pen(), sketch::board());
    let stroke = game.stroke_from(|| {
        pen.land(&line[..12], 0.2);
        pen.slide(&line[12..], 0.9);
        pen.lift();
    });
    assert_eq!(stroke.tool, "pen");
    let tenths: Vec<_> = stroke.pressures().iter().map(|pressure| (pressure * 10.0).round()).collect();
    assert_eq!(tenths, [[2.0; 12].as_slice(), &[9.0; 13]].concat());
    compositor.expect_picture("a line that widens", |picture| {
        (1..picture.thickness(line[20])).contains(&picture.thickness(line[5]))
    });
}

#[test]
fn the_eraser_takes_back_a_mark_and_has_its_own_cursor() {
    let home = Home::new();
    let Some((compositor, game)) = start(&home) else { return };
    open_play(&compositor, &game);
    compositor.expect_picture("the O", |picture| picture.shows(O_INK, sketch::on_o(4)));
    let eraser = compositor.plug_in_eraser();
    eraser.draw(&sketch::across(4), 0.5);
    compositor.expect_status(TURNS[0]);
    compositor.expect_picture("the O to go", |picture| !picture.is_inked(sketch::on_o(4)));

    let pen = compositor.plug_in_pen();
    pen.land(&[sketch::MARGIN], 0.5);
    let [dot, ring] =
        [pen, eraser].map(|tool| tool.cursor().pixels.iter().filter(|&&it| it != [0; 3]).count());
    assert!(0 < dot && dot < ring, "the dot has {dot} pixels and the ring {ring}");
}

#[test]
fn the_side_button_rubs_out_until_the_pen_leaves() {
    let home = Home::new();
    let Some((compositor, game)) = start(&home) else { return };
    open_play(&compositor, &game);
    let pen = compositor.plug_in_pen();
    pen.hover(sketch::MARGIN);
    pen.press_side_button();
    pen.draw(&sketch::across(4), 0.5);
    compositor.expect_status(TURNS[0]);
    pen.draw(&sketch::o(0), 0.5);
    compositor.expect_status(TURNS[1]);
}

#[test]
fn a_touch_is_a_palm_while_a_still_pen_is_in_range_and_a_finger_once_it_has_left() {
    let home = Home::new();
    let Some((compositor, game)) = start(&home) else { return };
    let (pen, [first, second, ..]) = (compositor.plug_in_pen(), sketch::board());
    pen.hover(sketch::MARGIN);
    pen.cursor();
    std::thread::sleep(Duration::from_millis(1200));
    compositor.touch(&first[..9]).up(0, 0, 1);
    pen.lift();
    game.wait_for_rest(Duration::from_millis(1200));
    game.stroke_from(|| compositor.touch(&second).up(0, 0, 1));
    assert_eq!(game.strokes().iter().map(|stroke| stroke.sample_count() > 20).collect::<Vec<_>>(), [true]);
}

#[test]
fn samples_that_arrive_together_keep_the_devices_times() {
    let home = Home::new();
    let Some((compositor, game)) = start(&home) else { return };
    let (pen, [line, ..]) = (compositor.plug_in_pen(), sketch::board());
    let stroke = game.stroke_from(|| {
        pen.land(&line[..1], 0.5);
        pen.move_at(line[1], 5000);
        compositor.expect_picture("the first ink", |picture| picture.is_inked(line[1]));
        std::thread::sleep(Duration::from_millis(200));
        (2..).zip(&line[2..]).for_each(|(step, &point)| pen.move_at(point, 4995 + 5 * step));
        pen.lift();
    });
    assert_eq!(stroke.gaps()[1..], [5.0; 23]);
}

#[test]
fn ink_stays_under_the_pen_when_the_scale_factor_changes() {
    let home = Home::new();
    let Some((compositor, game)) = start(&home) else { return };
    let pen = compositor.plug_in_pen();
    for (line, factor) in sketch::board().iter().zip([1.25, 2.0, 1.0, 1.5]) {
        compositor.set_scale(factor);
        compositor.expect_picture("the new scale", |picture| picture.width as f64 == 1000.0 * factor);
        game.stroke_from(|| pen.draw(line, 0.5));
        compositor.expect_picture("the line", |picture| {
            line.iter().all(|&point| picture.is_inked(Affine::scale(factor) * point))
        });
    }
    compositor.expect_status(TURNS[0]);
}

#[test]
fn a_pad_is_harmless_and_a_pen_unplugged_in_mid_stroke_ends_it() {
    let home = Home::new();
    let Some((compositor, game)) = start(&home) else { return };
    compositor.plug_in_pad();
    let (pen, [line, ..]) = (compositor.plug_in_pen(), sketch::board());
    let stroke = game.stroke_from(|| {
        pen.land(&line, 0.5);
        pen.unplug();
    });
    assert_eq!((stroke.sample_count(), game.stderr().as_str()), (line.len(), ""));
}

#[test]
fn a_finger_draws_and_a_cancelled_touch_is_withdrawn() {
    let home = Home::new();
    let Some((compositor, game)) = start(&home) else { return };
    let [first, second, ..] = sketch::board();
    let touch = compositor.touch(&first);
    compositor.expect_picture("the touch's ink", |picture| picture.is_inked(first[12]));
    touch.cancel();
    compositor.expect_picture("its ink to go", |picture| !picture.is_inked(first[12]));
    assert_eq!(game.stroke_from(|| compositor.touch(&second).up(0, 0, 1)).tool, "finger");
    assert_eq!(game.strokes().len(), 1);
}

#[test]
fn a_frame_sends_only_what_changed_and_all_of_that() {
    let home = Home::new();
    let Some((compositor, game)) = start(&home) else { return };
    open_play(&compositor, &game);
    for (width, height) in [(1200, 900), (500, 450), (1000, 760)] {
        compositor.resize(width, height);
        let corner = (f64::from(width - 5), f64::from(height - 5)).into();
        compositor.expect_picture("the new size", |it| it.width == width as usize && it.shows(PAPER, corner));
    }
    let (pen, [diagonal, _]) = (compositor.plug_in_pen(), sketch::x(0));
    pen.land(&diagonal[..4], 0.5);
    game.wait_for_rest(Duration::from_millis(500));

    let frames_before = compositor.damaged_shares().len();
    for &point in diagonal[4..].iter().step_by(4) {
        pen.slide(&[point], 0.5);
        compositor.expect_picture("ink under the pen", |picture| picture.is_inked(point));
    }
    let shares = &compositor.damaged_shares()[frames_before..];
    assert!(shares.len() >= 5 && shares.iter().all(|&share| share < 0.05), "{shares:?}");
    assert!(!compositor.saw_stale_pixels());
}

#[test]
fn a_hidden_window_gets_no_frames_and_catches_up() {
    let home = Home::new();
    let Some((compositor, game)) = start(&home) else { return };
    game.wait_for_rest(Duration::from_millis(500));
    compositor.set_hidden(true);
    let frames_before = compositor.damaged_shares().len();
    open_play(&compositor, &game);
    game.wait_for_rest(Duration::from_secs(2));
    // One frame had been asked for already.
    assert!(compositor.damaged_shares().len() <= frames_before + 1);
    compositor.set_hidden(false);
    compositor.expect_picture("the O", |picture| picture.shows(O_INK, sketch::on_o(4)));
}

#[test]
fn closing_the_window_with_the_pen_down_exits_cleanly() {
    let home = Home::new();
    let Some((compositor, mut game)) = start(&home) else { return };
    assert_eq!(compositor.app_id(), "ink-tac-toe");
    open_play(&compositor, &game);
    compositor.plug_in_pen().land(&sketch::x(0)[0], 0.5);
    compositor.close();
    assert_eq!((game.exit_code(), game.stderr().as_str()), (Some(0), ""));
    assert_eq!(home.replay("game.ttt")["cells"], "....O....");
}

#[test]
fn losing_the_compositor_ends_the_game_with_its_moves_saved() {
    let home = Home::new();
    let Some((compositor, mut game)) = start(&home) else { return };
    open_play(&compositor, &game);
    drop(compositor);
    assert_eq!(game.exit_code(), Some(1));
    assert!(!game.stderr().contains("panicked"));
    assert_eq!(home.replay("game.ttt")["cells"], "....O....");
}

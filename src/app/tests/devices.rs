//! What real mice, pens and hands do.

use super::*;

const FINGER: Pointer = Pointer::Finger(1);

fn with_a_pen() -> Player {
    let mut player = empty_page();
    player.pointer = Pointer::Pen;
    player.draw(&board());
    player
}

/// Draws an O in the middle cell, and has something happen half way round.
fn draw_o_with(player: &mut Player, interruption: impl FnOnce(&mut Player)) {
    let ring = o(4).remove(0);
    player.press(ring[0]);
    ring[1..30].iter().for_each(|&point| player.drag(point));
    interruption(player);
    ring[30..].iter().for_each(|&point| player.drag(point));
    player.release(ring[ring.len() - 1]);
    player.wait(200);
}

fn assert_only_a_clean_o(player: &Player) {
    assert_eq!((player.cells().as_str(), player.refusals()), ("....O....", vec![]));
    assert_eq!((player.strokes().len(), player.strokes()[4].samples().len()), (5, o(4)[0].len()));
}

#[test]
fn a_hand_that_rests_while_the_pen_draws_leaves_nothing_and_presses_nothing() {
    let mut player = with_a_pen();
    let button = player.button(Command::NewGame).unwrap();
    draw_o_with(&mut player, |player| {
        player.wait(1500);
        for phase in [Phase::Press, Phase::Move, Phase::Release] {
            player.send(FINGER, phase, middle(8));
            player.send(Pointer::Finger(2), phase, button);
        }
    });
    assert_only_a_clean_o(&player);
}

#[test]
fn a_palm_that_lands_just_before_the_pen_is_withdrawn() {
    let mut player = with_a_pen();
    player.wait(2000);
    player.send(FINGER, Phase::Press, middle(8));
    player.send(FINGER, Phase::Move, (850.0, 660.0));
    assert!(player.is_inked((835.0, 645.0)));
    draw_o_with(&mut player, |player| player.send(FINGER, Phase::Move, (860.0, 690.0)));
    player.send(FINGER, Phase::Release, middle(8));
    player.wait(4000);
    assert_only_a_clean_o(&player);
    assert!(!player.is_inked((835.0, 645.0)));
}

#[test]
fn a_finger_may_play_a_second_after_the_pen_lifts() {
    for (pause, cells) in [(750, "........."), (850, "....O....")] {
        let mut player = with_a_pen();
        player.wait(pause);
        player.pointer = FINGER;
        player.draw(&o(4));
        assert_eq!(player.cells(), cells);
    }
}

#[test]
fn a_touch_that_the_system_cancels_leaves_nothing() {
    let mut player = on_a_board();
    player.pointer = FINGER;
    draw_o_with(&mut player, |player| player.send(FINGER, Phase::Cancel, middle(4)));
    assert_eq!(player.strokes().len(), 4);
}

#[test]
fn a_second_finger_replaces_one_at_rest_but_not_one_that_draws() {
    let mut player = on_a_board();
    player.send(Pointer::Finger(7), Phase::Press, middle(8));
    player.pointer = FINGER;
    draw_o_with(&mut player, |player| player.send(Pointer::Finger(8), Phase::Press, middle(0)));
    assert_only_a_clean_o(&player);
}

#[test]
fn a_stroke_that_leaves_the_window_is_one_stroke_and_ends_once() {
    let mut player = on_a_board();
    player.press((1200.0, 400.0));
    player.send(Pointer::Mouse, Phase::Leave, (1280.0, 400.0));
    [(1400.0, 420.0), (1200.0, 500.0), (1500.0, 500.0)].into_iter().for_each(|point| player.drag(point));
    player.release((1500.0, 500.0));
    [(1250.0, 500.0), middle(4)].into_iter().for_each(|point| player.drag(point));
    player.wait(200);
    assert_eq!((player.strokes().len(), player.strokes()[4].samples().len()), (5, 4));
}

#[test]
fn a_stroke_cut_short_by_lost_focus_or_a_lost_release_is_kept() {
    let endings: [fn(&mut Rig); 2] = [|rig| rig.app.lose_focus(rig.now), |_| {}];
    for ending in endings {
        let mut player = on_a_board();
        let ring = o(4).remove(0);
        player.press(ring[0]);
        ring.iter().for_each(|&point| player.drag(point));
        ending(&mut player);
        player.draw(&x(0));
        assert_eq!((player.cells().as_str(), player.strokes().len()), ("X...O....", 7));
    }
}

#[test]
fn after_lost_focus_a_hover_leaves_no_ink() {
    let mut player = on_a_board();
    player.press(middle(4));
    player.app.lose_focus(0);
    player.drag(middle(0));
    assert!(!player.is_inked((600.0, 410.0)) && player.marks() == 0);
}

#[test]
fn moves_with_no_press_leave_no_ink() {
    let mut player = empty_page();
    for pointer in [Pointer::Mouse, Pointer::Pen, FINGER] {
        o(4)[0].iter().for_each(|&point| player.send(pointer, Phase::Move, point));
        player.send(pointer, Phase::Release, middle(4));
    }
    player.wait(500);
    assert!(player.app.session().entries().is_empty());
}

#[test]
fn a_nudged_mouse_or_a_touchs_own_cursor_changes_no_stroke() {
    for pointer in [Pointer::Pen, FINGER] {
        let mut player = on_a_board();
        player.pointer = pointer;
        draw_o_with(&mut player, |player| {
            for phase in [Phase::Move, Phase::Press, Phase::Release] {
                player.send(Pointer::Mouse, phase, middle(0));
            }
        });
        assert_only_a_clean_o(&player);
    }
}

#[test]
fn any_pressure_gives_visible_ink_the_same_ruling_and_a_file_that_opens() {
    for pressure in [None, Some(0.0), Some(0.001), Some(-1.0), Some(f64::NAN), Some(9.0)] {
        let mut player = with_a_pen();
        player.pressure = pressure;
        player.draw(&o(4));
        let mut player = player.restarted();
        assert_only_a_clean_o(&player);
        assert!(player.is_inked((590.0, 450.0)), "{pressure:?}");
    }
}

#[test]
fn a_bounce_is_no_click_and_a_skip_is_no_break() {
    let mut player = on_a_board();
    let ring = o(4).remove(0);
    for (piece, pause) in [(&ring[..1], 25), (&ring[..30], 20), (&ring[32..], 200)] {
        player.stroke(piece);
        player.wait(pause);
    }
    assert_eq!((player.cells().as_str(), player.strokes().len()), ("....O....", 5));
}

#[test]
fn no_wait_runs_out_under_a_pen_that_holds_still() {
    let mut player = on_a_board();
    let [first, second] = x(4).try_into().unwrap();
    player.draw(&[first]);
    player.press(second[0]);
    player.wait(5000);
    second.iter().for_each(|&point| player.drag(point));
    player.wait(3000);
    assert_eq!((player.marks(), player.refusals()), (0, vec![]));
    player.release(second[second.len() - 1]);
    player.wait(41);
    assert_eq!((player.cells().as_str(), player.refusals()), ("....X....", vec![]));
}

#[test]
fn a_press_is_a_click_if_it_moves_under_8_logical_pixels() {
    for (scale, moved, marks) in [(1.0, 7.9, 1), (1.0, 8.0, 0), (2.0, 15.0, 1)] {
        let mut player = empty_page();
        player.app.resize(1280, 800, scale);
        player.stroke(&[(640.0, 450.0), (640.0 + moved, 450.0), (640.0, 450.0)]);
        player.wait(150);
        assert_eq!(player.marks(), marks, "{moved} at {scale}");
    }
}

#[test]
fn the_second_click_of_a_double_click_is_ignored() {
    let mut player = empty_page();
    [4, 4, 0].into_iter().for_each(|cell| player.click(middle(cell)));
    assert_eq!((player.cells().as_str(), player.refusals()), ("X...O....", vec![]));
    player.wait(400);
    player.click(middle(0));
    assert_eq!(player.refusals(), [Refusal::Occupied]);
}

#[test]
fn once_a_pen_has_drawn_neither_its_dot_nor_a_tap_plays_but_both_press_buttons() {
    for pointer in [Pointer::Pen, FINGER] {
        let mut player = with_a_pen();
        player.wait(1000);
        player.pointer = pointer;
        player.click(middle(4));
        player.wait(4000);
        assert_eq!(player.marks(), 0);
        player.press_button(Command::NewGame);
        player.wait(1000);
        player.pointer = FINGER;
        player.click(middle(0));
        assert_eq!(player.cells(), "O........");
    }
}

#[test]
fn a_finger_tap_is_no_click_in_a_pen_game_that_was_saved() {
    let mut player = with_a_pen().restarted();
    player.pointer = FINGER;
    player.click(middle(4));
    assert_eq!(player.marks(), 0);
}

#[test]
fn a_double_click_that_closes_a_card_and_a_right_click_do_nothing_to_the_game() {
    let mut player = on_a_board();
    player.type_keys("5m");
    let close = player.button(Command::Close).unwrap();
    player.click(close);
    player.click(close);
    player.pointer = Pointer::RightButton;
    player.click(middle(4));
    assert_eq!((player.cells().as_str(), player.app.controls.card), ("....O....", None));
}

#[test]
fn a_button_fires_only_if_released_over_it() {
    let mut player = on_a_board();
    let exit = player.button(Command::Exit).unwrap();
    player.draw(&[vec![exit, middle(4)]]);
    assert_eq!((player.app.take_request(), player.strokes().len()), (None, 4));
    player.draw(&[vec![exit, middle(4), exit]]);
    assert_eq!(player.app.take_request(), Some(Request::Exit));
}

#[test]
fn the_cursor_fits_what_it_is_over() {
    let mut player = empty_page();
    let button = player.button(Command::Exit).unwrap();
    for (pointer, at, cursor) in [
        (Pointer::Mouse, middle(4), Cursor::Nib),
        (Pointer::Eraser, middle(4), Cursor::Eraser),
        (Pointer::Pen, button, Cursor::Button),
        (Pointer::Pen, (200.0, 50.0), Cursor::Arrow),
    ] {
        player.send(pointer, Phase::Move, at);
        assert_eq!(player.app.cursor(), cursor);
    }
}

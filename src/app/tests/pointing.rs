//! Where contacts go. `input` has its own tests of which contact counts.

use super::*;

const FINGER: Pointer = Pointer::Finger(1);

fn with_a_pen() -> Rig {
    let mut rig = Rig::default();
    rig.pointer = Pointer::Pen;
    rig.draw(&board());
    rig
}

/// Draws an O in the middle cell, and has something happen half way round.
fn draw_o_with(rig: &mut Rig, interruption: impl FnOnce(&mut Rig)) {
    let ring = o(4).remove(0);
    rig.press(ring[0]);
    ring[1..30].iter().for_each(|&point| rig.drag(point));
    interruption(rig);
    ring[30..].iter().for_each(|&point| rig.drag(point));
    rig.release(ring[ring.len() - 1]);
    rig.wait(200);
}

fn assert_only_a_clean_o(rig: &Rig) {
    assert_eq!((rig.cells().as_str(), rig.refusals()), ("....O....", vec![]));
    assert_eq!((rig.strokes().len(), rig.strokes()[4].samples().len()), (5, o(4)[0].len()));
}

#[test]
fn a_hand_that_rests_while_the_pen_draws_leaves_nothing_and_presses_nothing() {
    let mut rig = with_a_pen();
    let button = rig.button("New game");
    draw_o_with(&mut rig, |rig| {
        rig.wait(1500);
        for phase in [Phase::Press, Phase::Move, Phase::Release] {
            rig.send(FINGER, phase, middle(8));
            rig.send(Pointer::Finger(2), phase, button);
        }
    });
    assert_only_a_clean_o(&rig);
}

#[test]
fn a_palm_that_lands_just_before_the_pen_is_withdrawn() {
    let mut rig = with_a_pen();
    rig.wait(2000);
    rig.send(FINGER, Phase::Press, middle(8));
    rig.send(FINGER, Phase::Move, (850.0, 660.0));
    assert!(rig.is_inked((835.0, 645.0)));
    draw_o_with(&mut rig, |rig| rig.send(FINGER, Phase::Move, (860.0, 690.0)));
    rig.send(FINGER, Phase::Release, middle(8));
    rig.wait(4000);
    assert_only_a_clean_o(&rig);
    assert!(!rig.is_inked((835.0, 645.0)));
}

#[test]
fn a_stroke_cut_short_by_lost_focus_or_a_lost_release_is_kept() {
    for ending in [Message::FocusLost, Message::Tick] {
        let mut rig = on_a_board();
        rig.press(o(4)[0][0]);
        o(4)[0].iter().for_each(|&point| rig.drag(point));
        rig.tell(ending);
        rig.draw(&x(0));
        assert_eq!((rig.cells().as_str(), rig.strokes().len()), ("X...O....", 7));
    }
}

#[test]
fn undo_with_the_pen_down_drops_that_stroke_and_nothing_else() {
    let mut rig = on_a_board();
    rig.type_keys("12");
    draw_o_with(&mut rig, Rig::undo);
    assert_eq!((rig.cells().as_str(), rig.strokes().len()), ("OX.......", 4));
}

#[test]
fn a_resize_in_mid_stroke_leaves_no_jump_in_it() {
    let mut rig = on_a_board();
    draw_o_with(&mut rig, |rig| rig.resize(800, 1280, 1.0));
    let samples = rig.strokes()[4].samples();
    assert!(
        samples.len() >= 30
            && samples.windows(2).all(|pair| pair[0].position.distance(pair[1].position) < 10.0)
    );
}

#[test]
fn the_page_does_not_move_as_a_board_is_accepted_at_the_papers_edge() {
    let mut rig = Rig::default();
    let before = rig.app.display.page_to_window();
    rig.draw(&grid((1200.0, 720.0), 3, 3, 80.0));
    assert_eq!((rig.sheet().rounds().len(), rig.app.display.page_to_window()), (1, before));
}

#[test]
fn any_pressure_gives_visible_ink_the_same_ruling_and_a_file_that_opens() {
    for pressure in [None, Some(0.0), Some(0.001), Some(-1.0), Some(f64::NAN), Some(9.0)] {
        let mut player = Player::new();
        player.pointer = Pointer::Pen;
        player.draw(&board());
        player.pressure = pressure;
        player.draw(&o(4));
        let mut player = player.restarted();
        assert_only_a_clean_o(&player);
        assert!(player.is_inked((590.0, 450.0)), "{pressure:?}");
    }
}

#[test]
fn a_bounce_is_no_click_and_a_skip_is_no_break() {
    let mut rig = on_a_board();
    let ring = o(4).remove(0);
    for (piece, pause) in [(&ring[..1], 25), (&ring[..30], 20), (&ring[32..], 200)] {
        rig.stroke(piece);
        rig.wait(pause);
    }
    assert_eq!((rig.cells().as_str(), rig.strokes().len()), ("....O....", 5));
}

#[test]
fn no_wait_runs_out_under_a_pen_that_holds_still() {
    let mut rig = on_a_board();
    let [first, second] = x(4).try_into().unwrap();
    rig.draw(&[first]);
    rig.press(second[0]);
    rig.wait(5000);
    second.iter().for_each(|&point| rig.drag(point));
    rig.wait(3000);
    assert_eq!((rig.marks(), rig.refusals()), (0, vec![]));
    rig.release(second[second.len() - 1]);
    rig.wait(41);
    assert_eq!((rig.cells().as_str(), rig.refusals()), ("....X....", vec![]));
}

#[test]
fn half_a_mark_gets_a_hint_half_way_through_its_wait() {
    let mut rig = on_a_board();
    rig.stroke(&x(4)[0]);
    rig.wait(1490);
    assert_eq!(rig.message(), "");
    rig.wait(20);
    assert_eq!(
        (rig.message().as_str(), rig.refusals()),
        ("That is only one line. Cross two lines to make an X.", vec![])
    );
    rig.wait(1500);
    assert_eq!(rig.refusals(), [Refusal::Unrecognized]);
}

#[test]
fn a_slip_is_a_click_unless_it_joins_waiting_ink() {
    let slip = |(x, y): (f64, f64)| [(x, y), (x + 11.0, y)];
    for (cell, marks) in [(0, 1), (4, 0)] {
        let mut rig = on_a_board();
        rig.draw(&x(4)[..1]);
        rig.stroke(&slip(middle(cell)));
        rig.wait(150);
        assert_eq!(rig.marks(), marks);
    }
}

#[test]
fn in_the_margin_each_click_is_a_dot_of_ink() {
    for mut rig in [Rig::default(), on_a_board()] {
        let before = rig.sheet().ink().count();
        (0..2).for_each(|_| rig.click((100.0, 400.0)));
        assert_eq!((rig.sheet().ink().count(), rig.marks()), (before + 2, 0));
    }
}

#[test]
fn the_second_click_of_a_double_click_is_ignored() {
    let mut rig = Rig::default();
    [4, 4, 0].into_iter().for_each(|cell| rig.click(middle(cell)));
    assert_eq!((rig.cells().as_str(), rig.refusals()), ("X...O....", vec![]));
    rig.wait(400);
    rig.click(middle(0));
    assert_eq!(rig.refusals(), [Refusal::Occupied]);
}

#[test]
fn once_a_pen_has_drawn_neither_its_dot_nor_a_tap_plays_but_both_press_buttons() {
    for pointer in [Pointer::Pen, FINGER] {
        let mut rig = with_a_pen();
        rig.wait(1100);
        rig.pointer = pointer;
        rig.click(middle(4));
        rig.wait(4000);
        assert_eq!(rig.marks(), 0);
        rig.click(rig.button("New game"));
        rig.wait(1100);
        rig.pointer = FINGER;
        rig.click(middle(0));
        assert_eq!(rig.cells(), "O........");
    }
}

#[test]
fn a_tap_presses_a_button_on_the_paper_and_a_stroke_that_begins_there_is_ink() {
    let refused = || {
        let mut rig = with_a_pen();
        rig.draw(&zigzag(middle(5), 50.0, 6));
        let button = rig.button("Count it anyway");
        (rig, button)
    };
    let (mut rig, button) = refused();
    rig.click(button);
    assert_eq!((rig.marks(), rig.strokes().len()), (1, 5));
    let (mut rig, (x, y)) = refused();
    rig.draw(&[through(&[(x, y), (x + 40.0, y), (x, y)])]);
    assert_eq!((rig.marks(), rig.strokes().len()), (0, 6));
}

#[test]
fn the_eraser_leaves_no_ink_and_a_dab_rubs_out_a_dot() {
    let mut rig = Rig::default();
    rig.click((100.0, 400.0));
    rig.pointer = Pointer::Eraser;
    rig.click((100.0, 400.0));
    assert!(rig.sheet().ink().count() == 0 && !rig.is_inked((100.0, 400.0)));
}

#[test]
fn a_button_fires_only_if_released_over_it() {
    let mut rig = Rig::default();
    rig.type_key('5');
    let button = rig.button("New game");
    rig.draw(&[vec![button, middle(0)]]);
    assert_eq!((rig.marks(), rig.strokes().len()), (1, 0));
    rig.draw(&[vec![button, middle(0), button]]);
    assert_eq!(rig.marks(), 0);
}

#[test]
fn the_cursor_fits_what_it_is_over() {
    let mut rig = Rig::default();
    let button = rig.button("Exit");
    for (pointer, at, cursor) in [
        (Pointer::Mouse, middle(4), Cursor::Nib),
        (Pointer::Eraser, middle(4), Cursor::Eraser),
        (Pointer::Pen, button, Cursor::Button),
    ] {
        rig.send(pointer, Phase::Move, at);
        assert_eq!(rig.app.cursor(), cursor);
    }
}

#[test]
fn marks_that_were_drawn_while_the_app_got_no_time_are_read_as_they_were_drawn() {
    let mut rig = on_a_board();
    let mut at = rig.now;
    rig.now += 6000;
    for stroke in [x(4), o(6)].concat() {
        for (index, &point) in stroke.iter().chain(stroke.last()).enumerate() {
            let phase = [Phase::Press, Phase::Move, Phase::Release][index.min(1) + index / stroke.len()];
            at += if index == 0 { 200 } else { 4 };
            rig.tell(Message::Pen(crate::input::PenEvent::new(Pointer::Pen, phase, point.into(), at)));
            // The queue is read a piece at a time.
            rig.tell(Message::Tick);
        }
    }
    rig.wait(100);
    assert_eq!((rig.cells().as_str(), rig.refusals()), ("....X.O..", Vec::new()));
}

//! What is drawn, and when.

use super::*;

/// Sends a screen only the next frame's damage, and compares it with a picture painted afresh.
fn check_against_a_full_repaint(rig: &mut Rig, screen: &mut Pixmap) {
    let frame = rig.app.frame(rig.now).unwrap();
    for rect in frame.damage {
        for y in rect.top()..rect.bottom() {
            let row = (y as usize * screen.width() as usize + rect.left() as usize)..;
            let count = rect.width() as usize;
            screen.pixels_mut()[row.clone()][..count].copy_from_slice(&frame.pixmap.pixels()[row][..count]);
        }
    }
    let kept = rig.app.view.take();
    rig.app.start_picture_afresh();
    assert!(rig.picture() == *screen, "the pictures differ at {} ms", rig.now);
    rig.app.view = kept;
}

#[test]
fn any_partial_repaint_has_the_pixels_of_a_full_one() {
    let mut player = empty_page();
    let mut screen = Pixmap::new(1280, 800).unwrap();
    let into_the_band = vec![through(&[(100.0, 300.0), (130.0, 20.0), (200.0, 250.0)])];
    for stroke in [board(), o(4), zigzag(0, 6), into_the_band, x(0), o(2), x(1), o(6)].concat() {
        player.press(stroke[0]);
        for (index, &point) in stroke.iter().enumerate() {
            player.drag(point);
            if index % 41 == 40 {
                check_against_a_full_repaint(&mut player, &mut screen);
            }
        }
        player.release(stroke[stroke.len() - 1]);
        player.wait(120);
        check_against_a_full_repaint(&mut player, &mut screen);
    }
    for key in "vmhhn".chars() {
        player.type_key(key);
        check_against_a_full_repaint(&mut player, &mut screen);
    }
}

#[test]
fn a_frame_late_in_a_long_stroke_repaints_a_few_tiles() {
    let mut player = empty_page();
    let spiral = arc(middle(4), 300.0, 3.0);
    player.press(spiral[0]);
    player.paint();
    for point in through(&spiral) {
        player.drag(point);
        assert!(player.paint() <= 9 * 64 * 64);
    }
}

#[test]
fn strokes_of_one_two_and_three_samples_leave_ink() {
    for count in 1..=3 {
        let mut player = on_a_board();
        player.pointer = Pointer::Pen;
        let dots = [(100.5, 300.5), (101.5, 300.5), (103.5, 301.5)];
        player.stroke(&dots[..count]);
        assert!(player.is_inked(dots[0]));
        player.wait(200);
        assert!(player.is_inked(dots[0]));
    }
}

#[test]
fn ink_is_under_the_pointer_at_any_scale_factor_and_marks_keep_their_cells() {
    let mut player = on_a_board();
    for (cell, scale) in [1.0, 1.25, 1.5, 2.0].into_iter().enumerate() {
        player.app.resize((1280.0 * scale) as u32, (800.0 * scale) as u32, scale);
        for stroke in if cell % 2 == 0 { o(cell) } else { x(cell) } {
            let stroke: Line = stroke.iter().map(|(x, y)| (x * scale, y * scale)).collect();
            player.stroke(&stroke);
            assert!(player.is_inked(stroke[stroke.len() - 1]) && player.is_inked(stroke[9]), "at {scale}");
            player.wait(200);
        }
    }
    assert_eq!(player.cells(), "OXOX.....");
}

#[test]
fn the_picture_is_the_same_after_any_resizes_and_a_restart() {
    let mut player = on_a_board();
    let ring = o(4).remove(0);
    player.press(ring[0]);
    for (piece, (width, height)) in ring.chunks(16).zip([(0, 0), (1, 1), (400, 100), (20_000, 300)]) {
        player.app.resize(width, height, 1.0);
        player.paint();
        player.app.resize(1280, 800, 1.0);
        piece.iter().for_each(|&point| player.drag(point));
    }
    player.release(ring[ring.len() - 1]);
    player.wait(2000);
    let before = player.picture();
    assert_eq!(player.cells(), "....O....");
    assert!(player.restarted().picture() == before);
}

#[test]
fn resizing_scales_the_board_and_its_ink() {
    let mut player = on_a_board();
    player.draw(&o(0));
    player.app.resize(400, 450, 1.0);
    assert!(player.is_inked((200.0 - 230.0 / 2.0, 275.0 - 180.0 / 2.0)));
    player.click((290.0, 365.0));
    assert_eq!(player.cells(), "O.......X");
}

#[test]
fn a_board_line_that_runs_into_the_band_does_not_shift_the_page() {
    let mut player = empty_page();
    player.draw(&[&[through(&[(550.0, 720.0), (550.0, 10.0)])], &board()[1..]].concat());
    assert!(player.has_board() && player.is_inked((400.0, 360.0)) && player.is_inked((730.0, 200.0)));
}

#[test]
fn a_point_very_far_off_the_page_is_clipped() {
    let mut player = on_a_board();
    player.draw(&[vec![
        (100.0, 300.0),
        (100.0, -7e8),
        (f64::NAN, 0.0),
        (f64::INFINITY, 1e300),
        (120.0, 300.0),
    ]]);
    assert!(player.is_inked((100.0, 200.0)) && !player.is_inked((100.0, 92.0)));
}

#[test]
fn refused_ink_is_dashed_and_then_fades_and_all_comes_to_rest() {
    let mut player = on_a_board();
    player.draw(&[o(4), o(0)].concat());
    let share_inked = |rig: &mut Rig| {
        let picture = rig.picture();
        let dark = |&&(x, y): &&(f64, f64)| picture.pixel(x as u32, y as u32).unwrap().blue() < 120;
        100 * o(0)[0].iter().filter(dark).count() / o(0)[0].len()
    };
    assert!((40..90).contains(&share_inked(&mut player)));
    while let Some(deadline) = player.app.deadline() {
        assert!(deadline < 20_000, "it never comes to rest");
        let until_then = deadline - player.now;
        player.wait(until_then.max(100));
        player.paint();
    }
    assert_eq!((share_inked(&mut player), player.app.needs_frame()), (0, false));
}

#[test]
fn a_hidden_window_stops_waking_up() {
    let mut player = on_a_board();
    player.paint();
    player.wait(100);
    assert_eq!(player.app.deadline(), None);
}

#[test]
fn whose_turn_it_is_and_the_winning_line_show_by_shape() {
    let mut player = empty_page();
    let turn_mark = (48.0, 50.0);
    player.type_key('4');
    assert!(player.is_inked(turn_mark), "an X is inked in its middle");
    player.type_key('1');
    assert!(!player.is_inked(turn_mark), "an O is not");
    player.type_keys("526");
    player.wait(500);
    assert!((-20..20).any(|dy| player.is_inked((562.0, 450.0 + f64::from(dy)))));
}

#[test]
fn the_first_line_of_the_next_board_dims_the_old_game() {
    let mut player = on_a_board();
    player.type_keys("14253");
    assert!(player.is_inked((730.0, 650.0)));
    player.draw(&board()[..1]);
    assert!(!player.is_inked((730.0, 650.0)) && player.is_inked((550.0, 650.0)));
}

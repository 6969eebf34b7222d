//! One pen or mouse: its buttons, its pressure, and its drivers' lapses.

use super::*;

/// What a pen leaves that stays down, and goes on by 10 pixels with each of these pressures.
fn pressed_at(pressures: &[f64]) -> Vec<Kept> {
    let mut desk = Desk::default();
    for (index, &pressure) in (0..).zip(pressures) {
        desk.pressure = Some(pressure);
        desk.wait(4);
        desk.send(Pen, if index == 0 { Press } else { Move }, 10 * index);
    }
    desk.pressure = Some(0.0);
    desk.send(Pen, Release, 10 * (pressures.len() as i32 - 1));
    desk.finish()
}

#[test]
fn the_tip_rubs_out_if_it_lands_with_the_side_button_held() {
    let mut desk = Desk { side_button: true, ..Desk::default() };
    desk.slide(Pen, 0..=50);
    assert!(desk.told.iter().all(|gesture| matches!(gesture, Gesture::Hover { tool: Tool::Eraser, .. })));
    desk.draw_with(Pen, |desk| desk.side_button = false);
    desk.draw_with(Pen, |desk| desk.side_button = true);
    assert_eq!(desk.finish(), [stroke(Tool::Eraser, 0..=100), stroke(Tool::Pen, 0..=100)]);
}

#[test]
fn the_eraser_end_and_a_drag_with_the_right_button_rub_out() {
    let mut desk = Desk::default();
    desk.draw(Eraser, 0..=100);
    desk.send(RightButton, Press, 0);
    desk.slide(Mouse, 0..=100);
    desk.send(RightButton, Release, 100);
    assert_eq!(desk.finish(), [stroke(Tool::Eraser, 0..=100), stroke(Tool::Eraser, 0..=100)]);
}

#[test]
fn a_pen_that_trails_from_one_stroke_to_the_next_draws_two() {
    for faint in [0.0, 0.002, 0.03] {
        let pressures = [[0.5; 6], [faint; 6], [0.3; 6], [faint; 6]].concat();
        assert_eq!(pressed_at(&pressures), [stroke(Tool::Pen, 0..=50), stroke(Tool::Pen, 120..=170)]);
    }
}

#[test]
fn a_dip_in_pressure_a_light_start_and_a_tapering_end_are_all_one_stroke() {
    let kept = pressed_at(&[0.0, 0.01, 0.02, 0.5, 0.0, 0.5, 0.06, 0.01]);
    assert_eq!(kept, [Kept { xs: vec![0, 10, 20, 30, 50, 60, 70], ..stroke(Tool::Pen, 0..=0) }]);
}

#[test]
fn light_writing_with_zeros_in_mid_stroke_is_not_cut() {
    for peak in [0.08, 0.12, 0.16] {
        let pressures = [[0.04, peak, 0.07], [0.0; 3], [0.06, peak, 0.03]].concat();
        assert_eq!(pressed_at(&pressures), [stroke(Tool::Pen, 0..=80)], "{peak}");
    }
}

#[test]
fn a_pen_whose_pressure_is_always_tiny_or_nonsense_draws() {
    for pressure in [0.0, 0.001, -1.0, f64::NAN, 9.0] {
        assert_eq!(pressed_at(&[pressure; 6]), [stroke(Tool::Pen, 0..=50)], "{pressure}");
    }
    assert_eq!(pressed_at(&[0.5, f64::NAN, f64::NAN, -1.0, -1.0, 0.5]), [stroke(Tool::Pen, 0..=50)]);
}

#[test]
fn a_pen_that_holds_still_has_not_lifted_however_lightly_it_rests() {
    let mut desk = Desk { pressure: Some(0.5), ..Desk::default() };
    desk.draw_with(Pen, |desk| {
        desk.pressure = Some(0.01);
        desk.wait(3000);
        desk.send(Pen, Move, 51);
        desk.pressure = Some(0.5);
    });
    assert_eq!(desk.finish(), [stroke(Tool::Pen, 0..=100)]);
}

#[test]
fn a_stroke_that_leaves_the_window_ends_once_and_hovering_back_adds_nothing() {
    for (pointer, tool) in [(Mouse, Tool::Mouse), (Pen, Tool::Pen)] {
        let mut desk = Desk::default();
        desk.draw_with(pointer, |desk| desk.send(pointer, Leave, 50));
        desk.slide(pointer, 0..=50);
        desk.send(pointer, Release, 50);
        assert_eq!(desk.finish(), [stroke(tool, 0..=100)]);
    }
}

#[test]
fn a_stroke_cut_short_by_lost_focus_or_a_lost_release_is_kept_and_the_next_is_normal() {
    let endings: [fn(&mut Desk); 2] = [Desk::lose_focus, |_| {}];
    for (pointer, tool) in [(Mouse, Tool::Mouse), (Pen, Tool::Pen), (FINGER, Tool::Finger)] {
        for ending in endings {
            let mut desk = Desk::default();
            desk.send(pointer, Press, 0);
            desk.slide(pointer, 0..=50);
            ending(&mut desk);
            desk.draw(pointer, 200..=300);
            assert_eq!(
                desk.finish(),
                [Kept { travel: None, ..stroke(tool, 0..=50) }, stroke(tool, 200..=300)]
            );
        }
    }
}

#[test]
fn moves_with_no_press_only_hover() {
    let mut desk = Desk::default();
    for pointer in [FINGER, Mouse, Pen, Eraser] {
        desk.send(pointer, Move, 5);
        desk.send(pointer, Release, 5);
    }
    let hover = |tool| Gesture::Hover { tool, position: Point::new(5.0, 0.0) };
    assert_eq!(desk.told, [Tool::Mouse, Tool::Pen, Tool::Eraser].map(hover));
}

#[test]
fn a_nudged_mouse_changes_no_stroke() {
    for (pointer, tool) in [(Pen, Tool::Pen), (FINGER, Tool::Finger)] {
        let mut desk = Desk::default();
        desk.draw_with(pointer, |desk| {
            desk.wait(3000);
            desk.draw(Mouse, 500..=600);
        });
        assert_eq!(desk.finish(), [stroke(tool, 0..=100)]);
    }
}

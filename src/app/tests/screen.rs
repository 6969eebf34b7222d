//! What is in the window, and when it changes.

use super::*;
use crate::ui::{Edge, Theme};

#[test]
fn ink_is_under_the_pointer_at_any_scale_factor_and_marks_keep_their_cells() {
    let mut rig = on_a_board();
    for (cell, scale) in [1.0, 1.25, 1.5, 2.0].into_iter().enumerate() {
        rig.resize((1280.0 * scale) as u32, (800.0 * scale) as u32, scale);
        for stroke in if cell % 2 == 0 { o(cell) } else { x(cell) } {
            let stroke: Line = stroke.iter().map(|(x, y)| (x * scale, y * scale)).collect();
            rig.stroke(&stroke);
            assert!(rig.is_inked(stroke[stroke.len() - 1]) && rig.is_inked(stroke[9]), "at {scale}");
            rig.wait(200);
        }
    }
    assert_eq!(rig.cells(), "OXOX.....");
}

#[test]
fn strokes_of_one_two_and_three_samples_leave_ink() {
    for count in 1..=3 {
        let mut rig = on_a_board();
        rig.pointer = Pointer::Pen;
        let dots = [(100.5, 300.5), (101.5, 300.5), (103.5, 301.5)];
        rig.stroke(&dots[..count]);
        assert!(rig.is_inked(dots[0]));
        rig.wait(200);
        assert!(rig.is_inked(dots[0]));
    }
}

#[test]
fn the_picture_is_the_same_after_any_resizes_and_a_restart() {
    let picture = |rig: &mut Rig| {
        rig.wait(5000);
        rig.app.frame(rig.now).unwrap().pixmap.clone()
    };
    let mut player = Player::new();
    player.draw(&[board(), o(4)].concat());
    let before = picture(&mut player);
    for (width, height) in [(0, 0), (1, 1), (400, 100), (20_000, 300), (1280, 800)] {
        player.resize(width, height, 1.0);
        player.paint();
    }
    assert!(picture(&mut player) == before && picture(&mut player.restarted()) == before);
}

#[test]
fn a_point_very_far_off_the_page_is_clipped() {
    let mut rig = on_a_board();
    rig.draw(&[vec![(100.0, 300.0), (100.0, -7e8), (f64::NAN, 0.0), (f64::INFINITY, 1e300), (120.0, 300.0)]]);
    assert!(rig.is_inked((100.0, 200.0)) && !rig.is_inked((100.0, 92.0)));
}

#[test]
fn after_a_refusal_and_an_ending_all_comes_to_rest() {
    let mut rig = on_a_board();
    rig.draw(&[o(0), x(3), o(1), x(4), o(2), x(8)].concat());
    let start = rig.now;
    rig.paint();
    while let Some(deadline) = rig.app.deadline() {
        assert!(deadline < start + 10_000, "it never comes to rest");
        rig.wait(deadline.since(rig.now));
        rig.paint();
    }
    assert!(!rig.app.needs_frame());
}

#[test]
fn a_hidden_window_stops_waking_up() {
    let mut rig = on_a_board();
    rig.paint();
    rig.wait(100);
    assert_eq!(rig.app.deadline(), None);
}

#[test]
fn a_finished_game_pales_for_the_next_board_and_not_for_a_tally() {
    let mut rig = on_a_board();
    rig.draw(&[o(0), x(3), o(1), x(4), o(2)].concat());
    let mut green_after = |strokes: &[Line]| {
        rig.draw(strokes);
        rig.wait(2000);
        rig.app.frame(rig.now).unwrap().pixmap.pixel(730, 700).unwrap().green()
    };
    let fresh = green_after(&[]);
    assert_eq!(green_after(&[through(&[(100.0, 200.0), (100.0, 260.0)])]), fresh);
    assert!(green_after(&grid((1080.0, 450.0), 3, 3, 90.0)) > fresh + 30);
}

#[test]
fn the_theme_the_scale_the_bands_edge_and_the_windows_size_are_remembered() {
    let mut player = Player::new();
    for button in
        ["Menu", "Settings", "Theme: Dark", "Size of the controls: Larger", "Score and buttons: Left"]
    {
        player.click_button(button);
    }
    player.resize(1800, 1400, 2.0);
    let player = player.restarted();
    let Settings { theme, scale, edge, window, .. } = player.app.settings();
    assert_eq!((theme, scale, edge, window), (Some(Theme::Dark), 125, Edge::Left, Some((900, 700))));
    assert_eq!(player.app.layout().paper, kurbo::Rect::new(125.0, 0.0, 1280.0, 800.0));
}

#[test]
fn a_game_is_played_with_the_band_at_any_edge() {
    for edge in ["Left", "Right", "Bottom", "Facing"] {
        let mut rig = Rig::default();
        for button in
            ["Menu", "Settings", &format!("Score and buttons: {edge}"), "Close", "Row 1, column 3: empty"]
        {
            rig.click_button(button);
        }
        assert_eq!(rig.cells(), "..O......", "{edge}");
        rig.click_button("Undo");
        assert_eq!(rig.marks(), 0, "{edge}");
    }
}

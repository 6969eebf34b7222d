//! What a screen reader is told.

use super::*;

#[test]
fn moves_and_results_are_announced() {
    let mut stage = Stage::new(1280, 800);
    stage.click(&[0, 5]);
    assert_eq!(stage.layout().announcement.text, "X in row 2, column 3. Player 1's move:");
    stage.click(&[1, 4, 2]);
    assert_eq!(stage.layout().announcement.text, "O in row 1, column 3. Player 1 won!");
    assert!(stage.has("Row 1, column 2: O, winning") && stage.has("Player 1, O: 1 win"));
}

#[test]
fn the_same_refusal_is_announced_again_and_a_hover_announces_nothing() {
    let mut stage = Stage::new(1280, 800);
    stage.click(&[4, 4]);
    let first = stage.layout().announcement;
    stage.controls.hover(Some(Point::new(460.0, 270.0)), true, &stage.layout());
    assert_eq!(stage.layout().announcement, first);
    stage.click(&[4]);
    let second = stage.layout().announcement;
    assert!(
        first.text.starts_with("That square is taken") && second.text == first.text && second.id != first.id
    );
}

#[test]
fn the_measure_that_failed_is_picked_out_in_plain_words() {
    let mut stage = Stage::new(1280, 800);
    stage.click(&[4, 0]);
    stage.draw(arc(stage.centre(8), 80.0, 0.55));
    stage.key(Key::Char('v'));
    let layout = stage.layout();
    let failed: Vec<_> = layout
        .widgets
        .iter()
        .filter(|it| matches!(it.look, Look::Gauge { .. }) && it.state.is_chosen)
        .collect();
    assert!(failed.len() == 1 && stage.has("Not quite an O") && stage.has("The loop is too open."));
    assert!(!layout.insight.unwrap().outline.is_empty());
}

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

#[test]
fn measures_that_fail_only_together_get_a_bar_that_passes_the_limit() {
    let mut stage = Stage::new(1280, 800);
    stage.click(&[4, 0]);
    let corners = [(-25.0, -30.0), (25.0, -20.0), (-20.0, 5.0), (5.0, 30.0), (30.0, 10.0)];
    let centre = stage.centre(8);
    stage.draw(crate::rig::through(&corners).into_iter().map(|(x, y)| centre + (2.0 * x, 2.0 * y)));
    stage.key(Key::Char('v'));
    let widgets = stage.layout().widgets;
    let is_past = |widget: &&Widget| matches!(widget.look, Look::Gauge { fault } if fault > 1.0);
    let past: Vec<_> = widgets.iter().filter(is_past).map(|widget| &widget.label).collect();
    assert!(
        stage.has("Not quite an O") && past.len() == 1 && past[0].starts_with("all together"),
        "{past:?}"
    );
}

#[test]
fn a_player_whose_mark_is_x_is_not_told_how_to_mend_a_loop() {
    let mut stage = Stage::new(1280, 800);
    stage.click(&[4]);
    stage.draw_half_a_ring(0);
    assert!(stage.layout().announcement.text.starts_with("That doesn't look like an X."));
}

#[test]
fn an_o_that_was_refused_as_too_large_is_explained_so() {
    let mut stage = Stage::new(1280, 800);
    stage.lay_board(3);
    stage.draw(arc(stage.centre(4), 350.0, 1.05));
    stage.key(Key::Char('v'));
    assert!(stage.has("Not a move") && !stage.has("Read as an O"));
    assert_eq!(stage.layout().exposed().filter(|it| it.label.starts_with("That is too big")).count(), 2);
}

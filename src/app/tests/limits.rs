//! The referee's limits, each with ink on either side of it.

use super::*;

/// The marks and refusals after some ink is drawn with a pen, and all waiting is over.
fn outcome(before: &str, ink: &[Line]) -> (usize, Vec<Refusal>) {
    let mut player = on_a_board();
    player.type_keys(before);
    player.pointer = Pointer::Pen;
    player.draw(ink);
    player.wait(4000);
    (player.marks(), player.refusals())
}

/// A line through a cell, between two offsets from its middle.
fn line_in(cell: usize, from: (f64, f64), to: (f64, f64)) -> Line {
    let (x, y) = middle(cell);
    through(&[(x + from.0, y + from.1), (x + to.0, y + to.1)])
}

#[test]
fn a_mark_is_bigger_than_a_dot_and_smaller_than_the_board() {
    let o_across = |cells: f64| outcome("", &[arc(middle(4), cells * CELL / 2.0, 1.05)]);
    assert_eq!(o_across(0.035), (0, vec![Refusal::Unrecognized]));
    assert_eq!(o_across(0.07), (1, vec![]));
    assert_eq!(o_across(2.2), (1, vec![]));
    assert_eq!(o_across(2.6), (0, vec![Refusal::Unrecognized]));
}

#[test]
fn a_touch_up_is_small_or_retraces_its_mark() {
    let on_an_o = |ink: Line| outcome("", &[o(4).remove(0), ink]);
    assert_eq!(on_an_o(line_in(4, (-20.0, 0.0), (20.0, 0.0))), (1, vec![]));
    assert_eq!(on_an_o(line_in(4, (-32.0, 0.0), (32.0, 0.0))), (1, vec![Refusal::Unrecognized]));
    assert_eq!(on_an_o(arc(middle(4), 50.0, 0.5)), (1, vec![]));
    assert_eq!(on_an_o(line_in(0, (-20.0, 0.0), (20.0, 0.0))), (1, vec![Refusal::Unrecognized]));
}

#[test]
fn an_x_that_a_stray_line_completed_may_be_finished_only_at_once() {
    for (pause, refusals) in [(1000, vec![]), (2000, vec![Refusal::Unrecognized])] {
        let mut player = on_a_board();
        player.draw(&[line_in(4, (-60.0, -35.0), (35.0, 60.0))]);
        player.stroke(&line_in(4, (50.0, -50.0), (-50.0, 50.0)));
        player.wait(pause);
        player.stroke(&line_in(4, (-35.0, -60.0), (60.0, 35.0)));
        player.wait(4000);
        assert_eq!((player.marks(), player.refusals()), (1, refusals), "after {pause} ms");
    }
}

#[test]
fn the_mark_that_is_due_has_the_benefit_of_the_doubt() {
    let open_loops = || (70..90).map(|percent| [arc(middle(4), 50.0, f64::from(percent) / 100.0)]);
    let read_after = |keys: &str| open_loops().filter(|ink| outcome(keys, ink).1.is_empty()).count();
    assert!(read_after("12") > read_after(""));
}

#[test]
fn a_scribble_on_the_latest_mark_ends_a_wait_in_another_cell() {
    let ink = [x(0).remove(0), zigzag(4, 6).remove(0)];
    assert_eq!(outcome("5", &ink), (0, vec![Refusal::Unrecognized]));
}

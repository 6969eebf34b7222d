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
fn the_arc_that_closes_an_accepted_o_is_a_touch_up() {
    let ring = arc(middle(4), 50.0, 1.1);
    let (most, rest) = (ring[..52].to_vec(), ring[50..].to_vec());
    assert_eq!(outcome("", std::slice::from_ref(&most)), (1, vec![]));
    assert_eq!(outcome("", &[most, rest]), (1, vec![]));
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

#[test]
fn a_click_in_another_cell_ends_a_wait() {
    for (key, refusals) in [('1', vec![]), ('2', vec![Refusal::Unrecognized])] {
        let mut player = on_a_board();
        player.draw(&x(0)[..1]);
        player.type_key(key);
        assert_eq!((player.marks(), player.refusals()), (1, refusals));
    }
}

#[test]
fn unreadable_strokes_are_one_mistake_only_if_they_are_near() {
    assert_eq!(outcome("", &[zigzag(0, 6), zigzag(0, 8)].concat()).1.len(), 1);
    assert_eq!(outcome("", &[zigzag(0, 6), zigzag(8, 8)].concat()).1.len(), 2);
}

/// Some ink, moved from a cell of the left column into the margin.
fn in_margin(ink: Vec<Line>) -> Vec<Line> {
    ink.iter().map(|line| line.iter().map(|(x, y)| (x - 2.0 * CELL, *y)).collect()).collect()
}

#[test]
fn strokes_in_the_margin_pair_only_within_the_wait() {
    for (pause, refusals) in [(2500, vec![Refusal::OffBoard]), (3500, vec![])] {
        let (mut player, ink) = (on_a_board(), in_margin(x(3)));
        player.stroke(&ink[0]);
        player.wait(pause);
        player.draw(&ink[1..]);
        assert_eq!(player.refusals(), refusals);
    }
}

#[test]
fn a_mark_in_the_margin_leaves_half_an_x_waiting() {
    let ink = [x(4).remove(0), in_margin(o(3)).remove(0), x(4).remove(1)];
    assert_eq!(outcome("", &ink), (1, vec![Refusal::OffBoard]));
}

/// The keys with which O wins along the top row.
const WON: &str = "14253";

#[test]
fn after_a_game_a_mark_in_the_margin_is_a_doodle() {
    // In one stroke, since two straight ones would be lines of the next board.
    let (x, y) = middle(3);
    let unlifted_x =
        through(&[(x - 45.0, y - 50.0), (x + 45.0, y + 50.0), (x + 45.0, y - 50.0), (x - 45.0, y + 50.0)]);
    assert_eq!(outcome("1", &in_margin(vec![unlifted_x.clone()])), (1, vec![Refusal::OffBoard]));
    assert_eq!(outcome(WON, &in_margin(vec![unlifted_x])), (5, vec![]));
}

/// How many strokes became the winner's own line, and how many the next board's.
fn strikes_and_lines(ink: &[Line]) -> (usize, usize) {
    let mut player = on_a_board();
    player.type_keys(WON);
    player.draw(ink);
    let session = player.app.session();
    (session.page().moves[4].strikes.len(), session.loose().lines.len())
}

/// A line along the top row, so many cells below its middle.
fn along_the_winners(offset: f64) -> Line {
    line_in(1, (-1.4 * CELL, offset * CELL), (1.4 * CELL, offset * CELL))
}

#[test]
fn the_winners_line_runs_nearer_the_marks_than_a_boards_line_does() {
    assert_eq!(strikes_and_lines(&[along_the_winners(0.25)]), (1, 0));
    assert_eq!(strikes_and_lines(&[along_the_winners(0.45)]), (0, 1));
}

#[test]
fn a_line_on_a_finished_board_begins_the_next_if_it_is_longer_than_a_mark() {
    let across = |cells: f64| line_in(7, (-cells * CELL / 2.0, 0.0), (cells * CELL / 2.0, 0.0));
    assert_eq!(strikes_and_lines(&[across(1.4)]), (0, 0));
    assert_eq!(strikes_and_lines(&[across(1.6)]), (0, 1));
}

#[test]
fn once_two_lines_of_the_next_board_stand_any_line_is_a_third() {
    for third in [along_the_winners(0.0), line_in(7, (-CELL / 2.0, 0.0), (CELL / 2.0, 0.0))] {
        assert_eq!(strikes_and_lines(&[&board()[..2], &[third]].concat()), (0, 3));
    }
}

//! What a newcomer is told, for the things that newcomers try.

use super::*;

/// A pen's tap, which slides by a pixel.
fn tap_with_a_pen(player: &mut Player, (x, y): (f64, f64)) {
    player.pointer = Pointer::Pen;
    player.draw(&[vec![(x, y), (x + 1.0, y)]]);
}

#[test]
fn a_mark_on_the_faint_board_is_told_that_the_board_comes_first() {
    let mut player = empty_page();
    player.draw(&o(4));
    assert!(player.message().starts_with("The board comes first."));
}

#[test]
fn a_tap_is_no_line_of_a_board() {
    let mut player = empty_page();
    tap_with_a_pen(&mut player, middle(4));
    assert!(player.message().starts_with("That is only a dot."));
}

#[test]
fn a_boards_lines_are_counted_down() {
    let mut player = empty_page();
    for (line, left) in board().into_iter().zip(["Three to go.", "Two to go.", "One to go."]) {
        player.draw(&[line]);
        assert!(player.message().ends_with(left), "{}", player.message());
    }
}

#[test]
fn a_tap_in_a_cell_is_a_dot_that_cannot_be_counted() {
    let mut player = on_a_board();
    tap_with_a_pen(&mut player, middle(4));
    player.wait(3000);
    assert!(player.message().starts_with("That is only a dot."));
    assert_eq!(player.button(Command::CountAnyway), None);
}

#[test]
fn unreadable_ink_in_a_filled_cell_is_told_of_the_cell_and_not_of_its_shape() {
    for (cell, advice) in [(4, "scribble it out or undo."), (0, "Put your O in an empty one.")] {
        let mut player = on_a_board();
        player.type_keys("15");
        player.draw(&zigzag(cell, 4));
        player.wait(3000);
        assert!(player.message().ends_with(advice), "{}", player.message());
    }
}

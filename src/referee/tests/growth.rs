//! Ink on a board that has no mark yet, and so may still grow.

use ink_recognizer::Reason;

use super::*;

fn on_a_drawn_board(ink: &[Line]) -> ScriptedSheet {
    let mut scripted = ScriptedSheet::blank();
    scripted.draw(&board()).draw(ink).wait(4000);
    scripted
}

#[test]
fn a_thin_x_beside_a_line_is_a_move_and_no_part_of_the_line() {
    for (cell, cells) in [(1, ".X......."), (4, "....X....")] {
        let diagonals =
            [line_in(cell, (72.5, -50.0), (87.5, 50.0)), line_in(cell, (87.5, -50.0), (42.5, 50.0))];
        let scripted = on_a_drawn_board(&diagonals);
        assert_eq!((scripted.cells().as_str(), scripted.refusals()), (cells, vec![]));
    }
}

#[test]
fn a_short_stroke_that_finishes_a_further_line_grows_the_board() {
    let mut lines = grid(middle(4), 4, 4, 120.0);
    let halved = lines.remove(1);
    let (first, second) = halved.split_at(halved.len() / 2);
    let mut scripted = ScriptedSheet::blank();
    scripted.draw(&lines).draw(&[first.to_vec(), second.to_vec()]).wait(4000);
    assert_eq!((scripted.cells().len(), scripted.refusals()), (16, vec![]));
}

#[test]
fn a_board_grows_until_it_has_been_gone_over_more_than_four_times() {
    let lines = grid(middle(4), 3, 4, 120.0);
    let (first, last) = ([0, 1, 3, 4].map(|it| lines[it].clone()), &lines[2..3]);
    let cells =
        |times| on_a_blank_sheet(&[&vec![first.clone(); times].concat(), last].concat()).cells().len();
    assert_eq!([cells(4), cells(5)], [12, 9]);
}

#[test]
fn the_hint_says_what_is_wrong_with_four_lines_that_make_no_board() {
    let short = |at: f64| [[(at, -0.7), (at, 0.7)], [(-0.7, at), (0.7, at)]];
    let ends = [short(-0.5), short(0.5)].concat();
    let lines: Vec<Line> = ends.iter().map(|ends| through(&ends.map(|(x, y)| cells_off(x, y)))).collect();
    let mut scripted = ScriptedSheet::blank();
    scripted.draw(&lines);
    let hint = advice(&scripted);
    assert_eq!(hint, Some(Advice::NoBoardYet(Reason::LinesTooShort)));
}

#[test]
fn a_long_line_beside_the_boards_own_waits_and_a_short_or_slanting_one_is_refused() {
    let refusals = |(from_x, from_y), (to_x, to_y)| {
        on_a_drawn_board(&[through(&[cells_off(from_x, from_y), cells_off(to_x, to_y)])]).refusals()
    };
    assert_eq!(refusals((0.0, -1.5), (0.0, 0.45)), []);
    assert_eq!(refusals((0.0, -1.5), (0.0, 0.2)), [Unrecognized]);
    assert_eq!(refusals((-0.3, -1.5), (0.3, 0.45)), []);
    assert_eq!(refusals((-0.5, -1.5), (0.5, 0.45)), [Unrecognized]);
}

#[test]
fn a_board_of_any_other_size_than_3_by_3_is_named() {
    let said = |rows, columns| advice(&on_a_blank_sheet(&grid((400.0, 400.0), rows, columns, 90.0)));
    assert_eq!([said(3, 3), said(3, 4), said(5, 5)], [None, READ_BOARD, READ_BOARD]);
}

const READ_BOARD: Option<Advice> = Some(Advice::Done(Deed::ReadBoard));

#[test]
fn a_grid_of_16_by_16_is_refused_and_leaves_no_smaller_board() {
    let lines = grid((400.0, 400.0), 16, 16, 36.0);
    let (one_way, other_way) = lines.split_at(15);
    let by_turns = one_way.iter().zip(other_way).flat_map(|(one, other)| [one.clone(), other.clone()]);
    for ink in [Vec::from_iter(by_turns), lines.clone()] {
        let scripted = on_a_blank_sheet(&ink);
        assert_eq!((scripted.games().len(), scripted.refusals()[0]), (0, NotABoard));
    }
}

#[test]
fn no_hint_about_a_half_drawn_large_grid_counts_its_missing_lines_wrongly() {
    let mut scripted = ScriptedSheet::blank();
    for (drawn, line) in grid((400.0, 400.0), 10, 10, 50.0).iter().enumerate() {
        let said = advice(scripted.draw(std::slice::from_ref(line)));
        assert!(drawn < 2 || said.is_none() || said == READ_BOARD, "{drawn}: {said:?}");
    }
    assert_eq!((scripted.sheet.game().size().rows(), scripted.refusals()), (10, vec![]));
}

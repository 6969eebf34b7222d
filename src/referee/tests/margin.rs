use super::*;

/// The marks O, X and O side by side, as the letters of a word.
fn oxo((x, y): (f64, f64)) -> Vec<Line> {
    [ring((x, y), 15.0), cross((x + 36.0, y), 15.0), ring((x + 72.0, y), 15.0)].concat()
}

#[test]
fn writing_stays_and_is_no_mistake_before_in_and_after_a_game() {
    let mut scripted = on_a_blank_sheet(&oxo(cells_off(-3.2, -1.0)));
    scripted.draw(&board()).draw(&oxo(cells_off(2.1, 0.0))).wait(4000).click_cells(WON);
    scripted.draw(&oxo(cells_off(2.1, 1.0))).wait(4000);
    assert_eq!((scripted.count(InkState::is_note), scripted.refusals()), (12, vec![]));
}

#[test]
fn with_no_board_only_ink_over_a_third_of_the_paper_is_refused_and_it_stays() {
    for (radius, refusals) in [(100.0, vec![]), (112.0, vec![NotABoard])] {
        let scripted = on_a_blank_sheet(&zigzag((150.0, 400.0), radius, 7));
        assert_eq!((scripted.refusals(), scripted.kept()), (refusals, 1));
    }
    assert_eq!(advice(&on_a_blank_sheet(&ring(middle(4), 250.0))), Some(Advice::BoardFirst));
    assert_eq!(settled("", &zigzag((100.0, 400.0), 150.0, 7)).refusals(), []);
}

#[test]
fn the_movers_mark_within_a_cell_of_the_lines_is_off_the_board_and_stays() {
    let o_at = |cells| settled("15", &ring(cells_off(cells, 0.0), 30.0));
    assert_eq!((o_at(1.9).marks(), o_at(1.9).refusals()), (3, vec![]));
    assert_eq!((o_at(2.4).refusals(), o_at(2.4).count(InkState::is_note)), (vec![OffBoard], 1));
    assert_eq!(o_at(2.6).refusals(), []);
    assert_eq!(settled("1", &cross(cells_off(2.3, 0.0), 30.0)).refusals(), [OffBoard]);
    assert_eq!(settled("1", &ring(cells_off(2.3, 0.0), 30.0)).refusals(), []);
    assert_eq!(settled(WON, &cross(cells_off(2.3, 0.0), 30.0)).refusals(), []);
}

#[test]
fn it_is_refused_after_three_seconds_or_at_the_next_move_unless_ink_comes_beside_it() {
    let begun = || {
        let mut scripted = ScriptedSheet::after("15");
        scripted.draw(&ring(cells_off(2.3, 0.0), 30.0));
        scripted
    };
    assert_eq!(begun().wait(2700).refusals(), []);
    assert_eq!(begun().wait(2900).refusals(), [OffBoard]);
    assert_eq!(begun().draw(&o(8)).refusals(), [OffBoard]);
    assert_eq!(begun().undo().wait(4000).refusals(), []);
    assert_eq!(begun().draw(&zigzag(cells_off(2.8, 0.0), 30.0, 3)).wait(4000).refusals(), []);
    assert_eq!(begun().draw(&zigzag(cells_off(3.2, 0.0), 30.0, 3)).wait(4000).refusals(), [OffBoard]);
}

#[test]
fn a_note_leaves_half_an_x_waiting() {
    let ink = [x(4).remove(0), ring(cells_off(2.3, 0.0), 30.0).remove(0), x(4).remove(1)];
    assert_eq!(marks_and_refusals("", &ink), (1, vec![OffBoard]));
}

#[test]
fn a_mark_in_the_faint_board_has_the_app_draw_that_board_and_plays() {
    for (ink, cells) in [(o(4), "....O...."), (x(2), "..X......")] {
        let mut scripted = on_a_blank_sheet(&ink);
        assert_eq!((scripted.cells().as_str(), scripted.refusals()), (cells, vec![]));
        assert!(scripted.sheet.round().unwrap().is_ready_made());
        assert_eq!(scripted.undo().kept(), 4);
        assert_eq!(scripted.undo().kept(), 0);
    }
}

#[test]
fn a_mark_of_any_size_plays_there_and_a_small_one_once_it_has_stood_alone_for_a_second() {
    let marks_after =
        |radius, pause| ScriptedSheet::blank().draw(&ring(middle(4), radius)).wait(pause).marks();
    assert_eq!(
        [marks_after(33.0, 0), marks_after(29.0, 700), marks_after(29.0, 900), marks_after(8.0, 900)],
        [1, 0, 1, 1]
    );
    let small = [0, 3, 1, 4, 2]
        .map(|cell| if cell < 3 { ring(middle(cell), 15.0) } else { cross(middle(cell), 15.0) });
    assert_eq!(on_a_blank_sheet(&small.concat()).cells(), "OOOXX....");
}

#[test]
fn a_plus_or_a_mark_outside_it_does_not_play() {
    let has_board = |ink: &[Line]| on_a_blank_sheet(ink).sheet.round().is_some();
    assert!(has_board(&[zigzag(middle(0), 15.0, 3), o(4)].concat()));
    assert!(!has_board(&[line_in(4, (-60.0, 0.0), (60.0, 0.0)), line_in(4, (0.0, -60.0), (0.0, 60.0))]));
    assert!(!has_board(&ring(cells_off(1.9, 0.0), 50.0)));
}

#[test]
fn two_long_lines_hide_the_faint_board_and_short_ones_do_not() {
    let shows_after = |ink: &[Line]| on_a_blank_sheet(ink).sheet.shows_faint_board();
    assert!(shows_after(&board()[..1]) && !shows_after(&board()[..2]));
    assert!(shows_after(&grid(middle(0), 3, 3, 50.0)[..3]));
    assert_eq!(on_a_blank_sheet(&[&board()[..2], &o(4)].concat()).marks(), 0);
}

#[test]
fn a_click_has_the_faint_board_drawn_whatever_is_on_it() {
    assert_eq!(on_a_blank_sheet(&board()[..3]).click_cells("9").cells(), "........O");
    let scripted = ScriptedSheet::blank();
    let is_clickable = |cells| {
        crate::referee::is_clickable(
            &scripted.sheet,
            Hand::HOST,
            scripted_sheet::on_page(cells_off(cells, 0.0)),
            scripted.now,
        )
    };
    assert!(is_clickable(1.5) && !is_clickable(1.6));
}

#[test]
fn a_letter_on_the_faint_board_does_not_play() {
    let has_board = |ink: &[Line]| on_a_blank_sheet(ink).sheet.round().is_some();
    assert!(!has_board(&[arc(middle(4), 50.0, 0.76)]));
    assert!(!has_board(&[zigzag(cells_off(-0.8, 0.0), 55.0, 3), ring(middle(4), 60.0)].concat()));
}

#[test]
fn it_is_no_mistake_if_the_movers_mark_follows_beside_it_off_the_board_or_on() {
    for (right, down) in [(2.3, 0.45), (1.85, 0.0)] {
        let letters = [ring(cells_off(2.3, 0.0), 30.0), ring(cells_off(right, down), 30.0)].concat();
        assert_eq!(settled("15", &letters).refusals(), [], "{right} {down}");
    }
}

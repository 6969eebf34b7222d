use super::*;

fn size(scripted: &ScriptedSheet) -> Option<(usize, usize)> {
    scripted.sheet.round().map(|round| (round.game().size().rows(), round.game().size().columns()))
}

/// A board in the right-hand margin, with cells of this size.
fn beside(cell: f64) -> Vec<Line> {
    grid(cells_off(3.0, 0.0), 3, 3, cell)
}

#[test]
fn a_boards_cells_are_where_its_lines_put_them() {
    let mut scripted = ScriptedSheet::blank();
    scripted.draw(&grid((500.0, 400.0), 4, 5, 100.0));
    let board = scripted.sheet.board();
    for cell in 0..20_u8 {
        let drawn = (300.0 + 100.0 * f64::from(cell % 5), 250.0 + 100.0 * f64::from(cell / 5));
        assert!(board.cell_centre(cell.into()).distance(scripted_sheet::on_page(drawn)) < 2.0, "{cell}");
    }
}

#[test]
fn a_board_grows_with_each_line_in_any_order_until_its_first_mark() {
    let lines = grid(middle(4), 6, 6, 100.0);
    for order in
        [[0, 1, 5, 6, 2, 7, 3, 8, 4, 9], [4, 9, 0, 5, 2, 7, 8, 1, 6, 3], [1, 2, 6, 7, 4, 9, 0, 5, 8, 3]]
    {
        let mut scripted = ScriptedSheet::blank();
        scripted.draw(&order.map(|it| lines[it].clone())).wait(4000);
        assert_eq!((size(&scripted), scripted.games().len(), scripted.refusals()), (Some((6, 6)), 1, vec![]));
        assert_eq!(scripted.count(|state| matches!(state, InkState::Board(0))), 10);
    }
    let lines = grid(middle(4), 3, 4, 150.0);
    let mut scripted = ScriptedSheet::blank();
    scripted
        .draw(&[&lines[..2], &lines[3..]].concat())
        .draw(&ring(cells_off(-1.25, 0.0), 40.0))
        .draw(&lines[2..3]);
    assert_eq!((size(&scripted), scripted.marks()), (Some((3, 3)), 1));
}

#[test]
fn lines_wait_without_limit_whatever_is_written_between_them() {
    let mut scripted = ScriptedSheet::blank();
    for (column, line) in (1..).zip(board()) {
        scripted.draw(&[line]).wait(10_000);
        (6..36).for_each(|row| {
            _ = scripted.draw(&cross((50.0 * f64::from(column), 20.0 * f64::from(row)), 8.0));
        });
    }
    assert_eq!((size(&scripted), scripted.kept()), (Some((3, 3)), 244));
}

#[test]
fn the_hint_counts_the_lines_that_are_missing_and_beside_a_game_waits_for_the_third() {
    let hint_after = |lines: &[usize]| {
        let mut scripted = ScriptedSheet::blank();
        scripted.draw(&lines.iter().map(|&it| board().remove(it)).collect::<Vec<_>>());
        advice(&scripted)
    };
    assert_eq!(hint_after(&[0]), Some(Advice::LinesMissing(3)));
    assert_eq!(hint_after(&[0, 2]), Some(Advice::LinesMissing(2)));
    assert_eq!(hint_after(&[0, 1, 2, 3]), None);
    let has_hint = |keys, ink: &[Line]| advice(&settled(keys, ink)).is_some();
    for keys in ["1", WON] {
        assert!(!has_hint(keys, &beside(60.0)[..2]) && has_hint(keys, &beside(60.0)[..3]));
    }
    assert!(!has_hint(WON, &beside(20.0)[..3]));
}

#[test]
fn a_pair_of_lines_may_be_one_stroke() {
    let u = [(-0.5, -1.5), (-0.5, 1.5), (0.5, 1.5), (0.5, -1.5)].map(|(x, y)| cells_off(x, y));
    let z = [(-1.5, -0.5), (1.5, -0.5), (-1.5, 0.5), (1.5, 0.5)].map(|(x, y)| cells_off(x, y));
    let mut scripted = ScriptedSheet::blank();
    scripted.draw(&[through(&u), through(&z)]).draw(&x(2));
    assert_eq!((scripted.cells().as_str(), scripted.refusals()), ("..X......", vec![]));
}

#[test]
fn a_line_drawn_again_or_a_box_joins_the_board_even_in_mid_game() {
    let corners =
        [(-1.5, -1.5), (1.5, -1.5), (1.5, 1.5), (-1.5, 1.5), (-1.5, -1.5)].map(|(x, y)| cells_off(x, y));
    for keys in ["", "15"] {
        let scripted = settled(keys, &[board().remove(2), through(&corners)]);
        assert_eq!((scripted.count(|state| state == InkState::Board(0)), scripted.refusals()), (6, vec![]));
        assert_eq!(size(&scripted), Some((3, 3)));
    }
}

#[test]
fn every_unfinished_board_is_open_and_has_its_own_turn() {
    let mut scripted = settled("15", &beside(60.0));
    assert_eq!(scripted.games(), ["O...X....", "........."]);
    scripted.draw(&o(8));
    assert_eq!((scripted.cells().as_str(), scripted.sheet.in_play()), ("O...X...O", Some(0)));
    scripted.draw(&cross(cells_off(3.0, 0.0), 20.0)).draw(&x(1)).click_cells("3").wait(4000);
    assert_eq!(
        (scripted.games(), scripted.refusals()),
        (vec!["OXO.X...O".into(), "....X....".into()], vec![])
    );
    scripted.draw(&cross(cells_off(3.0, 0.33), 20.0));
    let remark = scripted.sheet.remark(Hand::HOST, scripted.now).unwrap();
    assert_eq!(
        (remark.refusal, remark.game.mover(), scripted.sheet.in_play()),
        (Some(WrongTurn), Mark::O, Some(0))
    );
}

#[test]
fn a_board_in_line_with_a_game_in_progress_is_no_lengthening_of_its_lines() {
    let lines = grid(cells_off(3.15, 0.0), 3, 3, CELL);
    for order in [[0, 1, 2, 3], [2, 3, 0, 1]] {
        let ink = [order.map(|it| lines[it].clone()).to_vec(), ring(cells_off(3.15, 0.0), 50.0)].concat();
        assert_eq!(settled("15", &ink).games(), ["O...X....", "....O...."], "{order:?}");
    }
    let lengthened = settled("15", &[through(&[cells_off(1.6, 0.5), cells_off(2.8, 0.5)])]);
    assert_eq!(lengthened.count(|state| state == InkState::Board(0)), 5);
}

#[test]
fn a_new_board_ends_the_wait_for_half_a_mark() {
    let mut scripted = ScriptedSheet::after("1");
    scripted.draw(&beside(60.0)[..3]).draw(&x(4)[..1]).draw(&beside(60.0)[3..]);
    assert_eq!((scripted.games().len(), scripted.refusals()), (2, vec![Unrecognized]));
}

#[test]
fn a_hash_under_a_quarter_the_size_of_the_last_board_is_a_note_until_its_first_mark() {
    let mut tiny = settled(WON, &beside(0.23 * CELL));
    assert_eq!(advice(&tiny), Some(Advice::MarkToBegin));
    tiny.draw(&cross(cells_off(3.0, 0.0), 12.0)).draw(&ring(cells_off(3.23, 0.0), 12.0));
    assert_eq!((tiny.games().len(), tiny.cells().as_str(), tiny.refusals()), (2, "....XO...", vec![]));
    let number = [beside(12.0), word("O", cells_off(3.15, 0.1), 36.0)].concat();
    assert_eq!(settled(WON, &number).games().len(), 1);
    assert_eq!(settled(WON, &beside(0.23 * CELL)).games().len(), 1);
    assert_eq!(settled(WON, &beside(0.27 * CELL)).games().len(), 2);
}

#[test]
fn a_mark_on_a_finished_board_is_sent_to_the_one_that_is_open() {
    assert_eq!(advice(&settled(WON, &[beside(60.0), o(8)].concat())), Some(Advice::PlayElsewhere));
    assert_eq!(advice(&settled(WON, &o(8))), Some(Advice::GameOver));
}

#[test]
fn a_board_around_a_game_in_progress_is_no_new_game() {
    assert_eq!(settled("1", &grid(middle(4), 3, 3, 5.0 * CELL)).games().len(), 1);
}

#[test]
fn a_computer_that_starts_waits_two_seconds_for_the_board_to_grow() {
    let lines = grid(middle(4), 3, 4, 150.0);
    for (pause, columns) in [(1500, 4), (3200, 3)] {
        let mut scripted = ScriptedSheet::blank();
        scripted.draw(&[&lines[..2], &lines[3..]].concat()).against(Opponent::Classic, true);
        scripted.wait(pause).draw(&lines[2..3]).wait(4000);
        assert_eq!((size(&scripted), scripted.marks()), (Some((3, columns)), 1));
    }
}

#[test]
fn among_very_many_waiting_lines_those_of_a_like_length_are_read() {
    let tallies =
        (0..60).map(|bar| 1000.0 + 4.0 * f64::from(bar)).map(|x| through(&[(x, 120.0), (x, 280.0)]));
    let mut scripted = ScriptedSheet::blank();
    scripted.draw(&board()[..3]).draw(&tallies.collect::<Vec<_>>()).draw(&board()[3..]);
    assert_eq!(size(&scripted), Some((3, 3)));
}

#[test]
fn a_line_is_read_only_with_waiting_lines_that_are_near_it_and_of_a_like_length() {
    let upright = |x, length: f64| through(&[(x, 400.0 - length / 2.0), (x, 400.0 + length / 2.0)]);
    let is_read_with = |earlier: Line| {
        let scripted = settled("1", &[earlier, upright(1100.0, 150.0)]);
        let (latest, _) = scripted.sheet.strokes().last().unwrap();
        let mut fellows = crate::referee::waiting_lines::waiting_near(&scripted.sheet, latest).unwrap();
        fellows.retain(|fellow| fellow.id != latest.id);
        !fellows.is_empty()
    };
    assert!(is_read_with(upright(1300.0, 150.0)) && !is_read_with(upright(1350.0, 150.0)));
    assert!(is_read_with(upright(1200.0, 45.0)) && !is_read_with(upright(1200.0, 24.0)));
    assert!(!is_read_with(scrawl(0).remove(0).iter().map(|(x, y)| (x + 750.0, *y)).collect()));
}

use super::*;

fn unread_o(cell: usize) -> Vec<Line> {
    open_ring(middle(cell), 50.0)
}

#[test]
fn unread_ink_is_counted_when_the_other_player_answers_it_even_after_it_has_faded() {
    for pause in [0, 8000] {
        let mut scripted = ScriptedSheet::after("15");
        scripted.draw(&unread_o(2)).wait(pause).draw(&x(8));
        assert_eq!((scripted.cells().as_str(), scripted.refusals()), ("O.O.X...X", vec![]));
        assert_eq!(advice(&scripted), Some(Advice::Done(Deed::CountedLate)));
        assert_eq!(scripted.undo().cells(), "O...X....");
        assert_eq!(scripted.redo().cells(), "O.O.X...X");
        assert_eq!(scripted.draw(&o(1)).undo().cells(), "O.O.X...X");
    }
}

#[test]
fn a_lone_line_a_wave_or_a_scribble_is_never_counted() {
    let (x, y) = middle(2);
    let wave =
        (0..=40).map(f64::from).map(|step| (x - 60.0 + 3.0 * step, y + 12.0 * (step / 3.0).sin())).collect();
    for stray in [super::x(2).remove(0), wave, scrawl(2).remove(0)] {
        let scripted = settled("1", &[stray, o(8).remove(0)]);
        assert_eq!(
            (scripted.cells().as_str(), scripted.refusals()),
            ("O........", vec![Unrecognized, WrongTurn])
        );
    }
}

#[test]
fn the_same_players_next_try_is_no_answer() {
    let scripted = settled("15", &[unread_o(2), o(8)].concat());
    assert_eq!((scripted.cells().as_str(), scripted.refusals()), ("O...X...O", vec![Unrecognized]));
}

#[test]
fn only_ink_of_a_quarter_of_a_cell_in_another_free_cell_is_counted() {
    let answered = |ink: Vec<Line>, cell| settled("15", &[ink, x(cell)].concat()).marks();
    assert_eq!(answered(open_ring(middle(2), 0.14 * CELL), 8), 4);
    assert_eq!(answered(open_ring(middle(2), 0.11 * CELL), 8), 2);
    assert_eq!(answered(unread_o(2), 2), 2);
    assert_eq!(answered(unread_o(0), 8), 2);
    assert_eq!(answered(unread_o(2), 0), 2);
}

#[test]
fn ink_that_was_undone_rubbed_out_or_followed_by_a_move_is_not_counted() {
    let endings: [fn(&mut ScriptedSheet) -> &mut ScriptedSheet; 3] =
        [|it| it.undo(), |it| it.rub(line_in(2, (0.0, -60.0), (0.0, 60.0))), |it| it.click_cells("47")];
    for ending in endings {
        let mut scripted = ScriptedSheet::after("15");
        ending(scripted.draw(&unread_o(2)).wait(3000)).draw(&x(8));
        assert_eq!(scripted.refusals(), [Unrecognized, WrongTurn]);
    }
}

#[test]
fn nobody_plays_on_against_the_computer_or_after_a_win() {
    let mut scripted = ScriptedSheet::after("15");
    scripted.against(Opponent::Classic, false).draw(&unread_o(2)).draw(&x(8));
    assert_eq!(scripted.refusals(), [Unrecognized, WrongTurn]);
    assert_eq!(settled("1425", &[unread_o(2), x(8)].concat()).refusals(), [Unrecognized, WrongTurn]);
}

#[test]
fn a_first_move_is_counted_only_if_it_was_nearly_the_other_mark() {
    let open_loop = || vec![arc(middle(0), 50.0, 0.66)];
    assert_eq!(settled("", &[open_loop(), x(8)].concat()).cells(), "O.......X");
    assert_eq!(settled("", &[open_loop(), o(8)].concat()).cells(), "........O");
    assert_eq!(settled("", &[scrawl(0), x(8)].concat()).cells(), "........X");
}

#[test]
fn count_it_anyway_plays_the_drawing_while_it_shows() {
    for (pause, cells) in [(4700, "O...X...."), (4900, "O........")] {
        assert_eq!(ScriptedSheet::after("1").draw(&scrawl(4)).wait(pause).count_anyway().cells(), cells);
    }
    assert_eq!(ScriptedSheet::after("1").draw(&o(4)).count_anyway().marks(), 1);
    assert_eq!(ScriptedSheet::after("1").draw(&[vec![middle(4)]]).wait(3000).count_anyway().marks(), 1);
}

#[test]
fn on_a_first_move_count_it_anyway_takes_the_mark_that_the_ink_is_nearer_to() {
    let counted = |ink: &[Line]| ScriptedSheet::after("").draw(ink).wait(3000).count_anyway().cells();
    assert_eq!([counted(&unread_o(4)), counted(&x(4)[..1])], ["....O....", "....X...."]);
}

#[test]
fn count_it_anyway_keeps_the_drawing_and_not_a_speck_that_came_last() {
    for speck_in in [4, 8] {
        let mut scripted = ScriptedSheet::after("1");
        scripted
            .draw(&scrawl(4))
            .wait(1500)
            .draw(&[line_in(speck_in, (50.0, 60.0), (65.0, 62.0))])
            .wait(3000);
        assert_eq!(scripted.count_anyway().cells(), "O...X....");
        assert!(scripted.sheet.round().unwrap().moves[1].ink[0].extent() > 100.0);
    }
}

#[test]
fn the_answer_has_the_benefit_of_the_doubt_as_a_due_mark_does() {
    let open_loop = |percent| vec![arc(middle(8), 50.0, f64::from(percent) / 100.0)];
    let unread_x =
        || vec![line_in(2, (-45.0, -50.0), (45.0, 50.0)), line_in(2, (45.0, -50.0), (14.0, -14.0))];
    for percent in 60..90 {
        let plays_when_due = settled("12", &open_loop(percent)).marks() == 3;
        let answers = settled("1", &[unread_x(), open_loop(percent)].concat()).marks() == 3;
        assert_eq!(answers, plays_when_due, "{percent}% of a turn");
    }
}

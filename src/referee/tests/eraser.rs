use super::*;

fn across(cell: usize) -> Line {
    line_in(cell, (-70.0, 0.0), (70.0, 0.0))
}

#[test]
fn it_takes_back_the_latest_mark_and_no_other() {
    assert_eq!(ScriptedSheet::after("15").rub(across(4)).cells(), "O........");
    let mut scripted = ScriptedSheet::after("15");
    assert_eq!((scripted.rub(across(0)).marks(), advice(&scripted)), (2, Some(Advice::OnlyLatestMark)));
    assert_eq!(ScriptedSheet::after("").rub(line_in(4, (-300.0, 0.0), (300.0, 0.0))).kept(), 4);
}

#[test]
fn it_tests_the_ink_itself_and_not_the_box_around_it() {
    for (from_middle, kept) in [(45.0, 5), (55.0, 4), (120.0, 4)] {
        let mut scripted = settled("", &ring((100.0, 400.0), 60.0));
        assert_eq!(scripted.rub(vec![(100.0, 400.0), (100.0 + from_middle, 400.0)]).kept(), kept);
    }
    assert_eq!(settled("", &[vec![(100.0, 400.0)]]).rub(vec![(103.0, 400.0)]).kept(), 4);
}

#[test]
fn it_reaches_any_note_however_old_and_can_be_undone() {
    let mut scripted = ScriptedSheet::blank();
    (0..40).for_each(|index| _ = scripted.draw(&zigzag((100.0, 120.0 + 16.0 * f64::from(index)), 6.0, 3)));
    scripted.rub(through(&[(100.0, 110.0), (100.0, 135.0)]));
    assert_eq!([scripted.kept(), scripted.undo().kept(), scripted.redo().kept()], [38, 40, 38]);
}

#[test]
fn rubbing_out_a_mistake_spares_the_mark_beneath() {
    let mut scripted = ScriptedSheet::after("5");
    scripted.draw(&x(4)).rub(across(4));
    assert_eq!((scripted.marks(), scripted.sheet.unsettled(Hand::HOST).refusals().len()), (1, 0));
}

#[test]
fn a_line_that_is_rubbed_out_waits_no_more() {
    let mut scripted = ScriptedSheet::blank();
    scripted.draw(&board()[..3]).rub(line_in(0, (60.0, 0.0), (120.0, 0.0))).draw(&board()[3..]);
    assert!(scripted.sheet.round().is_none());
}

#[test]
fn it_is_no_line_of_the_board_that_the_computer_is_about_to_open_on() {
    let mut scripted = ScriptedSheet::after("");
    scripted.against(Opponent::Easy, true).rub(board().remove(0)).wait(4000);
    assert_eq!(scripted.count(|state| state == InkState::Board(0)), 4);
}

#[test]
fn a_quick_sweep_takes_a_slanting_line_that_it_crosses_and_not_one_that_it_runs_beside() {
    let kept_after = |sweep| settled("", &[vec![(50.0, 300.0), (200.0, 450.0)]]).rub(sweep).kept();
    assert_eq!(kept_after(vec![(200.0, 300.0), (50.0, 450.0)]), 4);
    assert_eq!(kept_after(vec![(200.0, 300.0), (150.0, 350.0)]), 5);
    assert_eq!(kept_after(vec![(100.0, 300.0), (250.0, 450.0)]), 5);
}

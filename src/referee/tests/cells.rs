use super::*;

#[test]
fn a_mark_plays_in_its_cell_and_either_may_open() {
    assert_eq!(settled("", &[x(2), o(6)].concat()).cells(), "..X...O..");
    assert_eq!(settled("", &[o(2), x(6)].concat()).cells(), "..O...X..");
}

#[test]
fn a_refused_mark_costs_no_turn_and_its_ink_goes() {
    for (ink, kind) in [(x(0), Occupied), (o(1), WrongTurn), (scrawl(1), Unrecognized)] {
        let mut scripted = settled("", &[o(0), ink].concat());
        assert_eq!((scripted.refusals(), scripted.kept()), (vec![kind], 5));
        assert!(advice(&scripted).is_some());
        scripted.draw(&x(1));
        assert_eq!((scripted.cells().as_str(), advice(&scripted)), ("OX.......", None));
    }
}

#[test]
fn a_mark_is_bigger_than_a_dot_and_smaller_than_the_board() {
    let o_across = |cells: f64| marks_and_refusals("", &ring(middle(4), cells * CELL / 2.0));
    assert_eq!(o_across(0.035), (0, vec![Unrecognized]));
    assert_eq!(o_across(0.07), (1, vec![]));
    assert_eq!(o_across(2.2), (1, vec![]));
    assert_eq!(o_across(2.6), (0, vec![Unrecognized]));
}

#[test]
fn half_a_mark_waits_three_seconds() {
    for (pause, marks, refusals) in
        [(2700, 1, vec![]), (2900, 1, vec![Unrecognized]), (8000, 0, vec![Unrecognized; 2])]
    {
        let mut scripted = ScriptedSheet::after("");
        scripted.draw(&x(4)[..1]).wait(pause).draw(&x(4)[1..]).wait(4000);
        assert_eq!((scripted.marks(), scripted.refusals()), (marks, refusals), "after {pause} ms");
    }
}

#[test]
fn a_whole_mark_over_waiting_ink_is_read_on_its_own() {
    assert_eq!(marks_and_refusals("", &[x(4).remove(0), o(4).remove(0)]), (1, vec![]));
}

#[test]
fn a_dot_where_the_pen_rested_is_no_mistake_once_a_mark_follows_there() {
    let dot = [line_in(4, (-70.0, -70.0), (-68.0, -70.0))];
    let at_once = settled("", &[&dot[..], &o(4)].concat());
    assert_eq!((at_once.kept(), at_once.refusals()), (6, vec![]));
    assert_eq!(settled("", &dot).draw(&o(4)).refusals(), []);
    assert_eq!(settled("", &dot).draw(&o(0)).refusals(), [Unrecognized]);
}

#[test]
fn a_stroke_or_click_in_another_cell_ends_a_wait() {
    let mut scripted = ScriptedSheet::after("5");
    scripted.draw(&x(0)[..1]).draw(&x(8)[..1]);
    assert_eq!(scripted.refusals(), [Unrecognized]);
    for (key, refusals) in [("1", vec![]), ("2", vec![Unrecognized])] {
        let mut scripted = ScriptedSheet::after("");
        scripted.draw(&x(0)[..1]).click_cells(key);
        assert_eq!((scripted.marks(), scripted.refusals()), (1, refusals));
    }
}

#[test]
fn an_x_is_whole_though_its_strokes_lie_in_two_cells_or_one_in_the_margin() {
    for edge in [0.5, 2.0] {
        let (x, y) = cells_off(edge, 0.0);
        let ink = [
            through(&[(x - 70.0, y - 60.0), (x + 30.0, y + 60.0)]),
            through(&[(x + 55.0, y - 60.0), (x - 45.0, y + 60.0)]),
        ];
        for order in [[0, 1], [1, 0]] {
            assert_eq!(
                marks_and_refusals("1", &order.map(|it| ink[it].clone())),
                (2, vec![]),
                "{edge} {order:?}"
            );
        }
    }
}

#[test]
fn the_mark_that_is_due_has_the_benefit_of_the_doubt() {
    let open_loops = || (60..90).map(|percent| [arc(middle(4), 50.0, f64::from(percent) / 100.0)]);
    let read_as = |keys, refusals: &[Refusal]| {
        open_loops().filter(|ink| marks_and_refusals(keys, ink).1 == refusals).count()
    };
    assert!(read_as("12", &[]) > read_as("1", &[WrongTurn]));
    assert!(read_as("", &[]) > read_as("1", &[WrongTurn]));
}

#[test]
fn unreadable_strokes_are_one_mistake_only_if_they_are_near_and_soon() {
    assert_eq!(settled("", &[scrawl(0), scrawl(0)].concat()).refusals().len(), 1);
    assert_eq!(settled("", &[scrawl(0), scrawl(8)].concat()).refusals().len(), 2);
    assert_eq!(ScriptedSheet::after("").draw(&scrawl(0)).wait(1100).draw(&scrawl(0)).refusals().len(), 2);
}

#[test]
fn going_over_a_refused_mark_is_the_same_mistake_and_other_ink_is_not() {
    assert_eq!(settled("1", &[o(4), vec![arc(middle(4), 50.0, 0.4)]].concat()).refusals(), [WrongTurn]);
    assert_eq!(settled("1", &[o(4), scrawl(4)].concat()).refusals(), [WrongTurn, Unrecognized]);
}

#[test]
fn a_touch_up_is_small_or_retraces_its_mark() {
    let on_an_o = |ink: Line| {
        let scripted = settled("", &[o(4).remove(0), ink]);
        (scripted.kept(), scripted.refusals())
    };
    assert_eq!(on_an_o(line_in(4, (-20.0, 0.0), (20.0, 0.0))), (6, vec![]));
    assert_eq!(on_an_o(line_in(4, (-32.0, 0.0), (32.0, 0.0))), (5, vec![Unrecognized]));
    assert_eq!(on_an_o(arc(middle(4), 50.0, 0.5)), (6, vec![]));
    assert_eq!(on_an_o(line_in(0, (-20.0, 0.0), (20.0, 0.0))), (5, vec![Unrecognized]));
}

#[test]
fn an_x_that_a_stray_line_completed_may_be_finished_only_at_once() {
    for (pause, refusals) in [(1000, vec![]), (2000, vec![Unrecognized])] {
        let mut scripted = ScriptedSheet::after("");
        scripted.draw(&[line_in(4, (-60.0, -35.0), (35.0, 60.0)), line_in(4, (50.0, -50.0), (-50.0, 50.0))]);
        scripted.wait(pause).draw(&[line_in(4, (-35.0, -60.0), (60.0, 35.0))]).wait(4000);
        assert_eq!((scripted.marks(), scripted.refusals()), (1, refusals), "after {pause} ms");
    }
}

#[test]
fn four_passes_take_back_the_latest_mark_and_no_other() {
    let scratch = |cell, passes| settled("15", &zigzag(middle(cell), 55.0, passes));
    assert_eq!((scratch(4, 4).cells().as_str(), scratch(4, 4).refusals()), ("O........", vec![]));
    assert_eq!((scratch(4, 3).marks(), advice(&scratch(4, 3))), (2, Some(Advice::OnLatestMark)));
    assert_eq!((scratch(0, 4).marks(), advice(&scratch(0, 4))), (2, Some(Advice::Occupied)));
    assert_eq!((scratch(0, 6).marks(), advice(&scratch(0, 6))), (2, Some(Advice::OnlyLatestMark)));
}

#[test]
fn a_scribble_on_the_latest_mark_ends_a_wait_in_another_cell() {
    assert_eq!(marks_and_refusals("5", &[x(0).remove(0), scrawl(4).remove(0)]), (0, vec![Unrecognized]));
}

#[test]
fn a_click_is_refused_as_a_mark_is() {
    assert_eq!(ScriptedSheet::after("55").refusals(), [Occupied]);
    assert_eq!(ScriptedSheet::after("142539").refusals(), [GameOver]);
    let mut scripted = ScriptedSheet::after("");
    assert_eq!((scripted.click(cells_off(3.0, 0.0)).marks(), scripted.refusals()), (0, vec![]));
}

#[test]
fn a_tap_is_a_click_on_a_board_and_ink_in_the_margin() {
    let scripted = ScriptedSheet::after("");
    let is_clickable = |at| {
        crate::referee::is_clickable(&scripted.sheet, Hand::HOST, scripted_sheet::on_page(at), scripted.now)
    };
    assert!(is_clickable(middle(0)) && !is_clickable(cells_off(3.0, 0.0)));
}

#[test]
fn a_fifth_stroke_that_completes_nothing_ends_the_wait() {
    let refusals_after = |dots| ScriptedSheet::after("").draw(&vec![vec![middle(4)]; dots]).refusals();
    assert_eq!((refusals_after(4), refusals_after(5)), (vec![], vec![Unrecognized]));
}

/// A bow round a point, open to the right or to the left.
fn bow((x, y): (f64, f64), turns: f64, opens_right: bool) -> Line {
    let side = if opens_right { 1.0 } else { -1.0 };
    let angle = |step: u32| std::f64::consts::TAU * (0.5 + turns * (0.5 - f64::from(step) / 24.0));
    (0..=24).map(|step| (x + side * 26.0 * angle(step).cos(), y + 30.0 * angle(step).sin())).collect()
}

#[test]
fn an_o_is_withdrawn_if_it_was_the_first_bow_of_an_x() {
    let (x, y) = middle(4);
    let first = [bow((x - 26.0, y), 0.92, false)];
    let mut scripted = settled("", &[]);
    assert_eq!(scripted.draw(&first).cells(), "....O....");
    scripted.draw(&[bow((x + 26.0, y), 0.55, true)]);
    assert_eq!((scripted.cells().as_str(), scripted.refusals()), ("....X....", vec![]));
}

#[test]
fn the_players_are_told_of_a_mark_that_only_just_passed() {
    let told = |turns: f64| {
        let mut scripted = settled("", &[]);
        scripted.draw(&[arc(middle(4), 40.0, turns)]);
        (scripted.marks() == 1).then(|| advice(&scripted))
    };
    let all = Vec::from_iter((70..=100).filter_map(|hundredths| told(f64::from(hundredths) / 100.0)));
    assert_eq!((all[0].clone(), all[all.len() - 1].clone()), (Some(Advice::Done(Deed::ReadMark)), None));
}

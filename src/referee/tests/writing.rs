//! Names, tallies and underlines, where they could be taken for moves.

use super::*;

/// The marks on the board in play, its refusals, and whether all of `ink` is still there, as notes.
fn written(mut scripted: ScriptedSheet, ink: &[Line]) -> (usize, Vec<Refusal>, bool) {
    let before = scripted.count(InkState::is_note);
    scripted.draw(ink).wait(9000);
    (scripted.marks(), scripted.refusals(), scripted.count(InkState::is_note) == before + ink.len())
}

#[test]
fn a_name_on_the_faint_board_leaves_no_board_whatever_its_size_and_first_letter() {
    for (name, height) in
        [("Ola", 66.0), ("Ola", 30.0), ("Xia", 70.0), ("loo", 90.0), ("Otto", 50.0), ("||||", 60.0)]
    {
        let ink = word(name, cells_off(-1.4, -0.9), height);
        let scripted = on_a_blank_sheet(&ink);
        assert_eq!(
            (scripted.games().len(), scripted.kept(), scripted.refusals()),
            (0, ink.len(), vec![]),
            "{name}"
        );
    }
}

#[test]
fn a_first_letter_that_was_played_is_withdrawn_with_its_board_which_is_said_and_can_be_undone() {
    let name = word("Ol", cells_off(-1.4, -0.9), 66.0);
    let mut scripted = ScriptedSheet::blank();
    assert_eq!(scripted.draw(&name[..1]).cells(), "O........");
    assert_eq!(
        (scripted.draw(&name[1..]).games().len(), advice(&scripted)),
        (0, Some(Advice::Done(Deed::Withdrew)))
    );
    assert_eq!((scripted.undo().cells().as_str(), scripted.kept()), ("O........", 5));
    assert!(scripted.redo().sheet.shows_faint_board());
}

#[test]
fn the_computers_reply_to_a_first_letter_goes_with_it() {
    let name = word("Ola", cells_off(-1.4, -0.9), 66.0);
    for pause in [0, 1800] {
        let mut scripted = ScriptedSheet::after("");
        scripted.against(Opponent::Classic, false).draw(&name[..1]).wait(pause);
        assert_eq!(scripted.marks(), if pause == 0 { 1 } else { 2 });
        assert_eq!((scripted.draw(&name[1..]).wait(4000).marks(), scripted.kept()), (0, 4 + name.len()));
    }
}

#[test]
fn a_name_or_a_tally_beyond_the_ends_of_the_lines_is_a_note_at_any_point_of_a_game() {
    for keys in ["", "2", "25", WON] {
        for (text, at) in
            [("Ola", (-0.3, -1.6)), ("XO", (-1.3, -1.6)), ("|||", (-1.9, 0.2)), ("ito", (-0.52, -1.55))]
        {
            let ink = word(text, cells_off(at.0, at.1), 40.0);
            assert_eq!(
                written(ScriptedSheet::after(keys), &ink),
                (keys.len(), vec![], true),
                "{text} after {keys}"
            );
        }
    }
}

#[test]
fn there_only_a_whole_mark_plays_once_it_has_stood_alone_or_the_next_move_has_come() {
    let begun = || {
        let mut scripted = ScriptedSheet::after("15");
        scripted.draw(&ring(cells_off(1.7, 0.0), 30.0));
        scripted
    };
    assert_eq!([begun().wait(700).marks(), begun().wait(900).marks()], [2, 3]);
    assert_eq!(begun().draw(&x(6)).cells(), "O...XOX..");
    assert_eq!(begun().click_cells("7").cells(), "O...XOX..");
    for other in [
        cross(cells_off(1.7, 0.0), 30.0),
        zigzag(cells_off(1.7, 0.0), 30.0, 6),
        ring(cells_off(-1.7, -1.0), 30.0),
    ] {
        assert_eq!(written(ScriptedSheet::after("15"), &other), (2, vec![], true));
    }
}

#[test]
fn between_the_lines_it_takes_two_letters_in_one_cell_of_an_unmarked_board_or_two_small_ones() {
    let in_the_middle = |height| word("OX", cells_off(-0.45, 0.2), height);
    assert_eq!(written(ScriptedSheet::after(""), &in_the_middle(70.0)), (0, vec![], true));
    assert_eq!(written(ScriptedSheet::after("12"), &in_the_middle(70.0)), (3, vec![Occupied], false));
    assert_eq!(written(ScriptedSheet::after("12"), &in_the_middle(40.0)), (2, vec![], true));
}

#[test]
fn marks_in_neighbouring_cells_are_never_writing() {
    let close = [ring(cells_off(-0.85, 0.0), 60.0), cross(cells_off(-0.1, 0.0), 65.0)].concat();
    assert_eq!(settled("", &close).cells(), "...OX....");
    assert_eq!(on_a_blank_sheet(&close).cells(), "...OX....");
    let beyond_the_ends = [ring(cells_off(-0.9, -1.6), 55.0), cross(cells_off(-0.1, -1.6), 55.0)].concat();
    assert_eq!(settled("", &beyond_the_ends).cells(), "OX.......");
}

#[test]
fn a_small_mark_beside_a_failed_one_is_a_second_try() {
    let tries = [open_ring(cells_off(-0.15, 0.0), 20.0), ring(cells_off(0.12, 0.0), 20.0)].concat();
    assert_eq!(settled("12", &tries).cells(), "OX..O....");
}

#[test]
fn a_table_keeps_what_is_written_in_it_and_the_game_goes_on() {
    let mut scripted = settled("15", &grid(cells_off(3.0, 0.0), 3, 3, 75.0));
    let ink = [word("Ola", cells_off(2.82, -0.35), 20.0), word("|", cells_off(3.0, 0.1), 30.0)];
    scripted.draw(&ink[0]).wait(5000).draw(&ink[1]).wait(9000).draw(&o(8));
    assert_eq!((scripted.cells().as_str(), scripted.refusals()), ("O...X...O", vec![]));
    assert_eq!(scripted.count(InkState::is_note), ink.concat().len());
}

#[test]
fn a_tap_by_a_letter_that_was_just_written_is_its_dot() {
    let name = word("li", cells_off(-0.3, 0.2), 50.0);
    let is_clickable = |pause, at| {
        let mut scripted = ScriptedSheet::blank();
        scripted.draw(&name[..2]).wait(pause);
        crate::referee::is_clickable(&scripted.sheet, Hand::HOST, scripted_sheet::on_page(at), scripted.now)
    };
    assert_eq!(
        [is_clickable(0, name[2][0]), is_clickable(4000, name[2][0]), is_clickable(0, middle(0))],
        [false, true, true]
    );
}

#[test]
fn a_dot_that_came_first_and_was_played_as_a_click_is_withdrawn_and_stays_as_ink() {
    let mut name = word("ila", cells_off(-0.3, 0.2), 45.0);
    let mut scripted = ScriptedSheet::blank();
    let dot = name.remove(1)[0];
    scripted.click(dot).draw(&name).wait(4000);
    assert_eq!((scripted.games().len(), scripted.kept()), (0, name.len() + 1));
    let is_at_tap =
        |ink: kurbo::Rect| ink.origin().distance(scripted_sheet::on_page(dot)) + ink.height() < 0.1;
    assert!(scripted.sheet.ink().any(|(stroke, _)| is_at_tap(stroke.bounds())));
}

#[test]
fn an_underline_gets_no_hint() {
    let name = [word("Ola", (60.0, 300.0), 50.0), vec![through(&[(55.0, 310.0), (230.0, 312.0)])]].concat();
    assert_eq!([advice(&on_a_blank_sheet(&name)), advice(&settled(WON, &name))], [None, None]);
}

#[test]
fn a_move_that_is_scratched_out_and_a_board_that_is_replaced_are_said() {
    assert_eq!(advice(&settled("5", &scrawl(4))), Some(Advice::Done(Deed::TookBack)));
    assert_eq!(advice(&settled(WON, &board())), Some(Advice::Done(Deed::Replaced)));
}

#[test]
fn a_loosely_spaced_word_may_run_from_one_faint_cell_into_the_next() {
    let (x, y) = cells_off(-0.5, -0.9);
    let ink = [word("Ol", (x - 110.0, y), 80.0), ring((x + 32.0, y - 24.0), 24.0)].concat();
    let scripted = on_a_blank_sheet(&ink);
    assert_eq!((scripted.games().len(), scripted.kept()), (0, ink.len()));
}

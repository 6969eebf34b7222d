use super::*;

/// A line along the top row, so many cells below its middle.
fn along_the_winners(offset: f64) -> Line {
    line_in(1, (-1.4 * CELL, offset * CELL), (1.4 * CELL, offset * CELL))
}

fn strikes(scripted: &ScriptedSheet) -> usize {
    scripted.count(|state| matches!(state, InkState::Strike(_)))
}

#[test]
fn the_winners_line_runs_nearer_the_marks_than_a_boards_line_does() {
    assert_eq!(strikes(&settled(WON, &[along_the_winners(0.25)])), 1);
    assert_eq!(strikes(&settled(WON, &[along_the_winners(0.45)])), 0);
    assert_eq!(strikes(&settled(WON, &[line_in(0, (-50.0, 0.0), (CELL + 50.0, 0.0))])), 0);
    let there_and_back = through(&[cells_off(-1.4, -1.0), cells_off(1.4, -1.02), cells_off(-1.4, -0.95)]);
    let scripted = settled(WON, &[there_and_back]);
    assert_eq!((strikes(&scripted), scripted.marks()), (1, 5));
}

#[test]
fn a_board_over_a_finished_one_replaces_that_games_ink_alone_and_the_game_still_counts() {
    let note = zigzag(cells_off(-3.0, 0.0), 30.0, 3);
    let mut scripted = settled(WON, &[note, vec![along_the_winners(0.0)], board()].concat());
    assert_eq!((scripted.games(), scripted.kept()), (vec!["OOOXX....".to_owned(), ".".repeat(9)], 5));
    assert_eq!(scripted.sheet.score()[Opponent::Human].wins[0], 1);
    (0..4).for_each(|_| _ = scripted.undo());
    assert_eq!((scripted.cells().as_str(), strikes(&scripted)), ("OOOXX....", 1));
}

#[test]
fn a_board_beside_a_finished_one_leaves_its_ink() {
    let before = ScriptedSheet::after(WON).kept();
    assert_eq!(settled(WON, &grid(cells_off(3.0, 0.0), 3, 3, 60.0)).kept(), before + 4);
}

#[test]
fn a_line_along_the_winners_is_the_next_boards_if_that_needs_it() {
    let lines = grid(cells_off(0.0, -0.5), 3, 3, CELL);
    for order in [[2, 0, 1, 3], [0, 2, 1, 3], [0, 1, 3, 2]] {
        let scripted = settled(WON, &order.map(|it| lines[it].clone()));
        assert_eq!((scripted.cells().as_str(), scripted.kept()), (".........", 4), "{order:?}");
    }
}

#[test]
fn lines_that_were_refused_as_an_x_become_the_next_board_and_the_refusal_is_withdrawn() {
    let (x, y) = middle(4);
    let turned = |line: &Line| {
        line.iter().map(|(a, b)| (x + 0.7 * (a - x - b + y), y + 0.7 * (a - x + b - y))).collect()
    };
    let lines: Vec<Line> = grid(middle(4), 3, 3, 0.4 * CELL).iter().map(turned).collect();
    let mut scripted = ScriptedSheet::after(WON);
    assert_eq!(scripted.draw(&[lines[0].clone(), lines[2].clone()]).wait(6000).refusals(), [GameOver]);
    scripted.draw(&[lines[1].clone(), lines[3].clone()]);
    assert_eq!((scripted.games().len(), scripted.kept(), scripted.refusals()), (2, 4, vec![]));
}

#[test]
fn only_a_cell_sized_mark_is_refused_and_other_ink_is_a_note() {
    for (ink, refusals, notes) in [
        (x(8), vec![GameOver], 0),
        (o(8), vec![GameOver], 0),
        (ring(middle(8), 0.12 * CELL), vec![], 1),
        (ring(middle(7), 0.7 * CELL), vec![], 1),
        (scrawl(8), vec![], 1),
        (vec![line_in(8, (-60.0, 0.0), (60.0, 0.0)), line_in(8, (0.0, -60.0), (0.0, 60.0))], vec![], 2),
    ] {
        let scripted = settled(WON, &ink);
        assert_eq!(
            (scripted.marks(), scripted.refusals(), scripted.count(InkState::is_note)),
            (5, refusals, notes)
        );
    }
}

#[test]
fn a_scribble_takes_back_the_last_mark_only_if_it_keeps_to_it() {
    const TIE: &str = "123647895";
    assert_eq!(settled(TIE, &zigzag(middle(4), 0.6 * CELL, 8)).marks(), 8);
    let across = settled(TIE, &zigzag(middle(4), 0.8 * CELL, 8));
    assert_eq!(
        (across.marks(), across.count(InkState::is_note), across.sheet.score()[Opponent::Human].ties),
        (9, 1, 1)
    );
}

#[test]
fn the_winning_mark_may_still_be_touched_up() {
    let scripted = settled("1425", &[o(2), vec![arc(middle(2), 50.0, 0.5)]].concat());
    assert_eq!(
        (scripted.count(InkState::is_note), scripted.kept()),
        (0, ScriptedSheet::after("1425").kept() + 2)
    );
}

#[test]
fn an_o_in_a_word_across_a_finished_board_is_a_letter_whether_it_comes_first_or_later() {
    let (letter, o) = (zigzag(cells_off(-0.65, 1.0), 45.0, 3), ring(middle(7), 50.0));
    for word in [[letter.clone(), o.clone()], [o, letter]] {
        let scripted = settled(WON, &word.concat());
        assert_eq!(
            (scripted.count(InkState::is_note), scripted.refusals(), advice(&scripted)),
            (2, vec![], None)
        );
    }
    assert_eq!(settled(WON, &[super::o(7), x(8)].concat()).refusals(), [GameOver, GameOver]);
}

#[test]
fn a_large_board_replaces_the_game_under_its_middle_whichever_lines_come_first() {
    for (centre, replaces) in [(middle(4), true), (cells_off(1.8, 1.8), false)] {
        let lines = grid(centre, 6, 6, CELL * 1.1);
        let scripted = settled(WON, &[0, 1, 5, 6, 2, 7, 3, 8, 4, 9].map(|it| lines[it].clone()));
        assert_eq!((scripted.cells().len(), scripted.sheet.rounds()[0].is_replaced), (36, replaces));
    }
}

#[test]
fn only_a_line_of_about_the_winning_rows_length_may_be_the_winners_alone() {
    let scripted = settled(
        WON,
        &[4.3, 4.7].map(|cells| line_in(1, (-cells * CELL / 2.0, 0.0), (cells * CELL / 2.0, 0.0))),
    );
    let may_be = |(line, _): &(_, InkState)| {
        crate::referee::winners_line::may_be_no_more(
            scripted.sheet.round().unwrap(),
            std::rc::Rc::as_ref(line),
        )
    };
    assert_eq!(scripted.sheet.strokes().iter().rev().take(2).map(may_be).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn a_straight_stroke_on_the_winning_mark_waits_as_a_line() {
    let scripted = settled("1425", &[o(2).remove(0), line_in(2, (-20.0, 0.0), (20.0, 0.0))]);
    assert_eq!(scripted.count(|state| state == InkState::Line), 1);
}

#[test]
fn the_winners_line_may_pass_through_the_marks_or_through_the_middles_of_their_cells() {
    let high_o = |column| ring(cells_off(column, -1.35), 20.0);
    let game = [high_o(-1.0), x(3), high_o(0.0), x(4), high_o(1.0)].concat();
    for (offset, expected) in [(-0.4, 1), (0.1, 1), (0.4, 0)] {
        let ink = [game.clone(), vec![along_the_winners(offset)]].concat();
        assert_eq!(strikes(&settled("", &ink)), expected, "{offset}");
    }
}

#[test]
fn a_line_along_the_winners_that_the_next_board_first_left_out_joins_it_as_it_grows() {
    let lines = grid(cells_off(0.0, -0.9), 4, 4, CELL);
    let mut scripted = settled(WON, &[4, 3, 5, 0, 2].map(|it| lines[it].clone()));
    assert_eq!(scripted.cells().len(), 9);
    assert_eq!((scripted.draw(&lines[1..2]).cells().len(), scripted.kept()), (16, 6));
}

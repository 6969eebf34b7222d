mod seats;

use std::rc::Rc;

use super::*;
use crate::board::Board;
use crate::game::{Game, Mark, Opponent, Rules, Size};
use crate::ink::{Hand, Sample, SheetTime, Stroke, StrokeId, Tool};
use crate::rig::scripted_sheet::ScriptedSheet;
use crate::rig::{board, grid, middle, o, x, zigzag};

fn note() -> Vec<crate::rig::Line> {
    zigzag((100.0, 400.0), 30.0, 3)
}

fn ruling(strokes: &[StrokeId], verdict: Verdict) -> Event {
    Event::Ruling(Ruling::by_app(SheetTime::START, strokes.to_vec(), verdict))
}

#[test]
fn undo_takes_the_last_thing_done_whatever_it_was_and_redo_brings_it_back() {
    let mut scripted = ScriptedSheet::blank();
    let state = |it: &ScriptedSheet| (it.games(), it.kept(), it.sheet.score());
    let mut states = vec![state(&scripted)];
    let deeds = board().into_iter().map(|line| vec![line]);
    let take_back = zigzag(middle(3), 50.0, 6);
    for ink in deeds.chain([
        o(0),
        note(),
        x(3),
        take_back,
        x(4),
        o(1),
        x(5),
        o(2),
        grid((1150.0, 450.0), 3, 3, 60.0)[..1].to_vec(),
    ]) {
        states.push(state(scripted.draw(&ink)));
    }
    assert_eq!(scripted.sheet.score()[Opponent::Human].wins[0], 1);
    for before in states.iter().rev().skip(1) {
        assert_eq!(state(scripted.undo()), *before);
    }
    assert_eq!(scripted.sheet.undo_record(scripted.now), None);
    for after in &states[1..] {
        assert_eq!(state(scripted.redo()), *after);
    }
    assert_eq!(scripted.sheet.redo_record(scripted.now), None);
}

#[test]
fn undo_takes_refused_ink_while_it_shows_and_passes_over_it_afterwards() {
    for (pause, marks) in [(4700, 1), (4900, 0)] {
        let mut scripted = ScriptedSheet::after("5");
        scripted.draw(&zigzag(middle(0), 50.0, 6)).wait(pause).undo();
        assert_eq!((scripted.marks(), scripted.refusals().len()), (marks, 1));
        assert!(scripted.sheet.unsettled(Hand::HOST).refusals().is_empty());
        assert_eq!(scripted.sheet.remark(Hand::HOST, scripted.now), None);
    }
}

#[test]
fn undo_takes_half_a_mark_and_a_later_note_first() {
    let mut scripted = ScriptedSheet::after("5");
    scripted.draw(&x(0)[..1]).undo().wait(4000);
    assert_eq!((scripted.marks(), scripted.refusals()), (1, vec![]));
    let before = scripted.kept();
    assert_eq!(scripted.draw(&zigzag(middle(0), 50.0, 6)).draw(&note()).undo().kept(), before);
    assert_eq!(scripted.marks(), 1);
}

#[test]
fn undo_passes_over_a_line_that_has_faded_as_half_of_a_late_x() {
    assert_eq!(ScriptedSheet::after("14253").draw(&x(8)).wait(6000).undo().marks(), 4);
}

#[test]
fn new_ink_outdates_redo_and_a_mistake_does_not() {
    assert_eq!(ScriptedSheet::after("15").undo().draw(&note()).redo().marks(), 1);
    assert_eq!(ScriptedSheet::after("15").undo().draw(&o(8)).redo().marks(), 2);
}

#[test]
fn the_computers_reply_is_undone_with_the_mark_it_answers_and_its_opening_with_the_board() {
    let mut scripted = ScriptedSheet::blank();
    scripted.against(Opponent::Classic, true).wait(2000);
    let free = scripted.sheet.game().allowed_cells().next().unwrap();
    assert_eq!(scripted.click(middle(free)).wait(2000).marks(), 3);
    assert_eq!([scripted.undo().marks(), scripted.redo().marks(), scripted.undo().marks()], [1, 3, 1]);
    assert!(scripted.undo().sheet.round().is_none());
}

#[test]
fn ink_that_is_held_while_the_computer_moves_is_undone_first() {
    let mut scripted = ScriptedSheet::after("");
    scripted
        .against(Opponent::Classic, false)
        .click_cells("5")
        .draw(&[vec![(100.0, 400.0)]])
        .undo()
        .wait(3000);
    assert_eq!((scripted.marks(), scripted.count(InkState::is_note)), (2, 0));
}

#[test]
fn a_pen_counts_only_for_the_game_it_drew_in() {
    let mut scripted = ScriptedSheet::after("14253");
    assert!(scripted.sheet.pen_has_drawn(Hand::HOST));
    scripted.tool = Tool::Finger;
    assert!(!scripted.draw(&board()).sheet.pen_has_drawn(Hand::HOST));
    scripted.tool = Tool::Pen;
    assert!(scripted.draw(&o(4)).sheet.pen_has_drawn(Hand::HOST));
}

#[test]
fn a_record_that_does_not_fit_is_left_out_and_changes_nothing() {
    let mut sheet = ScriptedSheet::after("5").sheet;
    let stroke = |id| {
        Event::Stroke(
            Stroke::new(
                id,
                Hand::HOST,
                Tool::Pen,
                vec![Sample::new((0.0, 0.0).into(), SheetTime::START, None)],
            )
            .unwrap(),
        )
    };
    sheet.append(stroke(100)).unwrap();
    let larger = Rc::new(Board::ready_for(Game::new(Size::new(4, 4).unwrap())));
    let (at, rules) = (SheetTime::START, Rules::FourInARow);
    let play = |board, mark, cell| Verdict::Move { board, mark, cell };
    for (event, unfit) in [
        (Event::Begin(Box::default()), Unfit::AlreadyBegun),
        (stroke(0), Unfit::SecondStroke(0)),
        (ruling(&[100, 99], Verdict::Note), Unfit::NoSuchStroke(99)),
        (ruling(&[100; MOST_NAMED + 1], Verdict::Note), Unfit::StrokeCount),
        (ruling(&[], play(0, Mark::X, 0)), Unfit::StrokeCount),
        (ruling(&[100], play(1, Mark::X, 0)), Unfit::NoSuchBoard),
        (ruling(&[100], play(0, Mark::X, 4)), Unfit::Foul(crate::game::Foul::Occupied)),
        (ruling(&[100], Verdict::TouchUp { cell: 0 }), Unfit::NoSuchMark),
        (
            Event::Ruling(Ruling { withdraws: vec![4], ..Ruling::by_app(at, vec![100], Verdict::Lone) }),
            Unfit::CannotWithdraw,
        ),
        (
            ruling(
                &[100],
                Verdict::Board { rules: Rules::ThreeInARow, layout: larger.clone(), replaces: vec![] },
            ),
            Unfit::WrongRules,
        ),
        (ruling(&[100], Verdict::Board { rules, layout: larger, replaces: vec![1] }), Unfit::NoSuchBoard),
        (Event::Undo { at, stroke: Some(99) }, Unfit::NoSuchStep(Some(99))),
        (Event::Undo { at, stroke: None }, Unfit::NoSuchStep(None)),
        (Event::Redo { at, stroke: Some(4) }, Unfit::NoSuchStep(Some(4))),
    ] {
        let before = format!("{sheet:?}");
        assert_eq!(sheet.append(event), Err(unfit));
        assert_eq!(format!("{sheet:?}"), before);
    }
}

#[test]
fn undoing_a_note_leaves_waiting_and_misread_ink_alone() {
    assert_eq!(ScriptedSheet::after("5").draw(&x(0)[..1]).draw(&note()).undo().draw(&x(0)[1..]).marks(), 2);
    let misread = crate::rig::open_ring(middle(0), 50.0);
    assert_eq!(
        ScriptedSheet::after("52").draw(&misread).wait(9000).draw(&note()).undo().draw(&x(8)).marks(),
        4
    );
}

#[test]
fn undoing_the_erasure_of_waiting_or_refused_ink_brings_it_back_and_spares_the_move_before() {
    let rubbed = |ink: &[crate::rig::Line]| {
        let mut scripted = ScriptedSheet::after("5");
        scripted.draw(ink).rub(x(0).remove(1)).undo();
        assert_eq!(scripted.marks(), 1);
        scripted
    };
    assert_eq!(rubbed(&x(0)[..1]).draw(&x(0)[1..]).marks(), 2);
    assert_eq!(rubbed(&zigzag(middle(0), 50.0, 6)).count_anyway().marks(), 2);
    assert_eq!(rubbed(&zigzag(middle(0), 50.0, 6)).redo().count_anyway().marks(), 1);
}

#[test]
fn redo_gets_past_the_first_stroke_of_an_x_on_the_faint_board() {
    let mut scripted = ScriptedSheet::blank();
    scripted.draw(&note()).draw(&x(4)).undo().undo().undo();
    assert_eq!((scripted.kept(), scripted.redo().redo().redo().cells().as_str()), (0, "....X...."));
}

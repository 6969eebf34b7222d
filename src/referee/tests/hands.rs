//! Two people drawing at once.

use super::*;

const GUEST: Hand = Hand(1);

/// Draws each stroke with the hand that is given for it.
fn drawn_by(mut scripted: ScriptedSheet, strokes: &[(Hand, &Line)]) -> ScriptedSheet {
    for &(hand, stroke) in strokes {
        scripted.hand = hand;
        scripted.draw(std::slice::from_ref(stroke));
    }
    scripted
}

#[test]
fn one_hands_diagonal_never_crosses_anothers() {
    let mut scripted = drawn_by(ScriptedSheet::after("1"), &[(Hand::HOST, &x(4)[0]), (GUEST, &x(4)[1])]);
    assert_eq!((scripted.wait(4000).marks(), scripted.refusals()), (1, vec![Unrecognized; 2]));
}

#[test]
fn one_hands_move_leaves_anothers_half_mark_waiting() {
    let strokes = [(GUEST, &x(4)[0]), (Hand::HOST, &o(0)[0]), (GUEST, &x(4)[1])];
    let scripted = drawn_by(ScriptedSheet::after(""), &strokes);
    assert_eq!((scripted.cells().as_str(), scripted.refusals()), ("O...X....", vec![]));
}

#[test]
fn one_hands_lines_make_no_board_with_anothers() {
    let lines = board();
    let strokes = [(GUEST, &lines[0]), (GUEST, &lines[1]), (Hand::HOST, &lines[2]), (Hand::HOST, &lines[3])];
    assert!(drawn_by(ScriptedSheet::blank(), &strokes).games().is_empty());
}

#[test]
fn a_refusal_is_said_to_the_hand_that_earned_it() {
    let scripted = drawn_by(ScriptedSheet::after("1"), &[(GUEST, &o(4)[0])]);
    assert_eq!(advice(&scripted), None);
    assert_eq!(scripted.sheet.remark(GUEST, scripted.now).unwrap().advice, Advice::WrongTurn);
}

//! Ultimate and five in a row, by the menu and the keys, and what the referee says that it did.

use super::*;
use crate::game::Rules;
use crate::game::ultimate::small_board_of;

const RULE: &str = "That mark is in a top right square, so the next goes in the top right board.";

fn with_ready_board(rig: &mut Rig, name: &str) {
    rig.type_keys("m");
    rig.click(rig.button(name));
    rig.wait(400);
}

fn moves(rig: &Rig) -> Vec<(usize, usize)> {
    rig.app.pad.sheet().round().unwrap().moves.iter().map(|it| small_board_of(it.cell)).collect()
}

#[test]
fn in_ultimate_a_digit_is_a_square_of_the_named_board_or_else_picks_a_board_first() {
    let mut rig = Rig::default();
    with_ready_board(&mut rig, "Ultimate");
    rig.type_keys("5319");
    assert_eq!(moves(&rig), [(4, 2), (2, 0), (0, 8)]);
}

#[test]
fn only_the_first_game_of_ultimate_explains_its_rule() {
    let mut rig = Rig::default();
    for is_first in [true, false] {
        with_ready_board(&mut rig, "Ultimate");
        rig.type_keys("53");
        assert_eq!((rig.shows(RULE), rig.app.layout().arrow_to), (is_first, is_first.then_some(2)));
        rig.type_keys("19");
        assert_eq!(rig.app.layout().arrow_to, None);
    }
}

#[test]
fn squared_paper_is_15_by_15_and_takes_five_in_a_row() {
    let mut rig = Rig::default();
    with_ready_board(&mut rig, "Squared paper");
    for cell in (0..5).flat_map(|step| [16 * step, 200 + step]).take(9) {
        assert!(rig.status().ends_with("move:"));
        rig.obey(Command::ClickCell(cell));
    }
    assert_eq!(rig.status(), "Player 1 won!");
}

#[test]
fn a_drawn_9_by_9_offers_to_be_ultimate_until_its_first_mark() {
    for takes_it_up in [true, false] {
        let mut rig = Rig::default();
        rig.draw(&grid(middle(4), 9, 9, 50.0));
        if takes_it_up {
            rig.click(rig.button("Ultimate instead"));
        }
        rig.obey(Command::ClickCell(40));
        assert_eq!(rig.app.pad.sheet().game().rules() == Rules::Ultimate, takes_it_up);
        assert!(!rig.shows("Ultimate instead"));
    }
}

#[test]
fn what_the_referee_did_unasked_is_said_with_a_button_that_undoes_it() {
    let mut rig = on_a_board();
    rig.draw(&o(4));
    rig.draw(&zigzag(middle(4), 50.0, 8));
    assert!(rig.shows("The last move is taken back.") && rig.cells() == ".........");
    let undo = rig.app.layout().exposed().filter(|it| it.label == "Undo").last().unwrap().rect.center();
    rig.wait(400);
    rig.click(undo.into());
    assert_eq!(rig.cells(), "....O....");
    assert_eq!(rig.app.layout().exposed().filter(|it| it.label == "Undo").count(), 1);
}

#[test]
fn a_quick_x_of_14_pixels_by_finger_is_no_tap() {
    let mut rig = Rig::default();
    rig.draw(&grid(middle(4), 3, 3, 38.0));
    let (x, y) = middle(4);
    for (finger, side) in [(1, 7.0), (2, -7.0)] {
        rig.wait(120);
        for (phase, along) in [(Phase::Press, -1.0), (Phase::Move, 0.0), (Phase::Release, 1.0)] {
            rig.send(Pointer::Finger(finger), phase, (x + side * along, y + 7.0 * along));
            rig.wait(30);
        }
    }
    rig.wait(1000);
    assert_eq!(rig.cells(), "....X....");
}

#[test]
fn a_quick_small_letter_by_finger_carries_on_its_word() {
    let mut rig = on_a_board();
    let (x, y) = middle(4);
    rig.draw(&word("ll", (x - 30.0, y), 26.0));
    for (phase, right) in [(Phase::Press, 18.0), (Phase::Move, 6.0), (Phase::Release, 2.0)] {
        rig.send(Pointer::Finger(1), phase, (x + right, y - 4.0));
        rig.wait(30);
    }
    rig.wait(4000);
    assert_eq!(rig.cells(), ".........");
}

#[test]
fn a_mistake_on_an_open_board_offers_no_rematch_of_a_finished_one() {
    let mut rig = on_a_board();
    let beside = (middle(4).0 + 400.0, middle(4).1);
    rig.draw(&[grid(beside, 3, 3, 60.0), ring(beside, 16.0), o(0), x(3), o(1), x(4), o(2)].concat());
    assert!(rig.shows("Play again"));
    rig.draw(&ring((beside.0 + 60.0, beside.1), 16.0));
    assert!(rig.shows("It is X's turn. Player 2, draw an X.") && !rig.shows("Play again"));
}

//! Seats that guests have taken, and what a guest can take back.

use super::*;
use crate::game::Mark;
use crate::sheet::Seating;

const HOST: Hand = Hand::HOST;
const GUEST: Hand = Hand(1);
const TABLET: Hand = Hand(2);

/// A drawn board, with the guest in Player 2's seat.
fn with_a_guest() -> ScriptedSheet {
    let mut scripted = ScriptedSheet::after("");
    scripted.play.seating = Seating([None, Some(GUEST)]);
    scripted
}

fn note(number: usize) -> Vec<Line> {
    zigzag((60.0, 150.0 + 150.0 * number as f64), 30.0, 3)
}

fn across((x, y): (f64, f64)) -> Line {
    through(&[(x - 60.0, y), (x + 60.0, y)])
}

#[test]
fn only_its_guest_plays_a_taken_seat_and_they_play_no_other() {
    let mut scripted = with_a_guest();
    assert_eq!(scripted.by(GUEST).draw(&o(0)).click_cells("2").marks(), 0);
    assert_eq!(scripted.by(HOST).draw(&o(0)).draw(&x(4)).click_cells("6").cells(), "O........");
    assert_eq!(scripted.by(TABLET).draw(&x(8)).cells(), "O........");
    assert_eq!(scripted.by(GUEST).draw(&x(4)).by(TABLET).draw(&o(1)).cells(), "OO..X....");
    assert_eq!(scripted.refusals(), [WrongTurn; 5]);
}

#[test]
fn a_guest_who_opens_stays_player_2() {
    let mut scripted = with_a_guest();
    assert_eq!(scripted.by(GUEST).draw(&x(4)).sheet.seats().map(|seat| seat.mark), [Mark::O, Mark::X]);
}

#[test]
fn unread_ink_is_never_counted_for_the_other_seat() {
    let unread = || {
        let mut scripted = with_a_guest();
        scripted.click_cells("1").draw(&zigzag(middle(4), 50.0, 6)).wait(3000);
        scripted
    };
    assert_eq!((unread().count_anyway().marks(), unread().draw(&o(8)).marks()), (1, 1));
}

#[test]
fn a_guest_scratches_and_rubs_out_only_their_own_unanswered_mark() {
    let mut scripted = with_a_guest();
    scripted.draw(&o(0)).by(GUEST).draw(&zigzag(middle(0), 50.0, 6)).wait(6000).rub(across(middle(0)));
    assert_eq!(scripted.cells(), "O........");
    assert_eq!(scripted.draw(&x(4)).rub(across(middle(4))).cells(), "O........");
    scripted.draw(&x(4)).by(HOST).draw(&o(8)).by(GUEST).rub(across(middle(4)));
    assert_eq!(scripted.cells(), "O...X...O");
}

#[test]
fn a_guests_eraser_spares_the_notes_of_others_and_the_hosts_spares_none() {
    let mut scripted = with_a_guest();
    let both = through(&[(60.0, 100.0), (60.0, 350.0)]);
    scripted.draw(&note(0)).by(GUEST).draw(&note(1)).rub(both.clone());
    assert_eq!(Vec::from_iter(scripted.sheet.ink().skip(4).map(|(stroke, _)| stroke.hand)), [HOST]);
    assert_eq!(scripted.undo().kept(), 6);
    assert_eq!(scripted.by(HOST).rub(both).kept(), 4);
}

#[test]
fn a_guests_undo_passes_over_what_others_wrote_and_stops_at_an_answer() {
    let mut scripted = with_a_guest();
    scripted.draw(&o(0)).by(GUEST).draw(&x(4)).draw(&note(0)).by(HOST).draw(&o(8)).draw(&note(1));
    assert_eq!((scripted.by(GUEST).undo().kept(), scripted.cells().as_str()), (9, "O...X...O"));
    assert_eq!(scripted.undo().kept(), 9);
    scripted.draw(&x(2)).by(HOST).draw(&note(2));
    assert_eq!((scripted.by(GUEST).undo().kept(), scripted.cells().as_str()), (10, "O...X...O"));
}

#[test]
fn a_guest_cannot_undo_a_move_that_the_computer_has_answered() {
    let mut scripted = ScriptedSheet::after("");
    scripted.against(Opponent::Perfect, false).play.seating = Seating([Some(GUEST), None]);
    assert_eq!(scripted.click_cells("1").marks(), 0);
    assert_eq!(scripted.by(GUEST).draw(&x(4)).wait(3000).undo().marks(), 2);
}

#[test]
fn a_pen_that_is_down_holds_up_only_its_own_hands_wait() {
    let mut scripted = ScriptedSheet::after("1");
    scripted.draw(&x(4)[..1]).by(GUEST).draw(&x(8)[..1]);
    scripted.play.pens_down.insert(GUEST, scripted.now);
    scripted.wait(4000);
    assert_eq!([HOST, GUEST].map(|hand| scripted.sheet.unsettled(hand).part().len()), [0, 1]);
}

#[test]
fn a_guests_sixteenth_column_does_not_take_the_hosts_board_away() {
    let mut scripted = ScriptedSheet::blank();
    let mut lines = grid((640.0, 450.0), 15, 16, 40.0);
    let last_upright = lines.remove(14);
    scripted.draw(&lines).by(GUEST).draw(&[last_upright]);
    assert_eq!(scripted.sheet.game().size().columns(), 15);
}

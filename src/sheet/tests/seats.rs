//! Who is Player 1, and whose a result is.

use super::*;

/// The opener wins along the top row.
fn win_opened_by(mark: Mark, scripted: &mut ScriptedSheet) -> &mut ScriptedSheet {
    let [opener, other] = if mark == Mark::X { [x, o] } else { [o, x] };
    scripted.draw(&[board(), opener(0), other(3), opener(1), other(4), opener(2)].concat())
}

/// Plays the first free cell until the game ends, which `perfect` wins.
fn play_out(scripted: &mut ScriptedSheet) {
    while let Some(cell) = scripted.wait(3000).sheet.game().allowed_cells().next() {
        scripted.click(middle(cell));
    }
}

fn reset_score(scripted: &mut ScriptedSheet) -> &mut ScriptedSheet {
    scripted.play.reset_score(&mut scripted.sheet, scripted.now);
    scripted
}

fn marks_and_wins(sheet: &Sheet) -> [(Mark, u32); 2] {
    sheet.seats().map(|seat| (seat.mark, seat.wins))
}

#[test]
fn the_first_mark_fixes_both_seats_whoever_opens_later() {
    let mut scripted = ScriptedSheet::blank();
    assert_eq!(win_opened_by(Mark::X, &mut scripted).sheet.round().unwrap().winner(), Some(Player::One));
    assert_eq!(win_opened_by(Mark::O, &mut scripted).sheet.round().unwrap().winner(), Some(Player::Two));
    win_opened_by(Mark::O, &mut scripted);
    let next = Sheet::new(scripted.sheet.next_opening());
    assert_eq!([marks_and_wins(&scripted.sheet), marks_and_wins(&next)], [[(Mark::X, 1), (Mark::O, 2)]; 2]);
    assert_eq!(scripted.draw(&board()).click_cells("5").cells(), "....X....");
}

#[test]
fn a_first_mark_that_is_undone_fixes_nothing() {
    let mut scripted = ScriptedSheet::after("");
    assert_eq!(scripted.draw(&x(4)).sheet.seats()[0].mark, Mark::X);
    assert_eq!(scripted.undo().click_cells("5").cells(), "....O....");
}

#[test]
fn a_reset_frees_the_marks_and_leaves_the_last_result_as_it_was() {
    let mut scripted = ScriptedSheet::blank();
    reset_score(win_opened_by(Mark::X, &mut scripted));
    assert_eq!(
        (scripted.sheet.score(), scripted.sheet.round().unwrap().winner()),
        (Score::default(), Some(Player::One))
    );
    assert_eq!(marks_and_wins(&win_opened_by(Mark::O, &mut scripted).sheet), [(Mark::O, 1), (Mark::X, 0)]);
}

#[test]
fn a_reset_is_undone_and_redone_in_its_turn_like_anything_else() {
    let mut scripted = ScriptedSheet::after("14253");
    reset_score(&mut scripted).draw(&note());
    let state = |it: &ScriptedSheet| (it.sheet.seats()[0].wins, it.marks());
    assert_eq!(
        [state(scripted.undo()), state(scripted.undo()), state(scripted.undo())],
        [(0, 5), (1, 5), (0, 4)]
    );
    assert_eq!([state(scripted.redo()), state(scripted.redo())], [(1, 5), (0, 5)]);
}

#[test]
fn each_opponent_has_a_score_of_its_own_and_a_reset_is_of_that_alone() {
    let mut scripted = ScriptedSheet::after("14253");
    play_out(scripted.against(Opponent::Perfect, false).draw(&board()));
    let wins = |it: &ScriptedSheet| Opponent::ALL.map(|opponent| it.sheet.score()[opponent].wins);
    assert_eq!(wins(scripted.against(Opponent::Easy, false)), [[1, 0], [0, 0], [0, 0], [0, 0], [0, 1]]);
    assert_eq!(
        wins(reset_score(scripted.against(Opponent::Perfect, false))),
        [[1, 0], [0, 0], [0, 0], [0, 0], [0, 0]]
    );
}

#[test]
fn a_win_that_is_played_again_before_another_opponent_is_still_not_theirs() {
    let mut scripted = ScriptedSheet::after("14253");
    scripted.against(Opponent::Perfect, false).undo().click_cells("3");
    let score = scripted.sheet.score();
    assert_eq!([score[Opponent::Human].wins, score[Opponent::Perfect].wins], [[1, 0], [0, 0]]);
}

#[test]
fn against_the_computer_you_are_player_1_whoever_starts_and_with_either_mark() {
    let mut scripted = ScriptedSheet::blank();
    play_out(scripted.against(Opponent::Perfect, true));
    assert_eq!(marks_and_wins(&scripted.sheet), [(Mark::O, 0), (Mark::X, 1)]);
    scripted.against(Opponent::Perfect, false).draw(&board()).draw(&x(4)).wait(2000);
    assert_eq!((marks_and_wins(&scripted.sheet), scripted.marks()), ([(Mark::X, 0), (Mark::O, 1)], 2));
}

#[test]
fn a_sheets_opener_is_offered_its_first_game_only() {
    let mut scripted = ScriptedSheet::after("14253");
    scripted.sheet = Sheet::new(Opening { opener: Player::Two, ..scripted.sheet.next_opening() });
    assert_eq!(scripted.draw(&board()).click_cells("14253").cells(), "XXXOO....");
    assert_eq!(scripted.draw(&board()).click_cells("5").cells(), "....O....");
}

//! Two people's seats from one game to the next, and changing the opponent.

use super::*;

fn press(rig: &mut Rig, label: &str) {
    rig.click(rig.button(label));
    rig.wait(400);
}

fn chips(rig: &Rig) -> Vec<String> {
    rig.app
        .layout()
        .exposed()
        .map(|it| it.label.clone())
        .filter(|label| label.contains(", O: ") || label.contains(", X: "))
        .collect()
}

#[test]
fn play_again_offers_the_first_move_to_the_loser_and_new_game_to_player_1() {
    let mut rig = Rig::default();
    rig.type_keys("14253");
    press(&mut rig, "Play again");
    assert_eq!(rig.status(), "Player 2's move:");
    rig.type_keys("14253");
    assert_eq!((rig.cells().as_str(), rig.status().as_str()), ("XXXOO....", "Player 2 won!"));
    assert_eq!(chips(&rig), ["Player 1, O: 1 win", "Player 2, X: 1 win"]);
    press(&mut rig, "Play again");
    rig.type_keys("123647895");
    press(&mut rig, "Play again");
    assert_eq!(rig.status(), "Player 2's move:");
    rig.type_keys("5n5");
    assert_eq!(rig.cells(), "....O....");
}

#[test]
fn choosing_a_level_after_two_peoples_game_changes_no_result() {
    let mut rig = Rig::default();
    rig.type_keys("142596m");
    press(&mut rig, "Play against: Perfect");
    rig.key(Key::Escape, false);
    assert_eq!(rig.status(), "Player 2 won!");
    assert!(rig.app.layout().exposed().any(|widget| widget.label == "X wins!"));
    assert_eq!(chips(&rig), ["You, O: 0 wins", "Perfect, X: 0 wins"]);
}

#[test]
fn a_change_of_opponent_in_mid_game_asks_first_and_undo_never_changes_it_back() {
    let mut rig = Rig::default();
    let state = |rig: &Rig| (rig.cells(), rig.sheet().players().opponent);
    for (answer, cells, opponent) in
        [("Keep playing", "....O....", Opponent::Human), ("Start a new game", ".........", Opponent::Easy)]
    {
        rig.type_keys("5m");
        press(&mut rig, "Play against: Easy");
        press(&mut rig, answer);
        assert_eq!(state(&rig), (cells.to_owned(), opponent));
    }
    (0..3).for_each(|_| rig.undo());
    assert_eq!(rig.sheet().players().opponent, Opponent::Easy);
}

#[test]
fn a_reset_says_whose_score_it_was_and_offers_undo() {
    let mut rig = Rig::default();
    rig.type_keys("14253m");
    press(&mut rig, "Reset score");
    assert_eq!(rig.message(), "The score against a friend is reset.");
    assert_eq!(chips(&rig)[0], "Player 1, O: 0 wins");
    rig.obey(rig.app.notice.clone().unwrap().buttons.remove(0).1);
    assert_eq!((chips(&rig)[0].as_str(), rig.marks()), ("Player 1, O: 1 win", 5));
}

//! Two people's seats from one game to the next, and changing the opponent.

use super::*;
use crate::game::{Game, Size};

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
    rig.choose("Play again");
    assert_eq!(rig.status(), "Player 2's move:");
    rig.type_keys("14253");
    assert_eq!((rig.cells().as_str(), rig.status().as_str()), ("XXXOO....", "Player 2 won!"));
    assert_eq!(chips(&rig), ["Player 1, O: 1 win", "Player 2, X: 1 win"]);
    rig.choose("Play again");
    rig.type_keys("123647895");
    rig.choose("Play again");
    assert_eq!(rig.status(), "Player 2's move:");
    rig.type_keys("5n5");
    assert_eq!(rig.cells(), "....O....");
}

#[test]
fn choosing_a_level_after_two_peoples_game_changes_no_result() {
    let mut rig = Rig::default();
    rig.type_keys("142596m");
    rig.choose("Play with: The computer");
    rig.choose("Perfect");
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
        rig.choose("Play with: The computer");
        rig.choose("Easy");
        rig.choose(answer);
        assert_eq!(state(&rig), (cells.to_owned(), opponent));
    }
    (0..3).for_each(|_| rig.undo());
    assert_eq!(rig.sheet().players().opponent, Opponent::Easy);
}

#[test]
fn a_reset_says_whose_score_it_was_and_offers_undo() {
    let mut rig = Rig::default();
    rig.type_keys("14253");
    rig.choose("Player 1, O");
    rig.choose("Reset score");
    assert_eq!(rig.message(), "The score against a friend is reset.");
    assert_eq!(chips(&rig)[0], "Player 1, O: 0 wins");
    rig.obey(rig.app.notice.clone().unwrap().buttons.remove(0).1);
    assert_eq!((chips(&rig)[0].as_str(), rig.marks()), ("Player 1, O: 1 win", 5));
}

#[test]
fn the_players_card_swaps_the_marks_and_says_who_starts_but_not_in_mid_game() {
    let mut player = Player::new();
    player.choose("Player 1, O");
    player.choose("Swap marks");
    player.choose("Who starts: O Player 2");
    player.choose("Done");
    let mut player = player.restarted();
    player.type_keys("5");
    assert_eq!((player.cells().as_str(), player.status().as_str()), ("....O....", "Player 1's move:"));
    player.choose("Player 1, X");
    let can_change = |it: &crate::ui::Widget| it.can_be_pressed() && it.label.starts_with(['S', 'W']);
    assert!(
        player.shows("Marks can be swapped between games.") && !player.app.layout().exposed().any(can_change)
    );
}

#[test]
fn swapping_marks_after_a_game_keeps_each_players_wins_and_shows_at_once() {
    let mut rig = Rig::default();
    rig.type_keys("14253");
    rig.choose("Player 2, X");
    rig.choose("Swap marks");
    rig.choose("Done");
    assert_eq!(chips(&rig), ["Player 1, X: 1 win", "Player 2, O: 0 wins"]);
    assert_eq!((rig.marks(), rig.status().as_str()), (0, "Player 2's move:"));
}

#[test]
fn a_board_drawn_after_a_game_can_be_given_to_either_to_start() {
    let mut rig = Rig::default();
    rig.type_keys("14253");
    rig.draw(&grid((150.0, 300.0), 3, 3, 60.0));
    rig.obey(Command::Starts(crate::sheet::Player::Two));
    assert_eq!((rig.sheet().rounds().len(), rig.status().as_str()), (2, "Player 2's move:"));
}

#[test]
fn after_a_loss_the_computer_has_one_name_beside_the_status() {
    let mut rig = Rig::default();
    rig.obey(Command::Opponent(Opponent::Perfect));
    while !rig.sheet().game().is_over() {
        rig.obey(Command::ClickCell(rig.sheet().game().allowed_cells().next().unwrap()));
        rig.wait(3000);
    }
    let says = |name: &str| rig.app.layout().widgets.iter().filter(|it| it.caption.contains(name)).count();
    assert_eq!([says("Player 2 won!"), says("Perfect"), says("omputer"), says("You lost")], [1, 1, 0, 1]);
}

#[test]
fn new_game_on_a_board_that_only_the_computer_has_marked_lets_it_open_again() {
    let mut rig = Rig::default();
    rig.obey(Command::Opponent(Opponent::Easy));
    rig.obey(Command::Starts(crate::sheet::Player::Two));
    rig.obey(Command::FreshSheet(Size::new(5, 5).map(Game::new)));
    for _ in 0..2 {
        rig.wait(3000);
        assert_eq!((rig.sheet().game().size().rows(), rig.marks()), (5, 1));
        rig.type_keys("n");
    }
}

#[test]
fn taps_and_keys_during_the_computers_turn_play_nothing() {
    let mut rig = Rig::default();
    rig.obey(Command::Opponent(Opponent::Perfect));
    rig.type_keys("123");
    rig.click(rig.button("Row 3, column 2: empty"));
    rig.wait(6000);
    assert_eq!((rig.marks(), rig.refusals()), (2, Vec::new()));
}

#[test]
fn a_tap_that_is_held_and_drifts_is_a_click() {
    let mut rig = Rig::default();
    rig.type_keys("1");
    let (x, y) = rig.button("Row 2, column 2: empty");
    rig.stroke(&Vec::from_iter((0..=40).map(|step| (x + f64::from(step) / 4.0, y))));
    rig.wait(200);
    assert_eq!(rig.cells(), "O...X....");
}

#[test]
fn a_winner_who_chooses_to_start_is_not_opened_on_by_the_computer() {
    let mut rig = Rig::default();
    rig.obey(Command::Opponent(Opponent::Easy));
    while rig.status() != "Player 1 won!" {
        let cell = rig.sheet().game().allowed_cells().next();
        rig.obey(cell.map_or(Command::NewGame, Command::ClickCell));
        rig.wait(2000);
    }
    rig.choose("You, O");
    rig.choose("Who starts: O You");
    rig.wait(3000);
    assert_eq!((rig.marks(), rig.status().as_str()), (0, "Player 1's move:"));
}

#[test]
fn a_change_of_opponent_asks_first_while_the_start_of_an_unfinished_game_is_being_watched() {
    let mut rig = Rig::default();
    rig.type_keys("51w m");
    rig.choose("Play with: The computer");
    rig.choose("Easy");
    assert!(rig.shows("Keep playing") && rig.sheet().players().opponent == Opponent::Human);
}

//! Hints, looking back on a lost game, and the offer of the next level.

use super::*;

fn press(rig: &mut Rig, label: &str) {
    rig.click(rig.button(label));
    rig.wait(400);
}

fn shows(rig: &Rig, words: &str) -> bool {
    rig.app.layout().exposed().any(|widget| widget.label.contains(words))
}

/// X answered two opposite corners with a third, and lost to the fork.
fn lost_to_a_fork() -> Rig {
    let mut rig = Rig::default();
    rig.type_keys("1593748");
    rig
}

#[test]
fn a_hint_gives_its_reason_makes_no_move_and_goes_with_the_next_one() {
    let mut rig = Rig::default();
    rig.type_keys("152");
    let records = rig.sheet().log().len();
    press(&mut rig, "Hint");
    assert_eq!(rig.app.layout().announcement.text, "The starred square blocks O. It is row 1, column 3.");
    assert_eq!(rig.app.layout().chalk.as_ref().map(|chalk| chalk.starred), Some(2));
    assert_eq!(rig.sheet().log().len(), records);
    rig.click(middle(2));
    rig.wait(400);
    assert!(rig.marks() == 4 && rig.app.layout().chalk.is_none());
}

#[test]
fn why_steps_back_to_the_losing_move_and_changes_nothing() {
    let mut rig = lost_to_a_fork();
    let records = rig.sheet().log().len();
    press(&mut rig, "Why?");
    assert!(shows(&rig, "The ringed move lost the game: it let O make two threats at once."));
    assert_eq!(scripted_sheet::cells(rig.app.shown()), "O.X.X...O");
    rig.draw(&o(1));
    rig.key(Key::Escape, false);
    assert_eq!((rig.status().as_str(), rig.sheet().log().len()), ("Player 1 won!", records));
}

#[test]
fn try_from_here_plays_on_from_a_fresh_sheet_and_keeps_the_lost_game_and_the_score() {
    let mut rig = lost_to_a_fork();
    press(&mut rig, "Why?");
    press(&mut rig, "Try from here");
    assert_eq!((rig.cells().as_str(), rig.status().as_str()), ("O...X...O", "Player 2's move:"));
    assert_eq!(rig.sheet().score()[Opponent::Human].wins, [1, 0]);
    rig.type_keys("2");
    assert_eq!(rig.cells(), "OX..X...O");
    (0..2).for_each(|_| press(&mut rig, "Undo"));
    assert_eq!(rig.cells(), "O.XXX.OOO");
}

/// Plays the best moves against the computer until the player has won or tied.
fn play_well(rig: &mut Rig) {
    use rand::SeedableRng;
    while let Some(cell) =
        Opponent::Perfect.choose(rig.sheet().game(), &mut rand::rngs::StdRng::seed_from_u64(1))
    {
        if !rig.sheet().is_computers_turn() {
            rig.app.obey(Command::ClickCell(cell));
        }
        rig.wait(1500);
    }
}

#[test]
fn the_third_win_running_offers_the_next_level_even_after_a_restart() {
    let mut player = Player::new();
    player.app.obey(Command::Opponent(Opponent::Easy));
    let mut running = 0;
    for _ in 0..20 {
        play_well(&mut player);
        running = if player.status() == "Player 1 won!" { running + 1 } else { 0 };
        assert!(!shows(&player, "Why?"));
        assert_eq!(shows(&player, "Try Classic"), running == 3);
        if running == 3 {
            break;
        }
        press(&mut player, "New game");
        player = player.restarted();
    }
    press(&mut player, "Try Classic");
    assert_eq!((player.sheet().players().opponent, player.marks()), (Opponent::Classic, 0));
}

//! Turns, waits, taking back, the computer and the tally.

use super::*;
use crate::session::{By, Tally};

fn against(opponent: Opponent, seed: u64) -> Player {
    let folder = TempDir::new().unwrap();
    let record = Some(folder.path().join("game.ttt"));
    let mut rig = Rig::with(Options { opponent: Some(opponent), seed, record, ..Options::default() });
    rig.draw(&board());
    Player { rig, folder }
}

fn rub(rig: &mut Rig, pointer: Pointer, cell: usize) {
    let (x, y) = middle(cell);
    rig.send(pointer, Phase::Press, (x - 80.0, y + 10.0));
    rig.send(if pointer == Pointer::Eraser { pointer } else { Pointer::Mouse }, Phase::Move, (x + 20.0, y));
    rig.send(pointer, Phase::Release, (x + 80.0, y));
    rig.wait(200);
}

fn tally(rig: &Rig) -> Tally {
    rig.app.session().page().tally()
}

#[test]
fn half_a_mark_waits_then_hints_then_is_refused() {
    let mut player = on_a_board();
    let calm = player.message();
    player.stroke(&x(4)[0]);
    player.wait(1499);
    assert_eq!(player.message(), calm);
    player.wait(1);
    assert!(player.message().ends_with("Cross two lines to make an X."));
    player.wait(1499);
    assert_eq!(player.refusals(), []);
    player.wait(1);
    assert_eq!(player.refusals(), [Refusal::Unrecognized]);
    player.wait(60_000);
    assert!(player.message().ends_with("Cross two lines to make an X."));
    player.draw(&o(0));
    assert_eq!(player.message(), "Draw an X in an empty square, or click one.");
}

#[test]
fn game_over_names_the_winner() {
    let mut player = empty_page();
    player.type_keys("142596");
    assert_eq!(player.status(), "Player 2 won!");
    assert!(player.message().starts_with("Game over: Player 2 wins with X!"));
}

#[test]
fn undo_goes_back_through_a_win_to_the_empty_page_and_redo_returns() {
    let mut player = on_a_board();
    player.type_keys("14253");
    assert_eq!((player.status().as_str(), tally(&player).o), ("Player 1 won!", 1));
    player.press_button(Command::Undo);
    assert_eq!((player.cells().as_str(), tally(&player).o), ("OO.XX....", 0));
    (0..5).for_each(|_| player.undo());
    assert!(!player.has_board() && player.button(Command::Undo).is_none());
    (0..6).for_each(|_| player.press_button(Command::Redo));
    assert_eq!((player.cells().as_str(), tally(&player).o), ("OOOXX....", 1));
    player.undo();
    player.type_key('9');
    assert_eq!(player.button(Command::Redo), None);
}

#[test]
fn undo_takes_waiting_ink_first() {
    let mut player = empty_page();
    player.draw(&board()[..3]);
    player.undo();
    player.undo();
    player.redo();
    player.draw(&board()[3..]);
    assert!(!player.has_board());
    player.draw(&[&board()[2..3], &o(4), &x(0)[..1]].concat());
    player.undo();
    player.wait(4000);
    assert_eq!((player.cells().as_str(), player.refusals()), ("....O....", vec![]));
}

#[test]
fn a_scribble_an_eraser_or_the_right_button_takes_back_only_the_latest_mark() {
    let ways: [fn(&mut Rig, usize); 3] = [
        |rig, cell| rig.draw(&zigzag(cell, 5)),
        |rig, cell| rub(rig, Pointer::Eraser, cell),
        |rig, cell| rub(rig, Pointer::RightButton, cell),
    ];
    for take_back in ways {
        let mut player = on_a_board();
        player.draw(&[o(4), x(0)].concat());
        take_back(&mut player, 4);
        assert!(player.marks() == 2 && player.message().starts_with("Only the latest"));
        take_back(&mut player, 0);
        assert_eq!(player.cells(), "....O....");

        let mut rig = against(Opponent::Perfect, 0);
        rig.draw(&o(4));
        rig.wait(1500);
        take_back(&mut rig, 4);
        assert_eq!(rig.marks(), 0);
    }
}

#[test]
fn an_eraser_leaves_no_ink_and_rubs_out_a_doodle() {
    let mut player = on_a_board();
    player.draw(&[through(&[(60.0, 300.0), (60.0, 400.0)])]);
    assert!(player.is_inked((60.0, 350.0)));
    player.pointer = Pointer::Eraser;
    player.stroke(&through(&[(20.0, 350.0), (200.0, 350.0)]));
    assert!(!player.is_inked((150.0, 350.0)));
    player.wait(200);
    assert!(!player.is_inked((60.0, 350.0)) && player.refusals().is_empty());
}

#[test]
fn unread_ink_in_a_free_cell_can_be_counted_while_it_shows() {
    let mut player = on_a_board();
    player.draw(&[o(4), zigzag(0, 6)].concat());
    player.press_button(Command::CountAnyway);
    let counted = player.app.session().page().moves.last().unwrap();
    assert_eq!((player.cells().as_str(), counted.by, counted.ink[0].id), ("X...O....", By::Overrule, 5));
    for (ink, pause) in [(zigzag(4, 6), 0), (x(8), 0), (zigzag(2, 6), 5000)] {
        player.draw(&ink);
        player.wait(pause);
        assert_eq!(player.button(Command::CountAnyway), None);
    }
}

#[test]
fn the_computer_pauses_then_draws_and_is_done_within_a_second_and_a_half() {
    for (seed, ink) in (0..6).zip([o(4), x(4)].into_iter().cycle()) {
        let mut rig = against(Opponent::Classic, seed);
        rig.draw(&ink);
        let drawn = |rig: &Rig| rig.app.scene().sketches.concat().len();
        assert_eq!(drawn(&rig), 0);
        rig.wait(400);
        let begun = drawn(&rig);
        rig.wait(100);
        assert!(0 < begun && begun < drawn(&rig) && rig.marks() == 1);
        rig.wait(800);
        assert_eq!((rig.marks(), rig.status().as_str()), (2, "Player 1's move:"));
    }
}

#[test]
fn the_computer_waits_for_a_slow_x() {
    let mut rig = against(Opponent::Classic, 0);
    rig.draw(&x(4)[..1]);
    rig.wait(2000);
    assert_eq!(rig.marks(), 0);
    rig.draw(&x(4)[1..]);
    assert_eq!(rig.cells(), "....X....");
}

#[test]
fn ink_finished_while_the_computer_moves_is_ruled_on_afterwards() {
    let mut rig = against(Opponent::Perfect, 0);
    rig.draw(&o(4));
    rig.stroke(&o(1)[0]);
    rig.wait(50);
    assert_eq!(rig.marks(), 1);
    rig.wait(3000);
    assert_eq!((rig.marks(), &rig.cells()[1..2], rig.refusals()), (4, "O", vec![]));
}

#[test]
fn a_seed_repeats_the_computers_play() {
    let game = |seed| {
        let mut rig = against(Opponent::Easy, seed);
        for key in "519".chars() {
            rig.type_key(key);
            rig.wait(1500);
        }
        rig.cells()
    };
    assert_eq!(game(3), game(3));
    assert!((4..9).any(|seed| game(seed) != game(3)));
}

#[test]
fn undo_takes_the_computers_reply_too_even_half_drawn() {
    for pause in [600, 1500] {
        let mut rig = against(Opponent::Perfect, 0);
        rig.type_key('5');
        rig.wait(pause);
        rig.undo();
        rig.wait(2000);
        assert!(rig.has_board() && rig.marks() == 0);
        rig.redo();
        assert_eq!(rig.marks(), if pause == 600 { 1 } else { 2 });
    }
}

#[test]
fn the_computer_can_be_chosen_on_screen_and_start_with_o() {
    let mut player = empty_page();
    for command in [Command::Menu, Command::Opponent(Opponent::Classic), Command::SwapStarter, Command::Close]
    {
        player.press_button(command);
    }
    player.draw(&board());
    player.wait(1300);
    assert_eq!(
        (player.cells().replace('.', "").as_str(), player.status().as_str()),
        ("O", "Player 2's move:")
    );
    let opening = player.cells().find('O').unwrap();
    player.draw(&zigzag(opening, 6));
    assert_eq!(player.marks(), 1);
    player.undo();
    assert!(!player.has_board());
}

#[test]
fn the_tally_runs_from_game_to_game_and_can_be_reset() {
    let mut player = empty_page();
    player.type_keys("14253n142596n123546879");
    assert_eq!(tally(&player), Tally { x: 1, o: 1, ties: 1, ..Tally::default() });
    player.key(Key::Char('r'), true);
    player.undo();
    player.redo();
    assert_eq!(tally(&player), Tally::default());
    player.undo();
    player.type_key('9');
    assert_eq!(tally(&player).ties, 1);
}

#[test]
fn games_against_the_computer_are_tallied_as_yours_and_its() {
    let mut rig = against(Opponent::Perfect, 0);
    while rig.app.session().page().is_in_play() {
        let cell = rig.cells().find('.').unwrap();
        rig.click(middle(cell));
        rig.wait(1500);
    }
    assert_eq!(tally(&rig), Tally { computer: 1, ..Tally::default() });
    rig.type_key('n');
    assert_eq!((rig.app.session().page().opponent, tally(&rig).computer), (Opponent::Perfect, 1));
}

#[test]
fn new_game_gives_the_kind_of_page_that_the_last_began_with_and_can_be_undone() {
    for (mut player, has_board) in [(on_a_board(), false), (empty_page(), true)] {
        player.type_key('5');
        player.press_button(Command::NewGame);
        assert_eq!((player.has_board(), player.marks()), (has_board, 0));
        player.undo();
        assert_eq!(player.cells(), "....O....");
    }
}

#[test]
fn new_game_on_an_unused_ready_board_gives_an_empty_page() {
    let mut player = empty_page();
    player.type_keys("5n");
    assert!(player.message().ends_with("New game gives an empty page."));
    player.type_keys("nn");
    assert!(!player.has_board());
    (0..2).for_each(|_| player.undo());
    assert_eq!(player.cells(), "....O....");
}

#[test]
fn a_click_beside_the_hinted_board_clears_stray_lines_and_plays_nothing() {
    let mut player = empty_page();
    player.draw(&board()[..2]);
    player.click((50.0, 450.0));
    assert!(player.has_board() && player.marks() == 0 && player.app.session().loose().lines.is_empty());
}

#[test]
fn arrows_enter_and_the_keypad_click_cells() {
    let mut player = empty_page();
    for key in
        [Key::Enter, Key::Left, Key::Left, Key::Up, Key::Enter, Key::Down, Key::Right, Key::Right, Key::Enter]
    {
        player.key(key, false);
    }
    player.key(Key::Keypad(1), false);
    assert_eq!(player.cells(), "X...OOX..");
}

#[test]
fn every_button_has_a_key() {
    let mut player = empty_page();
    player.type_keys("5em");
    let buttons = crate::view::buttons(&player.app.scene(), player.app.viewport);
    assert!(buttons.len() > 15 && buttons.iter().all(|button| button.command.key_name().is_some()));
}

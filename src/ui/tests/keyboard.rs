//! Everything works by keyboard.

use std::collections::HashSet;

use super::*;

#[test]
fn tab_visits_every_button_in_every_state() {
    for (state, staging) in STATES {
        let mut stage = Stage::new(360, 640);
        staging(&mut stage);
        let layout = stage.layout();
        let visited: HashSet<_> =
            (0..60).filter_map(|_| stage.key(Key::Tab).map_or(stage.layout().focus, |_| None)).collect();
        for button in layout.exposed().filter(|widget| widget.can_be_pressed() && widget.role != Role::Cell) {
            assert!(visited.contains(&button.id), "{} in {state}", button.label);
        }
    }
}

#[test]
fn arrows_choose_a_cell_of_a_larger_board_and_enter_plays_it() {
    let mut stage = Stage::new(1280, 800);
    stage.lay_board(4);
    for key in [Key::Right, Key::Right, Key::Right, Key::Down] {
        stage.key(key);
    }
    assert_eq!(stage.focused(), "Row 3, column 4: empty");
    assert_eq!(stage.key(Key::Enter), Some(Command::ClickCell(11)));
}

#[test]
fn digits_and_the_keypad_click_cells() {
    let mut stage = Stage::new(1280, 800);
    assert_eq!(stage.key(Key::Char('1')), Some(Command::ClickCell(0)));
    assert_eq!(stage.key(Key::Keypad(1)), Some(Command::ClickCell(6)));
}

#[test]
fn an_opponent_is_chosen_in_the_menu_with_arrows_and_enter() {
    let mut stage = Stage::new(1280, 800);
    stage.key(Key::Char('m'));
    assert_eq!(stage.focused(), "What to play: 3 by 3");
    // The keypad's 2 is its arrow down.
    [Key::Down, Key::Down, Key::Right, Key::Enter, Key::Keypad(2)]
        .into_iter()
        .for_each(|key| _ = stage.key(key));
    assert_eq!(stage.key(Key::Enter), Some(Command::Opponent(Opponent::Classic)));
    assert!(!stage.layout().has_card());
}

#[test]
fn no_single_key_changes_the_opponent() {
    for letter in ' '..='~' {
        let command = Stage::new(1280, 800).key(Key::Char(letter));
        assert!(!matches!(command, Some(Command::Opponent(_) | Command::Starts(_))), "{letter}");
    }
}

#[test]
fn an_open_card_takes_the_keys_of_the_sheet() {
    for card in ['m', 'h', 'p'] {
        let mut stage = Stage::new(1280, 800);
        stage.key(Key::Char(card));
        assert_eq!(['5', 'n', 'c', 'w'].map(|letter| stage.key(Key::Char(letter))), [const { None }; 4]);
        assert_eq!(stage.shortcut('z'), (card == 'p').then_some(Command::UndoThrowAway));
        assert_eq!(stage.shortcut('q'), Some(Command::Exit));
        assert!(stage.layout().has_card() && stage.layout().exposed().all(|it| it.role != Role::Cell));
        stage.key(Key::Char(card));
        assert!(!stage.layout().has_card());
    }
}

#[test]
fn the_focus_goes_back_to_where_it_was_when_a_card_closes() {
    let mut stage = Stage::new(1280, 800);
    stage.key(Key::Left);
    stage.key(Key::Char('m'));
    stage.press("Settings");
    stage.key(Key::Escape);
    assert_eq!(stage.focused(), "Row 2, column 1: empty");
}

#[test]
fn control_and_plus_scale_the_controls_as_far_as_the_window_allows() {
    let mut stage = Stage::new(1280, 800);
    assert_eq!(stage.shortcut('+'), Some(Command::SaveSettings));
    assert_eq!((stage.layout().paper.y0, stage.widget("New game").rect.height()), (125.0, 55.0));
    stage.viewport = Viewport::new(360, 640, 1.0);
    assert_eq!(stage.layout().paper.y0, 100.0);
    stage.shortcut('0');
    assert_eq!(stage.controls.settings(), Settings::default());
}

#[test]
fn after_a_game_enter_plays_again() {
    let mut stage = Stage::new(1280, 800);
    stage.click(&[0, 3, 1, 4, 2]);
    assert_eq!(stage.key(Key::Enter), Some(Command::PlayAgain));
}

#[test]
fn while_watching_the_keys_pause_step_and_jump() {
    let mut stage = Stage::new(1280, 800);
    stage.watching = Some(Watching { is_paused: false, game: 1, games: 3 });
    let keys = [Key::Char(' '), Key::Left, Key::Right, Key::Down, Key::Char('1'), Key::Escape];
    let wanted = [
        Playback::TogglePause,
        Playback::StepBack,
        Playback::StepForward,
        Playback::ToGame(2),
        Playback::ToGame(0),
        Playback::Stop,
    ];
    assert_eq!(keys.map(|key| stage.key(key)), wanted.map(|it| Some(Command::Playback(it))));
    assert_eq!(stage.key(Key::Char('9')), None);
}

#[test]
fn the_question_about_unsaved_ink_defaults_to_staying() {
    let mut stage = Stage::new(1280, 800);
    ask_before_exit(&mut stage);
    assert_eq!([Key::Enter, Key::Escape].map(|key| stage.key(key)), [const { Some(Command::StayOpen) }; 2]);
    assert_eq!(stage.press("Exit anyway"), Some(Command::ExitAnyway));
}

#[test]
fn the_question_about_a_public_address_warns_and_defaults_to_staying() {
    let (mut stage, address) = (Stage::new(1280, 800), [203, 0, 113, 7].into());
    for (keys, command) in
        [(&[][..], None), (&[Key::Right], Some(Command::Inviting(Inviting::MoveTo(address))))]
    {
        stage.controls.act(Card::InviteOn(address).into());
        assert!(stage.has("That address is not a private one, so strangers may be able to reach it."));
        keys.iter().for_each(|&key| _ = stage.key(key));
        assert_eq!((stage.key(Key::Enter), stage.controls.card()), (command, Some(&Card::Invite)));
    }
}

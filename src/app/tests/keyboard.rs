//! Someone with only a keyboard always sees where the focus is.

use super::*;

/// Presses a key, checks that exactly one widget then shows the focus, and gives its label.
fn press(rig: &mut Rig, key: Key) -> String {
    rig.key(key, false);
    let focused = Vec::from_iter(rig.app.layout().exposed().filter(|widget| widget.state.is_focused));
    assert_eq!(focused.len(), 1, "after {key:?}");
    let size = rig.app.layout().viewport;
    let window = kurbo::Rect::new(0.0, 0.0, size.width.into(), size.height.into());
    assert!(window.contains_rect(focused[0].rect), "{} is out of sight", focused[0].label);
    focused[0].label.clone()
}

/// Tabs to the widget whose label begins so, and presses it.
fn choose(rig: &mut Rig, label: &str) -> String {
    assert!((0..60).any(|_| press(rig, Key::Tab).starts_with(label)), "Tab never reaches {label}");
    press(rig, Key::Enter)
}

#[test]
fn through_a_whole_game_and_its_rematch() {
    use Key::*;
    let mut rig = Rig::default();
    let keys = [Enter, Up, Enter, Left, Enter, Down, Enter, Down, Right, Right];
    keys.into_iter().for_each(|key| _ = press(&mut rig, key));
    assert_eq!(press(&mut rig, Enter), "Play again");
    assert_eq!(press(&mut rig, Enter), "Row 2, column 2: empty");
    assert_eq!("14253".chars().map(|digit| press(&mut rig, Char(digit))).last().unwrap(), "Play again");
    assert_eq!(choose(&mut rig, "Row"), "Row 2, column 2: empty");
    assert_eq!((rig.marks(), rig.refusals()), (0, Vec::new()));
}

#[test]
fn through_the_pages_of_a_small_windows_cards_and_the_question_about_unsaved_ink() {
    let mut rig = Rig::default();
    rig.resize(360, 360, 1.0);
    rig.let_store_fail(true);
    press(&mut rig, Key::Char('5'));
    press(&mut rig, Key::Escape);
    for label in ["Player 1, O", "Next page", "Done", "Menu", "Next page", "Close", "Exit", "Stay"] {
        choose(&mut rig, label);
    }
}

#[test]
fn enter_plays_again_whatever_notice_shows_and_space_pauses_whatever_has_the_focus() {
    let mut rig = Rig::default();
    rig.type_keys("14253");
    ["Menu", "Watch again"].into_iter().for_each(|label| _ = choose(&mut rig, label));
    press(&mut rig, Key::Char(' '));
    assert!(rig.shows("Play"));
    [Key::Escape, Key::Escape].into_iter().for_each(|key| _ = press(&mut rig, key));
    rig.obey(Command::ResetScore);
    press(&mut rig, Key::Enter);
    assert_eq!((rig.marks(), rig.refusals()), (0, Vec::new()));
}

#[test]
fn through_a_tour_of_every_card() {
    let mut rig = Rig::default();
    "14253".chars().for_each(|digit| _ = press(&mut rig, Key::Char(digit)));
    let tours: [&[&str]; 11] = [
        &["Player 1, O"],
        &["Menu", "Play with: The computer"],
        &["Menu", "Files"],
        &["Menu", "Settings", "Language", "English"],
        &["Menu", "Help", "Larger games", "How to play", "Keys"],
        &["Why?", "Dismiss"],
        &["Menu", "Watch again", "Stop watching"],
        &["Menu", "Settings", "Check handwriting", "Stop checking"],
        &["Play again", "Row", "Menu", "Play with: The computer", "Easy", "Keep playing"],
        &["Earlier sheets", "27 Mar", "Watch", "Stop watching"],
        &["Earlier sheets", "27 Mar", "Throw away", "Bin", "Empty the bin", "Empty it"],
    ];
    for tour in tours {
        tour.iter().for_each(|label| _ = choose(&mut rig, label));
        while rig.app.layout().has_card() {
            [Key::Down, Key::PageDown, Key::Escape].into_iter().for_each(|key| _ = press(&mut rig, key));
        }
    }
}

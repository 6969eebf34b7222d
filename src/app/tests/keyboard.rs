//! Someone with only a keyboard always sees where the focus is.

use super::*;

/// Presses a key, checks that exactly one widget then shows the focus, and gives its label.
fn press(rig: &mut Rig, key: Key) -> String {
    rig.key(key, false);
    let focused = Vec::from_iter(rig.app.layout().exposed().filter(|widget| widget.state.is_focused));
    assert_eq!(focused.len(), 1, "after {key:?}");
    let window = kurbo::Rect::new(0.0, 0.0, 1280.0, 800.0);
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

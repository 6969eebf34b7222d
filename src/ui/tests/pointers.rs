//! Pressing and pointing.

use super::*;

#[test]
fn a_press_counts_only_if_it_ends_on_its_button() {
    let mut stage = Stage::new(1280, 800);
    let (layout, button) = (stage.layout(), stage.widget("New game").rect.center());
    for (path, wanted) in
        [(&[10.0][..], Some(Command::NewGame)), (&[300.0], None), (&[300.0, 0.0], Some(Command::NewGame))]
    {
        assert_eq!(stage.controls.land(button, ShellTime::START + stage.now.0, &layout), Target::Button);
        path.iter().for_each(|&down| stage.controls.drag(button + Vec2::new(0.0, down), &layout));
        assert_eq!(stage.controls.lift(&layout), wanted);
    }
    stage.controls.land(button, ShellTime::START + stage.now.0, &layout);
    stage.controls.cancel();
    assert_eq!(stage.controls.lift(&layout), None);
}

#[test]
fn a_button_on_the_paper_is_pressed_only_by_a_tap() {
    let mut stage = Stage::new(1280, 800);
    stage.click(&[0, 3, 1, 4, 2]);
    let (layout, button) = (stage.layout(), stage.widget("Play again").rect.center());
    assert_eq!(stage.controls.land(button, ShellTime::START + stage.now.0, &layout), Target::PaperButton);
    assert_eq!(stage.controls.lift(&layout), None);
    assert_eq!(stage.controls.tap(button, &layout), Some(Command::PlayAgain));
}

#[test]
fn a_press_beside_a_card_closes_it_and_nothing_behind_it_is_pressed() {
    let mut stage = Stage::new(1280, 800);
    let exit = stage.widget("Exit").rect.center();
    stage.press("Menu");
    for (position, stays) in
        [(stage.widget("Menu").rect.origin() + Vec2::new(20.0, 20.0), true), (exit, false)]
    {
        let layout = stage.layout();
        assert_eq!(stage.controls.land(position, ShellTime::START + stage.now.0, &layout), Target::Nothing);
        assert_eq!((stage.controls.lift(&layout), stage.layout().has_card()), (None, stays));
    }
}

#[test]
fn a_double_click_that_closes_the_pad_does_not_press_exit_behind_it() {
    let mut stage = Stage::new(1280, 800);
    stage.press("Earlier sheets");
    let spot = stage.widget("Close").rect.center();
    let commands = [0, 150, 1000].map(|wait| {
        stage.now += wait;
        stage.controls.land(spot, ShellTime::START + stage.now.0, &stage.layout());
        stage.controls.lift(&stage.layout())
    });
    assert_eq!(commands, [None, None, Some(Command::Exit)]);
}

#[test]
fn only_a_mouse_over_a_free_cell_gets_a_ghost() {
    let mut stage = Stage::new(1280, 800);
    stage.click(&[4]);
    let mut ghost = |cell: &str, is_mouse| {
        stage.controls.hover(Some(stage.widget(cell).rect.center()), is_mouse, &stage.layout());
        let widget = stage.widget(cell);
        widget.state.is_hovered && matches!(widget.look, Look::Cell { ghost: Some(_), .. })
    };
    assert!(ghost("Row 1, column 1", true));
    assert!(!ghost("Row 1, column 1", false) && !ghost("Row 2, column 2", true));
}

#[test]
fn moving_within_one_cell_changes_nothing() {
    let mut stage = Stage::new(1280, 800);
    let layout = stage.layout();
    let changes = [640.0, 641.0, 660.0, 800.0].map(|x| {
        stage.controls.hover(Some(Point::new(x, 450.0)), true, &layout);
        stage.controls.take_change()
    });
    assert_eq!(changes, [true, false, false, true]);
}

//! The pad of earlier sheets.

use super::*;

fn wanted(stage: &mut Stage) -> Vec<String> {
    let layout = stage.layout();
    stage.controls.pad().take_wanted(&layout.sheets).into_iter().map(|sheet| sheet.name).collect()
}

#[test]
fn only_the_sheets_on_show_are_asked_for_and_each_only_once() {
    let mut stage = Stage::new(1280, 800);
    assert_eq!(stage.key(Key::Char('p')), Some(Command::ListSheets));
    stage.controls.pad().set_listing(listing(1000), None);
    let first = wanted(&mut stage);
    assert!(first[0] == "0" && (6..=24).contains(&first.len()) && wanted(&mut stage).is_empty());
    stage.key(Key::PageDown);
    assert_eq!(wanted(&mut stage)[0], first.len().to_string());
    stage.controls.wheel(crate::input::Wheel { right: 0.0, down: -120.0, command: false }, &stage.layout());
    assert_eq!(wanted(&mut stage), first);
    stage.key(Key::End);
    assert_eq!(wanted(&mut stage).pop().unwrap(), "999");
}

#[test]
fn a_thumbnail_gives_its_date_and_score_and_leads_to_what_can_be_done() {
    let mut stage = Stage::new(1280, 800);
    open_pad(&mut stage);
    stage.press("27 Mar 2026, 19:05 Player 1: 1, Maximiliane: 0");
    assert_eq!(stage.press("Save as: SVG"), Some(Command::ExportSheet(listing(2).remove(1), Format::Svg)));
    assert_eq!(stage.press("Play on"), Some(Command::OpenSheet(listing(2).remove(1))));
    assert!(!stage.layout().has_card());
}

#[test]
fn a_double_tap_on_a_thumbnail_never_presses_what_its_card_puts_there() {
    let mut stage = Stage::new(360, 640);
    open_pad(&mut stage);
    stage.key(Key::Enter);
    let spot = stage.widget("Throw away").rect.center() - Vec2::new(80.0, 0.0);
    stage.key(Key::Escape);
    let commands = [0, 300, 150, 1000].map(|wait| {
        stage.now += wait;
        stage.controls.land(
            spot + Vec2::new(wait as f64 / 100.0, 0.0),
            ShellTime::START + stage.now.0,
            &stage.layout(),
        );
        stage.controls.lift(&stage.layout())
    });
    assert!(matches!(commands, [None, None, None, Some(Command::ThrowAway(_))]), "{commands:?}");
}

#[test]
fn the_pad_says_where_it_is_kept_and_a_browser_that_may_clear_it_offers_a_backup() {
    let mut stage = Stage::new(360, 640);
    open_pad(&mut stage);
    stage.keeping.can_back_up = true;
    for (whereabouts, words) in [
        (Whereabouts::Disk("/home/\u{674e}/games".to_owned()), "Kept in /home/…/games"),
        (Whereabouts::Browser { is_lasting: true }, "Kept in this browser, on this device."),
        (Whereabouts::Browser { is_lasting: false }, "Kept in this browser, which may clear it"),
    ] {
        stage.keeping.whereabouts = whereabouts;
        assert!(stage.layout().exposed().any(|widget| widget.label.starts_with(words)), "{words}");
    }
    assert_eq!(stage.press("Back up the pad"), Some(Command::BackUp));
}

#[test]
fn a_damaged_sheet_says_why_and_can_only_be_thrown_away() {
    let mut stage = Stage::new(1280, 800);
    stage.key(Key::Char('p'));
    stage.controls.pad().set_listing(listing(1), None);
    wanted(&mut stage);
    stage.controls.pad().set_preview(&listing(1)[0], Err(phrase!("as-given", text = "line 3 is cut off")));
    stage.key(Key::Enter);
    assert!(stage.has("line 3 is cut off"));
    assert!(!stage.widget("Play on").can_be_pressed() && stage.widget("Throw away").can_be_pressed());
}

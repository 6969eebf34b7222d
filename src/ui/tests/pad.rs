//! The pad of earlier sheets.

use super::*;

fn wanted(stage: &mut Stage) -> Vec<String> {
    let layout = stage.layout();
    stage.controls.pad().take_wanted(&layout.sheets)
}

#[test]
fn only_the_sheets_on_show_are_asked_for_and_each_only_once() {
    let mut stage = Stage::new(1280, 800);
    assert_eq!(stage.key(Key::Char('p')), Some(Command::ListSheets));
    stage.controls.pad().set_listing(listing(1000));
    let first = wanted(&mut stage);
    assert!(first[0] == "0" && (6..=24).contains(&first.len()) && wanted(&mut stage).is_empty());
    stage.key(Key::PageDown);
    assert_eq!(wanted(&mut stage)[0], first.len().to_string());
    stage.controls.wheel(crate::input::Wheel { down: -120.0, command: false }, &stage.layout());
    assert_eq!(wanted(&mut stage), first);
    stage.key(Key::End);
    assert_eq!(wanted(&mut stage).pop().unwrap(), "999");
}

#[test]
fn a_thumbnail_gives_its_date_and_score_and_leads_to_what_can_be_done() {
    let mut stage = Stage::new(1280, 800);
    open_pad(&mut stage);
    stage.press("27 Mar 2026, 19:05 Score 1 to 0");
    assert_eq!(stage.press("Save as: SVG"), Some(Command::ExportSheet("1".to_owned(), Format::Svg)));
    assert_eq!(stage.press("Play on"), Some(Command::OpenSheet("1".to_owned())));
    assert!(!stage.layout().has_card());
}

#[test]
fn a_sheet_that_was_thrown_away_can_be_brought_back() {
    let mut stage = Stage::new(360, 640);
    open_pad(&mut stage);
    stage.key(Key::Enter);
    assert_eq!(stage.press("Throw away"), Some(Command::DiscardSheet("0".to_owned())));
    let restore = Command::RestoreSheet("0".to_owned());
    stage.notice = Some(Notice {
        text: "Thrown away.".to_owned(),
        is_warning: false,
        button: Some(("Undo", restore.clone())),
    });
    assert_eq!([stage.press("Undo"), stage.shortcut('z')], [Some(restore.clone()), Some(restore)]);
    assert!(stage.has("Earlier sheets"));
}

#[test]
fn a_damaged_sheet_says_why_and_can_only_be_thrown_away() {
    let mut stage = Stage::new(1280, 800);
    stage.key(Key::Char('p'));
    stage.controls.pad().set_listing(listing(1));
    wanted(&mut stage);
    stage.controls.pad().set_preview("0", Err("line 3 is cut off".to_owned()));
    stage.key(Key::Enter);
    assert!(stage.has("line 3 is cut off"));
    assert!(!stage.widget("Play on").can_be_pressed() && stage.widget("Throw away").can_be_pressed());
}

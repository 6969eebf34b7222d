//! Watching a sheet again.

use super::*;

/// Two games on one sheet, being watched from the start and paused there.
fn paused() -> Rig {
    let mut rig = Rig::default();
    rig.draw(&[board(), o(0), x(3), o(1), x(4), o(2)].concat());
    rig.draw(&[grid((1100.0, 450.0), 3, 3, 90.0), cross((1100.0, 450.0), 25.0)].concat());
    rig.type_keys("w ");
    rig
}

fn shown(rig: &Rig) -> String {
    scripted_sheet::cells(rig.app.shown())
}

#[test]
fn a_paused_watch_rests_and_steps_either_way() {
    let mut rig = paused();
    rig.type_key('1');
    for (button, cells) in
        [("Step forward", "O........"), ("Step forward", "O..X....."), ("Step back", "O........")]
    {
        rig.click_button(button);
        assert_eq!(shown(&rig), cells);
    }
    rig.paint();
    assert_eq!(rig.app.deadline(), None);
}

#[test]
fn it_jumps_from_game_to_game() {
    let mut rig = paused();
    rig.click_button("Next game");
    assert_eq!(rig.app.shown().in_play(), Some(1));
    rig.click_button("Previous game");
    assert_eq!((rig.app.shown().in_play(), shown(&rig).as_str()), (Some(0), "........."));
}

#[test]
fn watching_takes_no_ink_and_ends_with_the_sheet_as_it_was() {
    let mut rig = paused();
    let records = rig.sheet().log().len();
    rig.draw(&o(8));
    rig.click_button("Play");
    rig.wait(60_000);
    rig.click_button("Stop watching");
    assert_eq!((rig.sheet().log().len(), rig.cells().as_str()), (records, "....X...."));
}

#[test]
fn stop_goes_back_to_the_game_at_once() {
    let mut rig = paused();
    rig.click_button("Stop watching");
    assert_eq!(shown(&rig), "....X....");
}

#[test]
fn it_rests_at_the_end_and_play_begins_again() {
    let mut rig = paused();
    rig.click_button("Play");
    rig.wait(60_000);
    rig.paint();
    assert_eq!((shown(&rig).as_str(), rig.app.deadline()), ("....X....", None));
    rig.click_button("Play");
    assert!(rig.app.shown().rounds().is_empty());
}

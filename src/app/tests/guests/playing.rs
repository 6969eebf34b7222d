//! What a guest's ink and buttons do on the sheet.

use super::*;

#[test]
fn a_guest_and_the_host_play_a_game_and_then_another() {
    let mut table = Table::with(&["play"]);
    for (hosts, guests) in [(0, 3), (1, 4), (8, 5)] {
        table.rig.draw(&o(hosts));
        table.press(0, "again");
        table.draw(0, &x(guests));
    }
    assert_eq!(
        (table.rig.cells().as_str(), table.pages[0].says("title")),
        ("OO.XXX..O", &*table.rig.app.title())
    );
    assert_eq!(table.pages[0].offers(), ["Play again"]);
    table.press(0, "again");
    table.rig.type_keys("12");
    assert_eq!((table.rig.marks(), &table.pages[0].panel["chips"][1]["wins"]), (1, &json!(1)));
}

#[test]
fn the_other_seats_mark_is_refused_and_only_its_hand_is_told() {
    let mut table = Table::with(&["play", "watch"]);
    table.draw(0, &o(4));
    assert_eq!(table.pages[0].says("message"), "◯ is Player 1's mark. Wait for your turn.");
    assert_eq!((table.rig.marks(), table.pages[1].says("message")), (0, ""));
    table.rig.type_keys("1");
    table.wait(50);
    assert_eq!(table.pages[0].says("message"), "");
}

#[test]
fn a_watchers_ink_and_buttons_do_nothing_and_they_are_told() {
    let mut table = Table::with(&["watch"]);
    table.rig.type_keys("14253");
    let records = table.rig.sheet().log().len();
    table.draw(0, &note(0));
    table.click_cell(0, 8);
    ["undo", "count", "again"].iter().for_each(|button| table.press(0, button));
    assert_eq!((table.rig.sheet().log().len(), table.pages[0].losses), (records, 2));
}

#[test]
fn a_stroke_keeps_its_pressure_and_intervals_and_is_dated_on_the_host() {
    let mut table = Table::with(&["both"]);
    table.wait(5000);
    deeds_of(&o(4)[0], "pen", 0).into_iter().for_each(|deed| table.act(0, deed));
    let arrived = table.rig.app.pad.sheet_time(table.rig.now);
    table.wait(100);
    let stroke = table.rig.strokes()[4];
    assert!(
        stroke
            .samples()
            .windows(2)
            .all(|pair| pair[1].at.since(pair[0].at) == 3 && pair[1].pressure == Some(0.5))
    );
    assert_eq!((stroke.end(), stroke.hand.0, table.rig.marks()), (arrived + 1, 1, 1));
}

#[test]
fn a_guests_tap_plays_although_the_host_has_a_pen() {
    let mut table = Table::with(&["play"]);
    table.rig.pointer = Pointer::Pen;
    table.rig.draw(&o(0));
    deeds_of(&vec![middle(4)], "touch", 0).into_iter().for_each(|deed| table.act(0, deed));
    table.wait(100);
    assert_eq!(table.rig.cells(), "O...X....");
}

#[test]
fn a_slow_second_line_still_makes_an_x_while_the_host_writes() {
    let mut table = Table::with(&["both"]);
    table.draw(0, &x(4)[..1]);
    let mut second = deeds_of(&x(4)[1], "pen", 0);
    table.act(0, second.remove(0));
    table.wait(4000);
    table.rig.draw(&note(0));
    assert_eq!(table.rig.refusals(), []);
}

#[test]
fn ink_under_a_guests_pen_is_kept_when_the_invitation_ends() {
    let mut table = Table::with(&["both"]);
    deeds_of(&note(0)[0], "pen", 0).into_iter().take(4).for_each(|deed| table.act(0, deed));
    table.host_asks(Inviting::Stop);
    assert_eq!((table.rig.strokes()[4].samples().len(), table.rig.app.link()), (12, None));
    assert_eq!(table.rig.effects, [Effect::Door(Door::Close)]);
}

#[test]
fn only_whoever_has_the_movers_seat_is_told_to_draw() {
    let mut table = Table::at(Rig::default());
    table.join("play");
    table.rig.type_keys("5");
    table.wait(50);
    assert_eq!((table.rig.shows("draw an X"), table.pages[0].says("prompt")), (false, "draw an ✕"));
    table.click_cell(0, 0);
    assert_eq!((table.rig.shows("draw an O"), table.pages[0].says("prompt")), (true, ""));
}

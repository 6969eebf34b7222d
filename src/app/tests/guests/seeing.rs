//! What guests are shown, and what they never are.

use super::*;

#[test]
fn each_sees_the_others_ink_while_it_is_drawn() {
    let mut table = Table::with(&["both", "watch"]);
    table.rig.press(note(0)[0][0]);
    note(0)[0][1..5].iter().for_each(|&point| table.rig.drag(point));
    let line = through(&[(100.0, 600.0), (300.0, 600.0)]);
    deeds_of(&line, "pen", 0).into_iter().take(10).for_each(|deed| table.act(0, deed));
    table.wait(13);
    let points = |guest: usize| Vec::from_iter(table.pages[guest].wet.values().copied());
    assert_eq!((points(0), points(1).iter().sum()), (vec![5], 35));
    assert!(table.rig.is_inked((200.0, 600.0)));
    table.act(0, json!({ "ink": { "samples": [], "ends": "withdraw" } }));
    table.wait(13);
    assert!(!table.rig.is_inked((200.0, 600.0)) && table.pages[1].wet.len() == 1);
}

#[test]
fn a_guest_reads_their_own_language_and_has_their_own_theme() {
    let mut table = Table::with(&["watch"]);
    let german = table.visit(json!({ "secret": table.rig.secret(), "language": "de", "theme": "dark" }));
    assert_eq!(table.pages[german].offers(), ["Mitspielen", "Für beide zeichnen", "Zuschauen"]);
    assert_ne!(table.pages[german].picture(), table.pages[0].picture());
}

#[test]
fn guests_are_paused_in_the_pad_in_a_file_and_on_an_earlier_sheet() {
    let mut rig = on_a_board();
    rig.type_keys("159");
    rig.obey(Command::Export(crate::ui::Format::Recording));
    let earlier = rig.exported();
    rig.type_keys("n");
    let mut table = Table::at(rig);
    table.join("both");
    table.draw(0, &note(0));
    let mut is_paused_after = |step: &dyn Fn(&mut Rig)| {
        step(&mut table.rig);
        table.wait(50);
        let page = &table.pages[0];
        assert!(page.says("status") != "Paused" || (page.ink.is_empty() && page.panel["cells"] == json!([])));
        page.says("status") == "Paused"
    };
    assert!(is_paused_after(&|rig| rig.app.show_pad()));
    assert!(!is_paused_after(&|rig| rig.key(Key::Escape, false)));
    assert!(is_paused_after(&|rig| (0..2).for_each(|_| rig.undo())));
    assert!(!is_paused_after(&|rig| rig.redo()));
    assert!(is_paused_after(&|rig| rig.drop_file("earlier.ttt", earlier.clone())));
    assert!(is_paused_after(&|rig| rig.obey(Command::TryFrom(2))));
    assert!(!is_paused_after(&|rig| rig.type_keys("n")));
}

#[test]
fn ink_for_a_sheet_that_has_been_turned_is_lost_and_its_guest_told() {
    let mut table = Table::with(&["both"]);
    let mut deeds = deeds_of(&o(4)[0], "pen", 0).into_iter();
    deeds.by_ref().take(5).for_each(|deed| table.act(0, deed));
    table.rig.type_keys("n");
    deeds.chain(deeds_of(&o(0)[0], "pen", 9)).for_each(|deed| table.act(0, deed));
    table.wait(200);
    assert_eq!((table.rig.strokes().len(), table.pages[0].losses), (0, 2));
}

#[test]
fn a_slow_guest_gets_one_update_for_all_that_they_missed() {
    let mut table = Table::with(&["both", "watch"]);
    table.pages[1].is_slow = true;
    (0..5).for_each(|number| table.draw(0, &note(number)));
    let before = table.pages[1].updates;
    table.pages[1].is_slow = false;
    table.wait(1000);
    assert_eq!((table.pages[1].updates, table.pages[1].picture()), (before + 1, table.pages[0].picture()));
}

#[test]
fn refused_ink_leaves_every_screen_and_then_all_is_at_rest() {
    let mut table = Table::with(&["play", "watch"]);
    table.draw(0, &o(4));
    assert_eq!(table.pages[1].ink.len(), 5);
    table.wait(6000);
    assert_eq!((table.pages[1].ink.len(), table.rig.app.next_update_due(|_| true)), (4, None));
}

#[test]
fn a_fresh_sheet_after_a_private_one_shows_guests_none_of_its_names_or_score() {
    let mut rig = Rig::default();
    rig.choose("Player 1, O");
    rig.tell(Message::Typed("Mia".to_owned()));
    rig.choose("Done");
    rig.type_keys("14253");
    rig.obey(Command::Export(crate::ui::Format::Recording));
    let mut table = Table::with(&["watch"]);
    table.rig.drop_file("earlier.ttt", rig.exported());
    table.rig.type_keys("n");
    table.wait(50);
    assert!(table.pages[0].says("status") != "Paused" && !table.pages[0].panel.to_string().contains("Mia"));
    assert_eq!(table.rig.sheet().score(), Default::default());
}

#[test]
fn the_card_closes_at_the_first_choice_however_many_have_arrived() {
    let mut table = Table::with(&[]);
    table.rig.app.display.controls_mut().show(crate::ui::Card::Invite);
    table.visit(json!({ "secret": table.rig.secret() }));
    assert!(table.rig.app.layout().has_card());
    table.join("play");
    assert!(!table.rig.app.layout().has_card());
}

//! The secret, the tokens, the seats and the limits.

use rand::prelude::*;

use super::*;
use crate::sheet::Player::{One, Two};

#[test]
fn nothing_listens_until_the_host_asks() {
    let mut rig = on_a_board();
    assert!(rig.effects.is_empty() && rig.app.link().is_none());
    rig.obey(Command::Inviting(Inviting::Begin));
    assert_eq!(rig.effects, [Effect::Door(Door::Open(None))]);
}

#[test]
fn without_the_secret_a_visitor_is_sent_nothing_and_does_nothing() {
    let mut table = Table::with(&[]);
    let secret = table.rig.secret();
    for hello in
        [json!({}), json!({ "secret": "0".repeat(32), "token": secret }), json!({ "secret": secret[1..] })]
    {
        let visitor = table.visit(hello);
        table.press(visitor, "both");
        table.pages[visitor].sheet = json!(1);
        table.click_cell(visitor, 4);
        assert_eq!((table.farewell(visitor), table.pages[visitor].updates), (Some(Farewell::DeadLink), 0));
    }
    assert_eq!(table.rig.marks(), 0);
    table.wait(2000);
    table.rig.paint();
    table.visit(json!({}));
    assert!(!table.rig.app.needs_frame());
}

#[test]
fn sending_a_guest_away_changes_the_link_and_the_others_stay_by_their_tokens() {
    let mut table = Table::with(&["play", "watch"]);
    let secret = table.rig.secret();
    table.host_asks(Inviting::SendAway(1));
    assert_eq!([0, 1].map(|guest| table.farewell(guest)), [Some(Farewell::SentAway), None]);
    table.dial(0, json!({ "secret": secret, "token": table.pages[0].token, "former": table.pages[0].token }));
    table.cut(1);
    table.come_back(1);
    assert_eq!([0, 1].map(|guest| table.farewell(guest)), [Some(Farewell::DeadLink), None]);
    table.rig.type_keys("12");
    assert_eq!(table.rig.marks(), 2);
}

#[test]
fn play_takes_the_second_seat_and_then_the_first_unless_the_host_has_moved() {
    let seats = |table: &Table| table.rig.app.pad.play().seating.0.map(|guest| guest.map(|hand| hand.0));
    assert_eq!(seats(&Table::with(&["play", "play", "play"])), [Some(2), Some(1)]);

    let mut table = Table::with(&["play"]);
    table.rig.type_keys("5");
    let late = table.join("play");
    assert_eq!(
        (seats(&table), table.pages[late].offers()),
        ([None, Some(1)], vec!["Draw for both", "Watch"])
    );
    table.host_asks(Inviting::Free(One));
    table.press(late, "play");
    assert_eq!(seats(&table), [Some(2), Some(1)]);
    table.host_asks(Inviting::Free(Two));
    assert_eq!((seats(&table), table.pages[0].offers().len()), ([Some(2), None], 3));
}

#[test]
fn the_computers_seat_is_never_a_guests() {
    let mut table = Table::with(&["play"]);
    table.rig.obey(Command::Opponent(Opponent::Perfect));
    table.wait(50);
    assert!(table.pages[0].says("message").starts_with("Your seat"));
    table.press(0, "play");
    table.click_cell(0, 0);
    table.wait(3000);
    assert_eq!((table.rig.cells().as_str(), table.pages[0].ink.len()), ("O...X....", 7));
}

#[test]
fn a_guest_who_closed_their_tab_gets_their_seat_back_from_a_new_one() {
    let mut table = Table::with(&["play", "play"]);
    let hello = json!({ "secret": table.rig.secret(), "former": table.pages[0].token });
    let while_here = table.visit(hello.clone());
    table.cut(0);
    let once_away = table.visit(hello);
    assert_eq!([while_here, once_away].map(|it| table.pages[it].offers().contains(&"Play")), [false, true]);
}

#[test]
fn a_ninth_is_let_in_only_in_the_place_of_one_who_left_with_no_seat() {
    let mut table = Table::with(&[&["play"], &["watch"; 7][..]].concat());
    table.cut(0);
    let ninth = table.join("watch");
    table.cut(5);
    let tenth = table.join("watch");
    assert_eq!([ninth, tenth].map(|guest| table.farewell(guest)), [Some(Farewell::Full), None]);
}

#[test]
fn past_their_share_of_the_sheet_a_guest_is_dropped_and_the_game_goes_on() {
    let mut table = Table::with(&["both", "both"]);
    let to_and_fro = Vec::from_iter((0..30).map(|turn| (f64::from(turn % 2) * 30_000.0, 9000.0)));
    table.draw(0, &[to_and_fro]);
    table.draw(1, &o(4));
    assert_eq!([0, 1].map(|guest| table.farewell(guest)), [Some(Farewell::TooMuchInk), None]);
    assert_eq!((table.rig.strokes().len(), table.rig.marks()), (5, 1));
}

#[test]
fn numbers_out_of_all_range_harm_nothing() {
    let ink = |number, samples: &str| {
        let lands = r#"{"tip":"pen","pixel":-1e308}"#;
        format!(
            r#"{{"act":{{"number":{number},"sheet":1,"deed":{{"ink":{{"lands":{lands},"samples":{samples},"ends":"lift"}}}}}}}}"#
        )
    };
    let messages = [
        r#"{"act":{"number":1,"sheet":1,"deed":{"press":"both"}}}"#.to_owned(),
        r#"{"act":{"number":2,"sheet":1,"deed":{"cell":18446744073709551615}}}"#.to_owned(),
        ink(3, "[]"),
        ink(4, "[[1e308,-1e308,4294967295,1e308],[0,0,0,-5]]"),
        ink(u64::MAX, "[[0,0,0,null],[9,9,4294967295,null]]"),
    ];
    hear_from_guests(messages.join("\n").as_bytes());
}

#[test]
fn acts_in_any_order_harm_nothing() {
    let mut chance = StdRng::seed_from_u64(0);
    for _ in 0..10 {
        let messages = (1..150).map(|number| {
            let mut one_of = |words: &[Option<&'static str>]| *words.choose(&mut chance).unwrap();
            let tip = one_of(&[None, None, Some("pen"), Some("touch"), Some("eraser")]);
            let ends = one_of(&[None, Some("lift"), Some("lift"), Some("withdraw")]);
            let button = one_of(&["play", "both", "both", "change", "undo", "count", "again"].map(Some));
            let sample = |_| {
                json!([
                    chance.random_range(-400..400),
                    chance.random_range(-400..400),
                    chance.random::<u8>(),
                    chance.random::<f64>().powi(4)
                ])
            };
            let (samples, lands) = (
                Vec::from_iter((0..number % 4).map(sample)),
                tip.map(|tip| json!({ "tip": tip, "pixel": 1 })),
            );
            let deed = match chance.random_range(0..6) {
                0 => json!({ "press": button }),
                1 => json!({ "cell": number % 10 }),
                _ => json!({ "ink": { "lands": lands, "samples": samples, "ends": ends } }),
            };
            " ".repeat(chance.random_range(0..2))
                + &json!({ "act": { "number": number, "sheet": 1, "deed": deed } }).to_string()
        });
        hear_from_guests(Vec::from_iter(messages).join("\n").as_bytes());
    }
}

#[test]
fn the_card_lists_each_guest_and_suggests_the_firewall_if_none_comes() {
    let mut table = Table::with(&[]);
    table.host_asks(Inviting::Begin);
    let suggests = |table: &Table| table.rig.app.layout().exposed().any(|it| it.label.contains("firewall"));
    assert!(table.rig.shows(&table.rig.app.link().unwrap()) && !suggests(&table));
    table.wait(30_000);
    assert!(suggests(&table));
    table.join("play");
    assert!(table.rig.shows("1 guest") && table.rig.shows("Guest 1 is Player 2."));
    table.host_asks(Inviting::Begin);
    assert!(table.rig.shows("Guest 1 is Player 2.: Free the seat") && !suggests(&table));
}

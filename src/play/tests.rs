use std::collections::BTreeMap;
use std::mem::discriminant;

use super::replay::{self, Rulings};
use crate::formats::recording;
use crate::game::Opponent;
use crate::rig::scripted_sheet::{self, ScriptedSheet};
use crate::rig::*;
use crate::sheet::{Event, Sheet};

fn opened(text: &str) -> Sheet {
    replay::to_the_end("", text.as_bytes(), Rulings::Trusted).unwrap().pile.into_top_and_rest().0
}

/// A sheet on which the referee gives every verdict that it has.
fn eventful() -> ScriptedSheet {
    let mut scripted = ScriptedSheet::blank();
    scripted
        .draw(&zigzag((1200.0, 150.0), 20.0, 7))
        .draw(&zigzag((150.0, 400.0), 120.0, 7))
        .draw(&o(0))
        .draw(&[arc(middle(0), 50.0, 0.5)])
        .wait(4000);
    scripted
        .draw(&x(8)[..1])
        .draw(&x(3))
        .draw(&x(1))
        .draw(&[zigzag(middle(6), 50.0, 6), zigzag(middle(6), 50.0, 6)].concat())
        .draw(&open_ring(middle(1), 50.0));
    scripted.draw(&x(4)).draw(&ring((1070.0, 450.0), 30.0)).draw(&o(5)).draw(&zigzag(middle(5), 50.0, 6));
    scripted.draw(&ring((1070.0, 650.0), 30.0)).wait(4000).rub(through(&[(1000.0, 650.0), (1100.0, 650.0)]));
    scripted
        .draw(&x(8)[..1])
        .wait(4000)
        .click_cells("13")
        .undo()
        .redo()
        .draw(&[through(&[middle(0), middle(2)])]);
    scripted
        .draw(&grid(middle(4), 3, 4, 150.0))
        .draw(&grid(middle(4), 3, 4, 150.0)[..1])
        .against(Opponent::Classic, false)
        .click((415.0, 300.0))
        .wait(3000);
    scripted.click((415.0, 300.0)).wait(6000);
    scripted
}

#[test]
fn whichever_rulings_line_is_deleted_its_ink_is_read_again() {
    let sheet = eventful().sheet;
    let state = |sheet: &Sheet| {
        let ink: BTreeMap<_, _> =
            sheet.ink().map(|(stroke, state)| (stroke.id, discriminant(state))).collect();
        (scripted_sheet::cells(sheet), scripted_sheet::refusals(sheet), sheet.score(), ink)
    };
    let text = recording::write(&sheet);
    for verdict in ["note", "line", "lone", "\"board", "more-board", "part", "move", "touch-up", "strike"]
        .into_iter()
        .chain(["\"refused", "also-refused", "take-back", "cleared", "playing-on", "computer"])
    {
        assert!(text.contains(&format!("{verdict}\"")), "no {verdict}");
    }
    for (number, deleted) in text.lines().enumerate().filter(|(_, line)| line.starts_with(r#"{"ruling"#)) {
        let rest = text.lines().enumerate().filter(|(other, _)| *other != number);
        let rest: String = rest.map(|(_, line)| format!("{line}\n")).collect();
        assert_eq!(state(&opened(&rest)), state(&sheet), "without {deleted}");
    }
    let bare: Vec<&str> = text.lines().filter(|line| !line.starts_with(r#"{"ruling"#)).collect();
    assert_eq!(state(&opened(&bare.join("\n"))), state(&sheet));
}

/// The sheet's recording opens to the same rulings on the same strokes, with its rulings or without them.
fn assert_is_ruled_alike_afresh(sheet: &Sheet) {
    let text = recording::write(sheet);
    let bare = Vec::from_iter(text.lines().filter(|line| !line.starts_with(r#"{"ruling"#))).join("\n");
    let ink =
        |sheet: &Sheet| Vec::from_iter(sheet.ink().map(|(it, state)| (it.clone(), discriminant(state))));
    let afresh = opened(&bare);
    assert_eq!((afresh.game(), ink(&afresh)), (sheet.game(), ink(sheet)));
    assert!(replay::replay(text.as_bytes(), Rulings::Checked).unwrap().differences.is_empty());
}

/// A board that one small # has made Ultimate.
fn ultimate() -> ScriptedSheet {
    let mut scripted = ScriptedSheet::after("");
    scripted.draw(&grid(middle(4), 3, 3, 48.0));
    scripted
}

#[test]
fn the_small_boards_that_the_app_drew_stay_where_they_were_when_ultimate_is_ruled_on_afresh() {
    for opponent in [Opponent::Human, Opponent::Easy] {
        let mut scripted = ultimate();
        scripted.against(opponent, false);
        for _ in 0..6 {
            let cell = scripted.sheet.game().allowed_cells().last().unwrap();
            let centre = scripted.sheet.board().cell_centre(cell);
            scripted.play.click(&mut scripted.sheet, scripted.hand, centre, scripted.now, scripted.now);
            scripted.wait(2000);
        }
        assert!(scripted.sheet.board().small_lines(true).len() >= 12);
        assert_is_ruled_alike_afresh(&scripted.sheet);
    }
}

#[test]
fn the_apps_stored_lines_are_not_taken_for_a_small_board_elsewhere() {
    let mut scripted = ultimate();
    let text = recording::write(&scripted.click(middle(0)).sheet);
    let click = text.lines().find(|line| line.starts_with(r#"{"click"#)).unwrap();
    let moved = text.replace(click, &click.replace('-', ""));
    let sheet = opened(&Vec::from_iter(moved.lines().filter(|it| !it.starts_with(r#"{"ruling"#))).join("\n"));
    let big_cell = |ink: &[_]| sheet.board().grid().cell_at(crate::ink::Ink::centre(ink));
    let round = sheet.round().unwrap();
    assert_eq!([big_cell(&round.moves[0].ink), big_cell(&round.lines[8..])], [Some(8); 2]);
}

#[test]
fn the_dot_that_the_app_drew_for_a_tap_is_kept_when_it_is_ruled_on_afresh() {
    let (mut name, mut scripted) = (word("ila", (590.0, 490.0), 45.0), ScriptedSheet::blank());
    scripted.click(name.remove(1)[0]).draw(&name).wait(4000);
    assert_eq!(scripted.kept(), name.len() + 1);
    assert_is_ruled_alike_afresh(&scripted.sheet);
}

#[test]
fn a_line_that_version_1_held_for_the_computer_enlarges_no_board_in_the_saved_copy() {
    let migrated = opened(
        r#"{"format":"ink-tac-toe","version":1}
{"players":{"at":0,"opponent":"easy","computer-starts":true}}
{"stroke":{"id":0,"tool":"pen","samples":[[-120,-350,0],[-120,350,100]]}}
{"ruling":{"at":141,"strokes":[0],"verdict":{"line":{}}}}
{"stroke":{"id":1,"tool":"pen","samples":[[120,-350,300],[120,350,400]]}}
{"ruling":{"at":441,"strokes":[1],"verdict":{"line":{}}}}
{"stroke":{"id":2,"tool":"pen","samples":[[-350,-120,600],[350,-120,700]]}}
{"ruling":{"at":741,"strokes":[2],"verdict":{"line":{}}}}
{"stroke":{"id":3,"tool":"pen","samples":[[-350,120,900],[350,120,1000]]}}
{"ruling":{"at":1041,"strokes":[0,1,2,3],"verdict":{"board":{"corners":[[-120,-120],[120,-120],[120,120],[-120,120]],"ends":[[-120,-350],[-120,350],[120,-350],[120,350],[-350,-120],[350,-120],[-350,120],[350,120]]}}}}
{"stroke":{"id":4,"tool":"pen","samples":[[0,-350,1100],[0,350,1200]]}}
{"stroke":{"id":5,"tool":"pen","samples":[[-300,300,1300],[-200,200,1400]]}}
{"stroke":{"id":6,"tool":"app","samples":[[200,200,1600],[300,300,1700]]}}
{"stroke":{"id":7,"tool":"app","samples":[[300,200,1700],[200,300,1800]]}}
{"ruling":{"at":1600,"by":"computer","strokes":[6,7],"verdict":{"move":{"mark":"X","cell":8}}}}
{"ruling":{"at":1600,"strokes":[4],"verdict":{"refused":{"kind":"unrecognized","message":"No."}}}}
{"ruling":{"at":1600,"strokes":[5],"verdict":{"part":{}}}}"#,
    );
    let copy = opened(&recording::write(&migrated));
    assert_eq!(scripted_sheet::cells(&copy), "........X");
    assert_eq!(copy.log(), migrated.log());
}

#[test]
fn a_deleted_ruling_on_a_line_that_grew_the_board_before_the_computer_opened_is_given_again() {
    let lines = grid(middle(4), 4, 4, 120.0);
    let mut scripted = ScriptedSheet::blank();
    scripted.draw(&[0, 1, 3, 4].map(|it| lines[it].clone())).against(Opponent::Classic, true);
    scripted.draw(&[2, 5].map(|it| lines[it].clone())).wait(4000);
    let text = recording::write(&scripted.sheet);
    let rest: Vec<&str> = text.lines().filter(|line| !line.contains("more-board")).collect();
    assert_eq!(scripted.cells().len(), 16);
    assert_eq!(scripted_sheet::cells(&opened(&rest.join("\n"))), scripted.cells());
}

#[test]
fn an_undo_with_nothing_to_take_back_lapses_only_where_ink_was_read_again() {
    let text = recording::write(&ScriptedSheet::after("").draw(&x(4)).sheet);
    let undo = &"{\"undo\":{\"at\":99000,\"stroke\":5}}\n".repeat(2);
    let lacking: String =
        text.lines().filter(|line| !line.contains(r#""move":"#)).map(|it| format!("{it}\n")).collect();
    assert_eq!(scripted_sheet::cells(&opened(&(lacking + undo))), ".........");
    assert!(replay::replay((text + undo).as_bytes(), Rulings::Trusted).is_err());
}

#[test]
fn a_file_that_lacks_a_ruling_is_not_added_to() {
    let text = recording::write(&ScriptedSheet::after("15").sheet);
    let can_grow = |text: &str| replay::replay(text.as_bytes(), Rulings::Trusted).unwrap().can_grow;
    let lacking: String =
        text.lines().filter(|line| !line.contains(r#""line":"#)).map(|it| format!("{it}\n")).collect();
    assert!(can_grow(&text) && !can_grow(&lacking));
}

#[test]
fn stored_rulings_stand_and_checking_finds_only_those_that_differ() {
    let text = recording::write(&eventful().sheet);
    let differences =
        |text: &str| replay::replay(text.as_bytes(), Rulings::Checked).unwrap().differences.len();
    assert_eq!(differences(&text), 0);
    let text = recording::write(&ScriptedSheet::after("").draw(&o(4)).sheet);
    for (from, to) in [
        (r#""cell":4"#, r#""cell":0"#),
        (r#""mark":"O""#, r#""mark":"X""#),
        (r#"{"move":{"board":0,"mark":"O","cell":4}}"#, r#""note""#),
    ] {
        assert_eq!(differences(&text.replace(from, to)), 1);
    }
    assert_eq!(scripted_sheet::cells(&opened(&text.replace(r#""cell":4"#, r#""cell":0"#))), "O........");
}

#[test]
fn the_computer_pauses_then_draws_and_what_is_done_meanwhile_is_ruled_on_afterwards() {
    let mut scripted = ScriptedSheet::after("");
    scripted.against(Opponent::Perfect, false).click_cells("1");
    assert!(scripted.play.reply().is_some_and(|reply| reply.begins > scripted.now));
    assert_eq!(scripted.click_cells("9").marks(), 1);
    assert_eq!(scripted.wait(1000).cells(), "O...X...O");
}

#[test]
fn the_computer_waits_for_a_slow_x() {
    let mut scripted = ScriptedSheet::after("");
    scripted.against(Opponent::Classic, false).draw(&x(4)[..1]).wait(2000);
    assert_eq!((scripted.marks(), scripted.draw(&x(4)[1..]).wait(2000).marks()), (0, 2));
}

#[test]
fn a_seed_gives_the_same_replies_to_clicks_and_to_ink() {
    let game = |seed, draws: bool| {
        let mut scripted = ScriptedSheet::after("");
        scripted.play = super::Play::new(seed);
        scripted.against(Opponent::Easy, false);
        for _ in 0..2 {
            let cell = scripted.sheet.game().allowed_cells().next().unwrap();
            if draws { scripted.draw(&o(cell)) } else { scripted.click(middle(cell)) }.wait(2000);
        }
        scripted.cells()
    };
    assert!((0..5).all(|seed| game(seed, true) == game(seed, false)));
    assert!((1..5).any(|seed| game(seed, false) != game(0, false)));
}

#[test]
fn computer_starts_on_an_empty_sheet_starts_and_two_people_get_no_board() {
    assert_eq!(ScriptedSheet::blank().against(Opponent::Easy, true).wait(1500).marks(), 1);
    assert!(ScriptedSheet::blank().against(Opponent::Human, true).sheet.round().is_none());
    let mut scripted = ScriptedSheet::blank();
    assert!(matches!(scripted.against(Opponent::Human, false).sheet.log(), [Event::Begin(_)]));
}

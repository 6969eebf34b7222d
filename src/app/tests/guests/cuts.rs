//! Lines that are cut.

use rand::prelude::*;

use super::*;

#[test]
fn a_reload_in_mid_stroke_keeps_the_half_once_and_the_seat() {
    let mut table = Table::with(&["play"]);
    deeds_of(&note(0)[0], "pen", 0).into_iter().take(4).for_each(|deed| table.act(0, deed));
    table.dial(0, json!({ "token": table.pages[0].token }));
    table.wait(100);
    table.draw(0, &x(4));
    assert_eq!((table.rig.strokes().len(), table.rig.cells().as_str()), (7, "....X...."));
}

#[test]
fn however_lines_are_cut_each_stroke_arrives_whole_and_once() {
    let (mut table, mut chance) = (Table::with(&["play", "both", "watch"]), StdRng::seed_from_u64(1));
    let (mut is_cut, mut cuts) = ([false; 3], 0);
    for number in 0..20 {
        let strokes =
            [0, 1].map(|guest| deeds_of(&note(2 * number + guest)[0], "pen", table.pages[guest].acts));
        for (first, second) in strokes[0].iter().zip(&strokes[1]) {
            table.act(0, first.clone());
            table.act(1, second.clone());
            table.wait(chance.random_range(1..20));
            let guest = chance.random_range(0..3);
            if is_cut[guest] {
                table.come_back(guest);
            } else {
                table.cut(guest);
            }
            (is_cut[guest], cuts) = (!is_cut[guest], cuts + usize::from(!is_cut[guest]));
        }
        table.wait(100);
    }
    (0..3).for_each(|guest| table.come_back(guest));
    table.wait(6000);

    let lengths = Vec::from_iter(table.rig.strokes()[4..].iter().map(|stroke| stroke.samples().len()));
    assert_eq!(lengths, [note(0)[0].len(); 40], "after {cuts} cuts");
    let fresh = table.join("watch");
    assert!(
        table.pages.iter().all(|page| page.picture() == table.pages[fresh].picture() && page.wet.is_empty())
    );
    assert_eq!(table.pages[fresh].ink.len(), table.rig.sheet().ink().count());
}

#[test]
fn whatever_three_people_do_at_once_the_file_opens_to_the_sheet() {
    for seed in 0..4 {
        let (mut table, mut chance) = (Table::with(&["play", "both"]), StdRng::seed_from_u64(seed));
        for _ in 0..60 {
            let (cell, who) = (chance.random_range(0..9), chance.random_range(0..3));
            let inks = [o(cell), x(cell), x(cell)[..1].to_vec(), zigzag(middle(cell), 50.0, 6), note(cell)];
            match (who, chance.random_range(0..9)) {
                (2, 5 | 6) => table.rig.undo(),
                (2, 7) => table.rig.redo(),
                (2, kind) => table.rig.draw(&inks[kind % 5]),
                (_, 5) => table.press(who, "undo"),
                (_, 6) => table.press(who, ["count", "again"][cell % 2]),
                (_, 7) => table.click_cell(who, cell),
                (_, 8) => {
                    deeds_of(&x(cell)[0], "eraser", 0).into_iter().for_each(|deed| table.act(who, deed));
                }
                (_, kind) => table.draw(who, &inks[kind]),
            }
        }
        table.wait(6000);
        table.rig.obey(Command::Export(crate::ui::Format::Recording));
        let again = replay::replay(&table.rig.exported(), Rulings::Checked).unwrap();
        assert!(
            again.pile.top().log() == table.rig.sheet().log() && again.differences.is_empty(),
            "seed {seed}"
        );
        assert_eq!(table.pages[0].picture(), table.pages[1].picture());
    }
}

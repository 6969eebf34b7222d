//! `--record`, and sheets that reach the limits of a file.

use super::*;
use crate::ink::{Hand, Sample, SheetTime};
use crate::sheet::{Ruling, Verdict};

fn recording_in(folder: &TempDir) -> Rig {
    Rig::on_disk(Start::default(), folder.path(), Some(&folder.path().join("kept.ttt")))
}

/// Adds so many dots in the margin at once, as hours of drawing would.
fn add_dots(rig: &mut Rig, count: u64) {
    let (_, sheet) = rig.app.pad.play_on_top();
    for id in sheet.next_stroke()..sheet.next_stroke() + count {
        let dot = Stroke::new(
            id,
            Hand::HOST,
            Tool::Pen,
            vec![Sample::new((-800.0, 0.0).into(), SheetTime::START, None)],
        )
        .unwrap();
        let ruling = Ruling::by_app(SheetTime::START, vec![id], Verdict::Note);
        [Event::Stroke(dot), Event::Ruling(ruling)]
            .into_iter()
            .for_each(|event| sheet.append(event).unwrap());
    }
    rig.tell(Message::Tick);
}

#[test]
fn it_starts_fresh_keeps_every_sheet_in_one_file_and_leaves_the_pad_alone() {
    let mut player = Player::new();
    player.type_key('5');
    let folder = player.closed();
    recording_in(&folder).type_keys("14253n9");
    let kept = opened(&folder.path().join("kept.ttt"));
    assert_eq!(
        kept.sheets().iter().map(scripted_sheet::cells).collect::<Vec<_>>(),
        ["OOOXX....", "........O"]
    );
    assert_eq!(kept.top().score()[Opponent::Human].wins[0], 1);
    assert_eq!(Player::in_folder(folder).cells(), "....O....");
}

#[test]
fn at_a_limit_it_carries_on_in_a_second_file_and_says_so() {
    let folder = TempDir::new().unwrap();
    let mut rig = recording_in(&folder);
    add_dots(&mut rig, 16_000);
    rig.type_keys("n5");
    add_dots(&mut rig, 14_000);
    assert!(
        rig.message().contains("goes on in") && rig.message().contains("kept-2.ttt"),
        "{}",
        rig.message()
    );
    rig.type_key('1');
    let [first, second] = ["kept.ttt", "kept-2.ttt"].map(|name| opened(&folder.path().join(name)));
    assert_eq!((first.sheets().len(), second.sheets().len()), (2, 1));
    assert_eq!(second.top().log(), rig.sheet().log());
}

#[test]
fn a_full_sheet_says_so_takes_no_more_and_offers_a_fresh_one() {
    let mut rig = Rig::default();
    add_dots(&mut rig, 27_000);
    rig.type_key('5');
    assert!(rig.marks() == 1 && rig.message().contains("full"), "{}", rig.message());
    let records = rig.sheet().log().len();
    rig.draw(&x(0));
    rig.type_key('1');
    rig.undo();
    assert!(rig.sheet().log().len() == records && rig.message().contains("full"));
    rig.click(rig.button("Fresh sheet"));
    rig.type_key('9');
    assert_eq!((rig.cells().as_str(), rig.message().as_str()), ("........O", ""));
}

#[test]
fn an_endless_stroke_goes_on_as_another() {
    let mut rig = Rig::default();
    rig.stroke(
        &(0..21_000)
            .map(|step| (100.0 + f64::from(step % 50), 400.0 + f64::from(step % 7)))
            .collect::<Vec<_>>(),
    );
    rig.wait(100);
    assert_eq!(rig.strokes().iter().map(|stroke| stroke.samples().len()).collect::<Vec<_>>(), [20_000, 1001]);
}

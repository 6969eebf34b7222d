//! Marks that are due, and so get room; near misses; and explanations.

use ink_recognizer::{Due, Mark, Reading, explain, is_nearly, read_move};

use crate::hand::*;

fn played(inks: &[Ink], due: Due) -> Option<Mark> {
    match with_strokes(inks, |strokes| read_move(strokes, due)) {
        Reading::Whole { shape, .. } => Some(shape.mark),
        Reading::Partial(_) | Reading::Refused(_) => None,
    }
}

#[test]
fn only_a_mark_that_is_due_gets_room() {
    let open = [arc(0.0, 277.0)];
    let readings = [Due::Only(Mark::O), Due::Either, Due::Only(Mark::X), Due::Neither];
    assert_eq!(readings.map(|due| played(&open, due)), [Some(Mark::O), Some(Mark::O), None, None]);
}

#[test]
fn an_open_loop_is_nearly_an_o_and_a_zigzag_nearly_nothing() {
    let nearly = |inks: &[Ink]| [Mark::O, Mark::X].map(|mark| with_strokes(inks, |ink| is_nearly(ink, mark)));
    assert_eq!(nearly(&[arc(0.0, 240.0)]), [true, false]);
    assert_eq!(nearly(&[zigzag(6)]), [false, false]);
    assert_eq!(nearly(&[]), [false, false]);
}

#[test]
fn an_explanation_outlines_the_mark() {
    let ring = with_strokes(&[arc(0.0, 360.0)], |ink| explain(ink, Due::Either)).expect("an explanation");
    assert!(ring.is_whole && ring.mark == Mark::O);
    assert!(ring.outline[0].iter().all(|point| (point.distance((50.0, 50.0).into()) - 50.0).abs() < 2.0));
}

#[test]
fn four_passes_are_a_scratch() {
    assert_eq!([3, 4, 5].map(|passes| stroke(&zigzag(passes)).is_scratch()), [false, true, true]);
}

//! A program written for release 1.0.0. It names all of that release's public surface, and must keep
//! compiling and passing unchanged.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use ink_recognizer::{Board, Mark, PlacedMark, Reading, Reason, Stroke, measures, read_board, read_mark};
use kurbo::{Line, Point, Rect};

const REASONS: [Reason; 17] = [
    Reason::OnlyADot,
    Reason::TooManyBends,
    Reason::Scribble,
    Reason::LoopTooOpen,
    Reason::LoopTooFlat,
    Reason::LoopNotRound,
    Reason::LoopHasTail,
    Reason::LoneLine,
    Reason::StrokesDontCross,
    Reason::StrokesUneven,
    Reason::StrokesTooBent,
    Reason::TooNearlyParallel,
    Reason::TooFewLines,
    Reason::LineNotStraight,
    Reason::LinesNotPaired,
    Reason::LinesTooShort,
    Reason::LinesTooClose,
];

const fn is_plain<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>(_: &T) {}
const fn is_comparable<T: PartialEq>(_: &T) {}
const fn is_key<T: Copy + Eq + Hash>(_: &T) {}
const fn is_wording<T: Copy + Eq + Display>(_: &T) {}

fn line(from: (f64, f64), to: (f64, f64)) -> Stroke {
    Stroke::new([ink_recognizer::Point::from(from), to.into()])
}

/// `Reading` could be matched without a wildcard.
fn whole<T>(reading: Reading<T>) -> (T, Vec<usize>) {
    match reading {
        Reading::Whole { shape, strokes } => (shape, strokes),
        Reading::Partial(reason) | Reading::Refused(reason) => panic!("{reason}"),
    }
}

#[test]
fn a_board_is_read_and_measured() {
    let ink = [10.0, 20.0].map(|at| [line((at, 0.0), (at, 30.0)), line((0.0, at), (30.0, at))]).concat();
    let reading: Reading<Board> = read_board(&Vec::from_iter(&ink));
    is_plain(&reading);
    is_comparable(&reading);
    let (board, strokes) = whole(reading);
    assert_eq!(strokes, [0, 1, 2, 3]);
    let (corners, ends): ([Point; 4], [Point; 8]) = (board.corners(), board.ends());
    assert!(
        corners[2].distance(Point::new(20.0, 20.0)) < 0.1 && ends[0].distance(Point::new(10.0, 0.0)) < 0.1
    );
    assert_eq!(Board::new(corners, ends).as_ref(), Some(&board));
    assert_eq!(board.cell_at(Point::new(25.0, 15.0)), Some(5_usize));
    assert!(board.cell_outline(4).iter().zip(corners).all(|(one, other)| one.distance(other) < 0.1));
    assert!((board.cell_size() - 10_f64).abs() < 0.1);
    let amended: Option<Board> = board.amended_by(&line((10.0, -3.0), (10.0, 33.0)));
    assert!(amended.is_some());
}

#[test]
fn a_mark_is_read_and_measured() {
    let (first, second) = (line((0.0, 0.0), (10.0, 10.0)), line((10.0, 0.0), (0.0, 10.0)));
    assert_eq!(read_mark(&[&first], None), Reading::Partial(Reason::LoneLine));
    let (placed, _) = whole(read_mark(&[&first, &second], Some(Mark::O)));
    let PlacedMark { mark, centre, .. } = placed;
    assert!(mark == Mark::X && centre.distance(Point::new(5.0, 5.0)) < 0.1);
    let measured: Vec<(&'static str, f64)> = measures(&[&first, &second]);
    assert!(!measured.is_empty());
    is_plain(&placed);
    is_comparable(&placed);
    is_key(&mark);
}

#[test]
fn a_stroke_answers_in_kurbos_types() {
    let stroke = Stroke::new([(0.0, 0.0), (10.0, 0.0)]);
    let (bounds, as_line): (ink_recognizer::Rect, Option<ink_recognizer::Line>) =
        (stroke.bounds(), stroke.as_line());
    assert_eq!(bounds, Rect::new(0.0, 0.0, 10.0, 0.0));
    assert!(as_line.is_some_and(|line: Line| line.midpoint().distance(stroke.centre_of_mass()) < 0.1));
    assert!(stroke.retraces(&[&stroke]) && !stroke.is_scribble());
    is_plain(&stroke);
}

#[test]
fn reasons_and_marks_keep_their_numbers() {
    assert_eq!(REASONS.map(|reason| reason as usize), std::array::from_fn(|index| index));
    assert_eq!([Mark::X as u8, Mark::O as u8], [0, 1]);
    is_plain(&REASONS[0]);
    is_wording(&REASONS[0]);
}

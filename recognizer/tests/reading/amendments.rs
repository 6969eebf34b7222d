//! Ink drawn after the board that still belongs to it.

use ink_recognizer::{Grid, Point};
use kurbo::Affine;

use crate::hand::*;

fn amended(ink: &[Point]) -> Option<Grid> {
    drawn_board(&grid()).0.amended_by(&stroke(ink))
}

#[test]
fn a_line_drawn_again_changes_nothing() {
    for ink in [line(122.0, 290.0, 85.0, 10.0), line(110.0, 204.0, 190.0, 197.0)] {
        assert_eq!(amended(&ink), Some(drawn_board(&grid()).0));
    }
}

#[test]
fn a_lengthened_line_reaches_further_from_the_same_corners() {
    let (before, far) = (drawn_board(&grid()).0, Point::new(420.0, 150.0));
    let after = amended(&line(400.0, 115.0, 320.0, 105.0)).expect("a longer line");
    assert_eq!(after.crossings(), before.crossings());
    assert_near(after.ends()[2], (400.0, 100.0), 1e-6);
    assert_eq!((before.cell_at(far), after.cell_at(far)), (None, Some(5)));
    assert_near(
        amended(&line(20.0, 100.0, -60.0, 100.0)).expect("a longer line").ends()[7],
        (-60.0, 100.0),
        1e-6,
    );
}

#[test]
fn a_lengthening_may_be_short_veer_a_little_or_leave_a_break() {
    for ink in
        [line(290.0, 112.0, 345.0, 112.0), line(300.0, 100.0, 370.0, 118.0), line(320.0, 100.0, 400.0, 100.0)]
    {
        assert!(amended(&ink).is_some_and(|board| board.ends()[2].x > 340.0), "from {}", ink[0]);
    }
}

#[test]
fn a_box_belongs_whole_or_side_by_side() {
    for size in [0.9, 1.0, 1.4] {
        for sides in [&BOX[..], &BOX[..2], &BOX[1..4], &BOX[1..]] {
            let ink = moved(&through(sides), Affine::scale_about(size, (150.0, 150.0)));
            assert_eq!(amended(&ink), Some(drawn_board(&grid()).0));
        }
    }
    assert!(amended(&through(&[(0.0, 0.0), (150.0, 40.0), (300.0, -10.0), (300.0, 300.0)])).is_some());
}

#[test]
fn marks_never_belong_even_on_a_line() {
    for (x, y) in [(0.0, 0.0), (50.0, 0.0), (50.0, 50.0), (250.0, 50.0), (50.0, -50.0)] {
        for ink in [falling(), rising(), arc(0.0, 360.0), arc(0.0, 180.0), unlifted_x()] {
            assert_eq!(amended(&moved(&ink, Affine::translate((x, y)))), None);
        }
    }
    // The diagonals of X's that are turned, small or at the edge.
    for ink in
        [line(111.0, 80.0, 111.0, 220.0), line(95.0, 142.0, 105.0, 158.0), line(115.0, -20.0, 115.0, 80.0)]
    {
        assert_eq!(amended(&ink), None);
    }
}

#[test]
fn other_lines_do_not_belong() {
    let strikes = [level(50.0), level(35.0), level(150.0), line(0.0, 0.0, 300.0, 300.0)];
    let in_the_margin = [level(-110.0), line(100.0, -5.0, 200.0, -5.0), line(332.0, 100.0, 490.0, 100.0)];
    let astray = [
        line(290.0, 135.0, 400.0, 135.0),
        through(&[(0.0, -40.0), (250.0, -40.0), (250.0, 0.0), (190.0, 70.0)]),
    ];
    for ink in [&strikes[..], &in_the_margin, &astray].concat() {
        assert_eq!(amended(&ink), None, "from {}", ink[0]);
    }
}

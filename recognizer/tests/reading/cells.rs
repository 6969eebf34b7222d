//! A board's geometry.

use ink_recognizer::{Grid, Point};
use kurbo::{Affine, Vec2};

use crate::hand::*;

/// The usual board, with lines that stick out by `overhang`.
fn board(overhang: f64) -> Grid {
    let usual = drawn_board(&grid()).0;
    let pull_in = |value: f64| value.clamp(100.0 - overhang, 200.0 + overhang);
    let ends = usual.ends().iter().map(|end| Point::new(pull_in(end.x), pull_in(end.y)));
    Grid::new(3, 3, usual.crossings().to_vec(), ends.collect()).unwrap()
}

/// The board whose middle cell has these corners, clockwise from its top left.
fn with_middle([a, b, c, d]: [Point; 4], ends: &[Point]) -> Option<Grid> {
    Grid::new(3, 3, vec![a, b, d, c], ends.to_vec())
}

#[test]
fn cells_run_row_by_row_under_the_more_level_lines() {
    for degrees in [-40.0, 0.0, 40.0_f64] {
        let turn = Affine::rotate(degrees.to_radians());
        let (board, _) = drawn_board(&all_moved(&grid(), turn));
        for cell in 0..9 {
            let middle = Point::new((cell % 3) as f64, (cell / 3) as f64) + Vec2::splat(0.5);
            assert_eq!(board.cell_at(turn * Affine::scale(100.0) * middle), Some(cell));
        }
    }
}

#[test]
fn the_margin_begins_half_a_cell_past_the_ends_and_a_whole_cell_from_the_middle() {
    for (overhang, edge) in [(100.0, 350.0), (70.0, 320.0), (20.0, 300.0)] {
        assert_eq!(board(overhang).cell_at(Point::new(edge - 1.0, edge - 1.0)), Some(8));
        assert_eq!(board(overhang).cell_at(Point::new(edge + 1.0, 150.0)), None);
        assert_eq!(board(overhang).cell_at(Point::new(150.0, 299.0 - edge)), None);
    }
    assert_eq!(board(100.0).cell_at(Point::new(f64::NAN, 150.0)), None);
}

#[test]
fn an_outline_is_the_cell_as_drawn_but_never_a_sliver() {
    for (overhang, edge) in [(100.0, 300.0), (10.0, 270.0)] {
        let expected = [(200.0, 100.0), (edge, 100.0), (edge, 200.0), (200.0, 200.0)];
        for (corner, expected) in board(overhang).cell_outline(5).into_iter().zip(expected) {
            assert_near(corner, expected, 1e-6);
        }
    }
    assert_eq!(board(100.0).cell_outline(99), board(100.0).cell_outline(8));
    assert!((board(100.0).cell_size() - 100.0).abs() < 1e-6);
}

#[test]
fn an_outline_stops_before_converging_lines_meet() {
    let corners = [(130.0, 100.0), (170.0, 100.0), (200.0, 200.0), (100.0, 200.0)].map(Point::from);
    let mut ends = board(100.0).ends().to_vec();
    (ends[0].x, ends[1].x) = (160.0, 140.0);
    let [left, right, ..] = with_middle(corners, &ends).unwrap().cell_outline(1);
    assert!((right.x - left.x - 16.0).abs() < 1e-6);
}

#[test]
fn only_a_finite_convex_clockwise_cell_makes_a_board() {
    let ([a, b, c, d], ends) = (board(100.0).cell_outline(4), board(100.0).ends().to_vec());
    let not_finite = Point::new(f64::NAN, 0.0);
    for corners in
        [[d, c, b, a], [a, c, b, d], [a, a, c, d], [a, b, a.lerp(c, 0.3), d], [a, b, c, not_finite]]
    {
        assert_eq!(with_middle(corners, &ends), None);
    }
    assert_eq!(with_middle([a, b, c, d], &[not_finite; 8]), None);
}

#[test]
fn cells_follow_a_line_that_bows() {
    let bowed = curve(|t| (100.0 + 36.0 * (std::f64::consts::PI * t).sin(), 300.0 * t));
    let (board, _) = drawn_board(&[&[bowed], &grid()[1..]].concat());
    let cell_at = |x: f64, y: f64| board.cell_at(Point::new(x, y));
    assert_eq!([cell_at(128.0, 150.0), cell_at(139.0, 150.0)], [Some(3), Some(4)]);
    assert_eq!([cell_at(100.0, 20.0), cell_at(115.0, 20.0)], [Some(0), Some(1)]);
    assert_near(board.cell_outline(4)[0], (131.0, 100.0), 1.0);
    assert_near(board.cell_outline(1)[0], (100.0, 0.0), 8.0);
}

#[test]
fn a_hook_or_a_slight_wobble_bends_no_cell() {
    let hooked = through(&[(80.0, 12.0), (100.0, 0.0), (102.0, 100.0), (98.0, 200.0), (100.0, 300.0)]);
    let (board, _) = drawn_board(&[&[hooked], &grid()[1..]].concat());
    let (line, crossing) = (board.lines()[0], board.crossings()[0]);
    assert!((line.p1 - line.p0).normalize().cross(crossing - line.p0).abs() < 1e-6);
}

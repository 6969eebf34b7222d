//! Reading boards of any size from among other ink.

use std::f64::consts::{PI, TAU};

use ink_recognizer::{Grid, Point, Reading, Reason, missing_lines, read_grid};
use kurbo::Affine;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::hand::*;

/// The lines of a board with cells of 100 and its top left at the origin: the uprights, then the level ones.
pub fn lines_of(rows: usize, columns: usize) -> Vec<Ink> {
    let (width, height) = (100.0 * columns as f64, 100.0 * rows as f64);
    let uprights = (1..columns).map(|at| 100.0 * at as f64).map(|x| line(x, 0.0, x, height));
    uprights.chain((1..rows).map(|at| 100.0 * at as f64).map(|y| line(0.0, y, width, y))).collect()
}

pub fn middle_of(cell: usize, columns: usize) -> Point {
    Point::new(100.0 * (cell % columns) as f64 + 50.0, 100.0 * (cell / columns) as f64 + 50.0)
}

fn reading(inks: &[Ink]) -> Reading<Grid> {
    with_strokes(inks, read_grid)
}

#[track_caller]
pub fn whole_grid(inks: &[Ink]) -> (Grid, Vec<usize>) {
    match reading(inks) {
        Reading::Whole { shape, strokes } => (shape, strokes),
        other => panic!("no board: {other:?}"),
    }
}

/// Asserts that `inks` end in the board of [`lines_of`], made of all of them but `strays`.
#[track_caller]
fn assert_grid(inks: &[Ink], (rows, columns): (usize, usize), strays: &[usize]) {
    let (grid, strokes) = whole_grid(inks);
    assert_eq!((grid.rows(), grid.columns()), (rows, columns));
    assert!((0..rows * columns).all(|cell| grid.cell_at(middle_of(cell, columns)) == Some(cell)), "{grid:?}");
    assert_eq!(strokes, (0..inks.len()).filter(|index| !strays.contains(index)).collect::<Vec<_>>());
}

fn is_ever_a_board(inks: &[Ink]) -> bool {
    (1..=inks.len()).any(|count| matches!(reading(&inks[..count]), Reading::Whole { .. }))
}

/// The box round a board of `side` cells each way, in strokes that end at these corners.
fn box_of(side: usize, cuts: &[usize]) -> Vec<Ink> {
    let strokes: Vec<Ink> = cuts.windows(2).map(|cut| through(&BOX[cut[0]..=cut[1]])).collect();
    all_moved(&strokes, Affine::scale(side as f64 / 3.0))
}

/// The uprights of a board of nine cells in one stroke: a square U, a round one, and an N.
fn upright_pairs() -> [Ink; 3] {
    let bend = curve(|t| (150.0 - 50.0 * (PI * t).cos(), 280.0 + 50.0 * (PI * t).sin()));
    [
        through(&[(100.0, 0.0), (100.0, 300.0), (200.0, 300.0), (200.0, 0.0)]),
        [line(100.0, 0.0, 100.0, 280.0), bend, line(200.0, 280.0, 200.0, 20.0)].concat(),
        through(&[(100.0, 0.0), (100.0, 300.0), (200.0, 0.0), (200.0, 300.0)]),
    ]
}

fn transposed(ink: &[Point]) -> Ink {
    ink.iter().map(|point| Point::new(point.y, point.x)).collect()
}

#[test]
fn every_size_is_read() {
    for rows in [3, 4, 5, 6, 9, 15] {
        for columns in 3..=15 {
            assert_grid(&lines_of(rows, columns), (rows, columns), &[]);
        }
    }
}

#[test]
fn a_board_grows_line_by_line() {
    let lines = lines_of(6, 6);
    let order = [1, 3, 6, 8, 2, 7, 0, 4, 5, 9].map(|index| lines[index].clone());
    let size = |count: usize| whole_grid(&order[..count]).0;
    let sizes = [4, 6, 10].map(size).map(|grid| (grid.rows(), grid.columns()));
    assert_eq!(sizes, [(3, 3), (4, 4), (6, 6)]);
}

#[test]
fn a_grid_with_more_lines_than_the_limit_is_refused() {
    for (rows, columns) in [(4, 16), (16, 16), (30, 30)] {
        assert_eq!(reading(&lines_of(rows, columns)), Reading::Refused(Reason::TooManyLines));
    }
}

#[test]
fn the_largest_board_may_be_ruled_from_edge_to_edge() {
    let uprights: Vec<Ink> =
        (0..=15).map(|at| 100.0 * f64::from(at)).map(|x| line(x, 0.0, x, 1500.0)).collect();
    let inks: Vec<Ink> = uprights.iter().cloned().chain(uprights.iter().map(|ink| transposed(ink))).collect();
    for count in 1..inks.len() {
        let early = reading(&inks[..count]);
        assert!(
            matches!(early, Reading::Whole { .. } | Reading::Partial(Reason::TooFewLines)),
            "{count}: {early:?}"
        );
    }
    assert_grid(&inks, (15, 15), &[]);
}

#[test]
fn three_lines_each_way_are_a_4_by_4_however_short() {
    for overhang in [20.0, 25.0, 40.0] {
        let uprights = [100.0, 200.0, 300.0].map(|x| line(x, 100.0 - overhang, x, 300.0 + overhang));
        assert_grid(&[uprights.clone(), uprights.map(|ink| transposed(&ink))].concat(), (4, 4), &[]);
    }
    let uprights = [100.0, 200.0, 300.0].map(|x| line(x, 100.0, x, 300.0));
    assert!(matches!(
        reading(&[uprights.clone(), uprights.map(|ink| transposed(&ink))].concat()),
        Reading::Partial(_)
    ));
}

#[test]
fn boards_whose_lines_do_not_meet_are_separate() {
    for gap in [12.0, 33.0, 60.0] {
        let next = all_moved(&grid(), Affine::translate((300.0 + gap, 0.0)));
        assert!(next.iter().all(|ink| whole_grid(&grid()).0.amended_by(&stroke(ink)).is_none()));
        for order in [[0, 1, 2, 3], [2, 3, 0, 1], [2, 0, 3, 1]] {
            let inks = [grid(), order.map(|index| next[index].clone()).to_vec()].concat();
            assert!((5..8).all(|count| matches!(reading(&inks[..count]), Reading::Partial(_))), "{gap}");
            let (second, strokes) = whole_grid(&inks);
            assert_eq!((second.columns(), strokes), (3, vec![4, 5, 6, 7]));
        }
    }
}

#[test]
fn a_board_grows_where_its_lines_are_carried_on() {
    let more =
        [line(298.0, 100.0, 500.0, 100.0), line(298.0, 200.0, 500.0, 200.0), upright(300.0), upright(400.0)];
    assert_grid(&[grid(), more.to_vec()].concat(), (3, 5), &[]);
}

#[test]
fn two_tallies_of_five_are_no_board() {
    for drop in [0.0, 8.0, 30.0] {
        let mut tally = [0.0, 16.0, 32.0, 48.0].map(|x| line(x, 0.0, x - 2.0, 50.0)).to_vec();
        tally.push(line(-12.0, 25.0 + drop / 2.0, 60.0, 25.0 - drop / 2.0));
        for step in [(64.0, 0.0), (80.0, 0.0), (-2.0, 56.0)] {
            let both = [tally.clone(), all_moved(&tally, Affine::translate(step))].concat();
            assert!(!is_ever_a_board(&both), "{drop} {step:?}");
        }
    }
}

#[test]
fn a_large_board_may_be_uneven_or_have_short_lines() {
    let levels = |from, to| [100.0, 200.0, 300.0].map(|y| line(from, y, to, y));
    for (uprights, from, to) in [([100.0, 160.0, 300.0], 0.0, 400.0), ([100.0, 200.0, 300.0], 55.0, 345.0)] {
        let grid = whole_grid(&[uprights.map(|x| line(x, 0.0, x, 400.0)), levels(from, to)].concat()).0;
        assert_eq!((grid.rows(), grid.columns()), (4, 4));
    }
}

#[test]
fn a_line_of_a_large_board_may_be_drawn_again_or_in_pieces() {
    let mut inks = lines_of(5, 5);
    inks[1] = line(200.0, 0.0, 203.0, 260.0);
    inks.extend([line(0.0, 322.0, 500.0, 326.0), line(197.0, 500.0, 199.0, 280.0)]);
    assert_grid(&inks, (5, 5), &[]);
}

#[test]
fn a_box_adds_no_cells_before_or_after_in_any_number_of_strokes() {
    for side in [3, 4, 6, 15] {
        for cuts in [&[0, 4][..], &[0, 2, 4], &[0, 3, 4], &[0, 1, 2, 3, 4]] {
            let (sides, lines) = (box_of(side, cuts), lines_of(side, side));
            assert!(!is_ever_a_board(&sides));
            assert_grid(&[&sides[..], &lines].concat(), (side, side), &[]);
            for count in 1..=sides.len() {
                assert_grid(&[&lines, &sides[..count]].concat(), (side, side), &[]);
            }
        }
    }
}

#[test]
fn a_side_that_the_lines_poke_through_is_still_a_side() {
    assert_grid(&[grid(), vec![upright(24.0)]].concat(), (3, 3), &[]);
}

#[test]
fn a_pair_of_lines_may_be_one_stroke() {
    for upright in upright_pairs() {
        assert!(stroke(&upright).may_be_of_a_board());
        assert_eq!(reading(std::slice::from_ref(&upright)), Reading::Partial(Reason::TooFewLines));
        assert_grid(&[level(100.0), upright.clone(), level(200.0)], (3, 3), &[]);
        for level in upright_pairs() {
            assert_grid(&[upright.clone(), transposed(&level)], (3, 3), &[]);
        }
    }
}

#[test]
fn a_large_board_may_be_drawn_in_pairs() {
    let pair = |x: f64| through(&[(x, 0.0), (x, 500.0), (x + 100.0, 0.0), (x + 100.0, 500.0)]);
    assert_grid(&[pair(100.0), pair(300.0), transposed(&pair(300.0)), transposed(&pair(100.0))], (5, 5), &[]);
}

#[test]
fn marks_scribbles_and_dots_are_of_no_board() {
    let vee = through(&[(0.0, 0.0), (30.0, 100.0), (60.0, 0.0)]);
    for ink in [arc(0.0, 360.0), arc(0.0, 180.0), unlifted_x(), zigzag(7), vee] {
        assert!(!stroke(&ink).may_be_of_a_board());
        assert_eq!(reading(&[upright(100.0), ink]), Reading::Refused(Reason::LineNotStraight));
    }
    assert_eq!(reading(&[line(1.0, 1.0, 1.0, 1.0)]), Reading::Refused(Reason::OnlyADot));
    assert_eq!(reading(&[]), Reading::Refused(Reason::OnlyADot));
}

#[test]
fn writing_and_tallies_are_no_board() {
    let cross = |x: f64| all_moved(&[falling(), rising()], Affine::translate((x, 0.0)));
    assert!(!is_ever_a_board(&[cross(0.0), cross(105.0), cross(205.0)].concat()));
    let bars = [0.0, 16.0, 32.0, 48.0].map(|x| line(x, 0.0, x, 50.0));
    assert!(!is_ever_a_board(&[&bars[..], &[line(-15.0, 40.0, 60.0, 10.0)]].concat()));
    let [u, _, n] = upright_pairs();
    assert!(!is_ever_a_board(&[u, moved(&transposed(&n), Affine::translate((220.0, 0.0)))]));
}

#[test]
fn any_amount_of_writing_may_come_between_the_lines() {
    let letters = (0..200).map(|index| f64::from(index) * 2.0).map(|x| line(x, 90.0, x + 3.0, 120.0));
    let inks: Vec<Ink> = grid()[..2].iter().cloned().chain(letters).chain(grid()[2..].to_vec()).collect();
    assert_grid(&inks, (3, 3), &(2..202).collect::<Vec<_>>());
}

#[test]
fn an_underline_that_leads_toward_a_line_is_no_piece_of_it() {
    assert_grid(&[vec![line(-390.0, 85.0, -90.0, 85.0)], grid()].concat(), (3, 3), &[0]);
}

#[test]
fn the_winners_line_of_the_game_underneath_adds_no_cells() {
    let strikes = [
        line(0.0, 0.0, 300.0, 300.0),
        line(140.0, 40.0, 165.0, 350.0),
        line(-60.0, 40.0, 220.0, 60.0),
        line(10.0, 130.0, 330.0, 130.0),
    ];
    for strike in strikes {
        assert_grid(&[vec![strike], grid()].concat(), (3, 3), &[0]);
    }
}

#[test]
fn a_stray_line_across_a_board_is_not_of_it() {
    for stray in [
        line(0.0, 0.0, 300.0, 300.0),
        line(120.0, 120.0, 180.0, 180.0),
        line(150.0, 80.0, 150.0, 220.0),
        upright(450.0),
    ] {
        assert!(matches!(reading(&[grid(), vec![stray]].concat()), Reading::Partial(_)));
    }
}

#[test]
fn the_first_stroke_of_a_mark_makes_no_worse_board_with_the_shorter_lines() {
    let inks = [
        upright(100.0),
        line(200.0, 30.0, 200.0, 270.0),
        level(100.0),
        level(200.0),
        line(70.0, 100.0, 35.0, 200.0),
    ];
    assert!(matches!(reading(&inks), Reading::Partial(_)));
}

#[test]
fn a_diagonal_of_an_x_beside_a_long_line_is_no_piece_of_it() {
    let inks = [lines_of(6, 6), vec![line(505.0, 30.0, 535.0, 70.0)]].concat();
    assert!(matches!(reading(&inks), Reading::Partial(_)));
}

#[test]
fn lines_that_are_no_board_say_why() {
    let with_left = |left: Ink| [&[left], &grid()[1..]].concat();
    let cases = [
        (lines_of(6, 6)[..6].to_vec(), Reason::TooFewLines),
        (with_left(line(160.0, 0.0, -60.0, 300.0)), Reason::LinesNotPaired),
        (
            [0.0, 100.0]
                .into_iter()
                .flat_map(|at| [line(at, -20.0, at, 120.0), line(-20.0, at, 120.0, at)])
                .collect(),
            Reason::LinesTooShort,
        ),
    ];
    for (index, (inks, reason)) in cases.into_iter().enumerate() {
        assert_eq!(reading(&inks), Reading::Partial(reason), "case {index}");
    }
}

#[test]
fn missing_lines_counts_lines_and_not_strokes() {
    let [pair, ..] = upright_pairs();
    let cases = [
        (vec![], 4),
        (box_of(3, &[0, 4]), 4),
        (box_of(3, &[0, 1, 2, 3, 4]), 4),
        (vec![upright(100.0)], 3),
        (vec![upright(100.0), upright(124.0)], 3),
        (vec![line(900.0, 0.0, 1200.0, 0.0), upright(100.0)], 3),
        (vec![pair.clone()], 2),
        (lines_of(6, 6)[..5].to_vec(), 2),
        (vec![pair, level(100.0)], 1),
        (grid(), 0),
    ];
    for (index, (inks, missing)) in cases.into_iter().enumerate() {
        assert_eq!(with_strokes(&inks, missing_lines), missing, "case {index}");
    }
}

/// A board's size, and its lines in any order, each a little turned, moved and lengthened.
fn untidy_lines() -> impl Strategy<Value = (usize, usize, Vec<Ink>)> {
    let slips = prop::collection::vec((-0.04..0.04, 0.92..1.08, (-10.0..10.0, -10.0..10.0)), 28);
    let side = || prop_oneof![5 => 3..=6usize, 1 => 7..=15usize];
    (side(), side(), slips).prop_flat_map(|(rows, columns, slips)| {
        let slip = |(ink, (lean, length, shift)): (Ink, (f64, f64, (f64, f64)))| {
            // A hand follows the line beside, so a long line slips by no more than a short one.
            let (middle, care) =
                (ink[ink.len() / 2], f64::min(1.0, 600.0 / ink[0].distance(ink[ink.len() - 1])));
            moved(
                &ink,
                Affine::rotate_about(lean * care, middle)
                    .then_scale_about(1.0 + (length - 1.0) * care, middle)
                    .then_translate(shift.into()),
            )
        };
        let lines: Vec<Ink> = lines_of(rows, columns).into_iter().zip(slips).map(slip).collect();
        (Just(rows), Just(columns), Just(lines).prop_shuffle())
    })
}

pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_board_is_read_in_any_order_unit_and_angle(
        (rows, columns, lines) in untidy_lines(), turn in 0.0..TAU, shear in -0.2..0.2, unit in -6..6,
    ) {
        let place = Affine::rotate(turn).then_scale(10f64.powi(unit)) * Affine::skew(shear, 0.0);
        let (grid, strokes) = whole_grid(&all_moved(&lines, place));
        prop_assert_eq!(strokes.len(), lines.len());
        let mut cells: Vec<_> = (0..rows * columns).map(|cell| grid.cell_at(place * middle_of(cell, columns))).collect();
        cells.sort();
        prop_assert_eq!(cells, (0..grid.rows() * grid.columns()).map(Some).collect::<Vec<_>>());
        for cell in 0..rows * columns {
            let [a, b, c, d] = grid.cell_outline(cell);
            prop_assert_eq!(grid.cell_at(a.midpoint(c).midpoint(b.midpoint(d))), Some(cell));
        }
    }

    #[test]
    fn no_lines_panic_or_give_a_malformed_answer(
        places in prop::collection::vec((0..4usize, 0..7u32, any::<bool>()), 1..60),
        unit in prop::sample::select(&[1.0, 1.0, 1.0, 0.0, 1e-160, 1e-82, 1e75, 1e151, 1e305]),
    ) {
        let draw = |&(kind, at, is_level): &(usize, u32, bool)| {
            let x = f64::from(at) * 100.0;
            let corners = [(x, 0.0), (x, 600.0), (x + 100.0, 0.0), (x + 100.0, 600.0)].map(Point::from);
            let ink = moved([&corners[..2], &corners[..2], &corners[1..3], &corners][kind], Affine::scale(unit));
            if is_level { transposed(&ink) } else { ink }
        };
        let inks: Vec<Ink> = places.iter().map(draw).collect();
        let missing = with_strokes(&inks, missing_lines);
        if let Reading::Whole { shape, strokes } = reading(&inks) {
            prop_assert!(missing == 0 && strokes.is_sorted() && strokes.last() == Some(&(inks.len() - 1)));
            let again = Grid::new(shape.rows(), shape.columns(), shape.crossings().to_vec(), shape.ends().to_vec());
            prop_assert_eq!(again, Some(shape));
        } else {
            prop_assert!((1..=4).contains(&missing));
        }
    }
}

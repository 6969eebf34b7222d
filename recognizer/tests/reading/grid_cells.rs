//! The geometry of a board of any size.

use ink_recognizer::{Grid, Point};
use proptest::prelude::*;

use crate::grids::{lines_of, seeded, whole_grid};
use crate::hand::*;

/// Four rows and five columns, from (0, 0) to (500, 400).
fn wide() -> Grid {
    whole_grid(&lines_of(4, 5)).0
}

fn with_crossings(crossings: Vec<Point>) -> Option<Grid> {
    Grid::new(4, 5, crossings, wide().ends().to_vec())
}

#[test]
fn crossings_run_row_by_row_and_ends_clockwise() {
    let grid = wide();
    assert_eq!((grid.crossings().len(), grid.ends().len()), (12, 14));
    assert_near(grid.crossings()[6], (300.0, 200.0), 1e-6);
    for (index, end) in [(0, (100.0, 0.0)), (4, (500.0, 100.0)), (7, (400.0, 400.0)), (11, (0.0, 300.0))] {
        assert_near(grid.ends()[index], end, 1e-6);
    }
}

#[test]
fn the_lines_are_the_uprights_and_then_the_level_ones() {
    let lines = wide().lines();
    assert_eq!(lines.len(), 7);
    for (line, ink) in lines.into_iter().zip(lines_of(4, 5)) {
        assert_near(line.p0, ink[0], 1e-6);
        assert_near(line.p1, ink[ink.len() - 1], 1e-6);
    }
}

#[test]
fn each_outline_is_its_cell() {
    let grid = wide();
    for cell in 0..20 {
        let (x, y) = (100.0 * (cell % 5) as f64, 100.0 * (cell / 5) as f64);
        let expected = [(x, y), (x + 100.0, y), (x + 100.0, y + 100.0), (x, y + 100.0)];
        for (corner, expected) in grid.cell_outline(cell).into_iter().zip(expected) {
            assert_near(corner, expected, 1e-6);
        }
    }
    assert_eq!(grid.cell_outline(usize::MAX), grid.cell_outline(19));
    assert!((grid.cell_size() - 100.0).abs() < 1e-6);
}

#[test]
fn the_margin_begins_half_a_cell_past_the_ends() {
    let grid = wide();
    assert_eq!([549.0, 551.0].map(|x| grid.cell_at(Point::new(x, 449.0))), [Some(19), None]);
    for (point, past) in [((550.0, 200.0), 0.5), ((-20.0, -130.0), 1.3), ((250.0, 200.0), -2.0)] {
        assert!((grid.cells_past_ends(point.into()) - past).abs() < 1e-6);
    }
    assert_eq!(grid.cells_past_ends(Point::new(f64::NAN, 0.0)), f64::INFINITY);
}

#[test]
fn unevenness_grows_as_cells_differ() {
    let unevenness = |x: f64| {
        let mut lines = lines_of(4, 4);
        lines[1] = line(x, 0.0, x, 400.0);
        whole_grid(&lines).0.unevenness()
    };
    assert!(unevenness(200.0) < 1e-6 && 0.1 < unevenness(210.0) && unevenness(210.0) < unevenness(230.0));
}

#[test]
fn an_inner_line_may_be_drawn_again_or_lengthened() {
    let grid = wide();
    assert_eq!(grid.amended_by(&stroke(&line(20.0, 210.0, 480.0, 195.0))), Some(grid.clone()));
    let longer = grid.amended_by(&stroke(&line(300.0, 390.0, 305.0, 480.0))).expect("a longer line");
    assert_near(longer.lines()[2].p1, (300.0, 480.0), 1e-6);
    assert_eq!(longer.ends().iter().zip(grid.ends()).filter(|(new, old)| new != old).count(), 1);
    assert_eq!(grid.amended_by(&stroke(&line(250.0, 0.0, 250.0, 400.0))), None);
}

#[test]
fn only_sound_geometry_makes_a_grid() {
    let (crossings, ends) = (wide().crossings().to_vec(), wide().ends().to_vec());
    assert_eq!(with_crossings(crossings.clone()), Some(wide()));
    for (rows, columns) in [(5, 4), (4, 4), (0, 0), (2, 13), (usize::MAX, usize::MAX)] {
        assert_eq!(Grid::new(rows, columns, crossings.clone(), ends.clone()), None);
    }
    assert_eq!(Grid::new(4, 5, crossings.clone(), ends[1..].to_vec()), None);
    assert_eq!(Grid::new(4, 5, crossings.clone(), vec![Point::new(0.0, f64::INFINITY); 14]), None);
    for wrong in [Point::new(f64::NAN, 200.0), Point::new(350.0, 200.0), crossings[6]] {
        assert_eq!(with_crossings([&crossings[..5], &[wrong], &crossings[6..]].concat()), None);
    }
    assert_eq!(with_crossings(crossings[1..].to_vec()), None);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_geometry_panics_or_names_a_cell_that_is_not_there(
        shifts in prop::collection::vec((-30.0..30.0, -30.0..30.0), 12),
        far in prop::sample::select(&[0.0, 1.0, -1.0, 1e150, f64::MAX / 1e3]),
        point in (-200.0..700.0, -200.0..600.0),
    ) {
        let crossings = wide().crossings().iter().zip(shifts).map(|(&at, shift)| at + shift).collect();
        let ends = wide().ends().iter().map(|end| (end.to_vec2() * far).to_point()).collect();
        if let Some(grid) = Grid::new(4, 5, crossings, ends) {
            prop_assert!(grid.cell_at(point.into()).is_none_or(|cell| cell < 20) && grid.cell_size() > 0.0);
            std::hint::black_box((grid.cell_outline(0), grid.unevenness(), grid.amended_by(&stroke(&level(200.0)))));
        }
    }
}

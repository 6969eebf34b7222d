use std::collections::HashMap;

use rand::prelude::*;

use super::*;

pub(super) fn played(size: Size, cells: &[Cell]) -> Game {
    cells.iter().fold(Game::new(size), |game, &cell| game.after(game.mover(), cell).unwrap())
}

pub(super) fn sizes() -> impl Iterator<Item = Size> {
    Size::SIDES.flat_map(|rows| Size::SIDES.map(move |columns| Size::new(rows, columns).unwrap()))
}

/// Every row of cells that would win, found by walking the grid.
pub(super) fn lines(size: Size) -> Vec<Vec<Cell>> {
    let walk = |first: Cell, down: usize, right: isize| -> Option<Vec<Cell>> {
        let cell = |step: usize| {
            let row = first / size.columns() + down * step;
            let column = (first % size.columns()).checked_add_signed(right * step as isize)?;
            (row < size.rows() && column < size.columns()).then_some(row * size.columns() + column)
        };
        (0..Rules::usual_for(size).run()).map(cell).collect()
    };
    let ways = [(0, 1), (1, 0), (1, 1), (1, -1)];
    (0..size.cells()).flat_map(|first| ways.map(|(down, right)| walk(first, down, right))).flatten().collect()
}

fn small(cells: &[Cell]) -> Game {
    played(Size::default(), cells)
}

fn win(game: Game) -> Option<(Mark, Vec<Cell>)> {
    let Outcome::Won { mark, line } = game.outcome() else { return None };
    Some((mark, line.cells().collect()))
}

#[test]
fn o_is_offered_the_opening_and_either_mark_may_take_it() {
    assert_eq!((small(&[]).due(), small(&[]).mover()), (None, Mark::O));
    assert_eq!((small(&[4]).mark_in(4), small(&[4]).due()), (Some(Mark::O), Some(Mark::X)));
    let opened_with_x = Game::default().after(Mark::X, 4).unwrap();
    assert_eq!((opened_with_x.due(), opened_with_x.offered_to(Mark::O)), (Some(Mark::O), opened_with_x));
    let offered_to_x = Game::default().offered_to(Mark::X);
    assert_eq!((offered_to_x.due(), offered_to_x.mover()), (None, Mark::X));
}

#[test]
fn fouls_are_named() {
    assert_eq!(small(&[4]).after(Mark::O, 4), Err(Foul::Occupied));
    assert_eq!(small(&[4]).after(Mark::O, 0), Err(Foul::WrongTurn));
    assert_eq!(small(&[4]).after(Mark::X, 9), Err(Foul::NoSuchCell));
    assert_eq!(small(&[4]).after(Mark::X, usize::MAX), Err(Foul::NoSuchCell));
    assert_eq!(small(&[0, 3, 1, 4, 2]).after(Mark::X, 0), Err(Foul::GameOver));
    assert_eq!(small(&[4]).mark_in(usize::MAX), None);
}

#[test]
fn a_side_has_three_to_six_cells_and_a_side_of_three_plays_three_in_a_row() {
    let run = |(rows, columns)| Size::new(rows, columns).map(|size| Rules::usual_for(size).run());
    assert_eq!([(3, 3), (3, 6), (5, 3), (4, 4), (6, 6)].map(run), [3, 3, 3, 4, 4].map(Some));
    assert_eq!([(2, 3), (3, 7), (259, 3)].map(run), [None; 3]);
}

#[test]
fn rules_are_played_only_on_the_sizes_that_they_suit() {
    assert_eq!(Game::under(Rules::ThreeInARow, Size::default()), Some(Game::default()));
    assert_eq!(Game::under(Rules::FourInARow, Size::default()), None);
}

#[test]
fn a_win_on_the_last_cell_is_no_tie() {
    assert_eq!(win(small(&[0, 1, 2, 3, 4, 5, 7, 6, 8])), Some((Mark::O, vec![0, 4, 8])));
    assert_eq!(win(small(&[0, 3, 1, 4, 8, 5])), Some((Mark::X, vec![3, 4, 5])));
    assert_eq!(small(&[0, 1, 2, 4, 3, 5, 7, 6, 8]).outcome(), Outcome::Tie);
}

#[test]
fn of_two_lines_on_a_small_board_the_row_wins() {
    assert_eq!(win(small(&[0, 1, 3, 2, 7, 4, 8, 5, 6])), Some((Mark::O, vec![6, 7, 8])));
}

#[test]
fn larger_games_end_at_the_first_full_line() {
    let rng = &mut StdRng::seed_from_u64(1);
    for size in sizes().skip(1) {
        let lines = lines(size);
        for _ in 0..40 {
            let mut game = Game::new(size);
            while !game.is_over() {
                let mover = game.mover();
                game = game.after(mover, game.allowed_cells().choose(rng).unwrap()).unwrap();
                let full =
                    lines.iter().find(|line| line.iter().all(|&cell| game.mark_in(cell) == Some(mover)));
                assert_eq!(win(game), full.map(|line| (mover, line.clone())), "{game:?}");
                assert_eq!(game.is_over(), full.is_some() || game.free_squares().is_empty());
            }
        }
    }
}

#[test]
fn every_game_is_counted_as_the_literature_counts_it() {
    /// The games from here that are tied, won by the opener, and won by the other.
    fn count(game: Game, known: &mut HashMap<Game, [u32; 3]>) -> [u32; 3] {
        if let Some(&ends) = known.get(&game) {
            return ends;
        }
        let mut ends = [0; 3];
        match game.outcome() {
            Outcome::Won { mark, .. } => ends[if mark == Mark::O { 1 } else { 2 }] = 1,
            Outcome::Tie => ends[0] = 1,
            Outcome::Playing => {
                for cell in game.allowed_cells() {
                    let more = count(game.after(game.mover(), cell).unwrap(), known);
                    ends = [0, 1, 2].map(|end| ends[end] + more[end]);
                }
            }
        }
        known.insert(game, ends);
        ends
    }
    assert_eq!(count(Game::default(), &mut HashMap::new()), [46_080, 131_184, 77_904]);
}

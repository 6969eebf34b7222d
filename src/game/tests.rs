use std::collections::{HashMap, HashSet};

use rand::prelude::*;

use super::*;

pub(super) fn played(size: Size, cells: &[Cell]) -> Game {
    played_on(Game::new(size), cells)
}

pub(super) fn played_on(game: Game, cells: &[Cell]) -> Game {
    cells.iter().fold(game, |game, &cell| game.after(game.mover(), cell).unwrap())
}

pub(super) fn played_ultimate(cells: &[Cell]) -> Game {
    played_on(Game::under(Rules::Ultimate, Size::ULTIMATE).unwrap(), cells)
}

/// The least and the greatest under each kind of rules, and some that aren't square.
pub(super) fn sizes() -> impl Iterator<Item = Size> {
    let sides = [(3, 3), (3, 5), (15, 3), (4, 4), (5, 4), (6, 6), (4, 15), (7, 7), (9, 8), (15, 15)];
    sides.into_iter().map(|(rows, columns)| Size::new(rows, columns).unwrap())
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

/// Every legal move, with the position it leads to.
pub(super) fn replies(game: Game) -> impl Iterator<Item = (Cell, Game)> {
    game.allowed_cells().filter_map(move |cell| Some((cell, game.after(game.mover(), cell).ok()?)))
}

/// A position's worth to the player to move, from every game that can follow it.
pub(super) fn worth(game: Game, known: &mut HashMap<Game, i32>) -> i32 {
    if let Outcome::Won { .. } = game.outcome() {
        return -1 - (0..game.size().cells()).filter(|&cell| game.mark_in(cell).is_none()).count() as i32;
    }
    if let Some(&worth) = known.get(&game) {
        return worth;
    }
    let most = replies(game).map(|(_, next)| -worth(next, known)).max().unwrap_or(0);
    known.insert(game, most);
    most
}

/// Every unfinished position that play can reach, whichever mark opened.
pub(super) fn positions() -> HashSet<Game> {
    let mut found = HashSet::new();
    let mut queue = vec![Game::default()];
    queue.extend((0..9).map(|cell| Game::default().after(Mark::X, cell).unwrap()));
    while let Some(game) = queue.pop() {
        if !game.is_over() && found.insert(game) {
            queue.extend(replies(game).map(|(_, next)| next));
        }
    }
    found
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
fn a_side_has_three_to_fifteen_cells_and_the_shorter_one_sets_the_run() {
    let run = |(rows, columns)| Size::new(rows, columns).map(|size| Rules::usual_for(size).run());
    assert_eq!([(3, 3), (15, 3), (4, 4), (6, 15), (7, 7), (15, 15)].map(run), [3, 3, 4, 4, 5, 5].map(Some));
    assert_eq!([(2, 3), (3, 16), (259, 3)].map(run), [None; 3]);
}

#[test]
fn rules_are_played_only_on_the_sizes_that_they_suit() {
    assert_eq!(Game::under(Rules::ThreeInARow, Size::default()), Some(Game::default()));
    assert_eq!(Game::under(Rules::FourInARow, Size::default()), None);
    assert_eq!(Game::under(Rules::Ultimate, Size::default()), None);
    assert_eq!(Game::new(Size::ULTIMATE).rules(), Rules::FiveInARow);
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
        for _ in 0..8 {
            let mut game = Game::new(size);
            while !game.is_over() {
                let mover = game.mover();
                game = game.after(mover, game.allowed_cells().choose(rng).unwrap()).unwrap();
                let full =
                    lines.iter().find(|line| line.iter().all(|&cell| game.mark_in(cell) == Some(mover)));
                let start = win(game).map(|(mark, cells)| (mark, cells[..game.rules().run()].to_vec()));
                assert_eq!(start, full.map(|line| (mover, line.clone())), "{game:?}");
                let is_full = (0..size.cells()).all(|cell| game.mark_in(cell).is_some());
                assert_eq!(game.is_over(), full.is_some() || is_full);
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

#[test]
fn a_longer_row_wins_whole_and_none_wraps_round_the_edge() {
    let size = Size::new(15, 15).unwrap();
    let six = played(size, &[80, 0, 96, 2, 112, 4, 144, 6, 160, 8, 128]);
    assert_eq!(win(six), Some((Mark::O, vec![80, 96, 112, 128, 144, 160])));
    assert_eq!(played(size, &[117, 0, 118, 2, 119, 4, 120, 6, 121]).outcome(), Outcome::Playing);
}

#[test]
fn a_mark_names_the_next_small_board() {
    assert_eq!((ultimate::small_board_of(32), ultimate::cell_of(4, 2)), ((4, 2), 32));
    let game = played_ultimate(&[32]);
    assert_eq!(game.allowed_cells().collect::<Vec<_>>(), [6, 7, 8, 15, 16, 17, 24, 25, 26]);
    assert_eq!(game.after(Mark::X, 40), Err(Foul::WrongBoard));
    assert_eq!(game.after(Mark::X, 32), Err(Foul::Occupied));
}

#[test]
fn a_won_small_board_is_claimed_and_closed_and_naming_it_frees_the_choice() {
    let game = played_ultimate(&[1, 3, 2, 6, 0]);
    assert_eq!(game.claims().collect::<Vec<_>>(), [(0, Mark::O)]);
    assert_eq!(game.allowed_cells().count(), 81 - 9 - 2);
    assert_eq!(game.after(Mark::X, 10), Err(Foul::WrongBoard));
    assert_eq!(played(Size::ULTIMATE, &[1, 3, 2, 6, 0]).claims().count(), 0);
}

#[test]
fn ultimate_is_won_with_the_rows_of_three_claimed_small_boards() {
    let rng = &mut StdRng::seed_from_u64(1);
    let (rows, mut wins) = (lines(Size::default()), 0);
    for _ in 0..20 {
        let mut game = played_ultimate(&[]);
        while let Some(cell) = game.allowed_cells().choose(rng) {
            game = played_on(game, &[cell]);
        }
        let Outcome::Won { mark, line } = game.outcome() else { continue };
        assert!(rows.contains(&line.small_boards().collect()));
        assert_eq!(line.cells().filter(|&cell| game.mark_in(cell) == Some(mark)).count(), 9);
        for small in line.small_boards() {
            let within = line.cells().map(ultimate::small_board_of).filter(|it| it.0 == small);
            assert!(rows.contains(&within.map(|it| it.1).collect()));
            assert!(game.claims().any(|claim| claim == (small, mark)));
        }
        wins += 1;
    }
    assert!(wins > 10);
}

/// Of every way to play `depth` more moves or to the end: how many are unfinished, won by O, won by X, and tied.
///
/// The totals expected of it are from the same walk through OpenSpiel 2.0.2's `ultimate_tic_tac_toe` and
/// `gomoku(size=N)`, where choosing a small board and then its cell counted as one move.
fn ends(game: Game, depth: usize) -> [u32; 4] {
    match game.outcome() {
        Outcome::Playing if depth == 0 => [1, 0, 0, 0],
        Outcome::Won { mark: Mark::O, .. } => [0, 1, 0, 0],
        Outcome::Won { mark: Mark::X, .. } => [0, 0, 1, 0],
        Outcome::Tie => [0, 0, 0, 1],
        Outcome::Playing => game.allowed_cells().fold([0; 4], |sum, cell| {
            let more = ends(played_on(game, &[cell]), depth - 1);
            std::array::from_fn(|end| sum[end] + more[end])
        }),
    }
}

fn cells(list: &str) -> Vec<Cell> {
    list.split(' ').map(|cell| cell.parse().unwrap()).collect()
}

#[test]
fn ultimate_has_as_many_positions_as_in_open_spiel() {
    assert_eq!(ends(played_ultimate(&[]), 3), [6336, 0, 0, 0]);
    let late = "7 4 5 24 56 25 67 40 39 27 2 16 49 76 77 80 71 53 69 38 33 0 10 41 42 37 48 63 46 58 12 29 6 \
                9 45 55 13 32 15 36 61 23 70 50 26 34 22 59 17 51 74 65 43 66 21 73";
    assert_eq!(ends(played_ultimate(&cells(late)), 6), [5635, 121, 1176, 0]);
    let last = "79 67 41 53 60 19 66 27 2 7 14 52 77 62 25 75 55 12 28 22 58 13 40 31 21 63 47 61 4 23 80 78 \
                56 8 6 20 69 36 37 32 16 48 65 34 3 1 5 26 71 33 10 50 70 30 11 35 17 54 18 64 72 74 24 46 68 76";
    assert_eq!(ends(played_ultimate(&cells(last)), 6), [0, 5, 8, 19]);
}

#[test]
fn five_in_a_row_has_as_many_positions_as_in_open_spiel() {
    let after = |side, list| played(Size::new(side, side).unwrap(), &cells(list));
    let small = "3 6 7 26 13 47 23 20 45 17 48 2 15 37 35 44 33 41 25 12 46 1 0 22 29 21 28 31 38 11 42 14 19 \
                 24 4 9 27 10 16 40 43 34";
    assert_eq!(ends(after(7, small), 4), [400, 0, 212, 0]);
    let large = "60 152 140 33 96 159 124 167 154 16 164 3 126 70 150 63 52 200 130 151 156 132 109 185 41 66 \
                 187 42 153 111 219 4 202 19 47 181 12 91 9 83 146 190 119 134 122 188 141 43 114 30 13 46 170 \
                 74 87 148 215 101 144 179 131 205 117 194 211 143 213 79 115 10 97 57 116 207 220 218 36 77 \
                 224 98 104 45 24 195 196 32 138 26 173 61 7 121 183 178 51 20 21 169 162 128 73 120 206 217 \
                 64 108 55 6 75 0 22 29 157 136 11 56 103 81 171 72 44 193 15 94 90 105 40";
    assert_eq!(ends(after(15, large), 2), [8285, 639, 6, 0]);
}

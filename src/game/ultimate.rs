//! Ultimate: a 3 by 3 of small boards, where each mark names the small board of the next.
//!
//! Small boards are numbered from 0 in reading order, and so are the cells within one.

use super::kind::Kind;
use super::mark::Mark;
use super::outcome::WinningLine;
use super::size::{Cell, Size};
use super::squares::Squares;

/// Some of the places of a 3 by 3, as a bit for each from the lowest: cells within a small board, or small boards.
pub(super) type Nine = u16;

pub(super) const ALL_NINE: Nine = 0o777;

/// The rows, the columns and the diagonals. Each octal digit is a row, with the top one last.
const LINES: [Nine; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// The small board that one of the 81 cells is in, and which cell it is within that.
pub fn small_board_of(cell: Cell) -> (usize, usize) {
    let (row, column) = (cell / 9, cell % 9);
    (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3)
}

/// The number on the whole board of a cell within a small one.
pub fn cell_of(small_board: usize, cell_within: usize) -> Cell {
    (small_board / 3 * 3 + cell_within / 3) * 9 + small_board % 3 * 3 + cell_within % 3
}

pub(super) struct Ultimate;

impl Kind for Ultimate {
    fn run(&self) -> usize {
        3
    }

    fn suits(&self, size: Size) -> bool {
        size == Size::ULTIMATE
    }

    fn winning_line(&self, size: Size, own: Squares) -> Option<WinningLine> {
        let (cells, small_boards) = (by_small_board(own), line_in(won_with(own))?);
        let rows = places(small_boards).filter_map(|small| Some(squares_of(small, line_in(cells[small])?)));
        Some(WinningLine { size, squares: rows.collect(), small_boards })
    }

    fn allowed_after(&self, _: Size, [x, o]: [Squares; 2], cell: Cell) -> Squares {
        let unclaimed = ALL_NINE & !won_with(x) & !won_with(o);
        let free_in = |small| squares_of(small, ALL_NINE) - x - o;
        let named =
            places(unclaimed & 1 << small_board_of(cell).1).map(free_in).find(|free| !free.is_empty());
        named.unwrap_or_else(|| places(unclaimed).map(free_in).collect())
    }

    fn completions(&self, own: Squares) -> Squares {
        by_small_board(own).into_iter().enumerate().map(|(small, own)| squares_of(small, gaps(own))).collect()
    }

    fn claims(&self, marks: [Squares; 2]) -> Vec<(usize, Mark)> {
        let won = marks.map(won_with);
        let winner = |small: usize| Mark::BOTH.into_iter().find(|&mark| won[mark as usize] >> small & 1 == 1);
        (0..9).filter_map(|small| Some((small, winner(small)?))).collect()
    }
}

/// The cells within each small board.
pub(super) fn by_small_board(squares: Squares) -> [Nine; 9] {
    let mut cells = [0; 9];
    for (small, within) in Size::ULTIMATE.cells_of(squares).map(small_board_of) {
        cells[small] |= 1 << within;
    }
    cells
}

/// The places that would each complete a line with these. Some may be taken.
pub(super) const fn gaps(own: Nine) -> Nine {
    let (mut gaps, mut index) = (0, 0);
    while index < LINES.len() {
        let missing = LINES[index] & !own;
        gaps |= if missing.is_power_of_two() { missing } else { 0 };
        index += 1;
    }
    gaps
}

/// Ascending.
pub(super) fn places(mut nine: Nine) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (nine != 0).then(|| nine.trailing_zeros() as usize)?;
        nine &= nine - 1;
        Some(place)
    })
}

/// The small boards in which these squares have a line.
pub(super) fn won_with(own: Squares) -> Nine {
    let cells = by_small_board(own);
    (0..9).filter(|&small| line_in(cells[small]).is_some()).map(|small| 1 << small).sum()
}

fn line_in(own: Nine) -> Option<Nine> {
    LINES.into_iter().find(|line| line & !own == 0)
}

fn squares_of(small_board: usize, cells: Nine) -> Squares {
    places(cells).map(|within| Size::ULTIMATE.square_of(cell_of(small_board, within))).collect()
}

//! What a move does that anyone can see, with no looking ahead.

use crate::game::mark::Mark;
use crate::game::outcome::WinningLine;
use crate::game::position::Game;
use crate::game::rules::Rules;
use crate::game::size::Cell;
use crate::game::ultimate::cell_of;

/// What a move plainly does. Where it does several things, it is the first of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Wins,
    /// There are then two cells that would win, and the other player has none.
    TwoThreats,
    /// It takes a cell where the other player would have won.
    Blocks,
    WinsSmallBoard,
    SavesSmallBoard,
    /// It takes a cell where the other player would have made two threats.
    StopsTwoThreats,
    /// The search proved that it wins in the end.
    ForcesWin,
    /// The search proved that every move loses.
    HoldsOut,
}

/// Of the mover's move to an allowed cell. It is never one that takes a search.
pub(super) fn purpose(game: Game, cell: Cell) -> Option<Purpose> {
    let (own, other) = (game.mover(), game.mover().other());
    let makes_row = |mark| game.completions(mark).meets(game.size().square_of(cell));
    let makes_two_threats = |mark| threats(game, mark, cell).len() > 1;
    let other_has_no_win = game.size().cells_of(game.completions(other)).all(|win| win == cell);
    let purposes = [
        (game.is_won_by(own, cell), Purpose::Wins),
        (makes_two_threats(own) && other_has_no_win, Purpose::TwoThreats),
        (game.is_won_by(other, cell), Purpose::Blocks),
        (makes_row(own), Purpose::WinsSmallBoard),
        (makes_row(other), Purpose::SavesSmallBoard),
        (makes_two_threats(other), Purpose::StopsTwoThreats),
    ];
    purposes.into_iter().find_map(|(is_so, purpose)| is_so.then_some(purpose))
}

/// The row that the mover's move wins with, or else those that it threatens to, each by the cells at its ends.
pub(super) fn threatened_rows(game: Game, cell: Cell) -> Vec<[Cell; 2]> {
    let (size, kind) = (game.size(), game.rules().kind());
    let own = game.squares_of(game.mover()) | size.square_of(cell);
    let with = |last| kind.winning_line(size, own | size.square_of(last));
    let lasts = if with(cell).is_some() { vec![cell] } else { threats(game, game.mover(), cell) };
    lasts.into_iter().filter_map(with).filter_map(ends).collect()
}

/// The cells where `mark` could win next, once it has `cell`. Ultimate has none, since there the other player
/// says where it goes next.
fn threats(game: Game, mark: Mark, cell: Cell) -> Vec<Cell> {
    let square = game.size().square_of(cell);
    let wins =
        game.rules().kind().completions(game.squares_of(mark) | square) & (game.allowed_squares() - square);
    game.size().cells_of(wins).filter(|_| game.rules() != Rules::Ultimate).collect()
}

/// A row of small boards ends in their middle cells.
fn ends(line: WinningLine) -> Option<[Cell; 2]> {
    let middles = line.small_boards().map(|small| cell_of(small, 4));
    Some([middles.clone().next().or(line.cells().next())?, middles.last().or(line.cells().last())?])
}

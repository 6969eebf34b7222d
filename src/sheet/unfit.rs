//! Which records fit a sheet.

use super::board::size_of;
use super::{BoardNumber, Ruling, Sheet, Verdict};
use crate::game::Foul;
use crate::ink::StrokeId;

/// The most strokes, or boards, that one ruling may name.
pub const MOST_NAMED: usize = 1000;

/// The most strokes that a mark may be made of, and that a board keeps to be read again.
pub(super) const MOST_IN_A_SHAPE: usize = 32;

/// Why a record doesn't fit the sheet. The app's own always do; a file's may not.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Unfit {
    #[error("the sheet has begun already")]
    AlreadyBegun,
    #[error("a second stroke has the id {0}")]
    SecondStroke(StrokeId),
    #[error("there is no stroke {0} on the sheet")]
    NoSuchStroke(StrokeId),
    #[error("there is no such board")]
    NoSuchBoard,
    #[error("there is no such mark on the board")]
    NoSuchMark,
    #[error("a board with marks on it can't change its size")]
    BoardHasMarks,
    #[error("a move names from 1 to {MOST_IN_A_SHAPE} strokes, and no ruling more than {MOST_NAMED}")]
    StrokeCount,
    #[error("the move can't be played: {}", foul_in_words(*.0))]
    Foul(Foul),
    #[error("there is nothing with stroke {0} to take back or bring back")]
    NoSuchStep(StrokeId),
}

fn foul_in_words(foul: Foul) -> &'static str {
    match foul {
        Foul::GameOver => "the game is over",
        Foul::NoSuchCell => "the board has no such cell",
        Foul::Occupied => "that cell is taken",
        Foul::WrongTurn => "it is the other mark's turn",
    }
}

impl Sheet {
    /// Whether a ruling could be appended.
    pub fn check(&self, ruling: &Ruling) -> Result<(), Unfit> {
        let board = |number: Option<BoardNumber>| {
            self.boards().get(number.ok_or(Unfit::NoSuchBoard)?).ok_or(Unfit::NoSuchBoard)
        };
        let require = |holds: bool, unfit: Unfit| if holds { Ok(()) } else { Err(unfit) };
        require(ruling.strokes.len() <= MOST_NAMED, Unfit::StrokeCount)?;
        ruling
            .strokes
            .iter()
            .try_for_each(|&id| require(self.stroke(id).is_some(), Unfit::NoSuchStroke(id)))?;
        match ruling.verdict {
            Verdict::Board { ref replaces, .. } => {
                require(replaces.len() <= MOST_NAMED, Unfit::StrokeCount)?;
                replaces.iter().try_for_each(|&number| board(Some(number)).map(drop))
            }
            Verdict::MoreBoard { board: number, ref grid, ref releases } => {
                require(releases.len() <= MOST_NAMED, Unfit::StrokeCount)?;
                let board = board(Some(number))?;
                require(board.moves.is_empty() || size_of(grid) == size_of(&board.grid), Unfit::BoardHasMarks)
            }
            Verdict::NoBoard | Verdict::Part { .. } => board(self.in_play()).map(drop),
            Verdict::Move { board: number, mark, cell } => {
                board(Some(number))?.game().after(mark, cell).map_err(Unfit::Foul)?;
                require((1..=MOST_IN_A_SHAPE).contains(&ruling.strokes.len()), Unfit::StrokeCount)
            }
            Verdict::TouchUp { cell } => {
                require(board(self.in_play())?.move_in(cell).is_some(), Unfit::NoSuchMark)
            }
            Verdict::Strike => require(!board(self.in_play())?.moves.is_empty(), Unfit::NoSuchMark),
            _ => Ok(()),
        }
    }
}

//! Which records fit a sheet.

use super::contents::Contents;
use super::event::{BoardNumber, Ruling, Verdict};
use super::round::empty_game;
use crate::game::Foul;
use crate::ink::StrokeId;

/// The most strokes, or boards, that one ruling may name.
pub const MOST_NAMED: usize = 1000;

/// The most strokes that a mark may be made of.
const MOST_IN_A_MARK: usize = 32;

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
    #[error("these rules can't be played on a board of this size")]
    WrongRules,
    #[error("only a note, a board, a clearing or a refusal off the boards can withdraw anything")]
    CannotWithdraw,
    #[error("a move names from 1 to {MOST_IN_A_MARK} strokes, and no ruling more than {MOST_NAMED}")]
    StrokeCount,
    #[error("the move can't be played: {0}")]
    Foul(#[from] Foul),
    #[error("there is {} to take back or bring back", .0.map_or("no reset".to_owned(), |id| format!("nothing with stroke {id}")))]
    NoSuchStep(Option<StrokeId>),
}

/// Whether a ruling could be applied.
pub(super) fn check(ruling: &Ruling, contents: &Contents) -> Result<(), Unfit> {
    let round = |number: Option<BoardNumber>| {
        number.and_then(|number| contents.rounds.get(number)).ok_or(Unfit::NoSuchBoard)
    };
    let require = |holds: bool, unfit: Unfit| if holds { Ok(()) } else { Err(unfit) };
    require(ruling.strokes.len().max(ruling.withdraws.len()) <= MOST_NAMED, Unfit::StrokeCount)?;
    let may_withdraw = match &ruling.verdict {
        Verdict::Board { replaces, .. } => replaces.is_empty(),
        Verdict::Refused { on, .. } | Verdict::Part { on, .. } => on.is_none(),
        verdict => matches!(verdict, Verdict::Note | Verdict::Cleared { .. }),
    };
    require(may_withdraw || ruling.withdraws.is_empty(), Unfit::CannotWithdraw)?;
    for &id in ruling.strokes.iter().chain(&ruling.withdraws) {
        contents.paper.stroke(id).ok_or(Unfit::NoSuchStroke(id))?;
    }
    match ruling.verdict {
        Verdict::Board { rules, ref layout, ref replaces } => {
            require(replaces.len() <= MOST_NAMED, Unfit::StrokeCount)?;
            empty_game(rules, layout).ok_or(Unfit::WrongRules)?;
            replaces.iter().try_for_each(|&number| round(Some(number)).map(drop))
        }
        Verdict::MoreBoard { board, rules, ref layout, ref releases } => {
            require(releases.len() <= MOST_NAMED, Unfit::StrokeCount)?;
            empty_game(rules, layout).ok_or(Unfit::WrongRules)?;
            round(Some(board)).map(drop)
        }
        Verdict::Part { on, .. } => round(on.or(contents.in_play)).map(drop),
        Verdict::Refused { on: on @ Some(_), .. } => round(on).map(drop),
        Verdict::Move { board, mark, cell } => {
            round(Some(board))?.game.after(mark, cell)?;
            require((1..=MOST_IN_A_MARK).contains(&ruling.strokes.len()), Unfit::StrokeCount)
        }
        Verdict::TouchUp { cell } | Verdict::Claim { cell } => {
            require(round(contents.in_play)?.move_in(cell).is_some(), Unfit::NoSuchMark)
        }
        Verdict::Strike => require(!round(contents.in_play)?.moves.is_empty(), Unfit::NoSuchMark),
        _ => Ok(()),
    }
}

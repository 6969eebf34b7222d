//! The referee's advice. It says what was wrong, then what to do.

use ink_recognizer::Reason;

use crate::game::{Game, Mark};
use crate::sheet::{Advice, Deed, Remark};
use crate::ui::language::{Phrase, phrase};

/// For the players of the game that it is about.
pub fn advice(remark: &Remark) -> Phrase {
    let (game, mark) = (remark.game, remark.game.mover());
    match remark.advice {
        Advice::NotALine => phrase!("advice-not-a-line"),
        Advice::BoardFirst => phrase!("advice-board-first"),
        Advice::LinesMissing(count) => phrase!("advice-lines-missing", count = count.max(1)),
        Advice::NoBoardYet(why @ Reason::TooManyLines) => reason(why),
        Advice::NoBoardYet(why) => phrase!("advice-no-board-yet", reason = reason(why)),
        Advice::NoMark(Some(why)) => unread(why, game),
        Advice::NoMark(None) => try_again("reason-neither".into(), game),
        Advice::TooLarge => try_again("reason-too-large".into(), game),
        Advice::Occupied => phrase!("advice-occupied", mark),
        Advice::OnLatestMark => phrase!("advice-on-latest-mark"),
        Advice::OnlyLatestMark => phrase!("advice-only-latest-mark"),
        Advice::OthersMark(tried) if tried == mark => {
            phrase!("advice-others-mark", mark, player = remark.lineup.player_of(mark).number())
        }
        Advice::WrongTurn | Advice::OthersMark(_) => {
            phrase!("advice-wrong-turn", mark, player = remark.lineup.player_of(mark).number())
        }
        Advice::OthersInk => phrase!("advice-others-ink"),
        Advice::WrongBoard => match game.named_small_board() {
            Some(small) => phrase!("advice-wrong-board", mark, board = super::place(small)),
            None => phrase!("advice-finished-board", mark),
        },
        Advice::OffBoard => phrase!("advice-off-board", wanted = wanted(game.due())),
        Advice::GameOver => phrase!("advice-game-over"),
        Advice::PlayElsewhere => phrase!("advice-play-elsewhere"),
        Advice::MarkToBegin => phrase!("advice-mark-to-begin"),
        Advice::Done(Deed::CountedLate) => phrase!("advice-counted-late", mark),
        Advice::Done(Deed::TookBack) => phrase!("advice-took-back"),
        Advice::Done(Deed::Replaced) => phrase!("advice-replaced"),
        Advice::Done(Deed::Withdrew) => phrase!("advice-withdrew"),
        Advice::Done(Deed::ReadMark) => phrase!("advice-read-mark", mark = mark.other()),
        Advice::Done(Deed::ReadBoard) => {
            phrase!("advice-read-board", rows = game.size().rows(), columns = game.size().columns())
        }
        Advice::Words(ref words) => phrase!("as-given", text = words.as_str()),
    }
}

pub fn reason(reason: Reason) -> Phrase {
    Phrase::from(match reason {
        Reason::OnlyADot => "reason-dot",
        Reason::TooManyBends => "reason-bends",
        Reason::Scribble => "reason-scribble",
        Reason::LoopTooOpen => "reason-loop-open",
        Reason::LoopTooFlat => "reason-loop-flat",
        Reason::LoopNotRound => "reason-loop-not-round",
        Reason::LoopHasTail => "reason-loop-tail",
        Reason::LoneLine => "reason-lone-line",
        Reason::StrokesDontCross => "reason-not-crossed",
        Reason::StrokesUneven => "reason-uneven",
        Reason::StrokesTooBent => "reason-bent",
        Reason::TooNearlyParallel => "reason-parallel",
        Reason::TooFewLines => "reason-few-lines",
        Reason::LineNotStraight => "reason-not-straight",
        Reason::LinesNotPaired => "reason-not-paired",
        Reason::LinesTooShort => "reason-short-lines",
        Reason::LinesTooClose => "reason-close-lines",
        Reason::TooManyLines => "reason-many-lines",
    })
}

/// The mark to draw, or either.
pub(super) fn wanted(due: Option<Mark>) -> Phrase {
    due.map_or(phrase!("wanted-either"), |mark| phrase!("wanted-mark", mark))
}

fn unread(why: Reason, game: Game) -> Phrase {
    let may_be = |mark| game.due().is_none_or(|due| due == mark);
    match why {
        Reason::LoopTooOpen if may_be(Mark::O) => phrase!("advice-join-ends", reason = reason(why)),
        Reason::LoneLine if may_be(Mark::X) => phrase!("advice-cross-lines", reason = reason(why)),
        Reason::LoopTooOpen | Reason::LoopTooFlat | Reason::LoopNotRound | Reason::LoopHasTail
            if !may_be(Mark::O) =>
        {
            try_again("reason-not-an-x".into(), game)
        }
        _ => try_again(reason(why), game),
    }
}

fn try_again(reason: Phrase, game: Game) -> Phrase {
    phrase!("advice-try-again", reason, wanted = wanted(game.due()))
}

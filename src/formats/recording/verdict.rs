//! How a verdict is written, and the advice in it.

use std::rc::Rc;

use ink_recognizer::{Grid, Reason};
use kurbo::Point;
use serde::de::Error;
use serde::{Deserialize, Serialize};

use super::fields::{self, Pair, is_default};
use super::names::Named;
use crate::board::Board;
use crate::game::{Mark, Rules, Size};
use crate::sheet::{Advice, Deed, Refusal, Verdict};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum WrittenVerdict {
    Note,
    Line {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        hint: Option<WrittenAdvice>,
    },
    #[serde(alias = "beside-board")]
    Lone,
    Board {
        rules: Option<Named<Rules>>,
        grid: WrittenGrid,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        replaces: Vec<usize>,
    },
    MoreBoard {
        board: usize,
        rules: Option<Named<Rules>>,
        grid: WrittenGrid,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        releases: Vec<u64>,
    },
    /// As `cleared`, with its strokes withdrawn. It is only read.
    NoBoard,
    Part {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        hint: Option<WrittenAdvice>,
        #[serde(default, skip_serializing_if = "is_default")]
        on: Option<usize>,
    },
    Move {
        #[serde(default)]
        board: usize,
        mark: Named<Mark>,
        cell: usize,
    },
    TouchUp {
        cell: usize,
    },
    Claim {
        cell: usize,
    },
    Strike,
    Refused {
        kind: Named<Refusal>,
        advice: WrittenAdvice,
        #[serde(default, skip_serializing_if = "is_default")]
        on: Option<usize>,
    },
    AlsoRefused,
    TakeBack,
    Cleared {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        advice: Option<WrittenAdvice>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenGrid {
    rows: usize,
    columns: usize,
    crossings: Vec<Pair>,
    ends: Vec<Pair>,
    /// For a grid of grids: each cell's, if it is drawn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    small: Option<Box<[Option<WrittenGrid>; 9]>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WrittenAdvice {
    NotALine,
    BoardFirst,
    LinesMissing(usize),
    NoBoardYet(Named<Reason>),
    NoMark(Option<Named<Reason>>),
    TooLarge,
    Occupied,
    OnLatestMark,
    OnlyLatestMark,
    WrongTurn,
    OthersMark(Named<Mark>),
    OthersInk,
    WrongBoard,
    OffBoard,
    GameOver,
    PlayElsewhere,
    MarkToBegin,
    Done(Named<Deed>),
    Words(String),
}

impl From<&Verdict> for WrittenVerdict {
    fn from(verdict: &Verdict) -> Self {
        let written = |advice: &Option<Advice>| advice.as_ref().map(WrittenAdvice::from);
        match verdict {
            Verdict::Note => Self::Note,
            Verdict::Line { hint } => Self::Line { hint: written(hint) },
            Verdict::Lone => Self::Lone,
            Verdict::Board { rules, layout, replaces } => Self::Board {
                rules: Some(Named(*rules)),
                grid: WrittenGrid::of(layout),
                replaces: replaces.clone(),
            },
            Verdict::MoreBoard { board, rules, layout, releases } => Self::MoreBoard {
                board: *board,
                rules: Some(Named(*rules)),
                grid: WrittenGrid::of(layout),
                releases: releases.clone(),
            },
            Verdict::Part { hint, on } => Self::Part { hint: written(hint), on: *on },
            &Verdict::Move { board, mark, cell } => Self::Move { board, mark: Named(mark), cell },
            &Verdict::TouchUp { cell } => Self::TouchUp { cell },
            &Verdict::Claim { cell } => Self::Claim { cell },
            Verdict::Strike => Self::Strike,
            Verdict::Refused { kind, advice, on } => {
                Self::Refused { kind: Named(*kind), advice: advice.into(), on: *on }
            }
            Verdict::AlsoRefused => Self::AlsoRefused,
            Verdict::TakeBack => Self::TakeBack,
            Verdict::Cleared { advice } => Self::Cleared { advice: written(advice) },
        }
    }
}

impl WrittenVerdict {
    pub fn read(self) -> serde_json::Result<Verdict> {
        Ok(match self {
            Self::Note => Verdict::Note,
            Self::Line { hint } => Verdict::Line { hint: hint.map(Advice::from) },
            Self::Lone => Verdict::Lone,
            Self::Board { rules, grid, replaces } => {
                Verdict::Board { rules: grid.rules(rules), layout: grid.read()?, replaces }
            }
            Self::MoreBoard { board, rules, grid, releases } => {
                Verdict::MoreBoard { board, rules: grid.rules(rules), layout: grid.read()?, releases }
            }
            Self::NoBoard => Verdict::Cleared { advice: None },
            Self::Part { hint, on } => Verdict::Part { hint: hint.map(Advice::from), on },
            Self::Move { board, mark: Named(mark), cell } => Verdict::Move { board, mark, cell },
            Self::TouchUp { cell } => Verdict::TouchUp { cell },
            Self::Claim { cell } => Verdict::Claim { cell },
            Self::Strike => Verdict::Strike,
            Self::Refused { kind: Named(kind), advice, on } => {
                Verdict::Refused { kind, advice: advice.into(), on }
            }
            Self::AlsoRefused => Verdict::AlsoRefused,
            Self::TakeBack => Verdict::TakeBack,
            Self::Cleared { advice } => Verdict::Cleared { advice: advice.map(Advice::from) },
        })
    }
}

impl WrittenGrid {
    fn of(board: &Board) -> Self {
        let small = board.small_boards().first_chunk::<9>();
        let small = small.map(|all| all.each_ref().map(|it| it.is_drawn.then(|| Self::plain(&it.grid))));
        Self { small: small.map(Box::new), ..Self::plain(board.grid()) }
    }

    fn plain(grid: &Grid) -> Self {
        let pairs = |points: &[Point]| points.iter().copied().map(Pair::from).collect();
        let (crossings, ends) = (pairs(grid.crossings()), pairs(grid.ends()));
        Self { rows: grid.rows(), columns: grid.columns(), crossings, ends, small: None }
    }

    /// Rules that are left out are the usual ones for the size.
    fn rules(&self, named: Option<Named<Rules>>) -> Rules {
        named
            .map_or(Rules::usual_for(Size::new(self.rows, self.columns).unwrap_or_default()), |rules| rules.0)
    }

    fn read(self) -> serde_json::Result<Rc<Board>> {
        let outer = fields::board(self.rows, self.columns, &self.crossings, &self.ends)?;
        let Some(small) = self.small else { return Ok(outer) };
        let mut nested = Board::clone(&outer).nested();
        for (place, drawn) in small.into_iter().enumerate().filter_map(|(place, it)| Some((place, it?))) {
            let drawn = Rc::unwrap_or_clone(drawn.read()?);
            nested = nested.and_then(|nested| nested.with_small(place, drawn));
        }
        nested
            .map(Rc::new)
            .ok_or_else(|| Error::custom("a board of small boards is 3 by 3, and so is each of them"))
    }
}

impl From<&Advice> for WrittenAdvice {
    fn from(advice: &Advice) -> Self {
        match *advice {
            Advice::NotALine => Self::NotALine,
            Advice::BoardFirst => Self::BoardFirst,
            Advice::LinesMissing(count) => Self::LinesMissing(count),
            Advice::NoBoardYet(reason) => Self::NoBoardYet(Named(reason)),
            Advice::NoMark(reason) => Self::NoMark(reason.map(Named)),
            Advice::TooLarge => Self::TooLarge,
            Advice::Occupied => Self::Occupied,
            Advice::OnLatestMark => Self::OnLatestMark,
            Advice::OnlyLatestMark => Self::OnlyLatestMark,
            Advice::WrongTurn => Self::WrongTurn,
            Advice::OthersMark(mark) => Self::OthersMark(Named(mark)),
            Advice::OthersInk => Self::OthersInk,
            Advice::WrongBoard => Self::WrongBoard,
            Advice::OffBoard => Self::OffBoard,
            Advice::GameOver => Self::GameOver,
            Advice::PlayElsewhere => Self::PlayElsewhere,
            Advice::MarkToBegin => Self::MarkToBegin,
            Advice::Done(deed) => Self::Done(Named(deed)),
            Advice::Words(ref words) => Self::Words(words.clone()),
        }
    }
}

impl From<WrittenAdvice> for Advice {
    fn from(written: WrittenAdvice) -> Self {
        match written {
            WrittenAdvice::NotALine => Self::NotALine,
            WrittenAdvice::BoardFirst => Self::BoardFirst,
            WrittenAdvice::LinesMissing(count) => Self::LinesMissing(count),
            WrittenAdvice::NoBoardYet(Named(reason)) => Self::NoBoardYet(reason),
            WrittenAdvice::NoMark(reason) => Self::NoMark(reason.map(|named| named.0)),
            WrittenAdvice::TooLarge => Self::TooLarge,
            WrittenAdvice::Occupied => Self::Occupied,
            WrittenAdvice::OnLatestMark => Self::OnLatestMark,
            WrittenAdvice::OnlyLatestMark => Self::OnlyLatestMark,
            WrittenAdvice::WrongTurn => Self::WrongTurn,
            WrittenAdvice::OthersMark(Named(mark)) => Self::OthersMark(mark),
            WrittenAdvice::OthersInk => Self::OthersInk,
            WrittenAdvice::WrongBoard => Self::WrongBoard,
            WrittenAdvice::OffBoard => Self::OffBoard,
            WrittenAdvice::GameOver => Self::GameOver,
            WrittenAdvice::PlayElsewhere => Self::PlayElsewhere,
            WrittenAdvice::MarkToBegin => Self::MarkToBegin,
            WrittenAdvice::Done(Named(deed)) => Self::Done(deed),
            WrittenAdvice::Words(words) => Self::Words(words),
        }
    }
}

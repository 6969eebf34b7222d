//! How version 2 writes a verdict, and the advice in it.

use std::rc::Rc;

use ink_recognizer::{Grid, Reason};
use kurbo::Point;
use serde::{Deserialize, Serialize};

use crate::formats::recording::fields::{self, Pair};
use crate::formats::recording::names::Named;
use crate::game::Mark;
use crate::sheet::{Advice, Refusal, Verdict};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum WrittenVerdict {
    Note,
    Line {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        hint: Option<WrittenAdvice>,
    },
    BesideBoard,
    Board {
        grid: WrittenGrid,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        replaces: Vec<usize>,
    },
    MoreBoard {
        board: usize,
        grid: WrittenGrid,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        releases: Vec<u64>,
    },
    NoBoard,
    Part {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        hint: Option<WrittenAdvice>,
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
    Strike,
    Refused {
        kind: Named<Refusal>,
        advice: WrittenAdvice,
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
    OffBoard,
    GameOver,
    Words(String),
}

impl From<&Verdict> for WrittenVerdict {
    fn from(verdict: &Verdict) -> Self {
        let written = |advice: &Option<Advice>| advice.as_ref().map(WrittenAdvice::from);
        match verdict {
            Verdict::Note => Self::Note,
            Verdict::Line { hint } => Self::Line { hint: written(hint) },
            Verdict::BesideBoard => Self::BesideBoard,
            Verdict::Board { grid, replaces } => {
                Self::Board { grid: WrittenGrid::of(grid), replaces: replaces.clone() }
            }
            Verdict::MoreBoard { board, grid, releases } => {
                Self::MoreBoard { board: *board, grid: WrittenGrid::of(grid), releases: releases.clone() }
            }
            Verdict::NoBoard => Self::NoBoard,
            Verdict::Part { hint } => Self::Part { hint: written(hint) },
            &Verdict::Move { board, mark, cell } => Self::Move { board, mark: Named(mark), cell },
            &Verdict::TouchUp { cell } => Self::TouchUp { cell },
            Verdict::Strike => Self::Strike,
            Verdict::Refused { kind, advice } => Self::Refused { kind: Named(*kind), advice: advice.into() },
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
            Self::BesideBoard => Verdict::BesideBoard,
            Self::Board { grid, replaces } => Verdict::Board { grid: grid.read()?, replaces },
            Self::MoreBoard { board, grid, releases } => {
                Verdict::MoreBoard { board, grid: grid.read()?, releases }
            }
            Self::NoBoard => Verdict::NoBoard,
            Self::Part { hint } => Verdict::Part { hint: hint.map(Advice::from) },
            Self::Move { board, mark: Named(mark), cell } => Verdict::Move { board, mark, cell },
            Self::TouchUp { cell } => Verdict::TouchUp { cell },
            Self::Strike => Verdict::Strike,
            Self::Refused { kind: Named(kind), advice } => Verdict::Refused { kind, advice: advice.into() },
            Self::AlsoRefused => Verdict::AlsoRefused,
            Self::TakeBack => Verdict::TakeBack,
            Self::Cleared { advice } => Verdict::Cleared { advice: advice.map(Advice::from) },
        })
    }
}

impl WrittenGrid {
    fn of(grid: &Grid) -> Self {
        let pairs = |points: &[Point]| points.iter().copied().map(Pair::from).collect();
        Self {
            rows: grid.rows(),
            columns: grid.columns(),
            crossings: pairs(grid.crossings()),
            ends: pairs(grid.ends()),
        }
    }

    fn read(self) -> serde_json::Result<Rc<Grid>> {
        fields::grid(self.rows, self.columns, &self.crossings, &self.ends)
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
            Advice::OffBoard => Self::OffBoard,
            Advice::GameOver => Self::GameOver,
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
            WrittenAdvice::OffBoard => Self::OffBoard,
            WrittenAdvice::GameOver => Self::GameOver,
            WrittenAdvice::Words(words) => Self::Words(words),
        }
    }
}

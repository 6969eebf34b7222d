//! The words that stand in a recording for tools, marks, opponents and the like.

use ink_recognizer::Reason;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::game::{Mark, Opponent, Rules};
use crate::ink::Tool;
use crate::sheet::{By, Deed, Player, Refusal};

/// A type whose every value has a name in the format.
pub trait HasNames: Copy + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;
}

/// Names each of an enum's values. It doesn't compile if one is left out.
macro_rules! names {
    ($type:ty { $($value:ident => $name:literal,)* }) => {
        impl HasNames for $type {
            const ALL: &'static [Self] = &[$(Self::$value),*];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name,)*
                }
            }
        }
    };
}

/// A value that is written as its name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Named<T>(pub T);

impl<T: HasNames> Serialize for Named<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.0.name())
    }
}

impl<'de, T: HasNames> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let written = String::deserialize(from)?;
        T::ALL.iter().copied().find(|value| value.name() == written).map(Self).ok_or_else(|| {
            let known: Vec<&str> = T::ALL.iter().map(|value| value.name()).collect();
            D::Error::custom(format!("unknown name `{written:.40}`, expected one of {}", known.join(", ")))
        })
    }
}

names!(Tool {
    Pen => "pen",
    Finger => "finger",
    Mouse => "mouse",
    Eraser => "eraser",
    App => "app",
});

names!(Mark {
    X => "X",
    O => "O",
});

names!(Opponent {
    Human => "human",
    Easy => "easy",
    Classic => "classic",
    Clever => "clever",
    Perfect => "perfect",
});

names!(Player {
    One => "player-1",
    Two => "player-2",
});

names!(Rules {
    ThreeInARow => "three-in-a-row",
    FourInARow => "four-in-a-row",
    FiveInARow => "five-in-a-row",
    Ultimate => "ultimate",
});

names!(By {
    Ink => "ink",
    Click => "click",
    PlayingOn => "playing-on",
    Computer => "computer",
    Overrule => "overrule",
    App => "app",
});

names!(Deed {
    CountedLate => "counted-late",
    TookBack => "took-back",
    Replaced => "replaced",
    Withdrew => "withdrew",
    ReadMark => "read-mark",
    ReadBoard => "read-board",
});

names!(Refusal {
    NotABoard => "not-a-board",
    OffBoard => "off-board",
    Unrecognized => "unrecognized",
    Occupied => "occupied",
    WrongTurn => "wrong-turn",
    WrongBoard => "wrong-board",
    GameOver => "game-over",
});

names!(Reason {
    OnlyADot => "only-a-dot",
    TooManyBends => "too-many-bends",
    Scribble => "scribble",
    LoopTooOpen => "loop-too-open",
    LoopTooFlat => "loop-too-flat",
    LoopNotRound => "loop-not-round",
    LoopHasTail => "loop-has-tail",
    LoneLine => "lone-line",
    StrokesDontCross => "strokes-dont-cross",
    StrokesUneven => "strokes-uneven",
    StrokesTooBent => "strokes-too-bent",
    TooNearlyParallel => "too-nearly-parallel",
    TooFewLines => "too-few-lines",
    LineNotStraight => "line-not-straight",
    LinesNotPaired => "lines-not-paired",
    LinesTooShort => "lines-too-short",
    LinesTooClose => "lines-too-close",
    TooManyLines => "too-many-lines",
});

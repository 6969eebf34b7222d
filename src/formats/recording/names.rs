//! The words that stand in a recording for tools, marks, opponents and the like.

use ink_recognizer::Reason;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::game::{Mark, Opponent};
use crate::ink::Tool;
use crate::sheet::{By, Refusal};

/// A type whose every value has a name in the format.
pub trait HasNames: Copy + PartialEq + 'static {
    const NAMES: &'static [(Self, &'static str)];
}

/// A value's name. One that the format has no name for, as a later recognizer's reason, gets the first.
pub fn name_of<T: HasNames>(value: T) -> &'static str {
    T::NAMES.iter().find(|(named, _)| *named == value).unwrap_or(&T::NAMES[0]).1
}

/// A value that is written as its name.
#[derive(Clone, Copy, PartialEq)]
pub struct Named<T>(pub T);

impl<T: HasNames> Serialize for Named<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(name_of(self.0))
    }
}

impl<'de, T: HasNames> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let written = String::deserialize(from)?;
        T::NAMES.iter().find(|(_, name)| *name == written).map(|&(value, _)| Self(value)).ok_or_else(|| {
            let known: Vec<&str> = T::NAMES.iter().map(|&(_, name)| name).collect();
            D::Error::custom(format!("unknown name `{written:.40}`, expected one of {}", known.join(", ")))
        })
    }
}

impl HasNames for Tool {
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::Pen, "pen"),
        (Self::Finger, "finger"),
        (Self::Mouse, "mouse"),
        (Self::Eraser, "eraser"),
        (Self::App, "app"),
    ];
}

impl HasNames for Mark {
    const NAMES: &'static [(Self, &'static str)] = &[(Self::X, "X"), (Self::O, "O")];
}

impl HasNames for Opponent {
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::Human, "human"),
        (Self::Easy, "easy"),
        (Self::Classic, "classic"),
        (Self::Perfect, "perfect"),
    ];
}

impl HasNames for By {
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::Ink, "ink"),
        (Self::Click, "click"),
        (Self::PlayingOn, "playing-on"),
        (Self::Computer, "computer"),
        (Self::Overrule, "overrule"),
        (Self::App, "app"),
    ];
}

impl HasNames for Refusal {
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::NotABoard, "not-a-board"),
        (Self::OffBoard, "off-board"),
        (Self::Unrecognized, "unrecognized"),
        (Self::Occupied, "occupied"),
        (Self::WrongTurn, "wrong-turn"),
        (Self::GameOver, "game-over"),
    ];
}

impl HasNames for Reason {
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::TooManyBends, "too-many-bends"),
        (Self::OnlyADot, "only-a-dot"),
        (Self::Scribble, "scribble"),
        (Self::LoopTooOpen, "loop-too-open"),
        (Self::LoopTooFlat, "loop-too-flat"),
        (Self::LoopNotRound, "loop-not-round"),
        (Self::LoopHasTail, "loop-has-tail"),
        (Self::LoneLine, "lone-line"),
        (Self::StrokesDontCross, "strokes-dont-cross"),
        (Self::StrokesUneven, "strokes-uneven"),
        (Self::StrokesTooBent, "strokes-too-bent"),
        (Self::TooNearlyParallel, "too-nearly-parallel"),
        (Self::TooFewLines, "too-few-lines"),
        (Self::LineNotStraight, "line-not-straight"),
        (Self::LinesNotPaired, "lines-not-paired"),
        (Self::LinesTooShort, "lines-too-short"),
        (Self::LinesTooClose, "lines-too-close"),
    ];
}

//! How scores and names are written.

use std::collections::BTreeMap;
use std::rc::Rc;

use kurbo::Point;
use serde::de::Error;
use serde::{Deserialize, Serialize};

use super::fields::{Pair, is_default};
use super::names::Named;
use crate::formats::limits;
use crate::formats::upgrade::SHARED_LEVEL;
use crate::game::{Mark, Opponent};
use crate::sheet::{Name, Score, Tally};

/// The tallies that have anything in them.
#[derive(Serialize, Deserialize)]
pub struct WrittenScore(BTreeMap<Named<Opponent>, WrittenTally>);

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
struct WrittenTally {
    first_mark: Option<Named<Mark>>,
    wins: [u32; 2],
    ties: u32,
    #[serde(skip_serializing_if = "is_default")]
    streak: u32,
}

impl From<Score> for WrittenScore {
    fn from(score: Score) -> Self {
        let used = Opponent::ALL.into_iter().filter(|&opponent| score[opponent] != Tally::default());
        let written = used.map(|opponent| {
            let Tally { first_mark, wins, ties, streak } = score[opponent];
            (Named(opponent), WrittenTally { first_mark: first_mark.map(Named), wins, ties, streak })
        });
        Self(written.collect())
    }
}

impl From<WrittenScore> for Score {
    fn from(WrittenScore(tallies): WrittenScore) -> Self {
        let mut score = Self::default();
        for (Named(opponent), WrittenTally { first_mark, wins, ties, streak }) in tallies {
            score[opponent] = Tally { first_mark: first_mark.map(|mark| mark.0), wins, ties, streak };
        }
        score
    }
}

/// The score of versions 1 and 2.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct ScoreByMark {
    x: u32,
    o: u32,
    ties: u32,
    you: u32,
    computer: u32,
    computer_ties: u32,
}

impl From<ScoreByMark> for Score {
    fn from(ScoreByMark { x, o, ties, you, computer, computer_ties }: ScoreByMark) -> Self {
        let mut score = Self::default();
        score[Opponent::Human] =
            Tally { first_mark: (x > 0 || o > 0).then_some(Mark::O), wins: [o, x], ties, streak: 0 };
        score[SHARED_LEVEL] =
            Tally { first_mark: None, wins: [you, computer], ties: computer_ties, streak: 0 };
        score
    }
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WrittenName {
    text: String,
    ink: Vec<Vec<Pair>>,
}

impl From<&Name> for WrittenName {
    fn from(Name { text, ink }: &Name) -> Self {
        let pairs = |stroke: &Vec<Point>| stroke.iter().copied().map(Pair::from).collect();
        Self { text: text.clone(), ink: ink.iter().map(pairs).collect() }
    }
}

impl WrittenName {
    pub fn read(self) -> serde_json::Result<Rc<Name>> {
        let points = self.ink.iter().map(|stroke| stroke.len().max(1)).sum::<usize>();
        limits::NAME_BYTES
            .check(self.text.len())
            .and(limits::NAME_POINTS.check(points))
            .map_err(Error::custom)?;
        let ink = self.ink.into_iter().map(|stroke| stroke.into_iter().map(Point::from).collect());
        Ok(Rc::new(Name { text: self.text, ink: ink.collect() }))
    }
}

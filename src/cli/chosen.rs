//! Which of a file's games a command is about.

use std::num::NonZeroUsize;

use crate::formats::Problem;
use crate::sheet::{BoardNumber, Pile, Round, Sheet};
use crate::ui::words;

/// Reads the value of `--game`.
pub fn game_number(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "games are counted from 1")
}

/// The game that `--game` picks, or else the one in play on the file's last sheet.
#[derive(Clone, Copy)]
pub struct Chosen<'a> {
    pub sheet: &'a Sheet,
    /// The sheet's place in its pile.
    pub place: usize,
    /// `None` if the last sheet has no board.
    pub board: Option<BoardNumber>,
    /// What `--game` said.
    pub asked: Option<NonZeroUsize>,
}

impl<'a> Chosen<'a> {
    /// Games are counted from 1, through all of the file's sheets.
    pub fn among(pile: &'a Pile, asked: Option<NonZeroUsize>) -> Result<Self, Problem> {
        let Some(number) = asked else {
            return Ok(Self {
                sheet: pile.top(),
                place: pile.top_place(),
                board: pile.top().in_play(),
                asked,
            });
        };
        let mut games = pile.sheets().iter().enumerate().flat_map(|(place, sheet)| {
            (0..sheet.rounds().len()).map(move |board| Self { sheet, place, board: Some(board), asked })
        });
        let count = games.clone().count();
        let missing = || Problem::new(format!("there is no game {number}: the file has {count}"));
        games.nth(number.get() - 1).ok_or_else(missing)
    }

    pub fn round(self) -> Option<&'a Round> {
        self.board.map(|number| &self.sheet.rounds()[number])
    }

    pub fn status(self) -> String {
        words::status_on(self.sheet, self.board).to_string()
    }
}

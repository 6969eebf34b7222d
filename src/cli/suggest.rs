//! `replay --suggest`: the move that the computer would make next.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use rand::prelude::*;

use super::chosen::Chosen;
use crate::formats::recording::HasNames;
use crate::game::{Cell, Opponent};

#[derive(clap::Args)]
pub struct Suggest {
    /// Also say which cell the computer would play next, at this level
    #[arg(long, value_name = "LEVEL", value_parser = levels())]
    suggest: Option<Opponent>,
    /// Make the suggestion repeatable
    #[arg(long, value_name = "N", requires = "suggest")]
    seed: Option<u64>,
}

impl Suggest {
    /// `None` if none was asked for, and no cell if there is no board or its game is over.
    pub fn for_game(&self, Chosen { sheet, board, .. }: Chosen<'_>) -> Option<Option<Cell>> {
        let (level, seed) = (self.suggest?, self.seed.unwrap_or_else(rand::random));
        Some(board.and_then(|_| level.choose(sheet.game_on(board), &mut StdRng::seed_from_u64(seed))))
    }
}

fn levels() -> impl TypedValueParser<Value = Opponent> {
    let levels = || Opponent::ALL.into_iter().filter(|it| it.is_computer());
    PossibleValuesParser::new(levels().map(Opponent::name))
        .try_map(move |name| levels().find(|level| level.name() == name).ok_or("no such level"))
}

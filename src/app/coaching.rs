//! Asking the coach. What it says lasts until the next command, or until anything happens on the sheet.

use super::App;
use crate::export::game_until;
use crate::game::Thinking;
use crate::game::coach::{self, Blunder, Hint};
use crate::sheet::{Opening, Sheet};
use crate::ui::Coaching;

/// What the coach has been asked, and how far it has got.
pub(super) enum Coach {
    Hinting(Thinking<Hint>),
    Hinted(Hint),
    Reviewing(Thinking<Option<Blunder>>),
    /// With the game as the blunder left it, which is shown in the top sheet's place.
    Found(Blunder, Box<Sheet>),
    FoundNothing,
}

impl Coach {
    pub fn is_thinking(&self) -> bool {
        matches!(self, Self::Hinting(_) | Self::Reviewing(_))
    }

    /// After one more slice of thought about the game in play, if it needs any.
    pub fn thought_on(self, sheet: &Sheet) -> Self {
        match self {
            Self::Hinting(thinking) => thinking.step().map_or_else(Self::Hinting, Self::Hinted),
            Self::Reviewing(thinking) => thinking.step().map_or_else(Self::Reviewing, |blunder| {
                let found = blunder.and_then(|it| Some((stepped_back(sheet, it.moves_before + 1)?, it)));
                found.map_or(Self::FoundNothing, |(then, blunder)| Self::Found(blunder, Box::new(then)))
            }),
            done => done,
        }
    }

    /// What is shown in the top sheet's place.
    pub fn sheet(&self) -> Option<&Sheet> {
        if let Self::Found(_, sheet) = self { Some(sheet) } else { None }
    }

    pub fn says(&self) -> Coaching<'_> {
        match self {
            Self::Hinting(_) | Self::Reviewing(_) => Coaching::Thinking,
            Self::Hinted(hint) => Coaching::Hint(*hint),
            Self::Found(blunder, _) => Coaching::Blunder(blunder),
            Self::FoundNothing => Coaching::NoBlunder,
        }
    }
}

impl App {
    pub(super) fn ask_for_hint(&mut self) {
        if self.situation().awaits_move() {
            self.coach = coach::hint(self.pad.sheet().game()).map(Coach::Hinting);
        }
    }

    pub(super) fn ask_why(&mut self) {
        if let Some(round) = self.pad.sheet().round().filter(|_| self.situation().can_ask_why()) {
            self.coach = Some(Coach::Reviewing(coach::review(round.history())));
        }
    }

    /// Plays on from so many moves into the game in play, on a fresh sheet.
    pub(super) fn try_from(&mut self, moves: usize) {
        if let Some(sheet) = stepped_back(self.pad.sheet(), moves) {
            self.pad.turn_to(sheet, None, self.now);
        }
    }
}

/// A fresh sheet with the present score, and the first moves of the game in play.
fn stepped_back(sheet: &Sheet, moves: usize) -> Option<Sheet> {
    let opening = Opening { opener: sheet.round()?.opener()?, ..sheet.next_opening() };
    game_until(sheet, sheet.in_play()?, moves, opening).ok()
}

//! All that the app tells the controls.

use chrono::NaiveDateTime;
use kurbo::Affine;

use super::command::Command;
use super::invitation::Hosting;
use super::language::{Language, Phrase};
use super::settings::Appearance;
use super::viewport::Viewport;
use crate::game::coach::{Blunder, Hint};
use crate::game::{Mark, Outcome};
use crate::ink::{Hand, SheetTime, Tool};
use crate::keeper::Date;
use crate::sheet::{Advice, Player, Remark, Seating, Sheet};

/// The app's own word, such as where a picture was saved. It stands in for any feedback.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: Phrase,
    pub is_warning: bool,
    /// Each with the key of its words. With none, it gets one that dismisses it.
    pub buttons: Vec<(&'static str, Command)>,
}

/// What the coach has to say.
#[derive(Clone, Copy, Debug)]
pub enum Coaching<'a> {
    Thinking,
    Hint(Hint),
    /// The sheet that is shown ends with it.
    Blunder(&'a Blunder),
    NoBlunder,
}

/// How far the watching of a sheet has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Watching {
    pub is_paused: bool,
    /// Counted from 0.
    pub game: usize,
    pub games: usize,
}

/// Where the sheets are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Whereabouts {
    #[default]
    Nowhere,
    /// The path of a folder, or of the recording that stands in for the pad.
    Disk(String),
    /// With whether the browser has promised not to clear it by itself.
    Browser { is_lasting: bool },
}

/// What became of a file that the app made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// It is on the disk, at this path.
    Saved(String),
    /// The browser was asked to download it, and may block that on a page that is not secure.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Download { name: String, is_secure: bool },
}

/// Gives a date as a clock on the player's wall would show it.
pub type LocalTime = fn(Date) -> NaiveDateTime;

/// How the saving of sheets stands.
#[derive(Clone, Default)]
pub struct Keeping<'a> {
    pub whereabouts: Whereabouts,
    /// `None` shows dates in UTC.
    pub local_time: Option<LocalTime>,
    /// The top sheet's name in the pad.
    pub in_use: Option<&'a str>,
    pub why_unsaved: Option<&'a str>,
    /// Whether the player is being asked whether to exit all the same.
    pub is_exit_in_question: bool,
    /// Whether the store has stopped answering.
    pub is_stuck: bool,
    /// False while a backup is being made or restored, and where there is no pad.
    pub can_back_up: bool,
    /// Whether the top sheet is from a file whose sheets are not in the pad.
    pub can_keep_file: bool,
}

pub struct Situation<'a> {
    /// The sheet that is shown.
    pub sheet: &'a Sheet,
    /// Whose screen it is shown on.
    pub hand: Hand,
    /// As it is now. The sheet is told only along with the next ink.
    pub seating: Seating,
    /// The sheet that a change of players would act on. It is the whole of one that is shown part way.
    pub seated: &'a Sheet,
    /// By the shown sheet's clock.
    pub now: SheetTime,
    pub viewport: Viewport,
    pub page_to_window: Affine,
    /// Whether there is more of the sheet to see, or the player has moved the paper.
    pub can_show_whole: bool,
    pub appearance: Appearance,
    pub language: Language,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_go_back: bool,
    pub can_exit: bool,
    /// Whether "Count it anyway" would play a move.
    pub can_count: bool,
    /// Whether the game in play is the players' first of Ultimate.
    pub explains_ultimate: bool,
    /// What last touched the window.
    pub tool: Tool,
    pub notice: Option<&'a Notice>,
    pub coaching: Option<Coaching<'a>>,
    pub watching: Option<Watching>,
    pub keeping: Keeping<'a>,
    pub hosting: Hosting<'a>,
}

impl<'a> Situation<'a> {
    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.language.say(phrase)
    }

    /// The referee's last word to the player.
    pub fn remark(&self) -> Option<&'a Remark> {
        self.sheet.remark(self.hand, self.now)
    }

    /// The same, while it is news. What the referee did unasked is so only until the next thing is done.
    pub fn fresh_remark(&self) -> Option<&'a Remark> {
        self.remark().filter(|it| {
            !matches!(it.advice, Advice::Done(_)) || self.sheet.last_change(self.now) <= it.record
        })
    }

    /// The mark whose chip is lit: the mover's, or the winner's.
    pub fn lit_mark(&self) -> Option<Mark> {
        let (sheet, game) = (self.sheet, self.sheet.game());
        match game.outcome() {
            Outcome::Playing => sheet.round().map(|_| game.mover()),
            // After a change of opponent, the chips are those of players who had no part in it.
            Outcome::Won { mark, .. } => {
                (sheet.lineup().opponent == sheet.players().opponent).then_some(mark)
            }
            Outcome::Tie => None,
        }
    }

    /// The small board that the latest mark names, while that rule is being explained: once to each player.
    pub fn explained_small_board(&self) -> Option<usize> {
        let is_early = self.sheet.round()?.moves.len() <= 2 && !self.sheet.is_computers_turn();
        self.sheet.game().named_small_board().filter(|_| self.explains_ultimate && is_early)
    }

    /// Whether the sheet that is shown is the one to be played on.
    pub fn is_live(&self) -> bool {
        self.watching.is_none() && !matches!(self.coaching, Some(Coaching::Blunder(_)))
    }

    /// Whether the seating lets this hand play the mark that is due.
    pub fn has_movers_seat(&self) -> bool {
        self.seating.lets(self.hand, self.sheet.seat_of(self.sheet.in_play(), self.sheet.game().mover()))
    }

    /// Whether this hand is to move, on a board that shows.
    pub fn awaits_move(&self) -> bool {
        let sheet = self.sheet;
        let has_board = sheet.round().is_some() || sheet.shows_faint_board();
        self.is_live()
            && has_board
            && !sheet.game().is_over()
            && !sheet.is_computers_turn()
            && self.has_movers_seat()
    }

    /// Whether a person has lost the game in play, to the present opponent.
    pub fn can_ask_why(&self) -> bool {
        let (opponent, winner) =
            (self.sheet.players().opponent, self.sheet.round().and_then(|it| it.winner()));
        let is_persons_loss = winner.is_some_and(|winner| winner == Player::Two || !opponent.is_computer());
        self.is_live() && is_persons_loss && self.sheet.lineup().opponent == opponent
    }

    /// A sheet in a window that has no size yet, with nothing to say and nothing to undo.
    pub fn blank(sheet: &'a Sheet) -> Self {
        Self {
            sheet,
            seated: sheet,
            hand: Hand::HOST,
            seating: Seating::default(),
            now: SheetTime::START,
            viewport: Viewport::new(0, 0, 1.0),
            page_to_window: Affine::IDENTITY,
            can_show_whole: false,
            appearance: Appearance::default(),
            language: Language::ENGLISH,
            can_undo: false,
            can_redo: false,
            can_go_back: false,
            can_exit: false,
            can_count: false,
            explains_ultimate: false,
            tool: Tool::Mouse,
            notice: None,
            coaching: None,
            watching: None,
            keeping: Keeping::default(),
            hosting: Hosting::default(),
        }
    }
}

//! What a button or a key asks for.

use std::net::IpAddr;

use super::invitation::Inviting;
use super::settings::Settings;
use crate::game::{Cell, Game, Opponent};
use crate::keeper::{SavedSheet, SheetName, Shelf};
use crate::sheet::Player;

/// A form in which a sheet can be shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    Png,
    Svg,
    Pdf,
    InkMl,
    Recording,
}

/// A move through the sheet that is being watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playback {
    TogglePause,
    StepBack,
    StepForward,
    /// To the start of a game, counted from 0.
    ToGame(usize),
    Stop,
}

/// A move of the paper by a key or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaperMove {
    /// To see more of what lies so many steps to the right, and down.
    Toward(i8, i8),
    ZoomIn,
    ZoomOut,
    WholeSheet,
}

/// What the controls ask of the app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    NewGame,
    /// A new game whose first move is offered to whoever lost the last.
    PlayAgain,
    /// A change of opponent in mid-game.
    NewGameAgainst(Opponent),
    /// With a ready board for an empty game of some kind and size, or blank.
    FreshSheet(Option<Game>),
    /// Makes the 9 by 9 in play a board for Ultimate.
    UltimateInstead,
    Undo,
    Redo,
    CountAnyway,
    Hint,
    /// Asks the coach where the game in play was lost.
    Why,
    /// Plays on from so many moves into the game in play, on a fresh sheet.
    TryFrom(usize),
    ClickCell(Cell),
    Opponent(Opponent),
    /// Offers a player the first move: of every game against the computer, and of the next between two people.
    Starts(Player),
    SwapMarks,
    /// A player is done with their name.
    KeepName,
    ResetScore,
    OpenFile,
    /// Puts the sheets of an opened file into the pad.
    KeepFile,
    /// From an opened file, back to the sheet that was in use.
    GoBack,
    Export(Format),
    Watch,
    Playback(Playback),
    MovePaper(PaperMove),
    /// The pad has been opened, and needs its listing.
    ListSheets,
    OpenSheet(SavedSheet),
    WatchSheet(SavedSheet),
    ExportSheet(SavedSheet, Format),
    ThrowAway(SavedSheet),
    BringBack(SavedSheet),
    /// Brings back the sheet that was thrown away last, and then the one before.
    UndoThrowAway,
    EmptyBin(Vec<SheetName>),
    BackUp,
    RestoreBackup,
    /// Saves the sheets that the store lacks, as a backup of their own.
    SaveUnsaved,
    Inviting(Inviting),
    DismissNotice,
    /// The settings have changed, and with them perhaps the paper's rectangle.
    SaveSettings,
    FullScreen,
    Exit,
    /// The two answers to the question that is asked when something is unsaved.
    ExitAnyway,
    StayOpen,
}

/// What can lie over the sheet until it is closed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Card {
    Menu,
    Files,
    /// Its levels.
    Computer,
    /// Their name.
    Person(Player),
    /// Asks whether to leave the game in play for one against this opponent.
    LeaveGameFor(Opponent),
    Invite,
    /// Asks whether to invite on this address instead.
    InviteOn(IpAddr),
    Settings,
    Language,
    Help,
    /// The help's pictures of Ultimate and five in a row.
    LargerGames,
    Keys,
    Pad,
    Bin,
    /// One sheet of the pad or the bin.
    Sheet(SavedSheet),
    /// Asks whether to empty the bin.
    EmptyBin,
}

impl Card {
    /// The shelf whose sheets it shows, or lies over.
    pub fn shelf(&self) -> Option<Shelf> {
        match self {
            Self::Pad => Some(Shelf::Pad),
            Self::Bin | Self::EmptyBin => Some(Shelf::Bin),
            Self::Sheet(sheet) => Some(sheet.shelf),
            _ => None,
        }
    }

    /// The card that closing it goes back to.
    pub fn behind(&self) -> Option<Self> {
        match (self, self.shelf()) {
            (Self::InviteOn(_), _) => Some(Self::Invite),
            (Self::Language, _) => Some(Self::Settings),
            (Self::Pad, _) | (_, None) => None,
            (Self::Bin, _) | (_, Some(Shelf::Pad)) => Some(Self::Pad),
            _ => Some(Self::Bin),
        }
    }
}

/// All that a widget or a key can do. Only some of it concerns the app.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Ask(Command),
    Open(Card),
    /// Closes the card, or goes back to the one that it was opened from.
    Close,
    /// Takes the focus, and no more.
    Stay,
    RubOutName,
    /// Shows a page of the open card, counted from 0.
    TurnTo(usize),
    Adopt(Settings),
    /// Shows or hides what the recognizer saw.
    ToggleInsight,
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Ask(command)
    }
}

impl From<Playback> for Action {
    fn from(playback: Playback) -> Self {
        Self::Ask(Command::Playback(playback))
    }
}

impl From<Card> for Action {
    fn from(card: Card) -> Self {
        Self::Open(card)
    }
}

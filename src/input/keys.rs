//! What a button or a key asks for, and which key asks for what.

use super::{Key, KeyPress};
use crate::export::Format;
use crate::game::{Cell, Opponent};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NewGame,
    Exit,
    Undo,
    Redo,
    CountAnyway,
    Menu,
    Help,
    /// Closes a card, or stops watching.
    Close,
    Opponent(Opponent),
    SwapStarter,
    ResetTally,
    Open,
    /// From an opened file, back to the game that was in progress.
    GoBack,
    Watch,
    Export(Format),
    /// Shows or hides what the recognizer saw.
    Insight,
    ClickCell(Cell),
    /// Moves the keyboard's cell by so many columns and rows.
    MoveFocus(i8, i8),
    /// Clicks the keyboard's cell, or pauses the game being watched.
    Select,
}

/// The keys that need no modifier, apart from the digits.
const PLAIN: [(char, Command); 15] = [
    ('n', Command::NewGame),
    ('c', Command::CountAnyway),
    ('m', Command::Menu),
    ('h', Command::Help),
    ('?', Command::Help),
    ('t', Command::Opponent(Opponent::Human)),
    ('e', Command::Opponent(Opponent::Easy)),
    ('l', Command::Opponent(Opponent::Classic)),
    ('p', Command::Opponent(Opponent::Perfect)),
    ('s', Command::SwapStarter),
    ('b', Command::GoBack),
    ('w', Command::Watch),
    ('v', Command::Insight),
    ('o', Command::Open),
    (' ', Command::Select),
];

/// The keys that go with Ctrl, or with Cmd on macOS.
const SHORTCUTS: [(char, Command); 9] = [
    ('z', Command::Undo),
    ('y', Command::Redo),
    ('q', Command::Exit),
    ('n', Command::NewGame),
    ('o', Command::Open),
    ('r', Command::ResetTally),
    ('s', Command::Export(Format::Png)),
    ('g', Command::Export(Format::Svg)),
    ('i', Command::Export(Format::InkMl)),
];

const MODIFIER: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

impl Command {
    pub fn for_key(KeyPress { key, command, shift }: KeyPress) -> Option<Self> {
        let among =
            |keys: &[(char, Self)], typed| keys.iter().find(|(key, _)| *key == typed).map(|(_, it)| *it);
        match key {
            Key::Char('z') if command && shift => Some(Self::Redo),
            Key::Char(typed) if command => among(&SHORTCUTS, typed),
            Key::Char(digit @ '1'..='9') => Some(Self::ClickCell(digit as usize - '1' as usize)),
            Key::Char(typed) => among(&PLAIN, typed),
            // The keypad is laid out as a board already, with 7 at its top left.
            Key::Keypad(digit) => {
                [7, 8, 9, 4, 5, 6, 1, 2, 3].iter().position(|it| *it == digit).map(Self::ClickCell)
            }
            Key::Left => Some(Self::MoveFocus(-1, 0)),
            Key::Right => Some(Self::MoveFocus(1, 0)),
            Key::Up => Some(Self::MoveFocus(0, -1)),
            Key::Down => Some(Self::MoveFocus(0, 1)),
            Key::Enter => Some(Self::Select),
            Key::Escape => Some(Self::Close),
            Key::F1 => Some(Self::Help),
            _ => None,
        }
    }

    /// The command's key, as a player would name it.
    pub fn key_name(self) -> Option<String> {
        let among = |keys: &[(char, Self)]| {
            keys.iter().find(|(_, it)| *it == self).map(|(key, _)| key.to_ascii_uppercase())
        };
        match self {
            Self::Close => Some("Esc".to_owned()),
            Self::Select => Some("Space".to_owned()),
            _ => among(&PLAIN)
                .map(String::from)
                .or_else(|| among(&SHORTCUTS).map(|key| format!("{MODIFIER}+{key}"))),
        }
    }
}

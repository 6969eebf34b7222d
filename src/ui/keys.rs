//! Which key asks for what.

use super::command::{Action, Card, Command, Format, PaperMove, Playback};
use super::language::{Phrase, phrase};
use super::settings::Settings;
use super::situation::Watching;
use crate::input::{Key, KeyPress};

/// The keys as the help lists them, each with what it does.
pub(super) fn listed(can_exit: bool) -> Vec<(Phrase, &'static str)> {
    let label = |text: &str| phrase!("as-given", text);
    let modifier = if cfg!(target_os = "macos") { label("Cmd") } else { phrase!("key-control") };
    let with = |key: Phrase| phrase!("key-with", modifier = modifier.clone(), key);
    let keys = [
        (phrase!("key-digits"), "does-play"),
        (phrase!("key-arrows"), "does-choose-square"),
        (label("Tab"), "does-choose-button"),
        (phrase!("key-enter"), "does-press"),
        (label("Esc"), "card-close"),
        (phrase!("key-shift-arrows"), "does-move-paper"),
        (phrase!("key-plus-minus"), "does-zoom"),
        (label("0"), "does-show-whole"),
        (with(label("Z")), "band-undo"),
        (with(label("Y")), "band-redo"),
        (label("N"), "band-new-game"),
        (label("C"), "offer-count"),
        (label("I"), "coach-hint"),
        (label("Y"), "coach-why"),
        (label("M"), "menu-title"),
        (label("H"), "help-button"),
        (label("P"), "pad-title"),
        (phrase!("key-delete"), "does-throw-away"),
        (label("W"), "does-watch"),
        (label("V"), "insight-switch"),
        (with(label("O")), "files-open"),
        (with(label("S")), "does-save-picture"),
        (with(phrase!("key-plus-minus")), "size-heading"),
        (label("F11"), "settings-full-screen"),
    ];
    keys.into_iter().chain(can_exit.then(|| (with(label("Q")), "band-exit"))).collect()
}

/// Where an arrow points: so many steps to the right, and down.
pub(super) fn heading(press: KeyPress) -> Option<(i8, i8)> {
    match press.key {
        Key::Left => Some((-1, 0)),
        Key::Right => Some((1, 0)),
        Key::Up => Some((0, -1)),
        Key::Down => Some((0, 1)),
        _ => None,
    }
}

/// Where there are no cells to number, the keypad's keys are its arrows and the like.
pub(super) fn without_keypad(press: KeyPress) -> KeyPress {
    use Key::*;
    let Keypad(digit) = press.key else { return press };
    let keys = [End, Down, PageDown, Left, Keypad(5), Right, Home, Up, PageUp];
    KeyPress { key: keys[usize::from(digit) - 1], ..press }
}

/// The keys that concern the window, and so work even while a card is open.
pub(super) fn anywhere(press: KeyPress, settings: Settings) -> Option<Action> {
    match (press.key, press.command) {
        (Key::F11, _) => Some(Command::FullScreen.into()),
        (Key::Char('q'), true) => Some(Command::Exit.into()),
        (Key::Char('+' | '='), true) => settings.larger().map(Action::Adopt),
        (Key::Char('-' | '_'), true) => settings.smaller().map(Action::Adopt),
        (Key::Char('0'), true) => Some(Action::Adopt(Settings { scale: 100, ..settings })),
        _ => None,
    }
}

/// The card that a key opens, and closes again.
pub(super) fn card(press: KeyPress) -> Option<Card> {
    match (press.key, press.command) {
        (Key::Char('m'), false) => Some(Card::Menu),
        (Key::Char('p'), false) => Some(Card::Pad),
        (Key::Char('h' | '?') | Key::F1, false) => Some(Card::Help),
        _ => None,
    }
}

/// The keys that work on the sheet, whether it is being played on or watched.
pub(super) fn on_sheet(press: KeyPress) -> Option<Action> {
    let command = match (press.key, press.command) {
        (Key::Char('v'), false) => return Some(Action::ToggleInsight),
        (Key::Char('z'), true) if press.shift => Command::Redo,
        (Key::Char('z'), true) => Command::Undo,
        (Key::Char('y'), true) => Command::Redo,
        (Key::Char('r'), true) => Command::ResetScore,
        (Key::Char('s'), true) => Command::Export(Format::Png),
        (Key::Char('g'), true) => Command::Export(Format::Svg),
        (Key::Char('i'), true) => Command::Export(Format::InkMl),
        (Key::Char('n'), _) => Command::NewGame,
        (Key::Char('o'), _) => Command::OpenFile,
        (Key::Char('c'), false) => Command::CountAnyway,
        (Key::Char('i'), false) => Command::Hint,
        (Key::Char('y'), false) => Command::Why,
        (Key::Char('b'), false) => Command::GoBack,
        (Key::Char('w'), false) => Command::Watch,
        _ => return None,
    };
    Some(command.into())
}

/// The keys that move the paper, whether it is being played on or watched.
pub(super) fn on_paper(press: KeyPress) -> Option<PaperMove> {
    Some(match (press.key, press.shift) {
        _ if press.command => return None,
        (_, true) if let Some((right, down)) = heading(press) => PaperMove::Toward(right, down),
        // Z is for keyboards on which the minus shares its key with a digit.
        (Key::Char('+' | '='), _) | (Key::Char('z'), false) => PaperMove::ZoomIn,
        (Key::Char('-' | '_'), _) | (Key::Char('z'), true) => PaperMove::ZoomOut,
        (Key::Char('0') | Key::Home, _) => PaperMove::WholeSheet,
        _ => return None,
    })
}

/// The cell that a digit clicks, on a board with so many.
pub(super) fn cell(press: KeyPress, cells: usize) -> Option<usize> {
    match press.key {
        _ if press.command => None,
        Key::Char(digit @ '1'..='9') => Some(digit as usize - '1' as usize),
        // The keypad is laid out as a small board already, with 7 at its top left.
        Key::Keypad(digit) if cells == 9 => [7, 8, 9, 4, 5, 6, 1, 2, 3].iter().position(|it| *it == digit),
        Key::Keypad(digit) => usize::from(digit).checked_sub(1),
        _ => None,
    }
}

pub(super) fn while_watching(press: KeyPress, watching: Watching) -> Option<Playback> {
    let to_game = |game: usize| (game < watching.games).then_some(Playback::ToGame(game));
    match press.key {
        Key::Char(' ') => Some(Playback::TogglePause),
        Key::Left => Some(Playback::StepBack),
        Key::Right => Some(Playback::StepForward),
        Key::Up | Key::PageUp => to_game(watching.game.saturating_sub(1)),
        Key::Down | Key::PageDown => to_game(watching.game + 1),
        Key::Escape => Some(Playback::Stop),
        _ => cell(press, watching.games.max(10)).and_then(to_game),
    }
}

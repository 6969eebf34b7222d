//! What a key does, given what is open and what has the focus.

use super::{Controls, focus};
use crate::game::ultimate::{cell_of, small_board_of};
use crate::game::{Cell, Rules};
use crate::input::{Key, KeyPress, Wheel};
use crate::keeper::Shelf;
use crate::ui::command::{Action, Card, Command};
use crate::ui::keys;
use crate::ui::layout::{Layout, cells};
use crate::ui::widgets::{Look, Role};

/// How far a wheel turns for one page, in logical pixels.
const WHEEL_STEP: f64 = 40.0;

impl Controls {
    pub fn key(&mut self, press: KeyPress, layout: &Layout) -> Option<Command> {
        self.has_changed = true;
        if let Some(action) = keys::anywhere(press, self.showing.settings) {
            return self.act(action);
        }
        if let Some(step) = keys::on_paper(press).filter(|_| !layout.has_card()) {
            return self.act(Command::MovePaper(step).into());
        }
        let press = if layout.has_card() { keys::without_keypad(press) } else { press };
        let (focus, is_enter) = (focus::or_obvious(layout), matches!(press.key, Key::Enter | Key::Char(' ')));
        // A shortcut is as likely to come from someone whose other hand holds a pen.
        self.shows_focus |= !press.command;
        let playback =
            layout.watching.filter(|_| !layout.has_card()).and_then(|it| keys::while_watching(press, it));
        let action = match (playback, keys::heading(press)) {
            _ if press.key == Key::Tab => return self.move_focus(focus::next(layout, press.shift), layout),
            (Some(playback), _) => playback.into(),
            _ if is_enter => return self.enter(layout),
            (_, Some(heading)) => return self.move_focus(focus::toward(layout, heading).or(focus), layout),
            _ if layout.has_card() => self.key_in_card(press, layout)?,
            _ => self.key_on_sheet(press, layout)?,
        };
        self.act(action)
    }

    /// Over a card, the wheel turns its pages, or with Ctrl scales the controls.
    pub fn wheel(&mut self, wheel: Wheel, layout: &Layout) -> Option<Command> {
        self.wheeled += if wheel.down.is_finite() { wheel.down } else { 0.0 };
        if self.wheeled.abs() < WHEEL_STEP {
            return None;
        }
        let key = match (std::mem::take(&mut self.wheeled) > 0.0, wheel.command) {
            (true, true) => Key::Char('-'),
            (false, true) => Key::Char('+'),
            (true, false) => Key::PageDown,
            (false, false) => Key::PageUp,
        };
        let press = KeyPress { key, command: wheel.command, shift: false };
        let action = keys::anywhere(press, self.showing.settings).or_else(|| self.key_in_card(press, layout));
        self.act(action?)
    }

    /// In a name's field it is done, on a finished board it plays again, and elsewhere it presses what has
    /// the focus.
    fn enter(&mut self, layout: &Layout) -> Option<Command> {
        let focused = layout.widget(focus::or_obvious(layout)?)?;
        let id = match focused.role {
            Role::Field => return self.act(Command::KeepName.into()),
            Role::Cell if !focused.can_be_pressed() => focus::obvious(layout)?,
            Role::Cell if layout.game.is_over() => return self.act(Command::PlayAgain.into()),
            _ => focused.id,
        };
        self.move_focus(Some(id), layout);
        self.has_aimed = false;
        self.press(id, layout)
    }

    fn key_in_card(&mut self, press: KeyPress, layout: &Layout) -> Option<Action> {
        let (page, last) = (layout.paging.page, layout.paging.pages.saturating_sub(1));
        let veil = layout.live().iter().find(|widget| widget.look == Look::Veil);
        let close = veil.and_then(|veil| veil.action.clone()).unwrap_or(Action::Close);
        match press.key {
            Key::Escape => Some(close),
            Key::PageUp => Some(Action::TurnTo(page.saturating_sub(1))),
            Key::PageDown => Some(Action::TurnTo(last.min(page + 1))),
            Key::Home => Some(Action::TurnTo(0)),
            Key::End => Some(Action::TurnTo(last)),
            Key::Char('z') if press.command => {
                self.showing.card.as_ref()?.shelf().map(|_| Command::UndoThrowAway.into())
            }
            Key::Backspace if layout.typed().is_some() => {
                self.edit_name(layout, |name| _ = name.text.pop());
                None
            }
            Key::Delete | Key::Backspace => match layout.widget(layout.focus?)?.action.as_ref()? {
                Action::Open(Card::Sheet(sheet)) if sheet.shelf == Shelf::Pad => {
                    Some(Command::ThrowAway(sheet.clone()).into())
                }
                _ => None,
            },
            _ => (keys::card(press).is_some() && keys::card(press) == self.showing.card).then_some(close),
        }
    }

    fn key_on_sheet(&mut self, press: KeyPress, layout: &Layout) -> Option<Action> {
        if press.key == Key::Escape {
            (self.focus, self.has_aimed, self.showing.shows_insight) = (None, false, false);
            return Some(Command::DismissNotice.into());
        }
        let cell = match layout.game.rules() {
            Rules::Ultimate => keys::cell(press, 9).and_then(|place| self.in_small_board(place, layout)),
            _ => keys::cell(press, layout.game.size().cells()),
        };
        let Some(cell) =
            cell.and_then(|cell| layout.widget(cells::id(cell))).filter(|it| it.can_be_pressed())
        else {
            return keys::card(press).map(Action::Open).or(keys::on_sheet(press));
        };
        self.move_focus(Some(cell.id), layout);
        self.has_aimed = false;
        cell.action.clone()
    }

    /// In Ultimate a digit is a cell of the one small board in play, or of the one that the player has aimed
    /// the focus at. If there is neither, it aims at a small board.
    fn in_small_board(&mut self, place: usize, layout: &Layout) -> Option<Cell> {
        let aimed_at = (0..9 * 9).find(|&cell| self.has_aimed && self.focus == Some(cells::id(cell)));
        let small = layout.game.named_small_board().or(aimed_at.map(|cell| small_board_of(cell).0));
        if small.is_none() {
            self.move_focus(Some(cells::id(cell_of(place, 4))), layout);
        }
        small.map(|small| cell_of(small, place))
    }
}

//! The state of the controls, none of which is part of the game, and how keys and pointers change it.

mod focus;

use kurbo::{Point, Rect};

use super::cards::pad::PadCard;
use super::command::{Action, Card, Command};
use super::keys;
use super::layout::{self, Layout, Showing, Target, cells};
use super::settings::Settings;
use super::situation::Situation;
use super::viewport::{Room, Viewport};
use super::widgets::{Look, Role, Weight, Widget, WidgetId};
use crate::game::ultimate::{cell_of, small_board_of};
use crate::game::{Cell, Rules};
use crate::ink::Ms;
use crate::input::{Key, KeyPress, ShellTime, Wheel};
use crate::keeper::Shelf;

/// How soon after a tap, and how near it in units, the second of a double tap lands.
const DOUBLE_TAP: (Ms, f64) = (500, 20.0);

/// How far a wheel turns for one page, in logical pixels.
const WHEEL_STEP: f64 = 40.0;

/// Each method that takes a [`Layout`] needs the one that the player sees. It does whatever concerns
/// only the controls, and returns what is left for the app to do.
#[derive(Debug, Default)]
pub struct Controls {
    showing: Showing,
    focus: Option<WidgetId>,
    /// Whether the keyboard has been used since a pointer was.
    shows_focus: bool,
    /// Where the focus goes back to as each open card closes.
    focus_behind: Vec<Option<WidgetId>>,
    hovered: Option<WidgetId>,
    /// What the contact landed on.
    held: Option<WidgetId>,
    landing: Option<Landing>,
    /// The pad's page and focus, while one of its sheets is being watched.
    place_in_pad: Option<(usize, Option<WidgetId>)>,
    /// How far the wheel has turned since it last had an effect.
    wheeled: f64,
    has_changed: bool,
}

/// Where and when the last contact landed, and what was there to be pressed.
#[derive(Debug)]
struct Landing {
    position: Point,
    at: ShellTime,
    had_card: bool,
    widgets: Vec<WidgetId>,
}

impl Controls {
    pub fn new(settings: Settings) -> Self {
        Self { showing: Showing { settings, ..Showing::default() }, ..Self::default() }
    }

    /// The widgets, with the focus and whatever a pointer is over.
    pub fn lay_out(&self, situation: &Situation<'_>) -> Layout {
        let mut layout = layout::lay_out(&self.showing, situation);
        layout.focus = focus::settled(self.focus, &layout);
        for widget in &mut layout.widgets {
            widget.state.is_hovered = self.hovered == Some(widget.id);
            widget.state.is_pressed = widget.state.is_hovered && self.held == Some(widget.id);
            widget.state.is_focused = self.shows_focus && layout.focus == Some(widget.id);
        }
        layout
    }

    pub fn settings(&self) -> Settings {
        self.showing.settings
    }

    pub fn set_settings(&mut self, settings: Settings) {
        (self.showing.settings, self.has_changed) = (settings, true);
    }

    /// Notes the window's size in logical pixels.
    pub fn remember_window(&mut self, width: u32, height: u32) {
        self.showing.settings.window = Some((width, height));
    }

    /// The part of the window that takes ink, in physical pixels.
    pub fn paper(&self, viewport: Viewport) -> Rect {
        let room = Room::new(viewport, &self.showing.settings);
        room.in_pixels(room.paper())
    }

    pub fn pad(&mut self) -> &mut PadCard {
        &mut self.showing.pad
    }

    pub fn close_cards(&mut self) {
        while self.showing.card.is_some() {
            self.close();
        }
    }

    /// Opens the pad, where it was left for watching if it was. Its listing must be asked for.
    pub fn show_pad(&mut self) {
        let (page, focus) = self.place_in_pad.take().unwrap_or_default();
        if self.showing.card != Some(Card::Pad) {
            self.close_cards();
            self.open(Card::Pad);
            self.showing.pad.pages.insert(Shelf::Pad, page);
            self.focus = focus;
        }
    }

    /// Whether the controls have changed since this was last asked.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed) | std::mem::take(&mut self.showing.pad.has_changed)
    }

    pub fn key(&mut self, press: KeyPress, layout: &Layout) -> Option<Command> {
        self.has_changed = true;
        let heading = match press.key {
            Key::Left => Some((-1, 0)),
            Key::Right => Some((1, 0)),
            Key::Up => Some((0, -1)),
            Key::Down => Some((0, 1)),
            _ => None,
        };
        let is_enter = matches!(press.key, Key::Enter | Key::Char(' '));
        let is_on_a_button = layout.has_card()
            || layout.focus.and_then(|id| layout.widget(id)).is_some_and(|it| it.role != Role::Cell);
        let playback = layout.watching.and_then(|watching| keys::while_watching(press, watching));
        let action = if let Some(action) = keys::anywhere(press, self.showing.settings) {
            action
        } else if let Some(step) = keys::on_paper(press).filter(|_| !layout.has_card()) {
            Command::MovePaper(step).into()
        } else if press.key == Key::Tab {
            return self.move_focus(focus::next(layout, press.shift));
        } else if is_enter && is_on_a_button {
            self.shows_focus = true;
            return self.press(layout.focus?, layout);
        } else if let Some(playback) = playback.filter(|_| !layout.has_card()) {
            playback.into()
        } else if let Some(heading) = heading {
            return self.move_focus(focus::toward(layout, heading).or(layout.focus));
        } else if layout.has_card() {
            self.key_in_card(press, layout)?
        } else if is_enter {
            return self.enter_on_board(layout);
        } else {
            self.key_on_sheet(press, layout)?
        };
        self.shows_focus |= matches!(action, Action::Open(_));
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
        self.key(KeyPress { key, command: wheel.command, shift: false }, layout)
    }

    /// Presses a widget, as a screen reader does.
    pub fn press(&mut self, id: WidgetId, layout: &Layout) -> Option<Command> {
        let action = layout.widget(id).filter(|widget| widget.can_be_pressed())?.action.clone()?;
        if layout.has_card() {
            self.focus = Some(id);
        }
        self.act(action)
    }

    pub fn focus(&mut self, id: WidgetId) {
        self.move_focus(Some(id));
    }

    /// Follows a pointer that isn't pressed. Only a mouse shows the ghost of a mark, since only its
    /// press would play one.
    pub fn hover(&mut self, position: Option<Point>, is_mouse: bool, layout: &Layout) -> Target {
        let over = position.and_then(|position| match layout.pressable_at(position) {
            Some(widget) => Some(widget.id),
            None => layout.cell_at(position).filter(|_| is_mouse),
        });
        self.set_hovered(over);
        position.map_or(Target::Nothing, |position| layout.target_at(position))
    }

    /// Takes a contact. On the paper it is the app's; elsewhere the controls follow it to its end.
    pub fn land(&mut self, position: Point, now: ShellTime, layout: &Layout) -> Target {
        // A second tap never presses what the first one brought up, nor lands on the paper that it laid bare.
        let is_new_here = |first: &Landing| {
            first.had_card != layout.has_card()
                || layout.pressable_at(position).is_some_and(|it| !first.widgets.contains(&it.id))
        };
        let is_double = |first: &Landing| {
            now.since(first.at) < DOUBLE_TAP.0
                && first.position.distance(position) < DOUBLE_TAP.1 * layout.unit
        };
        if self.landing.as_ref().is_some_and(|first| is_double(first) && is_new_here(first)) {
            self.cancel();
            return Target::Nothing;
        }
        let widgets = layout.live().iter().map(|widget| widget.id).collect();
        self.landing = Some(Landing { position, at: now, had_card: layout.has_card(), widgets });
        let target = self.hover(Some(position), false, layout);
        self.held = self.hovered.filter(|_| target != Target::PaperButton);
        self.has_changed |= std::mem::take(&mut self.shows_focus) || self.held.is_some();
        if !layout.has_card() {
            self.focus = None;
        }
        target
    }

    pub fn drag(&mut self, position: Point, layout: &Layout) {
        let over = layout.pressable_at(position).map(|widget| widget.id);
        self.set_hovered(over.filter(|_| over == self.held));
    }

    /// A press counts if it ends on the widget where it began.
    pub fn lift(&mut self, layout: &Layout) -> Option<Command> {
        let pressed = self.held.filter(|_| self.held == self.hovered);
        self.cancel();
        self.press(pressed?, layout)
    }

    pub fn cancel(&mut self) {
        self.has_changed |= self.held.take().is_some();
        self.set_hovered(None);
    }

    /// Presses the button on the paper that was tapped.
    pub fn tap(&mut self, position: Point, layout: &Layout) -> Option<Command> {
        self.set_hovered(None);
        self.press(layout.pressable_at(position)?.id, layout)
    }

    fn set_hovered(&mut self, id: Option<WidgetId>) {
        self.has_changed |= std::mem::replace(&mut self.hovered, id) != id;
    }

    fn move_focus(&mut self, to: Option<WidgetId>) -> Option<Command> {
        (self.focus, self.shows_focus, self.has_changed) = (to, true, true);
        None
    }

    /// With no cell chosen, Enter starts the next game if one has ended, and else plays in the middle.
    fn enter_on_board(&mut self, layout: &Layout) -> Option<Command> {
        let is_play_again = |widget: &&Widget| {
            matches!(widget.look, Look::Button { weight: Weight::Strong, .. })
                && widget.action == Some(Command::PlayAgain.into())
        };
        let again = layout.live().iter().find(is_play_again).map(|widget| widget.id);
        let id = layout.focus.or(again).unwrap_or_else(|| focus::middle_cell(layout));
        self.move_focus(Some(id));
        self.press(id, layout)
    }

    fn key_in_card(&self, press: KeyPress, layout: &Layout) -> Option<Action> {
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
            (self.focus, self.showing.shows_insight) = (None, false);
            return Some(Command::DismissNotice.into());
        }
        let cell = match layout.game.rules() {
            Rules::Ultimate => keys::cell(press, 9).and_then(|place| self.in_small_board(place, layout)),
            _ => keys::cell(press, layout.game.size().cells()),
        };
        let click =
            cell.and_then(|cell| layout.widget(cells::id(cell))).filter(|widget| widget.can_be_pressed());
        click
            .and_then(|widget| widget.action.clone())
            .or(keys::card(press).map(Action::Open))
            .or(keys::on_sheet(press))
    }

    /// In Ultimate a digit is a cell of the one small board in play, or of the one with the focus. If there is
    /// neither, it gives a small board the focus.
    fn in_small_board(&mut self, place: usize, layout: &Layout) -> Option<Cell> {
        let focused = (0..9 * 9).find(|&cell| self.shows_focus && self.focus == Some(cells::id(cell)));
        let small = layout.game.named_small_board().or(focused.map(|cell| small_board_of(cell).0));
        self.focus = small.is_none().then(|| cells::id(cell_of(place, 4)));
        (self.shows_focus, self.has_changed) = (small.is_none(), true);
        small.map(|small| cell_of(small, place))
    }

    pub(super) fn act(&mut self, action: Action) -> Option<Command> {
        self.has_changed = true;
        match action {
            Action::Ask(command) => {
                self.make_way_for(&command);
                return Some(command);
            }
            Action::Open(card) => return self.open(card),
            Action::Close => self.close(),
            Action::TurnTo(page) => match self.showing.card {
                Some(Card::Pad) => _ = self.showing.pad.pages.insert(Shelf::Pad, page),
                Some(Card::Bin) => _ = self.showing.pad.pages.insert(Shelf::Bin, page),
                _ => self.showing.page = page,
            },
            Action::Adopt(settings) => {
                self.showing.settings = settings;
                return Some(Command::SaveSettings);
            }
            Action::ToggleInsight => {
                self.showing.shows_insight ^= true;
                self.close();
            }
        }
        None
    }

    /// Closes the cards that would hide what a command does.
    fn make_way_for(&mut self, command: &Command) {
        use Command::*;
        match command {
            Opponent(_) | ComputerStarts(_) | FullScreen | Exit | StayOpen | DismissNotice => {}
            ExportSheet(..) | UndoThrowAway | BackUp | RestoreBackup => {}
            ThrowAway(_) if self.showing.card == Some(Card::Pad) => {}
            ThrowAway(_) | BringBack(_) | EmptyBin(_) => self.close(),
            WatchSheet(_) => {
                self.close();
                self.place_in_pad =
                    Some((self.showing.pad.pages.get(&Shelf::Pad).copied().unwrap_or(0), self.focus));
                self.close_cards();
            }
            _ => self.close_cards(),
        }
    }

    fn open(&mut self, card: Card) -> Option<Command> {
        if self.showing.card.is_none() || card.behind().is_some() {
            self.focus_behind.push(self.focus);
        }
        let is_pad = card == Card::Pad;
        (self.showing.card, self.showing.page, self.focus) = (Some(card), 0, None);
        self.has_changed = true;
        is_pad.then_some(Command::ListSheets)
    }

    fn close(&mut self) {
        let Some(card) = self.showing.card.take() else { return };
        self.showing.card = card.behind();
        if self.showing.card.is_none() {
            self.showing.pad = PadCard::default();
        }
        (self.focus, self.has_changed) = (self.focus_behind.pop().flatten(), true);
    }
}

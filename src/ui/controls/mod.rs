//! The state of the controls, none of which is part of the game, and what an action does to it.

mod focus;
mod keyboard;
mod naming;
mod pointers;

use kurbo::{Point, Rect};

use super::cards::pad::PadCard;
use super::command::{Action, Card, Command};
use super::layout::{self, Layout, Showing};
use super::settings::Settings;
use super::situation::Situation;
use super::viewport::{Room, Viewport};
use super::widgets::{Role, WidgetId};
use crate::input::ShellTime;
use crate::keeper::Shelf;

/// Each method that takes a [`Layout`] needs the one that the player sees. It does whatever concerns
/// only the controls, and returns what is left for the app to do.
#[derive(Debug, Default)]
pub struct Controls {
    showing: Showing,
    focus: Option<WidgetId>,
    /// Whether the game was over when the focus was put there.
    was_game_over: bool,
    /// Whether the player has moved the focus since their last move.
    has_aimed: bool,
    /// Whether the keyboard has been used since a pointer was.
    shows_focus: bool,
    /// Where the focus goes back to as each open card closes.
    focus_behind: Vec<Option<WidgetId>>,
    hovered: Option<WidgetId>,
    /// What the contact landed on.
    held: Option<WidgetId>,
    /// Whether the contact is drawing a name.
    is_on_slate: bool,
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
        // As a game ends, the focus leaves its board for what is to be pressed next.
        let has_ended = layout.game.is_over() && !self.was_game_over;
        let is_usable = |id: &WidgetId| {
            layout.widget(*id).is_some_and(|it| it.action.is_some() && !(has_ended && it.role == Role::Cell))
        };
        layout.focus = self.focus.filter(is_usable);
        if self.shows_focus || layout.has_card() {
            layout.focus = focus::or_obvious(&layout);
        }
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

    /// Opens a card in place of any other.
    pub fn show(&mut self, card: Card) {
        if self.showing.card.as_ref() != Some(&card) {
            self.close_cards();
            self.open(card);
        }
        self.has_changed = true;
    }

    pub fn card(&self) -> Option<&Card> {
        self.showing.card.as_ref()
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

    /// Presses a widget, as a screen reader does.
    pub fn press(&mut self, id: WidgetId, layout: &Layout) -> Option<Command> {
        let action = layout.widget(id).filter(|widget| widget.can_be_pressed())?.action.clone()?;
        if layout.has_card() {
            self.focus = Some(id);
        }
        if action == Action::RubOutName {
            self.edit_name(layout, |name| *name = Default::default());
        }
        self.act(action)
    }

    pub fn focus(&mut self, id: WidgetId, layout: &Layout) {
        self.move_focus(Some(id), layout);
    }

    fn move_focus(&mut self, to: Option<WidgetId>, layout: &Layout) -> Option<Command> {
        (self.was_game_over, self.has_aimed) = (layout.game.is_over(), true);
        (self.focus, self.shows_focus, self.has_changed) = (to, true, true);
        None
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
            Action::Stay | Action::RubOutName => {}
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
                self.close_cards();
            }
        }
        None
    }

    /// Closes the cards that would hide what a command does.
    fn make_way_for(&mut self, command: &Command) {
        use Command::*;
        match command {
            Starts(_) | SwapMarks | FullScreen | Exit | StayOpen | DismissNotice => {}
            Inviting(super::Inviting::MoveTo(_)) => self.close(),
            Inviting(asked) if *asked != super::Inviting::Stop => {}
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

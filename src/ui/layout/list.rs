//! The one list of widgets, and what lies where.

use std::rc::Rc;

use kurbo::{Affine, Point, Rect};

use super::cells;
use super::chalk::Chalk;
use super::insight::Insight;
use crate::board::Board;
use crate::game::Game;
use crate::keeper::SavedSheet;
use crate::ui::cards::frame::Paging;
use crate::ui::language::Language;
use crate::ui::settings::Theme;
use crate::ui::situation::Watching;
use crate::ui::viewport::Viewport;
use crate::ui::widgets::{Look, Role, Widget, WidgetId};
use crate::ui::words::speech::Announcement;

/// What lies at a point of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Paper,
    /// A button that lies on the paper. Only a tap presses it, and a stroke that begins there is ink.
    PaperButton,
    Button,
    Nothing,
}

#[derive(Debug)]
pub struct Layout {
    pub viewport: Viewport,
    /// In physical pixels.
    pub paper: Rect,
    pub page_to_window: Affine,
    /// Physical pixels to a unit of the controls' sizes.
    pub unit: f64,
    pub theme: Theme,
    pub language: Language,
    pub is_animated: bool,
    /// Back to front, which is also the order in which Tab visits them.
    pub widgets: Vec<Widget>,
    /// The board whose cells are among the widgets.
    pub board: Rc<Board>,
    pub game: Game,
    /// The small board that an arrow from the latest mark points at.
    pub arrow_to: Option<usize>,
    pub insight: Option<Insight>,
    pub chalk: Option<Chalk>,
    pub announcement: Announcement,
    pub focus: Option<WidgetId>,
    /// The first widget of the open card, or 0. Those before it can be seen, and nothing more.
    pub(in crate::ui) front: usize,
    pub(in crate::ui) paging: Paging,
    /// The saved sheets that are on show.
    pub sheets: Vec<SavedSheet>,
    pub(in crate::ui) watching: Option<Watching>,
}

impl Layout {
    /// What a screen reader is told of: no decoration, and nothing that is behind a card.
    pub fn exposed(&self) -> impl Iterator<Item = &Widget> {
        self.live().iter().filter(|widget| widget.role != Role::Decoration)
    }

    pub fn target_at(&self, position: Point) -> Target {
        match self.pressable_at(position) {
            Some(widget) if widget.look == Look::Veil => Target::Nothing,
            Some(_) if self.is_paper(position) => Target::PaperButton,
            Some(_) => Target::Button,
            None if self.is_paper(position) => Target::Paper,
            None => Target::Nothing,
        }
    }

    /// Whether a card is open, and takes all input.
    pub fn has_card(&self) -> bool {
        self.live().iter().any(|widget| widget.role == Role::Dialog)
    }

    /// The text of the field that has the focus, if one has.
    pub fn typed(&self) -> Option<&str> {
        if let Look::Field(text) = &self.widget(self.focus?)?.look { Some(text) } else { None }
    }

    pub(in crate::ui) fn live(&self) -> &[Widget] {
        &self.widgets[self.front..]
    }

    pub(in crate::ui) fn widget(&self, id: WidgetId) -> Option<&Widget> {
        self.live().iter().find(|widget| widget.id == id)
    }

    /// Cells aren't pressed by a pointer: what it does there is ink or a click, for the referee to judge.
    pub(in crate::ui) fn pressable_at(&self, position: Point) -> Option<&Widget> {
        let front_to_back = self.live().iter().rev().filter(|widget| widget.role != Role::Cell);
        let mut solid = front_to_back
            .filter(|widget| widget.action.is_some() || matches!(widget.look, Look::Card | Look::Slip(_)));
        solid.find(|widget| widget.rect.contains(position)).filter(|widget| widget.can_be_pressed())
    }

    pub(in crate::ui) fn cell_at(&self, position: Point) -> Option<WidgetId> {
        let cell = self.board.cell_at(self.page_to_window.inverse() * position);
        cell.filter(|_| self.is_paper(position)).map(cells::id)
    }

    fn is_paper(&self, position: Point) -> bool {
        self.paper.contains(position) && self.watching.is_none() && !self.has_card()
    }
}

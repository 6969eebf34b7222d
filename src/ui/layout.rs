//! The one list of widgets, and what lies where.

use std::rc::Rc;

use ink_recognizer::Grid;
use kurbo::{Affine, Point, Rect};

use super::card::{self, Card, Paging};
use super::commentary::{self, Announcement};
use super::controls::Controls;
use super::insight::{self, Insight};
use super::pad::FOOTER;
use super::placing::Floor;
use super::settings::{Edge, Theme};
use super::situation::{Situation, Watching};
use super::slip::Slip;
use super::viewport::{Room, Viewport};
use super::widget::{Align, Look, Role, Voice, Widget, WidgetId};
use super::{band, cells, focus, help, menu};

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
    pub is_animated: bool,
    /// Back to front, which is also the order in which Tab visits them.
    pub widgets: Vec<Widget>,
    /// The board whose cells are among the widgets.
    pub grid: Rc<Grid>,
    pub insight: Option<Insight>,
    pub announcement: Announcement,
    pub focus: Option<WidgetId>,
    /// The first widget of the open card, or 0. Those before it can be seen, and nothing more.
    pub(super) front: usize,
    pub(super) paging: Paging,
    /// The names of the pad's sheets that are on show.
    pub(super) sheets: Vec<String>,
    pub(super) watching: Option<Watching>,
}

pub fn lay_out(controls: &Controls, situation: &Situation<'_>) -> Layout {
    let settings = controls.settings();
    let room = Room::new(situation.viewport, &settings);
    let is_paused = situation.watching.is_some_and(|watching| watching.is_paused);
    let mut layout = Layout {
        viewport: situation.viewport,
        paper: room.in_pixels(room.paper()),
        page_to_window: situation.page_to_window,
        unit: room.unit,
        theme: settings.theme_under(situation.appearance),
        is_animated: settings.is_animated_under(situation.appearance) && !is_paused,
        widgets: Vec::new(),
        grid: cells::grid(situation.sheet),
        insight: None,
        announcement: commentary::announcement(situation),
        focus: None,
        front: 0,
        paging: Paging::default(),
        sheets: Vec::new(),
        watching: situation.watching,
    };
    match controls.card {
        Some(Card::Pad | Card::Sheet(_)) => {
            (layout.widgets, layout.paging, layout.sheets) = controls.pad.lay_out(room.size);
        }
        _ => layout.add_sheet(controls, situation, room),
    }
    layout.add_card(controls, situation, room);
    layout.focus = focus::settled(controls.focus, &layout);
    for widget in &mut layout.widgets {
        widget.rect = room.in_pixels(widget.rect);
        widget.state.is_hovered = controls.hovered == Some(widget.id);
        widget.state.is_pressed = widget.state.is_hovered && controls.held == Some(widget.id);
        widget.state.is_focused = controls.shows_focus && layout.focus == Some(widget.id);
    }
    layout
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

    pub(super) fn live(&self) -> &[Widget] {
        &self.widgets[self.front..]
    }

    pub(super) fn widget(&self, id: WidgetId) -> Option<&Widget> {
        self.live().iter().find(|widget| widget.id == id)
    }

    /// Cells aren't pressed by a pointer: what it does there is ink or a click, for the referee to judge.
    pub(super) fn pressable_at(&self, position: Point) -> Option<&Widget> {
        let front_to_back = self.live().iter().rev().filter(|widget| widget.role != Role::Cell);
        let mut solid = front_to_back
            .filter(|widget| widget.action.is_some() || matches!(widget.look, Look::Card | Look::Slip(_)));
        solid.find(|widget| widget.rect.contains(position)).filter(|widget| widget.can_be_pressed())
    }

    pub(super) fn cell_at(&self, position: Point) -> Option<WidgetId> {
        let cell = self.grid.cell_at(self.page_to_window.inverse() * position);
        cell.filter(|_| self.is_paper(position)).map(cells::id)
    }

    fn is_paper(&self, position: Point) -> bool {
        self.paper.contains(position) && self.watching.is_none() && !self.has_card()
    }

    /// Adds the cells, the band, and whatever lies on the paper.
    fn add_sheet(&mut self, controls: &Controls, situation: &Situation<'_>, room: Room) {
        let (sheet, to_units) = (situation.sheet, Affine::scale(1.0 / room.unit) * situation.page_to_window);
        self.widgets = cells::lay_out(situation, &self.grid, to_units);
        let cells = self.widgets.iter().map(|cell| cell.rect).reduce(|all, one| all.union(one));
        let band = band::lay_out(situation, room);
        let slip = Slip::of(situation);
        if slip.is_none() && !controls.shows_insight {
            self.widgets.extend(commentary::invitation(situation).zip(cells).map(|(words, board)| {
                let below = Rect { y0: board.y1, y1: room.paper().y1.min(board.y1 + 60.0), ..board };
                Widget::text(words, 22.0, Align::Centre, Voice::Quiet).named("invitation").at(below)
            }));
            return self.widgets.extend(band.widgets);
        }
        let unsettled = sheet
            .pending()
            .part
            .iter()
            .chain(sheet.pending().showing(situation.now).into_iter().flat_map(|it| &it.ink));
        let strokes = sheet.ink().map(|(stroke, _)| stroke).chain(unsettled);
        let mut floor = Floor {
            paper: room.paper(),
            board: cells.filter(|_| sheet.board().is_some() || sheet.shows_faint_board()),
            ink: strokes.map(|stroke| to_units.transform_rect_bbox(stroke.bounds())).collect(),
            taken: None,
        };
        if controls.shows_insight {
            let (insight, panel) = insight::lay_out(sheet, &floor, |point| to_units * point);
            (self.insight, floor.taken) = (Some(insight), panel.first().map(|ground| ground.rect));
            self.widgets.extend(panel);
        }
        let below = floor.board.unwrap_or(floor.paper);
        let near = slip
            .as_ref()
            .and_then(Slip::about)
            .map_or(Point::new(below.center().x, below.y1), |it| to_units * it);
        let on_paper = slip.as_ref().and_then(|slip| slip.on(&floor, near));
        let in_band =
            slip.filter(|_| on_paper.is_none()).map(|slip| slip.squeezed_into(band.spare, room.edge));
        self.widgets.extend(on_paper.into_iter().chain([band.widgets]).chain(in_band).flatten());
    }

    fn add_card(&mut self, controls: &Controls, situation: &Situation<'_>, room: Room) {
        let contents = match (situation.unsaved, &controls.card) {
            (Some(why), _) => Some(menu::question(why)),
            (None, None | Some(Card::Pad)) => None,
            (None, Some(Card::Menu)) => Some(menu::menu(situation, controls.shows_insight)),
            (None, Some(Card::Opponent)) => Some(menu::opponent(situation)),
            (None, Some(Card::Settings)) => Some(menu::settings(situation, controls.settings())),
            (None, Some(Card::Help)) => Some(help::pictures()),
            (None, Some(Card::Keys)) => Some(help::keys(situation.can_exit)),
            (None, Some(Card::Sheet(name))) => Some(controls.pad.sheet(name)),
        };
        if let Some(contents) = contents {
            self.front = self.widgets.len();
            self.widgets.push(
                Widget::decoration("veil", Look::Veil).doing(contents.close.clone()).at(room.size.to_rect()),
            );
            let (widgets, paging) = card::lay_out(contents, controls.page, room.size);
            self.widgets.extend(widgets);
            self.paging = paging;
        }
        if let (Some(notice), None, Some(Card::Pad | Card::Sheet(_))) =
            (situation.notice, situation.unsaved, &controls.card)
        {
            let (slip, all) = (Slip::of_notice(notice), room.size.to_rect());
            let floor = Floor {
                paper: Rect { y0: all.y1 - FOOTER, ..all },
                board: None,
                ink: Vec::new(),
                taken: None,
            };
            let widgets = slip.on(&floor, floor.paper.center());
            self.widgets
                .extend(widgets.unwrap_or_else(|| slip.squeezed_into(floor.paper.inset(-4.0), Edge::Top)));
        }
    }
}

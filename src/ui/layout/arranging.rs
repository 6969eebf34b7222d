//! Puts the band, the slip and any open card together into one list.

use kurbo::{Affine, Point, Rect};

use super::list::Layout;
use super::placing::Floor;
use super::slip::Slip;
use super::{band, cells, chalk, insight};
use crate::ui::cards::frame::{self, Paging};
use crate::ui::cards::pad::{FOOTER, PadCard};
use crate::ui::cards::{help, menu};
use crate::ui::command::{Card, Command, PaperMove};
use crate::ui::settings::{Edge, Settings};
use crate::ui::situation::Situation;
use crate::ui::viewport::Room;
use crate::ui::widgets::{Align, FINGER, Look, Voice, Widget};
use crate::ui::words::{coaching, commentary};

/// What the player has asked the controls to show.
#[derive(Debug, Default)]
pub struct Showing {
    pub settings: Settings,
    pub card: Option<Card>,
    /// The page of the open card. The pad keeps its own.
    pub page: usize,
    pub pad: PadCard,
    pub shows_insight: bool,
}

/// No widget has the focus or is pointed at yet.
pub fn lay_out(showing: &Showing, situation: &Situation<'_>) -> Layout {
    let settings = showing.settings;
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
        board: situation.sheet.board(),
        game: situation.sheet.game(),
        arrow_to: situation.explained_small_board(),
        insight: None,
        chalk: chalk::lay_out(situation),
        announcement: coaching::announcement(situation)
            .unwrap_or_else(|| commentary::announcement(situation)),
        focus: None,
        front: 0,
        paging: Paging::default(),
        sheets: Vec::new(),
        watching: situation.watching,
    };
    match showing.card.as_ref().and_then(Card::shelf) {
        Some(shelf) => {
            (layout.widgets, layout.paging, layout.sheets) = showing.pad.lay_out(shelf, situation, room.size);
        }
        None => layout.add_sheet(showing, situation, room),
    }
    layout.add_card(showing, situation, room);
    layout.widgets.iter_mut().for_each(|widget| widget.rect = room.in_pixels(widget.rect));
    layout
}

/// It lies in the paper's bottom right corner.
fn whole_sheet_button(paper: Rect) -> Widget {
    const MARGIN: f64 = 10.0;
    let button = Widget::button("Whole sheet", Command::MovePaper(PaperMove::WholeSheet));
    let (right, bottom) = (paper.x1 - MARGIN, paper.y1 - MARGIN);
    let rect = Rect::new(right - button.natural_width(), bottom - FINGER, right, bottom);
    button.at(rect)
}

impl Layout {
    /// Adds the cells, the band, and whatever lies on the paper.
    fn add_sheet(&mut self, showing: &Showing, situation: &Situation<'_>, room: Room) {
        let (sheet, to_units) = (situation.sheet, Affine::scale(1.0 / room.unit) * situation.page_to_window);
        self.widgets = cells::lay_out(situation, &self.board, to_units);
        let cells = self.widgets.iter().map(|cell| cell.rect).reduce(|all, one| all.union(one));
        let band = band::lay_out(situation, room);
        let slip = Slip::of(situation);
        let whole = situation.can_show_whole.then(|| whole_sheet_button(room.paper()));
        if slip.is_none() && !showing.shows_insight {
            let with_room_below = cells.filter(|board| board.y1 < room.paper().y1);
            self.widgets.extend(commentary::invitation(situation).zip(with_room_below).map(
                |(words, board)| {
                    let below = Rect { y0: board.y1, y1: room.paper().y1.min(board.y1 + 60.0), ..board };
                    Widget::text(words, 22.0, Align::Centre, Voice::Quiet).named("invitation").at(below)
                },
            ));
            return self.widgets.extend(whole.into_iter().chain(band.widgets));
        }
        let unsettled = Vec::from_iter(sheet.hands().flat_map(|hand| hand.fleeting(situation.now)));
        let strokes = sheet.ink().map(|(stroke, _)| stroke).chain(&unsettled);
        let mut floor = Floor {
            paper: room.paper(),
            board: cells.filter(|_| sheet.round().is_some() || sheet.shows_faint_board()),
            ink: strokes.map(|stroke| to_units.transform_rect_bbox(stroke.bounds())).collect(),
            taken: whole.iter().map(|button| button.rect).collect(),
        };
        self.widgets.extend(whole);
        if showing.shows_insight {
            let (insight, panel) = insight::lay_out(sheet, &floor, |point| to_units * point);
            self.insight = Some(insight);
            floor.taken.extend(panel.first().map(|ground| ground.rect));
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

    fn add_card(&mut self, showing: &Showing, situation: &Situation<'_>, room: Room) {
        let question = situation.keeping.why_unsaved.filter(|_| situation.keeping.is_exit_in_question);
        let contents = match (question, &showing.card) {
            (Some(why), _) => Some(menu::question(why)),
            (None, None | Some(Card::Pad | Card::Bin)) => None,
            (None, Some(Card::Menu)) => Some(menu::menu(situation, showing.shows_insight)),
            (None, Some(Card::Opponent)) => Some(menu::opponent(situation)),
            (None, &Some(Card::LeaveGameFor(opponent))) => Some(menu::leave_game_for(opponent, situation)),
            (None, Some(Card::Settings)) => Some(menu::settings(situation, showing.settings)),
            (None, Some(Card::Help)) => Some(help::pictures()),
            (None, Some(Card::LargerGames)) => Some(help::larger_games()),
            (None, Some(Card::Keys)) => Some(help::keys(situation.can_exit)),
            (None, Some(Card::Sheet(sheet))) => Some(showing.pad.sheet(sheet, &situation.keeping)),
            (None, Some(Card::EmptyBin)) => Some(showing.pad.question_of_bin()),
        };
        if let Some(contents) = contents {
            self.front = self.widgets.len();
            self.widgets.push(
                Widget::decoration("veil", Look::Veil).doing(contents.close.clone()).at(room.size.to_rect()),
            );
            let (widgets, paging) = frame::lay_out(contents, showing.page, room.size);
            self.widgets.extend(widgets);
            self.paging = paging;
        }
        if let (Some(notice), None, Some(_)) =
            (situation.notice, question, showing.card.as_ref().and_then(Card::shelf))
        {
            let (slip, all) = (Slip::of_notice(notice), room.size.to_rect());
            let floor = Floor {
                paper: Rect { y0: all.y1 - FOOTER, ..all },
                board: None,
                ink: Vec::new(),
                taken: Vec::new(),
            };
            let widgets = slip.on(&floor, floor.paper.center());
            self.widgets
                .extend(widgets.unwrap_or_else(|| slip.squeezed_into(floor.paper.inset(-4.0), Edge::Top)));
        }
    }
}

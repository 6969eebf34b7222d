//! Puts the band, the slip and any open card together into one list.

use std::rc::Rc;

use kurbo::{Affine, Point, Rect};

use super::list::Layout;
use super::placing::Floor;
use super::{band, cells, chalk, insight, pressing, welcome};
use crate::sheet::{Name, Player};
use crate::ui::cards::frame::{self, Paging};
use crate::ui::cards::pad::{FOOTER, PadCard};
use crate::ui::cards::{files, help, invite, menu, players, settings};
use crate::ui::command::{Card, Command, PaperMove};
use crate::ui::invitation::CAN_INVITE;
use crate::ui::settings::{Edge, Settings};
use crate::ui::situation::Situation;
use crate::ui::viewport::Room;
use crate::ui::widgets::{FINGER, Look, Widget};
use crate::ui::words::speech;

/// What the player has asked the controls to show.
#[derive(Debug, Default)]
pub struct Showing {
    pub settings: Settings,
    pub card: Option<Card>,
    /// The page of the open card. The pad keeps its own.
    pub page: usize,
    pub pad: PadCard,
    pub shows_insight: bool,
    /// A name that has been changed in its card, and is not yet on the sheet.
    pub draft: Option<(Player, Rc<Name>)>,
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
        language: situation.language,
        is_animated: settings.is_animated_under(situation.appearance) && !is_paused,
        widgets: Vec::new(),
        board: situation.sheet.board(),
        game: situation.sheet.game(),
        arrow_to: situation.explained_small_board(),
        insight: None,
        chalk: chalk::lay_out(situation),
        announcement: speech::announcement(situation),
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
fn whole_sheet_button(situation: &Situation<'_>, paper: Rect) -> Widget {
    const MARGIN: f64 = 10.0;
    let button = Widget::button(&situation.say("paper-whole"), Command::MovePaper(PaperMove::WholeSheet));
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
        let slip = pressing::slip(situation);
        let whole = situation.can_show_whole.then(|| whole_sheet_button(situation, room.paper()));
        let taken = Vec::from_iter(whole.iter().map(|button| button.rect));
        if slip.is_none() && !showing.shows_insight {
            if welcome::is_due(situation) {
                let floor = Floor { paper: room.paper(), board: cells, ink: Vec::new(), taken };
                self.widgets.extend(welcome::lay_out(situation, floor));
            }
            return self.widgets.extend(whole.into_iter().chain(band.widgets));
        }
        let unsettled = Vec::from_iter(sheet.hands().flat_map(|hand| hand.fleeting(situation.now)));
        let strokes = sheet.ink().map(|(stroke, _)| stroke).chain(&unsettled);
        let mut floor = Floor {
            paper: room.paper(),
            board: cells.filter(|_| sheet.round().is_some() || sheet.shows_faint_board()),
            ink: strokes.map(|stroke| to_units.transform_rect_bbox(stroke.bounds())).collect(),
            taken,
        };
        self.widgets.extend(whole);
        if showing.shows_insight {
            let (insight, panel) = insight::lay_out(situation, &floor, |point| to_units * point);
            self.insight = Some(insight);
            floor.taken.extend(panel.first().map(|ground| ground.rect));
            self.widgets.extend(panel);
        }
        let below = floor.board.unwrap_or(floor.paper);
        let near = slip
            .as_ref()
            .and_then(|slip| slip.about)
            .map_or(Point::new(below.center().x, below.y1), |it| to_units * it);
        let on_paper = slip.as_ref().and_then(|slip| slip.on(&floor, near));
        let in_band =
            slip.filter(|_| on_paper.is_none()).map(|slip| slip.squeezed_into(band.spare, room.edge));
        // What the slip covers in the band can't be pressed.
        let is_covered = |it: &Widget| in_band.is_some() && band.spare.contains(it.rect.center());
        let band = band
            .widgets
            .iter()
            .cloned()
            .map(|it| if is_covered(&it) { Widget { action: None, ..it } } else { it });
        let band = Vec::from_iter(band);
        self.widgets.extend(on_paper.into_iter().chain([band]).chain(in_band).flatten());
    }

    fn add_card(&mut self, showing: &Showing, situation: &Situation<'_>, room: Room) {
        let question = situation.keeping.why_unsaved.filter(|_| situation.keeping.is_exit_in_question);
        let contents = match (question, &showing.card) {
            (Some(why), _) => Some(files::question(why, situation)),
            (None, None | Some(Card::Pad | Card::Bin)) => None,
            (None, Some(Card::Menu)) => Some(menu::menu(situation)),
            (None, Some(Card::Invite)) => CAN_INVITE.then(|| invite::invite(situation)),
            (None, &Some(Card::InviteOn(address))) => CAN_INVITE.then(|| invite::move_to(address, situation)),
            (None, Some(Card::Files)) => Some(files::files(situation)),
            (None, Some(Card::Computer)) => Some(players::computer(situation)),
            (None, &Some(Card::Person(player))) => {
                let kept = || situation.sheet.seats()[player as usize].name.clone().unwrap_or_default();
                let name = showing.draft.as_ref().map_or_else(kept, |(_, name)| name.clone());
                Some(players::person(player, &name, situation))
            }
            (None, &Some(Card::LeaveGameFor(opponent))) => Some(players::leave_game_for(opponent, situation)),
            (None, Some(Card::Settings)) => {
                Some(settings::settings(situation, showing.settings, showing.shows_insight))
            }
            (None, Some(Card::Language)) => Some(settings::language(situation, showing.settings)),
            (None, Some(Card::Help)) => Some(help::pictures(situation)),
            (None, Some(Card::LargerGames)) => Some(help::larger_games(situation)),
            (None, Some(Card::Keys)) => Some(help::keys(situation)),
            (None, Some(Card::Sheet(sheet))) => Some(showing.pad.sheet(sheet, situation)),
            (None, Some(Card::EmptyBin)) => Some(showing.pad.question_of_bin(situation)),
        };
        if let Some(contents) = contents {
            self.front = self.widgets.len();
            self.widgets.push(
                Widget::decoration("veil", Look::Veil).doing(contents.close.clone()).at(room.size.to_rect()),
            );
            let (widgets, paging) = frame::lay_out(contents, showing.page, room.size, situation.language);
            self.widgets.extend(widgets);
            self.paging = paging;
        }
        if let (Some(notice), None, Some(_)) =
            (situation.notice, question, showing.card.as_ref().and_then(Card::shelf))
        {
            let (slip, all) = (pressing::of_notice(notice, situation), room.size.to_rect());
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

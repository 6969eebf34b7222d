//! Tests of the controls, and the stage that they and the view's tests are played on.

mod keyboard;
pub mod languages;
mod layouts;
mod pad;
mod pointers;
mod speech;

use std::f64::consts::TAU;

use kurbo::{Affine, Point, Vec2};

use super::command::Card;
use super::*;
use crate::game::{Game, Opponent, Size};
use crate::ink::{Hand, PAGE_SIDE, Sample, SheetTime, Tool};
use crate::input::{Key, KeyPress, ShellTime};
use crate::keeper::{SavedSheet, Shelf};
use crate::play::Play;
use crate::sheet::{Name, Player, Players, Sheet};

/// The controls and a sheet, with what the app would say of them.
pub struct Stage {
    pub controls: Controls,
    pub sheet: Sheet,
    play: Play,
    pub now: SheetTime,
    pub viewport: Viewport,
    pub notice: Option<Notice>,
    pub watching: Option<Watching>,
    pub keeping: Keeping<'static>,
    pub hosting: Hosting<'static>,
    pub can_exit: bool,
    pub appearance: Appearance,
}

impl Stage {
    pub fn new(width: u32, height: u32) -> Self {
        Self {
            controls: Controls::default(),
            sheet: Sheet::default(),
            play: Play::new(1),
            now: SheetTime(10_000),
            viewport: Viewport::new(width, height, 1.0),
            notice: None,
            watching: None,
            keeping: Keeping::default(),
            hosting: Hosting::default(),
            can_exit: true,
            appearance: Appearance::default(),
        }
    }

    pub fn layout(&self) -> Layout {
        let (sheet, paper) = (&self.sheet, self.controls.paper(self.viewport));
        let scale = Affine::scale(paper.size().min_side().max(1.0) / PAGE_SIDE);
        let situation = Situation {
            sheet,
            seated: sheet,
            hand: Hand::HOST,
            seating: sheet.seating(),
            now: self.now,
            viewport: self.viewport,
            page_to_window: Affine::translate(paper.center().to_vec2()) * scale,
            can_show_whole: false,
            appearance: self.appearance,
            language: self.controls.settings().language.unwrap_or_default(),
            can_undo: sheet.undo_record(self.now).is_some(),
            can_redo: false,
            can_go_back: false,
            can_exit: self.can_exit,
            can_count: crate::referee::countable(sheet, Hand::HOST, self.now).is_some(),
            explains_ultimate: false,
            tool: Tool::Mouse,
            notice: self.notice.as_ref(),
            coaching: None,
            watching: self.watching,
            keeping: self.keeping.clone(),
            hosting: self.hosting.clone(),
        };
        self.controls.lay_out(&situation)
    }

    /// The exposed widget whose label begins so.
    pub fn widget(&self, label: &str) -> Widget {
        let layout = self.layout();
        let found =
            layout.exposed().find(|widget| widget.label.starts_with(label) && widget.action.is_some());
        let found = found.or(layout.exposed().find(|widget| widget.label.starts_with(label)));
        found.unwrap_or_else(|| panic!("there is no {label:?}")).clone()
    }

    pub fn has(&self, label: &str) -> bool {
        self.layout().exposed().any(|widget| widget.label == label)
    }

    pub fn press(&mut self, label: &str) -> Option<Command> {
        self.controls.press(self.widget(label).id, &self.layout())
    }

    pub fn key(&mut self, key: Key) -> Option<Command> {
        self.controls.key(KeyPress { key, command: false, shift: false }, &self.layout())
    }

    pub fn shortcut(&mut self, letter: char) -> Option<Command> {
        self.controls.key(KeyPress { key: Key::Char(letter), command: true, shift: false }, &self.layout())
    }

    /// The label of the widget that shows the keyboard's focus.
    pub fn focused(&self) -> String {
        self.layout().exposed().find(|it| it.state.is_focused).map(|it| it.label.clone()).unwrap_or_default()
    }

    pub fn seat(&mut self, opponent: Opponent) {
        self.play.seat(&mut self.sheet, Players { opponent, computer_starts: false }, self.now);
    }

    /// Opens an invitation, whose guests have these parts and are away.
    fn invite(&mut self, parts: &[Option<Part>]) {
        const OTHER: std::net::IpAddr = std::net::IpAddr::V4(std::net::Ipv4Addr::new(10, 200, 200, 200));
        let address = "192.168.178.100:7333".parse().unwrap();
        let guests =
            (1..).zip(parts).map(|(number, &part)| Visitor { number, part, is_away: true }).collect();
        let link = format!("http://{address}/#{}", "0d".repeat(16));
        let invitation = Invitation { address, link, guests, is_overdue: true, can_give_up_seat: true };
        self.hosting = Hosting { invitation: Some(invitation), obstacle: None, addresses: &[OTHER] };
    }

    pub fn lay_board(&mut self, side: usize) {
        self.play.lay_ready_board(&mut self.sheet, Game::new(Size::new(side, side).unwrap()), self.now);
    }

    /// Clicks cells, a second apart.
    pub fn click(&mut self, cells: &[usize]) {
        for &cell in cells {
            self.now += 1000;
            let centre = self.centre(cell);
            self.play.click(&mut self.sheet, Hand::HOST, centre, self.now, self.now);
        }
    }

    /// The middle of a cell, on the page.
    pub fn centre(&self, cell: usize) -> Point {
        self.sheet.board().cell_centre(cell)
    }

    /// Draws a stroke through points of the page with a pen.
    pub fn draw(&mut self, points: impl IntoIterator<Item = Point>) {
        let times = (self.now.0 + 200..).step_by(8).map(SheetTime);
        let samples: Vec<_> =
            points.into_iter().zip(times).map(|(it, at)| Sample::new(it, at, Some(0.5))).collect();
        self.now = samples[samples.len() - 1].at + 50;
        self.play.add_stroke(&mut self.sheet, Hand::HOST, Tool::Pen, samples, self.now);
    }

    /// Draws half an O in a cell, and waits for it to be refused.
    pub fn draw_half_a_ring(&mut self, cell: usize) {
        self.draw(arc(self.centre(cell), 80.0, 0.55));
        self.now += 3100;
        self.play.settle(&mut self.sheet, self.now);
    }
}

/// So many turns of a circle.
pub fn arc(centre: Point, radius: f64, turns: f64) -> impl Iterator<Item = Point> {
    (0..=(60.0 * turns) as u32)
        .map(move |step| centre + radius * Vec2::from_angle(TAU * f64::from(step) / 60.0))
}

/// A pad of so many sheets, named by their numbers.
pub fn listing(count: usize) -> Vec<SavedSheet> {
    let date = |index: usize| format!("2026-03-{:02}T19:05:00Z", 28 - index % 28).parse().unwrap();
    (0..count)
        .map(|index| SavedSheet { shelf: Shelf::Pad, name: index.to_string(), date: date(index) })
        .collect()
}

/// Brings a fresh stage to some state.
pub type Staging = fn(&mut Stage);

/// Every state that the controls have a layout of their own for.
pub const STATES: [(&str, Staging); 37] = [
    ("inviting", |stage| stage.invite(&[])),
    ("invitation", |stage| {
        stage.invite(&[Some(Part::Seat(Player::Two)), Some(Part::Both), None]);
        stage.controls.show(Card::Invite);
    }),
    ("no network", |stage| {
        stage.hosting.obstacle = Some(&Obstacle::NoNetwork);
        stage.controls.show(Card::Invite);
    }),
    ("blank", |_| {}),
    ("playing", |stage| stage.click(&[4, 0])),
    ("larger board", |stage| {
        stage.seat(Opponent::Perfect);
        stage.lay_board(5);
    }),
    ("refusal", |stage| {
        stage.click(&[4, 0]);
        stage.draw_half_a_ring(8);
    }),
    ("won", |stage| stage.click(&[0, 3, 1, 4, 2])),
    ("notice", |stage| {
        stage.notice = Some(notices::exported(&Delivery::Saved("~/Pictures/ink-tac-toe-12.png".to_owned())));
    }),
    ("insight", |stage| {
        stage.click(&[4, 0]);
        stage.draw_half_a_ring(8);
        stage.key(Key::Char('v'));
    }),
    ("watching", |stage| {
        stage.click(&[4, 0]);
        stage.watching = Some(Watching { is_paused: true, game: 1, games: 4 });
    }),
    ("menu", |stage| drop(stage.key(Key::Char('m')))),
    ("computer", |stage| {
        stage.seat(Opponent::Clever);
        stage.controls.act(Card::Computer.into());
    }),
    ("person", |stage| drop(stage.controls.act(Card::Person(Player::One).into()))),
    ("person in mid-game", |stage| {
        give_names(stage);
        stage.click(&[4, 0]);
        stage.controls.act(Card::Person(Player::One).into());
    }),
    ("won by name", |stage| {
        give_names(stage);
        stage.click(&[1, 0, 2, 4, 5, 8]);
    }),
    ("won in ink", |stage| {
        give_names(stage);
        stage.click(&[0, 3, 1, 4, 2]);
    }),
    ("tied", |stage| stage.click(&[0, 1, 2, 5, 3, 6, 7, 8, 4])),
    ("thinking", |stage| {
        stage.seat(Opponent::Classic);
        stage.click(&[4]);
    }),
    ("lost", |stage| {
        stage.seat(Opponent::Perfect);
        while let Some(cell) = { stage.sheet.game().allowed_cells().next() } {
            stage.click(&[cell]);
            while stage.sheet.is_computers_turn() {
                stage.now += 100;
                stage.play.let_computer_move(&mut stage.sheet, stage.now);
                stage.play.think(&stage.sheet, stage.now);
            }
        }
    }),
    ("another address", |stage| drop(stage.controls.act(Card::InviteOn([203, 0, 113, 7].into()).into()))),
    ("files", |stage| drop(stage.controls.act(Card::Files.into()))),
    ("language", |stage| drop(stage.controls.act(Card::Language.into()))),
    ("larger games", |stage| drop(stage.controls.act(Card::LargerGames.into()))),
    ("bin", |stage| {
        open_pad(stage);
        stage.controls.act(Card::Bin.into());
    }),
    ("emptying the bin", |stage| drop(stage.controls.act(Card::EmptyBin.into()))),
    ("leaving a game", |stage| drop(stage.controls.act(Card::LeaveGameFor(Opponent::Classic).into()))),
    ("settings", |stage| drop(stage.controls.act(Card::Settings.into()))),
    ("help", |stage| drop(stage.key(Key::Char('h')))),
    ("keys", |stage| drop(stage.controls.act(Card::Keys.into()))),
    ("pad", open_pad),
    ("sheet", |stage| {
        open_pad(stage);
        stage.key(Key::Enter);
    }),
    ("question", ask_before_exit),
    ("unsaved", |stage| {
        stage.click(&[4, 0]);
        stage.keeping.why_unsaved = Some("no space left on device");
        stage.notice = Some(notices::cannot_save("no space left on device"));
    }),
    ("unsaved while watching", |stage| {
        stage.keeping.why_unsaved = Some("no space left on device");
        stage.watching = Some(Watching { is_paused: true, game: 1, games: 4 });
    }),
    ("opened", |stage| stage.notice = Some(notices::opened("game.ttt", None, true, true))),
    ("pad in a browser", |stage| {
        open_pad(stage);
        stage.keeping.whereabouts = Whereabouts::Browser { is_lasting: false };
    }),
];

fn ask_before_exit(stage: &mut Stage) {
    (stage.keeping.why_unsaved, stage.keeping.is_exit_in_question) = (Some("no space left on device"), true);
}

/// Player 1 has drawn "Mia", and Player 2 has typed a long name.
fn give_names(stage: &mut Stage) {
    let strokes: [&[(f64, f64)]; 4] = [
        &[(40.0, 100.0), (50.0, 20.0), (75.0, 75.0), (100.0, 20.0), (110.0, 100.0)],
        &[(135.0, 55.0), (134.0, 100.0)],
        &[(136.0, 32.0)],
        &[
            (195.0, 60.0),
            (170.0, 58.0),
            (158.0, 80.0),
            (170.0, 100.0),
            (193.0, 85.0),
            (196.0, 58.0),
            (203.0, 100.0),
        ],
    ];
    let ink = strokes.map(|stroke| stroke.iter().copied().map(Point::from).collect()).into();
    let names = [Name { text: String::new(), ink }, Name { text: "Maximiliane".to_owned(), ink: Vec::new() }];
    for (player, name) in Player::BOTH.into_iter().zip(names) {
        stage.play.name(&mut stage.sheet, player, name.into(), stage.now);
    }
}

fn open_pad(stage: &mut Stage) {
    give_names(stage);
    stage.click(&[0, 3, 1, 4, 2]);
    stage.key(Key::Char('p'));
    stage.controls.pad().set_listing(listing(1000), None);
    let layout = stage.layout();
    for name in stage.controls.pad().take_wanted(&layout.sheets) {
        stage.controls.pad().set_preview(&name, Ok(&stage.sheet));
    }
}

//! The menu and the help card.

use kurbo::{Affine, Rect, Size};

use super::button::{self, Button, FINGER};
use super::palette::{self, CHOSEN, Colour, QUIET_TEXT, TEXT};
use super::scene::{Card, Scene};
use super::shape::Sheet;
use super::text::{Align, Label};
use super::viewport::BAND_HEIGHT;
use crate::export::Format;
use crate::game::Opponent;
use crate::input::Command;

/// A card is laid out in a square of this side, which fits the smallest window.
const SIDE: f64 = 388.0;
const PADDING: f64 = 14.0;

/// The most that a card is enlarged in a roomy window.
const MOST_ZOOM: f64 = 1.5;

/// Where the menu's sections begin, and how far apart they are.
const FIRST_SECTION: f64 = 62.0;
const SECTION: f64 = 79.0;
const HEADING: f64 = 22.0;

const GESTURES: [(&str, &str); 6] = [
    ("Board", "Draw two lines down and two across."),
    ("Move", "Draw an X or an O in a square, or click it."),
    ("Take back", "Scribble over the latest mark, or cross it"),
    ("", "with the eraser or the right button."),
    ("Not read?", "Draw it again, or press Count it anyway."),
    ("Game over", "Draw a new board, even over the old one."),
];

const KEYS: [(Command, &str); 14] = [
    (Command::Undo, "Undo"),
    (Command::Redo, "Redo"),
    (Command::NewGame, "New game"),
    (Command::CountAnyway, "Count it anyway"),
    (Command::Menu, "Menu, with its keys"),
    (Command::Help, "Help"),
    (Command::Open, "Open a game"),
    (Command::Watch, "Watch it again"),
    (Command::Select, "Pause watching"),
    (Command::Close, "Skip, or close"),
    (Command::Insight, "See what was read"),
    (Command::Export(Format::Png), "Save a picture"),
    (Command::ResetTally, "Reset the tally"),
    (Command::Exit, "Exit"),
];

/// A card in its place.
pub struct Placed {
    card: Card,
    /// From the card's own square to logical pixels.
    place: Affine,
    window: Size,
    headings: Vec<&'static str>,
    pub buttons: Vec<Button>,
}

impl Placed {
    pub fn lay_out(card: Card, scene: &Scene<'_>, window: Size) -> Self {
        // It keeps clear of the band where the window is tall enough.
        let top = if window.height >= BAND_HEIGHT + SIDE + 12.0 { BAND_HEIGHT } else { 0.0 };
        let room = Rect::new(0.0, top, window.width, window.height);
        let zoom = ((room.size().min_side() - 40.0) / SIDE).clamp(1.0, MOST_ZOOM);
        let origin = Rect::from_center_size(room.center(), (zoom * SIDE, zoom * SIDE)).origin().round();
        let place = Affine::translate(origin.to_vec2()) * Affine::scale(zoom);

        let close = Rect::from_origin_size((SIDE - PADDING - 70.0, 10.0), (70.0, FINGER));
        let mut buttons = vec![Button { rect: close, ..Button::new(Command::Close, "Close") }];
        let sections = if card == Card::Menu { menu(scene) } else { Vec::new() };
        for (index, (_, row)) in (0..).zip(&sections) {
            let top = FIRST_SECTION + SECTION * f64::from(index) + HEADING;
            buttons.extend(button::in_row(row, Rect::new(PADDING, top, SIDE - PADDING, top + FINGER), 6.0));
        }
        buttons.iter_mut().for_each(|button| button.rect = place.transform_rect_bbox(button.rect).round());
        Self {
            card,
            place,
            window,
            headings: sections.into_iter().map(|(heading, _)| heading).collect(),
            buttons,
        }
    }

    pub fn rect(&self) -> Rect {
        self.place.transform_rect_bbox(Rect::new(0.0, 0.0, SIDE, SIDE))
    }

    pub fn draw(&self, sheet: &mut Sheet, scene: &Scene<'_>) {
        let veiled = Rect::new(
            0.0,
            if self.rect().y0 > BAND_HEIGHT { BAND_HEIGHT } else { 0.0 },
            self.window.width,
            self.window.height,
        );
        sheet.fill(&veiled, TEXT.with_opacity(0.3));
        sheet.fill(&self.rect().to_rounded_rect(16.0), palette::PAPER);
        sheet.within(self.place, |sheet| {
            let title = if self.card == Card::Menu { "Menu" } else { "How to play" };
            write(sheet, title, (PADDING, 32.0), 28.0, TEXT);
            for (index, heading) in (0..).zip(&self.headings) {
                write(
                    sheet,
                    heading,
                    (PADDING, FIRST_SECTION + SECTION * f64::from(index) + 9.0),
                    17.0,
                    QUIET_TEXT,
                );
            }
            if self.card == Card::Help {
                draw_help(sheet);
            }
        });
        self.buttons.iter().for_each(|button| button.draw(sheet, scene.controls, true));
    }
}

fn menu(scene: &Scene<'_>) -> Vec<(&'static str, Vec<Button>)> {
    let page = scene.session.page();
    let has_board = page.board.is_some();
    let opponents = [
        (Opponent::Human, "Two players"),
        (Opponent::Easy, "Easy"),
        (Opponent::Classic, "Classic"),
        (Opponent::Perfect, "Perfect"),
    ];
    let opponent = |(it, label)| Button::new(Command::Opponent(it), label).chosen_if(page.opponent == it);
    let formats = [(Format::Png, "PNG"), (Format::Svg, "SVG"), (Format::InkMl, "InkML")];
    let format = |(it, label)| Button::new(Command::Export(it), label).enabled_if(has_board);
    let starter = Button::new(Command::SwapStarter, "Computer starts").chosen_if(page.computer_starts);
    vec![
        ("Play a friend, or the computer", opponents.map(opponent).into()),
        (
            "Match",
            vec![
                starter.enabled_if(page.opponent != Opponent::Human),
                Button::new(Command::ResetTally, "Reset tally"),
            ],
        ),
        (
            "Games",
            vec![
                Button::new(Command::Open, "Open…"),
                Button::new(Command::Watch, "Watch again").enabled_if(has_board),
                Button::new(Command::GoBack, "Back to my game").enabled_if(scene.controls.can_go_back),
            ],
        ),
        ("Save this page as", formats.map(format).into()),
    ]
}

fn draw_help(sheet: &mut Sheet) {
    const ROW: f64 = 20.0;
    let mut entry = |term: &str, meaning: &str, (left, indent): (f64, f64), row: f64| {
        write(sheet, term, (left, 72.0 + ROW * row), 16.0, CHOSEN);
        write(sheet, meaning, (left + indent, 72.0 + ROW * row), 16.0, TEXT);
    };
    for (row, (gesture, how)) in (0..).zip(GESTURES) {
        entry(gesture, how, (PADDING, 78.0), f64::from(row));
    }
    entry("Keyboard", "1 to 9, or the arrows and Enter, click a square.", (PADDING, 78.0), 6.0);
    for (index, (command, meaning)) in (0..).zip(KEYS) {
        let left = if index < 7 { PADDING } else { SIDE / 2.0 + 6.0 };
        entry(&command.key_name().unwrap_or_default(), meaning, (left, 52.0), 7.7 + f64::from(index % 7));
    }
}

/// One line of text, from its left edge and middle.
fn write(sheet: &mut Sheet, text: &str, (left, middle): (f64, f64), size: f64, colour: Colour) {
    let within = Rect::new(left, middle, SIDE - PADDING / 2.0, middle);
    Label { text, within, size, align: Align::Left, colour }.draw(sheet);
}

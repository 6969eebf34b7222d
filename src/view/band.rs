//! The band along the top: whose turn it is, the status, the message, the tally and the buttons.

use kurbo::{Affine, Line, Rect, Vec2};
use rand::prelude::*;

use super::button::{self, Button, FINGER};
use super::palette::{self, QUIET_TEXT, TEXT, ink_of};
use super::scene::{Activity, Scene};
use super::shape::Sheet;
use super::text::{Align, Label};
use super::viewport::BAND_HEIGHT;
use super::{draw_samples, insight, wording};
use crate::game::{Mark, Opponent, Outcome};
use crate::input::Command;
use crate::{hand, referee};

/// The width from which the buttons go beside the status, and not above it.
const WIDE: f64 = 900.0;

/// The width of the row of buttons in a wide window, and of the button beneath it.
const BUTTONS_WIDTH: f64 = 450.0;
const EXTRA_WIDTH: f64 = 150.0;

/// Where everything goes, in logical pixels.
pub struct Band {
    pub buttons: Vec<Button>,
    width: f64,
    turn: Rect,
    status: Rect,
    message: Rect,
    /// A narrow window gives the tally's place to whatever matters more.
    tally: Option<Rect>,
}

impl Band {
    pub fn lay_out(scene: &Scene<'_>, width: f64) -> Self {
        let session = scene.session;
        let [first, second] = match scene.activity {
            Activity::Playing => [
                Button::new(Command::Undo, "Undo").enabled_if(session.can_undo()),
                Button::new(Command::Redo, "Redo").enabled_if(session.can_redo()),
            ],
            Activity::Watching { is_paused } => [
                Button::new(Command::Select, if is_paused { "Play" } else { "Pause" }).chosen_if(true),
                Button::new(Command::Close, "Skip"),
            ],
        };
        let rest = [
            (Command::NewGame, "New game"),
            (Command::Menu, "Menu"),
            (Command::Help, "Help"),
            (Command::Exit, "Exit"),
        ];
        let row: Vec<Button> =
            [first, second].into_iter().chain(rest.map(|(it, label)| Button::new(it, label))).collect();
        let can_count =
            scene.activity == Activity::Playing && referee::countable(session, scene.clock.now).is_some();
        let count = can_count.then(|| Button::new(Command::CountAnyway, "Count it anyway").chosen_if(true));
        match width {
            WIDE.. => Self::wide(&row, count.unwrap_or(Button::new(Command::Menu, seating(scene))), width),
            _ => Self::narrow(&row, count, session.page().board.is_some(), width),
        }
    }

    fn wide(row: &[Button], extra: Button, width: f64) -> Self {
        let (left, right) = (width - 10.0 - BUTTONS_WIDTH, width - 10.0);
        let mut buttons = button::in_row(row, Rect::new(left, 4.0, right, 4.0 + FINGER), 6.0);
        let extra = Button { rect: Rect::new(right - EXTRA_WIDTH, 52.0, right, 52.0 + FINGER), ..extra };
        buttons.push(extra);
        let tally = Rect::new(extra.rect.x0 - 230.0, 52.0, extra.rect.x0 - 14.0, 96.0);
        Self {
            buttons,
            width,
            turn: Rect::new(16.0, 18.0, 80.0, 82.0),
            status: Rect::new(96.0, 14.0, left - 14.0, 50.0),
            message: Rect::new(96.0, 52.0, tally.x0 - 10.0, 92.0),
            tally: Some(tally),
        }
    }

    fn narrow(row: &[Button], count: Option<Button>, has_board: bool, width: f64) -> Self {
        let right = width - 4.0;
        let mut buttons = button::in_row(row, Rect::new(4.0, 3.0, right, 3.0 + FINGER), 4.0);
        let count = count
            .map(|button| Button { rect: Rect::new(right - 104.0, 51.0, right, 51.0 + FINGER), ..button });
        buttons.extend(count);
        let words_end = count.map_or(right, |button| button.rect.x0) - 3.0;
        let tally = (has_board && count.is_none()).then(|| Rect::new(right - 205.0, 49.0, words_end, 69.0));
        Self {
            buttons,
            width,
            turn: Rect::new(5.0, 54.0, 43.0, 92.0),
            status: Rect::new(49.0, 49.0, tally.map_or(words_end, |tally| tally.x0), 69.0),
            message: Rect::new(49.0, 68.0, words_end, 97.0),
            tally,
        }
    }

    pub fn draw(&self, sheet: &mut Sheet, scene: &Scene<'_>) {
        sheet.fill(&Rect::new(0.0, 0.0, self.width, BAND_HEIGHT), palette::BAND);
        sheet.fill(&Rect::new(0.0, BAND_HEIGHT - 1.0, self.width, BAND_HEIGHT), palette::EDGE);
        self.draw_turn(sheet, scene);
        let page = scene.session.page();
        let (status_size, size) = if self.width >= WIDE { (32.0, 19.0) } else { (20.0, 17.0) };

        Label {
            text: &page.status(),
            within: self.status,
            size: status_size,
            align: Align::Left,
            colour: TEXT,
        }
        .on_one_line()
        .draw(sheet);
        let (message, colour) = match scene.controls.shows_insight && self.width < insight::PANEL_FROM {
            true => (insight::in_a_line(scene.session), TEXT),
            false => wording::message(scene),
        };
        Label { text: &message, within: self.message, size, align: Align::Left, colour }.draw(sheet);
        if let Some(within) = self.tally {
            Label { text: &wording::tally(page), within, size, align: Align::Right, colour: QUIET_TEXT }
                .on_one_line()
                .draw(sheet);
        }
        self.buttons.iter().for_each(|button| button.draw(sheet, scene.controls, false));
    }

    /// Shows what is to be drawn next, or who won, for those who can't read the status.
    fn draw_turn(&self, sheet: &mut Sheet, scene: &Scene<'_>) {
        let tile = self.turn.to_rounded_rect(self.turn.width() / 5.0);
        sheet.fill(&tile, palette::PAPER);
        sheet.line(&tile, 1.0, palette::EDGE);
        let page = scene.session.page();
        let place =
            Affine::translate(self.turn.center().to_vec2()) * Affine::scale(self.turn.width() / 100.0);
        sheet.within(place, |sheet| match page.game().outcome() {
            _ if page.board.is_none() => draw_grid(sheet, 33.0, 4.0),
            Outcome::Playing => draw_mark(sheet, page.game().mover(), Vec2::ZERO, 30.0),
            Outcome::Won { mark, .. } => {
                draw_mark(sheet, mark, Vec2::ZERO, 30.0);
                sheet.line(&Line::new((-41.0, 3.0), (41.0, -3.0)), 7.0, ink_of(mark));
            }
            Outcome::Tie => {
                draw_mark(sheet, Mark::O, Vec2::new(-21.0, 0.0), 17.0);
                draw_mark(sheet, Mark::X, Vec2::new(21.0, 0.0), 17.0);
            }
        });
    }
}

/// The label of the button that says who is playing, and leads to the choice.
fn seating(scene: &Scene<'_>) -> &'static str {
    match scene.session.page().opponent {
        Opponent::Human => "Play the computer",
        Opponent::Easy => "Computer: Easy",
        Opponent::Classic => "Computer: Classic",
        Opponent::Perfect => "Computer: Perfect",
    }
}

fn draw_mark(sheet: &mut Sheet, mark: Mark, centre: Vec2, radius: f64) {
    let place = Affine::translate(centre) * Affine::scale(radius);
    for stroke in hand::mark(mark, place, &mut StdRng::seed_from_u64(0)).begun_at(0) {
        draw_samples(sheet, &stroke, 1.1, ink_of(mark));
    }
}

/// A small board around the origin.
fn draw_grid(sheet: &mut Sheet, reach: f64, width: f64) {
    for offset in [-reach / 3.0, reach / 3.0] {
        sheet.line(&Line::new((offset, -reach), (offset, reach)), width, palette::BOARD_INK);
        sheet.line(&Line::new((-reach, offset), (reach, offset)), width, palette::BOARD_INK);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_overlaps_or_is_cut_off_at_any_width() {
        let row = ["Undo", "Redo", "New game", "Menu", "Help", "Exit"]
            .map(|label| Button::new(Command::Menu, label));
        for width in (400..=3840).step_by(10).map(f64::from) {
            let bands = match width {
                WIDE.. => vec![Band::wide(&row, row[0], width)],
                _ => {
                    vec![Band::narrow(&row, Some(row[0]), true, width), Band::narrow(&row, None, true, width)]
                }
            };
            for band in bands {
                assert!(
                    band.buttons.iter().all(|button| button.rect.size().min_side() >= FINGER),
                    "at {width}"
                );
                let buttons = band.buttons.iter().map(|button| button.rect);
                let rects: Vec<Rect> =
                    buttons.chain([band.turn, band.status, band.message]).chain(band.tally).collect();
                for (index, rect) in rects.iter().enumerate() {
                    assert!(
                        Rect::new(0.0, 0.0, width, BAND_HEIGHT).contains_rect(*rect),
                        "{rect:?} at {width}"
                    );
                    let overlap = |other: &Rect| other.intersect(*rect).size().min_side() > 1.0;
                    assert!(!rects[..index].iter().any(overlap), "{rect:?} at {width}");
                }
            }
        }
    }
}

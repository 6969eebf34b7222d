//! Buttons: where they are, and how they look.

use kurbo::{Rect, Vec2};

use super::palette::{self, BAND, CARD, EDGE, QUIET_TEXT, TEXT};
use super::scene::Controls;
use super::shape::Sheet;
use super::text::{Align, Label};
use crate::input::Command;

/// The least height and width of a button, in logical pixels: enough for a finger.
pub const FINGER: f64 = 44.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Plain,
    Disabled,
    /// The choice in force, or the thing to press. It is filled, and so clear without colour.
    Chosen,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Button {
    pub command: Command,
    pub label: &'static str,
    pub standing: Standing,
    /// In logical pixels.
    pub rect: Rect,
}

impl Button {
    /// A button that has yet to be given its place.
    pub fn new(command: Command, label: &'static str) -> Self {
        Self { command, label, standing: Standing::Plain, rect: Rect::ZERO }
    }

    pub fn enabled_if(self, enabled: bool) -> Self {
        if enabled { self } else { Self { standing: Standing::Disabled, ..self } }
    }

    pub fn chosen_if(self, chosen: bool) -> Self {
        if chosen { Self { standing: Standing::Chosen, ..self } } else { self }
    }

    /// Draws it, with its key beneath the label if asked.
    pub fn draw(&self, sheet: &mut Sheet, controls: &Controls, with_key: bool) {
        let is_hovered = controls.hovered.is_some_and(|spot| self.rect.contains(spot));
        let is_pressed = is_hovered && controls.is_pressed;
        let (fill, colour, quiet) = match self.standing {
            Standing::Disabled => (BAND, QUIET_TEXT, QUIET_TEXT),
            Standing::Chosen if is_pressed => (TEXT, CARD, CARD),
            Standing::Chosen if is_hovered => (palette::CHOSEN_HOVERED, CARD, CARD),
            Standing::Chosen => (palette::CHOSEN, CARD, CARD),
            Standing::Plain if is_pressed => (palette::PRESSED, TEXT, QUIET_TEXT),
            Standing::Plain if is_hovered => (palette::HOVERED, TEXT, QUIET_TEXT),
            Standing::Plain => (CARD, TEXT, QUIET_TEXT),
        };
        // A button that can be pressed stands on its edge's shadow, and sinks into it.
        let scale = self.rect.height() / FINGER;
        let lift = if is_pressed || self.standing == Standing::Disabled { 0.0 } else { 2.0 };
        let face = self.rect.inset((0.0, -2.0, 0.0, 0.0)) - Vec2::new(0.0, lift);
        let edge = match self.standing {
            Standing::Disabled => palette::PRESSED,
            Standing::Chosen => TEXT,
            Standing::Plain => EDGE,
        };
        sheet.fill(&Rect { y1: self.rect.y1, ..face }.to_rounded_rect(10.0), edge);
        sheet.fill(&face.inset(-1.0).to_rounded_rect(9.0), fill);

        let words = face.inset((-4.0, 0.0));
        let line = |text, middle: f64, size: f64, colour| {
            let within = Rect::from_center_size(
                (words.center().x, words.y0 + middle * words.height()),
                (words.width(), 0.0),
            );
            Label { text, within, size: size * scale, align: Align::Centre, colour }
        };
        match self.command.key_name().filter(|_| with_key) {
            Some(key) => {
                line(self.label, 0.33, 18.0, colour).draw(sheet);
                line(&key, 0.76, 13.0, quiet).draw(sheet);
            }
            None => line(self.label, 0.5, 19.0, colour).draw(sheet),
        }
    }
}

/// Lays buttons side by side so that they fill a row, each as wide as its label asks.
pub fn in_row(buttons: &[Button], row: Rect, gap: f64) -> Vec<Button> {
    let wish = |button: &Button| super::text::width(button.label).max(1.9) + 1.2;
    let each = (row.width() - gap * (buttons.len() as f64 - 1.0)) / buttons.iter().map(wish).sum::<f64>();
    let place = |left: &mut f64, button: &Button| {
        let rect = Rect { x0: *left, x1: *left + each * wish(button), ..row };
        *left = rect.x1 + gap;
        Some(Button { rect: rect.round(), ..*button })
    };
    buttons.iter().scan(row.x0, place).collect()
}

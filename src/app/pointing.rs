//! Where a contact goes: to a button, or onto the paper.

use kurbo::Point;

use super::{App, Cursor};
use crate::ink::{Ms, Sample, Tool};
use crate::input::{Command, Gesture, PenEvent, Spot, Tap, Travel};
use crate::stroke_buffer::Wet;
use crate::view::{self, Button, Target};

/// What the contact landed on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Held {
    Nothing,
    Button(Button),
    Paper,
}

impl App {
    /// Takes any report from a mouse, pen or finger.
    pub fn pen(&mut self, event: PenEvent, now: Ms) {
        self.set_time(now);
        let event = PenEvent { at: self.now, ..event };
        for gesture in self.contacts.interpret(event, self.viewport.scale_factor) {
            self.follow(gesture);
        }
    }

    pub fn lose_focus(&mut self, now: Ms) {
        self.set_time(now);
        for gesture in self.contacts.let_go() {
            self.follow(gesture);
        }
    }

    /// Ends the stroke under the pen, and has everything ruled on, so that a command acts on a
    /// settled page.
    pub(super) fn finish_ink(&mut self) {
        if self.held == Held::Paper {
            self.held = Held::Nothing;
            self.buffer.lift(self.now, false);
        }
        if let Some(stroke) = self.buffer.take() {
            self.hand_in(stroke);
        }
        self.advance();
    }

    /// Gives the table a finished stroke, or the click that it was.
    pub(super) fn hand_in(&mut self, stroke: Wet) {
        self.ink_changed = true;
        let Sample { position, at, .. } = stroke.samples[0];
        let spot = self.logical(self.viewport.page_to_window(self.session()) * position);
        let pen_has_drawn = self.session().page().pen_has_drawn;
        match stroke.is_tap.then(|| self.taps.judge(stroke.tool, spot, at, pen_has_drawn)) {
            Some(Tap::Nothing) => {}
            Some(Tap::Click) => self.sitting.table.click(position, at, self.now),
            Some(Tap::Dot) | None => self.sitting.table.add_stroke(stroke.tool, stroke.samples, self.now),
        }
    }

    pub(super) fn follow(&mut self, gesture: Gesture) {
        match (gesture, self.held) {
            (Gesture::Hover { tool, position }, _) => {
                self.hover(Some(position));
                if self.cursor == Cursor::Nib && tool == Tool::Eraser {
                    self.cursor = Cursor::Eraser;
                }
            }
            (Gesture::Leave, _) => self.hover(None),
            (Gesture::Land { tool, spot }, _) => self.land(tool, spot.position, spot.pressure),
            (Gesture::Drag(Spot { position, pressure, .. }), Held::Paper) => {
                // A board's lines stop at the paper's edge, or the page would shift to show their ends.
                if self.session().page().is_in_play() || self.viewport.paper().contains(position) {
                    self.buffer.extend(self.sample(position, pressure));
                    self.ink_changed = true;
                }
            }
            (Gesture::Drag(Spot { position, .. }), Held::Button(button)) => {
                let is_over =
                    matches!(self.target_at(position), Target::Button(over) if over.rect == button.rect);
                self.highlight(is_over.then_some(button));
            }
            (Gesture::Drag(_), Held::Nothing) => {}
            (Gesture::Lift { .. } | Gesture::Lost | Gesture::Withdraw, _) => self.let_go(gesture),
        }
    }

    fn hover(&mut self, position: Option<Point>) {
        let target = position.map_or(Target::Nothing, |position| self.target_at(position));
        let (cursor, button) = match target {
            Target::Button(button) => (Cursor::Button, Some(button)),
            Target::Paper if self.watch.is_none() => (Cursor::Nib, None),
            _ => (Cursor::Arrow, None),
        };
        self.cursor = cursor;
        self.highlight(button);
    }

    fn land(&mut self, tool: Tool, position: Point, pressure: Option<f64>) {
        self.hover(Some(position));
        match self.target_at(position) {
            Target::Button(button) if tool != Tool::Eraser => {
                self.held = Held::Button(button);
                self.taps.note(self.logical(position), self.now);
                (self.controls.is_pressed, self.scene_changed) = (true, true);
            }
            Target::Veil => {
                self.taps.note(self.logical(position), self.now);
                self.obey(Command::Close);
            }
            Target::Paper if self.watch.is_none() => {
                // A stroke that is due is ruled on first, since a new board may move the page.
                if self.buffer.deadline().is_some_and(|deadline| deadline <= self.now) {
                    self.advance();
                }
                if let Some(before) = self.buffer.land(tool, self.sample(position, pressure)) {
                    self.hand_in(before);
                }
                self.held = Held::Paper;
                self.ink_changed = true;
                self.scene_changed |= self.controls.focus.take().is_some();
                self.cursor = if tool == Tool::Eraser { Cursor::Eraser } else { Cursor::Nib };
            }
            _ => {}
        }
    }

    fn let_go(&mut self, ending: Gesture) {
        match (std::mem::replace(&mut self.held, Held::Nothing), ending) {
            (Held::Paper, Gesture::Withdraw) => self.ink_changed = self.buffer.take().is_some(),
            (Held::Paper, Gesture::Lift { travel, at }) => self.buffer.lift(at, travel == Travel::Tap),
            (Held::Paper, _) => {
                self.buffer.lift(self.now, false);
                self.finish_ink();
            }
            (Held::Button(button), _) => {
                (self.controls.is_pressed, self.scene_changed) = (false, true);
                if matches!(ending, Gesture::Lift { .. }) && self.controls.hovered.is_some() {
                    self.obey(button.command);
                }
            }
            (Held::Nothing, _) => {}
        }
    }

    fn highlight(&mut self, button: Option<Button>) {
        let hovered = button.map(|button| button.rect.center());
        self.scene_changed |= std::mem::replace(&mut self.controls.hovered, hovered) != hovered;
    }

    fn logical(&self, position: Point) -> Point {
        self.viewport.logical_to_window().inverse() * position
    }

    fn target_at(&self, position: Point) -> Target {
        view::target_at(position, &self.scene(), self.viewport)
    }

    fn sample(&self, position: Point, pressure: Option<f64>) -> Sample {
        Sample::new(self.viewport.page_to_window(self.session()).inverse() * position, self.now, pressure)
    }
}

//! Gives the camera what the player asks of it, and lets it follow the game, but never under a pen.

use kurbo::Point;

use super::App;
use super::following::Coming;
use crate::ink::Hand;
use crate::input::{Motion, Wheel};
use crate::play::Watch;
use crate::referee;
use crate::sheet::Sheet;
use crate::ui::{PaperMove, Role};
use crate::view::Camera;

/// How far a key pans, as a share of the paper's shorter side, and how many times it zooms.
const KEY_PAN: f64 = 0.2;
const KEY_ZOOM: f64 = 1.25;

impl App {
    /// The wheel is an open card's, and else the paper's, which it zooms about the mouse.
    pub(super) fn turn_wheel(&mut self, wheel: Wheel) {
        self.refresh();
        if self.layout().has_card() {
            return self.use_controls(|display| display.wheel(wheel));
        }
        let paper = self.display.camera().paper();
        let about = self.pointing.hovering_at().filter(|&it| paper.contains(it)).unwrap_or(paper.center());
        self.move_paper(wheel.motion(about, self.display.scale_factor()));
    }

    pub(super) fn step_paper(&mut self, step: PaperMove) {
        let paper = self.display.camera().paper();
        // Zooming by the keys keeps the chosen cell where it is.
        let focused = self.layout().widgets.iter().find(|it| it.state.is_focused && it.role == Role::Cell);
        let from =
            focused.map(|it| it.rect.center()).filter(|&it| paper.contains(it)).unwrap_or(paper.center());
        match step {
            PaperMove::Toward(right, down) => {
                let by = Point::new(right.into(), down.into()).to_vec2() * KEY_PAN * paper.size().min_side();
                self.move_paper(Motion { from, to: from - by, zoom: 1.0 });
            }
            PaperMove::ZoomIn => self.move_paper(Motion { from, to: from, zoom: KEY_ZOOM }),
            PaperMove::ZoomOut => self.move_paper(Motion { from, to: from, zoom: 1.0 / KEY_ZOOM }),
            PaperMove::WholeSheet => self.aim(Camera::show_whole),
        }
    }

    pub(super) fn move_paper(&mut self, motion: Motion) {
        if !self.layout().has_card() {
            self.aim(|camera, sheet| camera.move_by(motion, sheet));
        }
    }

    /// Shows what has happened out of sight, once no hand is at work: not even between the lines of an X.
    pub(super) fn follow_game(&mut self) {
        let (top, now) = (self.pad.sheet(), self.pad.sheet_time(self.now));
        let is_waiting = referee::wait_ends_for(top, top.unsettled(Hand::HOST)).is_some();
        let is_in_mid_mark = self.watch.is_none() && is_waiting && !top.is_computers_turn();
        if self.pointing.wet().is_some() || self.pointing.is_holding_paper() || is_in_mid_mark {
            return;
        }
        let under_way = self.watch.as_ref().and_then(Watch::stroke_under_way);
        let (sheet, coming) = match &self.watch {
            Some(watch) => (watch.sheet(), under_way.as_deref().map(Coming::Watched)),
            None => {
                let reply = self.pad.play().reply().filter(|reply| reply.begins <= now);
                (top, reply.map(|reply| Coming::ComputersMark(&reply.strokes)))
            }
        };
        self.display.follow(sheet, coming.unwrap_or(Coming::Nothing));
    }

    /// Does nothing under a pen. A stroke that has just lifted is ended, since the next could not carry it on.
    fn aim(&mut self, act: impl FnOnce(&mut Camera, &Sheet)) {
        if self.pointing.is_drawing() {
            return;
        }
        if self.pointing.wet().is_some() {
            self.finish_ink();
        }
        let sheet = self.watch.as_ref().map_or(self.pad.sheet(), Watch::sheet);
        self.display.aim(|camera| act(camera, sheet));
    }
}

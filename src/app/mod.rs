//! The whole app, less its window: it is told of input and of the time, and gives back frames.

mod commands;
mod files;
mod launch;
mod pointing;
#[cfg(any(test, feature = "rig"))]
pub mod rig;
mod sitting;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub use launch::{Launch, Options};

pub use crate::autosave::Waker;
use crate::ink::{Ms, until};
use crate::input::{Contacts, Taps};
use crate::referee;
use crate::session::Session;
use crate::stroke_buffer::StrokeBuffer;
use crate::view::{ANIMATION_STEP, Activity, Clock, Controls, Frame, Scene, View, Viewport};
use crate::watch::Watch;
use files::SetAside;
use pointing::Held;
use sitting::Sitting;

/// What the pointer should look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    Arrow,
    Button,
    Nib,
    Eraser,
}

/// What only a window can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Exit,
    ChooseFile { folder: Option<PathBuf> },
}

pub struct App {
    sitting: Sitting,
    set_aside: Option<SetAside>,
    watch: Option<Watch>,
    options: Options,
    waker: Waker,

    contacts: Contacts,
    held: Held,
    buffer: StrokeBuffer,
    taps: Taps,
    cursor: Cursor,
    request: Option<Request>,

    window_time: Ms,
    /// The same moment, by the session's clock.
    now: Ms,

    viewport: Viewport,
    view: Option<View>,
    controls: Controls,
    scene_changed: bool,
    ink_changed: bool,
    next_change: Option<Ms>,
}

impl App {
    fn new(
        sitting: Sitting,
        set_aside: Option<SetAside>,
        options: Options,
        waker: Waker,
        notice: Option<String>,
    ) -> Self {
        let mut app = Self {
            sitting,
            set_aside,
            watch: None,
            waker,
            contacts: Contacts::default(),
            held: Held::Nothing,
            buffer: StrokeBuffer::default(),
            taps: Taps::default(),
            cursor: Cursor::Arrow,
            request: None,
            now: 0,
            window_time: 0,
            viewport: Viewport::new(0, 0, 1.0),
            view: None,
            controls: Controls::default(),
            scene_changed: true,
            ink_changed: false,
            next_change: None,
            options,
        };
        app.take_up_sitting();
        if let Some(opponent) = app.options.opponent {
            app.sitting.table.seat(opponent, app.session().page().computer_starts, app.now);
        }
        app.advance();
        app.controls.notice = notice;
        app
    }

    /// The size is in physical pixels, and may be anything.
    pub fn resize(&mut self, width: u32, height: u32, scale_factor: f64) {
        let viewport = Viewport::new(width, height, scale_factor);
        if std::mem::replace(&mut self.viewport, viewport) != viewport {
            self.start_picture_afresh();
        }
    }

    /// Does what is due. It is to be called after each batch of events, and at the deadline.
    pub fn tick(&mut self, now: Ms) {
        self.set_time(now);
        self.contacts.tick(self.now).into_iter().for_each(|gesture| self.follow(gesture));
        self.advance();
        if let Some(error) = self.sitting.saver.failure() {
            self.notify(format!(
                "The game can't be saved just now: {error}. Play on, and it will be tried again."
            ));
        }
        if self.next_change.take_if(|moment| *moment <= self.now).is_some() {
            self.scene_changed = true;
        }
    }

    /// When something will next be due, by the window's clock. `None` at rest.
    pub fn deadline(&self) -> Option<Ms> {
        let soon = self.now + ANIMATION_STEP;
        let can_run_out = self.buffer.wet().is_none() && !self.session().page().is_computers_turn();
        let waiting = referee::wait_ends(self.session().loose()).filter(|_| can_run_out);
        let replying = self.sitting.table.reply().map(|reply| reply.begins.max(soon).min(reply.ends));
        let watching = self.watch.as_ref().filter(|watch| !watch.is_paused()).map(|_| soon);
        let due =
            [self.contacts.deadline(), self.buffer.deadline(), waiting, replying, watching, self.next_change];
        due.into_iter().flatten().min().map(|moment| self.sitting.window_time(moment))
    }

    pub fn needs_frame(&self) -> bool {
        (self.scene_changed || self.ink_changed) && self.viewport.width.min(self.viewport.height) > 0
    }

    /// The picture, unless the window has no size.
    pub fn frame(&mut self, now: Ms) -> Option<Frame<'_>> {
        self.set_time(now);
        let mut view = self.view.take().or_else(|| View::new(self.viewport))?;
        let scene = self.scene();
        let was_composed = view.update(&scene, self.scene_changed, self.buffer.wet());
        if was_composed {
            // A game being watched has a clock of its own, and its own frames.
            self.next_change = scene.clock.next_change().filter(|_| self.watch.is_none());
        }
        (self.scene_changed, self.ink_changed) = (false, false);
        Some(self.view.insert(view).frame())
    }

    pub fn title(&self) -> String {
        format!(
            "Ink Tac Toe - {}",
            self.watch.as_ref().map_or(self.session(), Watch::session).page().status()
        )
    }

    pub fn cursor(&self) -> Cursor {
        self.cursor
    }

    pub fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    fn session(&self) -> &Session {
        self.sitting.table.session()
    }

    fn scene(&self) -> Scene<'_> {
        let (session, activity, sketches, now) = match &self.watch {
            Some(watch) => (
                watch.session(),
                Activity::Watching { is_paused: watch.is_paused() },
                watch.sketches(),
                watch.time(),
            ),
            None => {
                let reply = self.sitting.table.reply().into_iter().flat_map(|reply| &reply.strokes);
                (
                    self.session(),
                    Activity::Playing,
                    reply.map(|stroke| until(stroke, self.now)).collect(),
                    self.now,
                )
            }
        };
        Scene { session, controls: &self.controls, activity, sketches, clock: Clock::at(now) }
    }

    fn set_time(&mut self, now: Ms) {
        self.window_time = self.window_time.max(now);
        self.now = self.sitting.session_time(self.window_time);
    }

    /// Brings the game up to the present: dries ink, has it ruled on, moves for the computer, and saves.
    fn advance(&mut self) {
        if let Some(stroke) = self.buffer.take_dry(self.now) {
            self.hand_in(stroke);
        }
        let pen_landed = self.buffer.wet().map_or(self.now, |wet| wet.samples[0].at);
        let table = &mut self.sitting.table;
        table.settle(pen_landed);
        // Ink that was held during one reply may be a move, and call for the next.
        while self.watch.is_none() && table.let_computer_move(self.now) {
            table.settle(self.now);
        }
        self.scene_changed |= table.reply().is_some_and(|reply| reply.begins <= self.now);
        if let Some(watch) = self.watch.as_mut().filter(|watch| !watch.is_paused()) {
            watch.advance(self.now);
            self.watch.take_if(|watch| watch.is_over());
            self.scene_changed = true;
        }
        if self.sitting.follow() {
            self.controls.notice.take_if(|_| !self.sitting.is_only_opened);
            self.scene_changed = true;
        }
    }

    /// Starts to show the sitting, on its own clock.
    fn take_up_sitting(&mut self) {
        self.sitting.start_clock(self.window_time);
        self.now = self.sitting.session_time(self.window_time);
        (self.watch, self.next_change) = (None, None);
        (self.contacts, self.taps, self.held) = (Contacts::default(), Taps::default(), Held::Nothing);
        self.controls.can_go_back = self.set_aside.is_some();
        self.start_picture_afresh();
        self.advance();
    }

    fn start_picture_afresh(&mut self) {
        (self.view, self.scene_changed) = (None, true);
    }

    fn notify(&mut self, notice: String) {
        self.controls.notice = Some(notice);
        self.scene_changed = true;
    }
}

impl Drop for App {
    /// Saves the stroke that was under the pen, too.
    fn drop(&mut self) {
        self.finish_ink();
    }
}

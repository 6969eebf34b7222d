//! The whole app, less its window: messages go in, and effects and frames come out.
//!
//! It does no I/O and reads no clock. It joins three parts that keep their own state: the [`pad`] of
//! sheets, [`pointing`] and the [`display`]. [`commands`] says what the buttons do, [`files`] what
//! comes of reading and writing, and [`exiting`] how the app ends.

mod commands;
mod display;
mod exiting;
mod files;
mod message;
mod pad;
mod pointing;
mod situation;
pub mod storage;
#[cfg(test)]
mod tests;
mod thinking;

pub use message::{Cursor, Effect, Message, Start};

use crate::ink::{Ms, until};
use crate::input::ShellTime;
use crate::play::Watch;
use crate::sheet::{Players, Sheet};
use crate::ui::{Command, Layout, Notice, Settings, Viewport, notices, words};
use crate::view::{ANIMATION_STEP, Frame};
use display::{Display, Shown};
use exiting::Exiting;
use files::Files;
use pad::Pad;
use pointing::{Pointing, Surface};

pub struct App {
    pad: Pad,
    pointing: Pointing,
    display: Display,
    files: Files,
    exiting: Exiting,
    /// Shown in the top sheet's place for as long as it lasts.
    watch: Option<Watch>,
    notice: Option<Notice>,
    effects: Vec<Effect>,
    can_exit: bool,
    last_was_tick: bool,
    /// The time of the latest message.
    now: ShellTime,
}

impl App {
    pub fn new(Start { home, settings, opened, opponent, seed, is_recording, can_exit, now }: Start) -> Self {
        let mut app = Self {
            pad: Pad::new(seed, is_recording, now),
            pointing: Pointing::default(),
            display: Display::new(Settings::from_text(&settings.unwrap_or_default())),
            files: Files::default(),
            exiting: Exiting::NotAsked,
            watch: None,
            notice: None,
            effects: Vec::new(),
            can_exit,
            last_was_tick: false,
            now,
        };
        if let Some(home) = home {
            app.come_back_to(home);
        }
        if let Some((name, pile)) = opened {
            app.show_file(&name, pile);
        }
        if let Some(opponent) = opponent {
            app.seat(Players { opponent, ..app.pad.sheet().players() });
        }
        let notice = app.notice.take();
        app.advance();
        app.notice = notice.or(app.notice);
        app.refresh();
        app
    }

    /// Takes a message.
    pub fn handle(&mut self, message: Message, now: ShellTime) {
        let (before, sheet_before) = (self.now, self.pad.key());
        self.now = self.now.max(now);
        self.advance_watch(self.now.since(before));
        // A pen's event may be older than `now`, and carry on a stroke that would otherwise be finished.
        if !matches!(message, Message::Pen(_)) {
            self.point(Pointing::tick);
        }
        self.think_if_idle(&message);
        self.receive(message);
        self.advance();
        if self.pad.key() != sheet_before {
            self.display.fit(self.pad.sheet());
        }
        if situation::next_change(&self.pad, before).is_some_and(|moment| moment <= self.now) {
            self.display.mark_changed();
        }
        self.display.tick(self.now);
        self.refresh();
    }

    /// What the shell is to do, in order.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        // Whatever is to be stored comes before an exit.
        let stores = self.pad.take_requests().into_iter().map(Effect::Store);
        stores.chain(self.effects.drain(..)).collect()
    }

    /// When a [`Message::Tick`] is next due. `None` at rest.
    pub fn deadline(&self) -> Option<ShellTime> {
        let (pad, soon) = (&self.pad, self.now + ANIMATION_STEP);
        let can_run_out = self.pointing.wet().is_none() && !pad.sheet().is_computers_turn();
        let waiting =
            crate::referee::wait_ends(pad.sheet()).filter(|_| can_run_out).map(|end| pad.shell_time(end));
        let replying =
            pad.play().reply().map(|it| pad.shell_time(it.begins).max(soon).min(pad.shell_time(it.ends)));
        let watching = self.watch.as_ref().filter(|watch| !watch.is_paused()).map(|_| soon);
        let others =
            [self.pointing.deadline(pad), self.display.deadline(), situation::next_change(pad, self.now)];
        let thinking = self.is_thinking().then_some(self.now);
        [waiting, thinking, replying, watching].into_iter().chain(others).flatten().min()
    }

    pub fn needs_frame(&self) -> bool {
        self.display.needs_frame()
    }

    /// The picture, unless the window has no size.
    pub fn frame(&mut self, now: ShellTime) -> Option<Frame<'_>> {
        let shell_time = self.now.max(now);
        let time = self.pad.sheet_time(shell_time);
        let (sheet, now, sketches) = match &self.watch {
            Some(watch) => (watch.sheet(), watch.time(), watch.sketches()),
            None => {
                let reply = self.pad.play().reply().into_iter().flat_map(|reply| &reply.strokes);
                (self.pad.sheet(), time, reply.map(|stroke| until(stroke, time)).collect())
            }
        };
        let tip =
            self.pointing.predicted_tip(time).map(|tip| (tip.position, self.pad.shell_time(tip.expires)));
        self.display.paint(Shown { sheet, now, shell_time, sketches, wet: self.pointing.wet(), tip })
    }

    pub fn title(&self) -> String {
        words::title(self.shown())
    }

    pub fn cursor(&self) -> Cursor {
        self.pointing.cursor()
    }

    /// The widgets as they stand after the last message.
    pub fn layout(&self) -> &Layout {
        self.display.layout()
    }

    pub fn settings(&self) -> Settings {
        self.display.controls().settings()
    }

    fn receive(&mut self, message: Message) {
        match message {
            Message::Pen(event) => self.point(|pointing, surface| pointing.pen(event, surface)),
            Message::Key(press) => {
                self.point(Pointing::flush);
                self.pointing.forget_click();
                self.use_controls(|display| display.key(press));
            }
            Message::Wheel(wheel) => self.use_controls(|display| display.wheel(wheel)),
            Message::Press(id) => self.use_controls(|display| display.press(id)),
            Message::Focus(id) => self.display.controls_mut().focus(id),
            Message::Resize { width, height, scale_factor } => {
                self.resize(Viewport::new(width, height, scale_factor));
            }
            Message::Appearance(appearance) => self.display.set_appearance(appearance),
            Message::FocusLost => self.point(Pointing::let_go),
            Message::Stored(answer) => self.hear_from_store(answer),
            Message::FileChosen { name, bytes } => self.open_file(&name, bytes),
            Message::NoFileChosen => self.notify(notices::no_file_chosen()),
            Message::Exported(Ok(place)) => self.notify(notices::exported(&place)),
            Message::Exported(Err(why)) => self.notify(notices::cannot_export(why)),
            Message::Close => self.obey(Command::Exit),
            Message::Terminate => self.obey(Command::ExitAnyway),
            Message::Tick => {}
        }
    }

    /// Brings the top sheet up to the present: has its ink ruled on, moves for the computer, and saves.
    fn advance(&mut self) {
        let now = self.pad.sheet_time(self.now);
        let pen_landed = self.pointing.wet().map(|wet| wet.samples[0].at);
        let (play, sheet) = self.pad.play_on_top();
        play.settle(sheet, pen_landed.unwrap_or(now));
        // The stroke under the pen may be one more line of the board that the computer is about to open on.
        let board_may_grow = pen_landed.is_some() && sheet.round().is_some_and(|round| round.may_grow());
        if self.watch.is_some() || (board_may_grow && play.reply().is_none_or(|reply| now < reply.begins)) {
            play.drop_reply();
        } else {
            // Ink that was held during one reply may be a move, and call for the next.
            while play.let_computer_move(sheet, now) {
                play.settle(sheet, pen_landed.unwrap_or(now));
            }
        }
        if play.reply().is_some_and(|reply| reply.begins <= now) {
            self.display.mark_changed();
        }
        if self.pad.save() {
            self.notice.take_if(|_| !self.files.is_failing());
            self.display.mark_changed();
        }
    }

    fn advance_watch(&mut self, elapsed: Ms) {
        if let Some(watch) = self.watch.as_mut().filter(|watch| !watch.is_paused()) {
            watch.advance(elapsed);
            self.display.keep_in_view(watch.sheet());
            self.display.mark_changed();
            if watch.is_over() {
                self.stop_watching();
            }
        }
    }

    /// Lays the widgets out again if anything has changed, and asks for any thumbnails that came into sight.
    fn refresh(&mut self) {
        if self.display.take_need_of_layout() {
            if self.pad.is_full() && self.watch.is_none() {
                self.notice.get_or_insert_with(notices::sheet_is_full);
            }
            let layout = self.display.lay_out(&self.situation());
            self.display.set_layout(layout);
            self.ask_for_previews();
        }
    }

    /// A stroke ends at a resize, since the page is about to move beneath it.
    fn resize(&mut self, viewport: Viewport) {
        if viewport != self.display.viewport() {
            self.finish_ink();
            let shown = self.watch.as_ref().map_or(self.pad.sheet(), Watch::sheet);
            self.display.set_viewport(viewport, shown);
        }
    }

    /// Lets pointing take a step, and obeys any button that it pressed.
    fn point(&mut self, step: impl FnOnce(&mut Pointing, &mut Surface<'_>) -> Option<Command>) {
        let takes_ink = self.watch.is_none() && !self.pad.is_full();
        let mut surface =
            Surface { pad: &mut self.pad, display: &mut self.display, takes_ink, now: self.now };
        if let Some(command) = step(&mut self.pointing, &mut surface) {
            self.obey(command);
        }
    }

    fn use_controls(&mut self, step: impl FnOnce(&mut Display) -> Option<Command>) {
        self.refresh();
        if let Some(command) = step(&mut self.display) {
            self.obey(command);
        }
    }

    /// Ends the stroke under the pen and has everything ruled on, so that what follows acts on a settled sheet.
    fn finish_ink(&mut self) {
        self.point(|pointing, surface| {
            pointing.finish_ink(surface);
            None
        });
        self.advance();
    }

    fn shown(&self) -> &Sheet {
        self.watch.as_ref().map_or(self.pad.sheet(), Watch::sheet)
    }

    fn notify(&mut self, notice: Notice) {
        self.notice = Some(notice);
        self.display.mark_changed();
    }
}

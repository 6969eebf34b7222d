//! The whole app, less its window: messages go in, and effects and frames come out.
//!
//! It does no I/O and reads no clock. It joins three parts that keep their own state: the [`pad`] of
//! sheets with its keeper, [`pointing`] and the [`display`]. [`commands`] says what the buttons do, [`keeping`]
//! what comes of the keeper's news, and [`exiting`] how the app ends. [`hosting`] and [`visiting`] are about guests.

mod coaching;
mod commands;
mod display;
mod exiting;
mod files;
mod following;
mod hosting;
mod inking;
mod keeping;
mod message;
mod moving;
mod opened;
mod pad;
mod pointing;
mod saved_sheets;
mod situation;
#[cfg(test)]
mod tests;
mod thinking;
mod visiting;

pub use message::{Cursor, Door, Effect, Message, Start};
pub use opened::Opened;

use crate::game::Opponent;
use crate::ink::{Ms, until};
use crate::input::ShellTime;
use crate::keeper::{self, Date, SheetKey};
use crate::play::Watch;
use crate::sheet::{BoardNumber, Players, Sheet};
use crate::ui::{
    CAN_INVITE, Command, Language, Layout, Notice, Settings, Viewport, Whereabouts, notices, words,
};
use crate::view::{ANIMATION_STEP, Frame};
use coaching::Coach;
use display::{Display, Shown};
use exiting::Exiting;
use hosting::Hall;
use keeping::Told;
use pad::Pad;
use pointing::{Pointing, Surface};
use saved_sheets::{Awaited, Watched};

/// A pen's event that is later than this was held up, and more of its kind are waited for so long.
const LATE: Ms = 100;
const BACKLOG_WAIT: Ms = 50;

pub struct App {
    pad: Pad,
    pointing: Pointing,
    display: Display,
    hall: Hall,
    told: Told,
    awaited: Awaited,
    /// What is to be done once the store has answered at start-up.
    starting: Option<(Option<Opened>, Option<Opponent>)>,
    exiting: Exiting,
    /// Shown in the top sheet's place for as long as it lasts.
    watch: Option<Watch>,
    /// What it shows, if that was chosen in the pad.
    watched: Option<Watched>,
    notice: Option<Notice>,
    /// The first game of Ultimate since the app began, in which its rule is explained.
    first_ultimate: Option<(SheetKey, Option<BoardNumber>)>,
    coach: Option<Coach>,
    /// How many sheets are in a backup that the shell is saving, and how many it lacks.
    backup_on_its_way: Option<(usize, usize)>,
    effects: Vec<Effect>,
    can_exit: bool,
    system_language: Language,
    last_was_tick: bool,
    /// The time of the latest message.
    now: ShellTime,
    /// Until when time stands at that of the last pen event, which was held up.
    catching_up: Option<ShellTime>,
}

impl App {
    /// It is [starting](Self::is_starting) until the store has answered.
    pub fn new(start: Start) -> Self {
        let mut pad = Pad::new(&start);
        pad.keeper_mut().read_settings();
        if start.recording.is_none() && !start.is_second_window {
            pad.keeper_mut().find_home();
        }
        let mut app = Self {
            pad,
            pointing: Pointing::default(),
            display: Display::new(Settings::default()),
            told: Told { whereabouts: start.whereabouts, local_time: start.local_time, ..Told::default() },
            hall: Hall::default(),
            awaited: Awaited::default(),
            starting: Some((start.opened, start.opponent)),
            exiting: Exiting::NotAsked,
            watch: None,
            watched: None,
            notice: None,
            first_ultimate: None,
            coach: None,
            backup_on_its_way: None,
            effects: Vec::new(),
            last_was_tick: false,
            can_exit: start.can_exit,
            system_language: start.language,
            now: start.now,
            catching_up: None,
        };
        app.handle(Message::Tick, start.now);
        app
    }

    /// Takes a message.
    pub fn handle(&mut self, message: Message, now: ShellTime) {
        let (before, sheet_before) = (self.now, self.pad.key());
        self.now = self.time_of(&message, now).max(before);
        self.advance_watch(self.now.since(before));
        // A pen's event may be older than `now`, and carry on a stroke that would otherwise be finished.
        if !matches!(message, Message::Pen(_)) {
            self.point(Pointing::tick);
        }
        self.think_if_idle(&message);
        self.receive(message);
        self.advance();
        self.keep();
        self.advance_start();
        self.advance_exit();
        self.note_first_ultimate();
        if self.pad.key() != sheet_before {
            self.coach = None;
            self.display.fit(self.pad.sheet());
        }
        self.follow_for_guests();
        if self.next_change(before).is_some_and(|moment| moment <= self.now) {
            self.display.mark_changed();
        }
        self.display.tick(self.now);
        self.refresh();
        self.follow_game();
        // An exit and the thumbnails that came into sight give the keeper more to do.
        self.keep();
        self.refresh();
    }

    /// What the shell is to do, in order.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        // Whatever is to be stored comes before an exit.
        let stores = self.pad.keeper_mut().take_operations().into_iter().map(Effect::Store);
        stores.chain(self.effects.drain(..)).collect()
    }

    /// When a [`Message::Tick`] is next due. `None` at rest.
    pub fn deadline(&self) -> Option<ShellTime> {
        let (pad, soon) = (&self.pad, self.now + ANIMATION_STEP);
        let can_run_out = !pad.sheet().is_computers_turn();
        let waiting =
            pad.play().wait_ends(pad.sheet()).filter(|_| can_run_out).map(|end| pad.shell_time(end));
        let replying =
            pad.play().reply().map(|it| pad.shell_time(it.begins).max(soon).min(pad.shell_time(it.ends)));
        let watching = self.watch.as_ref().filter(|watch| !watch.is_paused()).map(|_| soon);
        let others = [
            self.pointing.deadline(pad),
            self.display.deadline(),
            self.next_change(self.now),
            self.hall.deadline(),
        ];
        let thinking = self.is_thinking().then_some(self.now);
        let due = [waiting, thinking, replying, watching, pad.keeper().deadline()].into_iter().chain(others);
        self.catching_up.or(due.flatten().min())
    }

    pub fn needs_frame(&self) -> bool {
        self.display.needs_frame()
    }

    /// The picture, unless the window has no size.
    pub fn frame(&mut self, now: ShellTime) -> Option<Frame<'_>> {
        let shell_time = self.now.max(now);
        let time = self.pad.sheet_time(shell_time);
        let watched = self.watch.as_ref().map(Watch::sketches).unwrap_or_default();
        let (sheet, now, sketches) = match &self.watch {
            Some(watch) => (watch.sheet(), watch.time(), watched.iter().map(Vec::as_slice).collect()),
            None => {
                let reply = self.pad.play().reply().into_iter().flat_map(|reply| &reply.strokes);
                (
                    self.coach.as_ref().and_then(Coach::sheet).unwrap_or(self.pad.sheet()),
                    time,
                    reply.map(|stroke| until(stroke, time)).collect(),
                )
            }
        };
        let tip =
            self.pointing.predicted_tip(time).map(|tip| (tip.position, self.pad.shell_time(tip.expires)));
        // A guest's ink would be painted over a card.
        let open = self.hall.open().filter(|_| !self.display.layout().has_card());
        let guests = &open.map(|open| Vec::from_iter(open.party.pens())).unwrap_or_default();
        self.display.paint(Shown { sheet, now, shell_time, sketches, wet: self.pointing.wet(), tip, guests })
    }

    pub fn title(&self) -> String {
        self.language().say(words::title(self.shown()))
    }

    pub fn language(&self) -> Language {
        self.settings().language.unwrap_or(self.system_language)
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

    /// Tells the app the date, which unlike the shell's clock goes on while the machine sleeps.
    pub fn set_date(&mut self, date: Date) {
        self.pad.set_date(date);
    }

    /// Whether it is still waiting for its settings and its sheet. It should get no input until then.
    pub fn is_starting(&self) -> bool {
        self.starting.is_some()
    }

    /// False once the store has answered everything, or has been silent for too long.
    pub fn is_waiting_for_store(&self) -> bool {
        self.pad.keeper().is_busy()
    }

    #[cfg(any(test, feature = "rig"))]
    pub fn top_sheet(&self) -> &Sheet {
        self.pad.sheet()
    }

    pub fn why_unsaved(&self) -> Option<&str> {
        self.told.why_unsaved.as_deref()
    }

    /// While a pen's events come late, time moves only with them. Otherwise the wait for an X's second line
    /// would run out with that line still in the queue.
    fn time_of(&mut self, message: &Message, now: ShellTime) -> ShellTime {
        self.catching_up.take_if(|until| *until <= now);
        match message {
            Message::Pen(event) if now.since(event.at) > LATE => {
                self.catching_up = Some(now + BACKLOG_WAIT);
                event.at
            }
            Message::Pen(_) | Message::Key(_) => {
                self.catching_up = None;
                now
            }
            _ => self.catching_up.map_or(now, |_| self.now),
        }
    }

    fn advance_start(&mut self) {
        let has_answers = !self.is_waiting_for_store();
        let Some((opened, opponent)) = self.starting.take_if(|_| has_answers) else { return };
        if self.told.is_stuck {
            self.notify(notices::began_afresh(keeper::NO_ANSWER));
        }
        opened.into_iter().for_each(|opened| self.show_file(opened));
        if let Some(opponent) = opponent {
            self.seat(Players { opponent, ..self.pad.sheet().players() });
        }
        // What the sheet then does by itself is no reason to drop a notice that nobody has seen.
        let notice = self.notice.take();
        self.advance();
        self.notice = notice.or(self.notice.take());
    }

    fn receive(&mut self, message: Message) {
        match message {
            Message::Pen(event) => {
                self.point(|pointing, surface| pointing.pen(event, surface));
                self.pointing.take_motions().into_iter().for_each(|motion| self.move_paper(motion));
            }
            Message::Key(press) => {
                self.point(Pointing::flush);
                self.pointing.forget_click();
                self.use_controls(|display| display.key(press));
            }
            Message::Wheel(wheel) => self.turn_wheel(wheel),
            Message::Press(id) => self.use_controls(|display| display.press(id)),
            Message::Focus(id) => self.display.focus(id),
            Message::Typed(text) => self.display.type_name(&text),
            Message::Resize { width, height, scale_factor } => {
                self.resize(Viewport::new(width, height, scale_factor));
            }
            Message::Appearance(appearance) => self.display.set_appearance(appearance),
            Message::FocusLost => {
                self.point(Pointing::let_go);
                self.keep_name();
            }
            Message::Stored(answer) => self.pad.keeper_mut().hear(answer, self.now),
            Message::StoreInDoubt => self.pad.keeper_mut().check(),
            Message::StoreLasts => {
                self.told.whereabouts = Whereabouts::Browser { is_lasting: true };
                self.display.mark_changed();
            }
            Message::FileChosen { name, bytes } => self.open_file(&name, bytes),
            Message::NoFileChosen => self.notify(notices::no_file_chosen()),
            Message::Exported(delivery) => self.hear_of_export(delivery),
            Message::Close => self.obey(Command::Exit),
            Message::Terminate => self.obey(Command::ExitAnyway),
            Message::Door { opened, addresses } if CAN_INVITE => self.hear_of_door(opened, addresses),
            Message::Line(line, news) if CAN_INVITE => self.hear_of_line(line, news),
            Message::Door { .. } | Message::Line(..) | Message::Tick | Message::BeforeFrame => {}
        }
    }

    /// Brings the top sheet up to the present: has its ink ruled on, moves for the computer, and saves.
    fn advance(&mut self) {
        let now = self.pad.sheet_time(self.now);
        self.follow_for_guests();
        self.hand_in_guests_ink();
        self.hold_waits();
        let (play, sheet) = self.pad.play_on_top();
        play.settle(sheet, now);
        // The stroke under the pen may be one more line of the board that the computer is about to open on.
        let board_may_grow =
            !play.pens_down.is_empty() && sheet.round().is_some_and(|round| round.may_grow());
        if self.watch.is_some() || (board_may_grow && play.reply().is_none_or(|reply| now < reply.begins)) {
            play.drop_reply();
        } else {
            // Ink that was held during one reply may be a move, and call for the next.
            while play.let_computer_move(sheet, now) {
                play.settle(sheet, now);
            }
        }
        if play.reply().is_some_and(|reply| reply.begins <= now) {
            self.display.mark_changed();
        }
        if self.pad.save() {
            (self.notice, self.coach) = (None, None);
            self.display.mark_changed();
        }
    }

    fn advance_watch(&mut self, elapsed: Ms) {
        if let Some(watch) = self.watch.as_mut().filter(|watch| !watch.is_paused()) {
            watch.advance(elapsed);
            self.display.mark_changed();
            if watch.is_over() {
                watch.toggle_pause();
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
            self.display
                .take_wanted_previews()
                .into_iter()
                .for_each(|sheet| self.pad.keeper_mut().read(sheet));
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
        let is_stepped_back = self.coach.as_ref().and_then(Coach::sheet).is_some();
        let takes_ink = self.watch.is_none() && !is_stepped_back && !self.pad.is_full();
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
        self.keep_name();
        self.advance();
    }

    /// The settings say where the paper lies.
    fn fit_page(&mut self) {
        let shown = self.watch.as_ref().map_or(self.pad.sheet(), Watch::sheet);
        self.display.set_viewport(self.display.viewport(), shown);
    }

    fn shown(&self) -> &Sheet {
        let stepped_back = self.coach.as_ref().and_then(Coach::sheet);
        self.watch.as_ref().map(Watch::sheet).or(stepped_back).unwrap_or(self.pad.sheet())
    }

    fn notify(&mut self, notice: Notice) {
        self.notice = Some(notice);
        self.display.mark_changed();
    }
}

//! What the buttons and keys do.

use super::{App, Request};
use crate::autosave::Folder;
use crate::board;
use crate::game::Cell;
use crate::ink::Ms;
use crate::input::{Command, KeyPress};
use crate::session::{Entry, Event};
use crate::view::Card;
use crate::watch::Watch;

/// Where the keyboard's cell first appears.
const MIDDLE: Cell = 4;

impl App {
    pub fn key(&mut self, press: KeyPress, now: Ms) {
        self.set_time(now);
        if let Some(command) = Command::for_key(press) {
            self.contacts.flush().into_iter().for_each(|gesture| self.follow(gesture));
            self.obey(command);
            self.taps.forget();
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        self.finish_ink();
        self.scene_changed = true;
        self.controls.notice = None;
        let card = self.controls.card.take();
        let toggled = |wanted| Some(wanted).filter(|_| card != Some(wanted));
        match (command, &mut self.watch) {
            (Command::Exit, _) => self.request = Some(Request::Exit),
            (Command::Open, _) => {
                self.request =
                    Some(Request::ChooseFile { folder: self.options.folder.as_ref().map(Folder::games) });
            }
            (Command::GoBack, _) => self.go_back(),
            (Command::Export(format), _) => self.share(format),
            (Command::Menu, _) => self.controls.card = toggled(Card::Menu),
            (Command::Help, _) => self.controls.card = toggled(Card::Help),
            (Command::Insight, _) => self.controls.shows_insight ^= true,
            (Command::Watch, _) => self.start_watching(),
            // With a card open, these only get back to the page.
            (Command::Close | Command::Select | Command::ClickCell(_) | Command::MoveFocus(..), _)
                if card.is_some() => {}
            (Command::Select, Some(watch)) => watch.toggle_pause(self.now),
            (Command::ClickCell(_) | Command::MoveFocus(..), Some(_)) => {}
            _ => {
                self.watch = None;
                self.play(command);
                // The menu stays open to show what was chosen in it.
                let is_setting =
                    matches!(command, Command::Opponent(_) | Command::SwapStarter | Command::ResetTally);
                self.controls.card = card.filter(|_| is_setting);
            }
        }
        self.advance();
    }

    /// Obeys a command that bears on the game.
    fn play(&mut self, command: Command) {
        let (now, table) = (self.now, &mut self.sitting.table);
        let page = table.session().page();
        match command {
            Command::NewGame => table.new_game(now),
            Command::Undo if table.session().can_undo() => table.act(Event::Undo { at: now }),
            Command::Redo if table.session().can_redo() => table.act(Event::Redo { at: now }),
            Command::CountAnyway => table.count_anyway(now),
            Command::Opponent(opponent) => table.seat(opponent, page.computer_starts, now),
            Command::SwapStarter => table.seat(page.opponent, !page.computer_starts, now),
            Command::ResetTally => table.reset_tally(now),
            Command::ClickCell(cell) => self.click_cell(cell),
            Command::MoveFocus(columns, rows) => self.move_focus(columns, rows),
            Command::Select => {
                let cell = *self.controls.focus.get_or_insert(MIDDLE);
                self.click_cell(cell);
            }
            _ => {}
        }
    }

    fn click_cell(&mut self, cell: Cell) {
        let centre = board::cell_centre(self.session().page().grid().unwrap_or(&board::ready()), cell);
        self.sitting.table.click(centre, self.now, self.now);
    }

    fn move_focus(&mut self, columns: i8, rows: i8) {
        let from = self.controls.focus.unwrap_or(MIDDLE);
        let step = |index: usize, by: i8| index.saturating_add_signed(by.into()).min(2);
        self.controls.focus = Some(3 * step(from / 3, rows) + step(from % 3, columns));
    }

    /// Watches the whole of a file that was just opened, and otherwise the game on the page.
    fn start_watching(&mut self) {
        let (session, page) = (self.session(), self.session().page());
        // A board that was drawn over the game before was begun on that game's page.
        let first_line = page.board.as_ref().and_then(|board| board.ink.first());
        let begins = |entry: &Entry| {
            entry.page == page.id
                || matches!(&entry.event, Event::Stroke(it) if Some(it.id) == first_line.map(|it| it.id))
        };
        let from = session.entries().iter().position(|entry| self.sitting.is_only_opened || begins(entry));
        self.watch = from.map(|from| Watch::new(session, from, self.now));
        self.sitting.table.drop_reply();
    }
}

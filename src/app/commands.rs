//! What the buttons and keys do.

use super::exiting::Exiting;
use super::files::Purpose;
use super::storage::Request;
use super::{App, Effect};
use crate::game::{Cell, Opponent};
use crate::ink::{Hand, SheetTime};
use crate::play::{Play, Watch};
use crate::sheet::{Opening, Players, Sheet};
use crate::ui::{Command, Playback, notices};

impl App {
    pub(super) fn obey(&mut self, command: Command) {
        if command == Command::Undo && self.pointing.drop_stroke(&mut self.display) {
            return;
        }
        self.finish_ink();
        self.display.mark_changed();
        if !matches!(command, Command::SaveSettings | Command::ListSheets | Command::FullScreen) {
            self.notice = None;
        }
        let (now, players) = (self.now, self.pad.sheet().players());
        match command {
            Command::NewGame => self.turn_sheet(|pad| pad.new_game(now)),
            Command::PlayAgain => self.turn_sheet(|pad| pad.play_again(now)),
            Command::NewGameAgainst(opponent) => self.new_game_against(opponent),
            Command::ReadyBoard(game) => {
                self.turn_sheet(|pad| pad.turn_to_fresh(pad.sheet().next_opening(), Some(game), now));
            }
            Command::Undo => self.on_pad(|pad| pad.undo(now)),
            Command::Redo => self.on_pad(|pad| pad.redo(now)),
            Command::GoBack => self.on_pad(|pad| pad.go_back(now)),
            Command::CountAnyway => self.on_sheet(Play::count_anyway),
            Command::ResetScore => {
                self.on_sheet(Play::reset_score);
                self.advance();
                self.notify(notices::score_reset(self.pad.sheet()));
            }
            Command::ClickCell(cell) => self.click_cell(cell),
            Command::Opponent(opponent) => self.seat(Players { opponent, ..players }),
            Command::ComputerStarts(computer_starts) => self.seat(Players { computer_starts, ..players }),
            Command::Watch => self.watch = Some(Watch::new(self.pad.sheets_to_watch())),
            Command::Playback(playback) => self.play_back(playback),
            Command::OpenFile => self.effects.push(Effect::ChooseFile),
            Command::Export(format) => self.export_top_sheet(format),
            Command::ListSheets => self.pad.request(Request::List),
            Command::OpenSheet(name) => self.on_pad(|pad| pad.take(name)),
            Command::WatchSheet(name) => self.read_saved(name, Purpose::Watch),
            Command::ExportSheet(name, format) => self.read_saved(name, Purpose::Export(format)),
            Command::DiscardSheet(name) => {
                self.on_pad(|pad| pad.discard(name.clone(), now));
                self.pad.request(Request::List);
                self.notify(notices::discarded(name));
            }
            Command::RestoreSheet(name) => {
                self.pad.request(Request::Restore { name });
                self.pad.request(Request::List);
            }
            Command::DismissNotice => {}
            Command::SaveSettings => {
                self.save_settings();
                self.display.fit(self.watch.as_ref().map_or(self.pad.sheet(), Watch::sheet));
            }
            Command::FullScreen => self.effects.push(Effect::ToggleFullScreen),
            Command::Exit => self.exit_once_saved(),
            Command::ExitAnyway => self.exit(),
            Command::StayOpen => self.exiting = Exiting::NotAsked,
        }
    }

    /// Undo doesn't reach back to the sheets of another opponent, so it never changes who plays.
    pub(super) fn seat(&mut self, players: Players) {
        if players.opponent != self.pad.sheet().players().opponent {
            self.pad.forget_trail();
        }
        self.on_sheet(|play, sheet, now| play.seat(sheet, players, now));
    }

    pub(super) fn stop_watching(&mut self) {
        if self.watch.take().is_some() {
            self.display.fit(self.pad.sheet());
        }
    }

    /// The game that is left stays as its players had it.
    fn new_game_against(&mut self, opponent: Opponent) {
        let (now, sheet) = (self.now, self.pad.sheet());
        let opening = Opening { players: Players { opponent, ..sheet.players() }, ..sheet.next_opening() };
        let has_ready_board =
            opening.players.has_computer_opening() || sheet.round().is_some_and(|it| it.is_ready_made());
        let ready = has_ready_board.then(|| sheet.game().emptied());
        self.turn_sheet(|pad| pad.turn_to_fresh(opening, ready, now));
        self.pad.forget_trail();
    }

    /// Players who wrote on the sheet are told where it went.
    fn turn_sheet(&mut self, turn: impl FnOnce(&mut super::Pad)) {
        let had_notes = self.pad.sheet().ink().any(|(_, state)| state.is_note());
        self.on_pad(turn);
        if had_notes {
            // Saving the fresh sheet would otherwise dismiss the notice.
            self.advance();
            self.notify(notices::notes_left_behind());
        }
    }

    fn on_pad(&mut self, act: impl FnOnce(&mut super::Pad)) {
        self.stop_watching();
        act(&mut self.pad);
        self.display.keep_in_view(self.pad.sheet());
    }

    /// Plays on the top sheet, at the present time by its clock, unless it is full.
    fn on_sheet(&mut self, act: impl FnOnce(&mut Play, &mut Sheet, SheetTime)) {
        let now = self.pad.sheet_time(self.now);
        self.on_pad(|pad| {
            if !pad.is_full() {
                let (play, sheet) = pad.play_on_top();
                act(play, sheet, now);
            }
        });
    }

    /// A cell's key is a click in its middle.
    fn click_cell(&mut self, cell: Cell) {
        self.on_sheet(|play, sheet, now| {
            if cell < sheet.game().size().cells() {
                play.click(sheet, Hand::HOST, sheet.board().cell_centre(cell), now, now);
            }
        });
    }

    fn play_back(&mut self, playback: Playback) {
        let Some(watch) = &mut self.watch else { return };
        match playback {
            Playback::TogglePause => watch.toggle_pause(),
            Playback::StepBack => watch.step_back(),
            Playback::StepForward => watch.step_forward(),
            Playback::ToGame(game) => watch.jump_to(game),
            Playback::Stop => return self.stop_watching(),
        }
        self.display.keep_in_view(watch.sheet());
    }
}

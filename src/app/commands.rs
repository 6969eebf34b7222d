//! What the buttons and keys do.

use super::exiting::Exiting;
use super::saved_sheets::{Purpose, Watched};
use super::{App, Effect};
use crate::game::{Opponent, Rules};
use crate::ink::{Hand, SheetTime};
use crate::play::{Play, Watch};
use crate::sheet::{Opening, Players, Sheet};
use crate::ui::{Command, Playback, notices};

impl App {
    pub(super) fn obey(&mut self, command: Command) {
        if command == Command::Undo && self.pointing.drop_stroke(&mut self.display) {
            return;
        }
        // Looking about ends no stroke, and dismisses no notice.
        if let Command::MovePaper(step) = command {
            return self.step_paper(step);
        }
        self.finish_ink();
        self.display.mark_changed();
        if !matches!(command, Command::SaveSettings | Command::FullScreen) {
            (self.notice, self.coach) = (None, None);
        }
        if !self.turn_to_what_shows(&command) {
            return;
        }
        let (now, players) = (self.now, self.pad.sheet().players());
        match command {
            Command::NewGame => self.turn_sheet(|pad| pad.new_game(now)),
            Command::PlayAgain => self.turn_sheet(|pad| pad.play_again(now)),
            Command::NewGameAgainst(opponent) => self.new_game_against(opponent),
            Command::FreshSheet(ready) => {
                self.turn_sheet(|pad| pad.turn_to_fresh(pad.next_opening(), ready, now));
            }
            Command::UltimateInstead => {
                self.on_sheet(|play, sheet, now| play.change_rules(sheet, Rules::Ultimate, now));
            }
            Command::Undo => self.on_pad(|pad| pad.undo(now)),
            Command::Redo => self.on_pad(|pad| pad.redo(now)),
            Command::GoBack => self.on_pad(|pad| pad.go_back(now)),
            Command::CountAnyway => {
                self.on_sheet(|play, sheet, now| play.count_anyway(sheet, Hand::HOST, now));
            }
            Command::Hint => self.ask_for_hint(),
            Command::Why => self.ask_why(),
            Command::TryFrom(moves) => self.try_from(moves),
            Command::ResetScore => {
                self.on_sheet(Play::reset_score);
                self.advance();
                self.notify(notices::score_reset(self.pad.sheet()));
            }
            Command::ClickCell(cell) => {
                self.on_sheet(|play, sheet, now| play.click_cell(sheet, Hand::HOST, cell, now));
            }
            Command::Opponent(opponent) => self.seat(Players { opponent, ..players }),
            Command::Starts(player) => {
                self.before_next_game(|play, sheet, now| play.let_start(sheet, player, now));
            }
            Command::SwapMarks => self.before_next_game(Play::swap_marks),
            Command::Watch => self.watch_from_start(),
            Command::Playback(playback) => self.play_back(playback),
            Command::OpenFile => self.effects.push(Effect::ChooseFile),
            Command::KeepFile => self.told.once_saved = self.pad.keep_file().map(notices::file_kept),
            Command::Export(format) => self.export_shown(format),
            Command::ListSheets => self.pad.keeper_mut().list(),
            Command::OpenSheet(sheet) => self.read_saved(sheet, Purpose::PlayOn),
            Command::WatchSheet(sheet) => self.read_saved(sheet, Purpose::Watch),
            Command::ExportSheet(sheet, format) => self.read_saved(sheet, Purpose::Export(format)),
            Command::ThrowAway(sheet) => self.throw_away(sheet),
            Command::BringBack(sheet) => self.pad.keeper_mut().bring_back(sheet),
            Command::UndoThrowAway => self.undo_throwing_away(),
            Command::EmptyBin(names) => self.pad.keeper_mut().empty_bin(names),
            Command::BackUp => self.pad.keeper_mut().back_up(),
            Command::RestoreBackup => self.effects.push(Effect::ChooseBackup),
            Command::SaveUnsaved => {
                self.exiting = Exiting::NotAsked;
                self.save_backup(self.pad.keeper().pack_unsaved());
            }
            Command::Inviting(asked) => self.invite(asked),
            Command::DismissNotice | Command::KeepName | Command::MovePaper(_) => {}
            Command::SaveSettings => {
                self.save_settings();
                self.fit_page();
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

    /// Puts a name that was changed in its card on the sheet, or on a fresh one if that is full.
    pub(super) fn keep_name(&mut self) {
        if let Some((player, name)) = self.display.controls_mut().take_name() {
            if self.pad.is_full() {
                self.pad.new_game(self.now);
            }
            self.on_sheet(|play, sheet, now| play.name(sheet, player, name, now));
        }
    }

    /// Changes the seats where the change shows at once: a game that is over, or that only the computer has
    /// begun, gives way to the next.
    fn before_next_game(&mut self, act: impl FnOnce(&mut Play, &mut Sheet, SheetTime)) {
        let (now, sheet) = (self.now, self.pad.sheet());
        if !sheet.is_mid_game() && sheet.round().is_some_and(|round| !round.moves.is_empty()) {
            self.on_pad(|pad| pad.play_again(now));
        }
        self.on_sheet(act);
    }

    pub(super) fn stop_watching(&mut self) {
        self.watched = None;
        if self.watch.take().is_some() {
            self.display.fit(self.pad.sheet());
        }
    }

    /// While an earlier sheet is watched, the top one is hidden. So a change of score or players puts the earlier
    /// one on top, and the keys of play do nothing. Returns whether to go on with the command.
    fn turn_to_what_shows(&mut self, command: &Command) -> bool {
        use Command::*;
        match command {
            Undo | Redo | CountAnyway | ClickCell(_) => self.watched.is_none(),
            ResetScore | Opponent(_) | Starts(_) | SwapMarks | NewGameAgainst(_) => self
                .watched
                .take()
                .is_none_or(|Watched { name, bytes, .. }| self.play_on(name, bytes).is_ok()),
            _ => true,
        }
    }

    fn watch_from_start(&mut self) {
        self.watch = Some(match &self.watched {
            Some(watched) => Watch::new(watched.pile.sheets()),
            None => Watch::new(self.pad.sheets_of_file().0),
        });
    }

    /// The game that is left stays as its players had it.
    fn new_game_against(&mut self, opponent: Opponent) {
        let (now, sheet) = (self.now, self.pad.sheet());
        let opening = Opening { players: Players { opponent, ..sheet.players() }, ..self.pad.next_opening() };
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

    fn play_back(&mut self, playback: Playback) {
        let Some(watch) = &mut self.watch else { return };
        match playback {
            Playback::TogglePause => {
                watch.toggle_pause();
                if watch.is_over() {
                    self.watch_from_start();
                }
            }
            Playback::StepBack => watch.step_back(),
            Playback::StepForward => watch.step_forward(),
            Playback::ToGame(game) => watch.jump_to(game),
            Playback::Stop => {
                if self.watched.is_some() {
                    self.show_pad();
                }
                self.stop_watching();
            }
        }
    }
}

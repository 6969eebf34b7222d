//! Draws sheets again at their own pace, by showing an ever longer prefix of their logs.

use super::playing::append;
use crate::ink::{Ms, Sample, SheetTime, Tool, until};
use crate::sheet::{By, Event, Ruling, Sheet, Verdict};

/// Pauses are cut short at this length.
const LONGEST_PAUSE: Ms = 900;

/// How long the end stays on show: enough for its line to be struck, and for a player to pause it.
const LAST_LOOK: Ms = 2500;

/// More strokes than the app draws for any one click.
const MOST_DRAWN_AT_ONCE: usize = 32;

#[derive(Debug)]
pub struct Watch {
    /// The logs, one after another. Each one's first record turns to a blank sheet.
    log: Vec<Event>,
    /// For each game, how many records there are up to its board's ruling.
    games: Vec<usize>,
    shown: Sheet,
    shown_count: usize,
    /// The moment that is being shown, by the sheet's own clock.
    time: SheetTime,
    /// When something last happened, by that clock.
    last_stir: SheetTime,
    is_paused: bool,
}

impl Watch {
    pub fn new<'a>(sheets: impl IntoIterator<Item = &'a Sheet>) -> Self {
        let log: Vec<Event> = sheets.into_iter().flat_map(Sheet::log).cloned().collect();
        let is_board =
            |event: &Event| matches!(event, Event::Ruling(Ruling { verdict: Verdict::Board { .. }, .. }));
        let games = (1..).zip(&log).filter(|(_, event)| is_board(event)).map(|(count, _)| count).collect();
        let mut watch = Self {
            log,
            games,
            shown: Sheet::default(),
            shown_count: 0,
            time: SheetTime::START,
            last_stir: SheetTime::START,
            is_paused: false,
        };
        watch.show_first(1);
        watch
    }

    pub fn sheet(&self) -> &Sheet {
        &self.shown
    }

    pub fn time(&self) -> SheetTime {
        self.time
    }

    /// The game that is being shown, from 0, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.games.partition_point(|&count| count <= self.shown_count).saturating_sub(1), self.games.len())
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether all has been shown, and has had a moment to be seen.
    pub fn is_over(&self) -> bool {
        !self.is_paused() && self.shown_count >= self.log.len() && self.time >= self.last_stir + LAST_LOOK
    }

    pub fn toggle_pause(&mut self) {
        self.is_paused ^= true;
    }

    /// Pauses after the next thing that a player would speak of.
    pub fn step_forward(&mut self) {
        let next = (self.shown_count..self.log.len()).find(|&place| is_a_step(&self.log[place]));
        self.pause_at(next.map_or(self.log.len(), |place| place + 1));
    }

    /// Pauses after the one before the latest.
    pub fn step_back(&mut self) {
        let earlier = self.log[..self.shown_count.saturating_sub(1)].iter().rposition(is_a_step);
        self.pause_at(earlier.map_or(1, |place| place + 1));
    }

    /// Goes to the moment when a game's board was accepted.
    pub fn jump_to(&mut self, game: usize) {
        if let Some(&count) = self.games.get(game) {
            self.show_first(count);
            self.time += if self.is_paused() { LONGEST_PAUSE } else { 0 };
        }
    }

    /// The strokes that are on the paper but not yet on the sheet, as far as they have got.
    pub fn sketches(&self) -> Vec<Vec<Sample>> {
        if self.is_drawn_at_once() || (self.is_paused() && self.time >= self.last_stir + LONGEST_PAUSE) {
            return Vec::new();
        }
        let drawn = self.shown.hands().flat_map(|hand| hand.unread()).filter(|it| it.tool == Tool::App);
        let mut sketches = Vec::from_iter(drawn.map(|stroke| stroke.samples()));
        if let Some(Event::Stroke(stroke)) = self.log.get(self.shown_count)
            && stroke.tool != Tool::Eraser
        {
            sketches.push(until(&stroke.samples(), self.time).to_vec());
        }
        sketches
    }

    /// The whole of the stroke that is being drawn, from the moment that it begins.
    pub fn stroke_under_way(&self) -> Option<Vec<Sample>> {
        let Some(Event::Stroke(stroke)) = self.log.get(self.shown_count) else { return None };
        Some(stroke.samples()).filter(|samples| !self.is_paused() && samples[0].at <= self.time)
    }

    /// Lets some time pass, while it isn't paused.
    pub fn advance(&mut self, elapsed: Ms) {
        let before = self.time;
        self.time += elapsed;
        let is_idle = self.time >= self.last_stir + LONGEST_PAUSE;
        if self.next_stir(before).is_some_and(|next| next <= self.time) {
            self.last_stir = self.time;
        } else if let Some(next) = self.next_stir(self.time).filter(|_| is_idle) {
            (self.time, self.last_stir) = (next, next);
        }
        let is_due = |watch: &Self, event: &Event| match event {
            Event::Begin(_) => is_idle && watch.last_stir < watch.time,
            Event::Stroke(_) if watch.is_drawn_at_once() => true,
            _ => event.span().1 <= watch.time,
        };
        while self.log.get(self.shown_count).is_some_and(|event| is_due(self, event)) {
            self.show_next();
        }
    }

    /// Whether the next ruling is on strokes that the app drew for a click, and the view draws in.
    fn is_drawn_at_once(&self) -> bool {
        let is_apps = |event: &&Event| matches!(event, Event::Stroke(stroke) if stroke.tool == Tool::App);
        let after =
            self.log[self.shown_count..].iter().take(MOST_DRAWN_AT_ONCE + 1).find(|event| !is_apps(event));
        matches!(after, Some(Event::Ruling(ruling)) if ruling.by != By::Computer)
    }

    /// The time of the next record, or of the next sample after `time`. `None` at the end of a sheet.
    fn next_stir(&self, time: SheetTime) -> Option<SheetTime> {
        match self.log.get(self.shown_count)? {
            Event::Begin(_) => None,
            Event::Stroke(stroke) => {
                let samples = stroke.samples();
                Some(samples.get(until(&samples, time).len()).map_or(stroke.end(), |next| next.at))
            }
            event => Some(event.span().0),
        }
    }

    /// Pauses a moment after so many records, when what they began has been drawn in.
    fn pause_at(&mut self, count: usize) {
        self.show_first(count);
        (self.time, self.is_paused) = (self.time + LONGEST_PAUSE, true);
    }

    fn show_first(&mut self, count: usize) {
        if count < self.shown_count {
            let begun = self.log[..count].iter().rposition(|event| matches!(event, Event::Begin(_)));
            self.shown_count = begun.unwrap_or(0);
        }
        while self.shown_count < count.min(self.log.len()) {
            self.show_next();
        }
        (self.time, self.last_stir) = (self.shown.latest(), self.shown.latest());
    }

    fn show_next(&mut self) {
        match self.log[self.shown_count].clone() {
            Event::Begin(opening) => {
                (self.shown, self.time, self.last_stir) =
                    (Sheet::new(*opening), SheetTime::START, SheetTime::START);
            }
            event => _ = append(&mut self.shown, event),
        }
        self.shown_count += 1;
    }
}

/// Whether a record ends something that a player would speak of, such as a move or a note.
fn is_a_step(event: &Event) -> bool {
    match event {
        Event::Ruling(ruling) => !matches!(ruling.verdict, Verdict::Part { .. }),
        Event::Undo { .. } | Event::Redo { .. } => true,
        _ => false,
    }
}

//! Play on one sheet with no app around it, for the tests of the sheet, the referee and play.

use kurbo::Point;

use super::synthetic::{Line, board, middle};
use crate::game::Opponent;
use crate::ink::{Hand, Ms, PAGE_SIDE, Sample, SheetTime, Tool};
use crate::play::Play;
use crate::sheet::{InkState, Players, Refusal, Sheet};

/// The shorter side of the paper in the rig's window, in pixels.
const PAPER_SIDE: f64 = 700.0;

/// It takes the same strokes as the rig's window, and they land in the same places.
pub struct ScriptedSheet {
    pub sheet: Sheet,
    pub play: Play,
    pub now: SheetTime,
    pub hand: Hand,
    pub tool: Tool,
}

impl ScriptedSheet {
    pub fn blank() -> Self {
        Self {
            sheet: Sheet::default(),
            play: Play::new(0),
            now: SheetTime(10_000),
            hand: Hand::HOST,
            tool: Tool::Pen,
        }
    }

    /// A drawn board, on which these cells have been clicked, numbered as their keys are.
    pub fn after(keys: &str) -> Self {
        let mut scripted = Self::blank();
        scripted.draw(&board()).click_cells(keys);
        scripted
    }

    /// Draws strokes, with a pause after each.
    pub fn draw(&mut self, strokes: &[Line]) -> &mut Self {
        for stroke in strokes {
            let times = (self.now.0..).step_by(4).map(SheetTime);
            let samples: Vec<_> =
                stroke.iter().zip(times).map(|(&at, time)| Sample::new(on_page(at), time, None)).collect();
            self.now = samples[samples.len() - 1].at + 41;
            self.play.add_stroke(&mut self.sheet, self.hand, self.tool, samples, self.now);
            self.wait(160);
        }
        self
    }

    /// Makes what follows this hand's doing.
    pub fn by(&mut self, hand: Hand) -> &mut Self {
        self.hand = hand;
        self
    }

    pub fn rub(&mut self, path: Line) -> &mut Self {
        let tool = std::mem::replace(&mut self.tool, Tool::Eraser);
        self.draw(&[path]).tool = tool;
        self
    }

    pub fn click(&mut self, at: (f64, f64)) -> &mut Self {
        self.play.click(&mut self.sheet, self.hand, on_page(at), self.now, self.now);
        self.wait(200)
    }

    pub fn click_cells(&mut self, keys: &str) -> &mut Self {
        keys.bytes().fold(self, |this, key| this.click(middle(usize::from(key - b'1'))))
    }

    /// Lets time pass, in which waits run out and the computer moves.
    pub fn wait(&mut self, time: Ms) -> &mut Self {
        let end = self.now + time;
        while self.now < end {
            self.play.let_computer_move(&mut self.sheet, self.now);
            while self.play.is_thinking() {
                self.play.think(&self.sheet, self.now);
            }
            self.now = end.min(self.now + 50);
            self.play.settle(&mut self.sheet, self.now);
        }
        self
    }

    pub fn undo(&mut self) -> &mut Self {
        match self.hand {
            Hand::HOST => self.play.undo(&mut self.sheet, self.now),
            guest => self.play.undo_own(&mut self.sheet, guest, self.now),
        }
        self
    }

    pub fn redo(&mut self) -> &mut Self {
        self.play.redo(&mut self.sheet, self.now);
        self
    }

    pub fn count_anyway(&mut self) -> &mut Self {
        self.play.count_anyway(&mut self.sheet, self.hand, self.now);
        self
    }

    pub fn against(&mut self, opponent: Opponent, computer_starts: bool) -> &mut Self {
        self.play.seat(&mut self.sheet, Players { opponent, computer_starts }, self.now);
        self
    }

    pub fn cells(&self) -> String {
        cells(&self.sheet)
    }

    /// The cells of every game on the sheet.
    pub fn games(&self) -> Vec<String> {
        self.sheet.rounds().iter().map(|round| cells_of(round.game())).collect()
    }

    pub fn marks(&self) -> usize {
        self.sheet.round().map_or(0, |round| round.moves.len())
    }

    pub fn refusals(&self) -> Vec<Refusal> {
        refusals(&self.sheet)
    }

    /// How many strokes are on the paper to stay.
    pub fn kept(&self) -> usize {
        self.sheet.ink().count()
    }

    pub fn count(&self, is_wanted: fn(InkState) -> bool) -> usize {
        self.sheet.ink().filter(|(_, state)| is_wanted(*state)).count()
    }
}

/// The game in play, as `replay --json` writes it.
pub fn cells(sheet: &Sheet) -> String {
    cells_of(sheet.game())
}

pub fn refusals(sheet: &Sheet) -> Vec<Refusal> {
    sheet.mistakes().iter().map(|mistake| mistake.kind).collect()
}

pub fn on_page(at: (f64, f64)) -> Point {
    ((Point::from(at) - Point::from(middle(4))) * PAGE_SIDE / PAPER_SIDE).to_point()
}

fn cells_of(game: crate::game::Game) -> String {
    (0..game.size().cells())
        .map(|cell| game.mark_in(cell).map_or(".".to_owned(), |mark| mark.to_string()))
        .collect()
}

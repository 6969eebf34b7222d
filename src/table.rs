//! Runs a game: takes what the players do, appends the referee's rulings, and moves for the computer.

use kurbo::Point;
use rand::prelude::*;

use crate::game::{Cell, Mark, Opponent};
use crate::hand::{self, Drawing};
use crate::ink::{Ink, Ms, Sample, StrokeId, Tool, on_page};
use crate::session::{By, Event, Ruling, Session, Tally, Verdict};
use crate::stroke_buffer::SKIP;
use crate::{board, referee};

/// How long the computer seems to think before it draws.
const THINKING: Ms = 450;

/// The computer's move, while it is being drawn.
#[derive(Debug)]
pub struct Reply {
    mark: Mark,
    cell: Cell,
    pub strokes: Vec<Vec<Sample>>,
    pub begins: Ms,
    pub ends: Ms,
}

#[derive(Debug)]
pub struct Table {
    session: Session,
    /// Picks the computer's cells. Handwriting has a generator of its own, so that a seed gives the
    /// same replies whether the player clicks or draws.
    choices: StdRng,
    handwriting: StdRng,
    reply: Option<Reply>,
}

impl Table {
    pub fn new(session: Session, seed: u64) -> Self {
        let (choices, handwriting) = (StdRng::seed_from_u64(seed), StdRng::seed_from_u64(!seed));
        Self { session, choices, handwriting, reply: None }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn into_session(self) -> Session {
        self.session
    }

    /// For appending a file's events as they stand.
    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub fn reply(&self) -> Option<&Reply> {
        self.reply.as_ref()
    }

    /// Appends every ruling that is due. See [`referee::next_ruling`] for `now`.
    pub fn settle(&mut self, now: Ms) {
        while let Some(mut ruling) = referee::next_ruling(&self.session, now) {
            if ruling.by == By::Click {
                ruling.strokes = self.draw(&ruling.verdict, now);
            }
            // An unfit ruling would be given again for ever. None is known, and play must go on.
            if self.session.append(Event::Ruling(ruling)).is_err() {
                debug_assert!(false, "the referee gave a ruling that doesn't fit the page");
                break;
            }
        }
    }

    /// Appends the rulings that are due by `until`, each at the moment a live game would give it.
    pub fn catch_up(&mut self, until: Ms) {
        self.settle(until.min(self.session.latest() + SKIP + 1));
        if let Some(end) = referee::wait_ends(self.session.loose()).filter(|end| *end <= until) {
            self.settle(end);
        }
    }

    /// Lets the computer begin or finish its move. Returns whether it finished one.
    pub fn let_computer_move(&mut self, now: Ms) -> bool {
        if self.reply.is_none() {
            self.reply = self.plan_reply(now);
        }
        let Some(Reply { mark, cell, strokes, .. }) = self.reply.take_if(|reply| reply.ends <= now) else {
            return false;
        };
        let strokes = self.add_drawn(strokes);
        self.decree(now, By::Computer, strokes, Verdict::Move { mark, cell });
        true
    }

    /// Gives up a move that is under way. The computer begins it again when it is next allowed to.
    pub fn drop_reply(&mut self) {
        self.reply = None;
    }

    /// Appends an event that calls for no ruling.
    pub fn act(&mut self, event: Event) {
        if !matches!(event, Event::Tally { .. }) {
            self.reply = None;
        }
        let appended = self.session.append(event);
        debug_assert_eq!(appended, Ok(()));
    }

    /// Appends a player's stroke. Its ruling follows before anything else, as playback expects.
    pub fn add_stroke(&mut self, tool: Tool, samples: Vec<Sample>, now: Ms) {
        self.session.add_stroke(tool, samples);
        self.settle(now);
    }

    /// Appends a click that was pressed `at` some time, and its ruling.
    pub fn click(&mut self, position: Point, at: Ms, now: Ms) {
        self.session.add_click(on_page(position), at);
        self.settle(now);
    }

    /// Turns to an empty page, or to a ready board if the app drew the last one and it was played on.
    /// So a second press always leaves room for a board of one's own.
    pub fn new_game(&mut self, now: Ms) {
        let page = self.session.page();
        if page.latest_moves().is_empty() || page.board.as_ref().is_none_or(|board| board.by == By::Ink) {
            return self.act(Event::NewGame { at: now });
        }
        self.act(Event::Ruling(Ruling::sweep(now)));
        let verdict = Verdict::Board(Box::new(board::ready()));
        let strokes = self.draw(&verdict, now);
        self.decree(now, By::App, strokes, verdict);
    }

    /// Plays the refused ink that is showing as the mover's mark.
    pub fn count_anyway(&mut self, now: Ms) {
        if let Some((cell, ink)) = referee::countable(&self.session, now) {
            let mark = self.session.page().game().mover();
            self.decree(now, By::Overrule, ink.ids(), Verdict::Move { mark, cell });
        }
    }

    pub fn seat(&mut self, opponent: Opponent, computer_starts: bool, now: Ms) {
        let page = self.session.page();
        if (opponent, computer_starts) != (page.opponent, page.computer_starts) {
            self.act(Event::Players { at: now, opponent, computer_starts });
        }
    }

    pub fn reset_tally(&mut self, now: Ms) {
        self.act(Event::Tally { at: now, count: Tally::default() });
    }

    fn plan_reply(&mut self, now: Ms) -> Option<Reply> {
        let page = Some(self.session.page()).filter(|page| page.is_computers_turn())?;
        let (mark, cell) = (page.game().mover(), page.opponent.choose(page.game(), &mut self.choices)?);
        let drawing = hand::mark_in(page.grid()?, cell, mark, &mut self.handwriting);
        let begins = now + THINKING;
        Some(Reply {
            mark,
            cell,
            begins,
            ends: begins + drawing.duration(),
            strokes: drawing.begun_at(begins),
        })
    }

    /// Appends the app's own strokes for a board or a move, as if it had just finished drawing them.
    fn draw(&mut self, verdict: &Verdict, now: Ms) -> Vec<StrokeId> {
        let drawing = match (verdict, self.session.page().grid()) {
            (Verdict::Board(board), _) => hand::board(board, &mut self.handwriting),
            (&Verdict::Move { mark, cell }, Some(board)) => {
                hand::mark_in(board, cell, mark, &mut self.handwriting)
            }
            _ => Drawing::default(),
        };
        let start = now.saturating_sub(drawing.duration());
        self.add_drawn(drawing.begun_at(start))
    }

    fn add_drawn(&mut self, strokes: Vec<Vec<Sample>>) -> Vec<StrokeId> {
        strokes.into_iter().filter_map(|samples| self.session.add_stroke(Tool::App, samples)).collect()
    }

    /// Appends a ruling that is not the referee's.
    fn decree(&mut self, at: Ms, by: By, strokes: Vec<StrokeId>, verdict: Verdict) {
        self.act(Event::Ruling(Ruling { at, by, strokes, verdict }));
    }
}

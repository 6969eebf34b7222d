//! Guests, by the messages that their pages would send. `tests/web/guests.test.js` has the real page and server.

mod cuts;
mod letting_in;
mod playing;
mod seeing;

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::*;
use crate::app::message::Door;
use crate::guests::{self, News};
use crate::rig::scripted_sheet::on_page;
use crate::ui::Inviting;
use crate::ui::guest::Farewell;

/// What a page has been told, and what it has yet to see heard.
#[derive(Default)]
struct Page {
    line: guests::Line,
    is_slow: bool,
    token: String,
    sheet: Value,
    panel: Value,
    /// Each piece's colour and outline, by its id.
    ink: BTreeMap<u64, Value>,
    /// How many points each of the others' pens has.
    wet: BTreeMap<u64, usize>,
    losses: u64,
    acts: u64,
    unheard: Vec<Value>,
    updates: usize,
}

/// The app with an invitation open. A guest is known by their page's place.
struct Table {
    rig: Rig,
    pages: Vec<Page>,
    last_line: guests::Line,
}

impl Page {
    fn follow(&mut self, update: &Value) {
        let list = |name: &str| update[name].as_array().cloned().unwrap_or_default();
        let id = |id: &Value| id.as_u64().unwrap();
        if update["sheet"] != self.sheet || update["token"].is_string() {
            (self.ink, self.wet, self.sheet) = (BTreeMap::new(), BTreeMap::new(), update["sheet"].clone());
        }
        self.token = update["token"].as_str().unwrap_or(&self.token).to_owned();
        self.panel = update.get("panel").unwrap_or(&self.panel).clone();
        list("drop").iter().for_each(|it| assert!(self.ink.remove(&id(it)).is_some()));
        self.ink.extend(list("put").iter().map(|it| (id(&it[0]), json!([it[2], it[3]]))));
        list("dried").iter().for_each(|it| assert!(self.wet.remove(&id(it)).is_some()));
        for pen in list("wet") {
            *self.wet.entry(id(&pen[0])).or_default() += pen[2].as_array().unwrap().len();
        }
        self.unheard.retain(|act| id(&act["act"]["number"]) > id(&update["heard"]));
        (self.losses, self.updates) = (id(&update["losses"]), self.updates + 1);
    }

    fn says(&self, part: &str) -> &str {
        self.panel[part].as_str().unwrap()
    }

    /// The words of the buttons beside the message that can be pressed.
    fn offers(&self) -> Vec<&str> {
        let offers = self.panel["offers"].as_array().unwrap().iter().filter(|it| it["isEnabled"] == true);
        offers.map(|it| it["words"].as_str().unwrap()).collect()
    }

    fn picture(&self) -> Vec<String> {
        let mut shapes = Vec::from_iter(self.ink.values().map(Value::to_string));
        shapes.sort();
        shapes
    }
}

impl Table {
    fn at(mut rig: Rig) -> Self {
        rig.invite();
        Self { rig, pages: Vec::new(), last_line: 0 }
    }

    /// A board, and a guest who has pressed each of these.
    fn with(choices: &[&str]) -> Self {
        let mut table = Self::at(on_a_board());
        choices.iter().for_each(|choice| _ = table.join(choice));
        table
    }

    /// Opens a new page, which says this.
    fn visit(&mut self, hello: Value) -> usize {
        self.pages.push(Page::default());
        self.dial(self.pages.len() - 1, hello);
        self.pages.len() - 1
    }

    fn join(&mut self, choice: &str) -> usize {
        let guest = self.visit(json!({ "secret": self.rig.secret() }));
        self.press(guest, choice);
        guest
    }

    fn dial(&mut self, guest: usize, hello: Value) {
        self.last_line += 1;
        self.pages[guest].line = self.last_line;
        self.say(guest, &json!({ "hello": hello }));
        self.wait(1);
    }

    fn cut(&mut self, guest: usize) {
        self.rig.tell(Message::Line(self.pages[guest].line, News::Closed));
    }

    /// Comes back by its token, and sends again all that it hadn't seen heard.
    fn come_back(&mut self, guest: usize) {
        let unheard = self.pages[guest].unheard.clone();
        self.dial(guest, json!({ "token": self.pages[guest].token, "resumes": true }));
        unheard.iter().for_each(|act| self.say(guest, act));
    }

    fn say(&mut self, guest: usize, message: &Value) {
        self.rig.hear(self.pages[guest].line, message.to_string().as_bytes());
    }

    fn act(&mut self, guest: usize, deed: Value) {
        let page = &mut self.pages[guest];
        page.acts += 1;
        let act = json!({ "act": { "number": page.acts, "sheet": page.sheet, "deed": deed } });
        page.unheard.push(act.clone());
        self.say(guest, &act);
    }

    fn press(&mut self, guest: usize, button: &str) {
        self.act(guest, json!({ "press": button }));
        self.wait(50);
    }

    fn click_cell(&mut self, guest: usize, cell: usize) {
        self.act(guest, json!({ "cell": cell }));
        self.wait(50);
    }

    fn draw(&mut self, guest: usize, strokes: &[Line]) {
        for stroke in strokes {
            for deed in deeds_of(stroke, "pen", self.pages[guest].acts) {
                self.act(guest, deed);
                self.wait(8);
            }
            self.wait(200);
        }
    }

    /// Lets time pass, and sends each page that isn't slow its updates as they fall due.
    fn wait(&mut self, time: Ms) {
        let end = self.rig.now + time;
        let slow = Vec::from_iter(self.pages.iter().filter(|page| page.is_slow).map(|page| page.line));
        let has_room = |line| !slow.contains(&line);
        while self.rig.now < end {
            let due =
                [self.rig.app.next_update_due(has_room), self.rig.app.deadline()].into_iter().flatten().min();
            self.rig.wait(due.unwrap_or(end).clamp(self.rig.now + 1, end).since(self.rig.now));
            while let Some((line, update)) = self.rig.app.next_update(has_room) {
                let page = self.pages.iter_mut().find(|page| page.line == line).unwrap();
                page.follow(&serde_json::from_str(&update).unwrap());
            }
        }
    }

    fn host_asks(&mut self, asked: Inviting) {
        self.rig.obey(Command::Inviting(asked));
        self.wait(50);
    }

    /// Why the host ended a page's line, if it has.
    fn farewell(&self, guest: usize) -> Option<Farewell> {
        self.rig.effects.iter().find_map(|effect| match *effect {
            Effect::Door(Door::HangUp(line, farewell)) if line == self.pages[guest].line => Some(farewell),
            _ => None,
        })
    }
}

/// A stroke of the rig's window as a page reports it: three samples at a time, 3 ms apart.
fn deeds_of(stroke: &Line, tip: &str, acts_before: u64) -> Vec<Value> {
    let times = (1_000_000 + 100 * acts_before..).step_by(3);
    let samples = Vec::from_iter(
        stroke.iter().zip(times).map(|(&at, ms)| json!([on_page(at).x, on_page(at).y, ms, 0.5])),
    );
    let mut deeds = Vec::from_iter(samples.chunks(3).map(|samples| json!({ "ink": { "samples": samples } })));
    deeds[0]["ink"]["lands"] = json!({ "tip": tip, "pixel": 1.5 });
    deeds.push(json!({ "ink": { "samples": [], "ends": "lift" } }));
    deeds
}

/// A scribble in the left margin.
fn note(number: usize) -> Vec<Line> {
    zigzag((40.0 + 70.0 * (number / 10) as f64, 150.0 + 60.0 * (number % 10) as f64), 20.0, 3)
}

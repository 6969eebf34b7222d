//! What guests do on the top sheet, and what they are shown of it.

use kurbo::Affine;

use super::App;
use super::inking::Finished;
use super::message::{Door, Effect};
use super::pad::Pad;
use crate::guests::{Deed, Guest, Lifted, Line, News, Party, Sight};
use crate::ink::{Hand, until};
use crate::input::ShellTime;
use crate::referee;
use crate::sheet::Seating;
use crate::ui::guest::{Button, Panel, Standing};
use crate::ui::{Card, Command, Language, Part, Situation, notices};
use crate::view::Pen;

impl App {
    /// When [`next_update`](Self::next_update) will next have one. `None` at rest.
    pub fn next_update_due(&self, has_room: impl Fn(Line) -> bool) -> Option<ShellTime> {
        Some(self.hall.open()?.party.next_due(&self.pens(), has_room)?.0)
    }

    /// A message for one guest whose line has room. It gives one at a time, so that the host's pen never waits
    /// for them all.
    pub fn next_update(&mut self, has_room: impl Fn(Line) -> bool) -> Option<(Line, String)> {
        let (_, place) =
            self.hall.open()?.party.next_due(&self.pens(), has_room).filter(|it| it.0 <= self.now)?;
        let mut screen = self.hall.party_mut()?.guests[place].screen.take()?;
        let party = &self.hall.open()?.party;
        let sight = Sight {
            sheet: party.shown().map(|key| (key, self.pad.sheet())),
            pens: &self.pens(),
            now: (self.now, self.pad.sheet_time(self.now)),
            panel: &|language| self.panel_for(&party.guests[place], party, language),
        };
        let update = (screen.line, party.update(place, &mut screen, sight));
        self.hall.party_mut()?.guests[place].screen = Some(screen);
        Some(update)
    }

    pub(super) fn hear_of_line(&mut self, line: Line, news: News) {
        let Some(party) = self.hall.party_mut() else { return };
        let (before, mut newcomer, mut pressed) = (party.visitors(), None, None);
        match &news {
            News::Hello(hello) => newcomer = party.greet(line, hello, self.pad.sheet()),
            News::Closed => party.lose(line, self.now),
            News::Act(act) => {
                pressed = party.hear(line, act, self.now).zip(Some(&act.deed));
                self.display.mark_ink_changed();
            }
        }
        // A visitor without the secret can't even have the window laid out again.
        if party.visitors() != before {
            self.display.mark_changed();
        }
        newcomer.into_iter().for_each(|guest| self.notify(notices::of_guest(guest)));
        pressed.into_iter().for_each(|(place, deed)| self.do_deed(place, deed));
    }

    /// Tells the party what its guests are to see, play where they sit, and the server whom to drop.
    pub(super) fn follow_for_guests(&mut self) {
        let is_elsewhere =
            self.watch.is_some() || self.display.controls().card().and_then(Card::shelf).is_some();
        let (mut seating, mut is_private) = (Seating::default(), false);
        if let Some(open) = self.hall.open_mut() {
            let (is_shared, party) = (open.shares(&self.pad), &mut open.party);
            party.follow((is_shared && !is_elsewhere).then_some((self.pad.key(), self.pad.sheet())));
            (seating, is_private) = (if is_shared { party.seating() } else { seating }, !is_shared);
            let hang_ups = party.take_hang_ups().into_iter();
            self.effects.extend(hang_ups.map(|(line, farewell)| Effect::Door(Door::HangUp(line, farewell))));
        }
        self.pad.play_on_top().0.seating = seating;
        self.pad.is_private = is_private;
    }

    /// Tells play whose pens are down. One whose guest is away holds nothing up.
    pub(super) fn hold_waits(&mut self) {
        let guests = self.hall.open().into_iter().flat_map(|open| &open.party.guests);
        let guests = guests.filter(|guest| guest.screen.is_some());
        let guests = guests.filter_map(|it| Some((it.hand, self.pad.sheet_time(it.pen.began()?.1))));
        let hosts = self.pointing.wet().map(|wet| (Hand::HOST, wet.samples[0].at));
        self.pad.play_on_top().0.pens_down = guests.chain(hosts).collect();
    }

    pub(super) fn hand_in_guests_ink(&mut self) {
        for guest in self.hall.party_mut().into_iter().flat_map(|party| &mut party.guests) {
            for lifted in guest.pen.take_lifted(self.now) {
                hand_in(guest, lifted, &mut self.pad, self.now);
                self.display.mark_changed();
            }
        }
    }

    /// All the strokes that are being drawn where the guests can see: theirs, the host's and the computer's.
    fn pens(&self) -> Vec<Pen<'_>> {
        let Some(party) = self.hall.open().map(|open| &open.party).filter(|it| it.shown().is_some()) else {
            return Vec::new();
        };
        let now = self.pad.sheet_time(self.now);
        let reply = self.pad.play().reply().into_iter().flat_map(|reply| &reply.strokes);
        let computers = reply.filter_map(|stroke| Pen::of_computer(until(stroke, now)));
        let hosts = self.pointing.wet().and_then(|wet| Pen::of(Hand::HOST, wet));
        party.pens().chain(hosts).chain(computers).collect()
    }

    /// Does what the guest in this place has pressed.
    fn do_deed(&mut self, place: usize, deed: &Deed) {
        self.hall.party_mut().into_iter().for_each(|party| party.guests[place].pen.finish());
        self.advance();
        let Some(party) = self.hall.party_mut() else { return };
        let (hand, now, is_full) =
            (party.guests[place].hand, self.pad.sheet_time(self.now), self.pad.is_full());
        let (play, sheet) = self.pad.play_on_top();
        match *deed {
            Deed::Press(Button::Play) => {
                party.seat_for(hand, sheet).into_iter().for_each(|seat| self.choose(place, Part::Seat(seat)));
            }
            Deed::Press(Button::Both) => self.choose(place, Part::Both),
            Deed::Press(Button::Watch) => self.choose(place, Part::Watcher),
            Deed::Press(Button::Change) => party.give_part(place, None),
            Deed::Press(Button::Again) if sheet.game().is_over() => self.obey(Command::PlayAgain),
            Deed::Cell(_) if is_full => party.guests[place].losses += 1,
            Deed::Cell(cell) => play.click_cell(sheet, hand, cell, now),
            Deed::Press(Button::Undo) if !is_full => play.undo_own(sheet, hand, now),
            Deed::Press(Button::Count) if !is_full => play.count_anyway(sheet, hand, now),
            Deed::Ink(_) | Deed::Press(_) => {}
        }
    }

    fn choose(&mut self, place: usize, part: Part) {
        let Some(party) = self.hall.party_mut() else { return };
        let is_first_choice = party.guests.iter().all(|guest| guest.part.is_none());
        party.give_part(place, Some(part));
        let visitor = party.guests[place].as_visitor();
        // The card has done its work, and hides the sheet that the guest is about to draw on.
        if is_first_choice && self.display.controls().card() == Some(&Card::Invite) {
            self.display.controls_mut().close_cards();
        }
        self.notify(notices::of_guest(visitor));
    }

    fn panel_for(&self, guest: &Guest, party: &Party, language: Language) -> Panel {
        if party.shown().is_none() {
            return Panel::paused(language);
        }
        let (sheet, hand, now) = (self.pad.sheet(), guest.hand, self.pad.sheet_time(self.now));
        let situation = Situation {
            hand,
            seating: party.seating(),
            now,
            language,
            can_undo: sheet.guests_undo_record(hand, now).is_some(),
            can_count: referee::countable(sheet, hand, now).is_some(),
            explains_ultimate: self.first_ultimate == Some((self.pad.key(), sheet.in_play())),
            ..Situation::blank(sheet)
        };
        let standing = Standing {
            part: guest.part.filter(|_| !guest.is_choosing),
            was_unseated: guest.was_unseated,
            can_take_a_seat: party.seat_for(hand, sheet).is_some(),
        };
        Panel::of(&situation, standing)
    }
}

fn hand_in(guest: &mut Guest, mut lifted: Lifted, pad: &mut Pad, now: ShellTime) {
    if pad.is_full() {
        return guest.losses += 1;
    }
    lifted.date(pad.sheet_time(now));
    let Lifted { stroke, travel, pixel } = lifted;
    let on_screen = Affine::scale(1.0 / pixel) * stroke.samples[0].position;
    Finished { hand: guest.hand, stroke, travel, on_screen, pixel }.hand_in(&mut guest.taps, pad, now);
}

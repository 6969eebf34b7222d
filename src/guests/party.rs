//! Who has been let in, who sits where, and how much of the sheet each may use.

use rand::prelude::*;

use super::guest::Guest;
use super::look::theme_named;
use super::pen::STROKE_COST;
use super::screen::{Screen, Sight};
use super::wire::{Act, Deed, Hello, Line};
use crate::ink::Hand;
use crate::input::ShellTime;
use crate::keeper::SheetKey;
use crate::sheet::{By, Player, Seating, Sheet};
use crate::ui::guest::{Button, Farewell};
use crate::ui::inks::MOST_INK;
use crate::ui::{Language, Part, Visitor};
use crate::view::Pen;

const MOST_GUESTS: u8 = 8;

/// One guest's share of a sheet, in page units of ink, and that of all guests together. The first is about a
/// tenth of what a sheet can show or hold.
const SHARE: f64 = MOST_INK / 10.0;
const SHARE_OF_ALL: f64 = 5.0 * SHARE;

/// From the system's randomness. The secret and the tokens come of it.
pub type Seed = [u8; 32];

#[derive(Debug)]
pub struct Party {
    chance: StdRng,
    secret: u128,
    /// In order of arrival.
    pub guests: Vec<Guest>,
    pub has_had_a_guest: bool,
    last_hand: Hand,
    /// Whether the host has given up Player 1's seat in mid-game.
    is_hosts_seat_free: bool,
    /// The sheet that they see, and how long its log is. `None` while they are paused.
    shown: Option<(SheetKey, usize)>,
    /// How much they have all used, and of which sheet.
    used: (SheetKey, f64),
    hang_ups: Vec<(Line, Farewell)>,
}

impl Party {
    pub fn new(seed: Seed) -> Self {
        let mut chance = StdRng::from_seed(seed);
        Self {
            secret: chance.random(),
            chance,
            guests: Vec::new(),
            has_had_a_guest: false,
            last_hand: Hand::HOST,
            is_hosts_seat_free: false,
            shown: None,
            used: (0, 0.0),
            hang_ups: Vec::new(),
        }
    }

    /// As the link has it.
    pub fn secret(&self) -> String {
        format!("{:032x}", self.secret)
    }

    pub fn shown(&self) -> Option<SheetKey> {
        self.shown.map(|(key, _)| key)
    }

    /// The lines that the server is to close.
    pub fn take_hang_ups(&mut self) -> Vec<(Line, Farewell)> {
        std::mem::take(&mut self.hang_ups)
    }

    pub fn visitors(&self) -> Vec<Visitor> {
        self.guests.iter().map(Guest::as_visitor).collect()
    }

    pub fn seating(&self) -> Seating {
        let guest_in = |seat| self.guests.iter().find(|it| it.part == Some(Part::Seat(seat)));
        Seating(Player::BOTH.map(|seat| Some(guest_in(seat)?.hand)))
    }

    /// The strokes under the pens of those who are here.
    pub fn pens(&self) -> impl Iterator<Item = Pen<'_>> {
        self.guests.iter().filter(|it| it.screen.is_some()).filter_map(|it| Pen::of(it.hand, it.pen.wet()?))
    }

    /// Takes note of the sheet that they are to see, or that they are paused. Ink that was meant for another is lost.
    pub fn follow(&mut self, shown: Option<(SheetKey, &Sheet)>) {
        let before = self.shown();
        let now = shown.map(|(key, sheet)| (key, sheet.log().len()));
        if std::mem::replace(&mut self.shown, now) == now {
            return;
        }
        self.outdate();
        if before != self.shown() {
            self.guests.iter_mut().for_each(Guest::lose_ink);
        }
        let Some((key, sheet)) = shown else { return };
        if self.used.0 != key {
            (self.used, self.is_hosts_seat_free) = ((key, 0.0), false);
            self.guests.iter_mut().for_each(|guest| guest.used = 0.0);
        }
        if sheet.players().opponent.is_computer() {
            self.free(Player::Two);
        }
    }

    /// Lets in whoever has a token or the secret, and returns them if they are new.
    pub fn greet(&mut self, line: Line, hello: &Hello, sheet: &Sheet) -> Option<Visitor> {
        let is = |shown: &str, known: u128| shown.len() == 32 && u128::from_str_radix(shown, 16) == Ok(known);
        let has_secret = is(&hello.secret, self.secret);
        let returning = self.guests.iter().position(|it| is(&hello.token, it.token));
        let heir = self
            .guests
            .iter()
            .position(|it| has_secret && it.screen.is_none() && is(&hello.former, it.token));
        let known = returning.or(heir);
        let found = match known {
            Some(place) => Ok(place),
            None if has_secret => self.admit(sheet).ok_or(Farewell::Full),
            None => Err(Farewell::DeadLink),
        };
        let place = found.map_err(|farewell| self.hang_ups.push((line, farewell))).ok()?;
        let guest = &mut self.guests[place];
        let screen = Screen::new(line, Language::best_of([&hello.language]), theme_named(&hello.theme));
        self.hang_ups.extend(guest.screen.replace(screen).map(|old| (old.line, Farewell::Elsewhere)));
        if returning.is_none() {
            // The tab that had the token numbers its acts by itself, so the two can't be one guest.
            (guest.token, guest.heard, guest.losses, guest.is_choosing) = (self.chance.random(), 0, 0, true);
        }
        if returning.is_none() || !hello.resumes {
            guest.pen.finish();
        }
        known.is_none().then(|| guest.as_visitor())
    }

    /// A guest who drops out keeps their seat and the stroke under their pen.
    pub fn lose(&mut self, line: Line, now: ShellTime) {
        for guest in self.guests.iter_mut().filter(|it| it.line() == Some(line)) {
            (guest.screen, guest.left) = (None, now);
        }
    }

    /// Takes an act's ink, or returns the place of the guest who did something else. There is nothing to do for
    /// one that was heard before, or that its guest has no right to.
    pub fn hear(&mut self, line: Line, act: &Act, now: ShellTime) -> Option<usize> {
        let is_for_this_sheet = act.sheet.is_some() && act.sheet == self.shown();
        let place = self.guests.iter().position(|it| it.line() == Some(line) && act.number > it.heard)?;
        let guest = &mut self.guests[place];
        guest.heard = act.number;
        let cost = match &act.deed {
            Deed::Press(Button::Play | Button::Both | Button::Watch | Button::Change) => {
                return self.shown.map(|_| place);
            }
            deed if !(is_for_this_sheet && guest.may_draw()) => {
                let is_lost =
                    matches!(deed, Deed::Cell(_)) || matches!(deed, Deed::Ink(it) if it.lands.is_some());
                guest.losses += u64::from(is_lost);
                return None;
            }
            Deed::Press(Button::Again) => return Some(place),
            Deed::Ink(ink) => guest.pen.follow(ink, act.number, now),
            Deed::Cell(_) | Deed::Press(Button::Undo | Button::Count) => STROKE_COST,
        };
        if guest.used + cost > SHARE || self.used.1 + cost > SHARE_OF_ALL {
            guest.lose_ink();
            self.hang_ups.push((line, Farewell::TooMuchInk));
            self.lose(line, now);
            return None;
        }
        (guest.used, self.used.1) = (guest.used + cost, self.used.1 + cost);
        (!matches!(act.deed, Deed::Ink(_))).then_some(place)
    }

    /// The seat that "Play" would give a guest.
    pub fn seat_for(&self, hand: Hand, sheet: &Sheet) -> Option<Player> {
        let seating = self.seating();
        let is_open = |seat: &Player| match seat {
            Player::Two => !sheet.players().opponent.is_computer(),
            Player::One => !self.is_first_seat_kept(Some(hand), sheet),
        };
        let mut free = [Player::Two, Player::One].into_iter().filter(|&it| seating.guest_in(it).is_none());
        seating.seat_of(hand).or(free.find(is_open))
    }

    /// Whether Player 1's seat is kept from a guest by the moves of the host, or of another who draws for both.
    pub fn is_first_seat_kept(&self, from: Option<Hand>, sheet: &Sheet) -> bool {
        let draws_for_both =
            |hand| self.guests.iter().any(|it| (it.hand, it.part) == (hand, Some(Part::Both)));
        let is_desks = |hand| hand == Hand::HOST || (Some(hand) != from && draws_for_both(hand));
        let mut moves = sheet.round().into_iter().flat_map(|round| &round.moves);
        !self.is_hosts_seat_free
            && self.seating().guest_in(Player::One).is_none()
            && moves.any(|played| played.by != By::Computer && is_desks(played.hand()))
    }

    /// With no part, the guest is asked to choose again.
    pub fn give_part(&mut self, place: usize, part: Option<Part>) {
        let guest = &mut self.guests[place];
        guest.lose_ink();
        (guest.part, guest.is_choosing, guest.was_unseated) = (part.or(guest.part), part.is_none(), false);
        self.is_hosts_seat_free &= part != Some(Part::Seat(Player::One));
        self.outdate();
    }

    /// Takes a seat from its guest, who is asked to choose again, or else from the host.
    pub fn free(&mut self, seat: Player) {
        match self.guests.iter_mut().find(|it| it.part == Some(Part::Seat(seat))) {
            Some(guest) => {
                guest.lose_ink();
                (guest.part, guest.is_choosing, guest.was_unseated) = (None, true, true);
            }
            None => self.is_hosts_seat_free |= seat == Player::One,
        }
        self.outdate();
    }

    /// The link changes, and the others stay by their tokens.
    pub fn send_away(&mut self, number: u8) {
        let sent = self.guests.extract_if(.., |guest| guest.number == number);
        self.hang_ups.extend(sent.filter_map(|guest| Some((guest.line()?, Farewell::SentAway))));
        self.secret = self.chance.random();
        self.outdate();
    }

    /// When a guest's screen is next to be brought up to date, and the guest's place, for those whose lines have room.
    pub fn next_due(&self, pens: &[Pen<'_>], has_room: impl Fn(Line) -> bool) -> Option<(ShellTime, usize)> {
        let due = self.guests.iter().enumerate().filter_map(|(place, guest)| {
            let screen = guest.screen.as_ref()?;
            Some((screen.due(guest.hand, guest.receipt(), pens).filter(|_| has_room(screen.line))?, place))
        });
        due.min()
    }

    /// The next update for a screen, which has been taken from the guest in this place.
    pub fn update(&self, place: usize, screen: &mut Screen, sight: Sight<'_>) -> String {
        let guest = &self.guests[place];
        screen.update(guest.hand, guest.token, guest.receipt(), sight)
    }

    fn outdate(&mut self) {
        self.guests.iter_mut().filter_map(|guest| guest.screen.as_mut()).for_each(Screen::outdate);
    }

    /// Adds a guest, and returns their place. At the limit, whoever has been away longest with no seat makes room.
    fn admit(&mut self, sheet: &Sheet) -> Option<usize> {
        // A hand that has drawn here before would let a new guest rub out that ink.
        let is_unused = |hand: &Hand| {
            self.guests.iter().all(|it| it.hand != *hand) && sheet.hands().all(|it| it.hand != *hand)
        };
        let mut hands = (self.last_hand.0..=u8::MAX).skip(1).chain(1..=self.last_hand.0).map(Hand);
        let hand = hands.find(is_unused)?;
        if self.guests.len() == usize::from(MOST_GUESTS) {
            let may_go = |it: &&Guest| it.screen.is_none() && !matches!(it.part, Some(Part::Seat(_)));
            let gone = self.guests.iter().filter(may_go).min_by_key(|it| it.left)?.number;
            self.guests.retain(|it| it.number != gone);
        }
        let number = (1..=MOST_GUESTS).find(|&number| self.guests.iter().all(|it| it.number != number))?;
        self.guests.push(Guest::new(number, hand, self.chance.random()));
        (self.last_hand, self.has_had_a_guest) = (hand, true);
        Some(self.guests.len() - 1)
    }
}

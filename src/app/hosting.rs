//! Opening and ending an invitation, and which sheets its guests may see.

use std::net::{IpAddr, SocketAddr};

use super::App;
use super::message::{Door, Effect};
use super::pad::Pad;
use crate::guests::{Party, Seed};
use crate::ink::Ms;
use crate::input::ShellTime;
use crate::keeper::{SheetKey, SheetName};
use crate::ui::{CAN_INVITE, Card, Hosting, Invitation, Inviting, Obstacle};

/// How long nobody may come before the card suggests why.
const OVERDUE: Ms = 30_000;

#[derive(Debug, Default)]
pub(super) struct Hall {
    open: Option<Box<Open>>,
    obstacle: Option<Obstacle>,
    addresses: Vec<IpAddr>,
}

#[derive(Debug)]
pub(super) struct Open {
    pub party: Party,
    address: SocketAddr,
    overdue: ShellTime,
    /// The sheet that they were invited to and the fresh ones since, each with its name in the pad once it has one.
    shared: Vec<(SheetKey, Option<SheetName>)>,
    /// The highest key of any sheet that has been on top.
    newest: SheetKey,
}

impl Hall {
    pub fn open(&self) -> Option<&Open> {
        self.open.as_deref().filter(|_| CAN_INVITE)
    }

    pub fn open_mut(&mut self) -> Option<&mut Open> {
        self.open.as_deref_mut().filter(|_| CAN_INVITE)
    }

    pub fn party_mut(&mut self) -> Option<&mut Party> {
        self.open_mut().map(|open| &mut open.party)
    }

    /// When a guest's stroke next dries.
    pub fn deadline(&self) -> Option<ShellTime> {
        self.open()?.party.guests.iter().filter_map(|guest| guest.pen.deadline()).min()
    }

    pub fn falls_overdue(&self) -> Option<ShellTime> {
        self.open().filter(|open| !open.party.has_had_a_guest).map(|open| open.overdue)
    }
}

impl Open {
    /// Takes note of the top sheet, and returns whether it is one for the guests.
    pub fn shares(&mut self, pad: &Pad) -> bool {
        let is_shared = |key: SheetKey| self.shared.iter().any(|(shared, _)| *shared == key);
        if pad.key() > self.newest {
            let is_reopened =
                self.shared.iter().any(|(_, name)| name.is_some() && name.as_ref() == pad.name());
            if is_reopened || pad.is_fresh() || pad.turned_from().is_some_and(is_shared) {
                self.shared.push((pad.key(), None));
            }
            self.newest = pad.key();
        }
        let Some((_, name)) = self.shared.iter_mut().rfind(|(key, _)| *key == pad.key()) else {
            return false;
        };
        if name.as_ref() != pad.name() {
            *name = pad.name().cloned();
        }
        true
    }
}

impl App {
    /// The link that lets a guest in, while there is one.
    pub fn link(&self) -> Option<String> {
        self.hall.open().map(|open| format!("http://{}/#{}", open.address, open.party.secret()))
    }

    pub(super) fn invite(&mut self, asked: Inviting) {
        match (asked, self.hall.open_mut()) {
            (Inviting::Begin, Some(_)) => self.display.controls_mut().show(Card::Invite),
            (Inviting::Begin, None) => self.effects.push(Effect::Door(Door::Open(None))),
            (Inviting::MoveTo(address), _) => {
                self.end_invitation();
                self.effects.push(Effect::Door(Door::Open(Some(address))));
            }
            (Inviting::Free(seat), Some(open)) => open.party.free(seat),
            (Inviting::SendAway(number), Some(open)) => open.party.send_away(number),
            (Inviting::Stop, _) => self.end_invitation(),
            (Inviting::Free(_) | Inviting::SendAway(_), None) => {}
        }
    }

    pub(super) fn hear_of_door(
        &mut self,
        opened: Result<(SocketAddr, Seed), Obstacle>,
        addresses: Vec<IpAddr>,
    ) {
        let (key, obstacle) = (self.pad.key(), opened.as_ref().err().cloned());
        let open = opened.ok().map(|(address, seed)| {
            let (party, overdue) = (Party::new(seed), self.now + OVERDUE);
            Box::new(Open {
                party,
                address,
                overdue,
                shared: vec![(key, None)],
                newest: self.pad.newest_key(),
            })
        });
        self.hall = Hall { open, obstacle, addresses };
        self.display.controls_mut().show(Card::Invite);
    }

    /// What is under the guests' pens is kept.
    pub(super) fn end_invitation(&mut self) {
        let Some(open) = self.hall.open_mut() else { return };
        open.party.guests.iter_mut().for_each(|guest| guest.pen.finish());
        self.advance();
        self.hall.open = None;
        self.effects.push(Effect::Door(Door::Close));
    }

    pub(super) fn hosting(&self) -> Hosting<'_> {
        let invitation = self.hall.open().zip(self.link()).map(|(open, link)| {
            let party = &open.party;
            Invitation {
                address: open.address,
                link,
                guests: party.visitors(),
                is_overdue: self.hall.falls_overdue().is_some_and(|moment| moment <= self.now),
                can_give_up_seat: party.is_first_seat_kept(None, self.pad.sheet()),
            }
        });
        Hosting { invitation, obstacle: self.hall.obstacle.as_ref(), addresses: &self.hall.addresses }
    }
}

//! What the host's controls know of an invitation, and what they can ask of it.

use std::net::{IpAddr, SocketAddr};

use super::language::{Phrase, phrase};
use crate::sheet::Player;

/// A browser's build has no server. All that only a host needs lies behind this, and so is left out of it.
pub const CAN_INVITE: bool = cfg!(not(target_family = "wasm"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inviting {
    /// Shows the card, and listens on the likeliest address unless it is listening already.
    Begin,
    /// Listens on this address instead.
    MoveTo(IpAddr),
    Free(Player),
    /// The guest with this number.
    SendAway(u8),
    Stop,
}

/// What a guest has chosen to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Seat(Player),
    /// Their device is one more pen at the host's desk.
    Both,
    Watcher,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visitor {
    pub number: u8,
    /// `None` until they have chosen.
    pub part: Option<Part>,
    pub is_away: bool,
}

/// Why nothing listens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NoNetwork,
    PortInUse(SocketAddr),
    /// The address is none of this machine's.
    NotHere(SocketAddr),
    /// With the system's own words.
    Other(SocketAddr, String),
}

/// An invitation that is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub address: SocketAddr,
    pub link: String,
    pub guests: Vec<Visitor>,
    /// Whether nobody has come for so long that something may be in their way.
    pub is_overdue: bool,
    /// Whether Player 1's seat is the host's to give up.
    pub can_give_up_seat: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Hosting<'a> {
    pub invitation: Option<Invitation>,
    pub obstacle: Option<&'a Obstacle>,
    /// This machine's, likeliest first.
    pub addresses: &'a [IpAddr],
}

/// Whether an address is one that the internet can't reach.
pub fn is_private(address: &IpAddr) -> bool {
    matches!(address, IpAddr::V4(address) if address.is_private())
}

impl Invitation {
    /// How many guests there are, for the band.
    pub fn sign(&self) -> Phrase {
        phrase!("invite-sign", count = self.guests.iter().filter(|it| !it.is_away).count())
    }
}

impl Visitor {
    pub fn name(self) -> Phrase {
        phrase!("invite-guest", number = self.number)
    }

    /// A sentence on what they do.
    pub fn described(self) -> Phrase {
        let guest = self.name();
        let words = match self.part {
            None => phrase!("invite-has-come", guest),
            Some(Part::Seat(player)) => phrase!("invite-plays", guest, player = player.number()),
            Some(Part::Both) => phrase!("invite-draws-for-both", guest),
            Some(Part::Watcher) => phrase!("invite-watches", guest),
        };
        if self.is_away { words.then("invite-is-away") } else { words }
    }
}

impl Obstacle {
    pub fn described(&self) -> Phrase {
        match self {
            Self::NoNetwork => phrase!("invite-no-network"),
            Self::PortInUse(at) => {
                phrase!("invite-port-in-use", port = at.port().to_string(), address = at.ip().to_string())
            }
            Self::NotHere(at) => phrase!("invite-not-here", address = at.ip().to_string()),
            Self::Other(at, why) => {
                phrase!("invite-cannot-listen", address = at.to_string(), why = why.as_str())
            }
        }
    }
}

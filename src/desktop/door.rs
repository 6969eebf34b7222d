//! Opens the server on an address, and says what stands in the way if it can't.

use std::io::ErrorKind;
use std::net::{IpAddr, SocketAddr};

use super::mailbox::Mailbox;
use super::server::{Server, addresses};
use crate::app::Message;
use crate::ui::Obstacle;

/// The port that is tried first, so that one rule in a firewall goes on working.
const USUAL_PORT: u16 = 7333;

/// Where to listen.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    /// The likeliest private address.
    Usual,
    Address(IpAddr),
    /// Port 0 takes any free one.
    Exactly(SocketAddr),
}

/// The server unless it couldn't start, and the message that tells the app so.
pub fn open(place: Place, mailbox: &Mailbox<Message>) -> (Result<Server, Obstacle>, Message) {
    let addresses = addresses::of_this_machine();
    let listen = |address| start(address, mailbox);
    // A second window finds the usual port taken.
    let on_any_port =
        |ip| listen(SocketAddr::new(ip, USUAL_PORT)).or_else(|_| listen(SocketAddr::new(ip, 0)));
    let server = match place {
        Place::Usual => addresses::usual(&addresses).ok_or(Obstacle::NoNetwork).and_then(on_any_port),
        Place::Address(ip) => on_any_port(ip),
        Place::Exactly(address) => listen(address),
    };
    let opened = server.as_ref().map(|server| (server.address, rand::random())).map_err(Obstacle::clone);
    (server, Message::Door { opened, addresses })
}

fn start(address: SocketAddr, mailbox: &Mailbox<Message>) -> Result<Server, Obstacle> {
    Server::start(address, mailbox.clone()).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => Obstacle::PortInUse(address),
        ErrorKind::AddrNotAvailable => Obstacle::NotHere(address),
        _ => Obstacle::Other(address, error.to_string()),
    })
}

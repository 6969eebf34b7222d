//! The game with its invitation open, and a guest who speaks to it over a bare WebSocket.

use std::fs::{self, File};
use std::net::{SocketAddr, TcpStream};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::desk::Desk;
use super::game::{Game, Home};
use super::{PATIENCE, wait_for};

/// What the link says.
#[derive(Clone)]
pub struct Link {
    pub address: SocketAddr,
    secret: String,
}

pub struct Guest {
    pub socket: WebSocket<TcpStream>,
    sheet: Value,
    acts: u64,
}

/// Starts the game on a port of 127.0.0.1, and closes its card.
pub fn invite(desk: &Desk, home: &Home) -> (Game, Link) {
    let mut command = home.command("--renderer software --invite=127.0.0.1:0");
    let game = desk.start_behind_a_card(command.stdout(File::create(home.path("stdout")).unwrap()));
    let link = wait_for("the link", || {
        let printed = fs::read_to_string(home.path("stdout")).unwrap();
        let (address, secret) = printed.strip_prefix("http://")?.split_once('\n')?.0.split_once("/#")?;
        Some(Link { address: address.parse().unwrap(), secret: secret.to_owned() })
    });
    (game, link)
}

impl Link {
    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }
}

impl Guest {
    /// One who has yet to say hello.
    pub fn dial(link: &Link) -> Self {
        let (socket, _) = tungstenite::client(format!("ws://{}/line", link.address), link.connect()).unwrap();
        Self { socket, sheet: Value::Null, acts: 0 }
    }

    /// One who draws for both.
    pub fn join(link: &Link) -> Self {
        let mut guest = Self::dial(link);
        guest.say(&json!({ "hello": { "secret": link.secret } }));
        guest.sheet = guest.wait_for(|update| update["token"].is_string())["sheet"].take();
        guest.act(json!({ "press": "both" }));
        guest.wait_for(|update| update["panel"]["takesInk"] == true);
        guest
    }

    /// What is said after the host has hung up goes nowhere.
    pub fn say(&mut self, message: &Value) {
        let _ = self.socket.send(Message::text(message.to_string()));
    }

    pub fn act(&mut self, deed: Value) {
        self.acts += 1;
        self.say(&json!({ "act": { "number": self.acts, "sheet": self.sheet, "deed": deed } }));
    }

    /// Sends one sample of a pen, in page units.
    pub fn draw_to(&mut self, (x, y): (f64, f64), lands: bool) {
        let lands = lands.then(|| json!({ "tip": "pen", "pixel": 1 }));
        self.act(json!({ "ink": { "lands": lands, "samples": [[x, y, 16 * self.acts, 0.5]] } }));
    }

    pub fn lift(&mut self) {
        self.act(json!({ "ink": { "samples": [], "ends": "lift" } }));
    }

    pub fn wait_for(&mut self, is_it: impl Fn(&Value) -> bool) -> Value {
        loop {
            let update = serde_json::from_slice(&self.socket.read().unwrap().into_data()).unwrap();
            if is_it(&update) {
                return update;
            }
        }
    }

    /// Reads on until the line ends, and returns the name of the host's farewell if it gave one.
    pub fn farewell(&mut self) -> Option<String> {
        loop {
            if let Message::Close(frame) = self.socket.read().ok()? {
                return Some(frame?.reason.to_string());
            }
        }
    }
}

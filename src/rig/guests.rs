//! Guests with no server and no browser: messages go straight to the app.

use std::net::{Ipv4Addr, SocketAddr};

use super::Rig;
use crate::app::Message;
use crate::guests::{Line, News, Said};
use crate::input::Key;
use crate::play::replay::{self, Rulings};
use crate::{export, ui};

impl Rig {
    /// Tells the app that a server listens, though none does, so that it shows the invitation.
    pub fn show_invitation(&mut self) {
        let address = SocketAddr::from((Ipv4Addr::new(192, 168, 1, 20), 7333));
        self.tell(Message::Door { opened: Ok((address, [7; 32])), addresses: Vec::new() });
    }

    /// The same, and closes the card.
    pub(crate) fn invite(&mut self) {
        self.show_invitation();
        self.key(Key::Escape, false);
    }

    pub(crate) fn secret(&self) -> String {
        self.app.link().and_then(|link| Some(link.split_once('#')?.1.to_owned())).unwrap_or_default()
    }

    /// Does as the server does with a message that came over a line.
    pub(crate) fn hear(&mut self, line: Line, message: &[u8]) {
        let news = match Said::read(message) {
            Ok(Said::Hello(hello)) => News::Hello(hello),
            Ok(Said::Act(act)) => News::Act(act),
            Ok(Said::Beat) => return,
            Err(_) => News::Closed,
        };
        self.tell(Message::Line(line, news));
        self.tell(Message::Tick);
    }
}

/// Gives the app each line of some text as a message from one of two guests who have shown the secret: the second
/// if the line begins with a space. It panics if an update is no JSON, or if the sheet would not open again.
pub fn hear_from_guests(text: &[u8]) {
    let mut rig = Rig::default();
    rig.invite();
    for line in [0, 1] {
        rig.hear(line, serde_json::json!({ "hello": { "secret": rig.secret() } }).to_string().as_bytes());
    }
    for message in text.split(|&byte| byte == b'\n') {
        rig.hear(message.starts_with(b" ").into(), message);
        rig.wait(30);
        while let Some((_, update)) = rig.app.next_update(|_| true) {
            serde_json::from_str::<serde_json::Value>(&update).expect("an update is JSON");
        }
    }
    rig.wait(4000);
    let recording = export::render(ui::Format::Recording, rig.app.top_sheet(), Default::default())
        .expect("a sheet is within the limits");
    let again = replay::replay(&recording, Rulings::Trusted).expect("what we write opens");
    assert_eq!(again.pile.top().log(), rig.app.top_sheet().log());
}

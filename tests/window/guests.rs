//! The server's own limits, and what it gives a visitor. `tests/web/guests.test.js` has the page.

use std::io::{Read, Write};
use std::net::TcpListener;

use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::rig::desk::Desk;
use crate::rig::game::{Game, Home, TURNS};
use crate::rig::guest::{Guest, Link, invite};
use crate::rig::sketch;

/// The first line of the answer to a request.
fn status_of(link: &Link, request: &str) -> String {
    let (mut stream, mut answer) = (link.connect(), Vec::new());
    stream.write_all(request.as_bytes()).unwrap();
    stream.read_to_end(&mut answer).unwrap();
    String::from_utf8_lossy(&answer).lines().next().unwrap_or_default().to_owned()
}

#[test]
fn with_no_invitation_there_is_no_socket_and_no_thread() {
    let Some(desk) = Desk::new() else { return };
    let costs = |game: Game| (game.tcp_sockets(), game.has_thread("guests"));
    assert_eq!(costs(desk.start(&mut Home::new().command(""))), (0, false));
    assert_eq!(costs(invite(&desk, &Home::new()).0), (1, true));
}

#[test]
fn only_the_pages_own_files_are_served() {
    let Some(desk) = Desk::new() else { return };
    let home = Home::new();
    let (_game, link) = invite(&desk, &home);
    let get = |path: &str| status_of(&link, &format!("GET {path} HTTP/1.1\r\nHost: desk\r\n\r\n"));
    assert_eq!(["/", "/main.js?again", "/look.json"].map(get), ["HTTP/1.1 200 OK"; 3]);
    assert_eq!(["/stdout", "/../stdout", "/%2e%2e/stdout"].map(get), ["HTTP/1.1 404 Not Found"; 3]);
    let endless = format!("GET / HTTP/1.1\r\nCookie: {}", "a".repeat(20_000));
    for request in ["POST / HTTP/1.1\r\n\r\n", "GET /line HTTP/1.1\r\n\r\n", "\0\0\0", &endless] {
        assert_eq!(status_of(&link, request), "HTTP/1.1 400 Bad Request");
    }
}

#[test]
fn past_a_limit_a_guest_is_told_and_dropped_and_the_game_goes_on() {
    let Some(desk) = Desk::new() else { return };
    let home = Home::new();
    let (_game, link) = invite(&desk, &home);
    let mut silent = Guest::dial(&link);
    let farewell_after = |misdeed: fn(&mut Guest)| {
        let mut guest = Guest::join(&link);
        misdeed(&mut guest);
        guest.farewell().unwrap()
    };
    assert_eq!(farewell_after(|guest| guest.say(&json!("a".repeat(17_000)))), "too-large");
    assert_eq!(farewell_after(|guest| guest.socket.send(Message::text("{\"act\":")).unwrap()), "unreadable");
    assert_eq!(
        farewell_after(|guest| (0..2000).for_each(|_| guest.act(json!({ "press": "again" })))),
        "too-fast"
    );
    assert_eq!(silent.farewell().unwrap(), "too-late");
    Guest::join(&link).act(json!({ "cell": 4 }));
    desk.expect_status(TURNS[1]);
}

#[test]
fn at_the_limit_on_connections_the_oldest_without_the_secret_goes() {
    let Some(desk) = Desk::new() else { return };
    let home = Home::new();
    let (_game, link) = invite(&desk, &home);
    let (mut guest, mut oldest) = (Guest::join(&link), Guest::dial(&link));
    let _idle = Vec::from_iter((0..100).map(|_| link.connect()));
    // One that merely ran out of time would have been told so.
    assert_eq!(oldest.farewell(), None);
    Guest::join(&link).act(json!({ "cell": 4 }));
    guest.wait_for(|update| update["panel"]["status"] == TURNS[1]);
}

#[test]
fn a_port_in_use_is_named() {
    let Some(desk) = Desk::new() else { return };
    let (home, taken) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = taken.local_addr().unwrap();
    let complaint = Game::complaint(desk.host(&mut home.command(&format!("--invite={address}"))));
    assert!(complaint.contains(&format!("Port {} of 127.0.0.1 is in use", address.port())), "{complaint}");
}

#[test]
fn a_guests_ink_is_in_the_window_while_it_is_drawn_and_saved_once_it_lifts() {
    let Some(desk) = Desk::new() else { return };
    let home = Home::new();
    let (game, link) = invite(&desk, &home);
    let (mut guest, _reads_nothing) = (Guest::join(&link), Guest::join(&link));
    guest.draw_to((-100.0, 0.0), true);
    guest.draw_to((100.0, 0.0), false);
    desk.expect_picture("the wet ink", |picture| picture.is_inked(sketch::centre(4)));
    assert_eq!(game.stroke_from(|| guest.lift()).pressures(), [0.5; 2]);
}

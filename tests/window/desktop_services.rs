//! A screen reader over real AT-SPI, and the desktop's wish for a dark theme.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use kurbo::Point;
use zbus::zvariant::Value;

use crate::rig::bus::{Bus, ScreenReader};
use crate::rig::desk::Desk;
use crate::rig::game::Home;
use crate::rig::{sketch, wait_until};

/// The number of that role in AT-SPI.
const PUSH_BUTTON: u32 = 43;

#[test]
fn a_whole_game_is_played_and_heard_through_a_screen_reader() {
    let home = Home::new();
    let (Some(desk), Some(bus)) = (Desk::new(), Bus::new(&home)) else { return };
    let Some(reader) = ScreenReader::new(&bus, &home) else { return };
    let mut game = desk.start(bus.host(&mut home.command("--record game.ttt")));

    reader.press("Row 1, column 1: empty");
    reader.hear("O in row 1, column 1. Player 2's move:");
    let tree = reader.tree();
    assert!(tree.iter().all(|(_, name)| !name.is_empty()), "{tree:?}");
    assert_eq!(
        tree.iter().filter(|(role, name)| *role == PUSH_BUTTON && name.starts_with("Row ")).count(),
        9
    );

    for _ in 0..2 {
        reader.press("Row 1, column 1: O");
        reader.hear("That square is taken. Put your X in an empty one.");
    }
    for (cell, words) in [
        ("Row 2, column 1", "X in row 2, column 1. Player 1's move:"),
        ("Row 1, column 2", "O in row 1, column 2. Player 2's move:"),
        ("Row 2, column 2", "X in row 2, column 2. Player 1's move:"),
        ("Row 1, column 3", "O in row 1, column 3. Player 1 won!"),
    ] {
        reader.press(&format!("{cell}: empty"));
        reader.hear(words);
    }
    reader.press("Play again");
    reader.hear("A board of 3 by 3. 3 in a row wins. Player 2's move:");

    for name in ["Menu", "Play with: The computer", "Classic. It wins if it can, and blocks if it must."] {
        reader.press(name);
    }
    wait_until("the new opponent", || reader.tree().iter().any(|(_, name)| name == "Classic, X: 0 wins"));
    game.wait_for_rest(Duration::from_millis(700));
    reader.press("Exit");
    assert_eq!(game.exit_code(), Some(0));
    assert_eq!(home.replay("game.ttt")["games"][0]["cells"], "OOOXX....");
}

/// Stands in for the desktop's settings portal, with the one setting of its colour scheme.
struct Portal(Arc<AtomicU32>);

#[zbus::interface(name = "org.freedesktop.portal.Settings")]
impl Portal {
    fn read_all(&self, namespaces: Vec<String>) -> HashMap<String, HashMap<&'static str, Value<'static>>> {
        let settings = || HashMap::from([("color-scheme", self.0.load(Ordering::SeqCst).into())]);
        namespaces.into_iter().map(|namespace| (namespace, settings())).collect()
    }
}

#[test]
fn the_theme_follows_the_desktop() {
    const PATH: &str = "/org/freedesktop/portal/desktop";
    const DARK_PAPER: [u8; 3] = [0x21, 0x24, 0x28];
    let home = Home::new();
    let (Some(desk), Some(bus)) = (Desk::new(), Bus::new(&home)) else { return };
    let scheme = Arc::new(AtomicU32::new(1));
    let portal = bus.connect().serve_at(PATH, Portal(Arc::clone(&scheme))).unwrap();
    let portal = portal.name("org.freedesktop.portal.Desktop").unwrap().build().unwrap();
    let _game = crate::rig::game::Game::start(desk.host(bus.host(&mut home.command(""))));
    wait_until("dark paper", || desk.patch(sketch::MARGIN).shows(DARK_PAPER, Point::ZERO));

    scheme.store(2, Ordering::SeqCst);
    let change = ("org.freedesktop.appearance", "color-scheme", Value::from(2_u32));
    portal
        .emit_signal(None::<&str>, PATH, "org.freedesktop.portal.Settings", "SettingChanged", &change)
        .unwrap();
    desk.wait_for_paper();
}

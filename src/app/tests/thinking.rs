//! The app while the computer thinks.

use super::*;
use crate::input::PenEvent;

/// The player has moved on squared paper, and the strongest level has a long search before it.
fn thinking() -> Rig {
    let mut rig = Rig::default();
    rig.app.obey(Command::Opponent(Opponent::Perfect));
    rig.app.obey(Command::FreshSheet(Some(Game::new(Size::new(15, 15).unwrap()))));
    rig.app.obey(Command::ClickCell(112));
    rig.wait(2);
    assert!(rig.app.is_thinking() && rig.app.deadline() == Some(rig.app.now));
    rig
}

#[test]
fn undo_and_new_game_end_the_thought_at_once() {
    for command in [Command::Undo, Command::NewGame] {
        let mut rig = thinking();
        rig.app.obey(command);
        assert!(!rig.app.is_thinking());
        rig.wait(5000);
        assert_eq!(rig.marks(), 0);
    }
}

#[test]
fn no_thought_comes_between_a_pen_event_and_its_frame() {
    let mut rig = Rig::default();
    rig.app.obey(Command::Opponent(Opponent::Classic));
    rig.app.obey(Command::ClickCell(4));
    rig.press((100.0, 300.0));
    // `classic` needs only one slice.
    for step in 1..20 {
        rig.app.handle(
            Message::Pen(PenEvent::new(
                Pointer::Mouse,
                Phase::Move,
                (100.0, 300.0 + f64::from(step)).into(),
                rig.app.now,
            )),
            rig.app.now,
        );
        for message in [Message::Tick, Message::BeforeFrame, Message::Tick] {
            rig.app.handle(message, rig.app.now);
        }
    }
    assert!(rig.app.is_thinking());
    rig.app.handle(Message::Tick, rig.app.now);
    assert!(rig.app.pad.play().reply().is_some());
}

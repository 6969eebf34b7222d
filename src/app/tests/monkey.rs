//! Seeded random play: whatever is done, nothing panics, and the saved game is the game on the page.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::export::Format;

#[derive(Clone, Debug)]
enum Deed {
    Draw(Vec<Line>, Pointer),
    Click(usize),
    /// Clicks that arrive in one batch, as after a stalled frame.
    Burst(Vec<usize>),
    Keys(&'static str),
    Undo,
    Redo,
    ResetTally,
    Wait(u64),
    Restart,
}

fn deeds() -> impl Strategy<Value = Vec<Deed>> {
    let scrawl = prop::collection::vec((0.0..1280.0, 100.0..800.0), 1..5).prop_map(|corners| vec![corners]);
    let ink = (0..9_usize, 0..6).prop_map(|(cell, kind)| match kind {
        0 => board(),
        1 => x(cell)[..1].to_vec(),
        2 => zigzag(cell, 6),
        3 => x(cell),
        _ => o(cell),
    });
    let pointer = prop::sample::select(vec![Pointer::Mouse, Pointer::Mouse, Pointer::Pen, Pointer::Eraser]);
    let keys = prop::sample::select(vec!["n", "c", "t", "e", "p", "s", "w", "m", "14253", "123546879"]);
    let deed = prop_oneof![
        6 => (prop_oneof![4 => ink, 1 => scrawl], pointer).prop_map(|(ink, pointer)| Deed::Draw(ink, pointer)),
        2 => (0..9_usize).prop_map(Deed::Click),
        1 => prop::collection::vec(0..9_usize, 2..5).prop_map(Deed::Burst),
        5 => keys.prop_map(Deed::Keys),
        4 => Just(Deed::Undo),
        2 => Just(Deed::Redo),
        2 => (0..4000_u64).prop_map(Deed::Wait),
        1 => prop_oneof![Just(Deed::ResetTally), Just(Deed::Restart)],
    ];
    prop::collection::vec(deed, 0..40)
}

fn state(rig: &Rig) -> impl PartialEq + std::fmt::Debug + use<> {
    let page = rig.app.session().page();
    (
        rig.cells(),
        rig.status(),
        page.tally(),
        page.opponent,
        page.computer_starts,
        rig.app.session().loose().lines.len(),
    )
}

/// Lets the computer finish, and all waits run out.
fn at_rest(mut player: Player) -> Player {
    player.key(Key::Escape, false);
    player.key(Key::Escape, false);
    player.wait(20_000);
    assert_eq!(player.app.deadline(), None);
    player
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_done_is_saved_and_replays_the_same(deeds in deeds()) {
        let mut player = empty_page();
        for deed in deeds {
            match deed {
                Deed::Draw(ink, pointer) => {
                    player.pointer = pointer;
                    player.draw(&ink);
                }
                Deed::Click(cell) => player.click(middle(cell)),
                Deed::Burst(cells) => {
                    let Rig { app, now, .. } = &mut player.rig;
                    for (cell, phase) in cells.into_iter().flat_map(|cell| [(cell, Phase::Press), (cell, Phase::Release)]) {
                        let position = middle(cell).into();
                        app.pen(crate::input::PenEvent::new(Pointer::Mouse, phase, position, *now), *now);
                    }
                }
                Deed::Keys(keys) => player.type_keys(keys),
                Deed::Undo => player.undo(),
                Deed::Redo => player.redo(),
                Deed::ResetTally => player.key(Key::Char('r'), true),
                Deed::Wait(time) => player.wait(time),
                Deed::Restart => player = player.restarted(),
            }
        }
        let player = at_rest(player);
        let recording = Format::Recording.render(player.app.session()).unwrap();
        let file = checked(&recording);
        prop_assert!(file.session.events().eq(player.app.session().events()));
        prop_assert_eq!(format!("{:?}", file.differences), "[]");
        open_and_export(&recording);
        let before = state(&player);
        prop_assert_eq!(state(&player.restarted()), before);
    }
}

//! Seeded random play. After every step, each file opens to exactly the sheet in memory.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::prelude::{IndexedRandom, RngExt, SeedableRng, StdRng};

use super::mishaps::Played;
use super::*;
use crate::game::Size;

#[derive(Clone, Debug)]
enum Deed {
    Draw(Vec<Line>, Pointer),
    Click(usize),
    Keys(&'static str),
    Obey(Command),
    Wait(u64),
    Restart,
}

fn deeds() -> impl Strategy<Value = Vec<Deed>> {
    let scrawl = prop::collection::vec((0.0..1280.0, 100.0..800.0), 1..5).prop_map(|corners| vec![corners]);
    let ink = (0..9_usize, 0..10).prop_map(|(cell, kind)| match kind {
        0 => board(),
        1 => grid((1150.0, 200.0 + 50.0 * cell as f64), 3, 4, 55.0),
        2 => x(cell)[..1].to_vec(),
        3 => zigzag(middle(cell), 50.0, 6),
        4 => ring((230.0, middle(cell).1), 30.0),
        5 | 6 => x(cell),
        _ => o(cell),
    });
    let pointer = prop::sample::select(vec![Pointer::Mouse, Pointer::Mouse, Pointer::Pen, Pointer::Eraser]);
    let keys = prop::sample::select(vec!["n", "c", "5", "1", "14253", "123546879"]);
    let setting = prop::sample::select(vec![
        Command::Opponent(Opponent::Human),
        Command::Opponent(Opponent::Human),
        Command::Opponent(Opponent::Classic),
        Command::Starts(crate::sheet::Player::Two),
        Command::SwapMarks,
        Command::Starts(crate::sheet::Player::One),
        Command::ResetScore,
        Command::FreshSheet(Some(Game::new(Size::new(4, 4).unwrap()))),
        Command::NewGame,
        Command::PlayAgain,
        Command::NewGameAgainst(Opponent::Easy),
        Command::Hint,
        Command::Why,
    ]);
    let deed = prop_oneof![
        8 => (prop_oneof![4 => ink, 1 => scrawl], pointer).prop_map(|(ink, pointer)| Deed::Draw(ink, pointer)),
        2 => (0..9_usize).prop_map(Deed::Click),
        4 => keys.prop_map(Deed::Keys),
        3 => setting.prop_map(Deed::Obey),
        5 => Just(Deed::Obey(Command::Undo)),
        3 => Just(Deed::Obey(Command::Redo)),
        2 => (0..4000_u64).prop_map(Deed::Wait),
        1 => Just(Deed::Restart),
    ];
    prop::collection::vec(deed, 0..30)
}

fn perform(rig: &mut Rig, deed: Deed) {
    match deed {
        Deed::Draw(ink, pointer) => {
            rig.pointer = pointer;
            // Few samples keep the files short, since they are read after every step.
            let thinned =
                |line: &Line| line.iter().step_by(line.len() / 16 + 1).chain(line.last()).copied().collect();
            rig.draw(&ink.iter().map(thinned).collect::<Vec<_>>());
        }
        Deed::Click(cell) => rig.click(middle(cell)),
        Deed::Keys(keys) => rig.type_keys(keys),
        Deed::Obey(command) => rig.obey(command),
        Deed::Wait(time) => rig.wait(time),
        Deed::Restart => {}
    }
}

/// The log, and all that follows from it.
fn state(sheet: &Sheet) -> (Vec<Event>, String) {
    let ink: Vec<_> = sheet.ink().map(|(stroke, state)| (stroke.id, *state)).collect();
    let games: Vec<_> = sheet.rounds().iter().map(|round| round.game()).collect();
    (sheet.log().to_vec(), format!("{ink:?} {games:?} {:?} {:?}", sheet.score(), sheet.players()))
}

fn is_unused(log: &[Event]) -> bool {
    !log.iter().any(|event| {
        matches!(event, Event::Click { .. }) || matches!(event, Event::Stroke(it) if it.tool != Tool::App)
    })
}

fn assert_checks_clean(path: &Path) {
    let differences = replay::replay(&fs::read(path).unwrap(), Rulings::Checked).unwrap().differences;
    assert_eq!(format!("{differences:?}"), "[]");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn each_file_in_the_pad_is_its_sheets_log(deeds in deeds()) {
        let mut player = Player::new();
        let mut last_seen = HashMap::new();
        for deed in deeds {
            if let Deed::Restart = deed {
                let before = player.sheet().log().to_vec();
                player = player.restarted();
                prop_assert!(player.sheet().log().starts_with(&before));
            }
            perform(&mut player, deed);
            match player.app.pad.name() {
                Some(name) => _ = last_seen.insert(player.path("games").join(name), state(player.sheet())),
                None => prop_assert!(is_unused(player.sheet().log())),
            }
            for path in player.saved_sheets() {
                prop_assert_eq!(&state(opened(&path).top()), &last_seen[&path]);
            }
            prop_assert!(last_seen.keys().all(|path| path.exists()));
        }
        player.wait(20_000);
        prop_assert_eq!(player.app.deadline(), None);
        player.saved_sheets().iter().for_each(|path| assert_checks_clean(path));
    }

    #[test]
    fn with_a_store_that_fails_at_random_nothing_is_lost_and_the_sign_tells_the_truth(
        deeds in deeds(),
        detours in prop::collection::vec(0..12_usize, 30),
        seed: u64,
    ) {
        let (mut rig, mut played, mut chance) = (Rig::default(), Played::default(), StdRng::seed_from_u64(seed));
        let mishaps = [Mishap::Fails, Mishap::FailsHalfWay, Mishap::FailsOnceDone, Mishap::Hangs];
        rig.store.mishaps = Box::new(move |_| mishaps.choose(&mut chance).copied().filter(|_| chance.random_bool(0.2)));
        for (deed, detour) in deeds.into_iter().zip(detours) {
            perform(&mut rig, deed);
            played.note(&rig);
            let through_the_pad: &[Key] = match detour {
                0 => &[Key::Char('p'), Key::Delete, Key::Escape],
                1 => &[Key::Char('p'), Key::Right, Key::Enter, Key::Enter, Key::Escape, Key::Escape],
                _ => &[],
            };
            through_the_pad.iter().for_each(|&key| rig.key(key, false));
            match detour {
                2 => rig.obey(Command::UndoThrowAway),
                3..8 => rig.store.is_hung = false,
                _ => {}
            }
            rig.wait(1);
            played.note(&rig);
            played.assert_truth_told(&mut rig);
        }
        rig.let_store_fail(false);
        rig.store.is_hung = false;
        rig.wait(20_000);
        prop_assert!(played.is_stored(&mut rig) && !rig.shows("not saved"));
        prop_assert_eq!(rig.app.deadline(), None);
    }

    #[test]
    fn a_recording_opens_to_the_sheet_on_top(deeds in deeds()) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("sitting.ttt");
        let mut rig = Rig::on_disk(Start::default(), folder.path(), Some(&path));
        for deed in deeds {
            perform(&mut rig, deed);
            prop_assert_eq!(state(opened(&path).top()), state(rig.sheet()));
        }
        assert_checks_clean(&path);
        open_and_export(&fs::read(&path).unwrap());
    }
}

//! One sitting, played again and again on a real folder, with each operation in turn going wrong in each way.
//! Nothing may be lost, and nothing that the app says may be untrue.

use std::cell::Cell;
use std::rc::Rc;

use super::*;
use crate::disk::{Folder, Paths};
use crate::formats::recording;
use crate::keeper::{Memo, PATIENCE};
use crate::rig::store::{Memory, Store};

const SITTING: &str = include_str!("../../../tests/sitting.txt");

/// The keys of the sitting, and its buttons with their opening brackets.
fn steps() -> Vec<&'static str> {
    let parts = SITTING.lines().filter(|line| !line.starts_with('#')).flat_map(|line| line.split(']'));
    let steps = |part: &'static str| {
        let (keys, button) = part.split_at(part.find('[').unwrap_or(part.len()));
        keys.split_whitespace().chain(Some(button).filter(|it| !it.is_empty()))
    };
    parts.flat_map(steps).collect()
}

/// A button that a mishap has kept from appearing is passed over.
fn take_step(rig: &mut Rig, step: &str) {
    let button = rig
        .app
        .layout()
        .exposed()
        .find(|it| step.strip_prefix('[') == Some(&it.label) && it.can_be_pressed());
    match (step, button.map(|it| it.id)) {
        (_, Some(id)) => rig.tell(Message::Press(id)),
        _ if step.starts_with('[') => {}
        ("Delete", _) => rig.key(Key::Delete, false),
        ("Escape", _) => rig.key(Key::Escape, false),
        ("Enter", _) => rig.key(Key::Enter, false),
        ("ArrowRight", _) => rig.key(Key::Right, false),
        _ => rig.key(Key::Char(step.chars().last().unwrap()), step.starts_with("Control+")),
    }
    rig.wait(100);
}

/// All that has been played, as the texts that the store must come to have.
#[derive(Clone, Default)]
pub(super) struct Played(Vec<Vec<u8>>);

impl Played {
    pub fn note(&mut self, rig: &Rig) {
        if rig.app.pad.name().is_some() {
            let text = recording::write(rig.sheet()).into_bytes();
            self.0.retain(|earlier| !text.starts_with(earlier));
            self.0.push(text);
        }
    }

    fn is_within(&self, texts: &[Vec<u8>]) -> bool {
        self.0.iter().all(|played| texts.iter().any(|text| text.starts_with(played)))
    }

    pub fn is_stored(&self, rig: &mut Rig) -> bool {
        self.is_within(&[rig.stored(Shelf::Pad), rig.stored(Shelf::Bin)].concat())
    }

    /// Whatever is unsaved has a sign once the store has had its time, and "saved" is said only when it is so.
    pub fn assert_truth_told(&self, rig: &mut Rig) {
        let is_silent_or_says_saved = rig.app.why_unsaved().is_none() && !rig.app.is_waiting_for_store();
        let claims_all_saved = is_silent_or_says_saved || rig.message() == "Everything is saved now.";
        assert!(
            !claims_all_saved || self.is_stored(rig),
            "ink is unsaved, and the app says {:?}",
            rig.message()
        );
    }
}

/// Holds a notice that has just appeared against the store, whose bin had so many sheets before.
fn assert_notice_is_true(rig: &mut Rig, notice: &str, binned: usize) {
    let now_binned = rig.stored(Shelf::Bin).len();
    let is_true = match notice.split(':').next().unwrap() {
        "The sheet is in the bin." => now_binned == binned + 1,
        "The sheet is back in the pad." => now_binned + 1 == binned,
        "The sheet is not thrown away" | "The sheet can't be brought back" => now_binned == binned,
        "The bin is emptied." => now_binned == 0,
        _ => true,
    };
    assert!(is_true, "{notice:?}, and the bin went from {binned} sheets to {now_binned}");
}

/// A backup has all of the pad, or says how much it lacks.
fn assert_backup_is_whole(rig: &mut Rig) {
    let effects = std::mem::take(&mut rig.effects);
    if let Some(zip) =
        effects.into_iter().find_map(|it| if let Effect::SaveBackup(zip) = it { Some(zip) } else { None })
    {
        let mut elsewhere = Rig::default();
        elsewhere.drop_file("pad.zip", zip);
        rig.tell(Message::Exported(Ok(crate::ui::Delivery::Saved("pad.zip".to_owned()))));
        let is_whole = Played(rig.stored(Shelf::Pad)).is_within(&elsewhere.stored(Shelf::Pad));
        assert!(is_whole || rig.message().starts_with("The backup lacks"), "{}", rig.message());
    }
}

/// Plays the sitting with one operation going wrong, and returns how many there were. If it `is_fatal`, the
/// program ends there as in a power cut, and is started again.
fn sit(medium: Medium, wrong: usize, mishap: Mishap, is_fatal: bool) -> usize {
    let (count, mut store) = (Rc::new(Cell::new(0)), Store::on(medium));
    let counter = Rc::clone(&count);
    store.mishaps = Box::new(move |_| match counter.replace(counter.get() + 1) {
        number if number == wrong => Some(mishap),
        number => (is_fatal && number > wrong).then_some(Mishap::Hangs),
    });
    let (mut rig, mut played, mut hung_for) =
        (Rig::with_store(Start::default(), store), Played::default(), 0);
    rig.wait(if rig.app.is_starting() { PATIENCE } else { 0 });
    for step in steps() {
        let (notice_before, binned, played_before) =
            (rig.message(), rig.stored(Shelf::Bin).len(), played.clone());
        take_step(&mut rig, step);
        if is_fatal && count.get() > wrong {
            let medium = std::mem::replace(&mut rig.store.medium, Medium::Memory(Memory::default()));
            let mut rig = Rig::with(Start::default(), medium);
            assert!(played_before.is_stored(&mut rig));
            assert!(!rig.message().contains("damaged"), "{}", rig.message());
            return count.get();
        }
        if rig.sheet().game().mark_in(8).is_none() {
            played.note(&rig);
        }
        let notice = rig.message();
        if notice != notice_before {
            assert_notice_is_true(&mut rig, &notice, binned);
        }
        // Play goes on for a few steps while the store hangs.
        if rig.store.is_hung {
            rig.wait(PATIENCE);
            assert!(!rig.app.is_waiting_for_store());
            played.assert_truth_told(&mut rig);
            hung_for += 1;
            rig.store.is_hung = hung_for < 3;
            rig.wait(1);
        }
        played.assert_truth_told(&mut rig);
        assert_backup_is_whole(&mut rig);
    }
    rig.store.is_hung = false;
    rig.tell(Message::Close);
    rig.wait(10_000);
    assert!(played.is_stored(&mut rig) && rig.effects.contains(&Effect::Exit) && !rig.shows("not saved"));
    let sheets = [rig.stored(Shelf::Pad), rig.stored(Shelf::Bin)].concat();
    assert!(sheets.len() <= played.0.len() + 1, "a sheet is there twice");
    let settings = rig.store.medium.carry_out(Operation::ReadMemo(Memo::Settings));
    assert!(
        matches!(settings, Ok(Reply::Bytes(text)) if String::from_utf8_lossy(&text).contains("theme = dark"))
    );
    count.get()
}

fn sit_with_each_operation_in_turn(mishap: Mishap, is_fatal: bool) {
    let sit = |wrong| {
        println!("operation {wrong}");
        let folder = TempDir::new().unwrap();
        let (data, settings) = (Some(folder.path().to_owned()), Some(folder.path().join("settings.txt")));
        sit(
            Medium::Folder(Folder::of_pad(Paths { data, settings, ..Paths::default() })),
            wrong,
            mishap,
            is_fatal,
        )
    };
    let operations = sit(usize::MAX);
    assert!(operations > 60, "the sitting has gone astray, and asks for only {operations} operations");
    (0..operations).for_each(|wrong| _ = sit(wrong));
}

#[test]
fn any_operation_may_fail() {
    sit_with_each_operation_in_turn(Mishap::Fails, false);
}

#[test]
fn any_operation_may_be_cut_off_half_way() {
    sit_with_each_operation_in_turn(Mishap::FailsHalfWay, false);
}

#[test]
fn any_operation_may_hang() {
    sit_with_each_operation_in_turn(Mishap::Hangs, false);
}

#[test]
fn the_power_may_be_cut_in_the_middle_of_any_operation() {
    sit_with_each_operation_in_turn(Mishap::FailsHalfWay, true);
}

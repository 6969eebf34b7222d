//! Files from elsewhere, and what is said of those that go out.

use super::*;
use crate::formats::recording;
use crate::ui::{Delivery, Format};

/// A recording of three sheets, with the second on top.
fn three_sheets() -> String {
    let rigs = ["14253", "5", "9"].map(|keys| {
        let mut rig = Rig::default();
        rig.type_keys(keys);
        rig
    });
    recording::write_all(&rigs.each_ref().map(Rig::sheet), 1)
}

#[test]
fn a_recording_of_several_sheets_is_saved_with_all_of_them() {
    let mut rig = Rig::default();
    let text = three_sheets();
    rig.drop_file("evening.ttt", text.as_str());
    rig.obey(Command::Export(Format::Recording));
    assert_eq!(String::from_utf8(rig.exported()).unwrap(), text);
}

#[test]
fn an_opened_recording_is_kept_with_one_press_and_said_to_be_only_once_it_is() {
    let mut player = Player::new();
    player.drop_file("evening.ttt", three_sheets());
    player.store.is_hung = true;
    player.click_button("Keep");
    assert_eq!(player.message(), "");
    player.store.is_hung = false;
    player.tell(Message::Tick);
    assert_eq!(player.message(), "Kept 3 sheets in the pad.");
    let player = player.restarted();
    assert_eq!((player.cells().as_str(), player.saved_sheets().len()), ("....O....", 3));
}

#[test]
fn a_file_that_is_cut_off_empty_or_damaged_is_said_to_be_so_in_plain_words() {
    let whole = three_sheets();
    let lines = whole.lines().count();
    let cut =
        format!("Opened a.ttt, but it breaks off at line {lines}, and whatever came after that is missing.");
    for (text, words) in [
        (&whole[..whole.len() - 5], cut.as_str()),
        ("", "Can't open a.ttt: it is empty, or was cut off before its first stroke."),
        (&whole.replacen("\n", "\n{\"stroke\":[}\n", 1), "Can't open a.ttt: it is damaged at line 2."),
        ("<ink>\n</trace>", "Can't open a.ttt: it is damaged at line 2."),
    ] {
        let mut rig = Rig::default();
        rig.drop_file("a.ttt", text);
        assert_eq!(rig.message(), words);
    }
}

#[test]
fn a_file_that_is_dropped_on_the_pad_opens_in_front_of_it() {
    let mut rig = Rig::default();
    rig.type_key('p');
    rig.drop_file("evening.ttt", three_sheets());
    assert!(!rig.app.layout().has_card() && rig.shows("Row 2, column 2: O"));
}

#[test]
fn of_an_export_only_what_is_known_is_said() {
    let download = |is_secure| Ok(Delivery::Download { name: "a.ttt".to_owned(), is_secure });
    for (delivery, words) in [
        (Ok(Delivery::Saved("/home/\u{674e}/a.png".to_owned())), "Saved as /home/…/a.png"),
        (download(true), "Look for a.ttt in your downloads."),
        (download(false), "Look for a.ttt in your downloads. If it is blocked, choose Keep there."),
        (Err("Access is denied.".to_owned()), "The file can't be saved: Access is denied."),
    ] {
        let mut rig = Rig::default();
        rig.tell(Message::Exported(delivery));
        assert_eq!(rig.message(), words);
    }
}

#[test]
fn a_finger_asks_for_the_picker_as_it_lifts_with_no_time_between() {
    for (card, label) in [("Files", "Open a file"), ("Earlier sheets", "Restore a backup")] {
        let mut rig = Rig::default();
        rig.pointer = Pointer::Finger(1);
        rig.type_key('m');
        rig.click(rig.button(card));
        rig.wait(1000);
        let button = rig.button(label);
        rig.press(button);
        rig.wait(60);
        rig.release(button);
        assert!(matches!(rig.effects[..], [Effect::ChooseFile | Effect::ChooseBackup]), "{label}");
    }
}

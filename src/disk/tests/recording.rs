//! `--record`.

use super::*;

#[test]
fn it_carries_on_in_numbered_files_and_leaves_the_pad_alone() {
    let home = Home::with(&[(FIRST, "pad")]);
    fs::create_dir(home.path("out")).unwrap();
    fs::write(home.path("out/long-3.ttt"), "older").unwrap();
    let window = home.record("out/long.ttt").unwrap();
    assert!(window.found.home.is_none() && window.listed().is_empty());
    let names = ["long.ttt", "long-2.ttt", "long-4.ttt"];
    let expected: Vec<_> =
        (1..).zip(names).map(|(key, name)| Answer::Created { key, name: name.into() }).collect();
    assert_eq!(window.begin(1, "one").begin(2, "two").begin(3, "three").settle(), expected);
    window.send(Request::Discard { name: FIRST.into() }).send(Request::Delete { key: 1 });
    window.close();
    assert_eq!(texts_in(&home.path("out")), ["two", "older", "three", "one"]);
    assert_eq!(fs::read_dir(home.path("data")).unwrap().count(), 1);
    assert_eq!(home.texts(), ["pad"]);
}

#[test]
fn it_refuses_a_file_that_exists_or_cannot_be_made() {
    let home = Home::with(&[(FIRST, "pad")]);
    let refusal = |inside: &str| home.record(inside).err().unwrap();
    assert!(refusal("data/games/game-00001.ttt").contains("exists"));
    assert!(refusal("nowhere/game.ttt").contains("nowhere"));
    assert_eq!(home.texts(), ["pad"]);
}

#[test]
fn a_recording_that_is_deleted_or_edited_loses_nothing() {
    let home = Home::new();
    let window = home.record("game.ttt").unwrap();
    window.begin(1, "ours").settle();
    fs::remove_file(home.path("game.ttt")).unwrap();
    window.append(1, "+move").settle();
    assert_eq!(texts_in(&home.path("")), ["ours+move"]);
    fs::write(home.path("game.ttt"), "theirs").unwrap();
    window.close();
    assert_eq!(texts_in(&home.path("")), ["ours+move", "theirs"]);
}

#[test]
fn recording_into_the_data_folder_cannot_damage_the_pad() {
    let home = Home::with(&[(FIRST, "pad")]);
    for name in ["latest", "locks", "discarded"] {
        assert!(home.record(&format!("data/games/../{name}")).is_err_and(|why| why.contains(".ttt")));
    }
    let recorder = home.record("data/games/game-00002.ttt").unwrap();
    recorder.begin(1, "recorded").settle();
    let window = home.open();
    assert!(!window.take(1, SECOND).is_ours);
    window.begin(2, "played").settle();
    recorder.append(1, "+move").settle();
    assert_eq!(home.texts(), ["pad", "recorded+move", "played"]);
}

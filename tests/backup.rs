//! The real binary's `backup` and `restore`, as a script meets them. Only on Linux can a test move the pad.

#![cfg(target_os = "linux")]

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_ink-tac-toe");
const TIE: &str = include_str!("../fixtures/version-1/tie.ttt");
const WIN: &str = include_str!("../fixtures/version-1/win-player-1-row.ttt");

/// A folder to work in, with the pads `one`, of two sheets, and `other`, which is yet to be made.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        fs::create_dir_all(desk.games("one")).unwrap();
        for (name, text) in [("game-00001.ttt", TIE), ("game-00002.ttt", WIN)] {
            fs::write(desk.games("one").join(name), text).unwrap();
        }
        desk
    }

    fn games(&self, pad: &str) -> PathBuf {
        self.0.path().join(pad).join("ink-tac-toe/games")
    }

    /// Runs a line of the shell in which `$0` is the program. Gives the exit status and all that was printed.
    fn run(&self, pad: &str, line: &str) -> (Option<i32>, String) {
        let mut shell = Command::new("sh");
        shell.args(["-c", line, PROGRAM]).current_dir(&self.0).env("XDG_DATA_HOME", self.0.path().join(pad));
        let Output { status, stdout, stderr } = shell.output().unwrap();
        (status.code(), String::from_utf8([stdout, stderr].concat()).unwrap())
    }
}

#[test]
fn a_backup_is_restored_into_another_pad_and_a_second_time_adds_nothing() {
    let desk = Desk::new();
    for (pad, line, printed) in [
        ("one", r#""$0" backup pad.zip"#, "pad.zip: Backed up 2 sheets.\n"),
        ("other", r#""$0" restore pad.zip"#, "pad.zip: Added 2 sheets to the pad.\n"),
        ("other", r#""$0" restore pad.zip"#, "pad.zip: Added 0 sheets to the pad, which had 2 already.\n"),
    ] {
        assert_eq!(desk.run(pad, line), (Some(0), printed.to_owned()));
    }
    assert_eq!(fs::read_to_string(desk.games("other").join("game-00002.ttt")).unwrap(), WIN);
}

#[test]
fn what_is_no_backup_is_refused_and_no_game_is_ever_the_output() {
    let desk = Desk::new();
    fs::write(desk.0.path().join("tie.ttt"), TIE).unwrap();
    for (line, status, why) in [
        (r#""$0" restore tie.ttt"#, 1, "tie.ttt: Nothing was restored: it is not a .zip file."),
        (r#""$0" restore none.zip"#, 1, "none.zip: no such file"),
        (r#""$0" backup tie.ttt"#, 2, "must end in .zip"),
    ] {
        let (code, printed) = desk.run("other", line);
        assert!(code == Some(status) && printed.contains(why), "{printed}");
    }
    assert!(!desk.games("other").exists());
}

#[test]
fn a_limit_on_the_size_of_files_is_met_as_a_full_disk_is_and_leaves_nothing_behind() {
    let desk = Desk::new();
    desk.run("one", r#""$0" backup pad.zip"#);
    let before = fs::read(desk.0.path().join("pad.zip")).unwrap();
    for (pad, task) in
        [("one", "backup pad.zip"), ("one", "export one/*/games/*1.ttt a.png"), ("other", "restore pad.zip")]
    {
        let (code, printed) = desk.run(pad, &format!(r#"ulimit -f 1; exec "$0" {task}"#));
        assert!(code == Some(1) && printed.contains("ile too large"), "{task}: {printed}");
    }
    assert_eq!([desk.0.path(), &desk.games("other")].map(|it| fs::read_dir(it).unwrap().count()), [3, 0]);
    assert_eq!(fs::read(desk.0.path().join("pad.zip")).unwrap(), before);
}

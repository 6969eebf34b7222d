//! Tests of what affects a whole process: a limit on the size of files, and signals.

use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use rustix::process::{Resource, Rlimit, Signal, getpid, getrlimit, kill_process, setrlimit};

use super::*;
use crate::desktop::signals::on_termination;

/// Runs the calling test again in a process of its own, once for each case, and the body only there.
fn alone(cases: usize, body: impl FnOnce(usize)) {
    const CASE: &str = "INK_TAC_TOE_TEST_CASE";
    if let Ok(case) = std::env::var(CASE) {
        return body(case.parse().unwrap());
    }
    let name = thread::current().name().unwrap().to_owned();
    for case in 0..cases {
        let mut again = Command::new(std::env::current_exe().unwrap());
        let output = again.args(["--exact", &name]).env(CASE, case.to_string()).output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && report.contains("1 passed"), "case {case}: {report}");
    }
}

/// Has the kernel refuse to grow any file past this many bytes, as a full disk does. `None` lifts that.
fn leave_room_for(bytes: Option<u64>) {
    survive_size_limit();
    let maximum = getrlimit(Resource::Fsize).maximum;
    setrlimit(Resource::Fsize, Rlimit { current: bytes.or(maximum), maximum }).unwrap();
}

#[test]
fn a_disk_that_fills_at_any_byte_loses_and_repeats_nothing() {
    const TEXT: &str = "a sheet's text, in two parts";
    alone(1, |_| {
        for room in 0..TEXT.len() {
            let home = Home::new();
            let mut window = home.open();
            leave_room_for(Some(room as u64));
            window.begin(1, &TEXT[..9]).settle();
            window.append(1, &TEXT[9..]).settle();
            assert_eq!(window.keeper.why_unsaved(), Some("file too large"));
            // This is what a crash would leave.
            assert_eq!(home.texts(), Vec::from_iter((room >= 9).then_some(&TEXT[..9])));
            leave_room_for(None);
            window.close();
            assert_eq!(home.texts(), [TEXT]);
            assert_eq!(home.comes_back_to().unwrap(), TEXT);
        }
    });
}

#[test]
fn an_export_that_fills_the_disk_leaves_the_older_file_and_nothing_else() {
    alone(1, |_| {
        let home = Home::new();
        fs::write(home.path("win.png"), "older").unwrap();
        leave_room_for(Some(8));
        assert!(write_whole(&home.path("win.png"), b"more than there is room for").is_err());
        assert!(save_numbered(&home.path(""), "win", "png", b"more than there is room for").is_err());
        assert_eq!(texts_in(&home.path("")), ["older"]);
    });
}

#[test]
fn each_signal_to_stop_calls_back_and_a_second_does_not_cut_the_saving_short() {
    let signals = [Signal::TERM, Signal::INT, Signal::HUP];
    alone(signals.len(), |case| {
        let (sender, called) = mpsc::channel();
        on_termination(move || sender.send(()).unwrap()).unwrap();
        kill_process(getpid(), signals[case]).unwrap();
        called.recv_timeout(Duration::from_secs(30)).unwrap();
        kill_process(getpid(), Signal::TERM).unwrap();
    });
}

//! Tests of what affects a whole process: a limit on the size of files, signals, and sleeping threads.

use std::process::Command;
use std::sync::Arc;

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
    // Unless it is handled, this signal ends the process instead.
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default()).unwrap();
    let maximum = getrlimit(Resource::Fsize).maximum;
    setrlimit(Resource::Fsize, Rlimit { current: bytes.or(maximum), maximum }).unwrap();
}

#[test]
fn a_disk_that_fills_at_any_byte_loses_and_repeats_nothing() {
    const TEXT: &str = "longer than a sheet's name, in two parts";
    alone(1, |_| {
        for room in 0..TEXT.len() {
            let home = Home::with(&[(FIRST, "before")]);
            fs::write(home.path("data/latest"), FIRST).unwrap();
            let window = home.open();
            leave_room_for(Some(room as u64));
            window
                .send(Request::Create { key: 1, text: TEXT[..9].into(), replaces: Some(FIRST.into()) })
                .settle();
            window.append(1, &TEXT[9..]).send(Request::Show { key: 1 });
            assert!(matches!(window.send(Request::Retry).settle().last(), Some(Answer::Failed { .. })));
            // This is what a crash would leave.
            assert_eq!(home.texts(), ["before", &TEXT[..room]]);
            assert_eq!(fs::read_to_string(home.path("data/latest")).unwrap(), FIRST);
            leave_room_for(None);
            window.close();
            assert_eq!(home.texts(), ["before", TEXT]);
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
        assert!(save_numbered(&home.path(""), "png", b"more than there is room for").is_err());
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
        called.recv_timeout(PATIENCE).unwrap();
        kill_process(getpid(), Signal::TERM).unwrap();
    });
}

/// How often the threads other than this one have gone to sleep.
fn sleeps_of_other_threads() -> u64 {
    let own = fs::canonicalize("/proc/thread-self").unwrap();
    let threads = fs::read_dir(own.parent().unwrap()).unwrap().map(|entry| entry.unwrap().path());
    let sleeps = |thread: PathBuf| -> u64 {
        let status = fs::read_to_string(thread.join("status")).unwrap();
        status
            .lines()
            .find_map(|line| line.strip_prefix("voluntary_ctxt_switches:"))
            .unwrap()
            .trim()
            .parse()
            .unwrap()
    };
    threads.filter(|thread| *thread != own).map(sleeps).sum()
}

#[test]
fn once_all_is_saved_nothing_wakes() {
    alone(1, |_| {
        on_termination(|| ()).unwrap();
        let home = Home::new();
        let window = home.open();
        window.begin(1, "ours").settle();
        // The threads may still be on their way to sleep during the first spell.
        let is_quiet = |_| {
            let before = sleeps_of_other_threads();
            thread::sleep(RETRY_EVERY + RETRY_EVERY / 4);
            sleeps_of_other_threads() == before
        };
        assert!((0..3).any(is_quiet));
    });
}

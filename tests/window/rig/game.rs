//! The game's process, and what it leaves on the disk.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use rustix::process::Signal;
use serde_json::Value;
use tempfile::TempDir;

use super::{Process, skip, wait_for, wait_until};

const BINARY: &str = env!("CARGO_BIN_EXE_ink-tac-toe");

/// The status on an empty page.
pub const NO_BOARD: &str = "Draw a board: two lines down, two across.";
/// The status for each player's turn.
pub const TURNS: [&str; 2] = ["Player 1's move:", "Player 2's move:"];

/// A user's home, empty at first. Nothing that the game is given leads outside it.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The game's command, in this home and with no display. Its arguments are parted by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(arguments.split_whitespace()).current_dir(&self.0).env_clear();
        command.envs(std::env::vars_os().filter(|(name, _)| name == "PATH" || name == "LD_LIBRARY_PATH"));
        command.envs(["HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, self.0.path())));
        command.env("INK_TAC_TOE_GPU_LOG", "1");
        command.env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", self.path("no-bus").display()));
        command
    }

    /// What `replay --json` makes of a file here.
    pub fn replay(&self, file: &str) -> Value {
        let output = self.command("replay --json").arg(file).output().unwrap();
        serde_json::from_slice(&output.stdout).unwrap()
    }
}

/// A stroke as it was saved.
#[derive(Debug, serde::Deserialize)]
pub struct Stroke {
    pub tool: String,
    samples: Vec<Vec<Option<f64>>>,
}

impl Stroke {
    pub fn sample_count(&self) -> usize {
        self.samples.len()
    }

    /// The milliseconds from each sample to the next.
    pub fn gaps(&self) -> Vec<f64> {
        self.samples.windows(2).map(|pair| pair[1][2].unwrap() - pair[0][2].unwrap()).collect()
    }

    /// The pressures of the samples that have one.
    pub fn pressures(&self) -> Vec<f64> {
        self.samples.iter().filter_map(|sample| *sample.get(3)?).collect()
    }
}

/// The game, running.
pub struct Game {
    process: Process,
    folder: PathBuf,
}

impl Game {
    /// Starts a command that came from [`Home::command`].
    pub fn start(command: &mut Command) -> Self {
        let folder = command.get_current_dir().unwrap().to_owned();
        let stderr = File::create(folder.join("stderr")).unwrap();
        Self { process: Process(command.stderr(stderr).spawn().unwrap()), folder }
    }

    /// The one line that the game prints before it gives up.
    pub fn complaint(command: &mut Command) -> String {
        let mut game = Self::start(command);
        assert_eq!(game.exit_code(), Some(1));
        let message = game.stderr();
        assert!(message.lines().count() == 1 && !message.contains(".rs"), "not one plain line: {message}");
        message
    }

    pub fn stderr(&self) -> String {
        fs::read_to_string(self.folder.join("stderr")).unwrap_or_default()
    }

    /// Every stroke saved in the home so far, by `--record` or by autosave.
    pub fn strokes(&self) -> Vec<Stroke> {
        let text: String = recordings(&self.folder).iter().flat_map(fs::read_to_string).collect();
        let events = text.lines().flat_map(serde_json::from_str::<Value>);
        let strokes = events.filter_map(|mut event| event.get_mut("stroke").map(Value::take));
        strokes.map(|stroke| serde_json::from_value(stroke).unwrap()).collect()
    }

    /// Runs `draw`, and waits until its stroke is saved. The next one then can't be taken for more of it.
    #[track_caller]
    pub fn stroke_from(&self, draw: impl FnOnce()) -> Stroke {
        let before = self.strokes().len();
        draw();
        let mut stroke = wait_for("the stroke to be saved", || self.strokes().into_iter().nth(before));
        // A pause adds a sample in the same place, and a busy machine makes pauses.
        stroke.samples.dedup_by(|a, b| a[..2] == b[..2]);
        stroke
    }

    /// Waits for the process to end. Its exit code is `None` if a signal ended it.
    pub fn exit_code(&mut self) -> Option<i32> {
        wait_for("the game to exit", || self.process.0.try_wait().unwrap()).code()
    }

    pub fn signal(&self, signal: Signal) {
        self.process.signal(signal);
    }

    /// Ends the process as `kill -9` does.
    pub fn kill(&mut self) {
        self.process.0.kill().unwrap();
        assert_eq!(self.exit_code(), None);
    }

    /// Runs `meanwhile` with the process stopped, as if the machine had no time for it.
    pub fn paused(&self, meanwhile: impl FnOnce()) {
        self.process.signal(Signal::STOP);
        wait_until("the game to stop", || self.thread_facts("State")[0].starts_with('T'));
        meanwhile();
        self.process.signal(Signal::CONT);
    }

    pub fn is_on_gpu(&self) -> bool {
        self.has_thread("presenter")
    }

    pub fn has_thread(&self, name: &str) -> bool {
        self.thread_facts("Name").iter().any(|it| it == name)
    }

    /// How many TCP sockets it has, listening or not.
    pub fn tcp_sockets(&self) -> usize {
        let tables = ["tcp", "tcp6"]
            .map(|it| fs::read_to_string(format!("/proc/net/{it}")).unwrap_or_default())
            .concat();
        let all = Vec::from_iter(
            tables.lines().filter_map(|line| Some(format!("socket:[{}]", line.split_whitespace().nth(9)?))),
        );
        let files = fs::read_dir(format!("/proc/{}/fd", self.process.0.id())).unwrap().flatten();
        files
            .flat_map(|file| fs::read_link(file.path()))
            .filter(|file| all.iter().any(|it| file == Path::new(it)))
            .count()
    }

    /// For each frame that the GPU has presented, the share of it that was uploaded.
    pub fn uploaded_shares(&self) -> Vec<f64> {
        let share = |line: &str| {
            let (size, uploaded) = line.strip_prefix("presented ")?.split_once(", uploaded ")?;
            let (width, height) = size.split_once('x')?;
            let [width, height, uploaded] =
                [width, height, uploaded].map(|number| number.parse::<f64>().ok());
            Some(uploaded? / (width? * height?))
        };
        self.stderr().lines().filter_map(share).collect()
    }

    /// Waits for `--renderer gpu` to take over from the first frames. `None` means that the test is to be skipped.
    pub fn wait_for_gpu(&self) -> Option<()> {
        let has_presented = || !self.uploaded_shares().is_empty();
        wait_until("the GPU", || has_presented() || self.stderr().contains("drawn in software"));
        if has_presented() { Some(()) } else { skip("mesa-vulkan-drivers") }
    }

    /// One of the kernel's figures for the game's memory, such as `VmRSS`, in kB.
    pub fn memory_kb(&self, figure: &str) -> u64 {
        self.thread_facts(figure)[0].trim_end_matches(" kB").parse().unwrap()
    }

    /// How many times any thread left the CPU while `pass_time` ran. One that never wakes never does.
    pub fn wake_ups_during(&self, pass_time: impl FnOnce()) -> u64 {
        let count = || -> u64 {
            let counts =
                ["voluntary_ctxt_switches", "nonvoluntary_ctxt_switches"].map(|it| self.thread_facts(it));
            counts.concat().iter().map(|count| count.parse::<u64>().unwrap()).sum()
        };
        let before = count();
        pass_time();
        count().abs_diff(before)
    }

    /// Waits until the game has slept through the whole of `quiet`.
    #[track_caller]
    pub fn wait_for_rest(&self, quiet: Duration) {
        wait_until("the game to rest", || {
            self.wake_ups_during(|| std::thread::sleep(quiet)) == 0
                && self.thread_facts("State").iter().all(|state| state.starts_with('S'))
        });
    }

    /// One line of the kernel's status for each thread.
    fn thread_facts(&self, name: &str) -> Vec<String> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process.0.id())).unwrap().flatten();
        let statuses: String =
            threads.flat_map(|thread| fs::read_to_string(thread.path().join("status"))).collect();
        let facts = statuses.lines().filter_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
        facts.map(|fact| fact.trim().to_owned()).collect()
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("the game's stderr:\n{}", self.stderr());
        }
    }
}

fn recordings(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().flat_map(|entry| recordings(&entry.path())).collect(),
        Err(_) if path.extension().is_some_and(|extension| extension == "ttt") => vec![path.to_owned()],
        Err(_) => Vec::new(),
    }
}

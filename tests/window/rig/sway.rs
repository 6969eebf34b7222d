//! A real Wayland compositor with no screen, and a virtual mouse on it.

use std::fs;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use kurbo::Point;
use tempfile::TempDir;
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_pointer::ButtonState;
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::{Connection, Dispatch, QueueHandle, delegate_noop};
use wayland_protocols_wlr::virtual_pointer::v1::client::{
    zwlr_virtual_pointer_manager_v1::ZwlrVirtualPointerManagerV1 as Manager,
    zwlr_virtual_pointer_v1::ZwlrVirtualPointerV1 as Mouse,
};

use super::game::Game;
use super::picture::{PAPER, Picture};
use super::{Process, sketch, skip, wait_for, wait_until};

/// The window fills the screen, so this is the size that the sketches are made for.
const SCREEN: (u32, u32) = (1000, 760);
/// sway refuses to run as root.
const NOBODY: u32 = 65534;

/// Linux's codes for the mouse's buttons.
pub const LEFT: u32 = 0x110;
pub const RIGHT: u32 = 0x111;

pub struct Sway {
    connection: Connection,
    mouse: Mouse,
    started: Instant,
    _process: Process,
    folder: TempDir,
}

impl Sway {
    /// `None` means that the test is to be skipped.
    pub fn new() -> Option<Self> {
        if Command::new("grim").arg("-h").output().is_err() {
            return skip("grim");
        }
        let folder = TempDir::new().unwrap();
        let (width, height) = SCREEN;
        let settings =
            format!("output HEADLESS-1 resolution {width}x{height}\ndefault_border none\nxwayland disable\n");
        fs::write(folder.path().join("config"), settings).unwrap();
        let mut sway = Command::new("sway");
        sway.args(["--unsupported-gpu", "--config", "config"]).current_dir(&folder).stderr(Stdio::null());
        sway.env_clear().envs(["HOME", "XDG_RUNTIME_DIR"].map(|name| (name, folder.path())));
        sway.envs([
            ("WLR_BACKENDS", "headless"),
            ("WLR_RENDERER", "pixman"),
            ("WLR_LIBINPUT_NO_DEVICES", "1"),
        ]);
        if rustix::process::geteuid().is_root() {
            std::os::unix::fs::chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
            sway.uid(NOBODY).gid(NOBODY);
        }
        let Ok(process) = sway.spawn().map(Process) else { return skip("sway") };

        let socket = wait_for("sway to start", || UnixStream::connect(folder.path().join("wayland-1")).ok());
        let connection = Connection::from_socket(socket).unwrap();
        let (globals, mut events) = registry_queue_init(&connection).unwrap();
        let manager: Manager = globals.bind(&events.handle(), 1..=1, ()).unwrap();
        let mouse = manager.create_virtual_pointer(None, &events.handle(), ());
        events.roundtrip(&mut Client).unwrap();
        Some(Self { connection, mouse, started: Instant::now(), _process: process, folder })
    }

    /// Starts the game, and waits for its first frame.
    pub fn start(&self, command: &mut Command) -> Game {
        let game = Game::start(command.env("WAYLAND_DISPLAY", self.file("wayland-1")));
        self.expect_picture("the first frame", |picture| picture.shows(PAPER, sketch::MARGIN));
        game
    }

    /// Runs one of sway's own commands, such as `kill`, and returns its answer.
    pub fn ask(&self, arguments: &[&str]) -> String {
        let output = Command::new("swaymsg").args(arguments).env("SWAYSOCK", self.file("sway-ipc")).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    }

    /// Waits until the title gives `status`.
    #[track_caller]
    pub fn expect_status(&self, status: &str) {
        wait_until(status, || self.ask(&["-t", "get_tree"]).contains(&format!("Ink Tac Toe - {status}")));
    }

    /// Waits until the screen passes `test`. Each look makes sway draw a frame that it otherwise wouldn't.
    #[track_caller]
    pub fn expect_picture(&self, what: &str, test: impl Fn(&Picture) -> bool) {
        wait_until(what, || {
            let grim = Command::new("grim")
                .args(["-t", "ppm", "-"])
                .env("WAYLAND_DISPLAY", self.file("wayland-1"))
                .output();
            let (bytes, width) = (grim.unwrap().stdout, SCREEN.0 as usize);
            let header = bytes.len().checked_sub(3 * width * SCREEN.1 as usize);
            header.is_some_and(|header| {
                test(&Picture { width, pixels: bytes[header..].as_chunks().0.to_vec() })
            })
        });
    }

    pub fn drag(&self, button: u32, path: &[Point]) {
        for (index, point) in path.iter().enumerate() {
            self.report(|time| {
                self.mouse.motion_absolute(time, point.x as u32, point.y as u32, SCREEN.0, SCREEN.1);
            });
            if index == 0 {
                self.report(|time| self.mouse.button(time, button, ButtonState::Pressed));
            }
        }
        self.report(|time| self.mouse.button(time, button, ButtonState::Released));
    }

    /// Sends one event, at about the pace of a real mouse.
    fn report(&self, send: impl FnOnce(u32)) {
        send(self.started.elapsed().as_millis() as u32);
        self.mouse.frame();
        self.connection.flush().unwrap();
        std::thread::sleep(Duration::from_millis(8));
    }

    /// The file of sway's whose name begins so.
    fn file(&self, prefix: &str) -> PathBuf {
        let is_it = |name: &str| name.starts_with(prefix) && !name.ends_with(".lock");
        wait_for(prefix, || {
            let mut files = fs::read_dir(&self.folder).unwrap().flatten();
            files.find(|file| is_it(&file.file_name().to_string_lossy())).map(|file| file.path())
        })
    }
}

struct Client;

impl Dispatch<WlRegistry, GlobalListContents> for Client {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(Client: Manager);
delegate_noop!(Client: Mouse);

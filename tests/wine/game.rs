//! The game's process and window, and the mouse.

use std::mem::zeroed;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use kurbo::Point;
use serde_json::Value;
use tempfile::TempDir;
use windows_sys::Win32::Foundation::{CloseHandle, HWND, POINT};
use windows_sys::Win32::Graphics::Gdi::{ClientToScreen, GetDC, GetPixel, ReleaseDC};
use windows_sys::Win32::System::Threading::{
    CreateProcessW, GetExitCodeProcess, GetThreadTimes, OpenThread, STARTUPINFOW, THREAD_QUERY_INFORMATION,
    WaitForSingleObject,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    MOUSEEVENTF_LEFTDOWN, MOUSEEVENTF_LEFTUP, mouse_event,
};
use windows_sys::Win32::UI::Shell::ExtractIconExW;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    FindWindowExW, GetWindowThreadProcessId, IsWindowVisible, PostMessageW, SendMessageW, SetCursorPos,
    WM_CLOSE, WM_GETTEXT, WM_NULL,
};

use crate::sketch;

pub const BINARY: &str = env!("CARGO_BIN_EXE_ink-tac-toe");

/// Only a failing test waits this long, so it can suit the busiest machine.
const PATIENCE: Duration = Duration::from_secs(60);

/// There is one desktop, so the tests take turns.
static DESKTOP: Mutex<()> = Mutex::new(());

/// Asks `probe` until it has an answer. Panics, naming `what`, if it never does.
#[track_caller]
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = probe() {
            return answer;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub fn wide(text: &str) -> Vec<u16> {
    text.encode_utf16().chain([0]).collect()
}

/// How many icons Explorer would find in the executable.
pub fn icon_count() -> u32 {
    // SAFETY: the name ends in a 0, and with an index of -1 the call only counts.
    unsafe { ExtractIconExW(wide(BINARY).as_ptr(), -1, null_mut(), null_mut(), 0) }
}

/// The visible children of a window, or of the desktop if that is 0, with their texts.
fn children(parent: HWND) -> impl Iterator<Item = (HWND, String)> {
    let after = move |window: &HWND| {
        // SAFETY: null stands for any class and any title.
        Some(unsafe { FindWindowExW(parent, *window, null(), null()) }).filter(|it| *it != 0)
    };
    // SAFETY: the call takes any handle.
    let is_visible = |window: &HWND| unsafe { IsWindowVisible(*window) } != 0;
    std::iter::successors(after(&0), after).filter(is_visible).map(|window| (window, text_of(window)))
}

fn text_of(window: HWND) -> String {
    let mut text = [0; 512];
    // SAFETY: the buffer has the length that the window is told.
    let length = unsafe { SendMessageW(window, WM_GETTEXT, text.len(), text.as_mut_ptr() as isize) };
    String::from_utf16_lossy(&text[..length as usize])
}

fn take_turn() -> MutexGuard<'static, ()> {
    DESKTOP.lock().unwrap_or_else(PoisonError::into_inner)
}

fn window_of_game() -> HWND {
    wait_for("the window", || children(0).find(|(_, title)| title.starts_with("Ink Tac Toe"))).0
}

fn close(window: HWND) {
    // SAFETY: the message has no pointer.
    unsafe { PostMessageW(window, WM_CLOSE, 0, 0) };
}

/// Opens a file that fails, as Explorer would: with no handles to print to, which `Command` always gives.
/// Returns what the box then says, and the exit code.
pub fn fail_as_from_explorer(file: &str, creation_flags: u32) -> (String, u32) {
    let (_turn, mut line) = (take_turn(), wide(&format!("ink-tac-toe {file}")));
    // SAFETY: the structs hold only numbers and null pointers, and the strings end in a 0.
    let process = unsafe {
        let startup = STARTUPINFOW { cb: size_of::<STARTUPINFOW>() as u32, ..zeroed() };
        let (program, mut made) = (wide(BINARY), zeroed());
        let (program, line) = (program.as_ptr(), line.as_mut_ptr());
        assert_ne!(
            CreateProcessW(
                program,
                line,
                null(),
                null(),
                0,
                creation_flags,
                null(),
                null(),
                &startup,
                &mut made
            ),
            0
        );
        made.hProcess
    };
    let window = window_of_game();
    let text = children(window).map(|(_, text)| text).collect();
    close(window);
    let mut code = 0;
    // SAFETY: the handle is open, and `code` is valid to write to.
    unsafe {
        WaitForSingleObject(process, PATIENCE.as_millis() as u32);
        GetExitCodeProcess(process, &mut code);
    }
    (text, code)
}

/// The game, running in a folder of its own.
pub struct Game {
    pub window: HWND,
    process: Child,
    folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Game {
    /// Starts a recorded game, and waits for its first frame.
    pub fn start() -> Self {
        let (turn, folder) = (take_turn(), TempDir::new().unwrap());
        let process =
            Command::new(BINARY).args(["--record", "game.ttt"]).current_dir(&folder).spawn().unwrap();
        let mut game = Self { window: 0, process, folder, _turn: turn };
        game.window = window_of_game();
        wait_for("the first frame", || (game.colour_at(sketch::MARGIN)[0] >= 0xF0).then_some(()));
        game
    }

    /// The processor time that the window's thread has had, in tenths of a microsecond.
    pub fn time_worked(&self) -> u64 {
        // SAFETY: the times are plain numbers, each pointer is to one of them, and the handle is closed once.
        let [_, _, kernel, user] = unsafe {
            let thread =
                OpenThread(THREAD_QUERY_INFORMATION, 0, GetWindowThreadProcessId(self.window, null_mut()));
            let mut times = [zeroed(); 4];
            let [begun, ended, kernel, user] = &mut times;
            assert_ne!(GetThreadTimes(thread, begun, ended, kernel, user), 0);
            CloseHandle(thread);
            times
        };
        [kernel, user]
            .iter()
            .map(|time| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime))
            .sum()
    }

    /// Waits until the title gives `status`.
    #[track_caller]
    pub fn expect_status(&self, status: &str) {
        wait_for(status, || (text_of(self.window) == format!("Ink Tac Toe - {status}")).then_some(()));
    }

    /// Where a point of the window is on the screen.
    pub fn on_screen(&self, point: Point) -> Point {
        let mut corner = POINT { x: 0, y: 0 };
        // SAFETY: `corner` is valid to write to.
        unsafe { ClientToScreen(self.window, &mut corner) };
        point + (f64::from(corner.x), f64::from(corner.y))
    }

    /// Red, green and blue, as the screen shows them.
    pub fn colour_at(&self, point: Point) -> [u8; 3] {
        let Point { x, y } = self.on_screen(point);
        // SAFETY: the screen's context is released after its one use.
        let [red, green, blue, _] = unsafe {
            let screen = GetDC(0);
            let colour = GetPixel(screen, x as i32, y as i32);
            ReleaseDC(0, screen);
            colour.to_le_bytes()
        };
        [red, green, blue]
    }

    pub fn drag(&self, path: &[Point]) {
        // A new window hears late of where the X server's pointer was, and a press would land there.
        [path[0]; 5].into_iter().for_each(|point| self.move_mouse(point, 0));
        self.move_mouse(path[0], MOUSEEVENTF_LEFTDOWN);
        path[1..].iter().for_each(|&point| self.move_mouse(point, 0));
        self.move_mouse(path[path.len() - 1], MOUSEEVENTF_LEFTUP);
    }

    fn move_mouse(&self, point: Point, buttons: u32) {
        let Point { x, y } = self.on_screen(point);
        // SAFETY: none of these takes a pointer.
        unsafe {
            SetCursorPos(x as i32, y as i32);
            if buttons != 0 {
                mouse_event(buttons, 0, 0, 0, 0);
            }
            // Moves that wait in the queue are merged, so the game is given time for each.
            std::thread::sleep(Duration::from_millis(5));
            SendMessageW(self.window, WM_NULL, 0, 0);
        }
    }

    /// Runs `draw`, and waits until its stroke is saved. The next one then can't be taken for more of it.
    #[track_caller]
    pub fn stroke_from(&self, draw: impl FnOnce()) -> Value {
        let strokes = || -> Vec<Value> {
            let text = std::fs::read_to_string(self.folder.path().join("game.ttt")).unwrap();
            let records = text.lines().flat_map(serde_json::from_str::<Value>);
            records.filter_map(|mut record| record.get_mut("stroke").map(Value::take)).collect()
        };
        let before = strokes().len();
        draw();
        wait_for("the stroke to be saved", || strokes().into_iter().nth(before))
    }

    /// Closes the window, and returns what `replay --json` makes of the recording.
    pub fn close(self) -> Value {
        close(self.window);
        self.replay_at_exit()
    }

    /// Waits for the game to exit well, and gives what `replay --json` says of its recording.
    pub fn replay_at_exit(mut self) -> Value {
        assert!(wait_for("the game to exit", || self.process.try_wait().unwrap()).success());
        let replay =
            Command::new(BINARY).args(["replay", "--json", "game.ttt"]).current_dir(&self.folder).output();
        serde_json::from_slice(&replay.unwrap().stdout).unwrap()
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

//! A Wayland compositor for one window, with a tablet and a touch screen that the test works.

mod requests;
mod seat;

use std::os::unix::net::UnixListener;
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use kurbo::Point;
use wayland_server::Display;
use wayland_server::backend::ClientData;

use super::game::Game;
use super::picture::{PAPER, Picture};
use super::{sketch, wait_until};
use requests::State;

/// The compositor. Dropping it cuts the game off.
pub struct Compositor(Arc<Mutex<State>>);

struct Client;

impl ClientData for Client {}

impl Compositor {
    /// Starts the game on a new compositor, and waits for its first frame. `None` means the test is to be skipped.
    pub fn start(command: &mut Command) -> Option<(Self, Game)> {
        let socket = command.get_current_dir().unwrap().join("wayland");
        let listener = UnixListener::bind(&socket).unwrap();
        listener.set_nonblocking(true).unwrap();
        let mut display = Display::<State>::new().unwrap();
        let compositor = Self(Arc::new(Mutex::new(State::new(display.handle()))));

        let state = Arc::downgrade(&compositor.0);
        std::thread::spawn(move || {
            while let Some(state) = state.upgrade() {
                if let Ok((stream, _)) = listener.accept() {
                    display.handle().insert_client(stream, Arc::new(Client)).unwrap();
                }
                display.dispatch_clients(&mut state.lock().unwrap()).unwrap();
                display.flush_clients().unwrap();
                std::thread::sleep(Duration::from_millis(1));
            }
        });

        let game = Game::start(command.env("WAYLAND_DISPLAY", socket));
        let lacks_library = || game.stderr().contains("can't be loaded");
        wait_until("the first frame", || {
            lacks_library() || compositor.state().picture.shows(PAPER, sketch::MARGIN)
        });
        if lacks_library() {
            return super::skip("libwayland-client0 or libxkbcommon0");
        }
        Some((compositor, game))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    pub fn app_id(&self) -> String {
        self.state().app_id.clone()
    }

    /// Waits until the title gives `status`.
    #[track_caller]
    pub fn expect_status(&self, status: &str) {
        let title = format!("Ink Tac Toe - {status}");
        wait_until(&title, || self.state().title == title);
    }

    /// Waits until the window's picture passes `test`.
    #[track_caller]
    pub fn expect_picture(&self, what: &str, test: impl Fn(&Picture) -> bool) {
        wait_until(what, || test(&self.state().picture));
    }

    /// For each frame so far, the share of the window that it said had changed.
    pub fn damaged_shares(&self) -> Vec<f64> {
        self.state().damaged_shares.clone()
    }

    /// Whether a frame ever differed from the last where it said that it didn't.
    pub fn saw_stale_pixels(&self) -> bool {
        self.state().saw_stale_pixels
    }

    /// A hidden window is never told that a frame is wanted.
    pub fn set_hidden(&self, hidden: bool) {
        let mut state = self.state();
        state.hidden = hidden;
        state.ask_for_frames();
    }

    pub fn set_scale(&self, factor: f64) {
        self.state().scale.as_ref().unwrap().preferred_scale((factor * 120.0) as u32);
    }

    /// Sets the size in logical pixels.
    pub fn resize(&self, width: i32, height: i32) {
        self.state().configure(width, height);
    }

    /// Does what the window's close button does.
    pub fn close(&self) {
        self.state().toplevel.as_ref().unwrap().close();
    }

    /// Draws `path` with a finger, and stays down.
    pub fn touch(&self, path: &[Point]) -> wayland_server::protocol::wl_touch::WlTouch {
        let touch = super::wait_for("the game to ask for touches", || self.state().touch.clone());
        touch.down(0, 0, self.state().page.as_ref().unwrap(), 1, path[0].x, path[0].y);
        touch.frame();
        for point in &path[1..] {
            touch.motion(0, 1, point.x, point.y);
            touch.frame();
        }
        touch
    }
}

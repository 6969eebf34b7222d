//! An X server of the test's own, with a mouse and a keyboard. It has no window manager, so the game's window
//! sits at the screen's top left corner, and a point is the same in both.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use kurbo::Point;
use x11rb::protocol::xproto::{self, AtomEnum, ConnectionExt as _, ImageFormat, MapState, Window};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{CURRENT_TIME, connection::Connection};

use super::game::Game;
use super::picture::{PAPER, Picture};
use super::{Process, sketch, skip, wait_for, wait_until};

/// The usual screen's width and height.
pub const SCREEN: (u16, u16) = (1600, 1200);
pub const LEFT: u8 = 1;
pub const RIGHT: u8 = 3;
pub const WHEEL_UP: u8 = 4;
const CONTROL: u32 = 0xFFE3;
const ESCAPE: u32 = 0xFF1B;

/// The server, and a connection to it.
pub struct Desk {
    connection: RustConnection,
    root: Window,
    display: String,
    _server: Process,
}

impl Desk {
    /// Starts Xvfb. `None` means that the test is to be skipped.
    pub fn new() -> Option<Self> {
        Self::with(&format!("-screen 0 {}x{}x24", SCREEN.0, SCREEN.1))
    }

    /// Starts Xvfb with these options, which are parted by spaces.
    pub fn with(options: &str) -> Option<Self> {
        Self::on(Command::new("Xvfb").args(options.split(' '))).or_else(|| skip("xvfb"))
    }

    /// Starts `server` on a display that is free. `None` if there is no such program.
    pub fn on(server: &mut Command) -> Option<Self> {
        server.args(["-displayfd", "1", "-noreset", "-nocursor", "-nolisten", "tcp"]);
        let mut server = Process(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?);
        let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next();
        let display = format!(":{}", number.expect("the X server failed to start").unwrap());
        let (connection, screen) = RustConnection::connect(Some(&display)).unwrap();
        let root = connection.setup().roots[screen].root;
        Some(Self { connection, root, display, _server: server })
    }

    /// Makes `command` use this display, at a scale factor of 1 unless it names another.
    pub fn host<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        if command.get_envs().all(|(name, _)| name != "WINIT_X11_SCALE_FACTOR") {
            command.env("WINIT_X11_SCALE_FACTOR", "1");
        }
        command.env("DISPLAY", &self.display)
    }

    /// Starts the game, waits for its first frame, and gives it the keyboard.
    pub fn start(&self, command: &mut Command) -> Game {
        wait_until("the last window to close", || self.find_window().is_none());
        let game = Game::start(self.host(command));
        self.wait_for_paper();
        self.give_keyboard();
        game
    }

    /// The same for a game that starts with a card open, which is closed.
    pub fn start_behind_a_card(&self, command: &mut Command) -> Game {
        wait_until("the last window to close", || self.find_window().is_none());
        let game = Game::start(self.host(command));
        self.give_keyboard();
        wait_until("the card to close", || {
            self.hold(ESCAPE, || {});
            self.patch(sketch::MARGIN).shows(PAPER, Point::ZERO)
        });
        game
    }

    fn give_keyboard(&self) {
        self.connection
            .set_input_focus(xproto::InputFocus::PARENT, self.window(), CURRENT_TIME)
            .unwrap()
            .check()
            .unwrap();
    }

    pub fn wait_for_paper(&self) {
        self.window();
        wait_until("the first frame", || self.patch(sketch::MARGIN).shows(PAPER, Point::ZERO));
    }

    fn window(&self) -> Window {
        wait_for("the window", || self.find_window())
    }

    fn find_window(&self) -> Option<Window> {
        let windows = self.connection.query_tree(self.root).unwrap().reply().unwrap().children;
        windows.into_iter().find(|&window| {
            let attributes = self.connection.get_window_attributes(window).unwrap().reply();
            attributes.is_ok_and(|attributes| attributes.map_state == MapState::VIEWABLE)
                && self.text(window, AtomEnum::WM_CLASS) == "ink-tac-toe\0ink-tac-toe\0"
        })
    }

    fn text(&self, window: Window, property: AtomEnum) -> String {
        let reply =
            self.connection.get_property(false, window, property, AtomEnum::ANY, 0, 256).unwrap().reply();
        reply.map(|reply| String::from_utf8_lossy(&reply.value).into_owned()).unwrap_or_default()
    }

    /// Waits until the title gives `status`.
    #[track_caller]
    pub fn expect_status(&self, status: &str) {
        let (window, title) = (self.window(), format!("Ink Tac Toe - {status}"));
        wait_until(&title, || self.text(window, AtomEnum::WM_NAME) == title);
    }

    /// Waits until the window's picture passes `test`.
    #[track_caller]
    pub fn expect_picture(&self, what: &str, test: impl Fn(&Picture) -> bool) {
        wait_until(what, || test(&self.picture()));
    }

    pub fn picture(&self) -> Picture {
        let (width, height) = self.window_size();
        self.capture(Point::ZERO, width, height)
    }

    pub fn window_size(&self) -> (u16, u16) {
        let size = self.connection.get_geometry(self.window()).unwrap().reply().unwrap();
        (size.width, size.height)
    }

    /// The three pixels by three around `point`, which is much quicker to get than the whole picture.
    pub fn patch(&self, point: Point) -> Picture {
        self.capture(point - (1.0, 1.0), 3, 3)
    }

    fn capture(&self, corner: Point, width: u16, height: u16) -> Picture {
        let (x, y) = (corner.x as i16, corner.y as i16);
        let image = self.connection.get_image(ImageFormat::Z_PIXMAP, self.root, x, y, width, height, !0);
        let image = image.unwrap().reply().unwrap();
        match image.depth {
            16 => Picture::from_packed(width.into(), &image.data, 2, [(11, 5), (5, 6), (0, 5)]),
            30 => Picture::from_packed(width.into(), &image.data, 4, [(20, 10), (10, 10), (0, 10)]),
            _ => Picture::from_bgrx(width.into(), &image.data),
        }
    }

    /// Does what `xrdb` does.
    pub fn set_resources(&self, text: &str) {
        let (name, kind) = (AtomEnum::RESOURCE_MANAGER, AtomEnum::STRING);
        self.connection
            .change_property8(xproto::PropMode::REPLACE, self.root, name, kind, text.as_bytes())
            .unwrap()
            .check()
            .unwrap();
    }

    pub fn resize(&self, width: u32, height: u32) {
        let size = xproto::ConfigureWindowAux::new().width(width).height(height);
        self.connection.configure_window(self.window(), &size).unwrap().check().unwrap();
    }

    /// Runs `meanwhile` with a black window over the whole screen.
    pub fn covered(&self, meanwhile: impl FnOnce()) {
        let cover = self.connection.generate_id().unwrap();
        let (class, black) =
            (xproto::WindowClass::INPUT_OUTPUT, xproto::CreateWindowAux::new().background_pixel(0));
        self.connection
            .create_window(0, cover, self.root, 0, 0, SCREEN.0, SCREEN.1, 0, class, 0, &black)
            .unwrap();
        self.connection.map_window(cover).unwrap().check().unwrap();
        meanwhile();
        self.connection.destroy_window(cover).unwrap().check().unwrap();
    }

    pub fn move_mouse(&self, to: Point) {
        self.fake(xproto::MOTION_NOTIFY_EVENT, 0, to);
    }

    pub fn press(&self, button: u8) {
        self.fake(xproto::BUTTON_PRESS_EVENT, button, Point::ZERO);
    }

    pub fn release(&self, button: u8) {
        self.fake(xproto::BUTTON_RELEASE_EVENT, button, Point::ZERO);
    }

    pub fn drag(&self, button: u8, path: &[Point]) {
        self.move_mouse(path[0]);
        self.press(button);
        path[1..].iter().for_each(|&point| self.move_mouse(point));
        self.release(button);
    }

    pub fn click(&self, point: Point) {
        self.drag(LEFT, &[point]);
    }

    /// Taps the key that types `letter`.
    pub fn key(&self, letter: char) {
        self.hold(letter.into(), || {});
    }

    /// Taps the key that types `letter`, with Ctrl down.
    pub fn shortcut(&self, letter: char) {
        self.with_control(|| self.key(letter));
    }

    pub fn with_control(&self, meanwhile: impl FnOnce()) {
        self.hold(CONTROL, meanwhile);
    }

    fn hold(&self, symbol: u32, meanwhile: impl FnOnce()) {
        let (first, last) = (self.connection.setup().min_keycode, self.connection.setup().max_keycode);
        let map = self.connection.get_keyboard_mapping(first, last - first).unwrap().reply().unwrap();
        let place = map.keysyms.chunks(map.keysyms_per_keycode.into()).position(|key| key[0] == symbol);
        let code = first + u8::try_from(place.unwrap()).unwrap();
        self.fake(xproto::KEY_PRESS_EVENT, code, Point::ZERO);
        meanwhile();
        self.fake(xproto::KEY_RELEASE_EVENT, code, Point::ZERO);
    }

    /// Returns once the server has the event, so events from other devices keep their order with it.
    fn fake(&self, kind: u8, detail: u8, at: Point) {
        let (x, y) = (at.x.round() as i16, at.y.round() as i16);
        self.connection
            .xtest_fake_input(kind, detail, CURRENT_TIME, self.root, x, y, 0)
            .unwrap()
            .check()
            .unwrap();
    }
}

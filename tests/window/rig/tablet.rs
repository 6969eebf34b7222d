//! A real Xorg with a pen, an eraser and a touch screen, simulated by its `inputtest` driver. It needs root.
//!
//! The driver takes C structs over a socket, as laid out in Xorg's `xf86-input-inputtest-protocol.h`.

use std::io::{Read, Write};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::Command;

use kurbo::Point;
use tempfile::TempDir;

use super::PATIENCE;
use super::desk::{Desk, SCREEN};

const DEVICES: [(&str, &str); 3] =
    [("stylus", "PointerAbsoluteProximity"), ("eraser", "PointerAbsoluteProximity"), ("touch", "Touch")];

/// The server and its devices.
pub struct Tablet {
    pub desk: Desk,
    pub pen: Pen,
    pub eraser: Pen,
    pub screen: TouchScreen,
    _folder: TempDir,
}

impl Tablet {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("xorg.conf"), configuration(folder.path())).unwrap();
        // Debian's `Xorg` on the path is a wrapper that wants a console.
        let mut server = Command::new("/usr/lib/xorg/Xorg");
        server.arg("-config").arg(folder.path().join("xorg.conf"));
        server.arg("-logfile").arg(folder.path().join("xorg.log")).args(["-novtswitch", "-sharevts"]);
        let desk = Desk::on(&mut server).expect("xserver-xorg-core is not installed");
        let [pen, eraser, screen] = DEVICES.map(|(name, _)| Driver::connect(&folder.path().join(name)));
        Self { desk, pen: Pen(pen), eraser: Pen(eraser), screen: TouchScreen(screen), _folder: folder }
    }
}

fn configuration(folder: &Path) -> String {
    let (width, height) = SCREEN;
    let devices = DEVICES.map(|(name, kind)| {
        let socket = folder.join(name);
        format!(
            r#"Section "InputDevice"
                Identifier "{name}"
                Driver "inputtest"
                Option "DeviceType" "{kind}"
                Option "SocketPath" {socket:?}
                Option "PointerHasPressure" "on"
            EndSection"#
        )
    });
    let (devices, layout) =
        (devices.join("\n"), DEVICES.map(|(name, _)| format!("InputDevice {name:?}")).join("\n"));
    format!(
        r#"{devices}
        Section "Device"
            Identifier "memory"
            Driver "dummy"
            VideoRam 16384
        EndSection
        Section "Monitor"
            Identifier "any size"
            HorizSync 1-1000
            VertRefresh 1-1000
        EndSection
        Section "Screen"
            Identifier "desk"
            Device "memory"
            Monitor "any size"
            DefaultDepth 24
            SubSection "Display"
                Modes "{width}x{height}"
                Virtual {width} {height}
            EndSubSection
        EndSection
        Section "ServerLayout"
            Identifier "tablet"
            Screen "desk"
            Option "AutoAddDevices" "off"
            Option "AutoAddGPU" "off"
            {layout}
        EndSection
        "#
    )
}

/// One end of the pen. Pressures are from 0 to 1.
pub struct Pen(Driver);

impl Pen {
    /// Lands at the start of `path`, and follows it without lifting.
    pub fn land(&self, path: &[Point], pressure: f64) {
        self.slide(&path[..1], pressure);
        self.tip(true, path[0]);
        self.slide(&path[1..], pressure);
    }

    pub fn slide(&self, path: &[Point], pressure: f64) {
        for &point in path {
            self.0.event(Kind::Motion, &[ABSOLUTE, 0], point, pressure);
        }
    }

    pub fn draw(&self, path: &[Point], pressure: f64) {
        self.land(path, pressure);
        self.tip(false, path[path.len() - 1]);
    }

    /// The button on the barrel, which drivers give as the right one.
    pub fn side_button(&self, down: bool, at: Point) {
        self.0.event(Kind::Button, &[ABSOLUTE, 3, down.into(), 0], at, 0.0);
    }

    pub fn tip(&self, down: bool, at: Point) {
        self.0.event(Kind::Button, &[ABSOLUTE, 1, down.into(), 0], at, 0.0);
    }
}

/// A touch screen, with one contact at a time.
pub struct TouchScreen(Driver);

impl TouchScreen {
    // XInput's numbers for the three.
    const BEGIN: u32 = 18;
    const UPDATE: u32 = 19;
    const END: u32 = 20;

    /// Lands at the start of `path`, and follows it without lifting.
    pub fn land(&self, path: &[Point]) {
        self.contact(Self::BEGIN, path[0]);
        self.slide(&path[1..]);
    }

    pub fn slide(&self, path: &[Point]) {
        path.iter().for_each(|&point| self.contact(Self::UPDATE, point));
    }

    pub fn lift(&self, at: Point) {
        self.contact(Self::END, at);
    }

    pub fn draw(&self, path: &[Point]) {
        self.land(path);
        self.lift(path[path.len() - 1]);
    }

    fn contact(&self, phase: u32, at: Point) {
        self.0.event(Kind::Touch, &[1, phase], at, 1.0);
    }
}

const ABSOLUTE: u32 = 1;

#[derive(Clone, Copy)]
enum Kind {
    Version = 0,
    Sync = 1,
    Motion = 2,
    Button = 4,
    Touch = 6,
}

/// The socket of one device.
struct Driver(UnixStream);

impl Driver {
    fn connect(socket: &Path) -> Self {
        let driver = Self(UnixStream::connect(socket).unwrap());
        driver.0.set_read_timeout(Some(PATIENCE)).unwrap();
        driver.send(Kind::Version, [1u16, 1].map(u16::to_ne_bytes).as_flattened());
        (&driver.0).read_exact(&mut [0; 12]).unwrap();
        driver
    }

    /// Returns once the server has handled the event, so events from other devices keep their order with it.
    fn event(&self, kind: Kind, fields: &[u32], at: Point, pressure: f64) {
        // The first 64 are the axes' values, and the rest are those without acceleration.
        let mut axes = [0.0; 128];
        axes[0] = at.x / f64::from(SCREEN.0) * 65536.0;
        axes[1] = at.y / f64::from(SCREEN.1) * 65536.0;
        axes[4] = pressure * 1000.0;
        // No unaccelerated values, the mask of the axes that are set, and padding.
        let axes_header: [u32; 4] = [0, 1 << 0 | 1 << 1 | 1 << 4, 0, 0];
        let words = fields.iter().chain(&axes_header).flat_map(|word| word.to_ne_bytes());
        self.send(kind, &words.chain(axes.into_iter().flat_map(f64::to_ne_bytes)).collect::<Vec<_>>());
        self.send(Kind::Sync, &[]);
        (&self.0).read_exact(&mut [0; 8]).unwrap();
    }

    fn send(&self, kind: Kind, body: &[u8]) {
        let header = [8 + body.len() as u32, kind as u32].map(u32::to_ne_bytes);
        (&self.0).write_all(&[header.as_flattened(), body].concat()).unwrap();
    }
}

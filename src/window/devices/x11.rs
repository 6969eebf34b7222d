//! Finds out which device moves the cursor on X11.
//!
//! winit listens to the master pointer, which merges every mouse and pen. Asking the server who moved it last
//! gives a late answer, and a wrong one whenever a palm is on the screen. So this also selects the physical
//! devices' own presses and raw motion, on winit's connection. winit passes them on in order, each just ahead
//! of the master's copy.

use std::collections::HashMap;
use std::sync::Arc;

use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::connection::Connection;
use x11rb::protocol::xinput::{self, ConnectionExt as _, DeviceType, ValuatorMode, XIEventMask};
use x11rb::protocol::xproto::{self, ConnectionExt as _};
use x11rb::xcb_ffi::XCBConnection;

use super::system_cursor::{Axis, Source};

/// The physical devices behind the cursor.
pub struct Sources {
    connection: XCBConnection,
    root: xproto::Window,
    /// The devices met so far. A master pointer is `None`.
    known: HashMap<DeviceId, Option<Source>>,
    /// Keeps `connection` open.
    _window: Arc<Window>,
}

impl Sources {
    /// `None` if the window is not on X11.
    pub fn new(window: &Arc<Window>) -> Option<Self> {
        let (RawDisplayHandle::Xlib(display), RawWindowHandle::Xlib(handle)) =
            (window.display_handle().ok()?.as_raw(), window.window_handle().ok()?.as_raw())
        else {
            return None;
        };
        let (xlib, xlib_xcb) = (display.display?.as_ptr(), x11_dl::xlib_xcb::Xlib_xcb::open().ok()?);
        // SAFETY: `xlib` is winit's open display, which lives as long as the window that is stored beside the
        // connection. The connection is only borrowed (`false`), so it is closed once.
        #[allow(unsafe_code)]
        let connection = unsafe {
            XCBConnection::from_raw_xcb_connection((xlib_xcb.XGetXCBConnection)(xlib.cast()), false)
        }
        .ok()?;
        let root = connection.setup().roots.get(usize::try_from(display.screen).ok()?)?.root;
        let sources = Self { connection, root, known: HashMap::new(), _window: Arc::clone(window) };
        sources.select(handle.window.try_into().ok()?, XIEventMask::BUTTON_PRESS);
        Some(sources)
    }

    /// The source, if `event` is a physical device's own. Such an event says only who acts next.
    pub fn window_event(&mut self, event: &WindowEvent) -> Option<Source> {
        // Raw motion comes from the whole screen, so it is wanted only while the cursor is in the window.
        // A selection replaces the last one, and winit's own is for changes to the hierarchy.
        match *event {
            WindowEvent::MouseInput { device_id, .. } => return self.source(device_id),
            WindowEvent::CursorEntered { .. } => {
                self.select(self.root, XIEventMask::HIERARCHY | XIEventMask::RAW_MOTION);
            }
            WindowEvent::CursorLeft { .. } => self.select(self.root, XIEventMask::HIERARCHY),
            _ => {}
        }
        None
    }

    /// The source, if `event` is a physical device's motion.
    pub fn device_event(&mut self, device: DeviceId, event: &DeviceEvent) -> Option<Source> {
        match event {
            DeviceEvent::Motion { .. } => return self.source(device),
            // The server gives an unplugged device's number to the next one.
            DeviceEvent::Added | DeviceEvent::Removed => self.known.clear(),
            _ => {}
        }
        None
    }

    fn select(&self, window: xproto::Window, events: XIEventMask) {
        let mask = xinput::EventMask { deviceid: xinput::Device::ALL.into(), mask: vec![events] };
        // If the server refuses, a pen still draws, as a mouse.
        if let Ok(request) = self.connection.xinput_xi_select_events(window, &[mask]) {
            request.ignore_error();
        }
        let _ = self.connection.flush();
    }

    fn source(&mut self, device: DeviceId) -> Option<Source> {
        *self.known.entry(device).or_insert_with(|| describe(&self.connection, device))
    }
}

/// Asks the server what `device` is. `None` for a master pointer, or a device that has gone.
fn describe(connection: &XCBConnection, device: DeviceId) -> Option<Source> {
    // winit 0.30 shows a device's number only in its debug text: `DeviceId(X(DeviceId(7)))`.
    let number: u16 = format!("{device:?}").trim_matches(|c: char| !c.is_ascii_digit()).parse().ok()?;
    let info = connection.xinput_xi_query_device(number).ok()?.reply().ok()?.infos.pop()?;
    if info.type_ != DeviceType::SLAVE_POINTER {
        return None;
    }
    let label = connection.intern_atom(false, b"Abs Pressure").ok()?.reply().ok()?.atom;
    let axes = || info.classes.iter().filter_map(|class| class.data.as_valuator());
    let pressure = axes().find(|axis| axis.label == label && axis.max.integral > axis.min.integral);
    // Touchpads and touch screens may measure pressure too.
    let is_tablet = axes().any(|axis| axis.number == 0 && axis.mode == ValuatorMode::ABSOLUTE)
        && info.classes.iter().all(|class| class.data.as_touch().is_none());
    let Some(axis) = pressure.filter(|_| is_tablet) else { return Some(Source::default()) };

    // Every driver makes the eraser end a device of its own, and only its name tells which.
    let is_eraser = String::from_utf8_lossy(&info.name).to_lowercase().contains("eraser");
    let (min, max) = (axis.min.integral.into(), axis.max.integral.into());
    Some(Source {
        pointer: super::pen_end(is_eraser),
        pressure: Some(Axis { number: axis.number.into(), min, max }),
    })
}

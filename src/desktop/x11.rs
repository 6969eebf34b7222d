//! winit's connection to the X server, for what winit doesn't do.

use std::ffi::c_void;
use std::ptr::NonNull;
use std::sync::Arc;

use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::protocol::xproto;
use x11rb::xcb_ffi::XCBConnection;

/// The game's window, as the X server knows it.
pub struct X11Window {
    pub connection: XCBConnection,
    /// The same connection, as Xlib's `Display`.
    pub xlib: NonNull<c_void>,
    pub id: xproto::Window,
    /// Keeps the connection open.
    _window: Arc<Window>,
}

impl X11Window {
    /// `None` if the window is not on X11.
    pub fn of(window: &Arc<Window>) -> Option<Self> {
        let (RawDisplayHandle::Xlib(display), RawWindowHandle::Xlib(handle)) =
            (window.display_handle().ok()?.as_raw(), window.window_handle().ok()?.as_raw())
        else {
            return None;
        };
        let (xlib, xlib_xcb) = (display.display?, x11_dl::xlib_xcb::Xlib_xcb::open().ok()?);
        // SAFETY: `xlib` is winit's open display, which lives as long as the window that is stored beside the
        // connection. The connection is only borrowed (`false`), so it is closed once.
        #[allow(unsafe_code)]
        let connection = unsafe {
            XCBConnection::from_raw_xcb_connection((xlib_xcb.XGetXCBConnection)(xlib.as_ptr().cast()), false)
        }
        .ok()?;
        Some(Self { connection, xlib, id: handle.window.try_into().ok()?, _window: Arc::clone(window) })
    }
}

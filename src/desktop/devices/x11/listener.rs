//! Copies XInput's events as Xlib decodes them for winit, which passes on neither their device nor their time.

#![allow(unsafe_code)]

use std::collections::VecDeque;
use std::ffi::c_int;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use kurbo::Point;
use x11_dl::xinput2::{self as xi, XIDeviceEvent, XILeaveEvent};
use x11_dl::xlib::{Display, XGenericEventCookie, Xlib, xEvent};
use x11rb::connection::RequestConnection;
use x11rb::protocol::xinput;

use crate::desktop::x11::X11Window;

/// The parts of an XInput event that the game uses.
#[derive(Debug, Default)]
pub struct Event {
    /// One of XInput's `XI_` event types.
    pub kind: c_int,
    /// The physical device.
    pub device: u16,
    pub time: u32,
    /// A button's number, or a touch's id.
    pub detail: u32,
    pub position: Point,
    /// The number and raw value of each axis that the event gives.
    pub axes: Vec<(u16, f64)>,
}

type Decoder = unsafe extern "C" fn(*mut Display, *mut XGenericEventCookie, *mut xEvent) -> c_int;

// Xlib gives a decoder no pointer of our own, and winit opens one display in a process's life.
static LIBXI_DECODER: OnceLock<Decoder> = OnceLock::new();
static EVENTS: Mutex<VecDeque<Event>> = Mutex::new(VecDeque::new());

/// Starts to copy events. `None` if that can't be done, or has been already.
pub fn start(window: &X11Window) -> Option<()> {
    let extension = window.connection.extension_information(xinput::X11_EXTENSION_NAME).ok()??;
    let xlib = Xlib::open().ok().filter(|_| LIBXI_DECODER.get().is_none())?;
    let (display, opcode) = (window.xlib.as_ptr().cast(), extension.major_opcode.into());
    // SAFETY: the display is open, and no other thread uses it yet. `decode` keeps a decoder's contract by
    // calling the one that it replaces.
    let replaced = unsafe { (xlib.XESetWireToEventCookie)(display, opcode, Some(decode)) };
    LIBXI_DECODER.set(replaced?).ok()
}

/// The events that have been decoded and not yet taken, oldest first. No Xlib call may be made while this is held.
pub fn events() -> MutexGuard<'static, VecDeque<Event>> {
    EVENTS.lock().unwrap_or_else(PoisonError::into_inner)
}

unsafe extern "C" fn decode(
    display: *mut Display,
    cookie: *mut XGenericEventCookie,
    wire: *mut xEvent,
) -> c_int {
    let Some(libxi_decoder) = LIBXI_DECODER.get() else { return 0 };
    // SAFETY: the arguments are Xlib's own, passed on unchanged. Once libXi has succeeded, the cookie's data
    // is the struct that its type names.
    unsafe {
        let is_decoded = libxi_decoder(display, cookie, wire);
        if is_decoded != 0 {
            events().extend(copy(&*cookie));
        }
        is_decoded
    }
}

/// # Safety
/// The cookie must have been filled by libXi.
unsafe fn copy(cookie: &XGenericEventCookie) -> Option<Event> {
    let kind = cookie.evtype;
    match kind {
        xi::XI_HierarchyChanged => Some(Event { kind, ..Event::default() }),
        xi::XI_Leave => {
            // SAFETY: this type has this struct.
            let leave = unsafe { cookie.data.cast::<XILeaveEvent>().as_ref() }?;
            Some(Event { kind, time: leave.time as u32, ..Event::default() })
        }
        xi::XI_Motion | xi::XI_ButtonPress | xi::XI_ButtonRelease | xi::XI_TouchBegin..=xi::XI_TouchEnd => {
            // SAFETY: these types have this struct.
            let event = unsafe { cookie.data.cast::<XIDeviceEvent>().as_ref() }?;
            // The server makes up pointer events for a touch, and buttons for smooth scrolling.
            if kind < xi::XI_TouchBegin && event.flags & xi::XIPointerEmulated != 0 {
                return None;
            }
            let bits = u16::try_from(event.valuators.mask_len.saturating_mul(8)).ok()?;
            // SAFETY: the mask has `mask_len` bytes.
            let is_given = |axis: &u16| unsafe { *event.valuators.mask.add(usize::from(axis / 8)) } >> (axis % 8) & 1 == 1;
            // SAFETY: there is one value for each bit that is set in the mask.
            let value = |(index, axis)| (axis, unsafe { event.valuators.values.add(index).read_unaligned() });
            Some(Event {
                kind,
                device: event.sourceid.try_into().ok()?,
                time: event.time as u32,
                detail: event.detail.cast_unsigned(),
                position: Point::new(event.event_x, event.event_y),
                axes: (0..bits).filter(is_given).enumerate().map(value).collect(),
            })
        }
        _ => None,
    }
}

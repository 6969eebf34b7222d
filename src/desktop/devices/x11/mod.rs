//! Reads mice, pens and touches on X11, from XInput's own events.
//!
//! winit's events for them lack the device and the time, so they serve only to keep the place: they say how
//! far to read, so that a click never overtakes a key.

mod listener;

use std::collections::HashMap;
use std::sync::Arc;

use winit::event::{MouseButton, WindowEvent};
use winit::window::Window;
use x11_dl::xinput2 as xi;
use x11rb::protocol::xinput::{ConnectionExt as _, DeviceType, ValuatorMode};
use x11rb::protocol::xproto::ConnectionExt as _;
use x11rb::xcb_ffi::XCBConnection;

use super::Report;
use super::system_cursor::{Source, SystemCursor};
use crate::desktop::x11::X11Window;
use crate::input::{Phase, Pointer};
use listener::Event;

/// The physical devices behind the cursor.
pub struct Pointers {
    window: X11Window,
    /// The devices met so far, by number. One that is no pen is `None`.
    pens: HashMap<u16, Option<Pen>>,
}

/// One end of a pen.
#[derive(Clone, Copy)]
struct Pen {
    pointer: Pointer,
    pressure_axis: u16,
    /// The raw values of no pressure and of full pressure. The second is the greater.
    range: (f64, f64),
}

impl Pointers {
    /// `None` if the window is not on X11.
    pub fn new(window: &Arc<Window>) -> Option<Self> {
        let window = X11Window::of(window)?;
        listener::start(&window)?;
        Some(Self { window, pens: HashMap::new() })
    }

    /// What has happened up to one of winit's events.
    pub fn take_up_to(&mut self, event: &WindowEvent, cursor: &mut SystemCursor) -> Vec<Report> {
        let next_change = || {
            listener::events()
                .iter()
                .position(|event| phase_of_touch(event).is_some() || button_of(event).is_some())
        };
        let count = match event {
            WindowEvent::MouseInput {
                button: MouseButton::Left | MouseButton::Middle | MouseButton::Right,
                ..
            }
            | WindowEvent::Touch(_) => next_change().map_or(usize::MAX, |index| index + 1),
            WindowEvent::CursorMoved { .. } => next_change().unwrap_or(usize::MAX),
            _ => 0,
        };
        self.take(count, cursor)
    }

    pub fn take_all(&mut self, cursor: &mut SystemCursor) -> Vec<Report> {
        self.take(usize::MAX, cursor)
    }

    fn take(&mut self, count: usize, cursor: &mut SystemCursor) -> Vec<Report> {
        let events: Vec<_> = std::iter::from_fn(|| listener::events().pop_front()).take(count).collect();
        events.iter().filter_map(|event| self.read(event, cursor)).collect()
    }

    fn read(&mut self, event: &Event, cursor: &mut SystemCursor) -> Option<Report> {
        let stamp = Some(event.time);
        if let Some(phase) = phase_of_touch(event) {
            return Some(Report::new(Pointer::Finger(event.detail.into()), phase, event.position, stamp));
        }
        match event.kind {
            xi::XI_HierarchyChanged => {
                // The server gives an unplugged device's number to the next one.
                self.pens.clear();
                None
            }
            xi::XI_Leave => Some(cursor.left(Source { stamp, ..Source::default() })),
            xi::XI_Motion => Some(cursor.moved(self.source(event), event.position)),
            _ => {
                let source = self.source(event);
                // Axes 0 and 1 are x and y. Without them the event is merely where the cursor was left.
                if !source.pointer.is_pen() || event.axes.iter().any(|(axis, _)| *axis <= 1) {
                    cursor.place(source.pointer, event.position);
                }
                cursor.button(source, button_of(event)?, event.kind == xi::XI_ButtonPress)
            }
        }
    }

    fn source(&mut self, event: &Event) -> Source {
        let stamp = Some(event.time);
        let pen =
            *self.pens.entry(event.device).or_insert_with(|| describe(&self.window.connection, event.device));
        let Some(Pen { pointer, pressure_axis, range: (none, full) }) = pen else {
            return Source { stamp, ..Source::default() };
        };
        let raw = event.axes.iter().find(|(axis, _)| *axis == pressure_axis);
        Source { pointer, pressure: raw.map(|(_, value)| (value - none) / (full - none)), stamp }
    }
}

fn phase_of_touch(event: &Event) -> Option<Phase> {
    match event.kind {
        xi::XI_TouchBegin => Some(Phase::Press),
        xi::XI_TouchUpdate => Some(Phase::Move),
        xi::XI_TouchEnd => Some(Phase::Release),
        _ => None,
    }
}

fn button_of(event: &Event) -> Option<MouseButton> {
    match event.detail {
        _ if !matches!(event.kind, xi::XI_ButtonPress | xi::XI_ButtonRelease) => None,
        1 => Some(MouseButton::Left),
        2 => Some(MouseButton::Middle),
        3 => Some(MouseButton::Right),
        _ => None,
    }
}

/// Asks the server whether a device is a pen.
fn describe(connection: &XCBConnection, device: u16) -> Option<Pen> {
    let info = connection.xinput_xi_query_device(device).ok()?.reply().ok()?.infos.pop()?;
    let label = connection.intern_atom(false, b"Abs Pressure").ok()?.reply().ok()?.atom;
    let axes = || info.classes.iter().filter_map(|class| class.data.as_valuator());
    let pressure = axes().find(|axis| axis.label == label && axis.max.integral > axis.min.integral)?;
    // Touchpads and touch screens may measure pressure too.
    let is_tablet = info.type_ == DeviceType::SLAVE_POINTER
        && axes().any(|axis| axis.number == 0 && axis.mode == ValuatorMode::ABSOLUTE)
        && info.classes.iter().all(|class| class.data.as_touch().is_none());
    // Every driver makes the eraser end a device of its own, and only its name tells which.
    let is_eraser = String::from_utf8_lossy(&info.name).to_lowercase().contains("eraser");
    is_tablet.then(|| Pen {
        pointer: super::pen_end(is_eraser),
        pressure_axis: pressure.number,
        range: (pressure.min.integral.into(), pressure.max.integral.into()),
    })
}

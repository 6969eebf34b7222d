//! Reads pens on macOS, where they move the cursor and winit reports them as the mouse.
//!
//! A monitor sees each `NSEvent` just before winit does, and notes what winit will leave out.

#![allow(unsafe_code)]

use std::cell::Cell;
use std::ptr::NonNull;
use std::rc::Rc;

use block2::RcBlock;
use kurbo::Point;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_app_kit::{NSEvent, NSEventMask, NSEventSubtype, NSEventType, NSPointingDeviceType};

use super::system_cursor::Source;
use super::{Report, pen_end};
use crate::desktop::mailbox::Mailbox;
use crate::input::Phase;

/// The events that a pen can make. Asking most other kinds for their subtype raises an exception.
const HAVE_SUBTYPES: [NSEventType; 10] = [
    NSEventType::MouseMoved,
    NSEventType::LeftMouseDown,
    NSEventType::LeftMouseDragged,
    NSEventType::LeftMouseUp,
    NSEventType::RightMouseDown,
    NSEventType::RightMouseDragged,
    NSEventType::RightMouseUp,
    NSEventType::OtherMouseDown,
    NSEventType::OtherMouseDragged,
    NSEventType::OtherMouseUp,
];

/// The monitor. Dropping this removes it.
pub struct Tablet {
    monitor: Option<Retained<AnyObject>>,
    state: Rc<State>,
}

#[derive(Default)]
struct State {
    /// Of the latest event.
    source: Cell<Source>,
    /// Only a proximity event says which end of the pen has come.
    is_eraser: Cell<bool>,
}

impl Tablet {
    pub fn new(mailbox: &Mailbox<Report>) -> Self {
        // Otherwise moves that wait in the queue are merged, and a fast curve is a polygon.
        NSEvent::setMouseCoalescingEnabled(false);
        let (state, mailbox) = (Rc::new(State::default()), mailbox.clone());
        let watcher = Rc::clone(&state);
        let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: AppKit keeps the event alive during the call.
            if let Some(report) = watcher.read(unsafe { event.as_ref() }) {
                mailbox.post(report);
            }
            event.as_ptr()
        });
        // SAFETY: the handler returns the event that it was given, and is called on this, the main thread.
        let monitor =
            unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &handler) };
        Self { monitor, state }
    }

    /// The device behind the event that winit is reporting.
    pub fn source(&self) -> Source {
        self.state.source.get()
    }
}

impl Drop for Tablet {
    fn drop(&mut self) {
        if let Some(monitor) = &self.monitor {
            // SAFETY: it is the object that adding the monitor returned, and is removed once.
            unsafe { NSEvent::removeMonitor(monitor) };
        }
    }
}

impl State {
    /// Notes an event's device. Returns a report if a pen came in range or left it.
    fn read(&self, event: &NSEvent) -> Option<Report> {
        let stamp = Some((event.timestamp() * 1000.0) as u64 as u32);
        let subtype = HAVE_SUBTYPES.contains(&event.r#type()).then(|| event.subtype());
        if event.r#type() == NSEventType::TabletProximity || subtype == Some(NSEventSubtype::TabletProximity)
        {
            self.is_eraser.set(event.pointingDeviceType() == NSPointingDeviceType::Eraser);
            let phase = if event.isEnteringProximity() { Phase::Enter } else { Phase::Leave };
            self.source.set(Source { stamp, ..Source::default() });
            return Some(Report::new(pen_end(self.is_eraser.get()), phase, Point::ORIGIN, stamp));
        }
        let mut source = Source { stamp, ..Source::default() };
        if subtype == Some(NSEventSubtype::TabletPoint) {
            // Apple gives pressure for presses, drags and releases. A plain move is a hover.
            let pressure = if event.r#type() == NSEventType::MouseMoved { 0.0 } else { event.pressure() };
            (source.pointer, source.pressure) = (pen_end(self.is_eraser.get()), Some(pressure.into()));
        }
        self.source.set(source);
        None
    }
}

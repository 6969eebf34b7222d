//! Reads pens and fingers on Windows, from the window's `WM_POINTER` messages.
//!
//! winit would report both as touches, with no hover, buttons, times or cancelling. So the window is
//! subclassed, and those messages never reach winit. The mouse's still do.

#![allow(unsafe_code)]

mod history;

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use kurbo::Point;
use windows_sys::Win32::Foundation::{BOOL, FALSE, FARPROC, HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::System::LibraryLoader::{GetModuleHandleW, GetProcAddress};
use windows_sys::Win32::UI::Controls::{FEEDBACK_GESTURE_PRESSANDTAP, FEEDBACK_TOUCH_CONTACTVISUALIZATION};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, RemoveWindowSubclass, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    WM_POINTERCAPTURECHANGED, WM_POINTERDOWN, WM_POINTERENTER, WM_POINTERLEAVE, WM_POINTERUP,
    WM_POINTERUPDATE,
};
use windows_sys::{s, w};
use winit::window::Window;

use super::Report;
use crate::desktop::mailbox::Mailbox;
use crate::desktop::win32;
use crate::input::{Phase, Pointer};

/// From `tpcshrd.h`. The answer turns off press-and-hold, the rings for a tap and for the barrel button, and flicks.
const WM_TABLET_QUERYSYSTEMGESTURESTATUS: u32 = 0x02CC;
const NO_PEN_GESTURES: LRESULT = 0x1 | 0x8 | 0x10 | 0x1_0000;

/// The subclass. Dropping this removes it.
pub struct Pointers {
    handle: HWND,
    /// The window procedure has a pointer to this.
    _listener: Box<Listener>,
    _window: Arc<Window>,
}

struct Listener {
    mailbox: Mailbox<Report>,
    /// What each pointer that is down landed as, by id. A pen's eraser button may be let go in mid-stroke.
    down: RefCell<HashMap<u32, Pointer>>,
}

impl Pointers {
    pub fn new(window: &Arc<Window>, mailbox: &Mailbox<Report>) -> Option<Self> {
        let handle = win32::handle_of(window)?;
        turn_off_feedback(handle);
        let listener = Box::new(Listener { mailbox: mailbox.clone(), down: RefCell::default() });
        // SAFETY: this is the window's thread, and the subclass is removed before the listener is freed.
        let is_set = unsafe { SetWindowSubclass(handle, Some(procedure), 0, &raw const *listener as usize) };
        (is_set != 0).then(|| Self { handle, _listener: listener, _window: Arc::clone(window) })
    }
}

impl Drop for Pointers {
    fn drop(&mut self) {
        // SAFETY: the window is alive, and the procedure and its id are those that were set.
        unsafe { RemoveWindowSubclass(self.handle, Some(procedure), 0) };
    }
}

/// Turns off the rings and squares that Windows draws round a pen or a finger.
fn turn_off_feedback(window: HWND) {
    type SetFeedback = unsafe extern "system" fn(HWND, i32, u32, u32, *const BOOL) -> BOOL;
    // SAFETY: the names end in a 0, and the type is that of `SetWindowFeedbackSetting`. It is looked up, since
    // Wine 8 lacks it. The pointer and the size are those of a `BOOL`.
    unsafe {
        let found = GetProcAddress(GetModuleHandleW(w!("user32.dll")), s!("SetWindowFeedbackSetting"));
        let Some(set) = std::mem::transmute::<FARPROC, Option<SetFeedback>>(found) else { return };
        for feedback in FEEDBACK_TOUCH_CONTACTVISUALIZATION..=FEEDBACK_GESTURE_PRESSANDTAP {
            set(window, feedback, 0, size_of::<BOOL>() as u32, &FALSE);
        }
    }
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _subclass: usize,
    listener: usize,
) -> LRESULT {
    if message == WM_TABLET_QUERYSYSTEMGESTURESTATUS {
        return NO_PEN_GESTURES;
    }
    // SAFETY: `listener` is the pointer that `Pointers` gave, which outlives the subclass.
    let listener = unsafe { &*(listener as *const Listener) };
    let reports = listener.read(window, message, (wparam & 0xFFFF) as u32);
    if reports.is_empty() {
        // SAFETY: the arguments are passed on unchanged.
        return unsafe { DefSubclassProc(window, message, wparam, lparam) };
    }
    reports.into_iter().for_each(|report| listener.mailbox.post(report));
    0
}

impl Listener {
    /// What a message reports, oldest first. `id` is its pointer's, if it is about one.
    fn read(&self, window: HWND, message: u32, id: u32) -> Vec<Report> {
        let nowhere = |pointer, phase| Report::new(pointer, phase, Point::new(f64::NAN, f64::NAN), None);
        match message {
            WM_POINTERDOWN | WM_POINTERUPDATE | WM_POINTERUP => history::of(window, id)
                .into_iter()
                .map(|report| self.with_its_first_end(id, report))
                .collect(),
            WM_POINTERENTER if history::is_pen(id) => vec![nowhere(Pointer::Pen, Phase::Enter)],
            WM_POINTERLEAVE if history::is_pen(id) => vec![nowhere(Pointer::Pen, Phase::Leave)],
            // No release will follow. The system takes a touch for a gesture of its own, but a pen's ink is meant.
            WM_POINTERCAPTURECHANGED => Vec::from_iter(self.down.borrow_mut().remove(&id).map(|pointer| {
                nowhere(pointer, if pointer.is_pen() { Phase::Release } else { Phase::Cancel })
            })),
            _ => Vec::new(),
        }
    }

    fn with_its_first_end(&self, id: u32, mut report: Report) -> Report {
        let mut down = self.down.borrow_mut();
        let landed_as = match report.event.phase {
            Phase::Press => down.insert(id, report.event.pointer).and(None),
            Phase::Release | Phase::Cancel => down.remove(&id),
            _ => down.get(&id).copied(),
        };
        report.event.pointer = landed_as.unwrap_or(report.event.pointer);
        report
    }
}

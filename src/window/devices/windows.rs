//! Tells a pen from a finger on Windows, where winit reports both as touches.

use std::collections::HashMap;

use windows_sys::Win32::UI::Input::Pointer::{GetPointerPenInfo, GetPointerType, POINTER_PEN_INFO};
use windows_sys::Win32::UI::WindowsAndMessaging::{PEN_FLAG_ERASER, PEN_FLAG_INVERTED, PT_PEN};
use winit::event::{Touch, TouchPhase};

use crate::input::Pointer;

/// The pens that are on the screen, by pointer id.
///
/// A stroke keeps the end that it began with. Windows answers only while it handles the pointer's message,
/// and a pen's eraser button may be let go in mid-stroke.
#[derive(Default)]
pub struct Pens(HashMap<u64, Pointer>);

impl Pens {
    /// Which end of a pen `touch` is, or `None` for a finger.
    pub fn identify(&mut self, touch: &Touch) -> Option<Pointer> {
        let pressed = self.0.remove(&touch.id).filter(|_| touch.phase != TouchPhase::Started);
        let end = pressed.or_else(|| ask(touch.id.try_into().ok()?))?;
        if touch.phase == TouchPhase::Started || (touch.phase == TouchPhase::Moved && pressed.is_some()) {
            self.0.insert(touch.id, end);
        }
        Some(end)
    }
}

/// Asks Windows about a pointer. A touch's id is the system's pointer id.
#[allow(unsafe_code)]
fn ask(id: u32) -> Option<Pointer> {
    let mut kind = 0;
    // SAFETY: `kind` is valid to write to. An unknown id only makes the call fail.
    if unsafe { GetPointerType(id, &mut kind) } == 0 || kind != PT_PEN {
        return None;
    }
    // SAFETY: the struct holds only numbers, so zeroes are a valid value, and it is valid to write to.
    let flags = unsafe {
        let mut info: POINTER_PEN_INFO = std::mem::zeroed();
        GetPointerPenInfo(id, &mut info);
        info.penFlags
    };
    Some(super::pen_end(flags & (PEN_FLAG_ERASER | PEN_FLAG_INVERTED) != 0))
}

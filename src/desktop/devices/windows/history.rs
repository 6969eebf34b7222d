//! Asks Windows for the samples behind the pointer message that is being handled.
//!
//! A pen samples faster than messages are read, and one message stands for all samples since the last.

#![allow(unsafe_code)]

use std::mem::zeroed;

use kurbo::{Point, Vec2};
use windows_sys::Win32::Foundation::{BOOL, HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::ClientToScreen;
use windows_sys::Win32::System::Performance::QueryPerformanceFrequency;
use windows_sys::Win32::UI::Input::Pointer::{
    GetPointerDeviceRects, GetPointerInfoHistory, GetPointerPenInfoHistory, GetPointerType,
    POINTER_FLAG_CANCELED, POINTER_FLAG_DOWN, POINTER_FLAG_UP, POINTER_INFO, POINTER_PEN_INFO,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    PEN_FLAG_BARREL, PEN_FLAG_ERASER, PEN_FLAG_INVERTED, PEN_MASK_PRESSURE, PT_PEN, PT_TOUCH,
};

use crate::desktop::devices::{Report, pen_end};
use crate::input::{Phase, Pointer};

const FULL_PRESSURE: f64 = 1024.0;

/// The most samples taken from one message: a second of a fast pen. Beyond that Windows gives the newest.
const MAX_SAMPLES: usize = 512;

pub fn is_pen(id: u32) -> bool {
    kind_of(id) == Some(PT_PEN)
}

/// A pen's or a finger's samples, oldest first. There are none for any other pointer.
pub fn of(window: HWND, id: u32) -> Vec<Report> {
    let mut corner = POINT { x: 0, y: 0 };
    // SAFETY: `corner` is valid to write to.
    unsafe { ClientToScreen(window, &mut corner) };
    let corner = Vec2::new(corner.x.into(), corner.y.into());
    let report = |pointer, info: &POINTER_INFO| {
        Report::new(pointer, phase(info), on_screen(info) - corner, stamp(info))
    };
    match kind_of(id) {
        Some(PT_PEN) => {
            let of_pen = |pen: POINTER_PEN_INFO| {
                let end = pen_end(pen.penFlags & (PEN_FLAG_ERASER | PEN_FLAG_INVERTED) != 0);
                let pressure =
                    (pen.penMask & PEN_MASK_PRESSURE != 0).then(|| f64::from(pen.pressure) / FULL_PRESSURE);
                report(end, &pen.pointerInfo).with_pen_state(pressure, pen.penFlags & PEN_FLAG_BARREL != 0)
            };
            // SAFETY: the function fills an array of the struct that it names.
            unsafe { samples(id, GetPointerPenInfoHistory) }.map(of_pen).collect()
        }
        Some(PT_TOUCH) => {
            // SAFETY: as above.
            unsafe { samples(id, GetPointerInfoHistory) }
                .map(|info| report(Pointer::Finger(id.into()), &info))
                .collect()
        }
        _ => Vec::new(),
    }
}

fn kind_of(id: u32) -> Option<i32> {
    let mut kind = 0;
    // SAFETY: `kind` is valid to write to. An unknown id only makes the call fail.
    (unsafe { GetPointerType(id, &mut kind) } != 0).then_some(kind)
}

/// # Safety
/// `get` must be one of the `GetPointer…History` functions: given room for so many, it writes no more than
/// that, newest first, and says how many there are in all.
unsafe fn samples<T>(
    id: u32,
    get: unsafe extern "system" fn(u32, *mut u32, *mut T) -> BOOL,
) -> impl Iterator<Item = T> {
    let (mut samples, mut count) = (Vec::with_capacity(MAX_SAMPLES), MAX_SAMPLES as u32);
    // SAFETY: the vector has room for `count`, and the call has written as many as it is then given.
    unsafe {
        if get(id, &mut count, samples.as_mut_ptr()) != 0 {
            samples.set_len(MAX_SAMPLES.min(count as usize));
        }
    }
    samples.into_iter().rev()
}

fn phase(info: &POINTER_INFO) -> Phase {
    [
        (POINTER_FLAG_CANCELED, Phase::Cancel),
        (POINTER_FLAG_DOWN, Phase::Press),
        (POINTER_FLAG_UP, Phase::Release),
    ]
    .into_iter()
    .find_map(|(flag, phase)| (info.pointerFlags & flag != 0).then_some(phase))
    .unwrap_or(Phase::Move)
}

/// The position, to a fraction of a pixel where the device's own finer one agrees with the whole pixel.
fn on_screen(info: &POINTER_INFO) -> Point {
    let pixel = Point::new(info.ptPixelLocation.x.into(), info.ptPixelLocation.y.into());
    // SAFETY: the rectangles hold only numbers, and are valid to write to. If the call fails they stay
    // empty, and the finer position is no number.
    let (device, screen) = unsafe {
        let (mut device, mut screen): (RECT, RECT) = (zeroed(), zeroed());
        GetPointerDeviceRects(info.sourceDevice, &mut device, &mut screen);
        (device, screen)
    };
    let map = |value: i32, from: [i32; 2], to: [i32; 2]| {
        let ([from_start, from_end], [to_start, to_end]) = (from.map(f64::from), to.map(f64::from));
        to_start + (f64::from(value) - from_start) * (to_end - to_start) / (from_end - from_start)
    };
    let fine = Point::new(
        map(info.ptHimetricLocation.x, [device.left, device.right], [screen.left, screen.right]),
        map(info.ptHimetricLocation.y, [device.top, device.bottom], [screen.top, screen.bottom]),
    );
    if fine.distance(pixel) < 2.0 { fine } else { pixel }
}

/// From the performance counter. The message's own time moves in steps of 16 ms.
fn stamp(info: &POINTER_INFO) -> Option<u32> {
    let mut per_second = 0;
    // SAFETY: `per_second` is valid to write to.
    unsafe { QueryPerformanceFrequency(&mut per_second) };
    let milliseconds = (u128::from(info.PerformanceCount) * 1000).checked_div(per_second.try_into().ok()?)?;
    Some(milliseconds as u32)
}

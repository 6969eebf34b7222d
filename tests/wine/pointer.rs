//! A simulated pen and finger, which `pointers.c` delivers from inside the game.

use std::ptr::null_mut;
use std::time::Duration;

use kurbo::Point;
use windows_sys::Win32::Foundation::POINT;
use windows_sys::Win32::System::DataExchange::COPYDATASTRUCT;
use windows_sys::Win32::System::LibraryLoader::{GetProcAddress, LoadLibraryW};
use windows_sys::Win32::System::Performance::{QueryPerformanceCounter, QueryPerformanceFrequency};
use windows_sys::Win32::UI::Input::Pointer::{
    POINTER_FLAG_CANCELED, POINTER_FLAG_DOWN, POINTER_FLAG_UP, POINTER_FLAG_UPDATE, POINTER_PEN_INFO,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetWindowThreadProcessId, HOOKPROC, PEN_MASK_PRESSURE, PT_PEN, PT_TOUCH, SendMessageW, SetWindowsHookExW,
    WH_CALLWNDPROC, WM_COPYDATA, WM_NULL, WM_POINTERDOWN, WM_POINTERENTER, WM_POINTERLEAVE, WM_POINTERUP,
    WM_POINTERUPDATE,
};

use crate::game::{Game, wide};

/// As in `pointers.c`.
const DEVICE_UNITS_TO_A_PIXEL: f64 = 16.0;
const SAMPLES_A_SECOND: u32 = 200;
const SAMPLES_A_MESSAGE: usize = 6;

/// A screen that feels pens and fingers.
pub struct Screen<'a>(&'a Game);

impl<'a> Screen<'a> {
    pub fn plug_into(game: &'a Game) -> Self {
        // SAFETY: the names end in a 0, and the library's `hook` is a hook procedure. The hook ends with the
        // game's thread.
        let hook = unsafe {
            let library = LoadLibraryW(wide("pointers.dll").as_ptr());
            assert_ne!(library, 0, "pointers.dll is built by scripts/test-windows");
            let procedure =
                std::mem::transmute::<Option<_>, HOOKPROC>(GetProcAddress(library, c"hook".as_ptr().cast()));
            SetWindowsHookExW(
                WH_CALLWNDPROC,
                procedure,
                library,
                GetWindowThreadProcessId(game.window, null_mut()),
            )
        };
        assert_ne!(hook, 0);
        // SAFETY: the message has no pointer.
        unsafe { SendMessageW(game.window, WM_NULL, 0, 0) };
        Self(game)
    }

    /// `flags` say which way up it is, and which buttons are held.
    pub fn pen(&self, flags: u32) -> Pointer<'a> {
        Pointer { game: self.0, kind: PT_PEN, flags }
    }

    pub fn finger(&self) -> Pointer<'a> {
        Pointer { game: self.0, kind: PT_TOUCH, flags: 0 }
    }
}

/// Pressures are from 0 to 1024.
pub struct Pointer<'a> {
    game: &'a Game,
    kind: i32,
    flags: u32,
}

impl Pointer<'_> {
    /// Comes in range, and follows `path` in the air.
    pub fn hover(&self, path: &[Point]) {
        self.send(WM_POINTERENTER, POINTER_FLAG_UPDATE, &path[..1], 0);
        self.send(WM_POINTERUPDATE, POINTER_FLAG_UPDATE, path, 0);
    }

    pub fn leave(&self) {
        self.send(WM_POINTERLEAVE, POINTER_FLAG_UPDATE, &[Point::ZERO], 0);
    }

    pub fn draw(&self, path: &[Point], pressure: u32) {
        self.hover(&path[..1]);
        self.send(WM_POINTERDOWN, POINTER_FLAG_DOWN, &path[..1], pressure);
        for batch in path[1..].chunks(SAMPLES_A_MESSAGE) {
            self.send(WM_POINTERUPDATE, POINTER_FLAG_UPDATE, batch, pressure);
        }
        self.send(WM_POINTERUP, POINTER_FLAG_UP, &path[path.len() - 1..], 0);
    }

    pub fn land_and_be_cancelled(&self, point: Point) {
        self.send(WM_POINTERDOWN, POINTER_FLAG_DOWN, &[point], 0);
        self.send(WM_POINTERUP, POINTER_FLAG_UP | POINTER_FLAG_CANCELED, &[point], 0);
    }

    /// Lets the time for some samples pass, and sends them as one message.
    fn send(&self, message: u32, pointer_flags: u32, path: &[Point], pressure: u32) {
        std::thread::sleep(Duration::from_secs(path.len() as u64) / SAMPLES_A_SECOND);
        let (mut now, mut per_second) = (0, 0);
        // SAFETY: both are valid to write to.
        unsafe { (QueryPerformanceCounter(&mut now), QueryPerformanceFrequency(&mut per_second)) };
        let sample = |(&point, age): (&Point, i64)| {
            let Point { x, y } = self.game.on_screen(point);
            let scaled = |by: f64| POINT { x: (x * by).round() as i32, y: (y * by).round() as i32 };
            // SAFETY: the struct holds only numbers.
            let mut pen: POINTER_PEN_INFO = unsafe { std::mem::zeroed() };
            (pen.penFlags, pen.penMask, pen.pressure) = (self.flags, PEN_MASK_PRESSURE, pressure);
            let info = &mut pen.pointerInfo;
            (info.pointerType, info.pointerId, info.pointerFlags) =
                (self.kind, self.kind as u32, pointer_flags);
            (info.ptPixelLocation, info.ptHimetricLocation) = (scaled(1.0), scaled(DEVICE_UNITS_TO_A_PIXEL));
            info.PerformanceCount = (now - age * per_second / i64::from(SAMPLES_A_SECOND)) as u64;
            pen
        };
        let mut samples: Vec<_> = path.iter().rev().zip(0..).map(sample).collect();
        let size = size_of_val(samples.as_slice()) as u32;
        let data =
            COPYDATASTRUCT { dwData: message as usize, cbData: size, lpData: samples.as_mut_ptr().cast() };
        // SAFETY: the data and its samples outlive the call.
        let was_delivered =
            unsafe { SendMessageW(self.game.window, WM_COPYDATA, 0, &raw const data as isize) };
        assert_eq!(was_delivered, 1, "pointers.dll is not in the game");
    }
}

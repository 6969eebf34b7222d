//! What the window needs of Windows, apart from its pens: cloaking, resting, and the console.

#![allow(unsafe_code)]

use std::io::{self, IsTerminal};
use std::os::windows::io::AsRawHandle;
use std::ptr::{null, null_mut};

use windows_sys::Win32::Foundation::{BOOL, HWND};
use windows_sys::Win32::Graphics::Dwm::{DWMWA_CLOAK, DwmSetWindowAttribute};
use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    FindWindowExW, GetWindowThreadProcessId, SWP_HIDEWINDOW, SWP_NOACTIVATE, SWP_NOMOVE, SWP_NOSIZE,
    SWP_NOZORDER, SetWindowPos,
};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

/// `None` on any thread but the window's own.
pub fn handle_of(window: &Window) -> Option<HWND> {
    let RawWindowHandle::Win32(handle) = window.window_handle().ok()?.as_raw() else { return None };
    Some(handle.hwnd.get())
}

/// A cloaked window can be drawn in, as a hidden one can't, but it isn't on the screen.
pub fn set_cloaked(window: &Window, is_cloaked: bool) {
    let (Some(handle), value) = (handle_of(window), BOOL::from(is_cloaked)) else { return };
    // SAFETY: the window is alive, and the pointer and size are those of `value`.
    unsafe {
        DwmSetWindowAttribute(
            handle,
            DWMWA_CLOAK as u32,
            (&raw const value).cast(),
            size_of::<BOOL>() as u32,
        );
    }
}

/// Hides the empty window that winit receives the loop's own messages in. It must come before the loop runs.
///
/// For each message winit asks to paint that window, and then ignores the paint. Windows signals it once. Wine
/// goes on signalling it for ever, so that the loop never sleeps. A hidden window is not painted.
pub fn hide_message_window() {
    let class = windows_sys::w!("Winit Thread Event Target");
    // SAFETY: the class is a wide string with a nul at its end.
    let next = |&after: &HWND| Some(unsafe { FindWindowExW(0, after, class, null()) }).filter(|&it| it != 0);
    for window in std::iter::successors(next(&0), next) {
        // SAFETY: the calls take no pointer but a null one, and fail for a window that has gone.
        unsafe {
            if GetWindowThreadProcessId(window, null_mut()) == GetCurrentThreadId() {
                let only_hide = SWP_HIDEWINDOW | SWP_NOACTIVATE | SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER;
                SetWindowPos(window, 0, 0, 0, 0, 0, only_hide);
            }
        }
    }
}

/// Whether nobody will see what is printed: it isn't redirected, and no shell shares the console. So it is
/// when Explorer starts the game.
pub fn is_stderr_unread() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the buffer has room for as many ids as the call is told.
    let sharers = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) };
    sharers <= 1 && (io::stderr().is_terminal() || io::stderr().as_raw_handle().is_null())
}

/// Closes the console that Windows opened for this process alone.
pub fn close_console() {
    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    // SAFETY: neither call takes a pointer. The console's handles are forgotten first, since a file that is
    // opened later may be given the same number. The standard library takes a null one as a sink.
    unsafe {
        for (stream, _) in streams.into_iter().filter(|(_, is_console)| *is_console) {
            SetStdHandle(stream, 0);
        }
        FreeConsole();
    }
}

//! Being told to stop: by `kill`, Ctrl+C, a closed terminal or a logout.

use std::io;
use std::time::Duration;

/// A logout sends several signals at once, so a second one must not cut the saving short.
const TIME_TO_SAVE: Duration = Duration::from_secs(10);

/// Calls back, on a thread of its own, when the process gets SIGTERM, SIGINT or SIGHUP. The thread sleeps
/// until then. If the process is still running ten seconds later, the signal ends it after all.
#[cfg(unix)]
pub fn on_termination(call_back: impl FnOnce() + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGTERM, SIGINT, SIGHUP])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            call_back();
            std::thread::sleep(TIME_TO_SAVE);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}

/// Calls back on Ctrl+C or Ctrl+Break in the console, and when the console is closed.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn on_termination(call_back: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
    use std::sync::OnceLock;

    use windows_sys::Win32::Foundation::{BOOL, FALSE, TRUE};
    use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;

    static CALL_BACK: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

    // Windows runs this on a thread of its own, and ends the process when it returns.
    extern "system" fn handler(_event: u32) -> BOOL {
        CALL_BACK.get().into_iter().for_each(|call_back| call_back());
        std::thread::sleep(TIME_TO_SAVE);
        FALSE
    }

    CALL_BACK.get_or_init(|| Box::new(call_back));
    // SAFETY: the handler has the type that is asked for, and lasts as long as the process.
    if unsafe { SetConsoleCtrlHandler(Some(handler), TRUE) } == FALSE {
        Err(io::Error::last_os_error())
    } else {
        Ok(())
    }
}

/// Windows ends a process at logoff as soon as its window has agreed. So the window declines, and calls back
/// to be closed as the player would close it. The logoff goes on once the process has ended.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn on_logoff(window: &winit::window::Window, call_back: impl Fn() + 'static) {
    use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
    use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
    use windows_sys::Win32::UI::WindowsAndMessaging::WM_QUERYENDSESSION;

    unsafe extern "system" fn procedure(
        window: HWND,
        message: u32,
        wparam: WPARAM,
        lparam: LPARAM,
        _subclass: usize,
        call_back: usize,
    ) -> LRESULT {
        if message != WM_QUERYENDSESSION {
            // SAFETY: the arguments are passed on unchanged.
            return unsafe { DefSubclassProc(window, message, wparam, lparam) };
        }
        // SAFETY: it is the pointer that was given below, and is never freed.
        let call_back = unsafe { &*(call_back as *const Box<dyn Fn()>) };
        call_back();
        0
    }

    let call_back: *const Box<dyn Fn()> = Box::into_raw(Box::new(Box::new(call_back) as Box<dyn Fn()>));
    if let Some(handle) = super::win32::handle_of(window) {
        // SAFETY: this is the window's thread, and the procedure has the type that is asked for.
        unsafe { SetWindowSubclass(handle, Some(procedure), 0, call_back as usize) };
    }
}

//! Reaches the display and makes a window on it, or says plainly why not.

use std::panic::{self, AssertUnwindSafe};

use tiny_skia::Pixmap;
use winit::dpi::{LogicalPosition, LogicalSize, validate_scale_factor};
use winit::event_loop::{ActiveEventLoop, DeviceEvents, EventLoop};
use winit::monitor::MonitorHandle;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::window::{Icon, Window};

const FIRST_SIZE: LogicalSize<u32> = LogicalSize::new(1000, 760);
const LEAST_SIZE: LogicalSize<u32> = LogicalSize::new(360, 360);
/// What a screen needs besides the window's inside, for its frame, its title bar and a task bar.
const SURROUND: LogicalSize<u32> = LogicalSize::new(20, 100);
/// Stands in for a screen whose size is unknown, as on Wayland.
const LARGEST_SCREEN: LogicalSize<u32> = LogicalSize::new(7680, 4320);
const ICON: &[u8] = include_bytes!("../../assets/ink-tac-toe.png");

/// Connects to the desktop.
pub fn connect<Mail>() -> Result<EventLoop<Mail>, String> {
    super::console::leave();
    #[cfg(target_os = "linux")]
    let display = linux::check()?;
    #[cfg(not(target_os = "linux"))]
    let display = "the display";

    let mut builder = EventLoop::with_user_event();
    // That menu's Quit ends the process with no question. Without it, Cmd+Q is the app's own key for Exit.
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut builder, false);
    // winit's errors name its own source files, and it panics at an X server that lacks an extension.
    let event_loop = without_panic(|| builder.build().ok())
        .ok_or_else(|| format!("Can't connect to {display}. Start the game from a running desktop."))?;
    #[cfg(windows)]
    super::win32::hide_message_window();
    // Otherwise every move of the mouse anywhere on the screen wakes the loop.
    event_loop.listen_device_events(DeviceEvents::Never);
    Ok(event_loop)
}

/// Makes the game's window, which is not seen until [`show`]. `size` is in logical pixels, and is cut down
/// to fit the screen.
pub fn create_window(
    event_loop: &ActiveEventLoop,
    title: &str,
    size: Option<(u32, u32)>,
) -> Result<Window, String> {
    let monitor = usable_monitor(event_loop)?;
    let screen = monitor.as_ref().map(|monitor| monitor.size().to_logical(monitor.scale_factor()));
    let size = fitted(size.map_or(FIRST_SIZE, LogicalSize::from), screen);
    let attributes = Window::default_attributes()
        .with_title(title)
        .with_visible(false)
        .with_inner_size(size)
        .with_min_inner_size(LEAST_SIZE)
        .with_window_icon(icon());
    // Windows would cascade it from the last one opened, even off the foot of the screen.
    let attributes = match screen.filter(|_| cfg!(windows)) {
        Some(screen) => attributes.with_position(LogicalPosition::new(
            screen.width.saturating_sub(size.width) / 2,
            screen.height.saturating_sub(size.height + SURROUND.height) / 2,
        )),
        None => attributes,
    };
    // This one name is both X11's WM_CLASS and Wayland's app id. Desktops find the `.desktop` file by it.
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "ink-tac-toe", "ink-tac-toe");
    event_loop.create_window(attributes).map_err(|error| format!("Can't open a window: {error}"))
}

/// Puts the window on the screen. On Windows, where it would flash white, that waits for [`reveal`].
pub fn show(window: &Window) {
    #[cfg(windows)]
    super::win32::set_cloaked(window, true);
    window.set_visible(true);
}

/// To be called once the window has its first frame.
#[cfg_attr(not(windows), allow(unused_variables))]
pub fn reveal(window: &Window) {
    #[cfg(windows)]
    super::win32::set_cloaked(window, false);
}

/// The main monitor, where the desktop names one. It is an error if any has a scale that winit would panic at.
fn usable_monitor(event_loop: &ActiveEventLoop) -> Result<Option<MonitorHandle>, String> {
    let has_usable_scale = |monitor: MonitorHandle| validate_scale_factor(monitor.scale_factor());
    let primary =
        || event_loop.available_monitors().all(has_usable_scale).then(|| event_loop.primary_monitor());
    without_panic(primary).ok_or_else(|| {
        "The screen's scale is not a number above 0. Set Xft.dpi to 96, \
         or start the game with WINIT_X11_SCALE_FACTOR=1."
            .to_owned()
    })
}

fn fitted(wanted: LogicalSize<u32>, screen: Option<LogicalSize<u32>>) -> LogicalSize<u32> {
    // A virtual screen may give its size as 0.
    let screen = screen.filter(|screen| screen.width > 0 && screen.height > 0).unwrap_or(LARGEST_SCREEN);
    LogicalSize::new(
        wanted.width.min(screen.width.saturating_sub(SURROUND.width)).max(LEAST_SIZE.width),
        wanted.height.min(screen.height.saturating_sub(SURROUND.height)).max(LEAST_SIZE.height),
    )
}

fn icon() -> Option<Icon> {
    let picture = Pixmap::decode_png(ICON).ok()?;
    let (width, height) = (picture.width(), picture.height());
    Icon::from_rgba(picture.take_demultiplied(), width, height).ok()
}

/// Whether a compositor stands between the window and the screen, as on Wayland and macOS. It keeps the
/// window's picture, says when it wants the next one, and scales cursors itself.
pub fn is_composited(window: &Window) -> bool {
    let display = window.display_handle().map(|handle| handle.as_raw());
    matches!(display, Ok(RawDisplayHandle::Wayland(_) | RawDisplayHandle::AppKit(_)))
}

/// Runs a library's set-up, and takes its panic for a silent `None`.
pub fn without_panic<T>(set_up: impl FnOnce() -> Option<T>) -> Option<T> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(set_up));
    panic::set_hook(hook);
    outcome.ok().flatten()
}

#[cfg(target_os = "linux")]
mod linux {
    /// A library that winit loads while running, and its package on Debian and Ubuntu.
    type Library = (&'static str, &'static str);

    const XKB: Library = ("libxkbcommon.so.0", "libxkbcommon0");
    const WAYLAND: &[Library] = &[("libwayland-client.so.0", "libwayland-client0"), XKB];
    const X11: &[Library] = &[
        ("libX11.so.6", "libx11-6"),
        ("libX11-xcb.so.1", "libx11-xcb1"),
        ("libXcursor.so.1", "libxcursor1"),
        ("libXi.so.6", "libxi6"),
        XKB,
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    ];

    /// The variables that name a display, in the order that winit tries them.
    const DISPLAYS: [(&str, &[Library]); 3] =
        [("WAYLAND_DISPLAY", WAYLAND), ("WAYLAND_SOCKET", WAYLAND), ("DISPLAY", X11)];

    /// Checks that a display is named and that its libraries load. Returns what to call it in a message.
    pub fn check() -> Result<String, String> {
        let (display, libraries) = DISPLAYS
            .into_iter()
            .find_map(|(variable, libraries)| {
                let name = std::env::var(variable).ok().filter(|name| !name.is_empty())?;
                Some((format!("the display ({variable}={name})"), libraries))
            })
            .ok_or(
                "There is no display: neither WAYLAND_DISPLAY nor DISPLAY is set. \
                 Start the game from a desktop; `replay` and `export` work without one.",
            )?;
        let (files, packages): (Vec<_>, Vec<_>) =
            libraries.iter().copied().filter(|(file, _)| !loads(file)).unzip();
        if files.is_empty() {
            return Ok(display);
        }
        Err(format!(
            "The window needs {}, which can't be loaded. On Debian or Ubuntu: sudo apt install {}",
            files.join(", "),
            packages.join(" ")
        ))
    }

    #[allow(unsafe_code)]
    fn loads(file: &str) -> bool {
        // SAFETY: loading runs the library's initialisers, as winit is about to. It is never unloaded.
        unsafe { libloading::Library::new(file) }.map(std::mem::forget).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_fits_a_laptop_at_150_percent() {
        assert_eq!(fitted(FIRST_SIZE, Some((1280, 720).into())), (1000, 620).into());
        assert_eq!(fitted(FIRST_SIZE, Some((1920, 1080).into())), FIRST_SIZE);
    }

    #[test]
    fn a_remembered_size_is_kept_within_reason_where_the_screen_is_unknown() {
        assert_eq!(fitted((0, u32::MAX).into(), None), (360, 4220).into());
    }
}

//! Reads pens on Wayland, where winit 0.30 reports nothing of them.
//!
//! The tablet protocol is bound on winit's connection, with an event queue and a thread of its own. winit's loop
//! would not wake for that queue, so the thread posts each event to it.

mod cursor;
mod tool;

use std::collections::HashMap;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use wayland_backend::client::{Backend, ObjectId};
use wayland_client::globals::{GlobalList, GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_callback::{self, WlCallback};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::{wl_seat::WlSeat, wl_surface::WlSurface};
use wayland_client::{Connection, Dispatch, Proxy, QueueHandle, delegate_noop, event_created_child};
use wayland_protocols::wp::tablet::zv2::client::{
    zwp_tablet_manager_v2::ZwpTabletManagerV2,
    zwp_tablet_pad_group_v2::{self as group, ZwpTabletPadGroupV2},
    zwp_tablet_pad_ring_v2::ZwpTabletPadRingV2,
    zwp_tablet_pad_strip_v2::ZwpTabletPadStripV2,
    zwp_tablet_pad_v2::{self as pad, ZwpTabletPadV2},
    zwp_tablet_seat_v2::{self as seat, ZwpTabletSeatV2},
    zwp_tablet_tool_v2::ZwpTabletToolV2,
    zwp_tablet_v2::ZwpTabletV2,
};
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use winit::window::Window;

use super::Report;
use crate::desktop::mailbox::Mailbox;
use cursor::CursorImages;
use tool::Tool;

/// The thread that listens to tablets. Dropping this ends it.
pub struct Tablets {
    connection: Connection,
    queue: QueueHandle<Listener>,
    thread: Option<JoinHandle<()>>,
    /// Keeps the display and the surface alive until everything above is gone.
    _window: Arc<Window>,
}

/// The thread's state.
struct Listener {
    manager: ZwpTabletManagerV2,
    /// The window's surface. Its title bar and borders are others.
    page: ObjectId,
    tools: HashMap<ZwpTabletToolV2, Tool>,
    cursors: Option<CursorImages>,
    mailbox: Mailbox<Report>,
    listening: bool,
}

impl Tablets {
    /// `None` if the window is not on Wayland, or the compositor knows no tablets.
    pub fn new(window: &Arc<Window>, mailbox: &Mailbox<Report>) -> Option<Self> {
        let (connection, page) = borrow_connection(window)?;
        let (globals, mut events) = registry_queue_init(&connection).ok()?;
        let queue = events.handle();
        let mut listener = Listener {
            manager: globals.bind(&queue, 1..=1, ()).ok()?,
            page,
            tools: HashMap::new(),
            cursors: CursorImages::new(&globals, &queue),
            mailbox: mailbox.clone(),
            listening: true,
        };
        listener.watch_seats(&globals, &queue);
        let listen = move || while listener.listening && events.blocking_dispatch(&mut listener).is_ok() {};
        let thread = thread::Builder::new().name("tablets".into()).spawn(listen).ok()?;
        Some(Self { connection, queue, thread: Some(thread), _window: Arc::clone(window) })
    }
}

impl Drop for Tablets {
    /// The thread sleeps on winit's socket, so it must be woken and gone before winit closes that.
    fn drop(&mut self) {
        self.connection.display().sync(&self.queue, ());
        // If the connection is broken, that has ended the thread already.
        let _ = self.connection.flush();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// winit's connection, and the window's surface on it. Neither may outlive the window.
#[allow(unsafe_code)]
fn borrow_connection(window: &Window) -> Option<(Connection, ObjectId)> {
    let (RawDisplayHandle::Wayland(display), RawWindowHandle::Wayland(handle)) =
        (window.display_handle().ok()?.as_raw(), window.window_handle().ok()?.as_raw())
    else {
        return None;
    };
    // SAFETY: the pointers are winit's live `wl_display` and `wl_surface`. `Tablets` holds the window, which
    // holds both, until the thread has ended and the connection is dropped.
    let (backend, surface) = unsafe {
        (
            Backend::from_foreign_display(display.display.as_ptr().cast()),
            ObjectId::from_ptr(WlSurface::interface(), handle.surface.as_ptr().cast()),
        )
    };
    Some((Connection::from_backend(backend), surface.ok()?))
}

impl Listener {
    fn watch_seats(&self, globals: &GlobalList, queue: &QueueHandle<Self>) {
        for global in globals.contents().clone_list() {
            self.watch_if_seat(globals.registry(), global.name, &global.interface, queue);
        }
    }

    fn watch_if_seat(&self, registry: &WlRegistry, name: u32, interface: &str, queue: &QueueHandle<Self>) {
        if interface == WlSeat::interface().name {
            self.manager.get_tablet_seat(&registry.bind(name, 1, queue, ()), queue, ());
        }
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for Listener {
    fn event(
        listener: &mut Self,
        registry: &WlRegistry,
        event: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        if let wl_registry::Event::Global { name, interface, .. } = event {
            listener.watch_if_seat(registry, name, &interface, queue);
        }
    }
}

/// The answer to the `sync` that [`Tablets`] sends as it is dropped.
impl Dispatch<WlCallback, ()> for Listener {
    fn event(
        it: &mut Self,
        _: &WlCallback,
        _: wl_callback::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        it.listening = false;
    }
}

/// Ignores an interface's events, but accepts the objects that they create: wayland-client panics otherwise.
macro_rules! accept_children {
    ($parent:ty: $($opcode:path => $child:ty),+) => {
        impl Dispatch<$parent, ()> for Listener {
            fn event(_: &mut Self, _: &$parent, _: <$parent as Proxy>::Event, _: &(), _: &Connection, _: &QueueHandle<Self>) {}

            event_created_child!(Listener, $parent, [$($opcode => ($child, ())),+]);
        }
    };
}

accept_children!(ZwpTabletSeatV2:
    seat::EVT_TABLET_ADDED_OPCODE => ZwpTabletV2,
    seat::EVT_TOOL_ADDED_OPCODE => ZwpTabletToolV2,
    seat::EVT_PAD_ADDED_OPCODE => ZwpTabletPadV2);
accept_children!(ZwpTabletPadV2: pad::EVT_GROUP_OPCODE => ZwpTabletPadGroupV2);
accept_children!(ZwpTabletPadGroupV2:
    group::EVT_RING_OPCODE => ZwpTabletPadRingV2,
    group::EVT_STRIP_OPCODE => ZwpTabletPadStripV2);
delegate_noop!(Listener: ZwpTabletManagerV2);
delegate_noop!(Listener: ignore WlSeat);
delegate_noop!(Listener: ignore ZwpTabletV2);
delegate_noop!(Listener: ignore ZwpTabletPadRingV2);
delegate_noop!(Listener: ignore ZwpTabletPadStripV2);

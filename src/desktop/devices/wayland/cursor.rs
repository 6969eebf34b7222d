//! A pen's cursor. On Wayland each tool has its own, which winit knows nothing of.

use std::fs::File;
use std::io::Write;
use std::os::fd::AsFd;

use rustix::fs::{MemfdFlags, memfd_create};
use wayland_client::globals::GlobalList;
use wayland_client::protocol::wl_shm::{Format, WlShm};
use wayland_client::protocol::{
    wl_buffer::WlBuffer, wl_compositor::WlCompositor, wl_shm_pool::WlShmPool, wl_surface::WlSurface,
};
use wayland_client::{QueueHandle, delegate_noop};
use wayland_protocols::wp::tablet::zv2::client::zwp_tablet_tool_v2::ZwpTabletToolV2;

use super::Listener;
use crate::desktop::cursor::{Circle, SIDE};

/// The images are drawn this much larger, and the compositor scales them to suit each monitor.
const SCALE: u16 = 2;

/// The dot and the ring, in the compositor's memory.
pub struct CursorImages {
    compositor: WlCompositor,
    nib: WlBuffer,
    eraser: WlBuffer,
}

impl CursorImages {
    pub fn new(globals: &GlobalList, queue: &QueueHandle<Listener>) -> Option<Self> {
        let memory = globals.bind(queue, 1..=1, ()).ok()?;
        Some(Self {
            // Version 3 has buffer scales.
            compositor: globals.bind(queue, 3..=3, ()).ok()?,
            nib: upload(Circle::NIB, &memory, queue)?,
            eraser: upload(Circle::ERASER, &memory, queue)?,
        })
    }

    /// A cursor for one tool. The protocol forbids two tools to share one.
    pub fn cursor(&self, is_eraser: bool, queue: &QueueHandle<Listener>) -> ToolCursor {
        let image = if is_eraser { &self.eraser } else { &self.nib };
        ToolCursor { surface: self.compositor.create_surface(queue, ()), image: image.clone() }
    }
}

fn upload(circle: Circle, memory: &WlShm, queue: &QueueHandle<Listener>) -> Option<WlBuffer> {
    let pixmap = circle.draw(SIDE * SCALE)?;
    let bgra: Vec<_> =
        pixmap.pixels().iter().flat_map(|it| [it.blue(), it.green(), it.red(), it.alpha()]).collect();
    let mut file = File::from(memfd_create("cursor", MemfdFlags::CLOEXEC).ok()?);
    file.write_all(&bgra).ok()?;

    let side = i32::from(SIDE * SCALE);
    let pool = memory.create_pool(file.as_fd(), side * side * 4, queue, ());
    let buffer = pool.create_buffer(0, side, side, side * 4, Format::Argb8888, queue, ());
    pool.destroy();
    Some(buffer)
}

/// The surface that follows one tool.
pub struct ToolCursor {
    surface: WlSurface,
    image: WlBuffer,
}

impl ToolCursor {
    /// Must be called each time the tool comes over the window, with that event's serial.
    pub fn show(&self, tool: &ZwpTabletToolV2, serial: u32) {
        let side = i32::from(SIDE);
        tool.set_cursor(serial, Some(&self.surface), side / 2, side / 2);
        self.surface.set_buffer_scale(SCALE.into());
        self.surface.attach(Some(&self.image), 0, 0);
        self.surface.damage(0, 0, side, side);
        self.surface.commit();
    }
}

impl Drop for ToolCursor {
    fn drop(&mut self) {
        self.surface.destroy();
    }
}

delegate_noop!(Listener: WlCompositor);
delegate_noop!(Listener: WlShmPool);
delegate_noop!(Listener: ignore WlShm);
delegate_noop!(Listener: ignore WlBuffer);
delegate_noop!(Listener: ignore WlSurface);

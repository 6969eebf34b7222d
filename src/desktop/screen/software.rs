//! Presents with softbuffer. Only what changed is copied, and only that is sent.

use std::num::NonZeroU32;
use std::sync::Arc;

use softbuffer::{Context, Rect, SoftBufferError, Surface};
use tiny_skia::IntRect;
use winit::window::Window;

use super::{rows, size, whole};
use crate::view::Frame;

/// A window's buffer in shared memory.
pub struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    /// What the last frame changed. Wayland has two buffers that take turns, so the next one lacks it.
    last_damage: Vec<IntRect>,
}

impl Software {
    pub fn new(window: &Arc<Window>) -> Result<Self, SoftBufferError> {
        let surface = Surface::new(&Context::new(Arc::clone(window))?, Arc::clone(window))?;
        Ok(Self { surface, last_damage: Vec::new() })
    }

    pub fn present(&mut self, frame: &Frame) -> Result<(), SoftBufferError> {
        let Some(all) = to_rect(whole(frame.pixmap)) else { return Ok(()) };
        self.surface.resize(all.width, all.height)?;
        // On Wayland this holds the next redraw until the compositor wants one, which it doesn't while the
        // window is hidden. A buffer is free by then, so the loop need not wait for one.
        self.surface.window().pre_present_notify();

        let mut buffer = self.surface.buffer_mut()?;
        let last_damage = std::mem::replace(&mut self.last_damage, frame.damage.clone());
        let stale = match buffer.age() {
            1 => frame.damage.clone(),
            2 => [last_damage.as_slice(), &frame.damage].concat(),
            _ => vec![whole(frame.pixmap)],
        };
        let (pixels, _) = frame.pixmap.data().as_chunks();
        for row in rows(&stale, size(frame.pixmap)) {
            for (target, &rgba) in buffer[row.clone()].iter_mut().zip(&pixels[row]) {
                *target = to_xrgb(rgba);
            }
        }
        let damage: Vec<_> = frame.damage.iter().copied().filter_map(to_rect).collect();
        buffer.present_with_damage(&damage)
    }
}

/// Masks and shifts vectorise on any x86-64, and run twice as fast as a byte swap, which doesn't.
fn to_xrgb(rgba: [u8; 4]) -> u32 {
    let abgr = u32::from_le_bytes(rgba);
    (abgr & 0xFF) << 16 | abgr & 0xFF00 | (abgr >> 16) & 0xFF
}

fn to_rect(area: IntRect) -> Option<Rect> {
    Some(Rect {
        x: area.x().try_into().ok()?,
        y: area.y().try_into().ok()?,
        width: NonZeroU32::new(area.width())?,
        height: NonZeroU32::new(area.height())?,
    })
}

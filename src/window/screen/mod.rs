//! Shows the app's frames, through the GPU or without one.

mod adapter;
mod gpu;
mod software;

use std::ops::Range;
use std::sync::Arc;

use tiny_skia::{IntRect, IntSize, Pixmap};
use winit::window::Window;

use super::{Mailbox, Renderer};
use crate::view::Frame;
use gpu::Gpu;
use software::Software;

/// The way that frames reach the window.
pub enum Screen {
    Gpu(Gpu),
    Software(Software),
}

impl Screen {
    /// Falls back to software wherever the GPU can't be had.
    pub fn new(window: &Arc<Window>, renderer: Renderer, mailbox: &Mailbox) -> Result<Self, String> {
        if let Some(gpu) = Gpu::new(window, renderer, mailbox) {
            return Ok(Self::Gpu(gpu));
        }
        if renderer == Renderer::Gpu {
            eprintln!("No GPU can draw this window, so it is drawn in software.");
        }
        Software::new(window).map(Self::Software).map_err(cannot_draw)
    }

    /// Shows `frame`, which may differ from the last one only where it says so.
    pub fn present(&mut self, frame: &Frame) -> Result<(), String> {
        // A Wayland compositor need not answer a commit that damages nothing, and winit holds every later
        // redraw until that answer comes.
        if frame.damage.is_empty() {
            return Ok(());
        }
        match self {
            Self::Gpu(gpu) => gpu.present(frame),
            Self::Software(software) => software.present(frame).map_err(cannot_draw)?,
        }
        Ok(())
    }
}

fn cannot_draw(error: softbuffer::SoftBufferError) -> String {
    format!("Can't draw in the window: {error}")
}

/// The rectangle that covers `pixmap`.
pub fn whole(pixmap: &Pixmap) -> IntRect {
    size(pixmap).to_int_rect(0, 0)
}

fn size(pixmap: &Pixmap) -> IntSize {
    IntSize::from_wh(pixmap.width(), pixmap.height()).expect("a pixmap is never empty")
}

/// The indices of the pixels that `areas` cover in a picture of `size`, one range for each row of each area.
/// What lies outside the picture is left out.
fn rows(areas: &[IntRect], size: IntSize) -> impl Iterator<Item = Range<usize>> {
    let inside = areas.iter().filter_map(move |area| area.intersect(&size.to_int_rect(0, 0)));
    inside.flat_map(move |area| {
        (area.top()..area.bottom()).map(move |y| {
            let start = y as usize * size.width() as usize + area.left() as usize;
            start..start + area.width() as usize
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damage_from_before_the_window_shrank_is_clipped() {
        let areas = [IntRect::from_xywh(8, 1, 50, 50).unwrap(), IntRect::from_xywh(20, 0, 5, 5).unwrap()];
        let rows: Vec<_> = rows(&areas, IntSize::from_wh(10, 3).unwrap()).collect();
        assert_eq!(rows, [18..20, 28..30]);
    }
}

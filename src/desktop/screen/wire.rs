//! Presents by sending pixels down the X connection, on servers where softbuffer can't.
//!
//! softbuffer knows only 8 bits a colour. Without shared memory, as over SSH, it sends the whole picture for
//! every frame, in one request that is too long for a large window.

use std::error::Error;
use std::sync::Arc;

use rustix::fs::{MemfdFlags, ftruncate, memfd_create};
use tiny_skia::IntRect;
use winit::window::Window;
use x11rb::connection::Connection;
use x11rb::protocol::shm::ConnectionExt as _;
use x11rb::protocol::xproto::{self, ConnectionExt as _, ImageFormat, ImageOrder, VisualClass};

use super::{rows, size, whole};
use crate::desktop::x11::X11Window;
use crate::view::Frame;

/// The most bytes of pixels in one request. Every server takes a little over this.
const REQUEST_BYTES: usize = 250_000;

const SOFTBUFFER_MASKS: [u32; 3] = [0xFF_0000, 0xFF00, 0xFF];

pub struct Wire {
    window: X11Window,
    context: xproto::Gcontext,
    format: PixelFormat,
}

/// How the server wants pixels.
struct PixelFormat {
    depth: u8,
    /// The bits of red, green and blue.
    masks: [u32; 3],
    pixel_bytes: usize,
    /// A row's length is a multiple of this many bytes.
    row_unit: usize,
    is_big_endian: bool,
}

impl Wire {
    /// `None` where softbuffer will do.
    pub fn where_needed(window: &Arc<Window>) -> Result<Option<Self>, Box<dyn Error>> {
        let Some(window) = X11Window::of(window) else { return Ok(None) };
        let format = PixelFormat::of(&window)?;
        if (format.masks, format.pixel_bytes) == (SOFTBUFFER_MASKS, 4) && share_memory(&window).is_ok() {
            return Ok(None);
        }
        let context = window.connection.generate_id()?;
        window.connection.create_gc(context, window.id, &xproto::CreateGCAux::new())?.check()?;
        Ok(Some(Self { window, context, format }))
    }

    pub fn present(&self, frame: &Frame) -> Result<(), Box<dyn Error>> {
        let X11Window { connection, id, .. } = &self.window;
        let (pixels, _) = frame.pixmap.data().as_chunks();
        for area in frame.damage.iter().filter_map(|area| area.intersect(&whole(frame.pixmap))) {
            for band in bands(area) {
                let mut data = Vec::new();
                rows(&[band], size(frame.pixmap)).for_each(|row| self.format.encode(&pixels[row], &mut data));
                let (width, height) = (band.width().try_into()?, band.height().try_into()?);
                let (x, y, depth) = (band.x().try_into()?, band.y().try_into()?, self.format.depth);
                connection
                    .put_image(
                        ImageFormat::Z_PIXMAP,
                        *id,
                        self.context,
                        width,
                        height,
                        x,
                        y,
                        0,
                        depth,
                        &data,
                    )?
                    .ignore_error();
            }
        }
        // Waiting for an answer keeps frames from queueing up on a slow connection.
        connection.get_input_focus()?.reply()?;
        Ok(())
    }
}

/// Cuts an area into bands of rows that each fit in a request.
fn bands(area: IntRect) -> impl Iterator<Item = IntRect> {
    let height = (REQUEST_BYTES / 4 / area.width() as usize).max(1);
    let band = move |top| IntRect::from_xywh(area.x(), top, area.width(), height as u32)?.intersect(&area);
    (area.top()..area.bottom()).step_by(height).filter_map(band)
}

/// Tries what softbuffer will. A server on another machine lists the extension too.
fn share_memory(X11Window { connection, .. }: &X11Window) -> Result<(), Box<dyn Error>> {
    let (memory, segment) = (memfd_create("trial", MemfdFlags::CLOEXEC)?, connection.generate_id()?);
    ftruncate(&memory, 4096)?;
    connection.shm_attach_fd(segment, memory, true)?.check()?;
    connection.shm_detach(segment)?.ignore_error();
    Ok(())
}

impl PixelFormat {
    fn of(X11Window { connection, id, .. }: &X11Window) -> Result<Self, Box<dyn Error>> {
        let (setup, visual_id) = (connection.setup(), connection.get_window_attributes(*id)?.reply()?.visual);
        let mut depths = setup.roots.iter().flat_map(|screen| &screen.allowed_depths);
        let format = depths.find_map(|xproto::Depth { depth, visuals }| {
            let visual = visuals.iter().find(|visual| visual.visual_id == visual_id)?;
            let layout = setup.pixmap_formats.iter().find(|layout| layout.depth == *depth)?;
            let has_colours = [VisualClass::TRUE_COLOR, VisualClass::DIRECT_COLOR].contains(&visual.class);
            (has_colours && layout.bits_per_pixel >= 16).then_some(Self {
                depth: *depth,
                masks: [visual.red_mask, visual.green_mask, visual.blue_mask],
                pixel_bytes: usize::from(layout.bits_per_pixel / 8),
                row_unit: usize::from(layout.scanline_pad / 8),
                is_big_endian: setup.image_byte_order == ImageOrder::MSB_FIRST,
            })
        });
        Ok(format.ok_or("this X screen has too few colours. Set its depth to 24 bits")?)
    }

    /// Appends one row.
    fn encode(&self, row: &[[u8; 4]], data: &mut Vec<u8>) {
        for rgba in row {
            // Repeating a byte widens it, and its top bits narrow it.
            let channel = |(&value, mask): (&u8, u32)| {
                u32::from_ne_bytes([value; 4]).unbounded_shr(mask.leading_zeros()) & mask
            };
            let pixel = rgba.iter().zip(self.masks).map(channel).fold(0, |pixel, bits| pixel | bits);
            if self.is_big_endian {
                data.extend(&pixel.to_be_bytes()[4 - self.pixel_bytes..]);
            } else {
                data.extend(&pixel.to_le_bytes()[..self.pixel_bytes]);
            }
        }
        data.resize(data.len().next_multiple_of(self.row_unit), 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn encoded(masks: [u32; 3], pixel_bytes: usize, is_big_endian: bool) -> Vec<u8> {
        let mut data = Vec::new();
        PixelFormat { depth: 0, masks, pixel_bytes, row_unit: 4, is_big_endian }
            .encode(&[[255, 0, 128, 255]], &mut data);
        data
    }

    #[test]
    fn a_pixel_is_encoded_for_any_depth_and_byte_order() {
        assert_eq!(encoded([0xF800, 0x07E0, 0x001F], 2, false), [0x10, 0xF8, 0, 0]);
        assert_eq!(encoded(SOFTBUFFER_MASKS, 4, true), [0, 255, 0, 128]);
        assert_eq!(encoded([0x3FF0_0000, 0xF_FC00, 0x3FF], 4, false), (0x3FF << 20 | 514_u32).to_le_bytes());
    }
}

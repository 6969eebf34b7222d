//! The GPU's thread: uploads what has changed, and presents it at most once for each refresh.
//!
//! pixels uploads the whole of its buffer for every frame. So that buffer stays one pixel, and the picture is
//! kept in a texture of our own, which is drawn in its place.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use pixels::wgpu::util::TextureBlitter;
use pixels::{Pixels, wgpu};
use tiny_skia::{BYTES_PER_PIXEL, IntRect, IntSize};

use super::News;
use super::pending::{Pending, lock};
use crate::desktop::mailbox::Mailbox;

/// How many frames in a row may fail before the GPU is given up. A few do while the window is resized.
const MAX_FAILURES: u32 = 30;
const RETRY_AFTER: Duration = Duration::from_millis(16);

/// With this variable set, each present prints a line that says how much was uploaded for it.
const LOG_VARIABLE: &str = "INK_TAC_TOE_GPU_LOG";

pub struct Presenter {
    pixels: Pixels<'static>,
    blitter: TextureBlitter,
    /// The picture, once it and the swap chain are known to have the same size.
    picture: Option<(IntSize, wgpu::Texture)>,
    /// Set by an error that wgpu reports aside from any call's result.
    faulted: Arc<AtomicBool>,
    is_logging: bool,
}

impl Presenter {
    pub fn new(mut pixels: Pixels<'static>) -> Self {
        let faulted = Arc::new(AtomicBool::new(false));
        let fault = Arc::clone(&faulted);
        pixels.device().on_uncaptured_error(Arc::new(move |_| fault.store(true, Ordering::Relaxed)));
        // The first there is of Immediate, Mailbox and Fifo. Fifo queues frames, and on Wayland waits for a
        // callback that a hidden window never gets. The builder would turn this choice into Fifo.
        pixels.set_present_mode(wgpu::PresentMode::AutoNoVsync);
        let blitter = TextureBlitter::new(pixels.device(), pixels.surface_texture_format());
        Self { pixels, blitter, picture: None, faulted, is_logging: std::env::var_os(LOG_VARIABLE).is_some() }
    }

    /// Shows the pending frame after each ring, until the rings end. `None` if the GPU fails first.
    pub fn run(
        mut self,
        pending: &Mutex<Pending>,
        rings: &Receiver<()>,
        mailbox: &Mailbox<News>,
    ) -> Option<()> {
        let mut next_turn = Instant::now();
        for () in rings {
            // The frame is taken only after the wait, so that it has the newest ink.
            let turn = next_turn.max(Instant::now());
            thread::sleep(turn.saturating_duration_since(Instant::now()));
            if lock(pending).damage.is_empty() {
                continue;
            }
            next_turn = turn + lock(pending).refresh;
            let mut failures = 0;
            while self.show(pending).is_err() || self.faulted.swap(false, Ordering::Relaxed) {
                failures += 1;
                if failures == MAX_FAILURES {
                    return None;
                }
                self.picture = None;
                thread::sleep(RETRY_AFTER);
            }
            // The driver shares the X connection, and may have read input off the socket that the loop watches.
            mailbox.post(News::Presented);
        }
        Some(())
    }

    fn show(&mut self, pending: &Mutex<Pending>) -> Result<(), pixels::Error> {
        let Some(size) = lock(pending).size else { return Ok(()) };
        let (picture, is_new) = match self.picture.take().filter(|(known, _)| *known == size) {
            Some((_, picture)) => (picture, false),
            None => (self.resize(size)?, true),
        };
        let mut pending = lock(pending);
        if pending.size != Some(size) {
            // The window was resized again meanwhile, and that frame rings for itself.
            return Ok(());
        }
        let damage = std::mem::take(&mut pending.damage);
        let damage = if is_new { vec![size.to_int_rect(0, 0)] } else { damage };
        damage.iter().for_each(|&area| self.upload(&pending.rgba, area, &picture));
        drop(pending);

        let view = picture.create_view(&wgpu::TextureViewDescriptor::default());
        self.picture = Some((size, picture));
        let outcome = self.pixels.render_with(|encoder, target, context| {
            self.blitter.copy(&context.device, encoder, &view, target);
            Ok(())
        });
        if self.is_logging {
            let uploaded: u32 = damage.iter().map(|area| area.width() * area.height()).sum();
            let line = format!("presented {}x{}, uploaded {uploaded}\n", size.width(), size.height());
            let _ = io::stderr().write_all(line.as_bytes());
        }
        match outcome {
            // A hidden window's swap chain may hand out no image. It is asked again when the window shows.
            Err(pixels::Error::Surface(wgpu::SurfaceError::Timeout)) => {
                // The uploads would otherwise pile up until then.
                self.pixels.queue().submit([]);
                Ok(())
            }
            outcome => outcome,
        }
    }

    /// Gives the swap chain this size, and returns an empty picture to match.
    fn resize(&mut self, size: IntSize) -> Result<wgpu::Texture, pixels::Error> {
        self.pixels.resize_surface(size.width(), size.height())?;
        Ok(self.pixels.device().create_texture(&wgpu::TextureDescriptor {
            label: Some("picture"),
            size: extent(size),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: wgpu::TextureFormat::Rgba8UnormSrgb,
            usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
            view_formats: &[],
        }))
    }

    /// Copies one area of a frame that has the picture's size.
    fn upload(&self, rgba: &[u8], area: IntRect, picture: &wgpu::Texture) {
        let origin = wgpu::Origin3d { x: area.x().unsigned_abs(), y: area.y().unsigned_abs(), z: 0 };
        let first_pixel = u64::from(origin.y) * u64::from(picture.width()) + u64::from(origin.x);
        let layout = wgpu::TexelCopyBufferLayout {
            offset: first_pixel * BYTES_PER_PIXEL as u64,
            bytes_per_row: Some(picture.width() * BYTES_PER_PIXEL as u32),
            rows_per_image: None,
        };
        let target = wgpu::TexelCopyTextureInfo { origin, ..picture.as_image_copy() };
        self.pixels.queue().write_texture(target, rgba, layout, extent(area.size()));
    }
}

fn extent(size: IntSize) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.width(), height: size.height(), depth_or_array_layers: 1 }
}

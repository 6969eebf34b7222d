//! Presents with pixels, on a thread of its own: a swap chain may block, and input must not wait for it.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use pixels::{Pixels, wgpu};
use tiny_skia::{BYTES_PER_PIXEL, IntRect, IntSize};
use winit::window::Window;

use super::{adapter, rows, size, whole};
use crate::view::Frame;
use crate::window::{Mailbox, Message, Renderer, display};

/// How many frames in a row may fail before the GPU is given up. A few do while the window is resized.
const MAX_FAILURES: u32 = 30;
const RETRY_AFTER: Duration = Duration::from_millis(16);

/// How many damaged areas may wait for the presenter before they count as the whole picture.
const MAX_AREAS: usize = 256;

/// The event loop's end of the presenter. Frames that come faster than it shows them merge into one.
pub struct Gpu {
    latest: Arc<Mutex<Latest>>,
    /// Tells the presenter of a new frame. Dropping it ends the thread.
    bell: Option<SyncSender<()>>,
    presenter: Option<JoinHandle<()>>,
}

/// The newest frame, and the parts of it that the presenter hasn't taken.
#[derive(Default)]
struct Latest {
    size: Option<IntSize>,
    rgba: Vec<u8>,
    damage: Vec<IntRect>,
}

impl Gpu {
    /// `None` if no adapter suits `renderer` and `window`. One that fails later posts [`Message::GpuLost`].
    pub fn new(window: &Arc<Window>, renderer: Renderer, mailbox: &Mailbox) -> Option<Self> {
        // macOS makes a surface only on the main thread.
        let presenter = Presenter::new(display::without_panic(|| adapter::open(window, renderer))?);
        let latest = Arc::clone(&presenter.latest);
        let (bell, rings) = mpsc::sync_channel(1);
        let mailbox = mailbox.clone();
        let present = move || {
            // wgpu panics when its device is lost. Either way the surface is freed before the message goes.
            if !panic::catch_unwind(AssertUnwindSafe(|| presenter.run(&rings, &mailbox))).unwrap_or(false) {
                mailbox.post(Message::GpuLost);
            }
        };
        let presenter = thread::Builder::new().name("presenter".into()).spawn(present).ok()?;
        Some(Self { latest, bell: Some(bell), presenter: Some(presenter) })
    }

    pub fn present(&self, frame: &Frame) {
        let (size, mut latest) = (size(frame.pixmap), lock(&self.latest));
        latest.size = Some(size);
        latest.rgba.resize(frame.pixmap.data().len(), 0);
        copy(frame.pixmap.data(), &mut latest.rgba, &frame.damage, size);
        latest.damage.extend(&frame.damage);
        if latest.damage.len() > MAX_AREAS || frame.damage.contains(&whole(frame.pixmap)) {
            latest.damage = vec![whole(frame.pixmap)];
        }
        drop(latest);
        if let Some(bell) = &self.bell {
            // If it is full, the presenter has yet to answer an earlier ring, and will see this frame then.
            let _ = bell.try_send(());
        }
    }
}

impl Drop for Gpu {
    /// Waits for the presenter, because a driver may crash if the process exits in the middle of a frame.
    fn drop(&mut self) {
        self.bell = None;
        // Windows and macOS may need this thread to finish the presenter's frame, so waiting could deadlock.
        if let Some(presenter) = self.presenter.take().filter(|_| cfg!(target_os = "linux")) {
            let _ = presenter.join();
        }
    }
}

struct Presenter {
    pixels: Pixels<'static>,
    latest: Arc<Mutex<Latest>>,
    /// The size of the buffer and the swap chain, once they are known to agree.
    size: Option<IntSize>,
    /// Set by an error that wgpu reports aside from any call's result.
    faulted: Arc<AtomicBool>,
}

impl Presenter {
    fn new(mut pixels: Pixels<'static>) -> Self {
        // The first there is of Immediate, Mailbox and Fifo. The builder would turn this choice into Fifo.
        pixels.set_present_mode(wgpu::PresentMode::AutoNoVsync);
        let faulted = Arc::new(AtomicBool::new(false));
        let fault = Arc::clone(&faulted);
        pixels.device().on_uncaptured_error(Arc::new(move |_| fault.store(true, Ordering::Relaxed)));
        Self { pixels, latest: Arc::default(), size: None, faulted }
    }

    /// Shows a frame for each ring. Returns true when the rings end, and false if the GPU fails first.
    fn run(mut self, rings: &Receiver<()>, mailbox: &Mailbox) -> bool {
        for () in rings {
            let mut failures = 0;
            while self.show().is_err() || self.faulted.swap(false, Ordering::Relaxed) {
                failures += 1;
                if failures == MAX_FAILURES {
                    return false;
                }
                self.size = None;
                thread::sleep(RETRY_AFTER);
            }
            // The driver shares the X connection, and may have read input off the socket that the loop watches.
            mailbox.post(Message::Wake);
        }
        true
    }

    fn show(&mut self) -> Result<(), pixels::Error> {
        let Some(size) = lock(&self.latest).size else { return Ok(()) };
        let resized = self.size != Some(size);
        if resized {
            self.pixels.resize_surface(size.width(), size.height())?;
            self.pixels.resize_buffer(size.width(), size.height())?;
            self.size = Some(size);
        }
        let mut latest = lock(&self.latest);
        if resized {
            latest.damage = vec![size.to_int_rect(0, 0)];
        }
        if latest.size != Some(size) {
            // The window was resized again meanwhile, and that frame rings for itself.
            self.size = None;
            return Ok(());
        }
        copy(&latest.rgba, self.pixels.frame_mut(), &latest.damage, size);
        latest.damage.clear();
        drop(latest);
        match self.pixels.render() {
            // A hidden window's swap chain may hand out no image. It is asked again when the window shows.
            Err(pixels::Error::Surface(wgpu::SurfaceError::Timeout)) => Ok(()),
            outcome => outcome,
        }
    }
}

fn lock(latest: &Mutex<Latest>) -> MutexGuard<'_, Latest> {
    latest.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Copies `areas` between two RGBA pictures of `size`.
fn copy(from: &[u8], to: &mut [u8], areas: &[IntRect], size: IntSize) {
    for row in rows(areas, size) {
        let bytes = row.start * BYTES_PER_PIXEL..row.end * BYTES_PER_PIXEL;
        to[bytes.clone()].copy_from_slice(&from[bytes]);
    }
}

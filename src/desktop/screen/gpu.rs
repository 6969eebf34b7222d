//! Hands frames to the GPU's thread: a swap chain may block, and input must not wait for it.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use winit::window::Window;

use super::News;
use super::adapter::Choice;
use super::pending::{Pending, lock};
use super::presenter::Presenter;
use super::worker::Worker;
use crate::desktop::mailbox::Mailbox;
use crate::view::Frame;

/// The refresh rate of a monitor that doesn't give its own, in millihertz.
const USUAL_RATE: u32 = 60_000;

/// How often to ask which monitor the window is on, while frames come.
const MONITOR_CHECK: Duration = Duration::from_secs(1);

/// The event loop's end of the presenter.
pub struct Gpu {
    pending: Arc<Mutex<Pending>>,
    /// Tells the presenter of a new frame. Dropping it ends the thread, so it comes before that.
    bell: SyncSender<()>,
    _presenter: Worker,
    window: Arc<Window>,
    monitor_checked: Option<Instant>,
}

impl Gpu {
    /// `None` if the GPU can't draw in `window`. If that is found out later, [`News::GpuLost`] is posted.
    pub fn new(window: &Arc<Window>, choice: Choice, mailbox: &Mailbox<News>) -> Option<Self> {
        let surface = Arc::clone(window);
        // Windows and macOS give out a window's handle only on its own thread.
        let open: Box<dyn FnOnce() -> Option<_> + Send> = if cfg!(target_os = "linux") {
            Box::new(move || choice.open(surface))
        } else {
            let pixels = choice.open(surface)?;
            Box::new(move || Some(pixels))
        };
        let pending = Arc::<Mutex<Pending>>::default();
        let (bell, rings) = mpsc::sync_channel(1);
        let (frames, mailbox) = (Arc::clone(&pending), mailbox.clone());
        let presenter = Worker::spawn("presenter", move || {
            let run = || Presenter::new(open()?).run(&frames, &rings, &mailbox);
            // wgpu panics when its device is lost. Either way the surface is freed before the message goes.
            if !matches!(panic::catch_unwind(AssertUnwindSafe(run)), Ok(Some(()))) {
                mailbox.post(News::GpuLost);
            }
        })?;
        Some(Self { pending, bell, _presenter: presenter, window: Arc::clone(window), monitor_checked: None })
    }

    pub fn present(&mut self, frame: &Frame) {
        if self.monitor_checked.is_none_or(|then| then.elapsed() > MONITOR_CHECK) {
            self.monitor_checked = Some(Instant::now());
            let rate = self.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
            // Virtual screens give rates of 0 or 1 Hz.
            lock(&self.pending).refresh =
                Duration::from_secs(1000) / rate.filter(|rate| *rate > 20_000).unwrap_or(USUAL_RATE);
        }
        lock(&self.pending).merge(frame.pixmap, &frame.damage);
        // If it is full, the presenter has yet to answer an earlier ring, and will see this frame then.
        let _ = self.bell.try_send(());
    }
}

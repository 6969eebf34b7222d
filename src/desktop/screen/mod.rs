//! Shows the app's frames, through the GPU or without one.
//!
//! A GPU's driver takes longer to load than the whole game, so the first frames are shown in software while
//! a thread looks for a GPU.

mod adapter;
#[cfg(target_os = "linux")]
mod compositor;
mod gpu;
mod pending;
mod presenter;
mod software;
#[cfg(target_os = "linux")]
mod wire;
mod worker;

use std::ops::Range;
use std::sync::Arc;

use tiny_skia::{IntRect, IntSize, Pixmap};
use winit::window::Window;

use super::display;
use super::mailbox::Mailbox;
use crate::view::Frame;
use adapter::Choice;
pub use adapter::Renderer;
use gpu::Gpu;
use software::Software;
use worker::Worker;

/// What the screen's threads have to tell it.
pub enum News {
    /// The search for a GPU has ended, with one or without.
    Searched(Option<Choice>),
    /// A frame has been shown, so the loop should look at the display again.
    Presented,
    /// The GPU can show no more frames.
    GpuLost,
}

/// The way that frames reach the window.
pub struct Screen {
    /// `None` only while it is being replaced, or after that has failed.
    route: Option<Route>,
    search: Option<Worker>,
    renderer: Renderer,
    has_lost_gpu: bool,
    has_presented: bool,
    window: Arc<Window>,
    mailbox: Mailbox<News>,
}

enum Route {
    Gpu(Gpu),
    Software(Software),
    #[cfg(target_os = "linux")]
    Wire(Box<wire::Wire>),
}

impl Screen {
    /// Its [`News`] is posted to `mailbox`, for [`Self::receive`].
    pub fn new(window: &Arc<Window>, renderer: Renderer, mailbox: &Mailbox<News>) -> Result<Self, String> {
        let mut screen = Self {
            route: None,
            search: None,
            renderer,
            has_lost_gpu: false,
            has_presented: false,
            window: Arc::clone(window),
            mailbox: mailbox.clone(),
        };
        // On macOS each way of drawing puts a layer of its own on the view, so only one is ever started.
        if cfg!(target_os = "macos") {
            screen.take_up(adapter::search(renderer, false))?;
        } else {
            screen.route = Some(without_gpu(window)?);
        }
        Ok(screen)
    }

    /// Shows `frame`, which may differ from the last one only where it says so.
    pub fn present(&mut self, frame: &Frame) -> Result<(), String> {
        // A Wayland compositor need not answer a commit that damages nothing, and winit holds every later
        // redraw until that answer comes.
        if frame.damage.is_empty() {
            return Ok(());
        }
        match &mut self.route {
            Some(Route::Gpu(gpu)) => gpu.present(frame),
            Some(Route::Software(software)) => software.present(frame).map_err(cannot_draw)?,
            #[cfg(target_os = "linux")]
            Some(Route::Wire(wire)) => wire.present(frame).map_err(cannot_draw)?,
            None => {}
        }
        if !std::mem::replace(&mut self.has_presented, true) {
            display::reveal(&self.window);
            self.start_search();
        }
        Ok(())
    }

    /// The next frame must be damaged all over.
    pub fn receive(&mut self, news: News) -> Result<(), String> {
        match news {
            News::Presented => Ok(()),
            News::Searched(choice) => {
                self.search = None;
                self.take_up(choice)
            }
            // Once a swap chain has shown on a window, Windows shows no software drawing there. It always has
            // an emulated GPU, though.
            News::GpuLost if cfg!(windows) => {
                self.route = None;
                let is_first_loss = !std::mem::replace(&mut self.has_lost_gpu, true);
                let gpu = is_first_loss.then(|| Gpu::new(&self.window, Choice::emulated(), &self.mailbox));
                self.route = Some(Route::Gpu(gpu.flatten().ok_or(GPU_STOPPED)?));
                Ok(())
            }
            News::GpuLost => {
                self.route = None;
                self.take_up(None)
            }
        }
    }

    fn start_search(&mut self) {
        if cfg!(target_os = "macos") || !adapter::may_find_one(self.renderer) {
            return;
        }
        let (renderer, mailbox) = (self.renderer, self.mailbox.clone());
        let is_wayland = display::is_composited(&self.window);
        self.search = Worker::spawn("gpu-search", move || {
            mailbox.post(News::Searched(adapter::search(renderer, is_wayland)));
        });
    }

    /// Moves to the chosen GPU, or else makes sure of a way without one.
    fn take_up(&mut self, choice: Option<Choice>) -> Result<(), String> {
        if let Some(choice) = choice {
            // On Wayland a commit of shared memory may be a protocol error once the surface has a swap chain.
            self.route = None;
            self.route = Gpu::new(&self.window, choice, &self.mailbox).map(Route::Gpu);
        }
        if self.renderer == Renderer::Gpu && !matches!(self.route, Some(Route::Gpu(_))) {
            eprintln!("No GPU can draw this window, so it is drawn in software.");
        }
        if self.route.is_none() {
            self.route = Some(without_gpu(&self.window)?);
        }
        Ok(())
    }
}

const GPU_STOPPED: &str =
    "The graphics driver has stopped working. Start the game again with --renderer software.";

fn without_gpu(window: &Arc<Window>) -> Result<Route, String> {
    #[cfg(target_os = "linux")]
    if let Some(wire) = wire::Wire::where_needed(window).map_err(cannot_draw)? {
        return Ok(Route::Wire(Box::new(wire)));
    }
    Software::new(window).map(Route::Software).map_err(cannot_draw)
}

fn cannot_draw(error: impl std::fmt::Display) -> String {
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

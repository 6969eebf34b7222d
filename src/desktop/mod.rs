//! The desktop's shell: the only part that knows winit and the GPU.
//!
//! [`devices`] and [`keys`] put what the system reports into the app's terms, [`screen`] shows the app's
//! frames, and [`shell`] is the loop between them. [`host`] carries out the app's effects on the disk,
//! and has a [`server`] while guests are invited.

mod accessibility;
mod appearance;
mod console;
mod cursor;
mod devices;
mod dialog;
mod display;
mod door;
mod host;
mod keys;
mod mail;
mod mailbox;
mod screen;
mod server;
mod shell;
pub mod signals;
mod stderr;
#[cfg(windows)]
mod win32;
#[cfg(target_os = "linux")]
mod x11;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::WindowId;

pub use console::{parse_arguments, show_failure};
pub use door::Place;
pub use host::{Launch, local_time};
pub use screen::Renderer;
pub use stderr::complain;

use host::Host;
use mail::{Mail, Post};
use shell::Shell;

/// Opens the window and plays until it is closed. An error is one plain message for the player.
///
/// Nothing is written until the display is known to work.
pub fn run(renderer: Renderer, launch: Launch) -> Result<(), String> {
    let event_loop = display::connect()?;
    let post = Post(event_loop.create_proxy());
    let host = Box::new(Host::start(launch, &post.mailbox(Mail::ForApp))?);
    let mut stage = Stage::Starting { host, renderer, post };
    let ended = event_loop.run_app(&mut stage);
    stage.close();
    match stage {
        Stage::Failed(message) => Err(message),
        _ => ended.map_err(|_| "The connection to the display was lost.".to_owned()),
    }
}

/// The program's life. winit makes windows only inside its running loop, so the app waits for its own.
enum Stage {
    Starting { host: Box<Host>, renderer: Renderer, post: Post },
    Open(Box<Shell>),
    Closed,
    Failed(String),
}

impl Stage {
    /// Takes a step if the window is open, and ends the program if the step fails.
    fn step(&mut self, event_loop: &ActiveEventLoop, step: impl FnOnce(&mut Shell) -> Result<(), String>) {
        if let Self::Open(shell) = self
            && let Err(message) = step(shell)
        {
            self.close();
            *self = Self::fail(event_loop, message);
        }
    }

    /// Closes the window if it is open, once all is saved that can be.
    fn close(&mut self) {
        *self = match std::mem::replace(self, Self::Closed) {
            Self::Open(shell) => shell.finish().map_or_else(Self::Failed, |()| Self::Closed),
            other => other,
        };
    }

    fn fail(event_loop: &ActiveEventLoop, message: String) -> Self {
        event_loop.exit();
        Self::Failed(message)
    }
}

impl ApplicationHandler<Mail> for Stage {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        *self = match std::mem::replace(self, Self::Closed) {
            Self::Starting { host, renderer, post } => match Shell::open(event_loop, *host, renderer, post) {
                Ok(shell) => Self::Open(Box::new(shell)),
                Err(message) => Self::fail(event_loop, message),
            },
            later => later,
        };
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.step(event_loop, |shell| shell.window_event(event_loop, event));
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, mail: Mail) {
        self.step(event_loop, |shell| shell.receive(mail));
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.step(event_loop, |shell| shell.end_batch(event_loop));
    }

    // On macOS, Quit ends the process without returning from the loop, so the app must finish saving here.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close();
    }
}

//! The window: the only part that knows winit, the GPU, the disk and the clock.
//!
//! [`devices`] and [`keys`] put what the system reports into the app's terms, [`screen`] shows the app's
//! frames, and [`shell`] is the loop between them. [`host`] carries out the app's effects, with the [`store`].

mod accessibility;
mod appearance;
mod console;
mod cursor;
mod devices;
mod dialog;
mod display;
mod host;
mod keys;
mod screen;
mod shell;
mod stderr;
pub mod store;
#[cfg(windows)]
mod win32;
#[cfg(target_os = "linux")]
mod x11;

use std::path::PathBuf;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::WindowId;

pub use console::{parse_arguments, show_failure};
pub use host::Launch;
pub use stderr::complain;

use crate::app::Message;
use host::Host;
use shell::Shell;

/// How frames reach the screen. They are drawn on the CPU either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Renderer {
    /// Through the GPU if there is one
    Auto,
    /// Through the GPU, even an emulated one
    Gpu,
    /// Without a GPU
    Software,
}

/// Opens the window and plays until it is closed. An error is one plain message for the player.
///
/// Nothing is written until the display is known to work.
pub fn run(renderer: Renderer, launch: Launch) -> Result<(), String> {
    let event_loop = display::connect()?;
    let mailbox = Mailbox(event_loop.create_proxy());
    let host = Box::new(Host::start(launch, &mailbox)?);
    let mut stage = Stage::Starting { host, renderer, mailbox };
    let ended = event_loop.run_app(&mut stage);
    stage.close();
    match stage {
        Stage::Failed(message) => Err(message),
        _ => ended.map_err(|_| "The connection to the display was lost.".to_owned()),
    }
}

/// What another thread has to tell the event loop.
enum Mail {
    /// Nothing, but the loop should look at the app and the display again.
    Wake,
    /// An answer from the store, or a signal to end.
    ForApp(Message),
    /// The file dialog closed, with a file or without.
    Chosen(Option<PathBuf>),
    /// The GPU has been found, or lost.
    Screen(screen::News),
    /// An event of a pen or finger that didn't come through winit.
    Pointer(devices::Report),
    ScreenReader(accesskit_winit::WindowEvent),
}

/// Carries [`Mail`] from any thread, and wakes the loop.
#[derive(Clone)]
struct Mailbox(EventLoopProxy<Mail>);

impl Mailbox {
    /// Once the loop has ended, the mail is dropped.
    fn post(&self, mail: Mail) {
        let _ = self.0.send_event(mail);
    }
}

/// The program's life. winit makes windows only inside its running loop, so the app waits for its own.
enum Stage {
    Starting { host: Box<Host>, renderer: Renderer, mailbox: Mailbox },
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
            Self::Starting { host, renderer, mailbox } => {
                match Shell::open(event_loop, *host, renderer, mailbox) {
                    Ok(shell) => Self::Open(Box::new(shell)),
                    Err(message) => Self::fail(event_loop, message),
                }
            }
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

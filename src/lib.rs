//! Tic-tac-toe as on paper: draw the board and the marks, and the app referees.
//!
//! This library is the program, and offers only [`run`]. To read ink in a program of your own, use
//! the `ink-recognizer` crate.

mod app;
mod autosave;
mod board;
mod cli;
mod export;
mod file;
mod game;
mod hand;
mod ink;
mod inkml;
mod input;
mod numbered;
mod playback;
mod recording;
mod referee;
mod session;
mod stderr;
mod stroke_buffer;
mod table;
mod view;
mod watch;
mod window;

#[cfg(feature = "rig")]
#[doc(hidden)]
pub use app::rig;
pub use cli::run;

//! Tic-tac-toe as on paper: draw the board and the marks, and the app referees.
//!
//! This library is the program, and offers only [`run`]. To read ink in a program of your own, use
//! the `ink-recognizer` crate.

#[allow(dead_code, reason = "the screen reader is not wired up yet")]
mod app;
mod cli;
mod export;
mod formats;
mod game;
mod ink;
mod input;
mod play;
mod referee;
#[cfg(any(test, feature = "rig"))]
#[doc(hidden)]
pub mod rig;
mod sheet;
#[allow(unused_imports, dead_code, reason = "the screen reader is not wired up yet")]
mod ui;
mod view;
mod window;

pub use cli::run;

//! Tic-tac-toe as on paper: draw the board and the marks, and the app referees.
//!
//! This library is the program, and offers only [`run`]. To read ink in a program of your own, use
//! the `ink-recognizer` crate.

// A browser's build has no command line or desktop window, and so no use for what only they call.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod app;
mod board;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod export;
mod formats;
mod game;
mod guests;
mod ink;
mod input;
mod keeper;
mod play;
mod referee;
#[cfg(any(test, feature = "rig"))]
#[doc(hidden)]
pub mod rig;
mod sheet;
mod ui;
mod view;

#[cfg(target_family = "wasm")]
pub use browser::run;
#[cfg(not(target_family = "wasm"))]
pub use cli::run;

//! Runs play on a sheet: appends what the players do, then the referee's rulings, and moves for the
//! computer. Live play, replay and watching all go through it.

mod app_ink;
mod playing;
pub mod replay;
mod reply;
#[cfg(test)]
mod tests;
mod watch;

pub use playing::Play;
pub use watch::Watch;

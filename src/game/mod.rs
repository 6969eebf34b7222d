//! The rules of each game, and the computer player. Cells and marks, and nothing of ink or of people.

mod computer;
mod mark;
mod position;
mod rules;
mod size;
mod squares;
#[cfg(test)]
mod tests;

pub use computer::Opponent;
pub use mark::Mark;
pub use position::{Foul, Game};
pub use rules::{Outcome, Rules};
pub use size::{Cell, Size};

//! The rules of each game, and the computer player. Cells and marks, and nothing of ink or of people.

pub mod coach;
mod computer;
mod in_a_row;
mod kind;
mod mark;
mod outcome;
mod position;
mod rules;
mod size;
mod squares;
#[cfg(test)]
mod tests;
pub mod ultimate;

pub use computer::{Opponent, Thinking};
pub use mark::Mark;
pub use outcome::Outcome;
pub use position::{Foul, Game};
pub use rules::Rules;
pub use size::{Cell, Size};

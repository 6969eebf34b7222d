//! A sheet of paper: its log, and the ink, games and score that follow from the log alone.
//!
//! Nothing here reads ink, or knows one kind of game from another. The referee's rulings are records
//! like any other, and [`rulings`] says what each does.

mod advice;
mod contents;
mod event;
mod games;
mod history;
mod ink;
mod ink_state;
mod log;
mod paper;
mod pile;
mod remarks;
mod round;
mod rulings;
mod seats;
#[cfg(test)]
mod tests;
mod unfit;
mod unsettled;

pub use advice::{Advice, Deed, Refusal};
pub use event::{BoardNumber, By, Event, Opening, Ruling, Verdict};
pub use ink_state::{InkState, REFUSED_INK_LASTS};
pub use log::Sheet;
pub use pile::{FIRST_SHEET, Pile, SheetNumber};
pub use remarks::{Mistake, Remark};
pub use round::{Move, Round};
pub use seats::{Name, Player, Players, Score, Seat, Seating, Tally};
pub use unfit::{MOST_NAMED, Unfit};
pub use unsettled::{Input, Unsettled};

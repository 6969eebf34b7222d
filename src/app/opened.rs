//! A file that a player chose, told by what is in it.

use crate::formats::Problem;
use crate::keeper;
use crate::play::replay::{self, Replayed, Rulings};
use crate::sheet::Pile;

#[derive(Debug)]
pub enum Opened {
    /// A recording or InkML, with the line at which it breaks off if it does.
    Sheets {
        name: String,
        pile: Pile,
        cut_off_at: Option<usize>,
    },
    Backup(Vec<u8>),
}

impl Opened {
    pub fn read(name: String, bytes: Vec<u8>) -> Result<Self, Problem> {
        if keeper::is_backup(&bytes) {
            return Ok(Self::Backup(bytes));
        }
        let Replayed { pile, cut_off_at, .. } = replay::to_the_end(&name, &bytes, Rulings::Trusted)?;
        Ok(Self::Sheets { name, pile, cut_off_at })
    }
}
